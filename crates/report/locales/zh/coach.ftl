### What was possible in a jump or a ride, and in the slide jump of `theory`.

## The answer

coach-jump = 第 { $id } 跳：{ $kind }，{ $frames }
coach-ride = 连段 { $id }，{ $frames }
coach-you =
    { $objective ->
         [height] 你的高度够得上 { $value } 单位的高台。
         [speed] 你落下时的速度是 { $value } u/s。
        *[distance] 你跳了 { $value } 单位。
    }
coach-you-left = 你离开时的三维速度是 { $value } u/s。
coach-human = 同样的手法（换键不更多，鼠标不更快）可以达到 { $value }：多 { $gap }。
coach-no-human = 对同样的手法（换键不更多，鼠标不更快），没有找到比你更好的路线，但它可能存在。
coach-human-failed = 同样手法的搜索失败了，所以不知道还能提高多少。
coach-engine = 引擎路线（每帧可用任意按键和视角）达到 { $value }。
coach-engine-no-more = 即使每帧可用任意按键和视角，搜索也没有找到更好的结果。
coach-no-engine = 即使每帧可用任意按键和视角，也没有找到比你更好的路线。
coach-engine-failed = 引擎路线的搜索失败了。
coach-still-view = 这一跳中你的视角没有转动，因此同样手法的路线也不能转动视角。
coach-other-gravity = 这一跳作为纪录无效：重力被修改。各路线使用与你相同的重力。
coach-ride-route =
    同样手法的路线{ $depth ->
         [same] 最低点与你相同
         [less] 最低点比你低 { $units } 单位
        *[more] 最低点比你高 { $units } 单位
    }，{ $time ->
         [same] 与你同时离开
         [less] 比你早 { $seconds } 秒离开
        *[more] 比你晚 { $seconds } 秒离开
    }。
coach-ride-cut-off = 录制在接触 { $id } 中途结束，因此只比较到你最后离开的斜坡。
coach-room = 这需要你的路线左边 { $left }、右边 { $right } 单位的空间。
coach-no-line = 同样的手法（换键不更多，鼠标不更快）在这里没有更好的路线：{ $reason }。
coach-reason-nothing-better = 搜索只达到了你自己的速度
coach-reason-no-room = 在你接触过的那部分斜坡上没有找到，而没有地图就不知道其余部分
coach-reason-trigger = 找到的路线会进入你没有碰到的传送或其他触发器
coach-reason-unsteady = 找到的路线受取整误差影响，可能出现卡坡 bug
coach-reason-pushed = 推力一直持续到最后
coach-ride-shortened = 路线从第 { $frame } 帧才开始。从更早的位置没有找到同样手法的路线，所以可能还能提高。
coach-jump-shortened = 从起跳开始的搜索失败了，所以同样的手法从第 { $frame } 帧才开始。不知道在那之前损失了多少。
coach-bound = 任何路线都无法超过的上限是 { $value }。
coach-no-single-change = 起跳之后，没有找到人手可做且有效的单独改动。
coach-unsettled =
    { $lines ->
         [human] 同样手法的路线
         [engine] 引擎路线
        *[both] 两条路线
    }的搜索尚未收敛，实际可能还能再多一点。

## With the map

coach-made = 你跳过去了。
coach-missed = 你没跳过去。
coach-made-by = 你跳过去了，余量 { $margin } 单位。
coach-missed-by = 你差 { $margin } 单位没跳过去。
coach-too-low = 你没跳过去：低了 { $units } 单位。
coach-block = 同样的手法能跳过的最大板距是 { $size } 单位。
coach-ledge = 同样的手法能上的最高台面比起跳点高 { $size } 单位。

## Where it went

coach-prestrafe =
    完美的{ $run ->
         [wall] WallRun
        *[open] 地速
    }（{ $best } u/s，你是 { $player }）能让同样手法的路线再多 { $worth } { $unit }。
coach-phases = 这 { $lost } { $unit }损失在：{ $phases }。
coach-phase =
    { $phase ->
         [approach] 接近
         [touch] 接触
         [ramp] 坡上
         [wall] 墙上
        *[flight] 飞行
    } { $amount }
coach-touch =
    你以 { $angle }° 的夹角接触{ $surface ->
         [ramp] 斜坡
        *[wall] 墙面
    }，撞入速度 { $speed } u/s，损失了 { $loss } u/s。
coach-line-touch = 同样手法的路线夹角 { $angle }°，撞入速度 { $speed } u/s，损失 { $loss }。

## Tables

coach-jumps-title = 所有已比较的跳跃（{ $unit }）
coach-rides-title = 所有已比较的连段（离开时的三维速度，u/s）
coach-column-human =
    同样
    手法
coach-column-engine = 引擎
coach-column-bound = 上限
coach-other-jumps = 用 --jump N 可查看其中任何一跳。

## What was left out

coach-skipped-jump = 第 { $id } 跳未比较：{ $reason }。
coach-skipped-ride = 连段 { $id } 未比较：{ $reason }。
coach-unsearched-jumps = 为节省时间，另有 { $count } 次较次要的跳跃未搜索。
coach-unsearched-rides = 为节省时间，另有 { $count } 个较次要的连段未搜索。
coach-unsearched-contacts = 为节省时间，另有 { $count } 次较次要的接触未搜索。
coach-search-all = --all 会搜索全部，--jump N 或 --ride N 可单独搜索一个。

## Notes

coach-note-tips = 每条建议只改动一处并单独回放：其余鼠标动作和按键保持不变。度数指视角。各条收益不能相加。
coach-note-ride = 连段的路线从首次接触前不久开始，离开位置与你相差不超过 16 单位，方向相差不超过 5°。
coach-note-no-map = 没有地图时，路线只使用你接触过的那部分斜坡或墙面。

## A slide jump in theory

slide-jump-title = 滑坡跳：斜坡 { $tilt }°，高 { $height }，长 { $length }
slide-jump-conditions = 平台比坡脚高 { $platform } 单位，距斜坡 { $gap } 单位。地速 { $prestrafe } u/s，{ $fps } fps，airaccelerate { $airaccelerate }，gravity { $gravity }。
slide-jump-longest = 最远的一跳（落回平台高度）
slide-jump-highest = 最高的台面（相对平台）
slide-jump-human = 好的手法可以达到 { $value } 单位。
slide-jump-no-human = 没有找到人手能完成的路线。
slide-jump-no-return = 没有找到能回到平台高度的路线。
slide-jump-bound = 从该起跳点出发，任何路线都无法超过 { $value }。
slide-jump-route = 路线：在沿坡 { $along } 单位、高于坡脚 { $touch } 处触坡，下探到 { $lowest }，在高度 { $exit } 离坡，水平速度 { $speed } u/s，上升速度 { $upward }。
slide-jump-hand = 好的手法指：移动键最多换 { $changes } 次，每帧视角最多转 { $turn }°。
