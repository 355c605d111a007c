### The moderator's sheet. It gives measurements: no word here may be a verdict.

## The tables

sheet-title = Демки и правила рекордов
sheet-totals =
    { $count } { $count ->
         [one] файл
         [few] файла
        *[many] файлов
    }: без отметок — { $plain }, с отметками — { $flagged }, не разобрано — { $failed }.
sheet-column-flags = Отметки
sheet-column-rules = Правила
rules-name =
    { $rules ->
         [surf] сёрфа
         [half_life] Half-Life
         [half_life_surf] сёрфа в Half-Life
        *[kz] KZ
    }
rules-short-name =
    { $rules ->
         [surf] сёрф
         [half_life] HL
         [half_life_surf] HL сёрф
        *[kz] KZ
    }
sheet-flag =
    { $flag ->
         [time_mismatch] время
         [settings] настройки
         [gravity] гравитация
         [fps] fps
         [teleport] телепорт
         [pause] пауза
         [remote] чужой сервер
         [protocol] старый протокол
        *[damaged] повреждена
    }
sheet-no-flags = нет
sheet-failed = не разобран
sheet-not-analysed = Не разобран: { $cause }
sheet-recording-title = Как они записаны
sheet-column-total =
    Вся
    демка
sheet-column-weapon = Оружие
sheet-column-build =
    Билд
    сервера
sheet-column-map = Карта
sheet-highlights-title = Что в них есть
sheet-note = Отметки показывают, что отличается от правил во время забега, а без забега — во всей демке. Это измерения, а не приговор: карта может сама телепортировать игрока или менять гравитацию. Скриптов и большинства настроек клиента в демке не видно.
sheet-only-remarked = Только с замечаниями
sheet-private = На этой странице есть Steam ID, а в отчётах их нет.

## What a flag stands for. $frames reads "frame 5", "frames 5-9", or as below. JSON gives the English.

differs-frames = кадры { $frames }
differs-name = В имени файла указано { $named }, а забег длился { $time } ({ $frames }).
differs-demo-clock = По часам самой демки забег длился { $time }, что расходится с таймером ({ $frames }).
differs-setting = { $name }: { $value }, а по правилам { $rules } — { $legal } ({ $frames }).
differs-gravity = Множитель гравитации игрока: { $value } вместо 1 ({ $frames }).
differs-friction = Множитель трения игрока: { $value } вместо 1 ({ $frames }).
differs-auto-bhop =
    Автобхоп сервера сделал { $count } { $count ->
         [one] прыжок
         [few] прыжка
        *[many] прыжков
    } ({ $frames }).
differs-noclip = Игрок в режиме noclip ({ $frames }).
differs-no-jump-cap = Сервер не срезал скорость в прыжке выше лимита Bhop ({ $frames }).
differs-no-stamina = Сервер убрал замедление после прыжка, то есть стамину ({ $frames }).
differs-weapons = В руках { $weapons }, а по правилам { $rules } — нож или USP ({ $frames }).
differs-speed-limit = Скорость бега до { $speed } юн/с, а нож и USP дают 250 ({ $frames }).
differs-mean-fps = Средняя частота кадров — { $fps } fps, а по правилам { $rules } — от { $min } до { $max } ({ $frames }).
differs-brief-fps = Временами частота кадров — { $fps } fps ({ $frames }).
differs-teleports =
    { $count } { $count ->
         [one] телепорт
         [few] телепорта
        *[many] телепортов
    } ({ $frames }).
differs-game-paused = Игра стоит на паузе ({ $frames }).
differs-remote = Демка записана на чужом сервере, а сайты рекордов требуют свой (New Game).
differs-protocol = В демке сетевой протокол { $protocol }, а Steam-версия игры пишет 48.
differs-timer-paused = Таймер стоял на паузе { $time } (в пределах: { $frames }).
differs-damaged = Файл повреждён: { $damage }.
differs-cut = Запись обрывается после кадра { $frame }: { $damage }.
