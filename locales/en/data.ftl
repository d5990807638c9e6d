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
data-classes = { $count } classes: { $classes }.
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
data-row-numbers = The first column numbers the rows, and is not an input.
data-sheet = The sheet “{ $name }” was read.
data-control-count = { $count } control { $count ->
        [one] point
       *[other] points
    }.
data-variant = The points are drawn at random (seed { $seed }) in two ellipses measured from the variant’s picture, most of them near the outline.
data-clusters = The points are drawn at random (seed { $seed }) in { $count } { $count ->
        [one] shape
       *[other] shapes
    } that the spec describes.
data-function = The function is sampled on { $ranges }.
data-function-noise = The function is sampled on { $ranges }, and normal noise with a standard deviation of { $noise } is added (seed { $seed }).
data-scale = The inputs are multiplied by the scale: { $scale }.
data-added = The spec adds { $count } { $count ->
        [one] point
       *[other] points
    } at the end.
data-split = The control points have been taken out, and are not counted here.
class-numbered = class { $name }
class-rest = not { $name }
unit-numbered = unit { $number }
