## A class: tasks and marks

class-title = Tasks and keys
class-students = Students
class-overview = Each student’s task, and the cycles that it takes.
class-id = No.
class-cycles = Cycles
class-task = Task
class-key = Key
class-addressee = { $who }. Task { $id }.
class-what-to-do = Write a program that trains the neuron described below on the samples in data.csv. Have it print the start weights, and then all weights after { $cadence }, with at least six digits. Hand in the program and what it prints.
class-start = Start from { $weights }.
class-standardized = Train the weights v on the inputs z = (x − m)/s, where m = ({ $mean }) and s = ({ $deviation }).
mark-title = The logs, checked
mark-caption = Logs that follow their task: { $right } of { $count }.
mark-verdict = Verdict
mark-line = Line
mark-note = Cause and remarks
mark-follows = follows
mark-deviates = deviates
mark-unreadable = unreadable
mark-missing = missing
mark-fits = This log follows task { $id }, which was set for { $name }.
class-control = The control points are { $points }.
mark-anothers = another student’s task
mark-unfinished = right, but unfinished
mark-neuronlab-output = written by neuronlab
mark-strays = Named for no student, and not checked: { $files }.
