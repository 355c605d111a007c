### Terms, units and headings that several results share.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.

## Units, times and places

unit-speed = юн/с
unit-length = юн
unit-time = с
seconds = { $seconds } с
value-range = от { $min } до { $max }
frame-number = кадр { $frame }
frame-range = кадры { $first }-{ $last }
player-on-map = { $player } на { $map }
unknown-map = Неизвестная карта

## Kinds of contact and of jump. WallRun, WallSlide, LJ, CJ and Bhop are the same in every language.

kind-slide = Слайд
kind-steep-slide = Крутой слайд
kind-bump = Касание
kind-ladder = Лестница
side-left = слева
side-right = справа
side-ahead = впереди

## Why a jump is invalid

motion-teleport = телепорт
motion-push = толчок
motion-ladder = лестница
motion-water = вода
motion-dead = смерть
motion-spectating = наблюдение
motion-paused = пауза
motion-gap = пропуск
motion-unexplained = не объяснён
motion-gravity = гравитация
motion-weapon = быстрое оружие
motion-out-of-range = слишком далеко от центра карты
facts-no-state = В демке нет положения и скорости игрока, поэтому измерить ничего нельзя. Запишите её заново.
cut-off = обрыв записи

## What is compared, and why it was lost

objective-height = вертикальная скорость на вылете
objective-distance = дальность вдоль рампы
objective-ramp-speed = полная скорость на вылете
objective-wall-speed = скорость вдоль стены
cause-u-too-small = угол u мал
cause-u-too-large = угол u велик
cause-dead-zone = мёртвая зона
cause-no-key = нет клавиши или зажаты обе
cause-line = выбор траектории

## Headings

column-what = Что
column-time =
    Время,
    с
column-frame = Кадр
column-frames = Кадры
column-tilt = Наклон
column-height = Высота
column-gain = Набор
column-loss = Потеря
