### One run's time and speed.

## The answer

review-title =
    { $who }: { $stretch ->
         [run] забег
        *[chosen] отрезок
    } на { $time }
review-engine = С идеальным управлением этот маршрут проходится за { $engine } против ваших { $player }.
review-engine-kept = С идеальным управлением этот маршрут проходится за { $engine } против ваших { $player }; из них { $kept } оставлено так, как прошли вы.
review-engine-finish = Эта траектория кончается не дальше 32 юнитов от финиша, а вы были так близко на { $time }.
review-engine-no-faster = Даже с идеальным управлением поиск не нашёл траектории быстрее ваших { $player }.
review-engine-no-map = Карта { $map }.bsp показала бы, за сколько этот маршрут проходится с идеальным управлением.
review-engine-no-named-map = Карта показала бы, за сколько этот маршрут проходится с идеальным управлением.
review-allowed = Падения, остановки и лишнее торможение стоили { $lost }: без них было бы { $allowed }.
review-no-time-lost = Прямых потерь времени нет: ни повторов, ни остановок.
review-costliest = Самое дорогое место — { $place }.
review-place = { $place }: { $what }, потеря { $cost }
review-habit = Больше всего скорости отняло: { $what }, всего { $cost } (мест: { $count }).
amount-speed = { $value } юн/с
amount-length = { $value } юн

## What happened

setback-slowdown = торможение на земле
setback-turn = торможение в повороте
setback-bump = удар о стену
setback-bhop-cap = Bhop срезан лимитом
setback-fog = поздний Bhop
setback-ramp-entry = вход на рампу
setback-ramp-bug = рампбаг (не повезло)
setback-ride = слабый слайд
setback-strafes = прыжок мог быть дальше
setback-with-fog = { $what }, FOG { $count }
setback-repeated = { $what } ×{ $count }
setback-restarted = повтор ×{ $count } (удачных: { $made })
shortfall-no-duck = без приседа: { $units }
shortfall-early-duck = ранний присед: { $units }
shortfall-ramp = на рампе: { $units }
shortfall-strafes = стрейфы: { $units }

## Tables

review-time-title = Потери времени
review-speed-title = Потери скорости (на рампе — полной)
review-distance-title = Прыжки, которые вам по силам сделать дальше
review-totals-title = Весь забег, по причинам
column-lost-speed =
    Потеря,
    юн/с
column-lost-distance =
    Потеря,
    юн
column-speed-kept =
    Осталось
    / из
column-distance-reached =
    Ваша
    / возможная
column-largest-part =
    Наибольшая
    известная часть
column-timer =
    Таймер,
    с
column-places = Мест
column-in-all = Всего

## Notes

review-no-seconds = Скорость и дистанция не переводятся в секунды: более быстрый прыжок на тот же блок длится столько же, а тормозить иногда нужно для приземления или поворота.
review-searched = Прыжков и связок сравнено с лучшей траекторией: { $count }.
review-over-budget = Не рассчитаны из-за лимита (прыжков: { $jumps }, кадров слайдов: { $frames }): { $list }.
review-curved = Пропущены, так как идут по дуге, а не на дальность: { $list }.
review-not-comparable = Пропущены, так как их нельзя воспроизвести: { $list }.
review-and-more = { $list } и ещё { $count }
review-fastest-of = Это самый быстрый забег из { $count }; другой выбирается через --frames A-B.
review-see-all = --all покажет все места (найдено { $count }) и рассчитает все прыжки и связки.
review-see-compare = `kzdem compare { $file } { $flag }` подскажет, что там изменить.

## A warning and an error. They follow a colon.

review-no-run = забег с таймером не найден, поэтому им считается вся первая карта; отрезок выбирается через --time A-B
review-no-frames = на первой карте нет кадров; выберите отрезок через --time A-B

## The picture

axis-timer = таймер, с
review-marked = { $label } — { $place }
legend-time-lost = A: потеря времени
legend-speed-lost = B: скорости
legend-distance-lost = C: дистанции
