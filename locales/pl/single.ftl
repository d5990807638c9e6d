## Conclusions

lead-all-classified = Wszystkie wzorce ({ $count }) sklasyfikowano poprawnie.
lead-misclassified = Błędnie sklasyfikowano { $wrong } { $wrong ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    } z { $count }.
lead-fit = Neuron przybliża dane z błędem RMSE = { $rmse }; R² = { $r }.
lead-rmse = Neuron przybliża dane z błędem RMSE = { $rmse }.
lead-units = Neurony podzieliły między siebie wzorce następująco: { $counts }.
lead-direction = Kierunek wektora wag: ({ $direction }).
lead-component = Kierunek wektora wag to ({ $direction }); przypada na niego { $share } sumy kwadratów wejść.
lead-diverged = Uczenie jest rozbieżne i neuron nie daje odpowiedzi.
outcome-converged = Kryterium stopu spełniono po { $count } { $count ->
        [one] cyklu
       *[many] cyklach
    }.
outcome-converged-at-once = Już wagi początkowe spełniały kryterium stopu.
outcome-finished = Zgodnie z opisem uczenie zakończono po { $count } { $count ->
        [one] cyklu
       *[many] cyklach
    }.
outcome-out-of-cycles = Limit wyczerpał się po { $count } { $count ->
        [one] cyklu
       *[many] cyklach
    }, zanim spełniono kryterium stopu.
outcome-oscillating = Po { $count } { $count ->
        [one] cyklu
       *[many] cyklach
    } limit się wyczerpał, a błąd nadal na przemian rośnie i maleje.
outcome-stalled = Uczenie utknęło po { $count } { $count ->
        [one] cyklu
        [few] cyklach
       *[many] cyklach
    }.
outcome-stalled-at-once = Uczenie utknęło jeszcze przed pierwszym krokiem.
outcome-diverged = W cyklu { $count } wagi albo błąd przestały być skończone.
outcome-error = Błąd E zmienił się z { $start } na { $end }.
outcome-control = Poprawne odpowiedzi dla wzorców kontrolnych: { $right } z { $count }.
outcome-control-fit = W punktach kontrolnych RMSE = { $rmse }.
why-above-limit = η = { $eta } przekracza granicę stabilności 2/λ = { $limit }, gdzie λ = { $lambda } jest największą krzywizną E w minimum, więc w jego pobliżu każdy krok przeskakuje je o więcej, niż poprawia.
why-badly-scaled = Wejścia są źle przeskalowane: { $name } sięga { $size } przy odchyleniu standardowym { $spread }, a wejście progowe wynosi 1, więc jeden współczynnik nie pasuje do wszystkich wag.
why-saturated-start = Punkt początkowy leży na płaskowyżu nasycenia: dla błędnie ocenianych wzorców funkcja aktywacji jest niemal płaska, więc gradient prawie znika.
why-leaped = Długi krok wyrzucił wagi na płaskowyż nasycenia, gdzie gradient prawie znika.
why-not-separable = Tych klas nie rozdziela { $boundary ->
        [point] żaden pojedynczy próg
        [line] żadna prosta
        [ball] żaden okrąg ani sfera
       *[plane] żadna płaszczyzna
    }, więc żadne uczenie nie usunie wszystkich pomyłek.
why-not-separable-each = Co najmniej jednej klasy nie da się takim neuronem oddzielić od wszystkich pozostałych, niezależnie od uczenia.
why-not-separable-constrained = Bez wejścia progowego lub z ustalonymi wagami ten neuron nie może rozdzielić klas, niezależnie od uczenia.
why-inside-out = Neuron radialny reaguje na to, co leży wewnątrz jego granicy, a tutaj klasa o większej wartości oczekiwanej leży na zewnątrz.
why-stopped-early = Klasy da się rozdzielić, ale uczenie zakończyło się, gdy część wzorców była jeszcze klasyfikowana błędnie.
why-least-squares = Klasy da się rozdzielić, ale ten neuron do tego nie dąży: wzorce odległe od granicy wpływają na niego nie mniej niż bliskie.
why-still-falling = Limit się wyczerpał, a błąd E nadal malał: w ostatniej piątej części cykli spadł z { $from } do { $to }.
why-needs-longer = Klasy da się rozdzielić, ale wcześniej wyczerpał się limit.
why-unbounded = W regule Hebba bez nauczyciela wagi same napędzają swój wzrost i rosną bez ograniczeń; reguła Oji utrzymuje długość wektora wag równą 1.
why-restless = Wagi nie uspokoiły się w ramach limitu.
why-dead-units = { $count } { $count ->
        [one] neuron nie wygrywa
        [few] neurony nie wygrywają
       *[many] neuronów nie wygrywa
    } dla żadnego wzorca.
lead-no-direction = Wejścia albo wagi są zerowe, więc nie da się wyznaczyć żadnego kierunku.
outcome-ended-early = Uczenie zakończyło się wcześniej (wykonane cykle: { $count } z { $budget }), ponieważ żaden krok nie zmniejszał już E.
outcome-blown-up = W ciągu { $count } { $count ->
        [one] cyklu
        [few] cykli
       *[many] cykli
    } błąd wzrósł ponad tysiąckrotnie.
outcome-folds = Walidacja krzyżowa ({ $folds }-krotna): na wzorcach niewidzianych podczas uczenia neuron popełnia { $wrong } { $wrong ->
        [one] pomyłkę
        [few] pomyłki
       *[many] pomyłek
    } na { $count }.
outcome-folds-fit = Walidacja krzyżowa ({ $folds }-krotna): na wzorcach niewidzianych podczas uczenia RMSE = { $rmse }.
fit-flawless = Choć uczenie nie zakończyło się tak, jak zamierzono, wynik jest dobry: neuron się nie myli.
fit-good = Dopasowanie jest dobre: E = { $error }, wobec { $least } dla najlepszych znalezionych wag tego neuronu i { $baseline } dla stałej odpowiedzi.
fit-poor = Ten neuron może wypaść wyraźnie lepiej: E = { $error }, wobec { $least } dla najlepszych znalezionych wag i { $baseline } dla stałej odpowiedzi.
fit-good-aim = Reguła osiągnęła swój cel: E = { $error }, a najmniejsza znaleziona wartość to { $least }.
fit-poor-aim = Reguła nie osiągnęła swojego celu: E = { $error }, a najmniejsza znaleziona wartość to { $least }.
fit-good-rule = Ta reguła niewiele więcej potrafi: wagi, do których dąży, dają { $least } { $least ->
        [one] pomyłkę
        [few] pomyłki
       *[many] pomyłek
    }.
fit-poor-rule = Ta reguła potrafi więcej: wagi, do których dąży, dają { $least } { $least ->
        [one] pomyłkę
        [few] pomyłki
       *[many] pomyłek
    }.
fit-unsettled = Uczenie się nie ustaliło: w ostatnich dziesięciu cyklach błąd E jeszcze wyraźnie rósł, więc wynik zależy od chwili przerwania.
fit-nothing-to-learn = Przy tych ustawieniach neuron nie ma się tu czego nauczyć: nawet z najlepszymi wagami nie dopasowuje się do danych lepiej, niż często udaje mu się po losowym przemieszaniu odpowiedzi.
baseline-fit = Stała odpowiedź równa średniej daje RMSE = { $rmse }.
baseline-classes = Stała odpowiedź „{ $name }” daje { $wrong } { $wrong ->
        [one] pomyłkę
        [few] pomyłki
       *[many] pomyłek
    }.
recall-each = Czułość dla poszczególnych klas: { $list }.
recall-lowest = Klasy o najniższej czułości: { $list }.
recall-of-class = { $name } – { $share } ({ $right } z { $count })
why-overshoots = Przy η = { $eta } uczenie na tych danych nie jest stabilne: do cyklu { $cycle } błąd E wzrósł z { $from } do { $to }.
why-saturated-end = Uczenie zakończyło się na płaskowyżu nasycenia: dla wciąż błędnych wzorców funkcja aktywacji jest niemal płaska, więc nie zmieniają one już wag.
why-stopped-falling = Błąd E przestał maleć: w ostatniej piątej części cykli nie spadł poniżej wcześniejszych wartości.
why-out-of-reach = Kryterium stopu wymaga E < { $eps }, ale najmniejszy błąd znaleziony dla tego neuronu to { $least }.
why-stopped-short = Uczenie zatrzymało się daleko od najlepszego dopasowania: na płaskim terenie, w minimum lokalnym albo z powodu zbyt łagodnego progu.
why-shared-direction = Ten neuron widzi tylko kierunek od początku układu do wzorca, a klasy „{ $first }” i „{ $second }” mają wspólny kierunek: dzieli je { $degrees }°, mniej niż wynosi rozrzut wzorców. Przenieś początek układu między klasy albo użyj neuronu z wejściem progowym.
why-last-column = Neuron uczy się bez nauczyciela, więc wejściami są wszystkie kolumny, także ostatnia ({ $name }). Jeśli zawiera ona wartości oczekiwane, wymień właściwe wejścia w dataset.inputs.
advice-tried = Próbne uczenie z innymi parametrami wypadło lepiej ({ $result }). Aby je powtórzyć, dodaj:
count-mistakes = { $count } { $count ->
        [one] pomyłka
        [few] pomyłki
       *[many] pomyłek
    }
count-mistakes-median = { $count } pomyłki
budget-cycles-median = { $count } cyklu
fit-few-samples = Przy tak małej liczbie wzorców od przypadku da się odróżnić tylko bardzo silną zależność.
why-out-of-reach-each = Kryterium stopu wymaga E < { $eps } od każdego neuronu, lecz dla jednego z nich najmniejszy znaleziony błąd wynosi { $least }.
