## Inside figures

plot-empty = no values to show
never-solved = never solved
panel-whole = The whole search
panel-close = Close-up
tile-start = at the start
tile-end = after training
tile-change = the change
function-linear = linear
function-sign = sign
function-sigmoid = sigmoid
scheme-inputs = inputs
scheme-weights = weights
scheme-center = centre
scheme-sum = adder
scheme-distance = distance
scheme-activation = activation
scheme-winner = winner
scheme-output = output
axis-along = along the search
axis-across = across it
axis-answer = the neuron’s answer
axis-winner = winning unit
axis-true-class = true class
axis-class = class
axis-samples = samples
axis-cycle = cycle
axis-cycles = cycles
axis-trial = trial
axis-weight = weight
axis-evaluations = evaluations
axis-expected = expected evaluations
axis-final-error = final E
axis-solved = solved, %
axis-flipped = flipped pixels
axis-recognised = recognised, %
legend-samples = samples
legend-samples-shaded = samples, coloured by their targets
legend-control = control points
legend-control-of = control, { $name }
legend-misclassified = misclassified
legend-boundary = boundary
legend-threshold = threshold
legend-output = the neuron’s output
legend-exact = exact answers
legend-steps = steps
legend-start = start
legend-end = end
legend-cycle = cycle { $cycle }
legend-accepted = accepted
legend-rejected = rejected
legend-final-eta = final η
legend-weights-start = w at the start
legend-weights-end = w after training
legend-neuron = the neuron
legend-guessing = guessing
legend-median = median
legend-quartiles = middle half
legend-observed = observed limit { $eta }
legend-predicted = 2/λ = { $eta }
legend-chaotic = chaotic
legend-left-out = left out
legend-best = recommended
legend-target = target
legend-chosen = chosen

## Captions

caption-scheme = The scheme of the neuron with { $count } { $count ->
        [one] input
       *[other] inputs
    }.
caption-activation = The activation function.
caption-derivative = The derivative of the activation function.
caption-steepness = The { $count ->
        [1] steepness is
       *[other] curves are for the steepness
    } b = { $values }.
caption-activations = Three common activation functions: linear, sign and sigmoid.
caption-samples = The training data: { $count } { $count ->
        [one] sample
       *[other] samples
    }.
caption-some-inputs = Of its { $count } inputs, the { $shown } that tell most about the target are shown.
caption-key = Names shown as numbers: { $key }.
caption-thinned = Of { $count } samples, { $shown } are drawn.
caption-error-surface = The error E({ $x }, { $y }) as a surface.
caption-error-map = The error E({ $x }, { $y }) from above, with its contours.
caption-error-curve = The error as a function of { $weight }.
caption-error-slope = The derivative of the error with respect to { $weight }. Where it is close to 0, gradient descent hardly moves.
caption-curve-for-each = The curves are for { $weight } = { $values }.
caption-held = Here { $weights }.
caption-others-held = The other weights are held fixed.
caption-oblique = In the space of the { $count } free weights, this is the plane through the start, the end and the point of the search farthest from the line between them; the other points are projected onto it.
caption-first-neuron = This is the neuron of class { $name }.
caption-estimated = E is estimated from { $count } random samples.
caption-trajectory = { $count ->
        [0] The start of the search for the least error; no step was made.
       *[other] The search for the least error: { $count } { $count ->
            [one] cycle
           *[other] cycles
        }. The numbers beside the points are cycles.
    }
caption-close-up = The close-up shows it from cycle { $cycle } on.
caption-leaves-frame = The search diverges, and leaves the frame after its first steps.
caption-error = The error by cycle.
caption-weights = The { $count ->
        [1] weight that is
       *[other] weights that are
    } trained, by cycle.
caption-eta = The learning rate by cycle.
caption-eta-trials = The learning rate of every trial. A rejected trial leaves the weights as they were.
caption-log-x = The axis of cycles is logarithmic.
caption-log-y = The vertical axis is logarithmic.
caption-log-both = Both axes are logarithmic.
caption-diverged = Training diverged.
caption-no-answers = Training diverged, so there are no answers to draw.
caption-response = The output of the trained neuron, with the samples.
caption-outputs = Each sample at its weighted sum u, on the graph of the activation function.
caption-fit = The neuron’s answers against the targets.
caption-residuals = The residuals. A pattern in them is a dependence that one neuron cannot follow.
caption-confusion = The confusion matrix of the training samples.
caption-confusion-control = The answers to the control samples, by true class.
caption-confusion-noise = Every clean picture is recognised. These are the answers to { $copies } noisy { $copies ->
        [one] copy
       *[other] copies
    } of each, with { $flipped } { $flipped ->
        [one] pixel
       *[other] pixels
    } flipped, by true class.
caption-surface = The output y of the trained neuron as a surface, with the samples at their targets.
caption-map = The output y of the trained neuron from above, with the samples.
caption-regions = The regions of the plane by the neuron’s answer, with the samples.
caption-stages = The boundary between the classes at several stages of training.
caption-stage-outside = Stages at which it lies outside the frame are left out.
caption-circle = The inputs on the unit circle, and the weights as vectors before and after training.
caption-direction = The samples, and the direction of the weight vector before and after training.
caption-glyphs = The training pictures, { $columns }×{ $rows } pixels each. A black pixel is the input 1, and a white one 0.
caption-control-glyphs = The answers to pictures that training never saw: the true class, the class given, and the output.
caption-weight-picture = The weights, each in the place of its pixel.
caption-votes = Ink on a red pixel speaks for { $high }, and on a blue one for { $low }.
caption-noise = The share of training pictures still recognised when random pixels are flipped; each point is { $count } tries.
caption-sweep-cost = The cycles that solved runs need, against { $name }.
caption-sweep-error = The final error against { $name }.
caption-sweep-solved = The share of seeds solved, against { $name }.
caption-effect = The effect of { $name }, over all values of the other axes.
caption-some-values = Of its { $count } values, { $shown } are drawn.
caption-seeds = The share of runs that are solved within a given number of cycles.
caption-convergence-map = The convergence map over { $x } and { $y }. A solved run is shaded as the scale shows, and each kind of failure has a colour of its own.
caption-map-solved = The share of seeds solved, over { $x } and { $y }.
caption-map-seeds = A cell shows the median over its seeds or, if fewer than half are solved, their commonest failure.
caption-some-panels = Of { $count } combinations of the other axes, { $shown } are shown.
caption-map-crowded = There are more cells than pixels, so each pixel shows the nearest cell.
caption-ranking = The evaluations spent for each success; further left is better.
caption-intervals = The bars are 95% bootstrap intervals.
caption-compare-error = The error against the evaluations spent, each strategy with its chosen η.
caption-excess = What is drawn is its excess over the least error found, E* = { $least }.
caption-median-band = A line is the median over the seeds, and its band holds the middle half.
caption-compare-solved = The share of runs that have reached the target within a given cost.
caption-sensitivity = The result of each candidate that tuning ran to its end; the line joins those with the chosen keys. Candidates that failed, or were dropped as sure to lose, are not shown.
caption-rate = The rate that each strategy really used in its first scoring run: the length of its step divided by that of the gradient.
caption-trajectories = The searches from one start, together on the contours of E. A dot marks the end of each.
caption-paths = The searches from one start, one by one.
legend-recommended = { $name } (recommended)
legend-poor-fit = ended at a poor fit
legend-not-solved = not solved
legend-share-solved = share solved
legend-training-error = training error
legend-control-error = control error
legend-others = the others
axis-ratio = ratio to the best
axis-datasets = datasets, %
axis-mistakes = mistakes
axis-squared-error = squared error
caption-curves = Learning curves: E as training goes on. A dot marks the end of a run.
caption-curves-at = In every run shown, { $setting }.
caption-error-control = The error on the training samples and on the control samples, the latter scaled to the same number of samples.
caption-error-folds = The error of the training on all samples, and the control error summed over the { $folds } folds.
caption-overlaid-errors = The error of several trainings, cycle by cycle.
caption-overlaid-trajectories = The trajectories of several trainings, on the error of the first.
caption-ranking-error = The median result when the budget is spent; further left is better.
caption-profile = The performance profile: the share of the datasets on which a strategy is within a given factor of the best. Higher and further left is better.
caption-first-weights = The first { $shown } of the { $count } are drawn.
caption-sweep-strip = Where most runs are not solved, the strip above says how they ended.
