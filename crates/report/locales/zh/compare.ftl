### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }，{ $frames }
compare-result = 你：{ $player } { $unit }。最优：{ $optimum } { $unit }（{ $objective }）。该目标下的效率 { $efficiency }。
compare-result-of-part = 你：{ $player } { $unit }。最优：{ $optimum } { $unit }（{ $objective }）。
compare-no-better = 你：{ $player } { $unit }（{ $objective }）。没有找到更好的路线，但它可能存在。
compare-failed = 你：{ $player } { $unit }（{ $objective }）。搜索失败，所以不知道最优值。
compare-cut-off = 录制在接触中途结束，因此这些数字来自最后录到的一帧，而不是离开时。
compare-ends-later = 这些数字取自落地或碰到另一个面之前。之后在第 { $frame } 帧，你的速度是 { $speed } u/s。
compare-cut-off-start = 录制从接触中途开始，因此首次接触及其损失未知。
compare-unsettled = 搜索尚未收敛，实际可能还能再多一点。
compare-apex = 最高点高出离开点：你 { $player }，最优 { $optimum } 单位。
compare-map-optimum = 地图实际斜坡上的最优：{ $optimum } { $unit }。
compare-lost = 损失 { $lost } { $unit }：{ $losses }。
compare-loss = { $cause } { $amount }
compare-no-single-change = 没有哪一处人手可做的单独改动能挽回这些损失。
compare-bound = 从你触碰之后开始的任何路线都无法超过的上限是 { $value }。
compare-entry-loss = 在此之前，首次接触损失了 { $lost } u/s 的总速度。

## After the contacts

compare-ride = 连段 { $ride }，共 { $contacts } 次接触：合计损失 { $lost }，各自从进入时算起。
compare-skipped = #{ $id } 没有最优解：{ $reason }。
compare-others = 用 --contact N 可查看其余任何一次接触。
compare-efficiency = 效率是你拿到了接触之后操控所能增加部分的多少：不按键为 0%，最优为 100%。在斜坡上，以高度为目标时它通常比以速度为目标时高，因为不按键会损失很多高度，却只损失很少速度。
compare-u = u 是速度与按键方向的夹角。转得太慢时 u 太小，转得太快时 u 太大；在死区内按键不起作用。
compare-assumption = 一次接触的最优路线从首次接触之后开始，持续时间相同。在斜坡上，它在你离开的高度结束，不低于你的最低点，并假定坡面向两侧无限延伸。
compare-nothing = 没有值得比较的跳跃、WallRun、WallSlide 或滑坡。

## Tables

compare-by-cost-title = 按损失排序的接触：{ $objective }（{ $unit }）
column-you = 你
column-optimum = 最优
column-lost = 损失
column-efficiency = 效率
column-main-cause = 主要原因
