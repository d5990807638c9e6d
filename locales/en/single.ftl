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
    }.
outcome-stalled-at-once = Training stalled before its first step, having learned nothing.
outcome-diverged = In cycle { $count } the weights or the error stopped being finite.
outcome-error = E went from { $start } to { $end }.
outcome-control = Right answers at the control points: { $right } of { $count }.
outcome-control-fit = At the control points RMSE = { $rmse }.
why-above-limit = η = { $eta } is above the stability limit 2/λ = { $limit }, where λ = { $lambda } is the largest curvature of E at the minimum, so near it each step overshoots by more than it corrects.
why-badly-scaled = The inputs are badly scaled: { $name } reaches { $size } with a standard deviation of { $spread }, while the bias input is 1, so no one rate suits all weights.
why-saturated-start = The start lies on a saturated plateau: at the samples that it gets wrong the activation is all but flat, so the gradient almost vanishes.
why-leaped = A long step threw the weights onto a saturated plateau, where the gradient almost vanishes.
why-not-separable = No { $boundary ->
        [point] single threshold
        [line] straight line
        [ball] circle or sphere
       *[plane] plane
    } separates these classes, so no training can get every sample right.
why-not-separable-each = At least one class cannot be cut off from all the others by this neuron, whatever the training.
why-not-separable-constrained = With its bias missing or some weights frozen, this neuron cannot separate the classes, whatever the training.
why-inside-out = A radial neuron responds to what is inside its boundary, and here the class with the high target lies outside.
why-stopped-early = The classes can be separated, but training stopped while some samples were still wrong.
why-least-squares = The classes can be separated, but this neuron does not aim at that: samples far from the boundary pull it as much as those near it.
why-still-falling = The budget ran out while E was still falling: over the last fifth of the cycles it went from { $from } to { $to }.
why-needs-longer = The classes can be separated, but the budget ran out first.
why-unbounded = Under Hebb’s rule without a teacher, the weights feed their own growth without limit; Oja’s form keeps their length at 1.
why-restless = The weights did not come to rest within the budget.
why-dead-units = { $count } { $count ->
        [one] unit wins
       *[other] units win
    } no sample.
lead-no-direction = The inputs or the weights are all zero, so there is no direction to find.
outcome-ended-early = Training ended early, after { $count } of the { $budget } cycles asked for, because no step lowered E any more.
outcome-blown-up = In { $count } { $count ->
        [one] cycle
       *[other] cycles
    } the error grew more than a thousandfold.
outcome-folds = In { $folds }-fold cross-validation, { $wrong } of the { $count } samples { $wrong ->
        [one] is
       *[other] are
    } misclassified by a neuron that has not seen { $wrong ->
        [one] it
       *[other] them
    }.
outcome-folds-fit = In { $folds }-fold cross-validation, RMSE = { $rmse } on the samples that training has not seen.
fit-flawless = Although the stop rule was not met as intended, this is a good fit: it makes no mistake.
fit-good = This is a good fit: E = { $error }, against { $least } at the best weights found for this neuron and { $baseline } for a constant answer.
fit-poor = The neuron can do markedly better: E = { $error }, against { $least } at the best weights found for it and { $baseline } for a constant answer.
fit-good-aim = The rule has done what it is for: E = { $error }, and the least found is { $least }.
fit-poor-aim = The rule has not done what it is for: E = { $error }, and the least found is { $least }.
fit-good-rule = That is about all that this rule can do: the weights that it tends to make { $least } { $least ->
        [one] mistake
       *[other] mistakes
    }.
fit-poor-rule = This rule can do better: the weights that it tends to make { $least } { $least ->
        [one] mistake
       *[other] mistakes
    }.
fit-unsettled = Training has not settled: E still climbed within the last ten cycles, so the result depends on where it was cut off.
fit-nothing-to-learn = As it is set up, the neuron has nothing to learn here: at its best, it fits these targets no better than it often fits shuffled ones.
baseline-fit = Always answering with the targets’ mean gives RMSE = { $rmse }.
baseline-classes = Always answering “{ $name }” makes { $wrong } { $wrong ->
        [one] mistake
       *[other] mistakes
    }.
recall-each = The recall of each class is: { $list }.
recall-lowest = The lowest recalls are: { $list }.
recall-of-class = { $name }, { $share } ({ $right } of { $count })
why-overshoots = η = { $eta } is too large for this data to descend steadily: by cycle { $cycle }, E had risen from { $from } to { $to }.
why-saturated-end = Training ended on a saturated plateau: at the samples that are still wrong the activation is all but flat, so they no longer move the weights.
why-stopped-falling = E has stopped falling: the last fifth of the cycles brought it no lower than it had been before.
why-out-of-reach = The stop rule waits for E < { $eps }, but the least error found for this neuron is { $least }.
why-stopped-short = Training came to a stop well short of the best fit: on level ground, in a local minimum, or under a loose threshold.
why-shared-direction = This neuron sees only the direction of a sample from the origin, and “{ $first }” and “{ $second }” share a direction: theirs are { $degrees }° apart, less than the samples scatter. Move the origin between the classes, or use a neuron with a bias.
why-last-column = The neuron learns without a teacher, so it has taken every column as an input, the last one ({ $name }) too. If that holds targets, list the real inputs in dataset.inputs.
advice-tried = A trial with other settings did better ({ $result }). To repeat it, add:
count-mistakes = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
count-mistakes-median = { $count } mistakes
budget-cycles-median = { $count } cycles
fit-few-samples = With so few samples, only a very strong trend could be told from chance.
why-out-of-reach-each = The stop rule waits for E < { $eps } in each neuron, but for one of them the least error found is { $least }.
