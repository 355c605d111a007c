### What a demo or a map is, and the table of many demos.

info-hltv = HLTV-демка, протокол { $protocol }. В ней нет нажатий игрока, поэтому разобрать её нельзя.
facts-server-replay = Это реплей сервера: в нём есть только положение, взгляд и клавиши. Скорость, длина кадров, приседания и настройки вычислены по ним.
facts-not-inferred = Кадров осталось неизвестными: { $count }.
info-pov = Демка от лица игрока (POV), протокол { $protocol }; сетевая запись есть у { $share } кадров.
info-server-build = Билд сервера: { $build }.
info-steam-id = Steam ID: { $id }.

## Maps

info-map =
    Карта с контрольной суммой { $checksum }: { $ramps } { $ramps ->
         [one] рампа
         [few] рампы
        *[many] рамп
    } для слайда и { $buttons } { $buttons ->
         [one] кнопка
         [few] кнопки
        *[many] кнопок
    } таймера
info-ramps-title = Рампы, начиная с самых больших (подъём при airaccelerate 10 и 100 fps)
column-depth = Глубина
column-length = Длина
column-climb = Подъём
column-middle = Центр, x y z
climb-ducked = стоя или сидя
climb-standing = стоя
climb-steep = нет: крутая

## The table of many demos. A heading has one or two lines, and its column is fixed:
## 40, 12, 8, 8, 7, 12 and 7 wide, in this order. A Chinese character counts twice.

summary-file = Файл
summary-player = Игрок
summary-run = Забег
summary-contacts = Контакты
summary-slide =
    Выход
    слайда
summary-jump =
    Лучший
    прыжок
summary-checked =
    Кадров
    сверено
