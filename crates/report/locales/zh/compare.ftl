### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }，{ $frames }
compare-part-of-jump = 这是第 { $id } 跳的一部分，请以那一跳的结果为准：这里离开得更快，不一定跳得更远。
compare-part-of-ride = 这是连段 { $id } 的一部分，请以整个连段的结果为准，它把触坡也算在内。
compare-result = 你：{ $player } { $unit }（{ $objective }）。接触之后还能再多 { $gap }，最优是 { $optimum }。
compare-failed = 你：{ $player } { $unit }（{ $objective }）。搜索失败，所以不知道最优值。
compare-cut-off = 录制在接触中途结束，因此这些数字来自最后录到的一帧，而不是离开时。
compare-ends-later = 这些数字取自落地或碰到另一个面之前。之后在第 { $frame } 帧，你的速度是 { $speed } u/s。
compare-cut-off-start = 录制从接触中途开始，因此首次接触及其损失未知。
compare-apex = 最高点高出出坡点：你 { $player }，最优 { $optimum } 单位。
compare-map-optimum = 地图实际斜坡上的最优：{ $optimum } { $unit }。
compare-lost = 损失原因：{ $losses }。
compare-loss = { $cause } { $amount }
compare-entry-loss = 在此之前，首次接触损失了 { $lost } u/s 的三维速度。

## After the contacts

compare-skipped = #{ $id } 没有最优解：{ $reason }。
compare-efficiency = 效率 { $efficiency }（不按键为 0%）。
compare-u = u 是速度与按键方向的夹角：转得越快，u 越大。
compare-nothing = 没有值得比较的跳跃、WallRun、WallSlide 或滑坡。

## Tables

compare-by-cost-title = 按接触后的提高余地排序：{ $objective }（{ $unit }）
column-you = 你
column-optimum = 最优
column-lost = 损失
column-left = 可提高
column-efficiency = 效率
column-main-cause = 主要原因
