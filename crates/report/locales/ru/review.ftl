### One run's time and speed.

## The answer

review-title =
    { $who }: { $stretch ->
         [run] забег
        *[chosen] отрезок
    } на { $time }
review-within-reach =
    { $known ->
         [map] Вам по силам { $allowed } — со стрейфами и Bhop не лучше ваших. Это на { $lost } быстрее
        *[demo] Вам по силам { $allowed } или лучше. По одной демке доказана потеря { $lost }
    } (мест: { $count }).
review-nothing-to-win =
    { $known ->
         [map] Со стрейфами и Bhop как у вас поиск не нашёл способа пройти быстрее.
        *[demo] По одной демке потерь времени не доказать.
    }
review-engine = С идеальным управлением: { $engine }.
review-engine-kept = С идеальным управлением: { $engine }, из них { $kept } оставлено так, как прошли вы.
review-engine-finish = Эта траектория кончается не дальше 32 юнитов от финиша, а вы были так близко на { $time }.
review-engine-no-faster = Даже с идеальным управлением поиск не нашёл траектории быстрее ваших { $player }.
review-no-map = С картой { $map }.bsp будут видны остальные потери и время при идеальном управлении.
review-no-named-map = С картой будут видны остальные потери и время при идеальном управлении.
review-costliest = Больше всего, { $cost }, потеряно здесь: { $place }. { $remedy }
review-ranked = { $rank }. На отрезке от { $from } до { $to } потеряно { $cost }. { $remedy }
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

## What to do at a place. Each is a sentence, and says what the faster line does.

remedy-retry = Проходите с первой попытки (у вас: { $what }).
remedy-keep-moving = Не останавливайтесь (у вас: { $what }).
remedy-ramp-bug = Вас остановил рампбаг: просто не повезло.
remedy-fall = Не спускайтесь: вы упали на { $depth } юн и забирались обратно.
remedy-wasted-jumps =
    Запрыгивайте с первого раза: { $count ->
         [one] { $count } прыжок закончился
         [few] { $count } прыжка закончились
        *[many] { $count } прыжков закончились
    } на том же месте.
remedy-stop = Не останавливайтесь: вы стояли { $time }.
remedy-cap = Приземляйтесь на { $kept } юн/с, и скорость сохранится: ваши { $from } лимит Bhop срезал до { $to }.
remedy-late-hop = Прыгайте на { $line }-м кадре после приземления: вы прыгнули на { $fog }-м, и скорость упала с { $from } до { $to } юн/с.
remedy-missed-hop = Прыгайте сразу при приземлении: вы пробыли на земле { $time }, и скорость упала с { $from } до { $to } юн/с.
remedy-bump =
    { $how ->
         [duck] Присядьте в воздухе, чтобы не задеть
        *[steer] Не задевайте
    } стену: она сбила скорость с { $from } до { $to } юн/с.
remedy-ramp-entry = Заходите на рампу мягче: касание может стоить { $line } юн/с, а у вас стоило { $player }.
remedy-slowdown = Держите { $line } юн/с там, где вы сбросили до { $player }.
remedy-no-jump = Обойдитесь без прыжков (у вас их { $player }).
remedy-fewer-jumps =
    Хватит { $line } { $line ->
         [one] прыжка
         [few] прыжков
        *[many] прыжков
    } вместо ваших { $player }.
remedy-skip-landing =
    Хватит { $line } { $line ->
         [one] прыжка
         [few] прыжков
        *[many] прыжков
    } вместо ваших { $player }: { $skipped ->
         [several] первым пропустите
        *[single] пропустите
    } приземление на { $time }.
remedy-hop-on = Распрыгивайтесь, а не бегите: на земле { $line } вместо ваших { $player }.
remedy-stand-up = Вставайте раньше: в приседе на земле { $line } вместо ваших { $player }.
remedy-brake = По пути притормозите в воздухе клавишей S до { $to } юн/с.
remedy-hits = Быстрая траектория и сама бьётся по пути о стену, теряя скорость с { $from } до { $to } юн/с.
remedy-ducks-up = На уступ высотой { $rise } юн запрыгивайте с приседом.
remedy-ramp-height =
    Чтобы выиграть время, идите по рампе примерно на { $units } юн { $way ->
         [higher] выше.
        *[lower] ниже.
    }
remedy-climb = Лезьте по лестнице на { $line } юн/с вместо ваших { $player }: { $how }.
remedy-ladder-hold =
    держите { $keys } и смотрите { $tilt ->
         [up] вверх
         [down] вниз
        *[none] горизонтально
    }, { $side ->
         [left] левее лестницы
         [right] правее лестницы
        *[none] прямо на лестницу
    }
remedy-fewer-climbs = Заходов на лестницу нужно меньше: { $line } вместо ваших { $player }.
remedy-catch-ladder =
    { $way ->
         [down] Спрыгивайте на лестницу: цепляйтесь на { $units } юн ниже.
        *[up] Запрыгивайте на лестницу: цепляйтесь на { $units } юн выше.
    }
remedy-leave-ladder =
    Сходите с лестницы на { $units } юн { $how ->
         [coast] раньше: до верха вы долетите по инерции.
        *[off] раньше.
    }
remedy-skip-ladder = Этот заход на лестницу не нужен: вы провели на ней { $time }.
remedy-take-ladder = Воспользуйтесь лестницей, которую вы пропустили: по ней { $units } юн.
remedy-shorter =
    { $way ->
         [inside] Срежьте поворот
        *[straight] Идите прямее
    }: путь короче на { $units } юн.
remedy-faster = Держите скорость выше: в среднем { $line } юн/с против ваших { $player }.
remedy-sooner = Проходите это место живее: хватит { $line } вместо ваших { $player }.

## One action at a place, with what it typically wins.

place-tip-hop = Прыгайте сразу при приземлении, на { $ms } мс раньше (+{ $worth })
place-tip-land-slower = Не разгоняйтесь выше { $speed } юн/с, чтобы лимит Bhop не срезал следующий прыжок (+{ $worth })
place-tip-keep-running = Бегите дальше, не сбавляя скорости (+{ $worth })
place-tip-at = Часть этого можно отыграть проще, на { $time }. { $tip }

## Tables

review-time-title = Куда ушло время
review-speed-title = Потери скорости, для которых потеря времени не доказана
review-distance-title = Прыжки, которые могли быть дальше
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
column-from-start =
    От начала,
    с
column-remedy = Что делать

## Notes

review-skill = Быстрые траектории не выходят за то, что вы делали не раз: поворот { $turn }° в секунду, стрейфы от { $hold } мс, { $share } % возможного набора и FOG { $fog }.
review-cap-cure = Лимит Bhop срезает прыжок только выше { $limit } юн/с: приземляйтесь чуть медленнее, и скорость сохранится.
review-over-budget = Не сравнены с лучшей траекторией (это делает --all): { $list }.
review-curved = Пропущены, так как идут по дуге, а не на дальность: { $list }.
review-not-comparable = Пропущены, так как их нельзя воспроизвести: { $list }.
review-and-more = { $list } и ещё { $count }
review-fastest-of = Это самый быстрый забег из { $count }; другой выбирается через --frames A-B.
review-see-all = --all ищет дольше и покажет остальные места: их { $count }, всего { $cost }.
review-see-compare = `kzdem compare { $file } { $flag }` подскажет, что там изменить.

## A warning and an error. They follow a colon.

review-no-run = забег с таймером не найден, поэтому им считается вся первая карта; отрезок выбирается через --time A-B
review-no-frames = на первой карте нет кадров; выберите отрезок через --time A-B

## The picture

axis-timer = ваш таймер, с
panel-behind-lines = Ваше отставание, с
panel-route-lost = Вид сверху: где потеряно время
legend-within-reach = по силам
legend-perfect-input = идеальное управление
legend-faster-line = быстрая траектория
legend-lost-over = потеря от { $time }
legend-gained = выигрыш
