## Comparisons

compare-target-minimum = Leży on w { $gap } drogi od najmniejszego znalezionego błędu, { $least }, do błędu najlepszej stałej odpowiedzi.
compare-target-gap = Udział wybrano z zakresu od 0,1% do 10%: najmniejszy, jaki zwykła metoda gradientowa z najlepszym współczynnikiem osiąga w połowie limitu, a gdy takiego nie ma – 10%.
compare-target-zero = Tutaj E można sprowadzić niemal do 0, więc cel to { $gap } błędu najlepszej stałej odpowiedzi.
compare-target-levels = Dla tego neuronu oznacza to brak pomyłek.
compare-target-each = Jest on sumą części, po jednej na neuron: { $targets }. Każdy neuron kończy uczenie po osiągnięciu swojej części, a koszt przebiegu wyznacza najwolniejszy z nich.
compare-fixed-start = Punkt początkowy jest zadany i nic więcej nie jest losowe, więc każda strategia ma jeden przebieg.
compare-seeds = Do strojenia użyto { $count ->
        [1] ziarna { $tuning }, a do oceny nowego ziarna
       *[other] ziaren { $tuning }, a do oceny nowych ziaren
    } { $scoring }; jedno ziarno daje wszystkim strategiom ten sam punkt początkowy i tę samą kolejność wzorców.
compare-seeds-untuned = Użyto { $count ->
        [1] ziarna
       *[other] ziaren
    } { $scoring }; jedno ziarno daje wszystkim strategiom ten sam punkt początkowy i tę samą kolejność wzorców.
verdict-none = Żadna strategia nie osiągnęła celu w ramach limitu; najbliżej była { $name }: E = { $error }.
verdict-tie = Nie ma wyraźnego zwycięzcy. Pierwsza w tabeli jest strategia { $name } ({ $settings }): { $result }.
verdict-first-order = Najlepsza z nich to { $other }: { $result }.
verdict-failed = Celu ani razu nie { $count ->
        [1] osiągnęła strategia
       *[other] osiągnęły strategie
    } { $names }.
verdict-edge = Dla { $names } najlepsza wartość η okazała się skrajną ze sprawdzonych.
verdict-one-start = Dotyczy to jednego punktu początkowego i niczego nie gwarantuje dla innych. Aby losować punkty początkowe, ustaw compare.random_starts = true.
compare-by-cost = Strategie uszeregowano według liczby obliczeń błędu zużytych na osiągnięcie celu, wliczając odrzucone kroki. Przebieg, który nie osiągnie celu w { $budget } { $budget ->
        [one] obliczeniu
       *[many] obliczeniach
    }, jest nieudany.
compare-by-error = Każda strategia dostaje { $budget } { $budget ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
    }; uszeregowano je według błędu, który wtedy pozostaje.
compare-by-control = Każda strategia dostaje { $budget } { $budget ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
    }; uszeregowano je według błędu na wzorcach kontrolnych.
compare-by-misfit = Każdy uczestnik dostaje { $budget } { $budget ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
    }. Błąd E nie znaczy dla nich tego samego, więc uszeregowano ich według błędu kwadratowego w jednostkach danych.
compare-tuning = Przy strojeniu każdej strategii sprawdzono { $count } { $count ->
        [one] kombinację
        [few] kombinacje
       *[many] kombinacji
    } η i jej parametrów nieustalonych w opisie: najpierw na siatce, potem w otoczeniu najlepszej.
compare-untuned = Współczynnik η jest zadany w opisie, więc niczego się nie stroi.
compare-target = Cel: E < { $target }.
compare-target-own = Błąd E nie znaczy dla uczestników tego samego, więc każdy ma własny cel: { $gap } drogi od jego najmniejszego błędu do błędu stałej odpowiedzi.
compare-target-per-neuron = Cel: E < { $target } dla każdego neuronu.
compare-by-mistakes = Każdy uczestnik dostaje { $budget } { $budget ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
    }. Błąd E nie znaczy dla nich tego samego, więc uszeregowano ich według liczby pomyłek.
result-cost = { $cost } { $cost ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
        [other] obliczenia
    } błędu
result-misfit = błąd kwadratowy { $value }
result-cost-expected = { $cost } { $cost ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
        [other] obliczenia
    } błędu na jeden sukces
result-control = błąd kontrolny { $error }
verdict-nothing-to-learn = Nie ma się tu czego nauczyć: po losowym przemieszaniu wartości oczekiwanych wynik często nie jest gorszy. Kolejność strategii nic więc nie znaczy.
verdict-alone = Strategia { $name } ({ $settings }) nie ma tu rywali; jej wynik: { $result }.
verdict-leads = Strategia { $name } ({ $settings }) jest wyraźnie najtańsza: { $result }.
verdict-leads-error = Strategia { $name } ({ $settings }) daje wyraźnie najlepszy wynik: { $result }.
verdict-next = Następna jest { $name }: { $result }.
verdict-depends = Kolejność zależy od celu. Przy obecnym pierwsza jest strategia { $name } ({ $settings }): { $result }.
verdict-tighter = Przy celu dwukrotnie ostrzejszym { $name } nie jest droższa.
verdict-looser = Przy celu dwukrotnie łagodniejszym { $name } nie jest droższa.
verdict-tighter-unreached = Celu dwukrotnie ostrzejszego z tymi parametrami nie osiąga.
verdict-close = Jej przewaga nad { $names } jest mała lub niepewna.
verdict-few-seeds = Przy tak małej liczbie przebiegów nie da się jej odróżnić od { $names }.
overall-none = Żaden zbiór danych nie pozwala uszeregować strategii.
overall-use = Zalecana strategia to { $name }.
overall-close = Nie ma wyraźnego zwycięzcy; jeśli trzeba wybrać jedną strategię, wybierz { $name }.
overall-confidence = { $portion ->
        [all] We wszystkich próbach bootstrapowych { $name } pozostaje pierwsza
        [none] W żadnej próbie bootstrapowej { $name } nie pozostaje pierwsza
       *[some] W { $share } prób bootstrapowych { $name } pozostaje pierwsza
    }.
overall-other-data = Na innych danych kolejność może być inna.
overall-exception = Na zbiorze { $dataset } strategia { $better } jest wyraźnie lepsza od { $name } ({ $ratio } { $ratio ->
        [one] raz
        [few] razy
       *[many] razy
        [other] raza
    }).
overall-exception-failed = Na zbiorze { $dataset } strategia { $name } nie ma wyniku, a najlepsza jest tam { $better }.
overall-no-exception = Na żadnym zbiorze inna strategia nie jest wyraźnie lepsza.
table-ranking-on = Strategie na zbiorze { $dataset }, począwszy od najlepszej.
table-ranking-medians = Podano mediany wyników dla różnych ziaren. W nawiasach są 95-procentowe przedziały bootstrapowe.
table-overall = Strategie na wszystkich zbiorach danych, począwszy od najlepszej.
table-overall-note = Każda liczba to wynik strategii podzielony przez najlepszy na danym zbiorze; kreska oznacza brak wyniku. Średnia jest geometryczna; strategia z mniejszą liczbą kresek stoi wyżej niezależnie od niej.
head-chosen = Wybrane parametry
head-mean-ratio = Średnia
head-misfit = Błąd kwadratowy
verdict-easy = Zadanie jest zbyt łatwe, by dobrze rozróżnić strategie: { $portion ->
        [all] każdej z nich
       *[some] { $quick } strategiom z { $count }
    } do osiągnięcia celu wystarcza { $cost } obliczeń.
verdict-overcharged = Koszt { $names } jest zawyżony: niektóre przebiegi osiągnęły już cel, ale trwały dalej, bo jeden z neuronów nie doszedł do swojej części celu.
verdict-unranked = Poza rankingiem { $count ->
        [1] pozostaje { $names }: ten uczestnik traktuje
       *[other] pozostają { $names }: ci uczestnicy traktują
    } odpowiedzi jak liczby, a nie klasy, a błędu kwadratowego nie można porównać z liczbą pomyłek.
verdict-holds = Zwycięzca się nie zmienia, gdy cel jest dwukrotnie ostrzejszy lub dwukrotnie łagodniejszy.
verdict-close-to-all = Jej przewaga nad każdą z pozostałych jest mała lub niepewna.
verdict-dearer = Jedno obliczenie trwa w { $name } dłużej niż w pozostałych strategiach.
overall-behind = Wyraźnie w tyle (w nawiasach średni stosunek do najlepszego wyniku): { $list }.
overall-only = Uszeregować strategie pozwala tylko zbiór { $dataset }; pierwsza jest na nim { $name }.
overall-best = Jest najlepsza lub niemal równa najlepszej na { $count ->
        [2] obu
       *[other] wszystkich
    } zbiorach danych.
overall-behind-best = Średnio ustępuje strategii najlepszej na danym zbiorze { $ratio } { $ratio ->
        [one] raz
        [few] razy
       *[many] razy
        [other] raza
    }.
overall-next = Następna jest { $name }: średni stosunek do najlepszego wyniku to { $ratio }.
overall-repeat = Do powtórzenia wybrano przebieg strategii { $name }, pierwszej na zbiorze { $dataset }.
