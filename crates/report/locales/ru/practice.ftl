### The tries at an obstacle.

## The answer

practice-obstacle = { $id }. { $name } на { $map }: { $score }
practice-block = { $kind }, блок { $length }
practice-made = удачных { $made } из { $judged }
practice-made-of-known = удачных { $made } из { $judged }, неясных { $unknown }
practice-tries =
    { $count } { $count ->
         [one] попытка
         [few] попытки
        *[many] попыток
    }
practice-best = Лучшая попытка — № { $number } ({ $ids }): { $outcome }.
practice-best-unjudged = Самая сильная попытка — № { $number } ({ $ids }).
practice-demo = демка { $number }
practice-trend = В первой демке { $first }, в последней { $last }.
practice-difference = { $name }: в среднем { $made } в удачных попытках против { $missed } в неудачных.
practice-window = { $name }: в удачных попытках { $range }, в неудачных больше или меньше.
practice-no-difference = Ни одно отличие удачных попыток от неудачных не выходит за разброс. Нужно больше попыток.
practice-none = Тренировки не найдено: ни одну рампу, стену или блок не пробовали больше одного раза.

## How the goal is known

practice-goal-landings = Целью считается самый высокий пол, на который удалось приземлиться (высота от старта: { $height }).
practice-goal-ramp = Целью считается следующая рампа.
practice-goal-unknown = Какие попытки удались, без карты неизвестно: все закончились одинаково.
practice-see-map = Карту задаёт --map.
practice-goal-none = Какие попытки удались, неизвестно: все закончились одинаково, а на карте впереди нет уступа.

## A try's outcome, in units

try-made = удачно
try-made-by = удачно, запас { $by } юн
try-missed = неудачно
try-short = недолёт { $by } юн
try-short-at-most = недолёт до { $by } юн
try-low = ниже на { $by } юн

## What tries differ in. Each is a heading too.

measure-prestrafe =
    Пре-
    стрейф
measure-early-takeoff =
    Ранний
    отрыв
measure-gain =
    Набор в
    воздухе
measure-sync = Синхр.
measure-entry-angle =
    Угол
    входа
measure-lowest-point =
    Нижняя
    точка
measure-exit-speed =
    Скорость
    выхода
measure-exit-vz =
    Скорость вверх
    на выходе

## Tables

practice-title = Тренировка
practice-tries-title = Попытки
practice-measures-title = Как выполнена каждая
practice-progress-title = Прогресс по демкам
column-obstacle = Препятствие
column-with-unit =
    { $name },
    { $unit }
column-outcome = Итог
column-best-try = Лучшая попытка
column-tries = Попыток
column-made = Удачных
column-demo-number = Демка
column-demo-file = Файл
column-best-landing =
    Лучший
    запас
column-median-landing =
    Медиана
    запаса
column-best-distance =
    Дистанция
    лучшей
column-best-exit =
    Выход
    лучшей
column-try-jump = Прыжок
column-try-contact = Контакт

## The command line

practice-see-obstacle = --obstacle N покажет попытки на любом из них.
practice-see-all = Показаны лучшая попытка и последние { $count }; --all покажет все.
practice-passed-over = Мест, где просто повторяются прыжки: { $count }; их покажет --all.
practice-see-compare = `kzdem compare { $file } { $flag }` подскажет, как улучшить лучшую попытку.
practice-no-obstacle = препятствия { $id } нет; в списке `kzdem practice --all` их { $count }
practice-no-picture = тренировки не найдено, поэтому картинка не записана

## The picture

title-practice = { $name }, { $score }: { $who }
panel-try-height = Ноги над стартом, юн
panel-try-landing = Запас, юн
panel-try-distance = Дистанция, юн
panel-try-exit = Скорость выхода, юн/с
axis-try = попытка
legend-best-try = лучшая
legend-unjudged = итог неизвестен
legend-goal = цель
legend-too-low = слишком низко
