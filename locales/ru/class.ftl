## A class: tasks and marks

class-title = Задания и ответы
class-students = Студенты
class-overview = Задание каждого студента и число циклов, которого оно требует.
class-id = №
class-cycles = Циклов
class-task = Задание
class-key = Ответ
class-addressee = { $who }. Задание { $id }.
class-what-to-do = Напишите программу, которая обучает описанный ниже нейрон на примерах из data.csv. Она должна печатать начальные веса, а затем все веса после { $cadence }, не менее чем с шестью значащими цифрами. Сдайте программу и её вывод.
class-start = Начальные веса: { $weights }.
class-standardized = Обучайте веса v на входах z = (x − m)/s, где m = ({ $mean }) и s = ({ $deviation }).
mark-title = Результаты проверки
mark-caption = Протоколов, соответствующих заданию: { $right } из { $count }.
mark-verdict = Итог
mark-line = Строка
mark-note = Причина и замечания
mark-follows = верно
mark-deviates = расходится
mark-unreadable = не прочитан
mark-missing = не сдан
mark-fits = Этот протокол соответствует чужому заданию { $id } ({ $name }).
class-control = Контрольные точки: { $points }.
mark-anothers = чужое задание
mark-unfinished = верно, но не закончено
mark-neuronlab-output = создан программой neuronlab
mark-strays = Не относятся ни к одному студенту и не проверены: { $files }.
