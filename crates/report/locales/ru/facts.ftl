### The sentences that open and close an analysis.

facts-headline =
    { $who } ({ $game }), { $duration }, { $frames } { $frames ->
         [one] кадр
         [few] кадра
        *[many] кадров
    }
facts-stretch-headline = { $who } ({ $game }), { $duration }, кадров: { $frames } из { $all }
facts-levels = Уровни: { $levels }.
facts-level = { $map } с кадра { $frame }
facts-and-more = { $items } и ещё { $more }

## How far the analysis can be trusted

facts-frames = Кадры: { $recorded } записано, { $rebuilt } восстановлено, { $unknown } неизвестно.
facts-idle = Смерть, наблюдение или пауза: { $share }.
facts-explained =
    Объяснено { $explained } из { $steps } { $steps ->
         [one] шага
         [few] шагов
        *[many] шагов
    }.
facts-no-map = Карта не использована.
facts-map = Использована карта: { $files }.
facts-doubt-gaps = Потеряно { $share } кадров, поэтому часть прыжков и контактов может быть пропущена.
facts-doubt-unexplained = { $share } движения не объясняется правилами игры, поэтому часть контактов может быть пропущена.
facts-recording-advice = Чтобы демка была полнее, записывайте на своём сервере (New Game) или поставьте cl_updaterate 102 и rate 100000.
facts-never-on-foot = Игрок ни разу не двигался пешком, поэтому измерять нечего. Наблюдение за другим игроком, noclip, лестницы и вода не разбираются.
facts-changed-movement = Движение здесь изменено: { $changes }.

## Runs

facts-no-timer = В имени файла указано { $time }, но сообщений таймера в демке нет.
facts-mark-run = Забег можно задать через --time или --frames.
run-by-timer-text = Забег: { $time }, { $frames }, по сообщениям таймера.
run-by-round-clock = Забег: { $time }, { $frames }, по часам раунда и сообщению таймера о финише.
run-by-finish-text = Забег: { $time }, { $frames }, отсчитано назад от сообщения таймера о финише.
run-by-buttons = Забег: { $time }, { $frames }, по кнопкам таймера на карте.
run-by-server-replay = Забег: { $time }, { $frames }: весь реплей сервера.
run-as-chosen = Забег: { $time }, { $frames }, по вашему выбору.
run-others = Другие забеги: { $times }.
run-demo-clock = По часам самой демки — { $time }.
run-paused = Таймер стоял на паузе { $time }.
run-name-agrees = Совпадает с именем файла.
run-name-differs = В имени файла указано { $time }.

## Conditions

conditions-settings-unknown = Настройки сервера неизвестны.
conditions-legal = Настройки, оружие и частота кадров, насколько видно из демки, по правилам { $rules }; телепортов нет.
conditions-differ = Отличия от правил { $rules }:
conditions-steady-fps = { $mean } fps.
conditions-fps = { $mean } fps (от { $min } до { $max }).
conditions-weapons = Оружие: { $weapons }.
conditions-setup = Настройки: { $settings }.
settings-title = Настройки (из настроек клиента в демке есть только те, что сообщаются серверу)
column-setting = Настройка
column-in-demo = В демке
column-rules = Правила { $rules }
rule-gravity = гравитация игрока
rule-friction = трение игрока
rule-auto-bhop = автобхоп
rule-auto-bhop-jumps =
    в { $count } { $count ->
         [one] прыжке
         [few] прыжках
        *[many] прыжках
    }
rule-any = любое
rule-off = выключен

## What the short form leaves out

left-out = С --all будут показаны ещё: { $items }.
left-out-contacts =
    { $count } { $count ->
         [one] контакт
         [few] контакта
        *[many] контактов
    }
left-out-bumps =
    { $count } { $count ->
         [one] касание
         [few] касания
        *[many] касаний
    }
left-out-jumps =
    { $count } { $count ->
         [one] прыжок
         [few] прыжка
        *[many] прыжков
    }
