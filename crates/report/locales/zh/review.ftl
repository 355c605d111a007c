### One run's time and speed.

## The answer

review-title =
    { $who }：{ $stretch ->
         [run] 成绩
        *[chosen] 片段
    } { $time }
review-engine = 完美操作下，这条路线用时 { $engine }，你用了 { $player }。
review-engine-kept = 完美操作下，这条路线用时 { $engine }，你用了 { $player }；其中 { $kept } 保留了你原来的操作。
review-engine-finish = 这条路线到终点前 32 单位就算完成，你到达那里用了 { $time }。
review-engine-no-faster = 即使完美操作，搜索也没有找到比你的 { $player } 更快的路线。
review-engine-no-map = 有了地图 { $map }.bsp，就能算出完美操作下这条路线的用时。
review-engine-no-named-map = 有了地图，就能算出完美操作下这条路线的用时。
review-allowed = 掉落、停顿和不必要的减速共损失 { $lost }：没有这些，成绩就是 { $allowed }。
review-no-time-lost = 没有直接的时间损失：没有重跳，也没有停顿。
review-costliest = 损失最大的地方在 { $place }。
review-place = { $place }：{ $what }，损失 { $cost }
review-habit = 损失速度最多的失误：{ $what }，{ $count } 处共 { $cost }。
amount-speed = { $value } u/s
amount-length = { $value } 单位

## What happened

setback-slowdown = 地面减速
setback-turn = 转弯减速
setback-bump = 撞墙
setback-bhop-cap = Bhop 超速被削减
setback-fog = Bhop 起跳过晚
setback-ramp-entry = 进坡损失
setback-ramp-bug = 卡坡 bug（运气不好）
setback-ride = 滑坡增速不足
setback-strafes = 本可跳得更远
setback-with-fog = { $what }，FOG { $count }
setback-repeated = { $what } ×{ $count }
setback-restarted = 重跳 ×{ $count }（{ $made } 次成功）
shortfall-no-duck = 没有蹲：{ $units }
shortfall-early-duck = 蹲得过早：{ $units }
shortfall-ramp = 斜坡上：{ $units }
shortfall-strafes = 空中加速：{ $units }

## Tables

review-time-title = 时间损失
review-speed-title = 速度损失（斜坡上为三维速度）
review-distance-title = 你力所能及、本可更远的跳跃
review-totals-title = 全程按原因汇总
column-lost-speed =
    损失
    （u/s）
column-lost-distance =
    损失
    （单位）
column-speed-kept =
    剩余
    / 原有
column-distance-reached =
    你的
    / 可达
column-largest-part =
    其中已知的
    最大部分
column-timer =
    计时
    （秒）
column-places = 处数
column-in-all = 合计

## Notes

review-no-seconds = 速度和距离不换算成秒：更快地跳到同一个板上用时不变，而且落地或转弯有时必须减速。
review-searched = 已与最优路线比较的跳跃和连段：{ $count } 个。
review-over-budget = 超出预算（{ $jumps } 个跳跃和 { $frames } 帧滑坡）而未计算：{ $list }。
review-curved = 因为是转弯跳、不以距离为目标而略过：{ $list }。
review-not-comparable = 无法重放而略过：{ $list }。
review-and-more = { $list }，以及另外 { $count } 个
review-fastest-of = 这是 { $count } 次跑图中最快的一次；用 --frames A-B 查看其他的。
review-see-all = --all 列出所有位置（已找到 { $count } 处），并计算所有跳跃和连段。
review-see-compare = `kzdem compare { $file } { $flag }` 会说明那里该怎么改。

## A warning and an error. They follow a colon.

review-no-run = 没有找到计时的跑图，因此把第一张地图的全部内容当作一次；用 --time A-B 选择片段
review-no-frames = 第一张地图没有帧；请用 --time A-B 选择片段

## The picture

axis-timer = 计时（秒）
review-marked = { $label }，在 { $place }
legend-time-lost = A：时间损失
legend-speed-lost = B：速度损失
legend-distance-lost = C：距离损失
