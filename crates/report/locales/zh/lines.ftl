### The lines of a jump or a ride: in time, from the run-up, and how they differ from the player's.

## Time

sooner-jump = 你在 { $seconds } 秒后落地。
sooner-ride = 你在 { $seconds } 秒后离开最后一个斜坡。
sooner-human = 以你的水平可以早 { $seconds } 秒到那里，速度也不更低。
sooner-no-human = 以你的水平，没有找到更早到那里且速度不更低的路线。
sooner-no-human-because = 以你的水平，没有更早到那里的路线：{ $reason }。
sooner-human-failed = 搜索力所能及的更快路线失败了。
sooner-engine = 完美操作可以早 { $seconds } 秒。
sooner-shortened = 这只从第 { $frame } 帧算起：从更早的位置没有找到路线。
sooner-jumps-title = 所有已比较的跳跃（秒）
sooner-rides-title = 所有已比较的连段（秒）
sooner-column-own = 你
sooner-column-human =
    力所能及
    可省
sooner-column-engine =
    完美操作
    可省
sooner-reason-standstill = 最后已经停下，没有路线能比它更早

## The run-up

run-up-loss =
    起跳损失了 { $lost } u/s：落地时 { $landed }，{ $cause ->
         [limit] 被连跳限速后
        *[fog] FOG { $fog } 之后
    }起跳只剩 { $left }。
run-up-hop = FOG { $fog } 起跳能有 { $speed }。
run-up-run = 助跑更好的话，地速可达 { $speed } u/s，你是 { $own }。
run-up-worth =
    这能再赢 { $worth } { $objective ->
         [speed] u/s
         [time] 秒
        *[distance] 单位
    }，{ $by ->
         [engine] 完美操作可达 { $value }
        *[human] 以你的水平可达 { $value }
    }。

## How the better line differs

divergence-line = 改进路线的不同：{ $does }。
divergence-for-speed = 为了提高出坡速度，改进路线的不同：{ $does }。
divergence-and =
    { $kind ->
         [words] { $first }、{ $last }
        *[other] { $first }，{ $last }
    }
divergence-boards = 触坡{ $how }
divergence-leaves = 出坡{ $how }
divergence-along =
    { $way ->
         [less] 位置提前 { $units } 单位
        *[more] 位置推后 { $units } 单位
    }
divergence-height =
    { $way ->
         [less] 低 { $units } 单位
        *[more] 高 { $units } 单位
    }
divergence-angle =
    { $way ->
         [less] 夹角小 { $angle }°
        *[more] 夹角大 { $angle }°
    }
divergence-climb =
    { $way ->
         [less] 方向偏下 { $angle }°
        *[more] 方向偏上 { $angle }°
    }
divergence-time =
    { $way ->
         [less] 早 { $seconds } 秒
        *[more] 晚 { $seconds } 秒
    }
divergence-dips =
    { $way ->
         [less] 最低点低 { $units } 单位
        *[more] 最低点高 { $units } 单位
    }
divergence-rides =
    { $third ->
         [first] 前
         [middle] 中间
        *[last] 最后
    }三分之一滑得{ $height }
divergence-strafes = 做 { $count } 次加速（你是 { $own } 次）
divergence-turns =
    { $way ->
         [less] 平均转视角更慢（每秒 { $rate }°，你是 { $own }°）
        *[more] 平均转视角更快（每秒 { $rate }°，你是 { $own }°）
    }
divergence-gains = { $share } 的帧在增速（你是 { $own }）
divergence-ducks = 最后下蹲
divergence-ducks-at = 下蹲{ $time }
