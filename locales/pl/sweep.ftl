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
