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
