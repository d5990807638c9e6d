## Inside figures

plot-empty = brak wartości
never-solved = żadnego sukcesu
panel-whole = Całe poszukiwanie
panel-close = Zbliżenie
tile-start = na początku
tile-end = po uczeniu
tile-change = zmiana
function-linear = liniowa
function-sign = sgn
function-sigmoid = sigmoidalna
scheme-inputs = wejścia
scheme-weights = wagi
scheme-center = centrum
scheme-sum = sumator
scheme-distance = odległość
scheme-activation = aktywacja
scheme-winner = zwycięzca
scheme-output = wyjście
axis-along = wzdłuż drogi
axis-across = w poprzek
axis-answer = odpowiedź neuronu
axis-winner = zwycięski neuron
axis-true-class = prawdziwa klasa
axis-class = klasa
axis-samples = wzorce
axis-cycle = cykl
axis-cycles = cykle
axis-trial = próba
axis-weight = waga
axis-evaluations = obliczenia
axis-expected = oczekiwana liczba obliczeń
axis-final-error = końcowe E
axis-solved = sukcesy, %
axis-flipped = odwrócone piksele
axis-recognised = rozpoznane, %
legend-samples = wzorce
legend-samples-shaded = wzorce, kolor według wartości oczekiwanej
legend-control = punkty kontrolne
legend-control-of = kontrola, { $name }
legend-misclassified = pomyłki
legend-boundary = granica
legend-threshold = próg
legend-output = wyjście neuronu
legend-exact = dokładne odpowiedzi
legend-steps = kroki
legend-start = początek
legend-end = koniec
legend-cycle = cykl { $cycle }
legend-accepted = przyjęty
legend-rejected = odrzucony
legend-final-eta = końcowe η
legend-weights-start = wagi na początku
legend-weights-end = wagi po uczeniu
legend-neuron = neuron
legend-guessing = zgadywanie
legend-median = mediana
legend-quartiles = między kwartylami
legend-observed = obserwowana granica { $eta }
legend-predicted = 2/λ = { $eta }
legend-chaotic = chaos
legend-left-out = pominięte
legend-best = zalecane
legend-target = cel
legend-chosen = wybrane

## Captions

caption-scheme = Schemat neuronu o { $count ->
        [1] jednym wejściu
        [2] dwóch wejściach
       *[other] { $count } wejściach
    }.
caption-activation = Funkcja aktywacji.
caption-derivative = Pochodna funkcji aktywacji.
caption-steepness = { $count ->
        [1] Krzywą
       *[other] Krzywe
    } narysowano dla stromości b = { $values }.
caption-activations = Trzy często stosowane funkcje aktywacji: liniowa, sgn i sigmoidalna.
caption-samples = Zbiór uczący: { $count } { $count ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    }.
caption-some-inputs = Pokazano wejścia najsilniej związane z odpowiedzią: { $shown } z { $count }.
caption-key = Numerami oznaczono: { $key }.
caption-thinned = Narysowano część wzorców: { $shown } z { $count }.
caption-error-surface = Powierzchnia funkcji błędu E({ $x }, { $y }).
caption-error-map = Funkcja błędu E({ $x }, { $y }) widziana z góry, z poziomicami.
caption-error-curve = Błąd w funkcji { $weight }.
caption-error-slope = Pochodna błędu względem { $weight }. Tam, gdzie jest bliska 0, metoda gradientowa prawie stoi w miejscu.
caption-curve-for-each = Krzywe narysowano dla { $weight } = { $values }.
caption-held = Tutaj { $weights }.
caption-others-held = Pozostałe wagi są ustalone.
caption-oblique = W przestrzeni { $count } swobodnych wag pokazano płaszczyznę przechodzącą przez początek drogi, jej koniec i punkt najdalszy od prostej między nimi; pozostałe punkty zrzutowano na nią.
caption-first-neuron = Pokazano neuron klasy { $name }.
caption-estimated = E oszacowano na podstawie { $count } losowych wzorców.
caption-trajectory = { $count ->
        [0] Punkt początkowy poszukiwania minimum błędu; nie wykonano żadnego kroku.
       *[other] Poszukiwanie minimum błędu: { $count } { $count ->
            [one] cykl
            [few] cykle
           *[many] cykli
        }. Liczby przy punktach to numery cykli.
    }
caption-close-up = Zbliżenie pokazuje je od cyklu { $cycle }.
caption-leaves-frame = Poszukiwanie jest rozbieżne i po pierwszych krokach wychodzi poza ramkę.
caption-error = Błąd w kolejnych cyklach.
caption-weights = { $count ->
        [1] Uczona waga
       *[other] Uczone wagi
    } w kolejnych cyklach.
caption-eta = Współczynnik uczenia w kolejnych cyklach.
caption-eta-trials = Współczynnik uczenia w każdym kroku próbnym. Odrzucony krok nie zmienia wag.
caption-log-x = Oś cykli jest logarytmiczna.
caption-log-y = Oś pionowa jest logarytmiczna.
caption-log-both = Obie osie są logarytmiczne.
caption-diverged = Uczenie okazało się rozbieżne.
caption-no-answers = Uczenie jest rozbieżne, więc nie ma odpowiedzi do narysowania.
caption-response = Wyjście nauczonego neuronu oraz wzorce.
caption-outputs = Każdy wzorzec zaznaczono na wykresie funkcji aktywacji przy jego sumie ważonej u.
caption-fit = Odpowiedzi neuronu w porównaniu z wartościami oczekiwanymi.
caption-residuals = Reszty. Prawidłowość w ich układzie wskazuje na zależność, której jeden neuron nie potrafi odtworzyć.
caption-confusion = Macierz pomyłek dla wzorców uczących.
caption-confusion-control = Macierz pomyłek dla wzorców kontrolnych.
caption-confusion-noise = Wszystkie czyste obrazy są rozpoznawane. Pokazano odpowiedzi na zaszumione kopie, po { $copies } na obraz; w każdej odwrócono { $flipped } { $flipped ->
        [one] piksel
        [few] piksele
       *[many] pikseli
    }.
caption-surface = Powierzchnia wyjścia y nauczonego neuronu; wzorce zaznaczono na wysokości wartości oczekiwanych.
caption-map = Wyjście y nauczonego neuronu widziane z góry oraz wzorce.
caption-regions = Podział płaszczyzny na obszary według odpowiedzi neuronu oraz wzorce.
caption-stages = Granica klas na kilku etapach uczenia.
caption-stage-outside = Pominięto etapy, na których leży ona poza ramką.
caption-circle = Wektory wejściowe na okręgu jednostkowym oraz wektory wag przed uczeniem i po nim.
caption-direction = Wzorce oraz kierunek wektora wag przed uczeniem i po nim.
caption-glyphs = Obrazy uczące o rozmiarze { $columns }×{ $rows }. Czarny piksel daje na wejściu 1, a biały 0.
caption-control-glyphs = Odpowiedzi na obrazy nieużyte w uczeniu: prawdziwa klasa, odpowiedź i wyjście neuronu.
caption-weight-picture = Wagi, każda w miejscu swojego piksela.
caption-votes = Zaczerniony piksel na czerwonym polu przemawia za { $high }, a na niebieskim – za { $low }.
caption-noise = Odsetek obrazów uczących rozpoznawanych po odwróceniu losowych pikseli; każdy punkt to { $count } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    }.
caption-sweep-cost = Liczba cykli w udanych przebiegach w zależności od { $name }.
caption-sweep-error = Błąd końcowy w zależności od { $name }.
caption-sweep-solved = Odsetek udanych przebiegów w zależności od { $name }.
caption-effect = Wpływ { $name }; uwzględniono wszystkie wartości pozostałych parametrów.
caption-some-values = Narysowano część wartości: { $shown } z { $count }.
caption-seeds = Odsetek przebiegów zakończonych sukcesem najpóźniej po danej liczbie cykli.
caption-convergence-map = Mapa zbieżności względem { $x } i { $y }. Udany przebieg ma kolor według skali, a każdy rodzaj porażki – własny.
caption-map-solved = Odsetek udanych przebiegów względem { $x } i { $y }.
caption-map-seeds = Komórka pokazuje medianę dla różnych ziaren, a gdy sukcesów jest mniej niż połowa – najczęstszy rodzaj porażki.
caption-some-panels = Pokazano część kombinacji pozostałych osi: { $shown } z { $count }.
caption-map-crowded = Komórek jest więcej niż pikseli, więc każdy piksel pokazuje najbliższą komórkę.
caption-ranking = Liczba obliczeń przypadająca na jeden sukces; im bardziej w lewo, tym lepiej.
caption-intervals = Odcinki to 95-procentowe przedziały bootstrapowe.
caption-compare-error = Błąd w zależności od liczby obliczeń; każda strategia ma własną wybraną wartość η.
caption-excess = Pokazano jego nadwyżkę ponad najmniejszy znaleziony błąd E* = { $least }.
caption-median-band = Linia to mediana przebiegów, a pas obejmuje obszar między kwartylami.
caption-compare-solved = Odsetek przebiegów, które osiągnęły cel danym kosztem.
caption-sensitivity = Wyniki kombinacji, które podczas strojenia doprowadzono do końca; linia łączy te z wybranymi parametrami. Nie pokazano nieudanych ani odrzuconych jako na pewno gorsze.
caption-rate = Współczynnik faktycznie użyty przez każdą strategię w pierwszym ocenianym przebiegu: długość kroku podzielona przez długość gradientu.
caption-trajectories = Trajektorie z jednego punktu początkowego na poziomicach E. Koniec każdej oznaczono kropką.
caption-paths = Trajektorie z jednego punktu początkowego, każda osobno.
legend-recommended = { $name } (zalecane)
legend-poor-fit = słabe dopasowanie
legend-not-solved = porażki
legend-share-solved = odsetek sukcesów
legend-training-error = błąd uczenia
legend-control-error = błąd kontrolny
legend-others = pozostałe
axis-ratio = stosunek do najlepszego
axis-datasets = zbiory danych, %
axis-mistakes = pomyłki
axis-squared-error = błąd kwadratowy
caption-curves = Krzywe uczenia: zmiany E w trakcie uczenia. Kropka oznacza koniec przebiegu.
caption-curves-at = We wszystkich pokazanych przebiegach { $setting }.
caption-error-control = Błąd na wzorcach uczących i kontrolnych; ten drugi przeliczono na tę samą liczbę wzorców.
caption-error-folds = Błąd uczenia na wszystkich wzorcach oraz błąd kontrolny zsumowany po { $folds } częściach walidacji krzyżowej.
caption-overlaid-errors = Błąd w kolejnych cyklach kilku przebiegów uczenia.
caption-overlaid-trajectories = Trajektorie kilku przebiegów uczenia na tle funkcji błędu pierwszego z nich.
caption-ranking-error = Mediana wyniku po wyczerpaniu limitu; im bardziej w lewo, tym lepiej.
caption-profile = Profil wydajności: odsetek zbiorów danych, na których strategia ustępuje najlepszej najwyżej zadaną liczbę razy. Im wyżej i bardziej w lewo, tym lepiej.
caption-first-weights = Narysowano pierwsze { $shown } z { $count }.
caption-sweep-strip = Tam, gdzie większość przebiegów jest nieudana, pas u góry pokazuje, jak się zakończyły.
