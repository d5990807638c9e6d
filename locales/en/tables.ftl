## Settings

fact-neuron = Model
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
stop-name-eta = learning rate
stop-name-classified = classification
stop-name-settled = weights at rest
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
inputs-standardized = standardised for training: z = (x − m) / s, with m = { $mean } and s = { $deviation }. Weights are shown in the data’s own units.
inputs-centered = centred: z = x − m, with m = { $mean }
inputs-unit-length = scaled to unit length: z = x / ‖x‖
targets-none = not used, since the neuron learns without a teacher
targets-each = a neuron for each class, with d = { $high } for its own and { $low } for the rest; the largest output wins; each neuron stops by itself, and E is the sum of their errors
targets-two = d = { $low } for { $first } and { $high } for { $second }; the threshold is { $threshold }
targets-mapped = mapped for training as { $factor }·{ $name } { $offset }; the answers are mapped back

## Statuses

status-converged = converged
status-finished = finished
status-out-of-cycles = out of cycles
status-oscillating = oscillating
status-stalled = stalled
status-diverged = diverged
meaning-converged = the stop rule was met
meaning-finished = the cycles asked for are done, or no step lowered E any more
meaning-out-of-cycles = the budget was spent first
meaning-oscillating = the budget was spent, and E rose in one of the last ten cycles
meaning-stalled = it stopped short of a better fit
meaning-diverged = a weight or E stopped being finite, or E grew a thousandfold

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
table-ranking = The strategies, the best first.
table-ranking-note = Costs are in evaluations. The median counts a failure as infinitely costly; the expected cost is all that was spent, divided by the successes. Brackets hold 95% bootstrap intervals.
table-ranking-edge = * The best η is the smallest or the largest that was tried.
table-ranking-dearer = † One evaluation costs more: it also builds and solves a linear system of order { $count }.
table-first-rows = The first { $shown } rows of { $count } are shown.
table-weights-in-files = The weights are in trace.csv and model.toml.
first-cycle-start = The cycle starts from { $weights }, with η = { $eta }.
first-cycle-online = Each line uses the weights that the line above left.
first-cycle-offline = Every line uses these weights, and the sum of the lines is the step.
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
head-error = E
head-control-error = Control error
head-control-misclassified = Control mistakes
result-baseline = Error of the best constant answer
result-control-error = Error on the control samples
result-control-misclassified = Misclassified control samples
first-cycle-batches = The weights change after each batch of { $count } lines, by the sum of those lines.
start-spread-out = the directions of samples that lie far apart
stop-name-target = error at the end of a cycle
fact-class-weight = Class weights
fact-control = Control
control-folds = { $count }-fold cross-validation
fact-loss = Loss
fact-batch = Samples in a batch
fact-warmup = Cycles of warm-up
fact-weight-decay = Weight decay λ
list-and = { $others } and { $last }
cell-yes = yes
cell-no = no
value-cross-entropy = cross-entropy
value-squared = squared error
value-true = yes
value-false = no
weight-of-class = { $weight } for { $name }
