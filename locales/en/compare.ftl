## Comparisons

compare-target-minimum = That is { $gap } of the way from the least error found, { $least }, to the best constant answer’s.
compare-target-gap = This share is the tightest, from 0.1% to 10%, that plain descent at its best rate reaches within half the budget, or 10% if it reaches none.
compare-target-zero = Here E can be brought all but to 0, so that is { $gap } of the best constant answer’s error.
compare-target-levels = For this neuron that means no mistakes.
compare-target-each = The target is a sum, and each class’s neuron must reach its own part: { $targets }.
compare-fixed-start = The spec fixes the start and nothing else is random, so there is one run for each.
compare-seeds = Tuning uses the seeds { $tuning } and scoring the fresh seeds { $scoring }; a seed gives every strategy the same start and the same order of samples.
compare-seeds-untuned = The seeds are { $scoring }; a seed gives every strategy the same start and the same order of samples.
verdict-none = No strategy reached the target within the budget; { $name } came closest, with E = { $error }.
verdict-tie = There is no clear winner. First in the table is { $name } ({ $settings }); { $result }.
verdict-first-order = An evaluation of { $name } takes longer than the others’. Among those, { $other } comes first; { $result }.
verdict-failed = These never reached the target: { $names }.
verdict-edge = For { $names }, the best η is still at the edge of all that were tried.
verdict-one-start = This holds for this one start, and says nothing sure about others. For random starts, set compare.random_starts = true.
compare-by-cost = The strategies are ranked by the evaluations that they need to reach the target, rejected steps included. A run that does not end under the target within { $budget } { $budget ->
        [one] evaluation
       *[other] evaluations
    } has failed.
compare-by-error = Every strategy gets { $budget } { $budget ->
        [one] evaluation
       *[other] evaluations
    }, and they are ranked by the error that is then left.
compare-by-control = Every strategy gets { $budget } { $budget ->
        [one] evaluation
       *[other] evaluations
    }, and they are ranked by their error on the control samples.
compare-by-misfit = Every contender gets { $budget } { $budget ->
        [one] evaluation
       *[other] evaluations
    }. As E does not mean the same for all of them, they are ranked by their mistakes, or by the squared error in the targets’ own units.
compare-tuning = Each is tuned with { $count } candidates for η and for those of its own keys that the spec leaves open: a grid first, and then the surroundings of the best.
compare-untuned = The spec fixes η, so nothing is tuned.
compare-target = The target is E < { $target }.
compare-target-own = E does not mean the same for all contenders, so each has a target of its own: { $gap } of the way from its least error to a constant answer’s.
result-cost = expected evaluations: { $cost }
result-mistakes = mistakes: { $count }
result-misfit = squared error { $value }
verdict-nothing-to-learn = There is nothing to learn here: at its best, the neuron fits these targets no better than it often fits shuffled ones. So the order of the strategies means nothing.
verdict-alone = { $name } ({ $settings }) has no rival here; { $result }.
verdict-leads = { $name } ({ $settings }) is clearly the cheapest, and stays so at half and at twice the target’s gap; { $result }.
verdict-leads-error = { $name } ({ $settings }) clearly ends with the best fit; { $result }.
verdict-next = Next comes { $name }; { $result }.
verdict-depends = The order depends on the target. At this one, { $name } ({ $settings }) comes first; { $result }.
verdict-tighter = At half the target’s gap, { $name } is at least as cheap.
verdict-looser = At twice the target’s gap, { $name } is at least as cheap.
verdict-tighter-unreached = With these settings it does not reach a target with half the gap.
verdict-close = Its lead is small or unsure against: { $names }.
verdict-few-seeds = So few seeds cannot tell it from: { $names }.
overall-none = On none of the datasets do the strategies reach anything that could be ranked.
overall-use = Use { $name }: over { $count } { $count ->
        [one] dataset
       *[other] datasets
    }, its ratio to the best strategy on each averages { $ratio }.
overall-close = Use { $name } if you must pick one, but it is no clear winner: over { $count } { $count ->
        [one] dataset
       *[other] datasets
    }, its ratio to the best strategy on each averages { $ratio }, against { $second_ratio } for { $second }.
overall-confidence = { $name } stays first in { $share } of the resamples of the seeds.
overall-other-data = That is about these datasets; on others the order may differ.
overall-exception = It does not hold on { $dataset }, where { $better } is clearly better than { $name }, by a factor of { $ratio }.
overall-exception-failed = It does not hold on { $dataset }, where { $name } fails and { $better } does not.
overall-no-exception = On none of them is another strategy clearly better.
table-ranking-on = The strategies on { $dataset }, the best first.
table-ranking-medians = The numbers are medians over the seeds. Brackets hold 95% bootstrap intervals.
table-overall = The strategies over all datasets, the best first.
table-overall-note = Each number is a strategy’s result divided by the best on that dataset, and a dash is a failure. The mean is geometric, and one that fails less often ranks higher whatever its mean.
head-chosen = Chosen settings
head-mean-ratio = Mean
head-misfit = Squared error
verdict-easy = This problem is too easy to tell strategies well apart: { $quick } of the { $count } reach the target within { $cost } evaluations.
overall-behind = Well behind, with their mean ratios: { $list }.
