### The charts. Room is short, and a test fails if a text is cut off or covers another.

## Titles

title-chart = { $what }: { $who }, { $time }
title-jump = { $kind }, прыжок { $id }
title-ride = Связка { $ride }
title-movement = Движение
title-race = { $own } против { $other } на { $map }
title-unnamed = без имени
title-theory = { $technique }: набор в юн/с за кадр, по скорости и углу u
title-ramp-theory = { $technique }: набор вдоль рампы в юн/с за кадр, по скорости и углу u

## Figures under a title, which are listed with commas

figure-unknown = нет данных
figure-speeds = скорость { $from } → { $to } юн/с
figure-tilt = наклон { $tilt }°
figure-upward = вверх { $speed } юн/с
figure-height = высота { $height }
figure-gaining = набор в { $share } кадров
figure-efficiency =
    { $objective ->
         [height] { $share } возможного набора высоты
         [distance] { $share } возможного набора дальности
         [speed] { $share } возможного набора скорости
        *[wall] { $share } возможного набора
    }
figure-corridor = проход { $width } юн
figure-distance = { $distance } юн
figure-invalid-distance = { $distance } юн (не в счёт: { $reason })
figure-prestrafe = престрейф { $speed }
figure-max-speed = макс. { $speed } юн/с
figure-strafes =
    { $count } { $count ->
         [one] стрейф
         [few] стрейфа
        *[many] стрейфов
    }
figure-sync = синхр. { $share }
figure-run = забег { $time }
figure-frames =
    { $count } { $count ->
         [one] кадр
         [few] кадра
        *[many] кадров
    }
figure-contacts =
    { $count } { $count ->
         [one] контакт
         [few] контакта
        *[many] контактов
    }
figure-top-speed = наибольшая скорость { $speed } юн/с
figure-against-optimum = { $objective }: { $player } { $unit } против { $optimum } в оптимуме
figure-efficiency-after-touch = { $share } того, что могло дать управление после касания
figure-frame = кадр { $frame }: скорость { $speed } юн/с
figure-push = u { $u }°, dV { $dv } юн/с
figure-keys = клавиши { $keys }

## Panels

panel-speed = Скорость, юн/с
panel-speed-3d = Полная скорость, юн/с
panel-vertical-speed = Вертикальная скорость, юн/с
panel-vertical-gain = Вертикальный набор, юн/с за кадр
panel-gain-error = Крупно: отклонение от набора, юн/с
panel-u-ground = u на земле, °
panel-u-air = u в воздухе, °
panel-y = y: отклонение клавиш от направления прямо в склон, °
panel-view = Взгляд, ° в сторону рампы
panel-height = Высота, юниты
panel-ramp-height = Высота на рампе, юниты
panel-wall-height = Высота у стены, юниты
panel-from-above = Вид сверху, юниты
panel-fan = Скорость по часовой стрелке, юн/с
panel-fan-from = Скорость по часовой стрелке, от { $speed } юн/с
panel-vectors = Вид сверху
panel-behind = Ваше отставание, с
panel-heat = u, °; цвет — набор

## Axes

axis-time = время, с
axis-frames = кадр (от { $from } до { $to })
axis-speed = скорость, юн/с
axis-along = вдоль, юниты
axis-along-ramp = вдоль рампы, юниты
axis-along-wall = вдоль стены, юниты
axis-travel = путь, юниты
key-duck = дак
key-jump = прыж.
key-none = клав.

## Legends

legend-gain = набор
legend-loss = потеря
legend-dead = мёртв.
legend-no-key = без клавиш
legend-full-gain = весь набор
legend-most-gain = почти
legend-some-gain = часть
legend-no-gain = нет
legend-on-ground = на земле
legend-ground = земля
legend-contact = контакт
legend-slide = слайд
legend-ramp = рампа
legend-wall = стена
legend-optimum = оптимум
legend-ramp-optimum = оптимум на этой рампе
legend-gaining-range = где клавиша даёт набор
legend-best = пик набора
legend-best-u = лучший u
legend-steady-speed = установившаяся скорость
legend-level = держит высоту на { $tilt }°
legend-stored = как в демке
legend-ceiling = предел
legend-gain-bounds = набор и его границы
legend-error-bounds = границы ошибки
legend-new-v = новая V
legend-you = вы
legend-they = соперник

## Marked points

moment-take-off = отрыв
moment-landing = приземление
moment-touch = касание
moment-lowest = нижняя точка: { $speed } юн/с
moment-top = верх
moment-exit = вылет
moment-left-wall = стена слева
moment-right-wall = стена справа
moment-wall-ahead = стена впереди
moment-start = старт
moment-finish = финиш
moment-new-level = новый уровень: { $map }
moment-speed-at-angle = { $speed } юн/с при { $angle }°
moment-angle-at-speed = { $angle }° при { $speed } юн/с

## Why a panel, or a part of one, is empty

excuse-unknown = в этих кадрах неизвестно
excuse-no-u = клавиши движения не нажаты, u нет
excuse-no-y = на склоне клавиши не нажаты, y нет
excuse-dead = мёртвая зона: клавиша ничего не даёт
excuse-steep = склон крутой: высоту не удержать ни при каком u

## A jump or a ride beside its lines

figure-you =
    { $objective ->
         [time] ваше время
         [height] ваш уступ
         [speed] ваша скорость в конце
        *[distance] вы
    } { $value } { $unit }
figure-you-left = ваша полная скорость на вылете { $value } юн/с
figure-human = по силам { $value } ({ $gap })
figure-engine = идеальное управление { $value }
figure-bound = предел { $value }
figure-longest = самый длинный прыжок { $value } юн
figure-block = самый дальний блок { $value } юн
figure-highest = самый высокий уступ { $value } юн
panel-own-view = Взгляд, ° влево
panel-turn-rate = Скорость поворота, °/с влево
panel-from-the-side = Сбоку: высота ног, юн
axis-frames-of-jump = кадры после отрыва
axis-from-take-off = от отрыва, юниты
legend-human = по силам
legend-engine = идеальное управление
legend-with-tip = по совету
legend-longest = длинный
legend-block = на блок
legend-highest = высокий

## A jump's card

card-title = { $kind }: { $who }
card-unit =
    { $objective ->
         [time] { $unit } до приземления
         [height] { $unit } высоты
         [speed] { $unit } в конце
        *[distance] { $unit }
    }
card-made = долёт, запас { $margin }
card-missed = недолёт { $margin }
card-invalid = не в счёт: { $reason }
card-human = по силам: { $value }
card-engine = идеальное управление: { $value }
card-strafes = Набор в каждом стрейфе, юн/с
card-strafes-sync = Набор в стрейфах, юн/с; внизу клавиша и синхр.
card-tip = Совет: { $tip }
card-tip-at = Самое дорогое место — на { $time }. { $tip }
card-run-title = Забег: { $who }
card-run-places = Мест, где можно отыграть время: { $count }
card-run-without-map = Без карты: только то, что доказывает сама демка
card-places = Потери в самых дорогих местах, с; внизу время таймера
card-session-title = Тренировка: { $who }
card-session-series = { $kind }, прыжков: { $count }.
card-session-score = { $name }: { $score }.
card-session-mean = юн в среднем
card-session-best = лучший
card-session-spread = разброс
card-session-jumps = Последние прыжки ({ $count }); столбцы начинаются с { $floor }
card-session-made = удачных попыток, { $share }
card-session-tries = Запас или недолёт в каждой попытке, юн
card-session-unjudged = всего попыток
card-session-habit = попыток с этой привычкой
