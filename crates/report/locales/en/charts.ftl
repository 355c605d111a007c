### The charts.

panel-speed = Speed, u/s
panel-vertical-speed = Vertical speed, u/s
panel-vertical-gain = Vertical gain, u/s per frame
panel-height = Height, units
axis-time = time, s
legend-ceiling = ceiling
