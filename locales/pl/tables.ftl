## Settings

fact-neuron = Model
fact-mode = Uczenie
fact-strategy = Strategia
fact-eta = Współczynnik uczenia
fact-stop = Kryterium stopu
fact-max-cycles = Limit
fact-inputs = Wejścia
fact-targets = Wartości oczekiwane
fact-seed = Ziarno losowania
fact-start = Wagi początkowe
fact-frozen = Wagi ustalone
mode-offline = tryb wsadowy
mode-online = tryb przyrostowy
rule-name-delta = reguła delta
rule-name-widrow-hoff = reguła Widrowa–Hoffa
order-shuffled = losowa kolejność w każdym cyklu
order-kept = w kolejności wierszy tabeli
stop-name-gradient = gradient
stop-name-error = błąd
stop-name-correction = poprawka
stop-name-eta = współczynnik uczenia
stop-name-classified = klasyfikacja
stop-name-settled = stabilizacja wag
stop-name-cycles = ustalona liczba cykli
budget-cycles = { $count } { $count ->
        [one] cykl
        [few] cykle
       *[many] cykli
        [other] cyklu
    }
budget-evaluations = { $count } { $count ->
        [one] obliczenie
        [few] obliczenia
       *[many] obliczeń
    }
start-random = losowe z przedziału [{ $range }]
start-random-standardized = losowe z przedziału [{ $range }] dla wejść standaryzowanych
start-ball = losowe, bliskie centrum i promieniowi wzorców, na które neuron ma reagować
start-sample = kierunek losowego wzorca
start-swept = zmienia się w przeszukiwaniu
inputs-standardized = standaryzowane do uczenia: z = (x − m) / s, gdzie m = { $mean } i s = { $deviation }. Wagi podano w jednostkach danych.
inputs-centered = wycentrowane: z = x − m, gdzie m = { $mean }
inputs-unit-length = znormalizowane do długości 1: z = x / ‖x‖
targets-none = nie są używane, bo neuron uczy się bez nauczyciela
targets-each = każda klasa ma własny neuron, z d = { $high } dla niej i d = { $low } dla pozostałych; wygrywa największe wyjście; każdy neuron kończy uczenie osobno, a E jest sumą ich błędów
targets-two = d = { $low } ({ $first }) i d = { $high } ({ $second }); próg { $threshold }
targets-mapped = do uczenia przekształcone na { $factor }·{ $name } { $offset }; odpowiedzi są przeliczane z powrotem

## Statuses

status-converged = zbieżne
status-finished = zakończone
status-out-of-cycles = limit wyczerpany
status-oscillating = oscylacje
status-stalled = utknęło
status-diverged = rozbieżne
meaning-converged = kryterium stopu zostało spełnione
meaning-finished = wykonano zadane cykle albo żaden krok nie zmniejszał już E
meaning-out-of-cycles = wcześniej wyczerpał się limit cykli
meaning-oscillating = limit się wyczerpał, a w jednym z ostatnich dziesięciu cykli E wzrosło
meaning-stalled = uczenie zatrzymało się przed osiągnięciem lepszego dopasowania
meaning-diverged = waga albo E przestały być skończone lub E wzrosło tysiąckrotnie

## Tables

table-samples = Wzorce uczące.
table-overview = Zestawienie wyników uczenia.
table-studies = Zestawienie przeszukiwań i porównań.
table-result = Wynik.
table-course = Początek, przebieg i koniec uczenia.
table-first-cycle = Pierwszy cykl, wzorzec po wzorcu.
table-control = Odpowiedzi w punktach kontrolnych, nieużytych w uczeniu.
table-weights = Wagi końcowe.
table-axes = Osie przeszukiwania. Uczenie wykonano dla każdej kombinacji.
table-statuses = Jak zakończyły się przebiegi.
table-effect = Wyniki w zależności od { $name }.
table-effect-note = Mediany; w nawiasach kwartyle. Cykle dotyczą udanych przebiegów.
table-ranking = Strategie, począwszy od najlepszej.
table-ranking-note = Koszt to liczba obliczeń błędu. W medianie porażka liczy się jako koszt nieskończony; koszt oczekiwany to wszystkie obliczenia podzielone przez liczbę sukcesów. W nawiasach podano 95-procentowe przedziały bootstrapowe.
table-ranking-edge = * Najlepsza wartość η okazała się skrajną ze sprawdzonych.
table-ranking-dearer = † Jedno obliczenie kosztuje więcej: obejmuje też zbudowanie i rozwiązanie układu { $count } { $count ->
        [one] równania liniowego
       *[many] równań liniowych
    }.
table-first-rows = Pokazano początek tabeli: { $shown } z { $count } wierszy.
table-weights-in-files = Wagi są w plikach trace.csv i model.toml.
first-cycle-start = Na początku cyklu { $weights }; η = { $eta }.
first-cycle-online = Każdy wiersz obliczono dla wag otrzymanych w poprzednim.
first-cycle-offline = Wszystkie wiersze obliczono dla tych wag; suma wierszy daje krok.
first-cycle-directions = Wiersze podają wkład każdego wzorca do g, a ostatni – krok, który strategia wykonała na podstawie ich sumy.
first-cycle-standardized = Symbol z oznacza tu wejścia standaryzowane, a v – ich wagi.
first-cycle-transformed = Symbol z oznacza tu wejścia w postaci, w jakiej otrzymuje je neuron.
first-cycle-some-columns = Pokazano tylko pierwsze wejścia i wagi.
head-experiment = Eksperyment
head-status = Zakończenie
head-cycle = Cykl
head-cycles = Cykle
head-evaluations = Obliczenia
head-misclassified = Pomyłki
head-finding = Wynik
head-quantity = Wielkość
head-computed = Obliczono
head-published = W źródle
head-answer = Odpowiedź
head-expected = Poprawna odpowiedź
head-setting = Parametr
head-values = Wartości
head-count = Liczba
head-runs = Przebiegi
head-meaning = Znaczenie
head-solved = Sukcesy
head-strategy = Strategia
head-median = Mediana kosztu
head-expected-cost = Koszt oczekiwany
result-status = Zakończenie uczenia
result-cycles = Liczba cykli
result-evaluations = Liczba obliczeń E
result-error = Błąd E
result-misclassified = Błędne klasyfikacje
result-rmse = RMSE
result-r-squared = R²
result-max-eta = Największa wartość η
result-final-eta = Końcowa wartość η
head-error = E
head-control-error = Błąd kontrolny
head-control-misclassified = Pomyłki kontrolne
result-baseline = Błąd najlepszej stałej odpowiedzi
result-control-error = Błąd na wzorcach kontrolnych
result-control-misclassified = Błędne klasyfikacje wzorców kontrolnych
first-cycle-batches = Wagi zmieniają się po każdej paczce { $count } wierszy o sumę tych wierszy.
start-spread-out = kierunki wzorców leżących daleko od siebie
stop-name-target = błąd na końcu cyklu
fact-class-weight = Wagi klas
fact-control = Kontrola
control-folds = { $count }-krotna walidacja krzyżowa
fact-loss = Funkcja straty
fact-batch = Wzorców w paczce
fact-warmup = Cykle rozgrzewki
fact-weight-decay = Zanikanie wag λ
list-and = { $others } i { $last }
cell-yes = tak
cell-no = nie
value-cross-entropy = entropia krzyżowa
value-squared = kwadratowa
value-true = tak
value-false = nie
weight-of-class = { $weight } ({ $name })
