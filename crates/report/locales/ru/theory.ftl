### The closed forms of the physics.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
theory-title = { $technique }: { $conditions }
theory-air = Стрейф в воздухе
theory-prestrafe = Престрейф
theory-conditions =
    { $fps } fps, airaccelerate { $airaccelerate }, gravity { $gravity }, { $stance ->
         [ducked] скорость оружия { $speed }, сидя
        *[standing] скорость оружия { $speed }
    }
theory-legend = u — угол между скоростью и направлением клавиш. Скорости и набор даны в юн/с.
theory-no-slide = На этом склоне слайда нет: вы на него приземлитесь, и числа для него неприменимы.
theory-no-climb = Склон слишком крут, чтобы так подняться или удержать высоту: вы сползаете при любом угле.

## At one speed

theory-by-speed = По скорости
theory-speed = Скорость
theory-min-u =
    Набор
    от u
theory-best-u =
    Лучший
    u
theory-max-u =
    Набор
    до u
theory-best-view =
    Лучший взгляд,
    от стены
theory-max-view =
    Мёртвая зона
    дальше взгляда
theory-best-gain =
    Лучший набор
    за кадр
theory-level-u =
    u, при котором
    высота держится
theory-level-gain =
    Набор за кадр
    на одной высоте

## WallRun

theory-by-u = По углу
theory-steady-speed = Установившаяся скорость
theory-best-speed = Установившаяся скорость при этом u
theory-turn-rate = Мышь, °/с
theory-radius = Радиус дуги, юн
theory-max-prestrafe = Наибольший престрейф без стены

## Slopes

theory-min-slide-tilt = Слайд начинается с наклона
theory-max-climb-tilt = Слайд крутой, и подняться нельзя, с наклона
theory-max-duck-climb-tilt = Сидя можно подняться до наклона
theory-climb-dv = Ровный подъём: dV
theory-climb-speed = Ровный подъём: горизонтальная скорость
theory-climb-slope = Ровный подъём: скорость вдоль склона
theory-climb-rise = Ровный подъём: скорость вверх
theory-climb-vz = Ровный подъём: vz, как её показывает демка
theory-max-vertical-gain = Наибольший вертикальный набор за кадр
theory-max-y = Вертикальный набор кончается при y
theory-by-y = По y — углу между направлением клавиш и направлением прямо в склон
theory-vertical-gain = Вертикальный набор

## Slide against surf

theory-slide-against-surf = Слайд и сёрф
theory-max-dv =
    Наиб.
    dV
theory-best-dv =
    dV при
    лучшем u
theory-steep-above =
    Крутой
    с наклона
theory-ducked-below =
    Подъём сидя
    до наклона
