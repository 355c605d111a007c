### What Rust says in the viewer, and in the report around it.

## The report

page-warning = Предупреждение: { $warning }.
viewer-misnamed = В имени файла указано { $named }, а забег в нём длился { $time }.
viewer-rebuilt = { $share } кадров восстановлено по журналу мыши и клавиш: в демке нет их записи.
page-needs-script = Для повтора и остальной части отчёта нужен браузер с JavaScript.

## Names and figures

viewer-jump = Прыжок { $id }: { $kind }
viewer-contact = { $kind } #{ $id }
viewer-ride = Связка { $id }
viewer-at = на { $time }
viewer-jump-note =
    Престрейф { $speed }, { $count } { $count ->
         [one] стрейф
         [few] стрейфа
        *[many] стрейфов
    }
viewer-sync = синхр. { $sync }%
viewer-contact-note = Вход на { $speed } юн/с, длится { $time }
viewer-run-time = Забег
viewer-chosen-time = Выбранный участок
viewer-best-jump = Лучший: { $kind }
viewer-best-contact = { $kind }, лучший выход
viewer-best-ride = Длиннейшая связка, вылет
viewer-exit = Скорость на выходе
viewer-exit-3d = Полная скорость на вылете
viewer-figures = Все показатели
viewer-contact-terms = Скорости здесь горизонтальные, в юнитах в секунду. Угол u — между скоростью и направлением клавиш. В мёртвой зоне клавиша ничего не даёт. Связка — контакты без полёта между ними.
viewer-no-such-thing = В демке нет такой части.

## What was possible

viewer-you = Вы
viewer-same-hand = По силам
viewer-engine = Идеальное управление
viewer-optimum = Оптимум
viewer-bound = Предел
viewer-gap = По силам
viewer-gap-of-jump = По силам в прыжке { $id }
viewer-gap-of-ride = По силам в связке { $id }
viewer-left-after-touch = Запас после касания
viewer-gap-from-take-off = По силам с этого отрыва
viewer-phase =
    { $phase ->
         [entry] Подлёт и касание
         [ramp] На рампе
         [wall] У стены
        *[flight] Полёт
    }
viewer-not-compared = Сравнения нет: { $reason }.
viewer-picture =
    { $kind ->
         [optimum] Рядом с лучшей
         [card] Карточка
         [sheet] Кадры
         [path] Траектория
         [gain] Набор вверх
         [review] Забег
         [practice] Попытки
         [strafes] Смена стрейфа
         [frame] Векторы одного кадра
         [sectors] Секторы, анимация
         [vectors] Векторы, анимация
         [race] Выигрыш и потеря времени
        *[overview] Вся демка
    }
