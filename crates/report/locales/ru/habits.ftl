### Habits. Each is told as its cure, its fault and its cost, which are whole sentences.

answer-change-habit = Что изменить. { $tip }
next-habits = Дальше: остальные привычки и все попытки:
habit-none = Устойчивых вредных привычек не видно.

## What to do. $side is that of the strafe that follows, or both; $old and $new are its keys.

cure-press-at-once =
    { $side ->
         [both] Отпустили клавишу стрейфа — сразу жмите следующую.
        *[other] Отпустили { $old } — сразу жмите { $new }.
    }
cure-hold-on =
    { $side ->
         [both] Не отпускайте клавишу стрейфа, пока не нажмёте следующую.
        *[other] Не отпускайте { $old }, пока не нажмёте { $new }.
    }
cure-swap =
    { $side ->
         [both] Меняйте клавиши стрейфа одним движением, перед самым разворотом мыши.
        *[other] Меняйте { $old } на { $new } одним движением, перед самым разворотом мыши.
    }
cure-let-go =
    { $side ->
         [both] Нажали клавишу стрейфа — сразу отпускайте прежнюю.
        *[other] Нажали { $new } — сразу отпускайте { $old }.
    }
cure-press-later =
    { $side ->
         [both] Не жмите следующую клавишу стрейфа, пока не отпустите прежнюю.
        *[other] Не жмите { $new }, пока не отпустите { $old }.
    }
cure-turn-at-once =
    { $side ->
         [both] Сменили клавишу — сразу ведите мышь в другую сторону.
        *[other] Нажали { $new } — сразу ведите мышь в другую сторону.
    }
cure-shift-keys =
    { $side ->
         [both] Меняйте клавиши
        *[other] Меняйте { $old } на { $new }
    } примерно на { $ms } мс { $when ->
         [later] позже
        *[sooner] раньше
    }, перед самым разворотом мыши.
cure-turn-faster = Ведите мышь шире примерно на { $share }, в том же ритме.
cure-turn-slower = Сократите размах мыши примерно на { $share }, в том же ритме.
cure-match-sides =
    { $side ->
         [left] Ведите мышь влево в том же темпе, что и вправо.
        *[right] Ведите мышь вправо в том же темпе, что и влево.
    }
cure-keep-pace = Держите темп первых стрейфов до самого приседа.
cure-release-forward = Отпускайте W в момент отрыва.
cure-prestrafe = Отрывайтесь на { $speed } юн/с: разбегайтесь по дуге, плавно ведя мышь.
cure-duck = Приседайте перед самым приземлением и держите присед.
cure-hop = Прыгайте сразу, как коснулись земли.
cure-board-along = Перед заходом на рампу доверните вдоль неё.
cure-board-flatter = Заходите на рампу положе, примерно под { $angle }° к ней.

## What happens now

fault-key-gap = Сейчас между ними { $ms } мс без клавиш.
fault-key-overlap = Сейчас обе зажаты { $ms } мс и гасят друг друга.
fault-mouse-lag = Сейчас мышь отстаёт от клавиши на { $ms } мс.
fault-mouse-lead = Сейчас мышь опережает клавишу на { $ms } мс.
fault-slow-turn = Сейчас она идёт слишком медленно, и стрейф даёт { $share } возможного набора.
fault-fast-turn = Сейчас она идёт так быстро, что скорость не успевает за взглядом.
fault-weak-side = Сейчас стрейфы на { $key } слабее на { $share } возможного набора.
fault-fading = Сейчас последние слабее на { $share } возможного набора.
fault-forward-key = Сейчас она зажата ещё { $seconds } с и портит стрейфы.
fault-prestrafe = Сейчас ваш престрейф — { $speed }.
fault-no-duck = Сейчас вы приземляетесь стоя.
fault-early-duck = Сейчас вы садитесь за { $seconds } с до приземления, а в приседе набор меньше.
fault-late-bhop = Сейчас у вас FOG { $fog }, и трение съедает скорость.
fault-hard-entry = Сейчас вы врезаетесь в неё под { $angle }°.

## What it costs

habit-cost-jumps = Прыжков с этой ошибкой: { $shown } из { $judged }; она стоит { $worth } юн за прыжок.
habit-cost-ramps = Заходов с этой ошибкой: { $shown } из { $judged }; она стоит { $worth } юн/с за рампу.
habit-trend =
    { $trend ->
         [falling] Становится лучше: { $first } в первой демке, { $last } в последней.
         [rising] Становится хуже: { $first } в первой демке, { $last } в последней.
        *[steady] Без изменений: { $first } в первой демке, { $last } в последней.
    }
habit-gone = { $name }: исправлено. Цена была { $first } в первой демке, а в последней { $last }.

## Progress

series-all = { $kind }: прыжков { $count }, в среднем { $mean } ± { $spread } юн, лучший { $best }.
series-progress =
    Среднее было { $first } в первой демке и стало { $last } в последней: { $change }{ $verdict ->
         [real] .
        *[chance] , но это может быть случайностью.
    }
series-title = Прогресс и цена каждой привычки
column-jump-count = Прыжков
column-mean = Среднее
column-spread = Разброс
column-longest = Лучший
column-mean-distance =
    Средняя
    дистанция
habit-name =
    { $habit ->
         [key_gap] Пауза
         [key_overlap] A и D вместе
         [mouse_lag] Мышь поздно
         [mouse_lead] Мышь рано
         [slow_turn] Недокрут
         [fast_turn] Перекрут
         [weak_side] Перекос
         [fading_strafes] Затухание
         [forward_key] Зажатая W
         [weak_prestrafe] Престрейф
         [duck] Присед
         [late_bhop] FOG
        *[hard_entry] Заход
    }

## The picture of a change of strafe

title-strafes = Ваша средняя смена стрейфа: { $who }
figure-changes = смен: { $count }
figure-best-change = лучшая из них: { $spot }
panel-change-turn = { $old } → { $new }: мышь к { $new }, °/с
panel-change-gain = Доля возможного набора, %
axis-change = мс от конца стрейфа на { $old }
legend-average = в среднем
legend-best-change = ваша лучшая
legend-lost-gain = недобор
practice-no-strafes = смен стрейфа слишком мало, поэтому картинка не записана
