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
