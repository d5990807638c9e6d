## Neurons

neuron-title-sigmoid = Neuron sigmoidalny
neuron-title-tanh = Neuron sigmoidalny bipolarny
neuron-title-linear = Neuron liniowy
neuron-title-perceptron = Perceptron
neuron-title-sign = Neuron z funkcją sgn
neuron-title-adaline = Adaline
neuron-title-radial = Neuron radialny
neuron-title-instar = Instar
neuron-title-wta = Neurony WTA
neuron-title-hebb = Neuron Hebba
neuron-title-oja = Neuron Oji
neuron-title-other = Neuron { $name }
neuron-sigmoid = Neuron oblicza ważoną sumę sygnałów wejściowych i przekształca ją unipolarną funkcją sigmoidalną, więc jego wyjście leży między 0 a 1. Im większa stromość b, tym bardziej funkcja ta przypomina skok.
neuron-tanh = Neuron oblicza ważoną sumę sygnałów wejściowych i jej tangens hiperboliczny, więc jego wyjście leży między −1 a 1. Im większa stromość b, tym bardziej funkcja ta przypomina skok.
neuron-linear = Wyjściem jest sama ważona suma wejść. Funkcja błędu jest wtedy paraboloidą, której najniższy punkt daje rozwiązanie metodą najmniejszych kwadratów.
neuron-perceptron = Neuron oblicza ważoną sumę wejść i odpowiada 1 albo 0 zależnie od jej znaku. Odróżnia tylko klasy, które da się rozdzielić prostą, a przy większej liczbie wejść – płaszczyzną.
neuron-sign = Neuron oblicza ważoną sumę wejść i odpowiada 1 albo −1 zależnie od jej znaku.
neuron-adaline = Odpowiedzią neuronu jest znak ważonej sumy, ale uczy się on na samej sumie: uczenie zbliża ją do wartości oczekiwanych −1 i 1.
neuron-radial = Neuron reaguje najsilniej na wejście x leżące w jego centrum c; z odległością reakcja słabnie tym wolniej, im większa jest szerokość σ. Granicą klas jest okrąg, a przy większej liczbie wejść – sfera.
neuron-instar = Wektory wejściowe są normalizowane do długości 1, więc liczy się tylko ich kierunek. Wyjście jest największe, gdy wejście ma ten sam kierunek co wektor wag w.
neuron-wta = Kilka neuronów otrzymuje to samo wejście, znormalizowane do długości 1. Każdy ma własny wektor wag, a wyjściem jest numer neuronu o najsilniejszej reakcji: zwycięzca bierze wszystko.
neuron-hebb = Neuron jest liniowy. Nie poprawia błędów: waga rośnie zawsze, gdy jej wejście i wyjście neuronu mają ten sam znak.
neuron-oja = Neuron jest liniowy i uczy się bez nauczyciela. Znajduje pierwszą składową główną, czyli kierunek największego rozrzutu danych.
neuron-other = Wyjście neuronu { $name } jest funkcją jego ważonych wejść.
sum-with-bias = Do N wejść dochodzi stałe wejście progowe x₀ = 1 z wagą w₀. Suma ważona wynosi
sum-without-bias = Bez wejścia progowego suma ważona N wejść wynosi
output-and-derivative = Sygnał wyjściowy y oraz potrzebna w uczeniu pochodna wynoszą
output-only = Sygnał wyjściowy wynosi
