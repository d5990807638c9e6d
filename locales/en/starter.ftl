## The spec that `neuronlab new` writes

new-title = Training an artificial neuron
new-listing = your own program, to show in the report
new-eta = the learning rate
new-eta-optional = a constant learning rate; without it, the rate adapts
new-stop = stop when E < eps; or "gradient"; or "classified", with no eps
new-seed = another seed gives other random numbers
new-control = control points, from the same shapes
new-split = hold back a quarter of the samples as control points
new-scale = x1m and x2m; `new --scale` fits η to others
new-standardize = makes training the same at any scale
new-title-page = fill it in, or delete it from here on
new-unknown-variant = The data of variant { $variant } is not known. These clusters only stand in for it: edit them to match your picture.
new-clusters = An ellipse has a centre, semi-axes and an angle in degrees, in units of the scale.
new-ambiguous = { $file } can be read in two ways. Choose one in the spec before you run it.
new-choose = Remove the first # from one of the next two lines
new-log = what it printed, to have the report check it
new-start = the start weights
new-must-standardize = at this scale, training does not converge otherwise
