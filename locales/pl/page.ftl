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
trace-spaced = Zapis przebiegu uczenia jest duży, więc od cyklu { $cycle } jego pliki zawierają wagi tylko co pewien czas i na końcu; E oraz η są podane dla każdego cyklu. Aby zachować wszystkie wagi, ustaw full_trace = true.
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
