## Settings

fact-neuron = Модель
fact-mode = Обучение
fact-strategy = Стратегия
fact-eta = Коэффициент обучения
fact-stop = Критерий остановки
fact-max-cycles = Лимит
fact-inputs = Входы
fact-targets = Ожидаемые значения
fact-seed = Зерно генератора
fact-start = Начальные веса
fact-frozen = Зафиксированные веса
mode-offline = режим «оффлайн»
mode-online = режим «онлайн»
rule-name-delta = дельта-правило
rule-name-widrow-hoff = правило Видроу–Хоффа
order-shuffled = случайный порядок в каждом цикле
order-kept = в порядке строк таблицы
stop-name-gradient = по градиенту
stop-name-error = по ошибке
stop-name-correction = по коррекции
stop-name-eta = по коэффициенту обучения
stop-name-classified = по классификации
stop-name-settled = по установлению весов
stop-name-cycles = заданное число циклов
budget-cycles = { $count } { $count ->
        [one] цикл
        [few] цикла
       *[many] циклов
        [other] цикла
    }
budget-evaluations = { $count } { $count ->
        [one] вычисление
        [few] вычисления
       *[many] вычислений
    }
start-random = случайные из [{ $range }]
start-random-standardized = случайные из [{ $range }] для стандартизованных входов
start-ball = случайные, близкие к центру и радиусу примеров, на которые нужно откликаться
start-sample = направление случайного примера
start-swept = перебирается
inputs-standardized = стандартизованы для обучения: z = (x − m) / s, где m = { $mean } и s = { $deviation }. Веса приведены в исходных единицах данных.
inputs-centered = центрированы: z = x − m, где m = { $mean }
inputs-unit-length = приведены к единичной длине: z = x / ‖x‖
targets-none = не используются, так как нейрон учится без учителя
targets-each = у каждого класса свой нейрон, с d = { $high } для этого класса и d = { $low } для остальных; побеждает наибольший выход; каждый нейрон останавливается отдельно, а E — сумма их ошибок
targets-two = d = { $low } ({ $first }) и d = { $high } ({ $second }); порог { $threshold }
targets-mapped = для обучения преобразованы в { $factor }·{ $name } { $offset }; ответы пересчитываются обратно

## Statuses

status-converged = сошлось
status-finished = завершено
status-out-of-cycles = лимит исчерпан
status-oscillating = колебания
status-stalled = застой
status-diverged = разошлось
meaning-converged = критерий остановки выполнен
meaning-finished = заданные циклы выполнены или никакой шаг больше не уменьшал E
meaning-out-of-cycles = лимит циклов кончился раньше
meaning-oscillating = лимит исчерпан, и в одном из последних десяти циклов E выросла
meaning-stalled = обучение остановилось, не дойдя до лучшего результата
meaning-diverged = произошло переполнение весов или E либо E выросла в тысячу раз

## Tables

table-samples = Обучающие примеры.
table-overview = Сводка результатов обучения.
table-studies = Сводка переборов и сравнений.
table-result = Результат.
table-course = Начало, ход и конец обучения.
table-first-cycle = Первый цикл, пример за примером.
table-control = Ответы в контрольных точках, не участвовавших в обучении.
table-weights = Итоговые веса.
table-axes = Оси перебора. Обучение проводится для каждого сочетания.
table-statuses = Чем закончились запуски.
table-effect = Результаты при разных значениях { $name }.
table-effect-note = Медианы; в скобках — квартили. Циклы указаны для успешных запусков.
table-ranking = Стратегии, начиная с лучшей.
table-ranking-note = Затраты выражены в вычислениях целевой функции. В медиане затраты неудачного запуска считаются бесконечными; ожидаемые затраты — это общее число вычислений, делённое на число успехов. В скобках — 95%-ные бутстреп-интервалы.
table-ranking-edge = * Лучшее значение η оказалось крайним из опробованных.
table-ranking-dearer = † Одно вычисление обходится дороже: при нём ещё составляется и решается линейная система порядка { $count }.
table-first-rows = Показано начало таблицы: { $shown } из { $count } { $count ->
        [one] строки
       *[many] строк
    }.
table-weights-in-files = Веса приведены в trace.csv и model.toml.
first-cycle-start = В начале цикла { $weights }; η = { $eta }.
first-cycle-online = Каждая строка вычислена при весах, полученных в предыдущей.
first-cycle-offline = Все строки вычислены при этих весах; сумма строк даёт шаг.
first-cycle-directions = В строках — вклад каждого примера в g, в последней — шаг, который стратегия сделала по их сумме.
first-cycle-standardized = Здесь z — стандартизованные входы, а v — веса при них.
first-cycle-transformed = Здесь z — входы в том виде, в каком их получает нейрон.
first-cycle-some-columns = Показаны только первые входы и веса.
head-experiment = Эксперимент
head-status = Исход
head-cycle = Цикл
head-cycles = Циклы
head-evaluations = Вычисления
head-misclassified = Ошибки
head-finding = Результат
head-quantity = Величина
head-computed = Получено
head-published = В источнике
head-answer = Ответ
head-expected = Верный ответ
head-setting = Параметр
head-values = Значения
head-count = Количество
head-runs = Запуски
head-meaning = Пояснение
head-solved = Успехи
head-strategy = Стратегия
head-median = Медиана затрат
head-expected-cost = Ожидаемые затраты
result-status = Исход обучения
result-cycles = Число циклов
result-evaluations = Число вычислений E
result-error = Целевая функция E
result-misclassified = Ошибки классификации
result-rmse = Среднеквадратичная ошибка
result-r-squared = R²
result-max-eta = Наибольшее значение η
result-final-eta = Итоговое значение η
head-error = E
head-control-error = E на контроле
head-control-misclassified = Ошибки на контроле
result-baseline = E лучшего постоянного ответа
result-control-error = E на контрольных примерах
result-control-misclassified = Ошибки на контрольных примерах
first-cycle-batches = Веса меняются после каждого пакета из { $count } { $count ->
        [one] строки
       *[many] строк
    } на сумму этих строк.
start-spread-out = направления далёких друг от друга примеров
stop-name-target = по ошибке в конце цикла
fact-class-weight = Веса классов
fact-control = Контроль
control-folds = перекрёстная проверка по { $count } { $count ->
        [one] блоку
       *[many] блокам
    }
fact-loss = Функция потерь
fact-batch = Примеров в пакете
fact-warmup = Циклов разогрева
fact-weight-decay = Затухание весов λ
list-and = { $others } и { $last }
cell-yes = да
cell-no = нет
value-cross-entropy = перекрёстная энтропия
value-squared = квадратичная
value-true = да
value-false = нет
weight-of-class = { $weight } ({ $name })
