### The charts.

panel-speed = 速度（u/s）
panel-vertical-speed = 垂直速度（u/s）
panel-vertical-gain = 垂直加速（u/s 每帧）
panel-height = 高度（单位）
axis-time = 时间（秒）
legend-ceiling = 上限
