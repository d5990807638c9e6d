## Sweeps

sweep-log-values = { $values } (logarithmic)
sweep-reseeded = Each seed draws data of its own; the report describes that of the first.
sweep-left-out = { $count } { $count ->
        [one] combination is
       *[other] combinations are
    } left out, because the settings cannot go together.
sweep-working = Every rate tried from η = { $low } to { $high } gives a good fit.
sweep-working-one = η = { $eta } works, and its neighbours on the axis work less often or not at all.
sweep-predicted = The largest curvature of E at the minimum is λ = { $lambda }, so theory puts the stability limit of a constant rate at 2/λ = { $limit }.
sweep-observed = Success breaks off between η = { $last } and { $next }.
sweep-chaotic = Between η = { $low } and { $high } the iteration is chaotic in places: a change in the ninth digit of the start changed the outcome of { $sensitive } of the { $probed } runs probed there.
sweep-chaotic-one = At η = { $eta } the iteration can be chaotic: a change in the ninth digit of the start changed the outcome.
sweep-best = The recommended setting is { $settings }.
sweep-passed-over = A setting that looked better was passed over as lucky: its η is unstable, or its neighbours fail.
sweep-closest = No setting gives a good fit. Of those that come closest, the cheapest is { $settings }.
sweep-best-error = The closest fit comes with { $settings }.
sweep-best-control = On the control samples, { $settings } does best.
sweep-tie = There is no single winner: { $count } settings tie ({ $settings }).
sweep-decay-undecided = No weight_decay can be recommended, since the training samples always favour the least; the figures here are for { $setting }. To choose one, add control = {"{"} folds = 5 {"}"}.
sweep-reached = Result: { $result }.
sweep-reached-seeds = A good fit is reached from { $solved } of { $count } seeds; at the median: { $result }.
sweep-control-error = control error { $error }
sweep-control-mistakes = control mistakes: { $count }
sweep-solved = In all, { $solved } of the { $count } runs { $solved ->
        [one] is
       *[other] are
    } solved.
sweep-at-lowest = { $name } = { $value } is at the lower end of its axis: nothing smaller was tried.
sweep-at-highest = { $name } = { $value } is at the upper end of its axis: nothing larger was tried.
sweep-by-mistakes = E does not mean the same for all these settings, so they are compared by their mistakes.
sweep-by-own-units = E does not mean the same for all these settings, so they are compared by the squared error in the targets’ own units.
control-optimistic = The choice was made on the control samples, so its score on them is optimistic: expect somewhat worse on new data.
sweep-nothing-to-learn = There is nothing to learn here: at its best, the neuron fits these targets no better than it often fits shuffled ones. So no setting is recommended.
sweep-unranked = These runs have no common measure of a good fit, so the settings are not ranked.
sweep-all-diverged = Every run diverged.
sweep-working-mostly = From η = { $low } to { $high }, every rate tried gives a good fit from at least { $solved } of { $count } seeds.
sweep-working-none = No rate gives a good fit.
sweep-slice = With { $setting }: { $text }
sweep-slices = Some rate works for { $working } of the { $count } values of { $names }; rates.csv has the range for each.
sweep-top-alike = For all of them the working range ends at η = { $eta }.
sweep-top-varies = The working range ends between η = { $low } and { $high }, depending on the value.
table-best = The best settings, the recommended one first.
table-best-note = The numbers are medians over the seeds.
table-statuses-note = A run is solved if it ends with a good fit, however it stopped: it makes no mistake, or has come 95% of the way from a constant answer to the least error; and E no longer climbs.
table-rates = The rates that work, for each value of the other axes.
table-rates-note = This shows { $shown } of { $count }; all are in rates.csv.
head-working = η that works
head-observed = Success breaks off
repeat-command = To repeat a typical run of it, type in the report’s folder:
repeat-paste = Or take the sweep or comparison out of the spec, and put in these lines, in place of any with the same keys:
sweep-wobble = The runs begin to oscillate between η = { $last } and { $next }, at first so slightly that the fit stays good.
sweep-mixed-tasks = Settings that take the targets as numbers, not as classes, cannot be recommended beside the others.
sweep-slices-all = For every value of { $names } some rate works; rates.csv has the ranges.
