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
data-column-named = { $position } («{ $name }»)
data-row-numbers = Столбец { $column } нумерует строки и входом не является.
data-identifiers = Столбец { $column } содержит идентификаторы строк и входом не является.
data-bias = Столбец { $column } — постоянный вход поляризации. Он пропущен, так как у нейрона есть свой.
data-remarks = Столбец { $column } содержит примечания и не используется.
data-counting-input = Столбец { $column } похож на нумерацию строк, но имеет своё название и потому считается входом.
data-word-input = В столбце { $column } «{ $low }» означает 0, а «{ $high }» — 1.
data-target-column = Ожидаемые значения взяты из столбца { $column }.
data-column-per-class = Столбцы { $columns } содержат ожидаемые значения, по одному на класс.
data-neuron-per-column = Столбцы { $columns } содержат ожидаемые значения, каждый для своего нейрона.
data-class-per-block = Каждый блок строк — отдельный класс.
data-class-per-file = Каждый файл — отдельный класс.
data-numbered-glyphs = Символы не подписаны и пронумерованы по порядку.
data-transposed = Каждый столбец файла — отдельный пример.
data-total-row = Последняя строка содержит итоги и примером не является.
data-dropped = { $count ->
        [one] Исключена { $count } строка
        [few] Исключены { $count } строки
       *[many] Исключено { $count } строк
    } с пропусками.
data-contradictions = { $count ->
        [2] У примеров { $first } и { $second } входы одинаковы, а классы различны
       *[other] У { $count } { $count ->
            [one] примера
           *[many] примеров
        } те же входы, что у примера другого класса (например, у № { $first } и № { $second })
    }, поэтому без ошибок не обойдётся ни один нейрон.
data-encoding = Текст прочитан в кодировке { $name }.
data-format-arff = Файл прочитан в формате ARFF.
data-format-libsvm = Файл прочитан в формате LIBSVM.
data-format-fann = Файл прочитан в формате FANN.
data-format-markdown = Таблица взята из разметки Markdown.
data-format-array = Файл прочитан как массив из программы.
data-format-counted = Первая строка задаёт число примеров и сама примером не является.
data-sheet = Прочитан лист «{ $name }».
data-control-count = { $count } { $count ->
        [one] контрольная точка
        [few] контрольные точки
       *[many] контрольных точек
    }.
data-variant = Точки выбраны случайно (зерно генератора { $seed }) в двух эллипсах, измеренных по рисунку варианта; большинство лежит у контура.
data-clusters = Точки выбраны случайно (зерно генератора { $seed }) в { $count ->
        [1] области, заданной
        [one] { $count } области, заданной
       *[many] { $count } областях, заданных
    } в описании экспериментов.
data-function = Значения функции взяты на { $ranges }.
data-function-noise = Значения функции взяты на { $ranges }, и к ним добавлен нормальный шум со стандартным отклонением { $noise } (зерно генератора { $seed }).
data-scale = Входы умножены { $count ->
        [1] на
       *[other] соответственно на
    } { $scale }.
data-added = В конец { $count ->
        [one] добавлена
        [few] добавлены
       *[many] добавлено
    } { $count } { $count ->
        [one] точка
        [few] точки
       *[many] точек
    } из описания.
data-split = Контрольные точки отложены и здесь не учтены.
data-classes-equal = { $count } { $count ->
        [one] класс
        [few] класса
       *[many] классов
    } по { $size } { $size ->
        [one] примеру
        [few] примера
       *[many] примеров
    }: { $classes }.
data-class-size = { $count } { $count ->
        [one] пример
        [few] примера
       *[many] примеров
    }
data-constant = Целевая величина { $name } всюду равна { $value }.
class-numbered = класс { $name }
class-rest = не { $name }
unit-numbered = нейрон { $number }
targets-several = по нейрону на каждую целевую величину: { $low } для меньшего значения и { $high } для большего, порог { $threshold }; пример распознан верно, если верны все его выходы
targets-several-values = по нейрону на каждую целевую величину; если она приведена к диапазону нейрона, ответы пересчитываются обратно
caption-first-target = Показан нейрон целевой величины { $name }.
why-not-separable-target = Хотя бы для одной целевой величины этот нейрон не может разделить два её значения ни при каком обучении.
