## The spec that `neuronlab new` writes

new-title = Uczenie sztucznego neuronu
new-listing = własny program do pokazania w sprawozdaniu
new-eta = współczynnik uczenia
new-eta-optional = stały współczynnik uczenia; bez niego dobiera się sam
new-stop = stop, gdy E < eps; można też "gradient" albo, bez eps, "classified"
new-seed = inne ziarno daje inne liczby losowe
new-control = punkty kontrolne z tych samych figur
new-split = odłóż ćwierć wzorców jako kontrolne
new-scale = x1m i x2m; do innych η dobierze `new --scale`
new-standardize = aby uczenie nie zależało od skali
new-title-page = strona tytułowa: wypełnij albo usuń do końca pliku
new-unknown-variant = Dane wariantu { $variant } nie są znane. Te skupiska to tylko szablon: dopasuj je do swojego rysunku.
new-clusters = Elipsę określają środek, półosie i kąt w stopniach, w jednostkach skali.
new-ambiguous = Plik { $file } można odczytać na dwa sposoby. Przed uruchomieniem wybierz jeden z nich w opisie.
new-choose = Usuń pierwszy znak # z jednego z dwóch następnych wierszy
new-log = to, co wypisał, aby sprawozdanie to sprawdziło
new-start = wagi początkowe
new-must-standardize = przy tej skali uczenie inaczej nie jest zbieżne
