### The article's figures and the animations. Room is short, and a test fails if a text is cut off or covers another.

title-frame = Векторы одного кадра
title-place = Место { $rank }: { $who }
figure-place = на { $time } по таймеру; у вас ушло { $own }
panel-in-space = В пространстве
panel-across = Сзади, в масштабе: вверх, юн/с
panel-across-short = Вид сзади
axis-to-the-right = вправо, юн/с
legend-sum = сумма
legend-clipped = срезано
legend-gravity = гравитация
legend-level-line = горизонталь рампы
term-v =
    { $state ->
         [ground] V после трения
        *[air] V
    } { $value }
note-lengths = В юн/с: { $terms }.
note-shortened =
    { $views ->
         [all] V укорочена: масштаб 1:{ $times }.
        *[some] В пространстве и сверху V укорочена: масштаб 1:{ $times }.
    }
legend-ramp-shaded = рампа: выше — гуще
legend-ramp-ridden = пройденная часть рампы
legend-path = путь
legend-gaining-u = u с набором
note-view = взгляд
note-bounce = Касание поворачивает V на { $angle }°: { $from } → { $to } юн/с
moment-most-gain = максимум: { $gain }
panel-surface = Набор, юн/с за кадр
legend-along-the-edge = по краю ямы
legend-turned-too-far = угол слишком велик
note-pit = яма: только трение
panel-ramp-profile = Рампа с торца
legend-slide-from = слайд от { $tilt }°
legend-ducked-to = подъём в приседе до { $tilt }°
legend-steep-from = крутой от { $tilt }°
