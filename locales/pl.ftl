### The words of a report. Every language has the same messages with the same variables.

## The page

default-title = Sztuczny neuron
contents = Spis treści
part-model = Neuron i jego uczenie
part-data = Zbiór uczący
part-numbers = Wyniki liczbowe
part-pictures = Wyniki na wykresach
part-experiments = Eksperymenty: liczby i wykresy
part-source = Kod źródłowy
section-procedure = Procedura uczenia
section-spec = Opis eksperymentów
section-program = Matematyka w programie
section-own = Pliki autora
figure-number = Rysunek { $number }.
table-number = Tabela { $number }.
conclusion = Wnioski
files = Pliki:
see = Zob.:
from-data = domyślnie, na podstawie danych
overridden = To uruchomienie zmieniono w wierszu poleceń, więc objaśnienia mogą być nieaktualne:
footer = Wszystkie wyniki obliczono na podstawie opisu eksperymentów. Można to sprawdzić poleceniem
source-spec = Sprawozdanie powstało na podstawie tego opisu eksperymentów.
source-program = Wszystkie powyższe wyniki obliczyły te pliki programu neuronlab { $version }; pominięto importy i wskazówki dla kompilatora. R oznacza liczbę rzeczywistą. Program potrafi uczyć wiele neuronów naraz, dlatego zamiast rozgałęzienia używa select(warunek, a, b).
source-own = Te pliki zamieszczono zgodnie z opisem eksperymentów. Nie były uruchamiane i żadna liczba w sprawozdaniu z nich nie pochodzi.

## The title page

title-kind = Sprawozdanie z ćwiczenia laboratoryjnego
title-faculty = Wydział
title-department = Katedra
title-course = Przedmiot
title-topic = Temat
title-variant = Wariant
title-student = Student
title-group = Grupa
title-teacher = Prowadzący
title-grade = Ocena
title-signature = podpis, data

## Neurons

neuron-title-sigmoid = Neuron sigmoidalny
neuron-title-tanh = Neuron sigmoidalny bipolarny
neuron-title-linear = Neuron liniowy
neuron-title-perceptron = Perceptron
neuron-title-sign = Neuron z funkcją sgn
neuron-title-adaline = Adaline
neuron-title-radial = Neuron radialny
neuron-title-instar = Instar
neuron-title-wta = Neurony WTA
neuron-title-hebb = Neuron Hebba
neuron-title-oja = Neuron Oji
neuron-title-other = Neuron { $name }
neuron-sigmoid = Neuron oblicza ważoną sumę sygnałów wejściowych i przekształca ją unipolarną funkcją sigmoidalną, więc jego wyjście leży między 0 a 1. Im większa stromość b, tym bardziej funkcja ta przypomina skok.
neuron-tanh = Neuron oblicza ważoną sumę sygnałów wejściowych i jej tangens hiperboliczny, więc jego wyjście leży między −1 a 1. Im większa stromość b, tym bardziej funkcja ta przypomina skok.
neuron-linear = Wyjściem jest sama ważona suma wejść. Funkcja błędu jest wtedy paraboloidą, której najniższy punkt daje rozwiązanie metodą najmniejszych kwadratów.
neuron-perceptron = Neuron oblicza ważoną sumę wejść i odpowiada 1 albo 0 zależnie od jej znaku. Odróżnia tylko klasy, które da się rozdzielić prostą, a przy większej liczbie wejść — płaszczyzną.
neuron-sign = Neuron oblicza ważoną sumę wejść i odpowiada 1 albo −1 zależnie od jej znaku.
neuron-adaline = Odpowiedzią neuronu jest znak ważonej sumy, ale uczy się on na samej sumie: uczenie zbliża ją do wartości oczekiwanych −1 i 1.
neuron-radial = Neuron reaguje najsilniej na wejście x leżące w jego centrum c; z odległością reakcja słabnie tym wolniej, im większa jest szerokość σ. Granicą klas jest okrąg, a przy większej liczbie wejść — sfera.
neuron-instar = Wektory wejściowe są normalizowane do długości 1, więc liczy się tylko ich kierunek. Wyjście jest największe, gdy wejście ma ten sam kierunek co wektor wag w.
neuron-wta = Kilka neuronów otrzymuje to samo wejście, znormalizowane do długości 1. Każdy ma własny wektor wag, a wyjściem jest numer neuronu o najsilniejszej reakcji: zwycięzca bierze wszystko.
neuron-hebb = Neuron jest liniowy. Nie poprawia błędów: waga rośnie zawsze, gdy jej wejście i wyjście neuronu mają ten sam znak.
neuron-oja = Neuron jest liniowy i uczy się bez nauczyciela. Znajduje pierwszą składową główną, czyli kierunek największego rozrzutu danych.
neuron-other = Wyjście neuronu { $name } jest funkcją jego ważonych wejść.
sum-with-bias = Do N wejść dochodzi stałe wejście progowe x₀ = 1 z wagą w₀. Suma ważona wynosi
sum-without-bias = Bez wejścia progowego suma ważona N wejść wynosi
output-and-derivative = Sygnał wyjściowy y oraz potrzebna w uczeniu pochodna wynoszą
output-only = Sygnał wyjściowy wynosi

## Training

procedure-error = Odległość wyjść y od wartości oczekiwanych d mierzy funkcja błędu E, czyli suma po wszystkich wzorcach k:
procedure-offline = W trybie wsadowym (offline) wagi zmieniają się raz na cykl, przeciwnie do kierunku g zsumowanego po wszystkich wzorcach.
procedure-online = W trybie przyrostowym (online) wagi zmieniają się po każdym wzorcu, przeciwnie do wyznaczonego dla niego kierunku g; w cyklu każdy wzorzec jest podawany raz.
procedure-delta = W regule delta g jest gradientem błędu, a dla ustalonej wagi wynosi 0:
procedure-widrow-hoff = Reguła Widrowa–Hoffa pomija pochodną funkcji aktywacji:
procedure-counting = Uczenie kończy się także po wyczerpaniu limitu cykli. Jedno obliczenie błędu to jedno przejście przez wszystkie wzorce, więc odrzucony krok kosztuje jedno obliczenie, ale nie jest cyklem.
rule-instar = Po każdym wzorcu wagi instara przesuwają się w stronę wejścia:
rule-wta = Po każdym wzorcu w stronę wejścia przesuwa się tylko zwycięzca v. Mechanizm sumienia o współczynniku C hamuje i-ty neuron proporcjonalnie do jego udziału w n dotychczasowych zwycięstwach, aby żaden nie pozostał martwy, i stopniowo słabnie:
rule-hebb = Po każdym wzorcu wagi zmieniają się według reguły Hebba; ich wzrost ogranicza współczynnik zapominania γ (parametr forgetting):
rule-oja = Po każdym wzorcu wagi zmieniają się według reguły Oji, odmiany reguły Hebba, która zbliża długość wektora wag do 1:
rule-other = Po każdym wzorcu neuron { $name } zmienia wagi według własnej reguły:
own-with-teacher = Tutaj d jest wartością oczekiwaną dla wzorca.
own-without-teacher-direction = Wartości oczekiwane nie są używane. E to połowa sumy kwadratów odległości każdego wejścia od wektora wag, który na nie reaguje.
own-without-teacher-axis = Wartości oczekiwane nie są używane. E to połowa sumy kwadratów odległości wzorców od prostej wyznaczonej przez wektor wag.
strategy-constant = W strategii constant współczynnik uczenia η jest przez cały czas stały:
strategy-adaptive = Strategia adaptacyjna (adaptive) wykonuje krok próbny i przyjmuje go tylko wtedy, gdy E maleje. Gdy liczba kolejnych udanych kroków przekroczy patience, η mnoży się przez grow, a po kroku nieudanym — przez shrink. W obu przypadkach licznik jest zerowany:
strategy-decay = Strategia decay zmniejsza η wraz z liczbą wykonanych cykli t, w tempie κ (parametr decay):
strategy-exponential = Strategia exponential po każdym cyklu mnoży η przez γ (parametr gamma):
strategy-cosine = Strategia cosine obniża η do 0 wzdłuż połowy fali cosinusa, w ciągu przewidzianych T cykli:
strategy-momentum = Strategia momentum zachowuje część μ poprzedniej prędkości v, dzięki czemu rozpędza się wzdłuż doliny:
strategy-nesterov = Strategia nesterov to momentum, które patrzy o krok naprzód:
strategy-adagrad = Strategia adagrad dzieli krok każdej wagi przez wielkość wszystkich jej dotychczasowych pochodnych:
strategy-rmsprop = Strategia rmsprop dzieli krok każdej wagi przez wielkość jej ostatnich pochodnych:
strategy-adam = Strategia adam przechowuje średnie kroczące gradientu i jego kwadratu, z poprawką na to, że n kroków wcześniej były równe 0:
strategy-rprop = Strategia rprop korzysta tylko ze znaku pochodnej. Krok Δ każdej wagi zaczyna się od η, rośnie, dopóki znak się nie zmienia, i maleje po jego zmianie; waga pauzuje wtedy przez jeden cykl:
strategy-backtracking = Strategia backtracking zaczyna każdy cykl od η i połowi go, aż E zmaleje wystarczająco (warunek Armijo, gdzie c to parametr armijo):
strategy-barzilai-borwein = Strategia barzilai-borwein dobiera η do krzywizny wzdłuż ostatniego kroku. Po kroku E musi pozostać poniżej swojej średniej kroczącej C; inaczej krok jest odrzucany, a η zmniejszany o połowę:
strategy-levenberg-marquardt = Strategia levenberg-marquardt w każdym kroku rozwiązuje układ równań liniowych. Dla małego η jest to metoda gradientowa, a dla dużego — metoda Gaussa–Newtona. Krok, który nie zmniejsza E, jest odrzucany:
strategy-other = Strategia { $name } zmienia wagi następująco:
stop-gradient = Według kryterium gradientu uczenie kończy się, gdy nachylenie jest mniejsze od progu ε:
stop-gradient-online = Według kryterium gradientu uczenie przyrostowe kończy się po cyklu, w którym kierunek każdego wzorca był krótszy od progu ε:
stop-error = Według kryterium błędu uczenie kończy się, gdy E jest mniejsze od progu ε:
stop-error-online = Według kryterium błędu uczenie przyrostowe kończy się, gdy błąd zsumowany w cyklu (każdy składnik liczony przed zmianą wag) jest mniejszy od progu ε, czyli Emax:
stop-correction = Według kryterium poprawki uczenie kończy się, gdy wszystkie wzorce cyklu wymagają poprawek mniejszych od progu ε:
stop-eta = Według kryterium współczynnika uczenie kończy się, gdy wskutek odrzuconych kroków η spadnie poniżej progu ε:
stop-classified = Według kryterium klasyfikacji uczenie kończy się, gdy tylko każdy wzorzec trafia do swojej klasy.
stop-settled = Według kryterium spoczynku uczenie kończy się, gdy przez cały cykl t wagi nie oddalają się od wartości z jego początku o więcej niż ułamek ε:
stop-cycles = Przy ustalonej liczbie cykli uczenie po prostu kończy się po ich wykonaniu.

## Data

data-title-variant = Wariant { $variant }
data-title-clusters = Wygenerowane skupiska
data-title-rows = Wzorce z opisu
data-size = { $samples } { $samples ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    }, { $inputs } { $inputs ->
        [one] wejście
        [few] wejścia
       *[many] wejść
    }.
data-classes = { $count } { $count ->
        [one] klasa
        [few] klasy
       *[many] klas
    }: { $classes }.
data-continuous = Wielkość docelowa { $name } jest ciągła i zmienia się od { $low } do { $high }.
data-no-targets = Nie podano klas ani wartości oczekiwanych.
data-skipped = Za tytuł uznano { $count ->
        [one] wiersz
       *[many] wiersze
    } { $lines }.
data-comments = Pominięto { $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    } komentarza.
data-row-numbers = Pierwsza kolumna numeruje wiersze i nie jest wejściem.
data-sheet = Odczytano arkusz „{ $name }”.
data-control-count = { $count } { $count ->
        [one] wzorzec kontrolny
        [few] wzorce kontrolne
       *[many] wzorców kontrolnych
    }.
data-variant = Punkty wylosowano (ziarno { $seed }) w dwóch elipsach zmierzonych na rysunku wariantu; większość leży blisko brzegu.
data-clusters = Punkty wylosowano (ziarno { $seed }) w { $count } { $count ->
        [one] figurze
       *[many] figurach
    } z opisu eksperymentów.
data-function = Funkcję spróbkowano na { $ranges }.
data-function-noise = Funkcję spróbkowano na { $ranges } i dodano szum normalny o odchyleniu standardowym { $noise } (ziarno { $seed }).
data-scale = Wejścia pomnożono przez skalę: { $scale }.
data-added = Na końcu dodano { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } z opisu.
data-split = Wzorce kontrolne wyłączono z danych i nie są tu liczone.
class-numbered = klasa { $name }
class-rest = nie { $name }
unit-numbered = neuron { $number }

## Settings

fact-neuron = Neuron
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
stop-name-eta = współczynnik
stop-name-classified = klasyfikacja
stop-name-settled = spoczynek wag
stop-name-cycles = ustalona liczba cykli
budget-cycles = { $count } { $count ->
        [one] cykl
        [few] cykle
       *[many] cykli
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
start-swept = jest przeszukiwana
inputs-standardized = standaryzowane do uczenia: z = (x − m) / s, gdzie m = ({ $mean }), s = ({ $deviation }). Wagi podano w jednostkach danych.
inputs-centered = wycentrowane: z = x − m, gdzie m = ({ $mean })
inputs-unit-length = znormalizowane do długości 1: z = x / ‖x‖
targets-none = brak: neuron uczy się bez nauczyciela
targets-each = osobny neuron dla każdej klasy: d = { $high } dla własnej i { $low } dla pozostałych; wygrywa największe wyjście; każdy neuron kończy uczenie osobno, a E jest sumą ich błędów
targets-two = { $first }: d = { $low }; { $second }: d = { $high }; próg { $threshold }
targets-mapped = do uczenia przekształcone na { $factor }·{ $name } { $offset }, a odpowiedzi z powrotem

## Statuses

status-converged = zbieżne
status-finished = zakończone
status-out-of-cycles = limit wyczerpany
status-oscillating = oscylacje
status-stalled = utknęło
status-diverged = rozbieżne
meaning-converged = kryterium stopu zostało spełnione
meaning-finished = wykonano zadane cykle
meaning-out-of-cycles = wcześniej wyczerpał się limit cykli
meaning-oscillating = limit się wyczerpał, a w jednym z ostatnich dziesięciu cykli E wzrosło
meaning-stalled = uczenie zatrzymało się, nie osiągnąwszy celu
meaning-diverged = waga albo E przestały być skończone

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
table-ranking = Strategie, od najtańszej.
table-ranking-note = Koszt to liczba obliczeń błędu. W medianie porażka liczy się jako koszt nieskończony; koszt oczekiwany to wszystkie obliczenia podzielone przez liczbę sukcesów. W nawiasach podano 95-procentowe przedziały bootstrapowe.
table-ranking-edge = * Najlepszy η leży na skraju siatki.
table-ranking-dearer = † Jedno obliczenie kosztuje więcej: obejmuje też zbudowanie i rozwiązanie układu równań liniowych stopnia { $count }.
table-first-rows = Pokazano początek tabeli: { $shown } z { $count } wierszy.
table-weights-in-files = Wagi są w plikach trace.csv i model.toml.
first-cycle-start = Na początku cyklu { $weights }; η = { $eta }.
first-cycle-online = Każdy wiersz używa wag otrzymanych w poprzednim.
first-cycle-offline = Wszystkie wiersze używają tych wag, a ich suma daje krok.
first-cycle-directions = Wiersze podają wkład każdego wzorca do g, a ostatni — krok, który strategia wykonała na podstawie ich sumy.
first-cycle-standardized = Symbol z oznacza tu wejścia standaryzowane, a v — ich wagi.
first-cycle-transformed = Symbol z oznacza tu wejścia w postaci, w jakiej otrzymuje je neuron.
first-cycle-some-columns = Pokazano tylko pierwsze wejścia i wagi.
head-experiment = Eksperyment
head-status = Rezultat
head-cycle = Cykl
head-cycles = Cykle
head-evaluations = Obliczenia
head-misclassified = Pomyłki
head-finding = Wynik
head-quantity = Wielkość
head-computed = Obliczono
head-published = Opublikowano
head-answer = Odpowiedź
head-expected = Poprawna odpowiedź
head-setting = Parametr
head-values = Wartości
head-count = Liczba
head-runs = Przebiegi
head-share = Udział
head-meaning = Znaczenie
head-solved = Sukcesy
head-strategy = Strategia
head-median = Mediana kosztu
head-expected-cost = Koszt oczekiwany
result-status = Uczenie
result-cycles = Liczba cykli
result-evaluations = Liczba obliczeń E
result-error = Błąd E
result-misclassified = Błędne klasyfikacje
result-rmse = RMSE
result-r-squared = R²
result-max-eta = Największy η
result-final-eta = Końcowy η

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
legend-final-eta = końcowy η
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
legend-best = najlepszy
legend-target = cel
legend-chosen = wybrany η

## Captions

caption-scheme = Schemat neuronu o { $count } { $count ->
        [one] wejściu
       *[many] wejściach
    }.
caption-activation = Funkcja aktywacji.
caption-derivative = Pochodna funkcji aktywacji.
caption-steepness = Wartości stromości b: { $values }.
caption-activations = Trzy często stosowane funkcje aktywacji: liniowa, sgn i sigmoidalna.
caption-samples = Zbiór uczący: { $count } { $count ->
        [one] wzorzec
        [few] wzorce
       *[many] wzorców
    }.
caption-some-inputs = Pokazano wejścia najsilniej związane z odpowiedzią: { $shown } z { $count }.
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
caption-trajectory = Poszukiwanie minimum błędu: { $count } { $count ->
        [one] cykl
        [few] cykle
       *[many] cykli
    }. Liczby przy punktach to numery cykli.
caption-close-up = Zbliżenie pokazuje je od cyklu { $cycle }.
caption-leaves-frame = Poszukiwanie jest rozbieżne i po pierwszych krokach wychodzi poza ramkę.
caption-error = Błąd w kolejnych cyklach.
caption-weights = { $count ->
    [1] Swobodna waga w kolejnych cyklach.
   *[other] Swobodne wagi (łącznie { $count }) w kolejnych cyklach.
}
caption-eta = Współczynnik uczenia w kolejnych cyklach.
caption-eta-trials = Współczynnik uczenia w każdym kroku próbnym. Odrzucony krok nie zmienia wag.
caption-log-x = Oś cykli jest logarytmiczna.
caption-log-y = Oś pionowa jest logarytmiczna.
caption-log-both = Obie osie są logarytmiczne.
caption-diverged = W cyklu { $cycle } wartości przestały być skończone.
caption-no-answers = Uczenie jest rozbieżne, więc nie ma odpowiedzi do narysowania.
caption-response = Wyjście nauczonego neuronu oraz wzorce.
caption-outputs = Każdy wzorzec zaznaczono na wykresie funkcji aktywacji przy jego sumie ważonej u.
caption-fit = Odpowiedzi neuronu w porównaniu z wartościami oczekiwanymi.
caption-residuals = Reszty. Widoczna w nich prawidłowość to kształt, którego jeden neuron nie potrafi odtworzyć.
caption-confusion = Macierz pomyłek dla wzorców uczących.
caption-confusion-control = Macierz pomyłek dla wzorców kontrolnych.
caption-confusion-noise = Wszystkie czyste obrazy są rozpoznawane. To macierz pomyłek dla ich zaszumionych kopii; kopii każdego obrazu: { $copies }, odwróconych pikseli w kopii: { $flipped }.
caption-surface = Powierzchnia wyjścia y nauczonego neuronu; wzorce zaznaczono na wysokości wartości oczekiwanych.
caption-map = Wyjście y nauczonego neuronu widziane z góry oraz wzorce.
caption-regions = Obszary płaszczyzny otrzymujące poszczególne odpowiedzi oraz wzorce.
caption-stages = Granica klas na kilku etapach uczenia.
caption-stage-outside = Pominięto etapy, na których leży ona poza ramką.
caption-circle = Wektory wejściowe na okręgu jednostkowym oraz wektory wag przed uczeniem i po nim.
caption-direction = Wzorce oraz kierunek wektora wag przed uczeniem i po nim.
caption-glyphs = Obrazy uczące o rozmiarze { $columns }×{ $rows }. Czarny piksel daje na wejściu 1, a biały 0.
caption-control-glyphs = Odpowiedzi na obrazy nieużyte w uczeniu: prawdziwa klasa, odpowiedź i wyjście neuronu.
caption-weight-picture = Wagi, każda w miejscu swojego piksela.
caption-votes = Zaczerniony piksel na czerwonym polu przemawia za { $high }, a na niebieskim — za { $low }.
caption-noise = Odsetek obrazów uczących rozpoznawanych po odwróceniu losowych pikseli; każdy punkt to { $count } { $count ->
        [one] próba
        [few] próby
       *[many] prób
    }.
caption-sweep-cost = Liczba cykli w zależności od { $name }. Porażki zaznaczono na górze.
caption-sweep-error = Błąd końcowy w zależności od { $name }.
caption-sweep-solved = Odsetek udanych przebiegów w zależności od { $name }.
caption-effect = Wpływ { $name } po wszystkich wartościach pozostałych osi.
caption-some-values = Narysowano część wartości: { $shown } z { $count }.
caption-seeds = Odsetek przebiegów (łącznie { $count }) zakończonych sukcesem w danej liczbie cykli.
caption-convergence-map = Mapa zbieżności względem { $x } i { $y }. Udany przebieg ma kolor według skali, a każdy rodzaj porażki — własny.
caption-map-solved = Odsetek udanych przebiegów względem { $x } i { $y }.
caption-map-seeds = Komórka pokazuje medianę po ziarnach, a gdy sukcesów jest mniej niż połowa — najczęstszą porażkę.
caption-some-panels = Pokazano część kombinacji pozostałych osi: { $shown } z { $count }.
caption-map-crowded = Komórek jest więcej niż pikseli, więc każdy piksel pokazuje najbliższą komórkę.
caption-ranking = Liczba obliczeń przypadająca na jeden sukces; im bardziej w lewo, tym lepiej.
caption-intervals = Odcinki to 95-procentowe przedziały bootstrapowe.
caption-compare-error = Błąd w zależności od liczby obliczeń; każda strategia ma swój wybrany η.
caption-excess = Pokazano jego nadwyżkę ponad najmniejszy znaleziony błąd E* = { $least }.
caption-median-band = Linia to mediana po przebiegach, a pas obejmuje obszar między kwartylami.
caption-compare-solved = Odsetek przebiegów, które osiągnęły cel danym kosztem.
caption-sensitivity = Koszt oczekiwany dla każdego η z siatki. Tam, gdzie linii brak, nie było żadnego sukcesu, więc szeroka i płaska linia oznacza łatwe strojenie.
caption-rate = Współczynnik faktycznie użyty przez każdą strategię: długość kroku podzielona przez długość gradientu.
caption-trajectories = Drogi z jednego punktu początkowego na poziomicach E. Koniec każdej oznaczono kropką.
caption-paths = Drogi z jednego punktu początkowego, każda osobno.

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

## Sweeps

sweep-log-values = { $values } (skala logarytmiczna)
sweep-reseeded = Każde ziarno losuje własne dane; sprawozdanie opisuje dane pierwszego.
sweep-lead = Udane przebiegi: { $solved } z { $count } ({ $share }).
sweep-left-out = Pominięto { $count } { $count ->
        [one] kombinację
        [few] kombinacje
       *[many] kombinacji
    } niezgodnych parametrów.
sweep-working = Sprawdzają się wartości η od { $low } do { $high }: dla każdej z nich odsetek sukcesów wynosi co najmniej { $share }. Według mediany najszybszy jest η = { $quickest }.
sweep-working-one = Spośród sprawdzonych wartości najwięcej sukcesów daje η = { $eta }.
sweep-predicted = Największa krzywizna E w minimum wynosi λ = { $lambda }, więc teoretyczna granica stabilności stałego współczynnika to 2/λ = { $limit }.
sweep-observed = W przeszukiwaniu sukcesy urywają się między η = { $last } a { $next }.
sweep-chaotic = Dla η od { $low } do { $high } iteracje są chaotyczne: zmiana punktu początkowego na dziewiątej cyfrze zmienia wynik, więc sukces jest tam dziełem przypadku.
sweep-chaotic-one = Dla η = { $eta } iteracje są chaotyczne: zmiana punktu początkowego na dziewiątej cyfrze zmienia wynik, więc sukces jest tam dziełem przypadku.
sweep-best = Najlepsze parametry to { $settings }: { $cycles } { $cycles ->
        [one] cykl
        [few] cykle
       *[many] cykli
    }, E = { $error }.
sweep-best-seeds = Najlepsze parametry to { $settings }: odsetek sukcesów { $share }, mediana liczby cykli { $cycles } (kwartyle: { $low } i { $high }).
sweep-least-error = Żaden przebieg się nie powiódł. Najmniejszy błąd, { $error }, uzyskano dla { $settings }.
sweep-seeds = Mediana liczby cykli w udanych przebiegach wynosi { $cycles }, a kwartyle { $low } i { $high }.
sweep-typical = Typowy przebieg daje ziarno o środkowym koszcie.
sweep-passed-over = Niektóre przebiegi były tańsze, ale tylko przypadkiem: ich η jest niestabilny albo sąsiednie przebiegi zawodzą.
sweep-reproduce = Aby powtórzyć ten przebieg, wpisz w folderze sprawozdania:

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

## The interactive part

widget-title = Wypróbuj
widget-click = Kliknij wykres albo wpisz wartości wejść, aby poznać odpowiedź nauczonego neuronu.
widget-pixels = Rysuj, klikając piksele. Na klawiaturze użyj strzałek i spacji.
widget-picture = Obraz do rozpoznania
widget-row = wiersz
widget-column = kolumna
widget-clear = Wyczyść
widget-invalid = Wpisz liczbę dla każdego wejścia.
widget-play = Odtwórz
widget-pause = Pauza
widget-slider = Etap uczenia

## The spec that `neuronlab new` writes

new-title = Uczenie sztucznego neuronu
new-listing = własny program do pokazania w sprawozdaniu
new-eta = współczynnik uczenia
new-eta-optional = stały współczynnik uczenia; bez niego dobiera się sam
new-stop = stop, gdy E < eps; można też "gradient" albo, bez eps, "classified"
new-seed = inne ziarno daje inne liczby losowe
new-control = punkty kontrolne z tych samych figur
new-split = odłóż ćwierć wzorców jako kontrolne
new-scale = x1m i x2m, podane przez prowadzącego
new-standardize = aby uczenie nie zależało od skali
new-title-page = strona tytułowa: wypełnij albo usuń do końca pliku
new-unknown-variant = Dane wariantu { $variant } nie są znane. Te skupiska to tylko szablon: dopasuj je do swojego rysunku.
new-clusters = Elipsę określają środek, półosie i kąt w stopniach, w jednostkach skali.
