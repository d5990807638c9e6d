## Comparisons

compare-target-minimum = It lies { $gap } of the way from the least error found, { $least }, to that of the best constant answer.
compare-target-gap = This share is the smallest, from 0.1% to 10%, that plain descent at its best rate reaches within half the budget; failing that, it is 10%.
compare-target-zero = E can be brought almost to 0 here, so the target is { $gap } of the best constant answer’s error.
compare-target-levels = For this neuron that means no mistakes.
compare-target-each = It is a sum of parts, one for each neuron: { $targets }. A neuron stops at its own part, and a run costs as much as its slowest neuron.
compare-fixed-start = The spec fixes the start and nothing else is random, so there is one run for each.
compare-seeds = Tuning uses { $count ->
        [1] the seed { $tuning }, and scoring the fresh seed
       *[other] the seeds { $tuning }, and scoring the fresh seeds
    } { $scoring }; a seed gives every strategy the same start and the same order of samples.
compare-seeds-untuned = The { $count ->
        [1] seed is
       *[other] seeds are
    } { $scoring }; a seed gives every strategy the same start and the same order of samples.
verdict-none = No strategy reached the target within the budget; { $name } came closest, with E = { $error }.
verdict-tie = There is no clear winner. First in the table is { $name } ({ $settings }), with { $result }.
verdict-first-order = Of those, { $other } is the best, with { $result }.
verdict-failed = { $count ->
        [1] This strategy
       *[other] These strategies
    } never reached the target: { $names }.
verdict-edge = For { $names }, the best η is the smallest or the largest that was tried.
verdict-one-start = This holds for this one start, and says nothing sure about others. For random starts, set compare.random_starts = true.
compare-by-cost = The strategies are ranked by the evaluations that they spend on reaching the target, rejected steps included. A run that does not end under the target within { $budget } { $budget ->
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
    }. As E does not mean the same for all of them, they are ranked by the squared error in the targets’ own units.
compare-tuning = Each is tuned with { $count } candidates for η and for those of its own keys that the spec leaves open: a grid first, and then the surroundings of the best.
compare-untuned = The spec fixes η, so nothing is tuned.
compare-target = The target is E < { $target }.
compare-target-own = E does not mean the same for all contenders, so each has a target of its own: { $gap } of the way from its least error to a constant answer’s.
compare-target-per-neuron = The target is E < { $target } for each neuron.
compare-by-mistakes = Every contender gets { $budget } { $budget ->
        [one] evaluation
       *[other] evaluations
    }. As E does not mean the same for all of them, they are ranked by their mistakes.
result-cost = { $cost } { $cost ->
        [one] evaluation
       *[other] evaluations
    }
result-misfit = a squared error of { $value }
result-cost-expected = { $cost } { $cost ->
        [one] evaluation
       *[other] evaluations
    } per success
result-control = a control error of { $error }
verdict-nothing-to-learn = There is nothing to learn here: the neuron often does just as well when the targets are shuffled. So the order of the strategies means nothing.
verdict-alone = { $name } ({ $settings }) has no rival here; its result is { $result }.
verdict-leads = { $name } ({ $settings }) is clearly the cheapest, with { $result }.
verdict-leads-error = { $name } ({ $settings }) clearly ends with the best fit: { $result }.
verdict-next = Next comes { $name }, with { $result }.
verdict-depends = The order depends on the target. At this one, { $name } ({ $settings }) comes first, with { $result }.
verdict-tighter = At a target twice as strict, { $name } is at least as cheap.
verdict-looser = At a target twice as loose, { $name } is at least as cheap.
verdict-tighter-unreached = With these settings it does not reach a target twice as strict.
verdict-close = Its lead over { $names } is small or unsure.
verdict-few-seeds = With so few seeds, it cannot be told from { $names }.
overall-none = None of the datasets can rank the strategies.
overall-use = Use { $name }.
overall-close = There is no clear winner; if you must pick one, use { $name }.
overall-confidence = When the seeds are resampled, { $name } { $portion ->
        [all] always stays first
        [none] never stays first
       *[some] stays first { $share } of the time
    }.
overall-other-data = On other data the order may differ.
overall-exception = On { $dataset }, { $better } is clearly better than { $name }, by a factor of { $ratio }.
overall-exception-failed = On { $dataset }, { $name } has no result, and { $better } is the best.
overall-no-exception = On no dataset is another strategy clearly better.
table-ranking-on = The strategies on { $dataset }, the best first.
table-ranking-medians = The numbers are medians over the seeds. Brackets hold 95% bootstrap intervals.
table-overall = The strategies over all datasets, the best first.
table-overall-note = Each number is a strategy’s result divided by the best on that dataset; a dash means that it has none. The mean is geometric, and a strategy with fewer dashes ranks higher whatever its mean.
head-chosen = Chosen settings
head-mean-ratio = Mean
head-misfit = Squared error
verdict-easy = This problem is too easy to tell strategies well apart: { $portion ->
        [all] all { $count }
       *[some] { $quick } of the { $count }
    } reach the target within { $cost } evaluations.
verdict-overcharged = The cost of { $names } is overstated: some runs were already under the target, but went on because one neuron never reached its own part of it.
verdict-unranked = { $names } { $count ->
        [1] is not ranked: it takes
       *[other] are not ranked: they take
    } the targets as numbers, not as classes, and a squared error cannot be set against mistakes.
verdict-holds = The winner is the same if the target is twice as strict or twice as loose.
verdict-close-to-all = Its lead over each of the others is small or unsure.
verdict-dearer = An evaluation takes longer in { $name } than in the other strategies.
overall-behind = Well behind, by the mean ratio to the best: { $list }.
overall-only = Only { $dataset } can rank the strategies, and there { $name } comes first.
overall-best = It is the best, or all but level with the best, on { $count ->
        [2] both
       *[other] all { $count }
    } datasets.
overall-behind-best = On average it is within a factor of { $ratio } of the best strategy on each dataset.
overall-next = Next comes { $name }, with a mean ratio to the best of { $ratio }.
overall-repeat = The run to repeat is one of { $name }, which comes first on { $dataset }.
