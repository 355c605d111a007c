### The tables of jumps, strafes and bugs.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
jumps-title = Прыжки
jumps-notable-title = Заметные прыжки, начиная с лучшего
column-type = Тип
column-distance = Длина
column-prestrafe =
    Пре-
    стрейф
column-max-speed =
    Макс.
    скор.
column-strafes = Стрейфы
column-sync = Синхр.
column-note = Заметка
jump-invalid = не в счёт: { $reason }
jump-wall = стена { $ids }
jump-contact = контакт { $ids }
jump-capped = скорость срезана
jump-head-hit = потолок, -{ $speed } юн/с
jump-short = недолёт { $units }
jump-low = ниже на { $units }

## Inside the jumps

jumps-details-title = Подробнее об этих прыжках
column-prestrafe-sync =
    Синхр.
    престр.
column-gain-share =
    Доля возмож-
    ного набора
column-block = Блок
column-jumpoff =
    До
    края
column-landing = Запас
column-duck-speeds =
    Скорость перед
    каждым даком

## Strafes

strafes-title = Стрейфы прыжка { $jump } (набор: сколько каждый добавил к наибольшей скорости до него)
column-strafe = Стрейф
column-key = Клавиша
column-frame-count = Кадров
column-air-time =
    Доля
    полёта
column-width = Ширина
column-overlap =
    Кадров с двумя
    клавишами

## Bugs

bugs-title = Баги
bug-edge = Эджбаг
bug-jump = Джампбаг
bug-ramp = Рампбаг
column-fall-speed = Скорость падения
column-speed-lost = Потеря скорости
