### What was possible in a jump or a ride, and in the slide jump of `theory`.

## The answer

coach-jump = Прыжок { $id }: { $kind }, { $frames }
coach-ride = Связка { $id }, { $frames }
coach-you =
    { $objective ->
         [height] Вашей высоты хватало на уступ в { $value } юн.
         [speed] Вы закончили прыжок на { $value } юн/с.
        *[distance] Вы прыгнули на { $value } юн.
    }
coach-you-left = Вы вышли на { $value } юн/с (полная скорость).
coach-human = Та же рука (клавиши не чаще, мышь не быстрее) могла дать { $value }: на { $gap } больше.
coach-no-human = Для той же руки (клавиши не чаще, мышь не быстрее) поиск не нашёл траектории лучше вашей, хотя она может существовать.
coach-human-failed = Поиск для той же руки не удался, поэтому неизвестно, сколько можно было прибавить.
coach-engine = Траектория движка (любые клавиши и взгляд в каждом кадре) даёт { $value }.
coach-engine-no-more = С любыми клавишами и взглядом в каждом кадре поиск не нашёл большего.
coach-no-engine = С любыми клавишами и взглядом в каждом кадре траектория лучше вашей не найдена.
coach-engine-failed = Поиск траектории движка не удался.
coach-still-view = В этом прыжке вы не поворачивали мышь, поэтому не поворачивает её и та же рука.
coach-other-gravity = Как рекорд этот прыжок не в счёт: гравитация изменена. У траекторий та же гравитация, что была у вас.
coach-ride-route =
    Траектория той же руки { $depth ->
         [same] опускается так же низко, как ваша,
         [less] опускается на { $units } юн ниже вашей
        *[more] держится на { $units } юн выше вашей нижней точки
    } и выходит { $time ->
         [same] тогда же
         [less] на { $seconds } с раньше
        *[more] на { $seconds } с позже
    }.
coach-ride-cut-off = Запись обрывается внутри контакта { $id }, поэтому сравнение идёт только до последней рампы, с которой вы вышли.
coach-bound = Предел, который не превзойти никак: { $value }.
coach-no-single-change = После отрыва не нашлось ни одного изменения, посильного руке, которое помогло бы само по себе.
coach-unsettled =
    Поиск { $lines ->
         [human] траектории той же руки
         [engine] траектории движка
        *[both] обеих траекторий
    } не сошёлся до конца, так что возможно чуть больше.

## With the map

coach-made = Вы долетели.
coach-missed = Вы не долетели.
coach-made-by = Вы долетели с запасом в { $margin } юн.
coach-missed-by = Вы не долетели { $margin } юн.
coach-too-low = Вы не долетели: не хватило { $units } юн высоты.
coach-block = Самый длинный блок, доступный той же руке: { $size } юн.
coach-ledge = Самый высокий уступ, доступный той же руке: { $size } юн над местом отрыва.

## Where it went

coach-prestrafe =
    Идеальный { $run ->
         [wall] WallRun
        *[open] престрейф
    }, { $best } юн/с вместо ваших { $player }, дал бы ещё { $worth } { $unit } на траектории той же руки.
coach-phases = Где потеряны { $lost } { $unit }: { $phases }.
coach-phase =
    { $phase ->
         [approach] подлёт
         [touch] касание
         [ramp] рампа
         [wall] стена
        *[flight] полёт
    } — { $amount }
coach-touch =
    Вы вошли в { $surface ->
         [ramp] рампу
        *[wall] стену
    } под углом { $angle }°, со скоростью { $speed } юн/с навстречу ей, и потеряли { $loss } юн/с.
coach-line-touch = Траектория той же руки входит под { $angle }° на { $speed } юн/с и теряет { $loss }.

## Tables

coach-jumps-title = Все разобранные прыжки, { $unit }
coach-rides-title = Все разобранные связки (полная скорость на выходе, юн/с)
coach-column-human =
    Та же
    рука
coach-column-engine = Движок
coach-column-bound = Предел
coach-other-jumps = --jump N разберёт любой из них.

## What was left out

coach-skipped-jump = Прыжок { $id } не разобран: { $reason }.
coach-skipped-ride = Связка { $id } не разобрана: { $reason }.
coach-unsearched-jumps = Ради скорости не разобраны менее заметные прыжки: { $count }.
coach-unsearched-rides = Ради скорости не разобраны менее заметные связки: { $count }.
coach-unsearched-contacts = Ради скорости не разобраны менее заметные контакты: { $count }.
coach-search-all = --all разберёт всё, а --jump N или --ride N — что-то одно.

## Notes

coach-note-tips = Каждый совет — одно изменение ваших действий, проигранное отдельно: остальные движения мыши и клавиши те же. Градусы — это поворот взгляда. Выигрыши не складываются.
coach-note-ride = Траектории связки начинаются незадолго до первого касания и выходят не дальше 16 юн от вашего выхода, в том же направлении с точностью до 5°.
coach-note-no-map = Без карты траектории используют только ту часть рампы или стены, которой вы касались.

## A slide jump in theory

slide-jump-title = Прыжок со слайдом: рампа { $tilt }°, высота { $height }, длина { $length }
slide-jump-conditions = Платформа на { $platform } юн выше подножия рампы и в { $gap } юн перед ней. Престрейф { $prestrafe } юн/с, { $fps } fps, airaccelerate { $airaccelerate }, gravity { $gravity }.
slide-jump-longest = Самый длинный прыжок, до высоты платформы
slide-jump-highest = Самый высокий уступ над платформой
slide-jump-human = Хорошая рука даёт { $value } юн.
slide-jump-no-human = Траектория, посильная руке, не найдена.
slide-jump-no-return = Траектория, возвращающая на высоту платформы, не найдена.
slide-jump-bound = С того же места отрыва не превзойти { $value }.
slide-jump-route = Как это выглядит: касание в { $along } юн от начала рампы и в { $touch } над подножием, спуск до { $lowest }, выход на высоте { $exit } со скоростью { $speed } юн/с вперёд и { $upward } вверх.
slide-jump-hand = Хорошая рука: смен клавиш движения не больше { $changes }, поворот взгляда не больше { $turn }° за кадр.
