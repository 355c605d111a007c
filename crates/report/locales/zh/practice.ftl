### The tries at an obstacle.

## The answer

practice-obstacle = { $id }. { $map } 上的 { $name }：{ $score }
practice-block = { $kind }，{ $length } 板
practice-made = { $judged } 次中成功 { $made } 次
practice-made-of-known = { $judged } 次中成功 { $made } 次，另有 { $unknown } 次未知
practice-tries = { $count } 次尝试
practice-best = 最好的是第 { $number } 次（{ $ids }）：{ $outcome }。
practice-best-unjudged = 最强的是第 { $number } 次（{ $ids }）。
practice-demo = demo { $number }
practice-trend = 第一个 demo { $first }，最后一个 { $last }。
practice-difference = { $name }：成功时平均 { $made }，失败时 { $missed }。
practice-window = { $name }：成功时为 { $range }，失败时偏高或偏低。
practice-no-difference = 成功与失败之间没有超出波动范围的差别。多试几次或许能看出来。
practice-none = 没有找到练习：没有哪个斜坡、墙或板被尝试过一次以上。

## How the goal is known

practice-goal-landings = 目标按落到过的最高平台推断（相对起点的高度：{ $height }）。
practice-goal-ramp = 目标按下一个斜坡推断。
practice-goal-unknown = 没有地图，无法判断哪些尝试成功：它们的结局都相同。
practice-see-map = 可用 --map 指定地图。
practice-goal-none = 无法判断哪些尝试成功：它们的结局相同，地图上前方也没有平台。

## A try's outcome, in units

try-made = 成功
try-made-by = 成功，余量 { $by } 单位
try-missed = 失败
try-short = 差 { $by } 单位
try-short-at-most = 最多差 { $by } 单位
try-low = 低了 { $by } 单位

## What tries differ in. Each is a heading too.

measure-prestrafe = 地速
measure-early-takeoff =
    起跳
    提前量
measure-gain =
    空中
    加速
measure-sync = 同步率
measure-entry-angle =
    进入
    角度
measure-lowest-point = 最低点
measure-exit-speed =
    离开
    速度
measure-exit-vz =
    离开时
    向上速度

## Tables

practice-title = 练习
practice-tries-title = 各次尝试
practice-measures-title = 每次的做法
practice-progress-title = 按 demo 顺序的进步
column-obstacle = 障碍
column-with-unit =
    { $name }
    （{ $unit }）
column-outcome = 结果
column-best-try = 最佳尝试
column-tries = 次数
column-made = 成功
column-demo-number = demo
column-demo-file = 文件
column-best-landing =
    最佳
    余量
column-median-landing =
    余量
    中位数
column-best-distance =
    最佳尝试
    的距离
column-best-exit =
    最佳尝试的
    离开速度
column-try-jump = 跳跃
column-try-contact = 接触

## The command line

practice-see-obstacle = --obstacle N 列出其中任一障碍的各次尝试。
practice-see-all = 只列出最好的一次和最后 { $count } 次；--all 列出全部。
practice-passed-over = 只是重复小跳的位置：{ $count } 处；--all 会列出它们。
practice-see-compare = `kzdem compare { $file } { $flag }` 会说明最好的一次还能怎么提高。
practice-no-obstacle = 没有障碍 { $id }；`kzdem practice --all` 共列出 { $count } 个
practice-no-picture = 没有找到练习，因此没有生成图片

## The picture

title-practice = { $name }，{ $score }：{ $who }
panel-try-height = 脚相对起点的高度（单位）
panel-try-landing = 越过边缘（单位）
panel-try-distance = 距离（单位）
panel-try-exit = 离开速度（u/s）
axis-try = 第几次尝试
legend-best-try = 最佳
legend-unjudged = 结果未知
legend-goal = 目标
legend-too-low = 高度不足
