## Comparisons

compare-target-minimum = Leży on w { $gap } drogi od najmniejszego znalezionego błędu, { $least }, do błędu najlepszej stałej odpowiedzi.
compare-target-gap = Jest to najmniejszy udział od 0,1% do 10%, który zwykła metoda gradientowa z najlepszym współczynnikiem osiąga w połowie limitu, albo 10%, gdy nie osiąga żadnego.
compare-target-zero = Tutaj E można sprowadzić niemal do 0, więc cel to { $gap } błędu najlepszej stałej odpowiedzi.
compare-target-levels = Dla tego neuronu oznacza to brak pomyłek.
compare-target-each = Cel jest sumą, a neuron każdej klasy musi osiągnąć swoją część: { $targets }.
compare-fixed-start = Punkt początkowy jest zadany i nic więcej nie jest losowe, więc każda strategia ma jeden przebieg.
compare-seeds = Do strojenia użyto ziaren { $tuning }, a do oceny nowych ziaren { $scoring }; jedno ziarno daje wszystkim strategiom ten sam punkt początkowy i tę samą kolejność wzorców.
compare-seeds-untuned = Użyto ziaren { $scoring }; jedno ziarno daje wszystkim strategiom ten sam punkt początkowy i tę samą kolejność wzorców.
verdict-none = Żadna strategia nie osiągnęła celu w ramach limitu; najbliżej była { $name }, z E = { $error }.
verdict-tie = Nie ma wyraźnego zwycięzcy. Pierwsza w tabeli jest { $name } ({ $settings }); { $result }.
verdict-first-order = Jedno obliczenie w { $name } trwa dłużej niż w pozostałych. Wśród nich pierwsza jest { $other }; { $result }.
verdict-failed = Ani razu nie osiągnęły celu: { $names }.
verdict-edge = Dla { $names } najlepszy η nadal leży na skraju sprawdzonych wartości.
verdict-one-start = Dotyczy to jednego punktu początkowego i niczego nie gwarantuje dla innych. Aby losować punkty początkowe, ustaw compare.random_starts = true.
compare-by-cost = Strategie uszeregowano według liczby obliczeń potrzebnych do osiągnięcia celu, wliczając odrzucone kroki. Przebieg, który nie osiągnie celu w { $budget } { $budget ->
        [one] obliczeniu
        [few] obliczeniach
       *[many] obliczeniach
    }, jest porażką.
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
    }. Błąd E nie znaczy dla nich tego samego, więc uszeregowano ich według liczby pomyłek albo błędu kwadratowego w jednostkach danych.
compare-tuning = Przy strojeniu każdej sprawdzono { $count } { $count ->
        [one] kombinację
        [few] kombinacje
       *[many] kombinacji
    } η i jej własnych parametrów nieustalonych w opisie: najpierw siatkę, potem otoczenie najlepszej.
compare-untuned = Współczynnik η jest zadany w opisie, więc niczego się nie stroi.
compare-target = Cel: E < { $target }.
compare-target-own = Błąd E nie znaczy dla uczestników tego samego, więc każdy ma własny cel: { $gap } drogi od jego najmniejszego błędu do błędu stałej odpowiedzi.
result-cost = oczekiwana liczba obliczeń: { $cost }
result-mistakes = liczba pomyłek: { $count }
result-misfit = błąd kwadratowy { $value }
verdict-nothing-to-learn = Nie ma się tu czego nauczyć: nawet z najlepszymi wagami neuron nie dopasowuje się do danych lepiej, niż często udaje mu się po losowym przemieszaniu odpowiedzi. Kolejność strategii nic więc nie znaczy.
verdict-alone = Strategia { $name } ({ $settings }) nie ma tu rywali; { $result }.
verdict-leads = Strategia { $name } ({ $settings }) jest wyraźnie najtańsza, także przy celu dwukrotnie ostrzejszym i dwukrotnie łagodniejszym; { $result }.
verdict-leads-error = Strategia { $name } ({ $settings }) daje wyraźnie najlepszy wynik; { $result }.
verdict-next = Następna jest { $name }; { $result }.
verdict-depends = Kolejność zależy od celu. Przy obecnym pierwsza jest { $name } ({ $settings }); { $result }.
verdict-tighter = Przy celu dwukrotnie ostrzejszym { $name } nie jest droższa.
verdict-looser = Przy celu dwukrotnie łagodniejszym { $name } nie jest droższa.
verdict-tighter-unreached = Celu dwukrotnie ostrzejszego z tymi parametrami nie osiąga.
verdict-close = Mała lub niepewna jest jej przewaga nad strategiami: { $names }.
verdict-few-seeds = Przy tak małej liczbie przebiegów nie da się jej odróżnić od strategii: { $names }.
overall-none = Na żadnym zbiorze danych strategie nie osiągnęły wyniku, który pozwalałby je uszeregować.
overall-use = Wybierz { $name }: na { $count } { $count ->
        [one] zbiorze
        [few] zbiorach
       *[many] zbiorach
    } danych stosunek jej wyniku do najlepszego wynosi średnio { $ratio }.
overall-close = Jeśli trzeba wybrać jedną, weź { $name }, choć nie jest wyraźnym zwycięzcą: na { $count } { $count ->
        [one] zbiorze
        [few] zbiorach
       *[many] zbiorach
    } danych stosunek jej wyniku do najlepszego wynosi średnio { $ratio }, a dla { $second } – { $second_ratio }.
overall-confidence = { $name } pozostaje pierwsza w { $share } prób bootstrapowych przebiegów.
overall-other-data = Dotyczy to tylko tych zbiorów; na innych kolejność może być inna.
overall-exception = Wyjątkiem jest { $dataset }: tu { $better } jest wyraźnie lepsza od { $name }; stosunek ich wyników wynosi { $ratio }.
overall-exception-failed = Wyjątkiem jest { $dataset }: tu { $name } zawodzi, a { $better } nie.
overall-no-exception = Na żadnym z nich inna strategia nie jest wyraźnie lepsza.
table-ranking-on = Strategie na zbiorze { $dataset }, począwszy od najlepszej.
table-ranking-medians = Podano mediany po ziarnach. W nawiasach są 95-procentowe przedziały bootstrapowe.
table-overall = Strategie na wszystkich zbiorach danych, począwszy od najlepszej.
table-overall-note = Każda liczba to wynik strategii podzielony przez najlepszy na danym zbiorze; kreska oznacza porażkę. Średnia jest geometryczna; strategia z mniejszą liczbą porażek stoi wyżej niezależnie od niej.
head-chosen = Wybrane parametry
head-mean-ratio = Średnia
head-misfit = Błąd kwadratowy
verdict-easy = To zadanie jest zbyt łatwe, by dobrze rozróżnić strategie: liczba tych, którym wystarcza najwyżej { $cost } obliczeń, to { $quick } z { $count }.
overall-behind = Wyraźnie odstają (w nawiasach średni stosunek): { $list }.
