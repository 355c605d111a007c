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
race-costliest-title = 损失最大的路段
race-sections-title = 全程各路段
race-contacts-title = 共同的接触（你 / 对手）
column-your-time = 你的时间（秒）
column-their-time = 对手时间（秒）
column-your-frames = 你的帧
column-lost-time = 损失（秒）
column-behind = 落后（秒）
column-starts-at = 起点 x y z
