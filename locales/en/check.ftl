## Checking a program's log

check-title = A program, checked step by step
check-section = The program’s log: { $name }
check-follows = The log follows the { $count ->
        [0] spec, but has no step to check
        [1] spec in the one step that was checked
       *[other] spec in all { $count } steps that were checked
    }.
check-deviates = The log leaves the spec at line { $line }, { $count ->
        [0] before any right step
        [one] after one right step
       *[other] after { $count } right steps
    }.
check-reading = Lines { $first }–{ $last } were read as the weights after { $cadence }.
check-each-cycle = each cycle
check-each-sample = each sample
check-each-correction = each correction
check-each-attempt = each attempt
check-each-counted = the cycles that they number
check-each-sparse = some of the cycles
check-columns = In each record, { $count ->
        [1] { $names } is the number in place
       *[other] { $names } are the numbers in places
    } { $columns }.
check-has-start = The first record holds the initial weights.
check-other-length = The log ends { $printed ->
        [0] within the first cycle
       *[other] after cycle { $printed }
    }, and the spec stops after cycle { $due }: look at the stop rule.
check-another-training = Another training starts at line { $line }. It was not checked.
check-past-the-end = From line { $line } on, after the training is over, the numbers are something else. They were not checked.
check-unchecked = From line { $line } on, nothing was checked: the digits leave too many ways open, or the log is too long.
check-overflow = By line { $line } the weights have grown beyond bounds, as they must with these settings. The rest was not checked.
check-error-without-half = The error is printed without its factor ½, so it is twice E.
check-unproved = { $count } { $count ->
        [one] step fits, but is
       *[other] steps fit, but are
    } too small for the printed digits to prove. Print more digits.
check-replayed = A replay from the start also confirms { $count } { $count ->
        [one] step
       *[other] steps
    }.
check-explained = This one mistake explains the whole log, of { $count } { $count ->
        [one] step
       *[other] steps
    }.
check-explained-by-two = These two mistakes explain the whole log, of { $count } { $count ->
        [one] step
       *[other] steps
    }.
check-no-step-due = No further change of the weights was due.
check-no-change-due = The weights were due to stay as they are.
check-sample = Cycle { $cycle }, sample { $sample }: { $values }.
check-step-offline = All samples add their parts to g at these weights; then w ← w − η·g, with η = { $eta }:
check-step-online = This sample gives g; then w ← w − η·g, with η = { $eta }:
check-step-cycle = All the updates up to this record add up to:
check-rejections = ({ $count } { $count ->
        [one] trial
       *[other] trials
    } had to be rejected here.)
check-weight-right = { $due }, as in the log
check-weight-wrong = { $due }, but the log has { $printed }
check-no-records = no record was found that could hold the weights, of which the neuron has { $count }
check-no-reading = no reading of the log is convincing, so there is no verdict
check-not-stepwise = a replay from the spec’s start does not give the log, and single steps of { $strategy } cannot be checked
check-try-pattern = print the start and then the weights after each step, with six digits; see that the data is the spec’s; or say where the weights stand, as in { $pattern }
check-try-samples = the spec shuffles the samples, so the log needs the weights after each one; if the program keeps their order, add --set shuffle=false
check-try-start = give every start weight in the spec, and compare the log with the trace.csv of its report
check-caption-weights = The weights in the log (thin lines), over those that the spec gives (broad pale lines).
check-caption-paths = The program’s path over the right one, on the error E.
check-legend-due = by the spec
check-legend-printed = in the log
cause-wrong-sign = The step has the wrong sign. With y − d in the formula, subtract it from the weight; with d − y, add it.
cause-no-derivative = The derivative is left out. Multiply y − d by f′(u) before it goes into the step.
cause-no-steepness = The derivative lacks the factor b = { $value }. Look at the line that computes f′.
cause-no-steepness-at-all = The program takes b = 1, and the spec has b = { $value }. It belongs in both f and f′.
cause-derivative-of-output = The derivative is taken at y, so f is applied twice. Pass u to the function that computes f′.
cause-mean-not-sum = The step is divided by { $value }, as for a mean error. E is a sum: remove the division by the number of samples.
cause-other-eta = The program’s rate is η = { $value }, and the spec’s is { $eta }. Look at that constant, and for an extra factor in the step.
cause-bias-not-learned = The weight w0 never changes. It learns like the others, with x0 = 1: see where the loop over the weights begins.
cause-stale-sum = The sum g still holds the earlier steps. Set it to 0 after each update, inside the loop.
cause-last-sample-only = Only the last sample counts in g. Look for = where += belongs, or for g set to 0 inside the loop over the samples.
cause-in-place = The output is computed again after some weights have changed. Find all of g first, and only then change the weights.
cause-other-mode-online = The weights change after every sample. Sum g in the loop over the samples, and update after that loop.
cause-other-mode-offline = The weights change once in a cycle, and the spec trains online. Move the update into the loop over the samples.
cause-skips-samples-last = The last sample is never shown. Look at the bound of the loop over the samples, and at how the file is read.
cause-skips-samples-first = The first sample is never shown. See whether the loop over the samples begins at 1, or a line is skipped as a header.
cause-skips-samples-right = The weights learn only from samples that get the wrong class. This rule learns from all: remove the if around the update.
cause-repeats-sample = A sample is shown again until its class is right. Show each once in a cycle: remove the inner loop.
cause-other-order = Each step is right for some sample, but they do not come in the table’s order. Look for a shuffle, or a wrong index.
cause-other-targets-swapped = The two classes have each other’s target d. Look at how d is read or assigned.
cause-other-targets-unipolar = The targets are 0 and 1, and this neuron needs −1 and 1. Convert d after reading it.
cause-other-targets-bipolar = The targets are −1 and 1, and this neuron needs 0 and 1. Convert d after reading it.
cause-patience = The rate grows at success number { $value } in a row, and the spec has it grow at number { $successes }. Look at > against >=, and at where the counter is raised.
cause-patience-never = The rate never grows. See that the counter of successes is raised, and is not reset in every cycle.
cause-patience-growth = Once the rate has grown, it grows at every success. Reset the counter of successes when η is raised.
cause-patience-failure = Successes are counted across a failure. Reset their counter when a step is rejected.
cause-fixed-rate = The rate never changes, and by the spec it must. See that the new η is used; an integer division can hide it.
cause-keeps-failure = A step that raises E is kept. Restore the old weights when you lower η.
cause-early-schedule = The rate is one cycle ahead. t counts the cycles that are done, so it is 0 in the first.
cause-normalization-inputs = The inputs are used as they are. Divide each sample by its length first.
cause-normalization-weights = The weights are scaled to unit length after each step, which the spec’s rule does not do.
cause-rounding = The weights themselves are rounded (decimals: { $value }). Round only what is printed, and keep the weights in double.
cause-other-start = The steps are right, but the start weights are not the spec’s. Look at their values, signs and order.
cause-not-a-number = A weight is no longer a finite number. Look for an overflow in exp, a division by 0, or a variable that was never set.
cause-unknown = No known mistake explains the rest of the log. Print u, y and the step there, and compare them with the above; check the data too.
check-converted = They are in the data’s own units, and are compared as the weights v of the standardised inputs.
cause-standardizing-none = The inputs are used as they are, and the spec standardises them. Train on z = (x − m)/s, from the start weights v.
cause-standardizing-sample = The deviation s is computed with n − 1. Divide the sum of squares by the number of samples n.
cause-standardizing-rounded = The steps are right, but m and s are rounded to four digits. Compute them from the samples, or give them more digits.
cause-rounding-inputs = The inputs are cut to whole numbers. Look for an int where a double belongs, and at how the file is read.
check-of-neuron = Of the { $count } neurons, the one for “{ $name }” is shown here.
check-no-neuron = some neurons follow the spec, but no reading is convincing for the one for “{ $name }”, so there is no verdict
check-neuron-unchecked = One of the neurons was not checked from line { $line } on: the digits leave too many ways open, or the log is too long.
