### One run against another.

race-you = Вы:       { $who }, { $file }
race-they = Соперник: { $who }, { $file }
race-behind =
    { $stretch ->
         [run] От старта до финиша
        *[shared] На участке, который есть в обеих демках,
    } вы отстаёте на { $gap } с: { $own } против { $other }.
race-ahead =
    { $stretch ->
         [run] От старта до финиша
        *[shared] На участке, который есть в обеих демках,
    } вы впереди на { $gap } с: { $own } против { $other }.
race-level =
    { $stretch ->
         [run] От старта до финиша
        *[shared] На участке, который есть в обеих демках,
    } вы идёте вровень: { $own } против { $other }.
race-sections-title = По ходу забега
race-contacts-title = Общие контакты (вы / соперник)
race-costliest-title = Наибольшие потери, по причинам
race-lost-to = Потери: { $causes }.
race-gained-by = Выигрыш: { $causes }.
race-cause = { $cause }, { $seconds } с
race-cause-from = { $cause } (с { $time })
race-causes = { $first }; { $next }
race-sum-of-best = Сумма лучших участков из двух забегов: { $time }.

## Causes. A review shares the first three.

delay-retry = падение и повтор
delay-backtrack = возврат и повтор
delay-stop = остановка
delay-longer-path = путь длиннее
delay-lower-speed = скорость ниже
delay-their-retry = падение соперника
delay-their-backtrack = возврат соперника
delay-their-stop = простой соперника
delay-shorter-path = путь короче
delay-higher-speed = скорость выше

## Places

near-jump = прыжок { $id }
near-contact = контакт { $id }
near-ride = связка { $id }
place-jump =
    { $relation ->
         [before] до прыжка { $id }
         [after] после прыжка { $id }
        *[in] прыжок { $id }
    }
place-contact =
    { $relation ->
         [before] до контакта { $id }
         [after] после контакта { $id }
        *[in] контакт { $id }
    }
place-near = { $time } ({ $near })
place-on-timer = { $time } по таймеру
place-in-stretch = { $time } от начала отрезка

## Headings

column-your-time =
    Ваше
    время, с
column-their-time =
    У сопер-
    ника, с
column-lost-time =
    Потеря,
    с
column-behind =
    Отстава-
    ние, с
column-why = Причина
column-mostly = Главная причина
column-near = Где
column-starts-near = Начало
column-from-timer =
    Начало по
    таймеру, с
