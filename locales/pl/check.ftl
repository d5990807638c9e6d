## Checking a program's log

check-title = Sprawdzenie programu krok po kroku
check-section = Dziennik programu: { $name }
check-follows = Dziennik jest zgodny z { $count ->
        [0] zadaniem, ale nie ma w nim kroków do sprawdzenia
       *[other] zadaniem: sprawdzono { $count } { $count ->
            [one] krok
            [few] kroki
           *[many] kroków
        }
    }.
check-deviates = Dziennik odbiega od zadania w wierszu { $line }, { $count ->
        [0] już od pierwszego kroku
        [one] po jednym poprawnym kroku
       *[many] po { $count } poprawnych krokach
    }.
check-reading = Wiersze { $first }–{ $last } odczytano jako wagi po { $cadence }.
check-each-cycle = każdym cyklu
check-each-sample = każdym wzorcu
check-each-correction = każdej poprawce
check-each-attempt = każdej próbie
check-each-counted = podanych w nich cyklach
check-each-sparse = niektórych cyklach
check-columns = W każdym wpisie { $count ->
        [1] { $names } to liczba na pozycji
       *[other] { $names } to liczby na pozycjach
    } { $columns }.
check-has-start = Pierwszy wpis zawiera wagi początkowe.
check-other-length = Dziennik kończy się { $printed ->
        [0] w pierwszym cyklu
       *[other] po cyklu { $printed }
    }, a według zadania uczenie kończy się po cyklu { $due }: sprawdź kryterium stopu.
check-another-training = W wierszu { $line } zaczyna się inne uczenie. Nie zostało sprawdzone.
check-past-the-end = Od wiersza { $line }, już po końcu uczenia, następują inne liczby. Nie zostały sprawdzone.
check-unchecked = Od wiersza { $line } niczego nie sprawdzono: wypisane cyfry dopuszczają zbyt wiele możliwości albo dziennik jest za długi.
check-overflow = Do wiersza { $line } wagi urosły ponad miarę, jak powinny przy tych ustawieniach. Reszty nie sprawdzono.
check-error-without-half = Błąd jest wypisany bez czynnika ½, więc jest dwa razy większy od E.
check-unproved = { $count } { $count ->
        [one] krok nie przeczy zadaniu, ale jest za mały
        [few] kroki nie przeczą zadaniu, ale są za małe
       *[many] kroków nie przeczy zadaniu, ale są one za małe
    } jak na wypisane cyfry. Wypisuj więcej cyfr.
check-replayed = Ponowne obliczenie od początku także potwierdza { $count } { $count ->
        [one] krok
        [few] kroki
       *[many] kroków
    }.
check-explained = Ten jeden błąd wyjaśnia cały dziennik, liczący { $count } { $count ->
        [one] krok
        [few] kroki
       *[many] kroków
    }.
check-explained-by-two = Te dwa błędy wyjaśniają cały dziennik, liczący { $count } { $count ->
        [one] krok
        [few] kroki
       *[many] kroków
    }.
check-no-step-due = Wagi nie powinny się już zmieniać.
check-no-change-due = Wagi powinny pozostać bez zmian.
check-sample = Cykl { $cycle }, wzorzec { $sample }: { $values }.
check-step-offline = Wszystkie wzorce przy tych wagach wnoszą swój wkład do g; potem w ← w − η·g, gdzie η = { $eta }:
check-step-online = Ten wzorzec daje g; potem w ← w − η·g, gdzie η = { $eta }:
check-step-cycle = Wszystkie poprawki do tego wpisu dają w sumie:
check-rejections = (Należało tu odrzucić { $count } { $count ->
        [one] krok próbny
        [few] kroki próbne
       *[many] kroków próbnych
    }.)
check-weight-right = { $due }, tak jak w dzienniku
check-weight-wrong = { $due }, a w dzienniku jest { $printed }
check-no-records = nie znaleziono wpisów, które mogłyby zawierać wagi (neuron ma ich { $count })
check-no-reading = dziennika nie udało się jednoznacznie odczytać, więc nie ma wyniku
check-not-stepwise = obliczenie od wag początkowych zadania nie daje dziennika, a pojedynczych kroków strategii { $strategy } nie można sprawdzić
check-try-pattern = wypisuj wagi początkowe i wagi po każdym kroku, z sześcioma cyframi; porównaj dane z zadaniem; albo wskaż, gdzie stoją wagi, na przykład { $pattern }
check-try-samples = zadanie miesza wzorce, więc potrzebne są wagi po każdym z nich; jeśli program zachowuje ich kolejność, dodaj --set shuffle=false
check-try-start = podaj w opisie wszystkie wagi początkowe i porównaj dziennik z plikiem trace.csv ze sprawozdania
check-caption-weights = Wagi z dziennika (cienkie linie) na tle wag, które daje zadanie (szerokie jasne linie).
check-caption-paths = Trajektoria programu na tle poprawnej oraz błędu E.
check-legend-due = według zadania
check-legend-printed = w dzienniku
cause-wrong-sign = Krok ma zły znak. Gdy we wzorze jest y − d, krok odejmuje się od wagi; gdy d − y, dodaje.
cause-no-derivative = Brakuje pochodnej. Pomnóż y − d przez f′(u), zanim obliczysz krok.
cause-no-steepness = W pochodnej brakuje czynnika b = { $value }. Sprawdź wiersz, w którym obliczane jest f′.
cause-no-steepness-at-all = Program liczy z b = 1, a w zadaniu b = { $value }. Stromość występuje i w f, i w f′.
cause-derivative-of-output = Pochodna jest liczona w punkcie y, więc f działa dwa razy. Przekaż u do funkcji obliczającej f′.
cause-mean-not-sum = Krok jest dzielony przez { $value }, jak dla błędu średniego. E jest sumą: usuń dzielenie przez liczbę wzorców.
cause-other-eta = W programie η = { $value }, a w zadaniu { $eta }. Sprawdź tę stałą i upewnij się, że w kroku nie ma zbędnego czynnika.
cause-bias-not-learned = Waga w0 się nie zmienia. Uczy się jak pozostałe, z x0 = 1: zobacz, od czego zaczyna się pętla po wagach.
cause-stale-sum = Suma g wciąż zawiera wcześniejsze kroki. Zeruj ją po każdej poprawce, wewnątrz pętli.
cause-last-sample-only = Do g trafia tylko ostatni wzorzec. Szukaj = zamiast += albo zerowania g wewnątrz pętli po wzorcach.
cause-in-place = Wyjście jest liczone ponownie, gdy część wag już się zmieniła. Najpierw oblicz całe g, a dopiero potem zmieniaj wagi.
cause-other-mode-online = Wagi zmieniają się po każdym wzorcu. Sumuj g w pętli po wzorcach, a wagi zmieniaj po niej.
cause-other-mode-offline = Wagi zmieniają się raz na cykl, a zadanie wymaga trybu online. Przenieś poprawkę do pętli po wzorcach.
cause-skips-samples-last = Ostatni wzorzec nie jest podawany. Sprawdź granicę pętli po wzorcach i wczytywanie pliku.
cause-skips-samples-first = Pierwszy wzorzec nie jest podawany. Zobacz, czy pętla po wzorcach nie zaczyna się od 1 i czy wiersz nie jest pomijany jak nagłówek.
cause-skips-samples-right = Wagi uczą się tylko na źle sklasyfikowanych wzorcach. Ta reguła uwzględnia wszystkie: usuń if wokół poprawki.
cause-repeats-sample = Wzorzec jest powtarzany, aż klasa będzie poprawna. Podawaj każdy raz na cykl: usuń wewnętrzną pętlę.
cause-other-order = Każdy krok jest poprawny dla jakiegoś wzorca, lecz nie idą one w kolejności tabeli. Szukaj mieszania lub złego indeksu.
cause-other-targets-swapped = Wartości d obu klas są zamienione. Sprawdź, jak d jest wczytywane lub przypisywane.
cause-other-targets-unipolar = Wartości d to 0 i 1, a ten neuron wymaga −1 i 1. Przekształć d po wczytaniu.
cause-other-targets-bipolar = Wartości d to −1 i 1, a ten neuron wymaga 0 i 1. Przekształć d po wczytaniu.
cause-patience = Współczynnik rośnie po { $value }. udanym kroku z rzędu, a według zadania powinien po { $successes }. kroku. Sprawdź > i >= oraz miejsce zwiększania licznika.
cause-patience-never = Współczynnik nie rośnie. Sprawdź, czy licznik sukcesów jest zwiększany i nie jest zerowany w każdym cyklu.
cause-patience-growth = Gdy współczynnik raz wzrośnie, rośnie przy każdym sukcesie. Zeruj licznik sukcesów przy zwiększaniu η.
cause-patience-failure = Sukcesy są liczone dalej po porażce. Zeruj licznik, gdy krok zostaje odrzucony.
cause-fixed-rate = Współczynnik się nie zmienia, choć według zadania powinien. Sprawdź, czy nowe η jest używane; winne bywa dzielenie całkowite.
cause-keeps-failure = Krok, który zwiększył E, zostaje zachowany. Zmniejszając η, przywracaj poprzednie wagi.
cause-early-schedule = Współczynnik wyprzedza zadanie o jeden cykl. t to liczba ukończonych cykli, więc w pierwszym wynosi 0.
cause-normalization-inputs = Wejścia są używane bez zmian. Najpierw podziel każdy wzorzec przez jego długość.
cause-normalization-weights = Po każdym kroku wagi są skalowane do długości jeden, czego reguła z zadania nie robi.
cause-rounding = Zaokrąglane są same wagi (miejsca po przecinku: { $value }). Zaokrąglaj tylko przy wypisywaniu, a wagi trzymaj w double.
cause-other-start = Kroki są poprawne, ale wagi początkowe są inne niż w zadaniu. Sprawdź ich wartości, znaki i kolejność.
cause-not-a-number = Waga przestała być skończoną liczbą. Szukaj przepełnienia w exp, dzielenia przez 0 lub niezainicjowanej zmiennej.
cause-unknown = Żaden znany błąd nie wyjaśnia reszty dziennika. Wypisz w tym miejscu u, y oraz krok i porównaj z powyższymi; sprawdź też dane.
check-converted = Są podane w jednostkach danych, a porównuje się je po przeliczeniu na wagi v standaryzowanych wejść.
cause-standardizing-none = Wejścia są używane bez zmian, a zadanie je standaryzuje. Ucz na z = (x − m)/s, zaczynając od wag v.
cause-standardizing-sample = Odchylenie s obliczono z n − 1. Podziel sumę kwadratów przez liczbę wzorców n.
cause-standardizing-rounded = Kroki są poprawne, ale m i s zaokrąglono do czterech cyfr. Oblicz je z wzorców albo podaj więcej cyfr.
cause-rounding-inputs = Wejścia są obcinane do liczb całkowitych. Poszukaj int tam, gdzie powinno być double, i sprawdź wczytywanie pliku.
check-of-neuron = Liczba neuronów: { $count }; tutaj pokazano ten, który odpowiada za „{ $name }”.
check-no-neuron = część neuronów uczy się zgodnie z zadaniem, ale wag tego, który odpowiada za „{ $name }”, nie udało się jednoznacznie odczytać, więc nie ma wyniku
check-neuron-unchecked = Jednego z neuronów nie sprawdzono od wiersza { $line }: wypisano za mało cyfr albo dziennik jest za długi.
