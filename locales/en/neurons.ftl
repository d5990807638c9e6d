## Neurons

neuron-title-sigmoid = Sigmoid neuron
neuron-title-tanh = Bipolar sigmoid neuron
neuron-title-linear = Linear neuron
neuron-title-perceptron = Perceptron
neuron-title-sign = Sign neuron
neuron-title-adaline = Adaline
neuron-title-radial = Radial neuron
neuron-title-instar = Instar
neuron-title-wta = Winner-takes-all layer
neuron-title-hebb = Hebb’s neuron
neuron-title-oja = Oja’s neuron
neuron-title-other = The { $name } neuron
neuron-sigmoid = The neuron weighs its inputs, adds them up and passes the sum through the unipolar sigmoid, so its output lies between 0 and 1. The larger the steepness b, the closer it comes to a step.
neuron-tanh = The neuron weighs its inputs, adds them up and takes the hyperbolic tangent of the sum, so its output lies between −1 and 1. The larger the steepness b, the closer it comes to a step.
neuron-linear = The output is the weighted sum of the inputs itself. The error is then a paraboloid, whose lowest point is the least-squares solution.
neuron-perceptron = The neuron weighs its inputs, adds them up, and answers 1 or 0 by the sign of the sum. It can tell apart only classes that a straight line, or with more inputs a plane, separates.
neuron-sign = The neuron weighs its inputs, adds them up, and answers 1 or −1 by the sign of the sum.
neuron-adaline = The neuron answers with the sign of its weighted sum, but learns from the sum itself: training brings it as close as it can to the targets −1 and 1.
neuron-radial = The neuron responds most to an input x at its centre c, and less with distance, at a pace set by its width σ. Its boundary between classes is a circle, or with more inputs a sphere.
neuron-instar = The inputs are scaled to unit length, so only their direction counts. The output is largest for an input that points the same way as the weight vector w.
neuron-wta = Several units get the same input, scaled to unit length. Each has a weight vector of its own, and the output is the number of the unit whose response is the largest.
neuron-hebb = The neuron is linear. It does not correct errors: a weight grows whenever its input and the output have the same sign.
neuron-oja = The neuron is linear and learns without targets. It finds the first principal component: the direction in which the data varies most.
neuron-other = The output of the { $name } neuron is a function of its weighted inputs.
sum-with-bias = The N inputs are joined by the constant x₀ = 1, whose weight w₀ is the bias. The weighted sum is
sum-without-bias = Without a bias, the weighted sum of the N inputs is
output-and-derivative = The output y and the derivative that training needs are
output-only = The output is
