### The charts. Room is short, and a test fails if a text is cut off or covers another.

## Titles

title-chart = { $what }：{ $who }，{ $time }
title-jump = { $kind }，第 { $id } 跳
title-ride = 连段 { $ride }
title-movement = 移动
title-race = { $own } 对 { $other }，地图 { $map }
title-unnamed = 无名
title-theory = { $technique }：不同速度和 u 下每帧的增速（u/s）
title-ramp-theory = { $technique }：不同速度和 u 下每帧沿斜坡的增速（u/s）

## Figures under a title, which are listed with commas

figure-unknown = 未知
figure-speeds = 速度 { $from } → { $to } u/s
figure-tilt = 坡度 { $tilt }°
figure-upward = 上升速度 { $speed } u/s
figure-height = 高度 { $height }
figure-gaining = { $share } 的帧有增速
figure-efficiency =
    { $objective ->
         [height] 拿到可能的高度收益的 { $share }
         [distance] 拿到可能的距离收益的 { $share }
         [speed] 拿到可能的三维增速的 { $share }
        *[wall] 拿到可能增速的 { $share }
    }
figure-corridor = 通道宽 { $width } 单位
figure-distance = { $distance } 单位
figure-invalid-distance = { $distance } 单位（无效：{ $reason }）
figure-prestrafe = 地速 { $speed }
figure-max-speed = 最大速度 { $speed } u/s
figure-strafes = { $count } 次加速
figure-sync = 同步率 { $share }
figure-run = 成绩 { $time }
figure-frames = { $count } 帧
figure-contacts = { $count } 次接触
figure-top-speed = 最高速度 { $speed } u/s
figure-against-optimum = { $objective }：{ $player } { $unit }，最优为 { $optimum }
figure-efficiency-after-touch = 拿到接触后操控所能增加部分的 { $share }
figure-frame = 第 { $frame } 帧：速度 { $speed } u/s
figure-push = u { $u }°，dV { $dv } u/s
figure-keys = 按键 { $keys }

## Panels

panel-speed = 速度（u/s）
panel-speed-3d = 三维速度（u/s）
panel-vertical-speed = 垂直速度（u/s）
panel-vertical-gain = 垂直增速（u/s 每帧）
panel-gain-error = 放大：与增速值的偏差（u/s）
panel-u-ground = 地面上的 u（°）
panel-u-air = 空中的 u（°）
panel-y = y：按键方向偏离正对斜坡的角度（°）
panel-view = 视角朝向斜坡的角度（°）
panel-height = 高度（单位）
panel-ramp-height = 斜坡上的高度（单位）
panel-wall-height = 墙边的高度（单位）
panel-from-above = 俯视（单位）
panel-fan = 每帧速度，顺时针（u/s）
panel-fan-from = 每帧速度，顺时针，从 { $speed } u/s 起
panel-vectors = 俯视
panel-behind = 你落后的时间（秒）
panel-heat = u（°）；颜色表示增速量

## Axes

axis-time = 时间（秒）
axis-frames = 帧（{ $from } 至 { $to }）
axis-speed = 速度（u/s）
axis-along = 前进距离（单位）
axis-along-ramp = 沿斜坡距离（单位）
axis-along-wall = 沿墙距离（单位）
axis-travel = 路程（单位）
key-duck = 蹲
key-jump = 跳
key-none = 按键

## Legends

legend-gain = 增速
legend-loss = 减速
legend-dead = 死区
legend-no-key = 未按键
legend-full-gain = 完全增速
legend-most-gain = 大部分
legend-some-gain = 少部分
legend-no-gain = 无
legend-on-ground = 在地面
legend-ground = 地面
legend-contact = 接触
legend-slide = 滑坡
legend-ramp = 斜坡
legend-wall = 墙
legend-optimum = 最优
legend-ramp-optimum = 此斜坡上的最优
legend-gaining-range = 按键有效的范围
legend-best = 增速峰值
legend-best-u = 最佳 u
legend-steady-speed = 稳定速度
legend-level = 在 { $tilt }° 坡上保持高度
legend-stored = 文件中的值
legend-ceiling = 上限
legend-gain-bounds = 增速及其误差范围
legend-error-bounds = 误差范围
legend-new-v = 新的 V
legend-you = 你
legend-they = 对手

## Marked points

moment-take-off = 起跳
moment-landing = 落地
moment-touch = 触坡
moment-lowest = 最低点：{ $speed } u/s
moment-top = 最高点
moment-exit = 出坡
moment-left-wall = 左侧墙
moment-right-wall = 右侧墙
moment-wall-ahead = 前方墙
moment-start = 起点
moment-finish = 终点
moment-new-level = 新关卡：{ $map }
moment-speed-at-angle = { $angle }° 时 { $speed } u/s
moment-angle-at-speed = { $speed } u/s 时 { $angle }°

## Why a panel, or a part of one, is empty

excuse-unknown = 这些帧中未知
excuse-no-u = 未按移动键，因此没有 u
excuse-no-y = 在坡上未按键，因此没有 y
excuse-dead = 死区：按键不带来增速
excuse-steep = 任何 u 都无法保持高度：坡太陡

## A jump or a ride beside its lines

figure-you =
    { $objective ->
         [time] 你的用时
         [height] 你的台高
         [speed] 你的末速度
        *[distance] 你
    } { $value } { $unit }
figure-you-left = 你出坡时的三维速度 { $value } u/s
figure-human = 力所能及 { $value }（{ $gap }）
figure-engine = 完美操作 { $value }
figure-bound = 上限 { $value }
figure-longest = 最远 { $value } 单位
figure-block = 最大板距 { $value } 单位
figure-highest = 最高台面 { $value } 单位
panel-own-view = 视角（向左，°）
panel-turn-rate = 转速（向左，°/秒）
panel-from-the-side = 侧视：脚的高度（单位）
axis-frames-of-jump = 起跳后的帧数
axis-from-take-off = 距起跳点（单位）
legend-human = 力所能及
legend-engine = 完美操作
legend-with-tip = 按建议
legend-longest = 最远
legend-block = 跳上板
legend-highest = 最高

## A jump's card

card-title = { $kind }：{ $who }
card-unit =
    { $objective ->
         [time] { $unit }（到落地）
         [height] { $unit }（台高）
         [speed] { $unit }（末速度）
        *[distance] { $unit }
    }
card-made = 成功，余量 { $margin }
card-missed = 失败，差 { $margin }
card-invalid = 无效：{ $reason }
card-human = 力所能及 { $value }
card-engine = 完美操作可达 { $value }
card-strafes = 每次加速的增速（u/s）
card-strafes-sync = 每次加速的增速（u/s），下方为按键和同步率
card-tip = 建议：{ $tip }
card-tip-at = 损失最大的地方在 { $time }。{ $tip }
card-run-title = 跑图：{ $who }
card-run-places = 有 { $count } 处可以更快
card-run-without-map = 没有地图：只含 demo 本身能证明的部分
card-places = 损失最大的几处（秒），下方为计时器时间
card-session-title = 练习：{ $who }
card-session-series = { $kind }：共 { $count } 跳。
card-session-score = { $name }：{ $score }。
card-session-mean = 单位（平均）
card-session-best = 最远
card-session-spread = 波动
card-session-jumps = 最近 { $count } 跳；柱形从 { $floor } 起算
card-session-made = 次成功，{ $share }
card-session-tries = 每次尝试的落地余量（单位）
card-session-unjudged = 次尝试
card-session-habit = 次出现这个习惯
