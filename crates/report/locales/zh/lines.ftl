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
