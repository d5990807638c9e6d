## Inside figures

plot-empty = нет значений
never-solved = ни одного успеха
panel-whole = Весь поиск
panel-close = Крупным планом
tile-start = в начале
tile-end = после обучения
tile-change = изменение
function-linear = линейная
function-sign = знаковая
function-sigmoid = сигмоидальная
scheme-inputs = входы
scheme-weights = веса
scheme-center = центр
scheme-sum = сумматор
scheme-distance = расстояние
scheme-activation = активация
scheme-winner = победитель
scheme-output = выход
axis-along = вдоль поиска
axis-across = поперёк
axis-answer = ответ нейрона
axis-winner = нейрон-победитель
axis-true-class = истинный класс
axis-class = класс
axis-samples = примеры
axis-cycle = цикл
axis-cycles = циклы
axis-trial = проба
axis-weight = вес
axis-evaluations = вычисления
axis-expected = ожидаемое число вычислений
axis-final-error = итоговая E
axis-solved = успехи, %
axis-flipped = инвертированные пиксели
axis-recognised = распознано, %
legend-samples = примеры
legend-samples-shaded = примеры, цвет — по ожидаемому значению
legend-control = контрольные точки
legend-control-of = контроль, { $name }
legend-misclassified = ошибки
legend-boundary = граница
legend-threshold = порог
legend-output = выход нейрона
legend-exact = точные ответы
legend-steps = шаги
legend-start = начало
legend-end = конец
legend-cycle = цикл { $cycle }
legend-accepted = принят
legend-rejected = отвергнут
legend-final-eta = итоговое η
legend-weights-start = w в начале
legend-weights-end = w после обучения
legend-neuron = нейрон
legend-guessing = угадывание
legend-median = медиана
legend-quartiles = между квартилями
legend-observed = наблюдаемая граница { $eta }
legend-predicted = 2/λ = { $eta }
legend-chaotic = хаос
legend-left-out = исключено
legend-best = рекомендуется
legend-target = цель
legend-chosen = выбрано

## Captions

caption-scheme = Структурная схема нейрона с { $count ->
        [1] одним информационным входом
        [2] двумя информационными входами
        [one] { $count } информационным входом
       *[many] { $count } информационными входами
    }.
caption-activation = Функция активации.
caption-derivative = Производная функции активации.
caption-steepness = { $count ->
        [1] Кривая построена
       *[other] Кривые построены
    } при крутизне b = { $values }.
caption-activations = Три распространённые функции активации: линейная, знаковая и сигмоидальная.
caption-samples = Обучающие данные: { $count } { $count ->
        [one] пример
        [few] примера
       *[many] примеров
    }.
caption-some-inputs = Показаны входы, сильнее всего связанные с ответом: { $shown } из { $count }.
caption-key = Номерами обозначены: { $key }.
caption-thinned = Нарисована часть примеров: { $shown } из { $count }.
caption-error-surface = Поверхность целевой функции E({ $x }, { $y }).
caption-error-map = Целевая функция E({ $x }, { $y }): вид сверху с линиями уровня.
caption-error-curve = Зависимость целевой функции от { $weight }.
caption-error-slope = Производная целевой функции по { $weight }. Там, где она близка к 0, метод градиента почти не движется.
caption-curve-for-each = Кривые построены для { $weight } = { $values }.
caption-held = Здесь { $weights }.
caption-others-held = Остальные веса зафиксированы.
caption-oblique = В пространстве { $count } { $count ->
        [one] свободного веса
       *[many] свободных весов
    } показана плоскость, проходящая через начало поиска, его конец и точку, самую далёкую от прямой между ними; остальные точки спроецированы на неё.
caption-first-neuron = Показан нейрон класса { $name }.
caption-estimated = E оценена по { $count } { $count ->
        [one] случайному примеру
       *[many] случайным примерам
    }.
caption-trajectory = { $count ->
        [0] Начальная точка поиска минимума; ни одного шага не сделано.
       *[other] Траектория поиска минимума: { $count } { $count ->
            [one] цикл
            [few] цикла
           *[many] циклов
        }. Числа рядом с точками — номера циклов.
    }
caption-close-up = Крупным планом она показана начиная с цикла { $cycle }.
caption-leaves-frame = Поиск расходится и после первых шагов выходит за рамку.
caption-error = Изменение целевой функции по циклам.
caption-weights = Изменение { $count ->
        [1] обучаемого веса
       *[other] обучаемых весов
    } по циклам.
caption-eta = Изменение коэффициента обучения по циклам.
caption-eta-trials = Коэффициент обучения в каждом пробном шаге. Отвергнутый шаг не меняет веса.
caption-log-x = Ось циклов логарифмическая.
caption-log-y = Вертикальная ось логарифмическая.
caption-log-both = Обе оси логарифмические.
caption-diverged = Обучение разошлось.
caption-no-answers = Обучение разошлось, поэтому ответов нет.
caption-response = Выход обученного нейрона и обучающие примеры.
caption-outputs = Каждый пример отмечен на графике функции активации при своей взвешенной сумме u.
caption-fit = Ответы нейрона в сравнении с ожидаемыми значениями.
caption-residuals = Остатки. Закономерность в них указывает на зависимость, которую один нейрон воспроизвести не может.
caption-confusion = Матрица ошибок на обучающих примерах.
caption-confusion-control = Ответы в контрольных точках по истинным классам.
caption-confusion-noise = Все неискажённые изображения распознаются. Показаны ответы на искажённые копии, по { $copies } на изображение; в каждой { $flipped ->
        [one] инвертирован { $flipped } пиксель
        [few] инвертированы { $flipped } пикселя
       *[many] инвертировано { $flipped } пикселей
    }.
caption-surface = Поверхность выхода y обученного нейрона; примеры отмечены на высоте ожидаемых значений.
caption-map = Выход y обученного нейрона (вид сверху) и обучающие примеры.
caption-regions = Разбиение плоскости на области по ответам нейрона и обучающие примеры.
caption-stages = Граница классов на нескольких этапах обучения.
caption-stage-outside = Этапы, на которых она лежит за рамкой, опущены.
caption-circle = Входные векторы на единичной окружности и векторы весов до и после обучения.
caption-direction = Примеры и направление вектора весов до и после обучения.
caption-glyphs = Обучающие изображения размером { $columns }×{ $rows }. Чёрный пиксель даёт на входе 1, белый — 0.
caption-control-glyphs = Ответы на изображения, не участвовавшие в обучении: истинный класс, ответ и выход нейрона.
caption-weight-picture = Веса, каждый на месте своего пикселя.
caption-votes = Закрашенный пиксель на красном поле говорит в пользу { $high }, на синем — в пользу { $low }.
caption-noise = Доля обучающих изображений, распознаваемых после инверсии случайных пикселей; на каждую точку — { $count } { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }.
caption-sweep-cost = Число циклов в успешных запусках в зависимости от { $name }.
caption-sweep-error = Итоговая ошибка в зависимости от { $name }.
caption-sweep-solved = Доля успешных запусков в зависимости от { $name }.
caption-effect = Влияние { $name }; учтены все значения остальных параметров.
caption-some-values = Нарисована часть значений: { $shown } из { $count }.
caption-seeds = Доля запусков, успешно завершившихся не более чем за данное число циклов.
caption-convergence-map = Карта сходимости по { $x } и { $y }. Успешный запуск окрашен согласно шкале, а у каждого вида неудачи свой цвет.
caption-map-solved = Доля успешных запусков по { $x } и { $y }.
caption-map-seeds = Клетка показывает медиану по зёрнам генератора, а если успехов меньше половины — самую частую неудачу.
caption-some-panels = Показана часть сочетаний остальных осей: { $shown } из { $count }.
caption-map-crowded = Клеток больше, чем пикселей, поэтому каждый пиксель показывает ближайшую клетку.
caption-ranking = Число вычислений, приходящееся на один успех; чем левее, тем лучше.
caption-intervals = Отрезки — 95%-ные бутстреп-интервалы.
caption-compare-error = Целевая функция в зависимости от числа вычислений; у каждой стратегии своё выбранное значение η.
caption-excess = Показано её превышение над наименьшим найденным значением E* = { $least }.
caption-median-band = Линия — медиана по запускам, полоса — промежуток между квартилями.
caption-compare-solved = Доля запусков, достигших цели при данных затратах.
caption-sensitivity = Результаты сочетаний, которые при настройке были доведены до конца; линия соединяет сочетания с выбранными параметрами. Неудачные и отброшенные как заведомо худшие не показаны.
caption-rate = Коэффициент, фактически использованный каждой стратегией в первом оценочном запуске: длина шага, делённая на длину градиента.
caption-trajectories = Траектории из одной начальной точки на линиях уровня E. Конец каждой отмечен кружком.
caption-paths = Траектории из одной начальной точки, по отдельности.
legend-recommended = { $name } (рекомендуется)
legend-poor-fit = плохой результат
legend-not-solved = неудачи
legend-share-solved = доля успехов
legend-training-error = ошибка обучения
legend-control-error = контрольная ошибка
legend-others = остальные
axis-ratio = отношение к лучшему
axis-datasets = наборы данных, %
axis-mistakes = ошибки классификации
axis-squared-error = квадратичная ошибка
caption-curves = Кривые обучения: изменение E по ходу обучения. Точка отмечает конец запуска.
caption-curves-at = Во всех показанных запусках { $setting }.
caption-error-control = Ошибка на обучающих и на контрольных примерах; вторая приведена к тому же числу примеров.
caption-error-folds = Ошибка при обучении на всех примерах и контрольная ошибка, просуммированная по { $folds } { $folds ->
        [one] блоку
       *[many] блокам
    } перекрёстной проверки.
caption-overlaid-errors = Изменение целевой функции по циклам в нескольких обучениях.
caption-overlaid-trajectories = Траектории нескольких обучений на фоне целевой функции первого из них.
caption-ranking-error = Медиана результата по исчерпании лимита; чем левее, тем лучше.
caption-profile = Профиль эффективности: доля наборов данных, на которых стратегия уступает лучшей не более чем в заданное число раз. Чем выше и левее, тем лучше.
caption-first-weights = Показаны первые { $shown } из { $count }.
caption-sweep-strip = Там, где большинство запусков неудачны, полоса сверху показывает, чем они закончились.
