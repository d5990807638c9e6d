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
