## The interactive part

widget-title = Try it
widget-click = Click the chart or type the inputs to ask the trained neuron.
widget-pixels = Click or drag over the pixels to draw. From the keyboard, use the arrow keys and Space.
widget-picture = The picture to recognise
widget-row = row
widget-column = column
widget-clear = Clear
widget-invalid = Type a number for each input.
widget-play = Play
widget-pause = Pause
widget-slider = Stage of training
widget-units = Type the inputs as they stand in the data file; the scale is applied to them.
widget-too-large = This neuron has too many inputs or weights to be tried on the page. Ask it with neuronlab predict.
widget-several = A model with several targets cannot be tried on the page. Ask it with neuronlab predict.
widget-pan = Slide the chart sideways to see the rest.
