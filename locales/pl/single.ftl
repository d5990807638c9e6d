## Conclusions

lead-all-classified = Poprawnie sklasyfikowano { $count ->
        [2] oba wzorce
        [few] wszystkie { $count } wzorce
       *[many] wszystkie { $count } wzorców
    }.
lead-misclassified = Błędnie sklasyfikowano { $wrong } { $wrong ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    } z { $count }.
lead-fit = Neuron przybliża dane z błędem RMSE = { $rmse }; R² = { $r }.
lead-rmse = Neuron przybliża dane z błędem RMSE = { $rmse }.
lead-units = Neurony podzieliły wzorce na grupy o liczebnościach { $counts }.
lead-direction = Kierunek wektora wag: ({ $direction }).
lead-component = Kierunek wektora wag to ({ $direction }); przypada na niego { $portion ->
        [all] niemal cała suma
        [none] znikoma część sumy
       *[some] { $share } sumy
    } kwadratów wejść.
lead-diverged = Uczenie okazało się rozbieżne, więc neuron nie daje odpowiedzi.
outcome-converged = Kryterium stopu spełniono po { $count } { $count ->
        [one] cyklu
       *[many] cyklach
    }.
outcome-converged-at-once = Już wagi początkowe spełniały kryterium stopu.
outcome-finished = Zgodnie z opisem uczenie zakończono po { $count } { $count ->
        [one] cyklu
       *[many] cyklach
    }.
outcome-out-of-cycles = Limit wyczerpał się { $count ->
        [0] jeszcze przed pierwszym krokiem
        [one] po { $count } cyklu, zanim spełniono kryterium stopu
       *[many] po { $count } cyklach, zanim spełniono kryterium stopu
    }.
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
outcome-diverged = { $count ->
        [0] Już dla wag początkowych błąd nie był skończony
       *[other] W cyklu { $count } wagi albo błąd przestały być skończone
    }.
outcome-control = { $portion ->
        [all] Odpowiedź jest poprawna { $count ->
            [1] w punkcie kontrolnym
            [2] w obu punktach kontrolnych
           *[other] we wszystkich { $count } punktach kontrolnych
        }
        [none] Odpowiedź jest błędna { $count ->
            [1] w punkcie kontrolnym
           *[other] we wszystkich punktach kontrolnych
        }
       *[some] Odpowiedź jest poprawna w { $right } z { $count } punktów kontrolnych
    }.
outcome-control-fit = W punktach kontrolnych RMSE = { $rmse }.
why-above-limit = Współczynnik η = { $eta } przekracza granicę stabilności 2/λ = { $limit }, więc w pobliżu minimum każdy krok coraz bardziej od niego oddala. Tutaj λ = { $lambda } to największa krzywizna E w minimum.
why-badly-scaled = Wejścia są źle przeskalowane: { $name } sięga { $size } przy odchyleniu standardowym { $spread }, a wejście progowe wynosi 1, więc jeden współczynnik nie pasuje do wszystkich wag.
why-saturated-start = Punkt początkowy leży w obszarze nasycenia: dla błędnie ocenianych wzorców funkcja aktywacji jest niemal płaska, więc gradient jest bliski zera.
why-leaped = Długi krok przeniósł wagi w obszar nasycenia, gdzie gradient jest bliski zera.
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
why-still-falling = Błąd E nadal malał: w ostatniej piątej części cykli spadł z { $from } do { $to }.
why-needs-longer = Klasy da się rozdzielić, ale zabrakło na to cykli.
why-unbounded = W regule Hebba bez nauczyciela wagi same napędzają swój wzrost i rosną bez ograniczeń; reguła Oji utrzymuje długość wektora wag równą 1.
why-restless = Wagi nie ustabilizowały się w ramach limitu.
why-dead-units = { $count } { $count ->
        [one] neuron nie wygrywa
        [few] neurony nie wygrywają
       *[many] neuronów nie wygrywa
    } dla żadnego wzorca.
lead-no-direction = Wejścia albo wagi są zerowe, więc nie da się wyznaczyć żadnego kierunku.
lead-all-misclassified = Wszystkie wzorce sklasyfikowano błędnie.
outcome-ended-early = Uczenie zakończyło się wcześniej, { $count ->
        [0] jeszcze przed pierwszym cyklem
       *[other] po { $count } z { $budget } cykli
    }, bo żaden krok nie zmniejszał już E.
outcome-blown-up = W ciągu { $count } { $count ->
        [one] cyklu
        [few] cykli
       *[many] cykli
    } błąd wzrósł ponad tysiąckrotnie.
outcome-folds = W { $folds }-krotnej walidacji krzyżowej neuron { $portion ->
        [none] poprawnie klasyfikuje wszystkie odłożone wzorce
        [all] myli się na wszystkich odłożonych wzorcach
       *[some] myli się na { $wrong } z { $count } odłożonych wzorców
    }.
outcome-folds-fit = W { $folds }-krotnej walidacji krzyżowej na odłożonych wzorcach RMSE = { $rmse }.
outcome-error-fell = Błąd E zmalał z { $start } do { $end }.
outcome-error-rose = Błąd E wzrósł z { $start } do { $end }.
outcome-error-same = Błąd E wynosi na końcu tyle, co na początku: { $end }.
fit-flawless = Dopasowanie jest dobre, choć uczenie nie zakończyło się tak, jak zamierzono.
fit-good = Dopasowanie jest dobre: E = { $error }, wobec { $least } dla najlepszych znalezionych wag tego neuronu i { $baseline } dla stałej odpowiedzi.
fit-poor = Ten neuron może wypaść wyraźnie lepiej: E = { $error }, wobec { $least } dla najlepszych znalezionych wag i { $baseline } dla stałej odpowiedzi.
fit-good-aim = Reguła osiągnęła swój cel: E = { $error }, a najmniejsza znaleziona wartość to { $least }.
fit-poor-aim = Reguła nie osiągnęła swojego celu: E = { $error }, a najmniejsza znaleziona wartość to { $least }.
fit-good-rule = Ta reguła niewiele więcej potrafi: wagi, do których prowadzi, { $least ->
        [0] nie dają pomyłek
       *[other] dają { $least } { $least ->
            [one] pomyłkę
            [few] pomyłki
           *[many] pomyłek
        }
    }.
fit-poor-rule = Ta reguła potrafi więcej: wagi, do których prowadzi, { $least ->
        [0] nie dają pomyłek
       *[other] dają { $least } { $least ->
            [one] pomyłkę
            [few] pomyłki
           *[many] pomyłek
        }
    }.
fit-unsettled = Uczenie się nie ustabilizowało: w ostatnich dziesięciu cyklach błąd E jeszcze wyraźnie rósł, więc wynik zależy od chwili przerwania.
fit-nothing-to-learn = Przy tych ustawieniach neuron nie ma się tu czego nauczyć: po losowym przemieszaniu wartości oczekiwanych wynik często nie jest gorszy.
baseline-fit = Dla porównania: stała odpowiedź równa średniej daje RMSE = { $rmse }.
baseline-classes = Dla porównania: stała odpowiedź „{ $name }” { $wrong ->
        [0] nie daje pomyłek
       *[other] daje { $wrong } { $wrong ->
            [one] pomyłkę
            [few] pomyłki
           *[many] pomyłek
        }
    }.
recall-each = Poprawne odpowiedzi w klasach (czułość) – { $list }.
recall-lowest = Poprawne odpowiedzi w klasach o najniższej czułości – { $list }.
recall-of-class = { $name }: { $portion ->
        [all] wszystkie
        [none] żadna
       *[some] { $right } z { $count } ({ $share })
    }
why-overshoots = Przy η = { $eta } uczenie na tych danych nie jest stabilne: do cyklu { $cycle } błąd E wzrósł z { $from } do { $to }.
why-saturated-end = Uczenie zakończyło się w obszarze nasycenia: dla wciąż błędnie ocenianych wzorców funkcja aktywacji jest niemal płaska, więc nie zmieniają one już wag.
why-stopped-falling = Błąd E przestał maleć: w ostatniej piątej części cykli nie spadł poniżej wcześniejszych wartości.
why-out-of-reach = Kryterium stopu wymaga E < { $eps }, ale najmniejszy błąd znaleziony dla tego neuronu to { $least }.
why-stopped-short = Uczenie zatrzymało się daleko od najlepszego dopasowania: na płaskim odcinku, w minimum lokalnym albo z powodu zbyt łagodnego progu.
why-shared-direction = Ten neuron uwzględnia tylko kierunek od początku układu do wzorca, a „{ $first }” i „{ $second }” leżą w tym samym kierunku: kąt między nimi, { $degrees }°, jest mniejszy od rozrzutu wzorców. Przenieś początek układu między klasy albo użyj neuronu z wejściem progowym.
why-last-column = Neuron uczy się bez nauczyciela, więc wejściami są wszystkie kolumny, także ostatnia ({ $name }). Jeśli zawiera ona wartości oczekiwane, wymień właściwe wejścia w dataset.inputs.
advice-tried = Próbne uczenie z innymi parametrami wypadło lepiej ({ $result }). Aby je powtórzyć, dodaj:
count-mistakes = { $count ->
        [0] bez pomyłek
       *[other] { $count } { $count ->
            [one] pomyłka
            [few] pomyłki
           *[many] pomyłek
            [other] pomyłki
        }
    }
fit-few-samples = Przy tak małej liczbie wzorców od przypadku da się odróżnić tylko bardzo silną zależność.
fit-best = Dopasowanie jest dobre, lepszego dla tego neuronu nie znaleziono: E = { $error } wobec { $baseline } dla stałej odpowiedzi.
fit-best-aim = Reguła osiągnęła swój cel: E = { $error }, a mniejszej wartości nie znaleziono.
why-out-of-reach-each = Kryterium stopu wymaga E < { $eps } od każdego neuronu, lecz dla jednego z nich najmniejszy znaleziony błąd wynosi { $least }.
