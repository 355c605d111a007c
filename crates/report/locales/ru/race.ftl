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
race-costliest-title = Участки с наибольшими потерями
race-sections-title = По ходу забега
race-contacts-title = Общие контакты (вы / соперник)
column-your-time = Ваше время, с
column-their-time = У соперника, с
column-your-frames = Ваши кадры
column-lost-time = Потеря, с
column-behind = Отставание, с
column-starts-at = Начало, x y z
