## Data

data-title-variant = Wariant { $variant }
data-title-clusters = Wygenerowane skupiska
data-title-rows = Wzorce z opisu
data-size = { $samples } { $samples ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    }, { $inputs } { $inputs ->
        [one] wejście
        [few] wejścia
       *[many] wejść
    }.
data-classes = { $count } { $count ->
        [one] klasa
        [few] klasy
       *[many] klas
    }: { $classes }.
data-continuous = Wielkość docelowa { $name } jest ciągła i zmienia się od { $low } do { $high }.
data-no-targets = Nie podano klas ani wartości oczekiwanych.
data-skipped = Za tytuł uznano { $count ->
        [one] wiersz
       *[many] wiersze
    } { $lines }.
data-comments = Pominięto { $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } komentarza.
data-row-numbers = Pierwsza kolumna numeruje wiersze i nie jest wejściem.
data-sheet = Odczytano arkusz „{ $name }”.
data-control-count = { $count } { $count ->
        [one] wzorzec kontrolny
        [few] wzorce kontrolne
       *[many] wzorców kontrolnych
    }.
data-variant = Punkty wylosowano (ziarno { $seed }) w dwóch elipsach zmierzonych na rysunku wariantu; większość leży blisko brzegu.
data-clusters = Punkty wylosowano (ziarno { $seed }) w { $count } { $count ->
        [one] figurze
       *[many] figurach
    } z opisu eksperymentów.
data-function = Funkcję spróbkowano na { $ranges }.
data-function-noise = Funkcję spróbkowano na { $ranges } i dodano szum normalny o odchyleniu standardowym { $noise } (ziarno { $seed }).
data-scale = Wejścia pomnożono przez skalę: { $scale }.
data-added = Na końcu dodano { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } z opisu.
data-split = Wzorce kontrolne wyłączono z danych i nie są tu liczone.
class-numbered = klasa { $name }
class-rest = nie { $name }
unit-numbered = neuron { $number }
