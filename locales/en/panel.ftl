## The interactive part

widget-title = Try it
widget-click = Click the chart or type the inputs to ask the trained neuron.
widget-pixels = Click the pixels to draw. From the keyboard, use the arrow keys and Space.
widget-picture = The picture to recognise
widget-row = row
widget-column = column
widget-clear = Clear
widget-invalid = Type a number for each input.
widget-play = Play
widget-pause = Pause
widget-slider = Stage of training
