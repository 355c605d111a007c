### One run against another.

race-you = 你：  { $who }，{ $file }
race-they = 对手：{ $who }，{ $file }
race-behind =
    { $stretch ->
         [run] 从起点到终点
        *[shared] 在两个 demo 都经过的路段上
    }，你落后 { $gap } 秒：{ $own } 对 { $other }。
race-ahead =
    { $stretch ->
         [run] 从起点到终点
        *[shared] 在两个 demo 都经过的路段上
    }，你领先 { $gap } 秒：{ $own } 对 { $other }。
race-level =
    { $stretch ->
         [run] 从起点到终点
        *[shared] 在两个 demo 都经过的路段上
    }，你们持平：{ $own } 对 { $other }。
race-sections-title = 全程各路段
race-contacts-title = 共同的接触（你 / 对手）
race-costliest-title = 损失最大的路段及原因
race-lost-to = 损失的时间：{ $causes }。
race-gained-by = 赢得的时间：{ $causes }。
race-cause = { $cause } { $seconds } 秒
race-cause-from = { $cause }（从 { $time } 开始）
race-causes = { $first }；{ $next }
race-sum-of-best = 每个路段取两人中较快者，最佳路段总和为 { $time }。

## Causes. A review shares the first three.

delay-retry = 掉落后重跳
delay-backtrack = 折返后重跳
delay-stop = 原地停顿
delay-longer-path = 路线更长
delay-lower-speed = 速度更低
delay-their-retry = 对手掉落后重跳
delay-their-backtrack = 对手折返
delay-their-stop = 对手停顿
delay-shorter-path = 路线更短
delay-higher-speed = 速度更高

## Places

near-jump = 跳跃 { $id }
near-contact = 接触 { $id }
near-ride = 连段 { $id }
place-jump =
    { $relation ->
         [before] 跳跃 { $id } 之前
         [after] 跳跃 { $id } 之后
        *[in] 跳跃 { $id }
    }
place-contact =
    { $relation ->
         [before] 接触 { $id } 之前
         [after] 接触 { $id } 之后
        *[in] 接触 { $id }
    }
place-near = { $time }（{ $near }）
place-on-timer = 计时 { $time }
place-in-stretch = 起点后 { $time }

## Headings

column-your-time =
    你的时间
    （秒）
column-their-time =
    对手时间
    （秒）
column-lost-time =
    损失
    （秒）
column-behind =
    落后
    （秒）
column-why = 原因
column-mostly = 主要原因
column-near = 位置
column-starts-near = 起点
column-from-timer =
    开始于
    （秒）
