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
