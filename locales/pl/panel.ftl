## The interactive part

widget-title = Wypróbuj neuron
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
widget-units = Wpisuj wartości tak, jak w pliku danych; skala zostanie zastosowana automatycznie.
widget-too-large = Ten neuron ma zbyt wiele wejść lub wag, by wypróbować go na stronie. Użyj polecenia neuronlab predict.
widget-several = Modelu z kilkoma wielkościami docelowymi nie można wypróbować na stronie. Użyj polecenia neuronlab predict.
widget-pan = Przesuń wykres w bok, aby zobaczyć resztę.
