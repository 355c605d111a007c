### The charts.

panel-speed = Скорость, юн/с
panel-vertical-speed = Вертикальная скорость, юн/с
panel-vertical-gain = Вертикальный набор, юн/с за кадр
panel-height = Высота, юниты
axis-time = время, с
legend-ceiling = предел
