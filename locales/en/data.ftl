## Data

data-title-variant = Variant { $variant }
data-title-clusters = Generated clusters
data-title-rows = Samples from the spec
data-size = { $samples } { $samples ->
        [one] sample
       *[other] samples
    } with { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }.
data-classes = { $count } { $count ->
        [one] class
       *[other] classes
    }: { $classes }.
data-continuous = The target { $name } is continuous, from { $low } to { $high }.
data-no-targets = There are no classes or targets.
data-skipped = { $count ->
        [one] Line { $lines } was
       *[other] Lines { $lines } were
    } taken for a title.
data-comments = { $count } comment { $count ->
        [one] line was
       *[other] lines were
    } passed over.
data-column-named = { $position } (“{ $name }”)
data-row-numbers = Column { $column } numbers the rows, and is not an input.
data-identifiers = Column { $column } identifies the rows, and is not an input.
data-bias = Column { $column } is the constant bias input. It is left out, since the neuron has its own.
data-remarks = Column { $column } holds remarks, and is not used.
data-counting-input = Column { $column } counts the rows, but has a name of its own, and so is an input.
data-word-input = In column { $column }, “{ $low }” is 0 and “{ $high }” is 1.
data-target-column = The target is column { $column }.
data-column-per-class = Columns { $columns } are the targets, one for each class.
data-neuron-per-column = Columns { $columns } are the targets, each of its own neuron.
data-class-per-block = Each block of lines is a class.
data-class-per-file = Each file is a class.
data-numbered-glyphs = The glyphs have no labels, and are numbered in order.
data-transposed = Each column of the file is a sample.
data-total-row = The last row holds totals, and is not a sample.
data-dropped = { $count } { $count ->
        [one] row with a missing cell was
       *[other] rows with a missing cell were
    } left out.
data-contradictions = { $count ->
        [2] Samples { $first } and { $second } have the same inputs but different classes
       *[other] { $count } samples share their inputs with one of another class, such as samples { $first } and { $second }
    }, so no neuron can get every sample right.
data-encoding = The text was read as { $name }.
data-format-arff = The file was read as ARFF.
data-format-libsvm = The file was read as LIBSVM.
data-format-fann = The file was read as FANN.
data-format-markdown = The table was taken out of Markdown.
data-format-array = The file was read as a program’s array.
data-format-counted = The first line counts the samples, and is not one of them.
data-sheet = The sheet “{ $name }” was read.
data-control-count = { $count } control { $count ->
        [one] point
       *[other] points
    }.
data-variant = The points are drawn at random (seed { $seed }) in two ellipses measured from the variant’s picture, most of them near the outline.
data-clusters = The points are drawn at random (seed { $seed }) in the { $count ->
        [1] shape
       *[other] { $count } shapes
    } that the spec describes.
data-function = The function is sampled on { $ranges }.
data-function-noise = The function is sampled on { $ranges }, and normal noise with a standard deviation of { $noise } is added (seed { $seed }).
data-scale = The inputs are multiplied by { $count ->
        [1] { $scale }
       *[other] { $scale }, respectively
    }.
data-added = The spec adds { $count } { $count ->
        [one] point
       *[other] points
    } at the end.
data-split = The control points have been taken out, and are not counted here.
data-classes-equal = { $count } { $count ->
        [one] class
       *[other] classes
    } with { $size } { $size ->
        [one] sample
       *[other] samples
    } each: { $classes }.
data-class-size = { $count } { $count ->
        [one] sample
       *[other] samples
    }
data-constant = The target { $name } is { $value } throughout.
class-numbered = class { $name }
class-rest = not { $name }
unit-numbered = unit { $number }
targets-several = a neuron for each target: { $low } for its lower value and { $high } for its higher, with the threshold { $threshold }; a sample is right if all its outputs are
targets-several-values = a neuron for each target; where a target is mapped onto the neuron’s range, the answers are mapped back
caption-first-target = This is the neuron of the target { $name }.
why-not-separable-target = For at least one target, this neuron cannot separate its two values, whatever the training.
