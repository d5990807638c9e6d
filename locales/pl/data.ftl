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
data-column-named = { $position } („{ $name }”)
data-row-numbers = Kolumna { $column } numeruje wiersze i nie jest wejściem.
data-identifiers = Kolumna { $column } zawiera identyfikatory wierszy i nie jest wejściem.
data-bias = Kolumna { $column } to stałe wejście progowe. Pominięto ją, bo neuron ma własne.
data-remarks = Kolumna { $column } zawiera uwagi i nie jest używana.
data-counting-input = Kolumna { $column } wygląda na numerację wierszy, ale ma własną nazwę, więc jest wejściem.
data-word-input = W kolumnie { $column } „{ $low }” oznacza 0, a „{ $high }” oznacza 1.
data-target-column = Wartości oczekiwane pochodzą z kolumny { $column }.
data-column-per-class = Kolumny { $columns } zawierają wartości oczekiwane, po jednej na klasę.
data-neuron-per-column = Kolumny { $columns } zawierają wartości oczekiwane, każda dla osobnego neuronu.
data-class-per-block = Każdy blok wierszy to osobna klasa.
data-class-per-file = Każdy plik to osobna klasa.
data-numbered-glyphs = Znaki nie mają etykiet, więc ponumerowano je po kolei.
data-transposed = Każda kolumna pliku to osobny wzorzec.
data-total-row = Ostatni wiersz zawiera podsumowanie i nie jest wzorcem.
data-dropped = Pominięto { $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } z brakami.
data-contradictions = { $count ->
        [2] Wzorce { $first } i { $second } mają te same wejścia, ale różne klasy
       *[other] { $count } { $count ->
            [few] wzorce mają
           *[many] wzorców ma
        } te same wejścia co wzorzec innej klasy (na przykład nr { $first } i nr { $second })
    }, więc żaden neuron nie uniknie pomyłek.
data-encoding = Tekst odczytano w kodowaniu { $name }.
data-format-arff = Plik odczytano w formacie ARFF.
data-format-libsvm = Plik odczytano w formacie LIBSVM.
data-format-fann = Plik odczytano w formacie FANN.
data-format-markdown = Tabelę odczytano z tekstu Markdown.
data-format-array = Plik odczytano jako tablicę z programu.
data-format-counted = Pierwszy wiersz podaje liczbę wzorców i sam nie jest wzorcem.
data-sheet = Odczytano arkusz „{ $name }”.
data-control-count = { $count } { $count ->
        [one] punkt kontrolny
        [few] punkty kontrolne
       *[many] punktów kontrolnych
    }.
data-variant = Punkty wylosowano (ziarno { $seed }) w dwóch elipsach zmierzonych na rysunku wariantu; większość leży blisko brzegu.
data-clusters = Punkty wylosowano (ziarno { $seed }) w { $count ->
        [1] obszarze podanym
       *[other] { $count } obszarach podanych
    } w opisie eksperymentów.
data-function = Funkcję spróbkowano na { $ranges }.
data-function-noise = Funkcję spróbkowano na { $ranges } i dodano szum normalny o odchyleniu standardowym { $noise } (ziarno { $seed }).
data-scale = Wejścia pomnożono { $count ->
        [1] przez
       *[other] odpowiednio przez
    } { $scale }.
data-added = Na końcu dodano { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } z opisu.
data-split = Punkty kontrolne odłożono i nie są tu liczone.
data-classes-equal = { $count } { $count ->
        [one] klasa
        [few] klasy
       *[many] klas
    } po { $size } { $size ->
        [one] wzorcu
        [few] wzorce
       *[many] wzorców
    }: { $classes }.
data-class-size = { $count } { $count ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    }
data-constant = Wielkość docelowa { $name } wszędzie wynosi { $value }.
class-numbered = klasa { $name }
class-rest = nie { $name }
unit-numbered = neuron { $number }
targets-several = osobny neuron dla każdej wielkości docelowej: { $low } dla mniejszej wartości i { $high } dla większej, próg { $threshold }; wzorzec jest rozpoznany poprawnie, gdy poprawne są wszystkie jego wyjścia
targets-several-values = osobny neuron dla każdej wielkości docelowej; jeśli przeskalowano ją do zakresu neuronu, odpowiedzi są przeliczane z powrotem
caption-first-target = Pokazano neuron wielkości docelowej { $name }.
why-not-separable-target = Dla co najmniej jednej wielkości docelowej ten neuron nie rozdzieli jej dwóch wartości przy żadnym uczeniu.
