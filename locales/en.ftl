### The words of a report. Every language has the same messages with the same variables.

## The page

default-title = The artificial neuron
contents = Contents
part-model = The neuron and its training
part-data = Training data
part-numbers = Results in numbers
part-pictures = Results in pictures
part-experiments = The experiments, in numbers and pictures
part-source = Source code
section-procedure = Training procedure
section-spec = The spec
section-program = The mathematics in the program
section-own = The author’s own files
figure-number = Figure { $number }.
table-number = Table { $number }.
conclusion = Conclusion
files = Files:
see = See:
from-data = default, from the data
overridden = The command line changed this run, so the notes may no longer hold:
footer = Every result here was computed from the spec. To check that, run
source-spec = The report was made from this description of the experiments.
source-program = These files of neuronlab { $version } computed every result above; imports and hints to the compiler are left out. R stands for a real number. The program can train many neurons side by side, so it writes select(condition, a, b) in place of a branch.
source-own = The spec asks for these files to be shown. They were not run, and no number in this report comes from them.

## The title page

title-kind = Laboratory report
title-faculty = Faculty
title-department = Department
title-course = Course
title-topic = Topic
title-variant = Variant
title-student = Student
title-group = Group
title-teacher = Teacher
title-grade = Grade
title-signature = signature, date

## Neurons

neuron-title-sigmoid = Sigmoid neuron
neuron-title-tanh = Bipolar sigmoid neuron
neuron-title-linear = Linear neuron
neuron-title-perceptron = Perceptron
neuron-title-sign = Sign neuron
neuron-title-adaline = Adaline
neuron-title-radial = Radial neuron
neuron-title-instar = Instar
neuron-title-wta = Winner-takes-all layer
neuron-title-hebb = Hebb’s neuron
neuron-title-oja = Oja’s neuron
neuron-title-other = The { $name } neuron
neuron-sigmoid = The neuron weighs its inputs, adds them up and passes the sum through the unipolar sigmoid, so its output lies between 0 and 1. The larger the steepness b, the closer it comes to a step.
neuron-tanh = The neuron weighs its inputs, adds them up and takes the hyperbolic tangent of the sum, so its output lies between −1 and 1. The larger the steepness b, the closer it comes to a step.
neuron-linear = The output is the weighted sum of the inputs itself. The error is then a paraboloid, whose lowest point is the least-squares solution.
neuron-perceptron = The neuron weighs its inputs, adds them up, and answers 1 or 0 by the sign of the sum. It can tell apart only classes that a straight line, or with more inputs a plane, separates.
neuron-sign = The neuron weighs its inputs, adds them up, and answers 1 or −1 by the sign of the sum.
neuron-adaline = The neuron answers with the sign of its weighted sum, but learns from the sum itself: training brings it as close as it can to the targets −1 and 1.
neuron-radial = The neuron responds most to an input x at its centre c, and less with distance, at a pace set by its width σ. Its boundary between classes is a circle, or with more inputs a sphere.
neuron-instar = The inputs are scaled to unit length, so only their direction counts. The output is largest for an input that points the same way as the weight vector w.
neuron-wta = Several units get the same input, scaled to unit length. Each has a weight vector of its own, and the output is the number of the unit whose response is the largest.
neuron-hebb = The neuron is linear. It does not correct errors: a weight grows whenever its input and the output have the same sign.
neuron-oja = The neuron is linear and learns without targets. It finds the first principal component: the direction in which the data varies most.
neuron-other = The output of the { $name } neuron is a function of its weighted inputs.
sum-with-bias = The N inputs are joined by the constant x₀ = 1, whose weight w₀ is the bias. The weighted sum is
sum-without-bias = Without a bias, the weighted sum of the N inputs is
output-and-derivative = The output y and the derivative that training needs are
output-only = The output is

## Training

procedure-error = How far the outputs y are from the targets d is measured by the error E, a sum over all samples k:
procedure-offline = In offline mode the weights change once in a cycle, against a direction g summed over all samples.
procedure-online = In online mode the weights change after every sample, against that sample’s direction g; a cycle shows each sample once.
procedure-delta = Under the delta rule g is the gradient of the error, and it is 0 for a frozen weight:
procedure-widrow-hoff = The Widrow–Hoff rule leaves out the derivative of the activation:
procedure-counting = Training also ends when its budget of cycles is spent. An evaluation is one pass over all samples, so a rejected step costs an evaluation and is not a cycle.
rule-instar = After each sample, the instar’s weights move towards the input:
rule-wta = After each sample only the winner v moves towards the input. Its conscience C holds back a unit i by its share of the n wins so far, so that no unit stays dead, and fades as training goes on:
rule-hebb = After each sample the weights change by Hebb’s rule, in which the forgetting γ (the key forgetting) restrains their growth:
rule-oja = After each sample the weights change by Oja’s rule, a form of Hebb’s that draws their length towards 1:
rule-other = After each sample the { $name } neuron changes its weights by a rule of its own:
own-with-teacher = Here d is the sample’s target.
own-without-teacher-direction = No targets are used. E is half the sum of the squared distances from each input to the weight vector that responds to it.
own-without-teacher-axis = No targets are used. E is half the sum of the squared distances from the samples to the line along w.
strategy-constant = The constant strategy keeps the learning rate η the same throughout:
strategy-adaptive = The adaptive strategy tries a step, and keeps it only if it lowers E. When the successes in a row exceed patience, η is multiplied by grow; after a failure it is multiplied by shrink. Either way the count starts again:
strategy-decay = The decay strategy lowers η with the number t of cycles done, at the pace κ (the key decay):
strategy-exponential = The exponential strategy multiplies η by γ (the key gamma) after every cycle:
strategy-cosine = The cosine strategy brings η down to 0 along half a cosine wave, over the budget of T cycles:
strategy-momentum = The momentum strategy keeps the share μ of its last velocity v, and so gathers speed along a valley:
strategy-nesterov = The nesterov strategy is momentum that looks one step ahead:
strategy-adagrad = The adagrad strategy divides each weight’s step by the size of all its gradients so far:
strategy-rmsprop = The rmsprop strategy divides each weight’s step by the size of its recent gradients:
strategy-adam = The adam strategy keeps running means of the gradient and of its square, corrected for having started from 0 only n steps ago:
strategy-rprop = The rprop strategy uses only the sign of the gradient. Each weight’s step Δ begins at η, grows while the sign holds, and shrinks when it flips; the weight then rests for a cycle:
strategy-backtracking = The backtracking strategy starts every cycle from η, and halves it until E falls by enough (Armijo’s condition, with c the key armijo):
strategy-barzilai-borwein = The barzilai-borwein strategy takes η from the curvature met along the last step. A step must keep E under its running mean C, or it is rejected and η is halved:
strategy-levenberg-marquardt = The levenberg-marquardt strategy solves a linear system at every step. With a small η it is gradient descent, and with a large one the Gauss–Newton method. A step that does not lower E is rejected:
strategy-other = The { $name } strategy changes the weights so:
stop-gradient = The gradient rule stops training when the slope is less than the threshold ε:
stop-gradient-online = The gradient rule stops online training after a cycle in which every sample’s direction was shorter than the threshold ε:
stop-error = The error rule stops training when E is less than the threshold ε:
stop-error-online = The error rule stops online training when the error summed over a cycle, each term taken before its sample’s update, is less than the threshold ε:
stop-correction = The correction rule stops training when no sample of a cycle calls for a correction as large as the threshold ε:
stop-eta = The rate rule stops training when rejected steps have brought η below the threshold ε:
stop-classified = The classification rule stops training as soon as every training sample gets its own class.
stop-settled = The rest rule stops training when, throughout a cycle t, the weights stay within the share ε of where they began it:
stop-cycles = With a fixed number of cycles, training simply stops when they are done.

## Data

data-title-variant = Variant { $variant }
data-title-clusters = Generated clusters
data-title-rows = Samples from the spec
data-size = { $samples } { $samples ->
        [one] sample
       *[other] samples
    } with { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }.
data-classes = { $count } classes: { $classes }.
data-continuous = The target { $name } is continuous, from { $low } to { $high }.
data-no-targets = There are no classes or targets.
data-skipped = { $count ->
        [one] Line { $lines } was
       *[other] Lines { $lines } were
    } taken for a title.
data-comments = { $count } comment { $count ->
        [one] line was
       *[other] lines were
    } passed over.
data-row-numbers = The first column numbers the rows, and is not an input.
data-sheet = The sheet “{ $name }” was read.
data-control-count = { $count } control { $count ->
        [one] point
       *[other] points
    }.
data-variant = The points are drawn at random (seed { $seed }) in two ellipses measured from the variant’s picture, most of them near the outline.
data-clusters = The points are drawn at random (seed { $seed }) in { $count } { $count ->
        [one] shape
       *[other] shapes
    } that the spec describes.
data-function = The function is sampled on { $ranges }.
data-function-noise = The function is sampled on { $ranges }, and normal noise with a standard deviation of { $noise } is added (seed { $seed }).
data-scale = The inputs are multiplied by the scale: { $scale }.
data-added = The spec adds { $count } { $count ->
        [one] point
       *[other] points
    } at the end.
data-split = The control points have been taken out, and are not counted here.
class-numbered = class { $name }
class-rest = not { $name }
unit-numbered = unit { $number }

## Settings

fact-neuron = Neuron
fact-mode = Training
fact-strategy = Strategy
fact-eta = Learning rate
fact-stop = Stop rule
fact-max-cycles = Budget
fact-inputs = Inputs
fact-targets = Targets
fact-seed = Seed
fact-start = Initial weights
fact-frozen = Frozen weights
mode-offline = offline
mode-online = online
rule-name-delta = delta rule
rule-name-widrow-hoff = Widrow–Hoff rule
order-shuffled = random order in each cycle
order-kept = in the table’s order
stop-name-gradient = gradient
stop-name-error = error
stop-name-correction = correction
stop-name-eta = rate
stop-name-classified = classification
stop-name-settled = rest
stop-name-cycles = a fixed number of cycles
budget-cycles = { $count } { $count ->
        [one] cycle
       *[other] cycles
    }
budget-evaluations = { $count } { $count ->
        [one] evaluation
       *[other] evaluations
    }
start-random = random in [{ $range }]
start-random-standardized = random in [{ $range }] on the standardised inputs
start-ball = random, near the centre and radius of the samples to respond to
start-sample = the direction of a random sample
start-swept = is swept
inputs-standardized = standardised for training: z = (x − m) / s, with m = ({ $mean }) and s = ({ $deviation }). Weights are shown in the data’s own units.
inputs-centered = centred: z = x − m, with m = ({ $mean })
inputs-unit-length = scaled to unit length: z = x / ‖x‖
targets-none = none: the neuron learns without a teacher
targets-each = a neuron for each class, with d = { $high } for its own and { $low } for the rest; the largest output wins; each neuron stops by itself, and E is the sum of their errors
targets-two = { $first }: d = { $low }; { $second }: d = { $high }; the threshold is { $threshold }
targets-mapped = mapped for training as { $factor }·{ $name } { $offset }, and the answers back

## Statuses

status-converged = converged
status-finished = finished
status-out-of-cycles = out of cycles
status-oscillating = oscillating
status-stalled = stalled
status-diverged = diverged
meaning-converged = the stop rule was met
meaning-finished = the cycles asked for are done
meaning-out-of-cycles = the budget was spent first
meaning-oscillating = the budget was spent, and E rose in one of the last ten cycles
meaning-stalled = training stopped without having learned
meaning-diverged = a weight or E stopped being finite

## Tables

table-samples = The training samples.
table-overview = The trainings at a glance.
table-studies = The sweeps and comparisons at a glance.
table-result = The result.
table-course = The start, course and end of training.
table-first-cycle = The first cycle, sample by sample.
table-control = The answers at the control points, which training never saw.
table-weights = The final weights.
table-axes = The axes of the sweep. Every combination is trained.
table-statuses = How the runs ended.
table-effect = The results by { $name }.
table-effect-note = Medians, with the quartiles in brackets. Cycles are those of the solved runs.
table-ranking = The strategies, the cheapest first.
table-ranking-note = Costs are in evaluations. The median counts a failure as endless; the expected cost is all that was spent, divided by the successes. Brackets hold 95% bootstrap intervals.
table-ranking-edge = * The best η lies on the edge of the grid.
table-ranking-dearer = † One evaluation costs more: it also builds and solves a linear system of order { $count }.
table-first-rows = The first { $shown } rows of { $count } are shown.
table-weights-in-files = The weights are in trace.csv and model.toml.
first-cycle-start = It starts from { $weights }, with η = { $eta }.
first-cycle-online = Each line uses the weights that the line above left.
first-cycle-offline = All lines use these weights, and their sum is the step.
first-cycle-directions = The lines give each sample’s part of g, and the last the step that the strategy made of their sum.
first-cycle-standardized = Here z are the standardised inputs, and v the weights on them.
first-cycle-transformed = Here z are the inputs as the neuron gets them.
first-cycle-some-columns = Only the first inputs and weights are shown.
head-experiment = Experiment
head-status = Status
head-cycle = Cycle
head-cycles = Cycles
head-evaluations = Evaluations
head-misclassified = Mistakes
head-finding = Finding
head-quantity = Quantity
head-computed = Computed
head-published = Published
head-answer = Answer
head-expected = Right answer
head-setting = Setting
head-values = Values
head-count = Count
head-runs = Runs
head-share = Share
head-meaning = Meaning
head-solved = Solved
head-strategy = Strategy
head-median = Median cost
head-expected-cost = Expected cost
result-status = Status
result-cycles = Cycles
result-evaluations = Evaluations
result-error = Error E
result-misclassified = Misclassified samples
result-rmse = RMSE
result-r-squared = R²
result-max-eta = Largest η
result-final-eta = Final η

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
legend-best = best
legend-target = target
legend-chosen = chosen η

## Captions

caption-scheme = The scheme of the neuron with { $count } { $count ->
        [one] input
       *[other] inputs
    }.
caption-activation = The activation function.
caption-derivative = The derivative of the activation function.
caption-steepness = The steepness b is { $values }.
caption-activations = Three common activation functions: linear, sign and sigmoid.
caption-samples = The training data: { $count } { $count ->
        [one] sample
       *[other] samples
    }.
caption-some-inputs = Of its { $count } inputs, the { $shown } that tell most about the target are shown.
caption-thinned = Of { $count } samples, { $shown } are drawn.
caption-error-surface = The error E({ $x }, { $y }) as a surface.
caption-error-map = The error E({ $x }, { $y }) from above, with its contours.
caption-error-curve = The error as a function of { $weight }.
caption-error-slope = The derivative of the error with respect to { $weight }. Where it is close to 0, gradient descent hardly moves.
caption-curve-for-each = There is a curve for each of { $weight } = { $values }.
caption-held = Here { $weights }.
caption-others-held = The other weights are held fixed.
caption-oblique = In the space of the { $count } free weights, this is the plane through the start, the end and the point of the search farthest from the line between them; the other points are projected onto it.
caption-first-neuron = This is the neuron of the class { $name }.
caption-estimated = E is estimated from { $count } random samples.
caption-trajectory = The search for the least error: { $count } { $count ->
        [one] cycle
       *[other] cycles
    }. The numbers beside the points are cycles.
caption-close-up = The close-up shows it from cycle { $cycle } on.
caption-leaves-frame = The search diverges, and leaves the frame after its first steps.
caption-error = The error by cycle.
caption-weights = { $count ->
        [one] The free weight
       *[other] The { $count } free weights
    } by cycle.
caption-eta = The learning rate by cycle.
caption-eta-trials = The learning rate of every trial. A rejected trial leaves the weights as they were.
caption-log-x = The axis of cycles is logarithmic.
caption-log-y = The vertical axis is logarithmic.
caption-log-both = Both axes are logarithmic.
caption-diverged = In cycle { $cycle } the values stopped being finite.
caption-no-answers = Training diverged, so there are no answers to draw.
caption-response = The output of the trained neuron, with the samples.
caption-outputs = Each sample at its weighted sum u, on the graph of the activation function.
caption-fit = The neuron’s answers against the targets.
caption-residuals = The residuals. A pattern in them is a shape that one neuron cannot follow.
caption-confusion = The answers to the training samples, by true class.
caption-confusion-control = The answers to the control samples, by true class.
caption-confusion-noise = Every clean picture is recognised. These are the answers to { $copies } spoiled copies of each, by true class; flipped pixels in a copy: { $flipped }.
caption-surface = The output y of the trained neuron as a surface, with the samples at their targets.
caption-map = The output y of the trained neuron from above, with the samples.
caption-regions = The parts of the plane that get each answer, with the samples.
caption-stages = The boundary between the classes at several stages of training.
caption-stage-outside = Stages at which it lies outside the frame are left out.
caption-circle = The inputs on the unit circle, and the weights as vectors before and after training.
caption-direction = The samples, and the direction of the weight vector before and after training.
caption-glyphs = The training pictures, { $columns }×{ $rows } pixels each. A black pixel is the input 1, and a white one 0.
caption-control-glyphs = The answers to pictures that training never saw: the true class, the class given, and the output.
caption-weight-picture = The weights, each in the place of its pixel.
caption-votes = Ink on a red pixel speaks for { $high }, and on a blue one for { $low }.
caption-noise = The share of training pictures still recognised when random pixels are flipped; each point is { $count } tries.
caption-sweep-cost = The cycles needed, against { $name }. Failures are marked along the top.
caption-sweep-error = The final error against { $name }.
caption-sweep-solved = The share of seeds solved, against { $name }.
caption-effect = The effect of { $name }, over all values of the other axes.
caption-some-values = Of its { $count } values, { $shown } are drawn.
caption-seeds = The share of the { $count } seeds that are solved within a given number of cycles.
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
caption-sensitivity = The expected cost at each η of the grid. Where a line is missing no run was solved, so a wide, flat line means easy tuning.
caption-rate = The rate that each strategy really used: the length of its step divided by that of the gradient.
caption-trajectories = The searches from one start, together on the contours of E. A dot marks the end of each.
caption-paths = The searches from one start, one by one.

## Conclusions

lead-all-classified = All { $count } samples are classified correctly.
lead-misclassified = { $wrong } of the { $count } samples { $wrong ->
        [one] is
       *[other] are
    } misclassified.
lead-fit = The neuron fits the targets with RMSE = { $rmse } and R² = { $r }.
lead-rmse = The neuron fits the targets with RMSE = { $rmse }.
lead-units = The units have shared out the samples so: { $counts }.
lead-direction = The weights point in the direction ({ $direction }).
lead-component = The weights point in the direction ({ $direction }), which holds { $share } of the inputs’ sum of squares.
lead-diverged = Training diverged, and the neuron has no answers.
outcome-converged = The stop rule was met after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }.
outcome-converged-at-once = The initial weights already met the stop rule.
outcome-finished = Training ended after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }, as asked.
outcome-out-of-cycles = The budget ran out after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }, before the stop rule was met.
outcome-oscillating = After { $count } { $count ->
        [one] cycle
       *[other] cycles
    } the budget ran out, with the error still going up and down.
outcome-stalled = Training stalled after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }, short of what it set out to do.
outcome-stalled-at-once = Training stalled before its first step, having learned nothing.
outcome-diverged = In cycle { $count } the weights or the error stopped being finite.
outcome-error = E went from { $start } to { $end }.
outcome-control = Right answers at the control points: { $right } of { $count }.
outcome-control-fit = At the control points RMSE = { $rmse }.
why-above-limit = η = { $eta } is above the stability limit 2/λ = { $limit }, where λ = { $lambda } is the largest curvature of E at the minimum, so each step overshoots by more than it corrects. Try a smaller rate:
why-too-fast = η = { $eta } is too large for this data, on which steps are sure to be stable at { $stable }. Try that:
why-badly-scaled = The inputs are badly scaled: { $name } reaches { $size } with a standard deviation of { $spread }, while the bias input is 1, so no one rate suits all weights. Try standardised inputs:
why-saturated-start = The start lies on a saturated plateau: at the samples that it gets wrong, the activation has only { $share } of its largest slope, so the gradient almost vanishes. Try starting from small weights:
why-leaped = A long step threw the weights onto a saturated plateau, where the gradient almost vanishes. Try shorter steps:
why-not-separable = No { $boundary ->
        [point] single threshold
        [line] straight line
        [ball] circle or sphere
       *[plane] plane
    } separates these classes: linear programming shows that, whatever the training.
why-not-separable-each = At least one class cannot be cut off from all the others by this neuron: linear programming shows that, whatever the training.
why-not-separable-constrained = With its bias missing or some weights frozen, this neuron cannot separate the classes: linear programming shows that, whatever the training.
why-not-separable-accept = Some mistakes are therefore to be expected.
why-not-separable-rule = So the stop rule may never be met. Try stopping at the least error instead:
why-inside-out = A radial neuron responds to what is inside its boundary, and here the class with the high target lies outside. Try swapping the classes:
why-stopped-early = The classes can be separated, but training stopped while some samples were still wrong. Try going on until all are classified:
why-least-squares = The classes can be separated, but this neuron does not aim at that: samples far from the boundary pull it as much as those near it. Try a sigmoid neuron:
why-still-falling = The budget ran out while E was still falling: it lost { $share } over the last fifth of the cycles. Try training for longer:
why-needs-longer = The budget was too short for training to finish. Try training for longer:
why-unreachable = E has stopped falling, and this training cannot bring it to where the stop rule would be met. Try stopping at the least error instead:
why-no-better = The neuron does no better than a constant answer: either the inputs tell it nothing that it can use, or the search stopped on level ground.
why-unbounded = Under Hebb’s rule without a teacher, the weights feed their own growth without limit. Try Oja’s form, which keeps their length at 1:
why-restless = The rate stayed too large for the weights to come to rest. Try one that falls:
why-dead-units = { $count ->
        [one] One unit wins
       *[other] { $count } units win
    } no sample. Try:

## Sweeps

sweep-log-values = { $values } (logarithmic)
sweep-reseeded = Each seed draws data of its own; the report describes that of the first.
sweep-lead = Solved: { $solved } of { $count } { $count ->
        [one] run
       *[other] runs
    } ({ $share }).
sweep-left-out = { $count } { $count ->
        [one] combination is
       *[other] combinations are
    } left out, because the settings cannot go together.
sweep-working = η works from { $low } to { $high }: no value there solves less than { $share } of its runs. The quickest at the median is η = { $quickest }.
sweep-working-one = Of the rates tried, η = { $eta } solves the most runs.
sweep-predicted = The largest curvature of E at the minimum is λ = { $lambda }, so theory puts the stability limit of a constant rate at 2/λ = { $limit }.
sweep-observed = In the sweep, success breaks off between η = { $last } and { $next }.
sweep-chaotic = Between η = { $low } and { $high } the iteration is chaotic: a change in the ninth digit of the start changes the outcome, so a success there is luck.
sweep-chaotic-one = At η = { $eta } the iteration is chaotic: a change in the ninth digit of the start changes the outcome, so a success there is luck.
sweep-best = The best settings are { $settings }: { $cycles } { $cycles ->
        [one] cycle
       *[other] cycles
    }, with E = { $error }.
sweep-best-seeds = The best settings are { $settings }: they solve { $share } of the seeds, with a median of { $cycles } cycles (the middle half take { $low } to { $high }).
sweep-least-error = No run was solved. The least error, { $error }, came with { $settings }.
sweep-seeds = The solved runs take a median of { $cycles } cycles; the middle half take { $low } to { $high }.
sweep-typical = The seed of median cost gives a typical run.
sweep-passed-over = Some runs were cheaper, but only by luck: their η is unstable or their neighbours fail.
sweep-reproduce = To repeat that run, type in the report’s folder:

## Comparisons

compare-terms = Every strategy must bring E below { $target } within { $budget } { $budget ->
        [one] evaluation
       *[other] evaluations
    }, rejected steps included; a run that stops short has failed.
compare-target-minimum = The least error found is { $least }, and this target leaves the share { $gap } of the way to it from the best constant answer.
compare-target-gap = That share is the tightest, from 0.001 to 0.1, that plain descent at its best rate reaches within half the budget, or 0.1 if it reaches none.
compare-target-zero = Here E can be brought as close to 0 as one likes, so the target is the share { $gap } of the best constant answer’s error.
compare-target-levels = For this neuron that means no mistakes.
compare-target-each = The target is a sum, and each class’s neuron must reach its own part: { $targets }.
compare-grid = Each is tuned on the same { $count } values of η, from { $low } to { $high }.
compare-one-rate = All use η = { $eta }, with no tuning.
compare-fixed-start = The spec fixes the start and nothing else is random, so there is one run for each.
compare-seeds = Tuning uses the seeds { $tuning } and scoring the fresh seeds { $scoring }; a seed gives every strategy the same start and the same order of samples.
compare-seeds-untuned = The seeds are { $scoring }; a seed gives every strategy the same start and the same order of samples.
verdict-none = No strategy reached the target within the budget; { $name } came closest, with E = { $error }.
verdict-winner = { $name } with η = { $eta } is clearly the cheapest; its expected cost in evaluations is { $cost }.
verdict-single = { $name } with η = { $eta } comes first; its cost in evaluations is { $cost }.
verdict-tie = There is no clear winner: the data does not tell these apart: { $names }. The lowest cost among them, in evaluations, is { $cost }.
verdict-first-order = An evaluation of { $name } costs more than the others’, so here is the verdict without it.
verdict-failed = These never reached the target: { $names }.
verdict-edge = The best η lies on the edge of the grid for { $names }; a wider grid might do better.
verdict-one-start = This holds for this one start, and says nothing sure about others. For random starts, set compare.random_starts = true.
verdict-use = To train with the first in the table, run the spec without its comparison and with:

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

## The spec that `neuronlab new` writes

new-title = Training an artificial neuron
new-listing = your own program, to show in the report
new-eta = the learning rate
new-eta-optional = a constant learning rate; without it, the rate adapts
new-stop = stop when E < eps; or "gradient"; or "classified", with no eps
new-seed = another seed gives other random numbers
new-control = control points, from the same shapes
new-split = hold back a quarter of the samples as control points
new-scale = x1m and x2m, which the teacher gives
new-standardize = makes training the same at any scale
new-title-page = fill it in, or delete it from here on
new-unknown-variant = The data of variant { $variant } is not known. These clusters only stand in for it: edit them to match your picture.
new-clusters = An ellipse has a centre, semi-axes and an angle in degrees, in units of the scale.
