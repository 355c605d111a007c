### The tables of contacts.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
contacts-none = Контактов нет: в проверенных кадрах ({ $checked } из { $frames }) нет ни WallRun, ни WallSlide, ни слайда.
contacts-none-notable = Заметных контактов нет: ни слайда, ни WallRun быстрее бега, ни прыжка с WallSlide.
contacts-title = Контакты (горизонтальные скорости в юн/с, высоты в юнитах)
contact-ramp-bug = рампбаг
contacts-wall = стена
column-side = Где
column-speed-in =
    Скор.
    входа
column-entry-loss =
    Потеря
    входа, 3D
column-top-speed =
    Макс.
    скор.
column-speed-out =
    Скор.
    выхода
column-upward-out =
    Вылет
    вверх
column-height-gained =
    Набор
    высоты

## Inside the contacts

contacts-details-title = Их кадры (u — угол между скоростью и направлением клавиш; мёртвая зона: клавиша ничего не дала)
contacts-given-up = WallRun #{ $contact }: в кадре { $frame } скорость дошла до { $top } юн/с, а к прыжку упала на { $lost }.
column-faster =
    Скор.
    росла
column-slower =
    Скор.
    падала
column-key-gained =
    Клав.
    помогла
column-ride = Связка
column-mean-u =
    Сред.
    u
column-dead =
    Мёртв.
    зона
column-no-key =
    Без
    клав.
column-lowest-z =
    Низ,
    z
column-top-z =
    Верх,
    z
column-speed-there =
    Скор.
    там
column-ramp-size =
    Рампа: выс.
    x глуб.
column-corridor =
    Ширина
    прохода
