### The program's own lines. Commands and flags are never translated.

cli-error = ошибка: { $error }
cli-warning = предупреждение: { $warning }
cli-wrote = Записан файл { $path }
cli-progress = файлов: { $done }/{ $total }, осталось { $left }
cli-progress-reading = Чтение демки, { $seconds } с
cli-progress-searching = Поиск лучших траекторий, { $seconds } с
cli-progress-lines = Поиск лучших траекторий: готово { $done } из { $total }, { $seconds } с
cli-progress-preparing = Подготовка результата, { $seconds } с

## What is drawn and compared

cli-drawing-whole = На графике вся демка; --jump N нарисует прыжок.
cli-drawing-jump = На графике лучший прыжок; --jump N нарисует другой.
cli-drawing-best =
    { $drawn ->
         [1] На графике лучший контакт из { $count }; --contact N нарисует другой.
        *[other] На графиках лучшие контакты, { $drawn } из { $count }; --contact N нарисует другой.
    }

## Errors and warnings. They follow a colon, so they have no capital and no full stop.

cli-no-demo = не найдено ни одной демки; укажите файл .dem из игры
cli-choose-with-pick = { $fault }; выберите одну с помощью --pick ИМЯ
cli-analyze-lists-them = { $fault }, а список выводит `kzdem analyze --all`
cli-cannot-compare = её нельзя сравнить с { $other }
cli-no-picture = сравнить ничего не удалось, поэтому картинка не записана
cli-not-notable =
    контакт { $id } — { $kind ->
         [bump] всего лишь касание на несколько кадров
        *[other] не приём: это не WallRun с набором, не WallSlide в прыжке и не проезд по рампе
    }
cli-no-jump-to-draw = нет заметного прыжка для картинки; выберите прыжок через --jump N
cli-no-lines = нет траекторий для картинки: { $reason }
cli-export-needs-map = для траектории забега нужна карта { $map }.bsp; укажите её через --map
cli-export-no-line = такой траектории нет; причину назовёт `kzdem compare` или `kzdem review`
cli-export-place-without-line = место { $rank } — повтор или остановка: оно просто вырезается, своей траектории у него нет
cli-export-no-place = в разборе нет места { $rank }; мест с потерей времени: { $count }
cli-export-shorter = Файл длится { $lasts }: в остальное время демка лагала, и команд в ней нет.
cli-export-not-comparable = траектории нет: { $reason }
cli-export-human = --line human — это траектория места, прыжка или слайда: выберите её через --place N, --jump N или --ride N
cli-export-objective = траектория забега всегда ищется на время: выберите прыжок или связку через --jump N или --ride N
cli-card-needs-jump = --kind card рисует прыжок: выберите его через --jump N или не выбирайте ничего, чтобы взять лучший
cli-replay-names-no-map = в имени реплея нет названия карты; укажите сам файл карты через --map
cli-share-needs-jump = --kind share рисует прыжок или место: выберите их через --jump N или --place N
cli-lines-need-part = --kind lines рисует прыжок, связку или контакт: выберите их через --jump, --ride или --contact
cli-not-animated = { $flag } годится для .png и .svg, но не для .gif
cli-only-slide-jump = { $flag } есть только у `kzdem theory slide-jump`
cli-slide-jump-duck = `kzdem theory slide-jump` сам выбирает, когда присесть: уберите --duck
cli-slide-jump-speed = `kzdem theory slide-jump` берёт скорость перед отрывом: напишите --prestrafe вместо --speed
cli-one-output = несколько демок нельзя записать в один файл; выберите одну с помощью --pick ИМЯ
cli-output-is-input = { $path }: это один из входных файлов; выберите для результата другое имя
cli-never-overwrites = { $path }: это демка, реплей, карта или архив, а их kzdem никогда не перезаписывает; выберите другое имя
cli-cannot-write = { $path }: не удаётся записать: { $cause }
cli-cannot-print = не удаётся вывести результат: { $cause }
cli-no-browser = { $path }: не удалось запустить браузер ({ $cause }); откройте файл сами

## A wrong command line

cli-see-help = { $slip }; см. `kzdem { $command } --help`
cli-unexpected = лишнее или неизвестное слово «{ $word }»
cli-meant-flag = флага { $flag } нет, но есть { $similar }
cli-meant-command = файла «{ $word }» нет; может быть, нужно `kzdem { $command } ...`, с командой в начале?
cli-meant-csv = файла «{ $word }» нет; может быть, нужно --csv={ $word }?
cli-flag-elsewhere = у команды { $command } нет флага { $flag }; он работает с { $owners }
cli-output-csv = у команды { $command } нет флага { $flag }; `kzdem frames ДЕМКА -o { $path }` запишет кадры, а `kzdem ДЕМКА --csv > { $path }` — контакты
cli-output-json = у команды { $command } нет флага { $flag }; используйте `kzdem { $command } ДЕМКА --json > { $path }`
cli-output-text = у команды { $command } нет флага { $flag }; используйте `kzdem { $command } ДЕМКА > { $path }`
cli-dash-output = эта команда записывает файл, и «-» (стандартный вывод) его не заменяет; укажите имя файла
cli-wrong-ending = { $path }: у файла результата должно быть одно из расширений { $endings }
cli-missing = нужно указать { $what }
cli-repeated = { $flag } можно указать только один раз
cli-conflict = { $flag } нельзя использовать вместе с { $other }
cli-needs-value = для { $flag } нужно значение
cli-takes-no-value = у { $flag } не бывает значения
cli-not-a-choice = значение «{ $value }» не подходит для { $flag }: выберите из { $choices }
cli-wrong-value = значение «{ $value }» не подходит для { $flag }: { $advice }
cli-give-id = укажите номер из списка, который выводит `kzdem analyze --all`
cli-give-number = укажите число от { $min } до { $max }
cli-give-frames = укажите первый и последний кадр, например 1192-1262
cli-give-times = укажите начало и конец в секундах, например 11.5-13 или 1:05-1:20.5
cli-give-size = укажите ширину и высоту в пикселях, например 1920x1080
