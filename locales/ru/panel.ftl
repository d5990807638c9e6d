## The interactive part

widget-title = Попробуйте сами
widget-click = Щёлкните по графику или введите значения входов, чтобы получить ответ обученного нейрона.
widget-pixels = Рисуйте, щёлкая по пикселям. С клавиатуры — стрелками и пробелом.
widget-picture = Изображение для распознавания
widget-row = строка
widget-column = столбец
widget-clear = Очистить
widget-invalid = Введите число для каждого входа.
widget-play = Запустить
widget-pause = Пауза
widget-slider = Этап обучения
