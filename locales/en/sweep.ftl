## Sweeps

sweep-log-values = { $values } (logarithmic)
sweep-reseeded = Each seed draws data of its own; the report describes that of the first.
sweep-left-out = { $count } { $count ->
        [one] combination is
       *[other] combinations are
    } left out, because the settings cannot go together.
sweep-working = Every rate tried from η = { $low } to { $high } gives a good fit.
sweep-working-one = η = { $eta } gives a good fit, and the neighbouring rates do so less often or not at all.
sweep-predicted = The largest curvature of E at the minimum is λ = { $lambda }, so theory puts the stability limit of a constant rate at 2/λ = { $limit }.
sweep-observed = The working range ends between η = { $last } and { $next }.
sweep-chaotic = Between η = { $low } and { $high } the iteration is chaotic in places: a change in the ninth digit of the start changed the outcome of { $portion ->
        [all] every run
       *[some] { $sensitive } of the { $probed } runs
    } probed there.
sweep-chaotic-one = At η = { $eta } the iteration can be chaotic: a change in the ninth digit of the start changed the outcome.
sweep-best = The recommended setting is { $settings }.
sweep-passed-over = A setting that looked better was passed over as lucky: its η is unstable, or its neighbours fail.
sweep-closest = Of those that come closest, the cheapest is { $settings }.
sweep-best-error = The closest fit comes with { $settings }.
sweep-best-control = On the control samples, { $settings } does best.
sweep-tie = There is no single winner: { $settings } give the same result.
sweep-decay-undecided = No weight_decay can be recommended, since the training samples always favour the least; the figures here are for { $setting }. To choose one, add control = {"{"} folds = 5 {"}"}.
sweep-reached = Result: { $result }.
sweep-control-error = control error { $error }
sweep-control-mistakes = { $count ->
        [0] no control mistakes
        [one] { $count } control mistake
       *[other] { $count } control mistakes
    }
sweep-solved = { $portion ->
        [all] Every run of the sweep ends with a good fit
        [none] No run of the sweep ends with a good fit
       *[some] In all, { $solved } of the { $count } runs { $solved ->
            [one] ends
           *[other] end
        } with a good fit
    }.
sweep-at-lowest = { $name } = { $value } is the smallest value tried, so a smaller one may do better.
sweep-at-highest = { $name } = { $value } is the largest value tried, so a larger one may do better.
sweep-by-mistakes = E does not mean the same for all these settings, so they are compared by their mistakes.
sweep-by-own-units = E does not mean the same for all these settings, so they are compared by the squared error in the targets’ own units.
control-optimistic = The choice was made on the control samples, so its score on them is optimistic: expect somewhat worse on new data.
sweep-nothing-to-learn = There is nothing to learn here: the neuron often does just as well when the targets are shuffled. So no setting is recommended.
sweep-unranked = These runs have no common measure of a good fit, so the settings are not ranked.
sweep-all-diverged = Every run diverged.
sweep-working-mostly = Each rate tried from η = { $low } to { $high } gives a good fit with at least { $solved } of the { $count } seeds.
sweep-working-none = No rate gives a good fit.
sweep-slice = With { $setting }, { $text }
sweep-slices = Some rate works for { $working } of the { $count } { $axes ->
        [1] values
       *[other] combinations
    } of { $names }; rates.csv has the ranges.
sweep-top-alike = The largest rate that works is η = { $eta }, wherever one does.
sweep-top-varies = The largest rate that works varies from η = { $low } to { $high }.
table-best = The best settings, the recommended one first.
table-best-note = The numbers are medians over the seeds.
table-statuses-note = A run is solved if it ends with a good fit, however it stopped. A fit is good if E no longer climbs, and the neuron either makes no mistake or has come 95% of the way from a constant answer’s error to the least.
table-rates = The rates that work, for each value of the other axes.
table-rates-note = { $shown } of the { $count } rows are shown; all are in rates.csv.
table-best-tied = The best settings.
head-working = Working range of η
head-observed = Its end
repeat-command = To repeat a typical run, type in the report’s folder:
repeat-paste = Or remove the sweep or comparison from the spec, and set these keys:
sweep-wobble = The runs begin to oscillate between η = { $last } and { $next }, at first so slightly that the fit stays good.
sweep-mixed-tasks = Settings that take the targets as numbers, not as classes, cannot be recommended beside the others.
sweep-slices-all = Some rate works for every { $axes ->
        [1] value
       *[other] combination
    } of { $names }; rates.csv has the ranges.
sweep-tie-many = There is no single winner: { $count } settings give the same result, among them { $settings }.
sweep-tie-countless = There is no single winner: { $count } settings or more give the same result, among them { $settings }.
sweep-medians = Median result: { $result }.
sweep-seeds = { $portion ->
        [all] { $count ->
            [1] The only run gives
            [2] Both seeds give
           *[other] All { $count } seeds give
        } a good fit
        [none] { $count ->
            [1] The only run does not give
           *[other] No seed gives
        } a good fit
       *[some] A good fit is reached with { $solved } of the { $count } seeds
    }.
sweep-hopeless = { $solved ->
        [0] No setting
       *[other] No setting that could be recommended
    } gives a good fit.
