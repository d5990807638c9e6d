## Settings

fact-neuron = Нейрон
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
stop-name-eta = по коэффициенту
stop-name-classified = по классификации
stop-name-settled = по покою весов
stop-name-cycles = заданное число циклов
budget-cycles = { $count } { $count ->
        [one] цикл
        [few] цикла
       *[many] циклов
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
inputs-standardized = стандартизованы для обучения: z = (x − m) / s, где m = ({ $mean }), s = ({ $deviation }). Веса приведены в исходных единицах данных.
inputs-centered = центрированы: z = x − m, где m = ({ $mean })
inputs-unit-length = приведены к единичной длине: z = x / ‖x‖
targets-none = нет: нейрон учится без учителя
targets-each = свой нейрон для каждого класса: d = { $high } для своего класса и { $low } для остальных; побеждает наибольший выход; каждый нейрон останавливается отдельно, а E — сумма их ошибок
targets-two = { $first }: d = { $low }; { $second }: d = { $high }; порог { $threshold }
targets-mapped = для обучения преобразованы в { $factor }·{ $name } { $offset }, а ответы — обратно

## Statuses

status-converged = сошлось
status-finished = завершено
status-out-of-cycles = лимит исчерпан
status-oscillating = колебания
status-stalled = застряло
status-diverged = разошлось
meaning-converged = критерий остановки выполнен
meaning-finished = заданные циклы выполнены или никакой шаг больше не уменьшал E
meaning-out-of-cycles = лимит циклов кончился раньше
meaning-oscillating = лимит исчерпан, и в одном из последних десяти циклов E выросла
meaning-stalled = обучение остановилось, не дойдя до лучшего результата
meaning-diverged = вес или E перестали быть конечными, либо E выросла в тысячу раз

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
table-effect = Результаты в зависимости от { $name }.
table-effect-note = Медианы; в скобках — квартили. Циклы указаны для успешных запусков.
table-ranking = Стратегии, начиная с лучшей.
table-ranking-note = Затраты выражены в вычислениях целевой функции. В медиане неудача считается бесконечной; ожидаемые затраты — это всё потраченное, делённое на число успехов. В скобках — 95%-ные бутстреп-интервалы.
table-ranking-edge = * Лучший η лежит на краю опробованных значений.
table-ranking-dearer = † Одно вычисление обходится дороже: при нём ещё составляется и решается линейная система порядка { $count }.
table-first-rows = Показано начало таблицы: { $shown } из { $count } { $count ->
        [one] строки
       *[many] строк
    }.
table-weights-in-files = Веса приведены в trace.csv и model.toml.
first-cycle-start = В начале цикла { $weights }; η = { $eta }.
first-cycle-online = Каждая строка использует веса, полученные в предыдущей.
first-cycle-offline = Все строки используют эти веса, а их сумма даёт шаг.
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
head-published = Опубликовано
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
result-rmse = СКО (RMSE)
result-r-squared = R²
result-max-eta = Наибольший η
result-final-eta = Итоговый η
head-error = E
head-control-error = Контрольная ошибка
head-control-misclassified = Ошибки на контроле
result-baseline = E лучшего постоянного ответа
result-control-error = E на контрольных примерах
result-control-misclassified = Ошибки на контрольных примерах
first-cycle-batches = Веса меняются после каждого пакета строк (размер пакета — { $count }) на сумму этих строк.
start-spread-out = направления далёких друг от друга примеров
stop-name-target = по ошибке в конце цикла
fact-class-weight = Веса классов
fact-control = Контроль
control-folds = перекрёстная проверка, частей: { $count }
fact-loss = Функция потерь
fact-batch = Примеров в пакете
fact-warmup = Циклов разогрева
fact-weight-decay = Затухание весов λ
