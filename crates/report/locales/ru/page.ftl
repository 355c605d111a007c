### The HTML report.

page-file = { $file }: { $headline }
page-warning = Предупреждение: { $warning }.
page-against = Соперник: { $who }
page-other-demo = Демка соперника — { $file }.
page-race-picture = Выигранное и потерянное время по ходу забега
page-path-picture = Траектория сверху и на поверхности
page-jump-picture = Ваш взгляд, клавиши и путь рядом с лучшей траекторией той же руки
page-contacts-legend = Скорости даны в юн/с. «Вы» и «Оптимум» — это полная скорость на выходе с рампы или скорость вдоль стены.
page-contact-details = Подробнее о контактах
page-jump-details = Подробнее о заметных прыжках
page-credit = Создано в kzdem { $version }. Графики по времени рисует uPlot.

## Timelines

page-timelines = Графики по времени
page-zoom-in = Крупнее
page-zoom-out = Мельче
page-earlier = Раньше
page-later = Позже
page-whole-demo = Вся демка
page-shown = от { $from } до { $to } с
page-yours = у вас
page-best = лучший в этом кадре
page-values = Кадр под курсором
page-hint = Выделите участок, чтобы увеличить его; наведите курсор или коснитесь, чтобы увидеть кадр. Стрелки сдвигают на кадр (с Shift — на десять), + и - меняют масштаб, Page Up и Page Down прокручивают, 0 показывает всю демку.
page-thinned = Демка длинная, поэтому между контактами показан только самый быстрый из каждых нескольких кадров. --time или --frames покажет часть целиком.
