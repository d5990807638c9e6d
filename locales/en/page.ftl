## The page

default-title = The artificial neuron
contents = Contents
part-model = The neuron and its training
part-data = Training data
part-numbers = Results in numbers
part-pictures = Results in pictures
part-experiments = The experiments, in numbers and pictures
part-source = Source code
section-procedure = Training procedure
section-spec = The spec
section-program = The mathematics in the program
section-own = The author’s own files
figure-number = Figure { $number }.
table-number = Table { $number }.
conclusion = Conclusion
files = Files:
see = See:
from-data = default, from the data
trace-spaced = The trace is large, so from cycle { $cycle } on its files have the weights only at intervals and at the end; E and η are there for every cycle. To keep all the weights, set full_trace = true.
overridden = The command line changed this run; any notes are about the spec as it is written:
footer = Every result here was computed from the spec. To check that, run
source-spec = The report was made from this description of the experiments.
source-program = These lines are cut from the source of neuronlab { $version }, without imports, hints to the compiler and bookkeeping. R stands for a real number, and select(condition, a, b) for a branch, so that many neurons can be trained side by side. The results were computed by faster loops, which call these same functions but take the sums u and g for several samples or trainings at once. A test holds them to the loop shown here: they give the same bits, except that the terms are added in another order for a table of 512 samples or more, and online for more than eight weights.
source-own = neuronlab shows these files as they are. It has not run them, and has computed the results itself.

## The title page

title-kind = Laboratory report
title-faculty = Faculty
title-department = Department
title-course = Course
title-topic = Topic
title-variant = Variant
title-student = Student
title-group = Group
title-teacher = Teacher
title-grade = Grade
title-signature = signature, date
part-answer = The answer
listing-loop = The training loop
listing-sum = The weighted sum
listing-neuron = The neuron
listing-error = The error
listing-rule = The learning rule
listing-step = The step
listing-schedule = The schedule
listing-stop = The stop test
part-assignment = The task
enlarged = The enlarged figure
close = Close
