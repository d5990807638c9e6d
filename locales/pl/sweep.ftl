## Sweeps

sweep-log-values = { $values } (skala logarytmiczna)
sweep-reseeded = Każde ziarno losuje własne dane; sprawozdanie opisuje dane pierwszego.
sweep-left-out = Pominięto { $count } { $count ->
        [one] kombinację
        [few] kombinacje
       *[many] kombinacji
    } niezgodnych parametrów.
sweep-working = Wszystkie sprawdzone η od { $low } do { $high } dają dobre dopasowanie.
sweep-working-one = Sprawdza się η = { $eta }; sąsiednie wartości prowadzą do sukcesu rzadziej albo wcale.
sweep-predicted = Największa krzywizna E w minimum wynosi λ = { $lambda }, więc teoretyczna granica stabilności stałego współczynnika to 2/λ = { $limit }.
sweep-observed = Sukcesy urywają się między η = { $last } a { $next }.
sweep-chaotic = Dla η od { $low } do { $high } iteracje są miejscami chaotyczne: zmiana punktu początkowego na dziewiątej cyfrze zmieniła wynik w { $sensitive } z { $probed } sprawdzonych przebiegów.
sweep-chaotic-one = Dla η = { $eta } iteracje bywają chaotyczne: zmiana punktu początkowego na dziewiątej cyfrze zmieniła wynik.
sweep-best = Zalecane ustawienie to { $settings }.
sweep-passed-over = Ustawienie, które wyglądało lepiej, pominięto jako szczęśliwy traf: jego η jest niestabilny albo sąsiednie ustawienia zawodzą.
sweep-closest = Żadne ustawienie nie daje dobrego dopasowania. Spośród najbliższych mu najtańsze jest { $settings }.
sweep-best-error = Najmniejszy błąd daje { $settings }.
sweep-best-control = Na wzorcach kontrolnych najlepiej wypada { $settings }.
sweep-tie = Nie ma jednego zwycięzcy: kilka ustawień ({ $count }) daje ten sam wynik: { $settings }.
sweep-decay-undecided = Nie można zalecić wartości weight_decay, bo na wzorcach uczących zawsze wygrywa najmniejsza; dalej przyjęto { $setting }. Aby ją wybrać, dodaj control = {"{"} folds = 5 {"}"}.
sweep-reached = Wynik: { $result }.
sweep-reached-seeds = Udane przebiegi: { $solved } z { $count }; według mediany: { $result }.
sweep-control-error = błąd kontrolny { $error }
sweep-control-mistakes = pomyłki kontrolne: { $count }
sweep-solved = Łącznie udanych przebiegów: { $solved } z { $count }.
sweep-at-lowest = { $name } = { $value } leży na dolnym krańcu zakresu: mniejszych wartości nie sprawdzano.
sweep-at-highest = { $name } = { $value } leży na górnym krańcu zakresu: większych wartości nie sprawdzano.
sweep-by-mistakes = Błąd E nie znaczy dla tych ustawień tego samego, więc porównano je według liczby pomyłek.
sweep-by-own-units = Błąd E nie znaczy dla tych ustawień tego samego, więc porównano je według błędu kwadratowego w jednostkach danych.
control-optimistic = Wyboru dokonano na wzorcach kontrolnych, więc wynik na nich jest optymistyczny: na nowych danych będzie zapewne nieco gorszy.
sweep-nothing-to-learn = Nie ma się tu czego nauczyć: nawet z najlepszymi wagami neuron nie dopasowuje się do danych lepiej, niż często udaje mu się po losowym przemieszaniu odpowiedzi. Dlatego nie zaleca się żadnego ustawienia.
sweep-unranked = Te przebiegi nie mają wspólnej miary jakości, więc ustawień nie uszeregowano.
sweep-all-diverged = Wszystkie przebiegi okazały się rozbieżne.
sweep-working-mostly = Dla każdego sprawdzonego η od { $low } do { $high } udanych przebiegów jest co najmniej { $solved } z { $count }.
sweep-working-none = Żaden η nie daje dobrego dopasowania.
sweep-slice = { $setting }. { $text }
sweep-slices = Odpowiedni η istnieje dla { $working } z { $count } wartości { $names }; zakresy dla każdej z nich podano w rates.csv.
sweep-top-alike = Dla wszystkich zakres roboczy kończy się na η = { $eta }.
sweep-top-varies = Zależnie od wartości zakres roboczy kończy się między η = { $low } a { $high }.
table-best = Najlepsze ustawienia, począwszy od zalecanego.
table-best-note = Podano mediany po ziarnach.
table-statuses-note = Przebieg jest udany, jeśli kończy się dobrym dopasowaniem, niezależnie od przyczyny zatrzymania: nie ma pomyłek albo pokonano 95% drogi od stałej odpowiedzi do najmniejszego błędu, a E już nie rośnie.
table-rates = Odpowiednie η dla każdej wartości pozostałych parametrów.
table-rates-note = Pokazano wierszy: { $shown } z { $count }; wszystkie są w rates.csv.
head-working = Odpowiednie η
head-observed = Koniec sukcesów
repeat-command = Aby powtórzyć typowy przebieg, wpisz w folderze sprawozdania:
repeat-paste = Albo usuń z opisu przeszukiwanie lub porównanie i wstaw te wiersze w miejsce wierszy o tych samych kluczach:
sweep-wobble = Oscylacje zaczynają się między η = { $last } a { $next }, lecz początkowo są tak słabe, że dopasowanie pozostaje dobre.
sweep-mixed-tasks = Ustawień, które traktują odpowiedzi jak liczby, a nie klasy, nie porównuje się z pozostałymi.
sweep-slices-all = Dla każdej wartości { $names } istnieje odpowiedni η; zakresy podano w rates.csv.
