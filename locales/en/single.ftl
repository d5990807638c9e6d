## Conclusions

lead-all-classified = { $count ->
        [2] Both samples are
       *[other] All { $count } samples are
    } classified correctly.
lead-misclassified = { $wrong } of the { $count } samples { $wrong ->
        [one] is
       *[other] are
    } misclassified.
lead-fit = The neuron fits the targets with RMSE = { $rmse } and R² = { $r }.
lead-rmse = The neuron fits the targets with RMSE = { $rmse }.
lead-units = The units split the samples into groups of { $counts }.
lead-direction = The weights point in the direction ({ $direction }).
lead-component = The weights point in the direction ({ $direction }), which holds { $portion ->
        [all] nearly all
        [none] next to none
       *[some] { $share }
    } of the inputs’ sum of squares.
lead-diverged = Training diverged, so the neuron gives no answers.
outcome-converged = The stop rule was met after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }.
outcome-converged-at-once = The initial weights already met the stop rule.
outcome-finished = Training ended after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }, as asked.
outcome-out-of-cycles = The budget ran out { $count ->
        [0] before the first step was made
        [one] after { $count } cycle, before the stop rule was met
       *[other] after { $count } cycles, before the stop rule was met
    }.
outcome-oscillating = After { $count } { $count ->
        [one] cycle
       *[other] cycles
    } the budget ran out, with the error still going up and down.
outcome-stalled = Training stalled after { $count } { $count ->
        [one] cycle
       *[other] cycles
    }.
outcome-stalled-at-once = Training stalled before its first step, having learned nothing.
outcome-diverged = { $count ->
        [0] At the very start the error was not finite
       *[other] In cycle { $count } the weights or the error stopped being finite
    }.
outcome-control = { $portion ->
        [all] { $count ->
            [1] The control point gets
            [2] Both control points get
           *[other] All { $count } control points get
        } the right answer
        [none] { $count ->
            [1] The control point gets a wrong answer
           *[other] No control point gets the right answer
        }
       *[some] { $right } of the { $count } control points { $right ->
            [one] gets
           *[other] get
        } the right answer
    }.
outcome-control-fit = At the control points RMSE = { $rmse }.
why-above-limit = η = { $eta } is above the stability limit 2/λ = { $limit }, so each step near the minimum overshoots by more than it corrects. Here λ = { $lambda } is the largest curvature of E at the minimum.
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
why-still-falling = E was still falling: over the last fifth of the cycles it went from { $from } to { $to }.
why-needs-longer = The classes can be separated, but not within this budget.
why-unbounded = Under Hebb’s rule without a teacher, the weights feed their own growth without limit; Oja’s form keeps their length at 1.
why-restless = The weights did not come to rest within the budget.
why-dead-units = { $count } { $count ->
        [one] unit wins
       *[other] units win
    } no sample.
lead-no-direction = The inputs or the weights are all zero, so there is no direction to find.
lead-all-misclassified = Every sample is misclassified.
outcome-ended-early = Training ended early, { $count ->
        [0] before its first cycle
       *[other] after { $count } of the { $budget } cycles asked for
    }, because no step lowered E any more.
outcome-blown-up = In { $count } { $count ->
        [one] cycle
       *[other] cycles
    } the error grew more than a thousandfold.
outcome-folds = In { $folds }-fold cross-validation, { $portion ->
        [none] every sample is classified correctly by a neuron that has not seen it
        [all] every sample is misclassified by a neuron that has not seen it
       *[some] { $wrong } of the { $count } samples { $wrong ->
            [one] is misclassified by a neuron that has not seen it
           *[other] are misclassified by a neuron that has not seen them
        }
    }.
outcome-folds-fit = In { $folds }-fold cross-validation, RMSE = { $rmse } on the samples that training has not seen.
outcome-error-fell = E fell from { $start } to { $end }.
outcome-error-rose = E rose from { $start } to { $end }.
outcome-error-same = E ended where it began, at { $end }.
fit-flawless = This is a good fit, although training did not end as intended.
fit-good = This is a good fit: E = { $error }, against { $least } at the best weights found for this neuron and { $baseline } for a constant answer.
fit-poor = The neuron can do markedly better: E = { $error }, against { $least } at the best weights found for it and { $baseline } for a constant answer.
fit-good-aim = The rule has done what it is for: E = { $error }, and the least found is { $least }.
fit-poor-aim = The rule has not done what it is for: E = { $error }, and the least found is { $least }.
fit-good-rule = That is about all that this rule can do: the weights towards which it leads make { $least ->
        [0] no mistakes
        [one] { $least } mistake
       *[other] { $least } mistakes
    }.
fit-poor-rule = This rule can do better: the weights towards which it leads make { $least ->
        [0] no mistakes
        [one] { $least } mistake
       *[other] { $least } mistakes
    }.
fit-unsettled = Training has not settled: E still climbed within the last ten cycles, so the result depends on where it was cut off.
fit-nothing-to-learn = As it is set up, the neuron has nothing to learn here: it often does just as well when the targets are shuffled.
baseline-fit = For comparison, always answering with the targets’ mean gives RMSE = { $rmse }.
baseline-classes = For comparison, always answering “{ $name }” makes { $wrong ->
        [0] no mistakes
        [one] { $wrong } mistake
       *[other] { $wrong } mistakes
    }.
recall-each = Right answers in each class (its recall): { $list }.
recall-lowest = Right answers where the recall is lowest: { $list }.
recall-of-class = { $name }, { $portion ->
        [all] { $count ->
            [1] its only sample
            [2] both
           *[other] all { $count }
        }
        [none] none
       *[some] { $right } of { $count } ({ $share })
    }
why-overshoots = η = { $eta } is too large for this data to descend steadily: by cycle { $cycle }, E had risen from { $from } to { $to }.
why-saturated-end = Training ended on a saturated plateau: at the samples that are still wrong the activation is all but flat, so they no longer move the weights.
why-stopped-falling = E has stopped falling: the last fifth of the cycles brought it no lower than it had been before.
why-out-of-reach = The stop rule waits for E < { $eps }, but the least error found for this neuron is { $least }.
why-stopped-short = Training came to a stop well short of the best fit: on level ground, in a local minimum, or under a loose threshold.
why-shared-direction = This neuron sees only the direction of a sample from the origin, and “{ $first }” and “{ $second }” share a direction: theirs are { $degrees }° apart, less than the samples scatter. Move the origin between the classes, or use a neuron with a bias.
why-last-column = The neuron learns without a teacher, so it has taken every column as an input, the last one ({ $name }) too. If that holds targets, list the real inputs in dataset.inputs.
advice-tried = A trial with other settings did better ({ $result }). To repeat it, add:
count-mistakes = { $count ->
        [0] no mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
fit-few-samples = With so few samples, only a very strong trend could be told from chance.
fit-best = This is a good fit, the best found for this neuron: E = { $error }, against { $baseline } for a constant answer.
fit-best-aim = The rule has done what it is for: E = { $error }, and nothing lower was found.
why-out-of-reach-each = The stop rule waits for E < { $eps } in each neuron, but for one of them the least error found is { $least }.
