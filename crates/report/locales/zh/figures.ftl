### The article's figures and the animations. Room is short, and a test fails if a text is cut off or covers another.

title-frame = 一帧的向量
title-place = 第 { $rank } 处：{ $who }
figure-place = 计时器 { $time }处；你用了 { $own }
panel-in-space = 立体图
panel-across = 从后方看，按比例：向上（u/s）
panel-across-short = 从后方看
axis-to-the-right = 向右（u/s）
legend-sum = 合速度
legend-clipped = 被削去
legend-gravity = 重力
legend-level-line = 斜坡的水平线
term-v =
    { $state ->
         [ground] 摩擦后的 V
        *[air] V
    } { $value }
note-lengths = 单位 u/s：{ $terms }。
note-shortened =
    { $views ->
         [all] V 缩短为 1/{ $times }。
        *[some] 立体图和俯视图中，V 缩短为 1/{ $times }。
    }
legend-ramp-shaded = 斜坡，越高颜色越浓
legend-ramp-ridden = 斜坡上滑过的部分
legend-path = 轨迹
legend-gaining-u = 能增速的 u
note-view = 视角
note-bounce = 接触使 V 偏转 { $angle }°：{ $from } → { $to } u/s
moment-most-gain = 最大：{ $gain }
panel-surface = 增速（u/s 每帧）
legend-along-the-edge = 沿着坑边
legend-turned-too-far = 转过了头
note-pit = 坑：只剩摩擦
panel-ramp-profile = 斜坡的侧面
legend-slide-from = { $tilt }° 起为滑坡
legend-ducked-to = { $tilt }° 以下可蹲着爬
legend-steep-from = { $tilt }° 起为陡坡
