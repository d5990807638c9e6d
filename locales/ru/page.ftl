## The page

default-title = Искусственный нейрон
contents = Содержание
part-model = Нейрон и его обучение
part-data = Обучающие данные
part-numbers = Численные результаты
part-pictures = Графические результаты
part-experiments = Эксперименты: числа и графики
part-source = Исходный текст
section-procedure = Процедура обучения
section-spec = Описание экспериментов
section-program = Математика в программе
section-own = Файлы автора
figure-number = Рисунок { $number }.
table-number = Таблица { $number }.
conclusion = Вывод
files = Файлы:
see = См.:
from-data = по умолчанию, исходя из данных
overridden = Этот запуск изменён из командной строки, поэтому пояснения могут ему не соответствовать:
footer = Все результаты вычислены по описанию экспериментов. Это можно проверить командой
source-spec = Отчёт построен по этому описанию экспериментов.
source-program = Все приведённые выше результаты вычислены этими файлами neuronlab { $version }; импорт и подсказки компилятору опущены. R обозначает вещественное число. Программа умеет обучать много нейронов одновременно, поэтому вместо ветвления в ней пишется select(условие, a, b).
source-own = Эти файлы приведены по указанию в описании экспериментов. Они не запускались, и ни одно число в отчёте не получено с их помощью.

## The title page

title-kind = Отчёт по лабораторной работе
title-faculty = Факультет
title-department = Кафедра
title-course = Дисциплина
title-topic = Тема
title-variant = Вариант
title-student = Студент
title-group = Группа
title-teacher = Преподаватель
title-grade = Оценка
title-signature = подпись, дата
