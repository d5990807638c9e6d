## Data

data-title-variant = Вариант { $variant }
data-title-clusters = Сгенерированные кластеры
data-title-rows = Примеры из описания
data-size = { $samples } { $samples ->
        [one] пример
        [few] примера
       *[many] примеров
    }, { $inputs } { $inputs ->
        [one] вход
        [few] входа
       *[many] входов
    }.
data-classes = { $count } { $count ->
        [one] класс
        [few] класса
       *[many] классов
    }: { $classes }.
data-continuous = Целевая величина { $name } непрерывна и меняется от { $low } до { $high }.
data-no-targets = Классы и ожидаемые значения не заданы.
data-skipped = За заголовок { $count ->
        [one] принята
        [few] приняты
       *[many] принято
    } { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    } (№ { $lines }).
data-comments = { $count ->
        [one] Пропущена
        [few] Пропущены
       *[many] Пропущено
    } { $count } { $count ->
        [one] строка
        [few] строки
       *[many] строк
    } с комментариями.
data-row-numbers = Первый столбец нумерует строки и входом не является.
data-sheet = Прочитан лист «{ $name }».
data-control-count = { $count } { $count ->
        [one] контрольная точка
        [few] контрольные точки
       *[many] контрольных точек
    }.
data-variant = Точки выбраны случайно (зерно генератора { $seed }) в двух эллипсах, измеренных по рисунку варианта; большинство лежит у контура.
data-clusters = Точки выбраны случайно (зерно генератора { $seed }) в { $count } { $count ->
        [one] фигуре
       *[many] фигурах
    } из описания экспериментов.
data-function = Значения функции взяты на { $ranges }.
data-function-noise = Значения функции взяты на { $ranges }, и к ним добавлен нормальный шум со стандартным отклонением { $noise } (зерно генератора { $seed }).
data-scale = Входы умножены на масштаб: { $scale }.
data-added = В конец { $count ->
        [one] добавлена
        [few] добавлены
       *[many] добавлено
    } { $count } { $count ->
        [one] точка
        [few] точки
       *[many] точек
    } из описания.
data-split = Контрольные точки из данных изъяты и здесь не учтены.
class-numbered = класс { $name }
class-rest = не { $name }
unit-numbered = нейрон { $number }
