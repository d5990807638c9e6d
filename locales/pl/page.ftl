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
section-program = Część obliczeniowa programu
section-own = Pliki autora
figure-number = Rysunek { $number }.
table-number = Tabela { $number }.
conclusion = Wnioski
files = Pliki:
see = Zob.:
from-data = domyślnie, na podstawie danych
trace-spaced = Zapis przebiegu uczenia jest duży, więc od cyklu { $cycle } jego pliki zawierają wagi tylko co pewien czas i na końcu; E oraz η są podane dla każdego cyklu. Aby zachować wszystkie wagi, ustaw full_trace = true.
overridden = To uruchomienie zmieniono w wierszu poleceń; ewentualne objaśnienia dotyczą zadania bez tych zmian:
footer = Wszystkie wyniki obliczono na podstawie opisu eksperymentów. Można to sprawdzić poleceniem
source-spec = Sprawozdanie powstało na podstawie tego opisu eksperymentów.
source-program = Te wiersze pochodzą z kodu źródłowego programu neuronlab { $version }; pominięto importy, wskazówki dla kompilatora i kod pomocniczy. R oznacza liczbę rzeczywistą, a select(warunek, a, b) – rozgałęzienie, dzięki czemu można uczyć wiele neuronów naraz. Wyniki obliczyły szybsze pętle, które wywołują te same funkcje, ale wyznaczają sumy u i g dla kilku wzorców lub przebiegów jednocześnie. Test porównuje je z pokazaną tu pętlą: wyniki są zgodne co do bitu, jedynie dla tabel od 512 wzorców oraz w trybie przyrostowym przy więcej niż ośmiu wagach składniki dodaje się w innej kolejności.
source-own = Te pliki zamieszczono bez zmian. Program neuronlab ich nie uruchamiał, a wyniki obliczył sam.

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
part-answer = Najważniejsze wyniki
listing-loop = Pętla uczenia
listing-sum = Suma ważona
listing-neuron = Neuron
listing-error = Funkcja błędu
listing-rule = Reguła uczenia
listing-step = Krok
listing-schedule = Harmonogram
listing-stop = Test stopu
part-assignment = Zadanie
enlarged = Powiększony rysunek
close = Zamknij
