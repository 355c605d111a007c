### The tips. Write each as a teammate would say it, so that a reader who has only the sentence does the right thing.
### JSON gives the English.

## A tip, what it typically gains, and what else it changes

advice-tip = { $change } ({ $effects })
advice-effect =
    { $what ->
         [length] { $amount } юн
         [height] { $amount } юн высоты
         [upward] { $amount } юн/с вверх
         [exit] { $amount } юн/с на вылете
         [sooner] выигрыш { $amount } с
        *[end] { $amount } юн/с в конце
    }

## Moments, all in the genitive

advice-moment =
    { $landmark ->
         [takeoff] отрыва
         [top] верхней точки прыжка
         [wall] касания стены
         [wall-end] схода со стены
         [touch] захода на рампу
         [lowest] нижней точки на рампе
         [highest] верхней точки на рампе
         [exit] вылета с рампы
         [peak] верхней точки полёта
         [level] снижения до высоты отрыва от земли
        *[landing] приземления
    }
advice-strafe-start = начала { $number }-го стрейфа
advice-seam-at = { $number }-го стыка ({ $seconds } с от захода)

## When. Each starts a sentence.

advice-span = От { $from } до { $until }
advice-in-strafe = За { $number }-й стрейф
advice-last-on-ramp = За последние { $seconds } с на рампе
advice-after = После { $from }
advice-just-after = Сразу после { $from }
advice-some-time-after = Через { $seconds } с после { $from }
advice-before-exit = Примерно за { $seconds } с до вылета

## The mouse

advice-turn-more =
    { $span } плавно доверните { $side ->
         [left] влево
        *[right] вправо
    } ещё на { $angle }°
advice-turn-less =
    { $span } ведите мышь { $side ->
         [left] влево
        *[right] вправо
    } медленнее: в сумме на { $angle }° меньше
advice-aim =
    Начиная с { $from } смотрите на { $angle }° { $side ->
         [left] левее
        *[right] правее
    }, чем сейчас, и дальше держите так
advice-swing =
    Водите мышью { $way ->
         [more] шире
        *[less] с меньшим размахом
    }, не меняя ритма: около { $angle }° за стрейф вместо { $own }°

## The keys

advice-hold = { $when } вы зажали { $own } на { $seconds } с: вместо этого держите только { $keys }
advice-fill-gap = { $when } вы на { $seconds } с отпустили клавиши или зажали противоположные: в это время держите только { $keys }
advice-switch =
    Каждый раз меняйте клавишу на { $seconds } с { $way ->
         [more] позже
        *[less] раньше
    }, а мышь ведите по-прежнему
advice-duck =
    Зажмите присед примерно за 0.1 с до { $landmark ->
         [peak] верхней точки полёта
         [level] того, как снизитесь до высоты отрыва от земли,
        *[landing] приземления
    } и не отпускайте
advice-duck-later = Не спешите с приседом в конце прыжка: зажмите его на { $seconds } с позже и не отпускайте
advice-take-off =
    Отрывайтесь на { $best } юн/с, а не на { $player }: { $run ->
         [wall] сильнее разгоняйтесь вдоль стены
        *[open] разбегайтесь по дуге, плавно ведя мышь
    } ({ $worth } юн с вашими же стрейфами)

## Surf

advice-strafe =
    зажмите { $keys } и отверните от рампы { $side ->
         [left] влево
        *[right] вправо
    } на { $angle }°
advice-board = Заходите на рампу мягче: за { $seconds } с до касания { $strafe }. Коснувшись, вернитесь на свою траекторию
advice-seam = Не врезайтесь в изгиб рампы: за { $seconds } с до { $seam } { $strafe }. После стыка вернитесь на свою траекторию
advice-height =
    { $span } держитесь { $way ->
         [more] выше: к середине плавно поднимитесь на { $units } юн над своей траекторией
        *[less] ниже: к середине плавно спуститесь на { $units } юн ниже своей траектории
    }, а к концу вернитесь на неё
advice-swoop =
    { $when } { $way ->
         [more] плавно поднимитесь на { $units } юн выше своей траектории, а на последней трети пути спуститесь к прежней точке вылета: полетите ниже
        *[less] плавно спуститесь на { $units } юн ниже своей траектории, а на последней трети пути поднимитесь к прежней точке вылета: полетите выше
    }
advice-steady = { $span } не отпускайте { $keys } и ведите мышь ровно, чтобы ехать плавно, не виляя вверх-вниз по рампе
advice-if-room =
    { $change }. На время вы окажетесь на { $units } юн { $way ->
         [more] выше
        *[less] ниже
    }, чем ехали: проверьте, что там ещё есть рампа

## The rest

advice-none = Простого совета, который надёжно помогал бы, не нашлось.
advice-ramp-bug = В кадре { $frame } игра резко вас остановила. Если вы ни во что не врезались, это рампбаг, и вы тут ни при чём
