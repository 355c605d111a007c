### The libraries' warnings and errors. Each follows a file's name and a colon, so it has no capital and no full stop.

## Files that are refused

refusal-empty = файл пуст; скопируйте или скачайте его заново
refusal-short-header =
    файл обрывается внутри заголовка демки, в нём всего { $bytes } { $bytes ->
         [one] байт
         [few] байта
        *[many] байт
    }; скопируйте или скачайте его заново
refusal-source-engine = это демка движка Source; читаются только демки Half-Life и CS 1.6 (GoldSrc)
refusal-xash3d = это демка Xash3D; запишите забег в Steam-версии игры
refusal-map = это карта (.bsp), а не демка; укажите файл .dem, записанный игрой
refusal-web-page = это веб-страница, а не демка; откройте ссылку в браузере и скачайте демку
refusal-not-a-demo = это не демка GoldSrc (файл не начинается с HLDEMO); укажите файл .dem из игры
refusal-not-a-replay = этот .dat — не реплей сервера HL KZ (в его начале нет кадров игрока); нужен такой реплей или файл .dem
refusal-long-replay = в этом реплее сервера больше { $limit } кадров, а это предел
refusal-demo-protocol = протокол демки { $demo } (сетевой протокол { $network }) не поддерживается; читается только протокол 5, в котором пишет Steam-версия игры
refusal-network-protocol = сетевой протокол { $network } не поддерживается; читаются только 47 и 48, в которых пишет Steam-версия игры
refusal-hltv = это HLTV-демка, в ней нет нажатий игрока; возьмите демку, которую записал сам игрок

## Damage, each a whole clause

damage-no-directory = запись не была остановлена как следует (в ней нет оглавления)
damage-directory-offset = оглавление должно быть на байте { $offset }, за пределами файла
damage-directory-count = оглавление на байте { $offset } повреждено (число элементов: { $count })
damage-cut-record = запись на байте { $offset } оборвана
damage-record-type = у записи на байте { $offset } неизвестный тип { $record_type }
damage-record-length = у записи на байте { $offset } невозможная длина сообщения { $length }
damage-replay-frame = у кадра на байте { $offset } невозможное время, положение или взгляд
damage-no-finish = реплей начинается с кнопки таймера, а кончается без неё, то есть оборван; скачайте его заново
packet-error = сообщение { $id } на байте { $offset }: { $fault }
packet-overrun = оно выходит за конец пакета
packet-unknown-message = такого сообщения не существует
packet-unknown-subtype = у него неизвестный подтип { $subtype }
packet-missing-table = нет дельта-таблицы { $table }
packet-bad-table = оно описывает невозможную дельта-таблицу
packet-bad-field = дельта ссылается на поле за пределами своей таблицы
packet-entity-order = номера объектов в нём идут не по порядку

## Warnings. $damage and $cause are clauses from above.

warning-directory = { $damage }; прочитано всё, что есть в файле: { $seconds } с
warning-truncated =
    { $damage }; прочитаны первые { $seconds } с, в конце { $bytes ->
         [one] потерян { $bytes } байт
         [few] потеряно { $bytes } байта
        *[many] потеряно { $bytes } байт
    }
warning-incomplete =
    файл неполный (скопируйте или скачайте его заново): { $damage }; прочитаны первые { $seconds } с, в конце { $bytes ->
         [one] потерян { $bytes } байт
         [few] потеряно { $bytes } байта
        *[many] потеряно { $bytes } байт
    }
warning-truncated-twice =
    { $cause }, а { $damage }; прочитаны первые { $seconds } с, в конце { $bytes ->
         [one] потерян { $bytes } байт
         [few] потеряно { $bytes } байта
        *[many] потеряно { $bytes } байт
    }
warning-bad-packets =
    { $count ->
         [one] повреждён и пропущен { $count } пакет
         [few] повреждены и пропущены { $count } пакета
        *[many] повреждены и пропущены { $count } пакетов
    } из { $total }; первая ошибка — { $first }
warning-bad-numbers =
    { $count ->
         [one] { $count } запись содержит
         [few] { $count } записи содержат
        *[many] { $count } записей содержат
    } невозможные числа; эти числа пропущены

## Maps. $lump is the format's own English name for a part of the file.

bsp-not-a-map = это не карта GoldSrc (BSP версии 30)
bsp-cut-off = карта обрывается в разделе { $lump }; скачайте её заново
bsp-too-many = карта повреждена: в разделе { $lump } больше 1048576 записей
bsp-bad-record = карта повреждена: запись { $index } в разделе { $lump } невозможна
bsp-loop = карта повреждена: записи раздела { $lump } образуют цикл или глубина их вложенности больше 2000

## Comparisons

not-comparable-too-short = слишком мало кадров, чтобы управлять
not-comparable-unknown-frames = часть кадров отсутствует в демке или не объяснена
not-comparable-incomplete = запись начинается или обрывается посередине
not-comparable-invalid = такой прыжок не идёт в счёт
not-comparable-ladder = прыжки с лестниц не сравниваются
not-comparable-unknown-surface = было касание чего-то, чья форма неизвестна
not-comparable-no-exit = он съезжает по рампе до пола, и полёта после неё нет
not-comparable-too-long = слишком много кадров для поиска
not-comparable-search-failed = поиск не удался: не нашлось траектории даже не хуже вашей
course-error-no-slide = для слайда нужен наклон от 45.6° до 89°
course-error-out-of-range = размеры и скорости должны быть от 1 до 4096, а между боковыми стенами — не меньше 40
course-error-out-of-reach = с этой платформы не найден прыжок, долетающий до рампы
race-error-different-maps = демки записаны на разных картах: { $own } и { $other }
race-error-nothing-shared = у двух забегов нет общего участка карты

## Charts

chart-error-size = размер картинки должен быть от 320x180 до 8000x8000 пикселей
chart-error-animation-size = размер анимации не может превышать 1920x1920 пикселей
chart-error-no-frames = нет кадров, которые можно нарисовать
chart-error-unknown-frame = по демке не понять, что двигало игрока в этом кадре; выберите другой через --frames N
chart-error-too-many-frames = больше 100000 кадров может показать только обзор (overview)
chart-error-no-panel = на этом графике нет такой панели: их номера от 1 до { $count }
