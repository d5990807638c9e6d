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
       *[many] cyklach
    }, nie osiągnąwszy celu.
outcome-stalled-at-once = Uczenie utknęło jeszcze przed pierwszym krokiem.
outcome-diverged = W cyklu { $count } wagi albo błąd przestały być skończone.
outcome-error = Błąd E zmienił się z { $start } na { $end }.
outcome-control = Poprawne odpowiedzi dla wzorców kontrolnych: { $right } z { $count }.
outcome-control-fit = W punktach kontrolnych RMSE = { $rmse }.
why-above-limit = η = { $eta } przekracza granicę stabilności 2/λ = { $limit }, gdzie λ = { $lambda } jest największą krzywizną E w minimum, więc każdy krok przeskakuje minimum o więcej, niż poprawia. Spróbuj mniejszego współczynnika:
why-too-fast = η = { $eta } jest za duży dla tych danych; kroki są na pewno stabilne przy { $stable }. Spróbuj tej wartości:
why-badly-scaled = Wejścia są źle przeskalowane: { $name } sięga { $size } przy odchyleniu standardowym { $spread }, a wejście progowe wynosi 1, więc jeden współczynnik nie pasuje do wszystkich wag. Spróbuj standaryzacji wejść:
why-saturated-start = Punkt początkowy leży na płaskowyżu nasycenia: dla błędnie ocenianych wzorców nachylenie funkcji aktywacji to tylko { $share } największego, więc gradient prawie znika. Spróbuj zacząć od małych wag:
why-leaped = Długi krok wyrzucił wagi na płaskowyż nasycenia, gdzie gradient prawie znika. Spróbuj krótszych kroków:
why-not-separable = Tych klas nie rozdziela { $boundary ->
        [point] żaden pojedynczy próg
        [line] żadna prosta
        [ball] żaden okrąg ani sfera
       *[plane] żadna płaszczyzna
    }: wykazuje to programowanie liniowe, niezależnie od uczenia.
why-not-separable-each = Co najmniej jednej klasy nie da się takim neuronem oddzielić od wszystkich pozostałych: wykazuje to programowanie liniowe, niezależnie od uczenia.
why-not-separable-constrained = Bez wejścia progowego lub z ustalonymi wagami ten neuron nie może rozdzielić klas: wykazuje to programowanie liniowe, niezależnie od uczenia.
why-not-separable-accept = Należy więc spodziewać się pomyłek.
why-not-separable-rule = Kryterium stopu może więc nigdy nie zostać spełnione. Spróbuj kończyć uczenie w minimum błędu:
why-inside-out = Neuron radialny reaguje na to, co leży wewnątrz jego granicy, a tutaj klasa o większej wartości oczekiwanej leży na zewnątrz. Spróbuj zamienić klasy:
why-stopped-early = Klasy da się rozdzielić, ale uczenie zakończyło się, gdy część wzorców była jeszcze klasyfikowana błędnie. Spróbuj uczyć aż do pełnej klasyfikacji:
why-least-squares = Klasy da się rozdzielić, ale ten neuron do tego nie dąży: wzorce odległe od granicy wpływają na niego nie mniej niż bliskie. Spróbuj neuronu sigmoidalnego:
why-still-falling = Limit się wyczerpał, a błąd E nadal malał: w ostatniej piątej części cykli spadł o { $share }. Spróbuj uczyć dłużej:
why-needs-longer = Limit był za mały, aby uczenie mogło się zakończyć. Spróbuj uczyć dłużej:
why-unreachable = Błąd E przestał maleć i przy takim uczeniu kryterium stopu jest nieosiągalne. Spróbuj kończyć uczenie w minimum błędu:
why-no-better = Neuron nie odpowiada lepiej niż stała: albo wejścia nie niosą dla niego użytecznej informacji, albo poszukiwanie zatrzymało się na płaskim terenie.
why-unbounded = W regule Hebba bez nauczyciela wagi same napędzają swój wzrost i rosną bez ograniczeń. Spróbuj reguły Oji, która utrzymuje długość wektora wag równą 1:
why-restless = Współczynnik pozostawał za duży, aby wagi się uspokoiły. Spróbuj malejącego:
why-dead-units = { $count } { $count ->
        [one] neuron nie wygrywa
        [few] neurony nie wygrywają
       *[many] neuronów nie wygrywa
    } dla żadnego wzorca. Spróbuj:
