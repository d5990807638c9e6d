## Comparisons

compare-terms = Każda strategia musi obniżyć E poniżej { $target } w najwyżej { $budget } { $budget ->
        [one] obliczeniu
       *[many] obliczeniach
    }, wliczając odrzucone kroki; zatrzymanie przed celem jest porażką.
compare-target-minimum = Najmniejszy znaleziony błąd to { $least }; cel leży od niego o ułamek { $gap } drogi do błędu najlepszej stałej odpowiedzi.
compare-target-gap = Jest to najmniejszy ułamek od 0,001 do 0,1, który zwykła metoda gradientowa z najlepszym współczynnikiem osiąga w połowie limitu, albo 0,1, gdy nie osiąga żadnego.
compare-target-zero = Tutaj E można dowolnie zbliżyć do 0, więc celem jest ułamek { $gap } błędu najlepszej stałej odpowiedzi.
compare-target-levels = Dla tego neuronu oznacza to brak pomyłek.
compare-target-each = Cel jest sumą, a neuron każdej klasy musi osiągnąć swoją część: { $targets }.
compare-grid = Każdą stroi się na tej samej siatce { $count } wartości η, od { $low } do { $high }.
compare-one-rate = Wszystkie używają η = { $eta }, bez strojenia.
compare-fixed-start = Punkt początkowy jest zadany i nic więcej nie jest losowe, więc każda strategia ma jeden przebieg.
compare-seeds = Do strojenia użyto ziaren { $tuning }, a do oceny nowych ziaren { $scoring }; jedno ziarno daje wszystkim strategiom ten sam punkt początkowy i tę samą kolejność wzorców.
compare-seeds-untuned = Użyto ziaren { $scoring }; jedno ziarno daje wszystkim strategiom ten sam punkt początkowy i tę samą kolejność wzorców.
verdict-none = Żadna strategia nie osiągnęła celu w ramach limitu; najbliżej była { $name }, z E = { $error }.
verdict-winner = Strategia { $name } z η = { $eta } jest wyraźnie najtańsza; oczekiwana liczba obliczeń wynosi { $cost }.
verdict-single = Pierwsze miejsce zajmuje strategia { $name } z η = { $eta }; liczba obliczeń wynosi { $cost }.
verdict-tie = Nie ma wyraźnego zwycięzcy: dane nie pozwalają odróżnić strategii { $names }. Najmniejsza liczba obliczeń wśród nich to { $cost }.
verdict-first-order = Jedno obliczenie w { $name } kosztuje więcej niż w pozostałych, więc oto werdykt bez niej.
verdict-failed = Ani razu nie osiągnęły celu: { $names }.
verdict-edge = Najlepszy η leży na skraju siatki dla { $names }; szersza siatka mogłaby dać lepszy wynik.
verdict-one-start = Dotyczy to jednego punktu początkowego i niczego nie gwarantuje dla innych. Aby losować punkty początkowe, ustaw compare.random_starts = true.
verdict-use = Aby uczyć pierwszą strategią z tabeli, uruchom opis bez porównania, dodając:
