### The lines of a jump or a ride: in time, from the run-up, and how they differ from the player's.

## Time

sooner-jump = Вы приземлились через { $seconds } с.
sooner-ride = Вы вылетели с последней рампы через { $seconds } с.
sooner-human = Вам по силам быть там на { $seconds } с раньше, не потеряв в скорости.
sooner-no-human = Посильной вам траектории, которая приходит туда раньше и не теряет в скорости, не нашлось.
sooner-no-human-because = Посильной вам траектории, которая приходит туда раньше, нет: { $reason }.
sooner-human-failed = Поиск посильной вам быстрой траектории не удался.
sooner-engine = Идеальное управление выигрывает { $seconds } с.
sooner-shortened = Это только начиная с кадра { $frame }: с более раннего места траектории не нашлось.
sooner-jumps-title = Все разобранные прыжки, в секундах
sooner-rides-title = Все разобранные связки, в секундах
sooner-column-own = Вы
sooner-column-human =
    По силам
    выиграть
sooner-column-engine =
    С идеальным
    управлением
sooner-reason-standstill = в конце вы стоите на месте, так что опередить вас негде

## The run-up

run-up-loss =
    На отрыве потеряно { $lost } юн/с: вы приземлились на { $landed }, а оторвались на { $left }, { $cause ->
         [limit] потому что скорость срезал лимит бхопа
        *[fog] с FOG { $fog }
    }.
run-up-hop = С FOG { $fog } осталось бы { $speed }.
run-up-run = С лучшим разбегом престрейф был бы { $speed } юн/с вместо ваших { $own }.
run-up-worth =
    Это ещё { $worth } { $objective ->
         [speed] юн/с
         [time] с
        *[distance] юн
    }: { $by ->
         [engine] идеальное управление дало бы { $value }
        *[human] вам было бы по силам { $value }
    }.

## How the better line differs

divergence-line = Улучшенная траектория { $does }.
divergence-for-speed = Ради скорости на вылете улучшенная траектория { $does }.
divergence-and =
    { $kind ->
         [words] { $first } и { $last }
        *[other] { $first }, а ещё { $last }
    }
divergence-boards = заходит на рампу { $how }
divergence-leaves = вылетает { $how }
divergence-along =
    { $way ->
         [less] на { $units } юн раньше
        *[more] на { $units } юн дальше
    }
divergence-height =
    { $way ->
         [less] на { $units } юн ниже
        *[more] на { $units } юн выше
    }
divergence-angle =
    { $way ->
         [less] на { $angle }° положе
        *[more] на { $angle }° круче
    }
divergence-climb =
    { $way ->
         [less] под углом на { $angle }° ниже
        *[more] под углом на { $angle }° выше
    }
divergence-time =
    { $way ->
         [less] на { $seconds } с раньше
        *[more] на { $seconds } с позже
    }
divergence-dips =
    { $way ->
         [less] ныряет на { $units } юн глубже
        *[more] ныряет на { $units } юн меньше
    }
divergence-rides =
    проходит { $third ->
         [first] первую
         [middle] среднюю
        *[last] последнюю
    } треть { $height }
divergence-strafes =
    делает { $count } { $count ->
         [one] стрейф
         [few] стрейфа
        *[many] стрейфов
    } вместо ваших { $own }
divergence-turns =
    { $way ->
         [less] в среднем поворачивает медленнее ({ $rate }°/с против ваших { $own })
        *[more] в среднем поворачивает быстрее ({ $rate }°/с против ваших { $own })
    }
divergence-gains = набирает скорость в { $share } кадров против ваших { $own }
divergence-ducks = приседает в конце
divergence-ducks-at = приседает { $time }
