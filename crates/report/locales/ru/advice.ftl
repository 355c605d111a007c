### The tips. Each must say exactly what its change does. JSON gives the English.

## A tip, and what it gains and costs

advice-tip = { $change } ({ $effects })
advice-effect =
    { $what ->
         [length] { $amount } юн
         [height] { $amount } юн высоты
         [upward] { $amount } юн/с вверх
         [all] { $amount } юн/с полной скорости
        *[end] { $amount } юн/с в конце
    }

## Landmarks

advice-from =
    { $landmark ->
         [takeoff] После отрыва
         [strafe] С начала стрейфа { $number }
         [top] После верхней точки прыжка
         [touch] После касания
         [soon] Через несколько кадров после касания
         [halfway] С середины контакта
         [lowest] После нижней точки
         [climb] С середины подъёма
         [exit] После выхода
         [peak] С верхней точки полёта
        *[landing] С посадки
    }
advice-until =
    { $landmark ->
         [takeoff] к отрыву
         [strafe] к началу стрейфа { $number }
         [top] к верхней точке прыжка
         [touch] к касанию
         [soon] за несколько кадров
         [halfway] к середине контакта
         [lowest] к нижней точке
         [climb] к середине подъёма
         [exit] к выходу
         [peak] к верхней точке полёта
        *[landing] к посадке
    }

## Turns of the view, which come on top of the player's own

advice-one-turn = { $from } { $turn }, равномерно
advice-two-turns = { $from } { $first }; затем { $second }, оба раза равномерно
advice-turn-more =
    продолжайте поворот { $side ->
         [left] влево
        *[right] вправо
    }: на { $angle }° больше { $until }
advice-turn-add =
    добавьте поворот { $side ->
         [left] влево
        *[right] вправо
    }: { $angle }° { $until }
advice-turn-less =
    поворачивайте медленнее, чтобы { $until } смотреть на { $angle }° { $side ->
         [left] левее
        *[right] правее
    }

## Keys

advice-hold =
    Через { $seconds } с после { $start ->
         [takeoff] отрыва
        *[touch] касания
    } ({ $frames }) держите { $keys } { $own ->
         [none] там, где клавиш не было или были зажаты встречные
        *[other] вместо { $own }
    }
advice-keys-sooner =
    Каждый раз меняйте клавиши на { $count } { $count ->
         [one] кадр
         [few] кадра
        *[many] кадров
    } раньше, а мышь ведите так же
advice-keys-later =
    Каждый раз меняйте клавиши на { $count } { $count ->
         [one] кадр
         [few] кадра
        *[many] кадров
    } позже, а мышь ведите так же
advice-duck =
    Присядьте за { $count } { $count ->
         [one] кадр
         [few] кадра
        *[many] кадров
    } до { $landmark ->
         [peak] верхней точки полёта
        *[landing] посадки
    } и держите присед
advice-duck-later =
    В конце присядьте на { $count } { $count ->
         [one] кадр
         [few] кадра
        *[many] кадров
    } позже и держите присед

## The rest

advice-ramp-bug = кадр { $frame }: движок резко остановил вас (рампбаг, если вы ни во что не врезались); мышь тут ни при чём
