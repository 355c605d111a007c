### The slide jump of `theory`.

slide-jump-title = Прыжок со слайдом: рампа { $tilt }°, высота { $height }, длина { $length }
slide-jump-longest = Самый длинный прыжок, до высоты платформы
slide-jump-highest = Самый высокий уступ над платформой
slide-jump-human = Сильному игроку по силам { $value } юн.
slide-jump-no-human = Траектория, посильная человеку, не найдена.
slide-jump-no-return = Траектория, возвращающая на высоту платформы, не найдена.
slide-jump-no-higher = Через эту рампу не нашлось траектории выше обычного прыжка с приседом, который достаёт до { $plain } юн.
slide-jump-plain = Обычный прыжок мимо рампы выходит дальше: { $plain } юн даже без стрейфов.
slide-jump-drawn = { $block }. Показаны траектории сильного игрока, если они нашлись.
slide-jump-human-no-higher = Сильному игроку не подняться выше обычного прыжка с приседом: { $plain } юн.
slide-jump-bound = С того же места отрыва не превзойти { $value }.
slide-jump-platform = Платформа на { $platform } юн выше подножия рампы, отрыв — за { $gap } юн до рампы.
slide-jump-walls = Между боковыми стенами { $width } юн.
slide-jump-settings = Престрейф { $prestrafe } юн/с, { $fps } fps, airaccelerate { $airaccelerate }, gravity { $gravity }.
slide-jump-block =
    Самый дальний блок шириной { $width }, { $level ->
         [above] на { $height } выше платформы
         [below] на { $height } ниже платформы
        *[level] вровень с платформой
    }
slide-jump-gap =
    { $by ->
         [human] Сильный игрок берёт
        *[engine] Идеальное управление берёт
    } { $gap } юн от края платформы, из них { $past } за концом рампы.
slide-jump-no-block = Траектория, попадающая на такой блок за концом рампы, не найдена.
slide-jump-route =
    Отрыв в { $aside } юн от середины рампы, ближе к { $side ->
         [foot] подножию
        *[top] верху
    }. Заход в { $along } юн от начала рампы на высоте { $touch }, спуск до { $lowest } на скорости { $fastest } юн/с, вылет на высоте { $exit }: { $speed } юн/с по горизонтали, из них { $forward } вдоль рампы, и { $vz } по вертикали.
slide-jump-hand = У сильного игрока смен клавиш движения не больше { $changes }, нажатие не короче { $hold } мс, а поворот взгляда не быстрее { $rate }° в секунду.
slide-jump-ramps-title = Самый дальний блок от платформы через каждую рампу, в юнитах
slide-jump-column-human =
    Сильный
    игрок
slide-jump-column-engine =
    Идеальное
    управление
slide-jump-ramps-note = От каждой рампы взят самый большой прямоугольник, без окружения; он начинается через { $gap } юн после отрыва.
slide-jump-no-ramps = На этой карте нет рамп для слайда.
slide-jump-unsearched = Ради скорости не разобраны рампы поменьше: { $count }.
slide-jump-ramps-usage = --ramp N разберёт одну из них, а --all — все.
slide-jump-no-such-ramp = рампы { $number } нет: на карте их { $count }
slide-jump-not-a-map = для --map нужна карта (.bsp), а это демка
slide-jump-draw-one = -o рисует одну рампу карты: выберите её через --ramp N
