## Sweeps

sweep-log-values = { $values } (skala logarytmiczna)
sweep-reseeded = Każde ziarno losuje własne dane; sprawozdanie opisuje dane pierwszego.
sweep-left-out = Pominięto { $count } { $count ->
        [one] kombinację
        [few] kombinacje
       *[many] kombinacji
    } niezgodnych parametrów.
sweep-working = Wszystkie sprawdzone wartości η od { $low } do { $high } dają dobre dopasowanie.
sweep-working-one = Dobre dopasowanie daje η = { $eta }; sąsiednie wartości dają je rzadziej albo wcale.
sweep-predicted = Największa krzywizna E w minimum wynosi λ = { $lambda }, więc teoretyczna granica stabilności stałego współczynnika to 2/λ = { $limit }.
sweep-observed = Granica zakresu roboczego leży między η = { $last } a { $next }.
sweep-chaotic = Dla η od { $low } do { $high } iteracje są miejscami chaotyczne: przesunięcie punktu początkowego na dziewiątej cyfrze zmieniło wynik { $portion ->
        [all] każdego sprawdzonego przebiegu
       *[some] { $sensitive } z { $probed } sprawdzonych przebiegów
    }.
sweep-chaotic-one = Dla η = { $eta } iteracje bywają chaotyczne: przesunięcie punktu początkowego na dziewiątej cyfrze zmieniło wynik.
sweep-best = Zalecane ustawienie to { $settings }.
sweep-passed-over = Ustawienie, które wyglądało lepiej, pominięto jako szczęśliwy traf: przy jego η uczenie jest niestabilne albo sąsiednie ustawienia zawodzą.
sweep-closest = Spośród najbliższych mu ustawień najtańsze jest { $settings }.
sweep-best-error = Najmniejszy błąd uzyskano dla { $settings }.
sweep-best-control = Na wzorcach kontrolnych najlepszy wynik uzyskano dla { $settings }.
sweep-tie = Nie ma jednego zwycięzcy: ten sam wynik dają { $settings }.
sweep-decay-undecided = Nie można zalecić wartości weight_decay, bo na wzorcach uczących zawsze wygrywa najmniejsza; dalej przyjęto { $setting }. Aby ją wybrać, dodaj control = {"{"} folds = 5 {"}"}.
sweep-reached = Wynik: { $result }.
sweep-control-error = błąd kontrolny { $error }
sweep-control-mistakes = { $count ->
        [0] bez pomyłek kontrolnych
       *[other] { $count } { $count ->
            [one] pomyłka kontrolna
            [few] pomyłki kontrolne
           *[many] pomyłek kontrolnych
            [other] pomyłki kontrolnej
        }
    }
sweep-solved = { $portion ->
        [all] Każdy przebieg przeszukiwania kończy się dobrym dopasowaniem
        [none] Żaden przebieg przeszukiwania nie kończy się dobrym dopasowaniem
       *[some] Łącznie dobre dopasowanie uzyskano w { $solved } z { $count } przebiegów
    }.
sweep-at-lowest = { $name } = { $value } to najmniejsza sprawdzona wartość; jeszcze mniejsza może okazać się lepsza.
sweep-at-highest = { $name } = { $value } to największa sprawdzona wartość; jeszcze większa może okazać się lepsza.
sweep-by-mistakes = Błąd E nie znaczy dla tych ustawień tego samego, więc porównano je według liczby pomyłek.
sweep-by-own-units = Błąd E nie znaczy dla tych ustawień tego samego, więc porównano je według błędu kwadratowego w jednostkach danych.
control-optimistic = Wyboru dokonano na wzorcach kontrolnych, więc wynik na nich jest optymistyczny: na nowych danych będzie zapewne nieco gorszy.
sweep-nothing-to-learn = Nie ma się tu czego nauczyć: po losowym przemieszaniu wartości oczekiwanych wynik często nie jest gorszy. Dlatego nie zaleca się żadnego ustawienia.
sweep-unranked = Te przebiegi nie mają wspólnej miary jakości, więc ustawień nie uszeregowano.
sweep-all-diverged = Wszystkie przebiegi okazały się rozbieżne.
sweep-working-mostly = Każda sprawdzona wartość η od { $low } do { $high } daje dobre dopasowanie w co najmniej { $solved } z { $count } przebiegów.
sweep-working-none = Żadna wartość η nie daje dobrego dopasowania.
sweep-slice = Dla { $setting } { $text }
sweep-slices = Odpowiednia wartość η istnieje dla { $working } z { $count } { $axes ->
        [1] wartości
       *[other] kombinacji
    } { $names }; zakresy podano w rates.csv.
sweep-top-alike = Największa odpowiednia wartość jest wszędzie ta sama: η = { $eta }.
sweep-top-varies = Największa odpowiednia wartość η zmienia się od { $low } do { $high }.
table-best = Najlepsze ustawienia, począwszy od zalecanego.
table-best-note = Podano mediany wyników dla różnych ziaren.
table-statuses-note = Przebieg jest udany, jeśli kończy się dobrym dopasowaniem, bez względu na przyczynę zatrzymania. Dopasowanie jest dobre, gdy E już nie rośnie, a neuron się nie myli albo pokonał 95% drogi od błędu stałej odpowiedzi do najmniejszego.
table-rates = Odpowiednie wartości η w zależności od pozostałych parametrów.
table-rates-note = Pokazano { $shown } z { $count } wierszy; wszystkie są w rates.csv.
table-best-tied = Najlepsze ustawienia.
head-working = Zakres roboczy η
head-observed = Granica
repeat-command = Aby powtórzyć typowy przebieg, wpisz w folderze sprawozdania:
repeat-paste = Albo usuń z opisu przeszukiwanie lub porównanie i ustaw te parametry:
sweep-wobble = Oscylacje zaczynają się między η = { $last } a { $next }, lecz początkowo są tak słabe, że dopasowanie pozostaje dobre.
sweep-mixed-tasks = Ustawień, które traktują odpowiedzi jak liczby, a nie klasy, nie porównuje się z pozostałymi.
sweep-slices-all = Odpowiednia wartość η istnieje dla każdej { $axes ->
        [1] wartości
       *[other] kombinacji
    } { $names }; zakresy podano w rates.csv.
sweep-tie-many = Nie ma jednego zwycięzcy: ten sam wynik { $count ->
        [one] daje { $count } ustawienie
        [few] dają { $count } ustawienia
       *[many] daje { $count } ustawień
    }, w tym { $settings }.
sweep-tie-countless = Nie ma jednego zwycięzcy: ten sam wynik daje co najmniej { $count } ustawień, w tym { $settings }.
sweep-medians = Mediany: { $result }.
sweep-seeds = { $portion ->
        [all] Dopasowanie jest dobre { $count ->
            [1] w jedynym przebiegu
            [2] dla obu ziaren
           *[other] dla wszystkich { $count } ziaren
        }
        [none] { $count ->
            [1] Jedyny przebieg
           *[other] Żadne ziarno
        } nie daje dobrego dopasowania
       *[some] Dopasowanie jest dobre dla { $solved } z { $count } ziaren
    }.
sweep-hopeless = Żadne { $solved ->
        [0] ustawienie
       *[other] z ustawień, które można by zalecić,
    } nie daje dobrego dopasowania.
