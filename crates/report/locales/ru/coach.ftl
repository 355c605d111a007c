### What was possible in a jump or a ride.

## The answer

coach-jump = Прыжок { $id }: { $kind }, { $frames }
coach-ride = Связка { $id }, { $frames }
coach-you =
    { $objective ->
         [height] Вашей высоты хватало на уступ в { $value } юн.
         [speed] Вы закончили прыжок на { $value } юн/с.
        *[distance] Вы прыгнули на { $value } юн.
    }
coach-you-left = Вы вылетели с рампы на { $value } юн/с (полная скорость).
coach-human = Вам было по силам { $value }, на { $gap } больше, — не двигая мышь быстрее и не меняя клавиши чаще.
coach-no-human = Без более быстрой мыши или более частой смены клавиш ничего лучше не нашлось.
coach-human-failed = Поиск не удался, поэтому неизвестно, сколько было вам по силам.
coach-engine = Идеальное управление даёт { $value }.
coach-engine-no-more = С идеальным управлением большего не нашлось.
coach-no-engine = Даже с идеальным управлением траектории лучше вашей не нашлось.
coach-engine-failed = Поиск с идеальным управлением не удался.
coach-still-view = В этом прыжке вы не двигали мышь, поэтому и в улучшенной траектории она неподвижна.
coach-other-gravity = Как рекорд этот прыжок не в счёт: гравитация изменена. У траекторий та же гравитация, что была у вас.
coach-ride-cut-off = Запись обрывается внутри контакта { $id }, поэтому сравнение идёт только до последней рампы, с которой вы вылетели.
coach-room = Для этого нужно свободное место: { $left } юн слева от вашей траектории и { $right } справа.
coach-no-line = Посильной вам траектории лучше здесь нет: { $reason }.
coach-reason-nothing-better = поиск дошёл до вашей скорости и не выше
coach-reason-no-room = на той части рамп, которой вы касались, её не нашлось, а остальное без карты неизвестно
coach-reason-trigger = найденные задевают телепорт или другой триггер, которого вы не касались
coach-reason-unsteady = найденные зависят от округления и могут кончиться рампбагом
coach-reason-pushed = бустер толкал вас до самого конца
coach-ride-shortened = Улучшенная траектория начинается только с кадра { $frame }: с более раннего места её найти не удалось. Запас может быть больше.
coach-jump-shortened = Поиск от отрыва не удался, поэтому улучшенная траектория начинается только с кадра { $frame }. Сколько потеряно до этого, неизвестно.
coach-bound = Выше { $value } — невозможно.
coach-beyond-reach = Первый совет даёт больше, потому что требует движения, которого вы здесь не делали.
coach-unsettled = Поиск не доведён до конца, так что возможно чуть больше.

## With the map

coach-made = Вы долетели.
coach-missed = Вы не долетели.
coach-made-by = Вы долетели с запасом в { $margin } юн.
coach-missed-by = Вы не долетели { $margin } юн.
coach-too-low = Вы не долетели: не хватило { $units } юн высоты.
coach-block = Самый длинный блок, который вам по силам: { $size } юн.
coach-ledge = Самый высокий уступ, который вам по силам: { $size } юн над местом отрыва.

## Where it went

coach-prestrafe =
    Идеальный { $run ->
         [wall] WallRun
        *[open] престрейф
    }, { $best } юн/с вместо ваших { $player }, дал бы ещё { $worth } { $unit }.
coach-phases = Где потеряны { $lost } { $unit }: { $phases }.
coach-phase =
    { $phase ->
         [entry] подлёт и касание
         [ramp] рампа
         [wall] стена
        *[flight] полёт
    } — { $amount }
coach-touch =
    Вы ударились о { $surface ->
         [ramp] рампу
        *[wall] стену
    } под углом { $angle }° и потеряли { $loss } юн/с.
coach-line-touch = У улучшенной траектории угол { $angle }°, а потеря — { $loss }.

## Tables

coach-jumps-title = Все разобранные прыжки, { $unit }
coach-rides-title = Все разобранные связки (полная скорость на вылете, юн/с)
coach-column-human =
    По
    силам
coach-column-engine =
    Идеальное
    управление
coach-others = --jump N, --ride N или --contact N разберёт что-то из остального.

## What was left out

coach-skipped-jump = Прыжок { $id } не разобран: { $reason }.
coach-skipped-ride = Связка { $id } не разобрана: { $reason }.
coach-skipped-more = Не удалось разобрать ещё: { $count }. Причины покажет --json.
coach-unsearched-jumps = Ради скорости не разобраны менее заметные прыжки: { $count }.
coach-unsearched-rides = Ради скорости не разобраны менее заметные связки: { $count }.
coach-unsearched-contacts = Ради скорости не разобраны менее заметные контакты: { $count }.
coach-search-all = --all разберёт всё, а --jump N или --ride N — что-то одно.

## Notes

coach-note-tips = У совета указан обычный выигрыш, если выполнить его неточно. Выигрыши не складываются.
coach-note-no-map = Без карты траектории используют только ту часть рампы или стены, которой вы касались.
