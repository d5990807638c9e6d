## A class: tasks and marks

class-title = Zadania i klucze
class-students = Studenci
class-overview = Zadanie każdego studenta i liczba cykli, której wymaga.
class-id = Nr
class-cycles = Cykle
class-task = Zadanie
class-key = Klucz
class-addressee = { $who }. Zadanie { $id }.
class-what-to-do = Napisz program, który uczy opisany niżej neuron na wzorcach z pliku data.csv. Ma on wypisać wagi początkowe, a potem wszystkie wagi po { $cadence }, z co najmniej sześcioma cyframi. Oddaj program i to, co wypisuje.
class-start = Wagi początkowe: { $weights }.
class-standardized = Ucz wagi v na wejściach z = (x − m)/s, gdzie m = ({ $mean }) i s = ({ $deviation }).
mark-title = Wyniki sprawdzenia
mark-caption = Dzienniki zgodne z zadaniem: { $right } z { $count }.
mark-verdict = Wynik
mark-line = Wiersz
mark-note = Przyczyna i uwagi
mark-follows = zgodny
mark-deviates = odbiega
mark-unreadable = nieczytelny
mark-missing = brak
mark-fits = Ten dziennik jest zgodny z cudzym zadaniem { $id } ({ $name }).
class-control = Punkty kontrolne: { $points }.
mark-anothers = cudze zadanie
mark-unfinished = poprawny, ale niedokończony
mark-neuronlab-output = utworzony przez neuronlab
mark-strays = Nie należą do żadnego studenta i nie zostały sprawdzone: { $files }.
