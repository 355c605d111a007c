### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }, { $frames }
compare-part-of-jump = Это часть прыжка { $id }. Ориентируйтесь на его разбор: быстрый выход ещё не значит дальний прыжок.
compare-part-of-ride = Это часть связки { $id }. Ориентируйтесь на её разбор: в нём учтено и касание.
compare-result = Вы: { $player } { $unit } ({ $objective }). После касания можно было выиграть ещё { $gap }: оптимум — { $optimum }.
compare-failed = Вы: { $player } { $unit } ({ $objective }). Поиск не удался, поэтому оптимум неизвестен.
compare-cut-off = Запись обрывается внутри контакта, поэтому это числа последнего записанного кадра, а не выхода.
compare-ends-later = Эти числа взяты до приземления или другой поверхности, которыми закончился контакт. После этого, в кадре { $frame }, у вас было { $speed } юн/с.
compare-cut-off-start = Запись начинается внутри контакта, поэтому первое касание и его цена неизвестны.
compare-apex = Высшая точка над вылетом: у вас { $player }, в оптимуме { $optimum } юн.
compare-map-optimum = Оптимум на настоящей рампе карты: { $optimum } { $unit }.
compare-lost = Причины потерь: { $losses }.
compare-loss = { $cause } — { $amount }
compare-entry-loss = До этого первое касание отняло { $lost } юн/с полной скорости.

## After the contacts

compare-skipped = У #{ $id } нет оптимума: { $reason }.
compare-efficiency = КПД { $efficiency }, если считать, что без клавиш он 0%.
compare-u = u — угол между скоростью и направлением клавиш: чем быстрее поворот, тем он больше.
compare-nothing = Для сравнения нет ни заметного прыжка, ни WallRun, ни WallSlide, ни слайда.

## Tables

compare-by-cost-title = Контакты по запасу после касания: { $objective }, { $unit }
column-you = Вы
column-optimum = Оптимум
column-lost = Потеря
column-left = Запас
column-efficiency = КПД
column-main-cause = Главная причина
