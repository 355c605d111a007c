### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }, { $frames }
compare-result = Вы: { $player } { $unit }. Оптимум: { $optimum } { $unit } ({ $objective }). КПД { $efficiency } для этой цели.
compare-result-of-part = Вы: { $player } { $unit }. Оптимум: { $optimum } { $unit } ({ $objective }).
compare-no-better = Вы: { $player } { $unit } ({ $objective }). Траектория лучше не найдена, хотя она может существовать.
compare-failed = Вы: { $player } { $unit } ({ $objective }). Поиск не удался, поэтому оптимум неизвестен.
compare-cut-off = Запись обрывается внутри контакта, поэтому это числа последнего записанного кадра, а не выхода.
compare-ends-later = Эти числа взяты до приземления или другой поверхности, которыми закончился контакт. После этого, в кадре { $frame }, у вас было { $speed } юн/с.
compare-cut-off-start = Запись начинается внутри контакта, поэтому первое касание и его цена неизвестны.
compare-unsettled = Поиск не сошёлся до конца, так что возможно чуть больше.
compare-apex = Высшая точка над выходом: у вас { $player }, в оптимуме { $optimum } юн.
compare-map-optimum = Оптимум на настоящей рампе карты: { $optimum } { $unit }.
compare-lost = Потеряно { $lost } { $unit }: { $losses }.
compare-loss = { $cause } — { $amount }
compare-no-single-change = Одним изменением, посильным руке, этого не вернуть.
compare-bound = Предел, который после вашего касания не превзойти никак: { $value }.
compare-entry-loss = До этого первое касание отняло { $lost } юн/с полной скорости.

## After the contacts

compare-ride =
    Связка { $ride }, { $contacts } { $contacts ->
         [one] контакт
         [few] контакта
        *[many] контактов
    }: всего потеряно { $lost }, каждый считается от своего входа.
compare-skipped = У #{ $id } нет оптимума: { $reason }.
compare-others = --contact N разберёт любой из остальных.
compare-efficiency = КПД — это взятая вами доля того, что могло дать управление после касания: 0% — без клавиш, 100% — оптимум. На рампе для высоты он обычно выше, чем для скорости: без клавиш теряется много высоты, но мало скорости.
compare-u = u — угол между скоростью и направлением клавиш. Он мал, когда вы поворачиваете слишком медленно, и велик, когда слишком быстро; в мёртвой зоне клавиша ничего не даёт.
compare-assumption = Оптимум контакта начинается после первого касания и длится столько же. На рампе он заканчивается на высоте вашего выхода, не опускается ниже вашей нижней точки и считает плоскость бесконечной в стороны.
compare-nothing = Для сравнения нет ни заметного прыжка, ни WallRun, ни WallSlide, ни слайда.

## Tables

compare-by-cost-title = Контакты по величине потерь: { $objective }, { $unit }
column-you = Вы
column-optimum = Оптимум
column-lost = Потеря
column-efficiency = КПД
column-main-cause = Главная причина
