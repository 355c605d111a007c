### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }，{ $frames }
compare-result = 你：{ $player } { $unit }。最优：{ $optimum } { $unit }（{ $objective }）。效率 { $efficiency }。
compare-no-better = 你：{ $player } { $unit }（{ $objective }）。没有找到更好的路线，但它可能存在。
compare-apex = 最高点高出离开点：你 { $player }，最优 { $optimum } 单位。
compare-map-optimum = 地图实际斜坡上的最优：{ $optimum } { $unit }。
compare-lost = 损失 { $lost } { $unit }：{ $losses }。
compare-loss = { $cause } { $amount }
compare-no-single-change = 单独一处改动无法挽回：需要走完整条最优路线。
compare-entry-loss = 在此之前，首次接触损失了 { $lost } u/s。
compare-no-optimum = 没有最优解：它的部分帧在 demo 中缺失或无法解释。

## After the contacts

compare-ride = 连段 { $ride }，共 { $contacts } 次接触：合计损失 { $lost }，各自从进入时算起。
compare-skipped = #{ $id } 没有最优解：{ $reason }。
compare-others = 用 --contact N 可查看其余任何一次接触。
compare-assumption = 最优路线从首次接触之后开始，持续时间相同。在斜坡上，它在你离开的高度结束，不低于你的最低点，并假定坡面向两侧无限延伸。
compare-nothing = 没有接触：没有可比较的 WallRun、WallSlide 或滑坡。

## Tables

compare-by-cost-title = 按损失排序的接触
compare-overview-title = 接触
column-you = 你
column-optimum = 最优
column-lost = 损失
column-efficiency = 效率
column-main-cause = 主要原因
column-advice = 建议
