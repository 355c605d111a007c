### The words of the browser viewer's script.

## The start

web-needs = Для kzdem нужен JavaScript и браузер не старше 2023 года.
web-headline = Насколько быстрее можно было пройти?
web-pitch = Пробегите карту KZ или сёрфа наперегонки с собой без ошибок, посмотрите, как далеко мог улететь каждый прыжок, и узнайте, что изменить.
web-drop-here = Перетащите сюда демку CS 1.6 или Half-Life
web-drop-now = Отпустите, чтобы открыть
web-choose-files = Выбрать файлы
web-choose-folder = Выбрать папку
web-examples = Или откройте пример:
web-example =
    { $name ->
         [course] Забег
         [surf] Сёрф
        *[slide_lj] Прыжок со слайдом
    }
web-accepted = Демки (.dem), реплеи HL KZ (.dat), карты (.bsp), архивы zip, rar и 7z или папки. До { $mib } МиБ на файл.
web-private = Всё считается на этом устройстве. Ничего не отправляется, страница работает без интернета.
web-how-to-record = Чтобы записать демку, введите в консоли игры «record myjump», а в конце — «stop». Она сохранится в папке cstrike.

## Reading files

web-reading = Читаю { $file }
web-cancel = Отмена
web-stopped = Отменено.
web-again = Повторить
web-working = Секунду…
web-failure = { $file }: { $cause }
web-too-large = файл больше { $mib } МиБ, которые может принять эта страница; программа kzdem принимает до 2 ГиБ
web-crashed = kzdem не справился с этим, возможно, из-за нехватки памяти; остальные файлы не затронуты ({ $error })
web-unreadable = браузер не может прочитать файл; возможно, он перемещён или изменён, откройте его снова
web-no-wasm = этот браузер не запускает WebAssembly страницы; обновите его или попробуйте Chrome или Firefox
web-not-listed = браузер не дал прочитать это при перетаскивании; воспользуйтесь кнопкой выбора папки
web-not-read = чтение отменили раньше, чем дошла очередь до этого файла
web-not-kept = браузер не сохранил файл при перезагрузке; откройте его снова
web-cancelled-files = Отменено. Не прочитано файлов: { $count }.
web-read-rest = Дочитать
web-nothing-found = Там нет ни демок, ни карт, ни архивов.
web-map-only = Карта загружена. Теперь добавьте демку, записанную на ней.
web-map-fits-none =
    Ни одна открытая демка не записана на { $files }.{ $count ->
         [0] { "" }
        *[other] { " " }Добавьте { $wanted }.
    }
web-map-other-version = { $files } — не та версия карты, на которой записана демка, поэтому она не используется.
web-gone = Демка { $file } здесь не открыта
web-gone-namesake = Открытая демка с таким именем — другая запись.
web-gone-again = Перетащите её сюда, чтобы вернуться на то же место
web-gone-why = Демка остаётся во вкладке, где её открыли. При перезагрузке сохраняется до { $mib } МиБ, если у браузера есть место.
web-gone-report = Этот отчёт — о демке { $file }
web-not-in-report = В этом отчёте этого нет. Откройте саму демку в kzdem.html, и всё будет посчитано.

## The header

web-demo = Демка
web-all-demos = Все демки ({ $count })
web-add-files = Добавить
web-add-folder = Добавить папку
web-close-all = Закрыть все
web-language = Язык
web-light = Светлая тема
web-dark = Тёмная тема
web-close = Закрыть
web-more = Показать ещё ({ $count })
web-tab-result = Итог
web-tab-run = Забег
web-tab-practice = Попытки
web-tab-race = Два забега
web-tab-details = Таблицы

## The result

web-searching = Ищу лучшую траекторию…
web-tips = Что изменить
web-no-tip = Простого совета, который надёжно помогал бы, не нашлось.
web-watch = Посмотреть
web-go-through = Подробнее — { $part }
web-notable-jumps = Заметные прыжки
web-notable-contacts = Слайды и стены
web-watch-all = Смотреть всю демку
web-list-all = Все прыжки и контакты
web-add-map = Добавьте { $map }.bsp, чтобы увидеть карту и искать траектории в её настоящей геометрии.
web-add-unnamed-map = Добавьте файл .bsp, на котором это записано, чтобы увидеть карту и искать траектории в её настоящей геометрии.
web-map-folder = Игра хранит её в { $folder }, а скачанную с сервера — в { $downloads }.
web-choose-map = Выбрать карту
web-without-map = Карты не было, поэтому в повторе видно только то, чего касался игрок.
web-previous-part = Предыдущий в списке
web-next-part = Следующий в списке
web-possible = Что было возможно
web-phases = Где это потеряно
web-related = Здесь же
web-objective = Цель
web-objective-figure =
    { $objective ->
         [time] Ваше время
         [height] Ваша высота
         [speed] Ваша скорость
        *[distance] Ваша дальность
    }
web-objective-name =
    { $objective ->
         [time] Раньше
         [height] Выше
         [speed] Быстрее
        *[distance] Дальше
    }
web-reviewing = Разбираю прыжки и связки забега…
web-practice-title = Ваши попытки
web-pool = Учитывать другие демки этой карты ({ $count })
web-race-title = Два забега
web-race-needs = Добавьте другую демку карты { $map }, например рекорд, чтобы пробежать рядом с её призраком и увидеть, где потеряно время.
web-against = Соперник

## The race

web-places = Куда ушло время
web-place-rank = Участок { $rank }
web-place-caption = Потеряно { $cost }. { $remedy }
web-run-searching =
    { $depth ->
         [first_look] Ищу, куда ушло время…
         [places] Это первые цифры. Ищу тщательнее…
        *[whole] Ищу время при идеальном управлении…
    }
web-race-start =
    { $kind ->
         [within_reach] Гонка с собой
         [perfect_input] С идеальным управлением
        *[rival] Смотреть гонку
    }
web-race-timer = Таймер
web-race-gap =
    { $way ->
         [behind] Отставание, с
         [ahead] Опережение, с
        *[level] Разрыв, с
    }
web-plan = Маршрут сверху
web-plan-hint = Оранжевым отмечено, где потеряно время. Щёлкните или ведите по маршруту, чтобы перемещаться; номер запускает этот участок.
web-export-line = Сохранить быструю траекторию:
web-export-better = Сохранить улучшенную траекторию:
web-export-perfect = Сохранить идеальное управление:
web-export-name =
    { $ending ->
         [gif] GIF
         [hltas] HLTAS
         [dat] Реплей HL KZ
        *[csv] CSV
    }
web-export-means =
    { $ending ->
         [gif] Анимация, чтобы поделиться
         [hltas] Скрипт для BunnymodXT
         [dat] Реплей, который сервер проигрывает ботом
        *[csv] Все команды и состояние после каждой
    }

## The replay

web-replay = Повтор
web-no-webgl = В этом браузере нет WebGL, поэтому нет трёхмерного вида. Всё остальное работает.
web-play = Воспроизвести
web-pause = Пауза
web-previous-frame = Предыдущий кадр
web-next-frame = Следующий кадр
web-rate = Скорость повтора
web-resize = Крупнее или мельче
web-camera = Камера
web-camera-whole = Обзор
web-camera-follow = Следом
web-camera-eyes = Из глаз
web-ghost = Призрак
web-ghost-none = Без призрака
web-ghost-tip = С советом { $number }
web-ghost-run =
    { $kind ->
         [perfect_input] Идеальное управление
        *[within_reach] По силам
    }
web-ghost-place = Быстрая траектория
web-velocity = скорость
web-wish = тяга клавиш
web-key-duck = присед
web-key-jump = прыжок
web-unit-speed = юн/с

## The frame that is held

web-this-frame = Этот кадр
web-axis-frame = Кадр
web-read-time = Время, с
web-read-speed = Скорость
web-read-gain = Набор
web-read-gain-means = На сколько изменилась горизонтальная скорость за этот кадр.
web-read-dv-means = Скорость, которую клавиши добавили в своём направлении, до того как её срезала стена или рампа.
web-read-upward = Верт. скорость
web-read-vertical-gain = Верт. набор
web-read-vertical-gain-means = На сколько изменилась вертикальная скорость за этот кадр.
web-read-height = Высота
web-read-u = Угол u
web-read-best-u = Лучший u
web-place =
    { $place ->
         [ramp] На рампе
         [wall] У стены
         [ground] На земле
        *[air] В воздухе
    }
web-frame-dead = клавиша ничего не дала
web-frame-no-key = без клавиш
web-frame-rebuilt = кадр восстановлен
web-frame-lost = В демке нет клавиш этого кадра
web-frame-not-in-report = Этих кадров нет в отчёте

## The timelines

web-plot-speed = Скорость, юнитов в секунду
web-plot-gap = Отставание от призрака, с
web-plot-u = Угол u, ° (закрашено: набор)
web-plot-height = Высота, юниты
web-plot-vertical-speed = Вертикальная скорость
web-plot-gain = Набор скорости за кадр
web-plot-dv = dV: скорость, которую добавляют клавиши
web-plot-vertical-gain = Верт. набор на рампе (пунктир: предел)
web-second-plot = Что показывает этот график
web-gains = набор
web-loses = потеря
web-lane-mouse = мышь
web-lane-touch = касание
web-lane-rebuilt = восст.
web-start = старт
web-finish = финиш
web-seconds = { $seconds } с
web-zoom-in = Крупнее
web-zoom-out = Мельче
web-timelines-hint = Щёлкните или коснитесь графика, чтобы выбрать кадр. Выделите участок или разведите пальцы, чтобы увеличить; двойной щелчок показывает всё.

## Pictures and files

web-drawing = Рисую…
web-enlarge = Увеличить
web-copy-picture = Копировать картинку
web-save-picture = Сохранить картинку в PNG
web-save-animation = Сохранить анимацию в GIF
web-copied = Картинка скопирована.
web-not-copied = Браузер не разрешил копирование. Сохраните картинку.
web-save = Сохранить
web-card-jump = Карточка прыжка { $id } (PNG)
web-card-run = Карточка забега (PNG)
web-card-session = Карточка тренировки (PNG)
web-save-report = Отчёт, открывающийся на этом месте (HTML)
web-save-gif = Анимация участка на графиках (GIF)
web-save-jumps = Прыжки (CSV)
web-save-contacts = Контакты (CSV)
web-save-frames = Все кадры (CSV)
web-save-json = Анализ (JSON)
web-save-sheet = Сохранить в CSV

## Help

web-help = Термины и клавиши
web-term-units = Юниты, юн/с
web-term-units-means = Игровая мера длины и юниты в секунду. Игрок шириной 32 юнита бежит со скоростью 250. Скорость горизонтальная, если не сказано «полная».
web-term-u = Угол u
web-term-u-means = Угол между направлением движения и направлением, куда тянут клавиши. В воздухе скорость набирается при угле чуть меньше 90°. При слишком медленном повороте u мал, при слишком быстром — велик.
web-term-best-u-means = Угол u, который дал бы наибольший набор скорости в этом одном кадре.
web-term-dead = Мёртвая зона
web-term-dead-means = Клавиша нажата, но ничего не даёт, потому что u слишком мал.
web-term-hand = По силам
web-term-hand-means = Лучший найденный результат, где мышь не быстрее, смен клавиш не больше, а бхоп не точнее, чем у вас. Его даёт улучшенная траектория, а в забеге — быстрая.
web-term-engine = Идеальное управление
web-term-engine-means = Лучшая найденная траектория с любыми клавишами и взглядом в каждом кадре.
web-term-bound = Предел
web-term-bound-means = Значение, которое не превзойдёт ни одна траектория. Достичь его может быть невозможно.
web-term-place = Место
web-term-place-means = Участок забега, где вам по силам отыграть время. Места не пересекаются, поэтому их секунды складываются.
web-term-ghost-means = Зелёный игрок в повторе. Он идёт по улучшенной траектории, по совету или по другому забегу.
web-terms-jumps = Прыжки
web-term-prestrafe = Престрейф
web-term-prestrafe-means = Скорость при отрыве. Поворот с боковой клавишей на земле поднимает её с 250 примерно до 275.
web-term-strafe = Стрейф
web-term-strafe-means = Один поворот мыши в воздухе со своей клавишей: A влево или D вправо.
web-terms-types = Виды прыжков
web-type-lj = LJ, HJ
web-type-lj-means = Long jump — прыжок с разбега. High jump — то же над глубоким обрывом, край которого тормозит разбег.
web-type-cj = CJ, DCJ, MCJ, SCJ
web-type-cj-means = Count jump — после одного, двух или более коротких приседов. В SCJ игрок остаётся в приседе и встаёт перед отрывом.
web-type-bhop = Bhop, SBJ
web-type-bhop-means = Прыжок сразу после приземления с предыдущего. В SBJ игрок снижается в приседе и встаёт.
web-type-wj = WJ
web-type-wj-means = Weird jump — сразу после приземления, если с уступа сошли без прыжка.
web-type-ladder = Лестница
web-type-ladder-means = Прыжок с лестницы.
web-type-slide = Slide LJ
web-type-slide-means = Прыжок со слайдом по рампе до приземления.
web-term-vertical-gain = Вертикальный набор
web-term-vertical-gain-means = На сколько изменилась скорость вверх за кадр. В воздухе гравитация отнимает 8 юн/с при 100 fps, а рампа направляет часть dV вверх.
web-terms-frames = Один кадр
web-term-dv = dV
web-term-dv-means = Тяга клавиш за один кадр, юн/с. Она направлена в основном вбок, поэтому скорость растёт намного меньше.
web-term-contact = Контакт
web-term-contact-means = Кадры у одной поверхности: слайд по рампе, WallRun вдоль стены на земле или WallSlide вдоль стены в воздухе.
web-term-ride = Связка
web-term-ride-means = Контакты, идущие подряд без полёта между ними, как на изогнутой рампе сёрфа.
web-term-ceiling = Предел набора
web-term-ceiling-means = Наибольший вертикальный набор, который рампа может дать в этом кадре.
web-term-sync = Синхронность
web-term-sync-means = Доля кадров прыжка с нажатой клавишей движения, в которых скорость росла.
web-term-fog = FOG
web-term-fog-means = Число кадров на земле между приземлением и следующим прыжком.
web-term-rebuilt = Восстановленный кадр
web-term-rebuilt-means = Демка не хранит его команду, поэтому она восстановлена по журналу мыши и клавиш и проверена повтором. Его точки на графиках пустые.
web-term-mouse-means = Скорость поворота взгляда: вверх — влево, вниз — вправо.
web-controls = Клавиши
web-key-space = Пробел
web-keys-play = Воспроизведение или пауза
web-keys-step = Один кадр, с Shift — десять
web-keys-zoom = Графики крупнее, мельче и целиком
web-credit = kzdem { $version }; графика — three.js и uPlot.
web-licences = Лицензии
