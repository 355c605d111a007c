### The tables of jumps, strafes and bugs.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
jumps-title = 跳跃
jumps-notable-title = 值得关注的跳跃（最佳在前）
column-type = 类型
column-distance = 距离
column-prestrafe = 地速
column-max-speed =
    最大
    速度
column-strafes =
    加速
    次数
column-sync = 同步率
column-note = 备注
jump-invalid = 无效：{ $reason }
jump-wall = 墙 { $ids }
jump-contact = 接触 { $ids }
jump-capped = 被限速
jump-head-hit = 撞头，-{ $speed } u/s
jump-short = 差 { $units }
jump-low = 低了 { $units }

## Inside the jumps

jumps-details-title = 这些跳跃的详情
column-prestrafe-sync =
    地速
    同步率
column-gain-share =
    占可能
    增速的比例
column-block = 板距
column-jumpoff =
    起跳
    边距
column-landing =
    落地
    余量
column-duck-speeds =
    每次蹲之前
    的速度

## Strafes

strafes-title = 第 { $jump } 跳的各次加速（增速：每次使此前最高速度提高了多少）
column-strafe = 序号
column-key = 按键
column-frame-count = 帧数
column-air-time =
    滞空
    占比
column-width = 幅度
column-overlap =
    重键
    帧数

## Bugs

bugs-title = Bug
bug-edge = Edge bug
bug-jump = Jump bug
bug-ramp = 卡坡 bug
column-fall-speed = 下落速度
column-speed-lost = 损失速度
