### What was possible in a jump or a ride.

## The answer

coach-jump = 第 { $id } 跳：{ $kind }，{ $frames }
coach-ride = 连段 { $id }，{ $frames }
coach-you =
    { $objective ->
         [height] 你的高度够得上 { $value } 单位的高台。
         [speed] 你落下时的速度是 { $value } u/s。
        *[distance] 你跳了 { $value } 单位。
    }
coach-you-left = 你出坡时的三维速度是 { $value } u/s。
coach-you-were-stopped = 你在三维速度 { $value } u/s 时被卡坡 bug 停住了，这不是你的错。下面的速度也都是指那个位置。
coach-human = 鼠标不用更快、换键不用更多，你就能达到 { $value }，多 { $gap }。
coach-no-human = 鼠标不更快、换键不更多的话，没有找到更好的路线。
coach-human-failed = 搜索失败，不知道你还能提高多少。
coach-lacks-room = 要知道你还能提高多少，需要地图：从 demo 里看不出你碰到的东西有多大、周围有多少空间。
coach-engine = 完美操作可达 { $value }。
coach-engine-no-more = 即使完美操作，也没有找到更好的结果。
coach-no-engine = 即使完美操作，也没有找到比你更好的路线。
coach-engine-failed = 完美操作的搜索失败了。
coach-still-view = 这一跳你没有动鼠标，所以改进路线也不动鼠标。
coach-other-gravity = 这一跳作为纪录无效：重力被修改。各路线使用与你相同的重力。
coach-ride-cut-off = 录制在接触 { $id } 中途结束，因此只比较到你最后离开的斜坡。
coach-room = 这需要你的路线左边有 { $left }、右边有 { $right } 单位的空间。
coach-no-line = 这里没有你力所能及的更好路线：{ $reason }。
coach-reason-nothing-better = 搜索只达到了你自己的速度
coach-reason-no-room = 在你接触过的那部分斜坡上没有找到，而没有地图就不知道其余部分
coach-reason-trigger = 找到的路线会进入你没有碰到的传送或其他触发器
coach-reason-unsteady = 找到的路线受取整误差影响，可能出现卡坡 bug
coach-reason-pushed = 推力一直持续到最后
coach-ride-shortened = 这些数字只从第 { $frame } 帧算起，更早的位置没有找到更好的路线，所以可能还能提高。
coach-jump-shortened = 从起跳开始的搜索失败了，所以改进路线从第 { $frame } 帧才开始，在那之前损失了多少未知。
coach-bound = 上限是 { $value }。
coach-beyond-reach = 第一条建议的收益更高，因为它用到了你在这里没做过的动作。
coach-beyond-shortened = 第一条建议的收益更高，因为这些数字没有算上之前的损失。
coach-unsettled = 搜索没有做完，实际可能还能再多一点。

## With the map

coach-made = 你跳过去了。
coach-missed = 你没跳过去。
coach-made-by = 你跳过去了，余量 { $margin } 单位。
coach-missed-by = 你差 { $margin } 单位没跳过去。
coach-too-low = 你没跳过去：低了 { $units } 单位。
coach-block = 你力所能及的最大板距是 { $size } 单位。
coach-ledge = 你力所能及的最高台面比起跳点高 { $size } 单位。

## Where it went

coach-prestrafe =
    完美的{ $run ->
         [wall] WallRun
        *[open] 地速
    }（{ $best } u/s，你是 { $player }）还能再多 { $worth } { $unit }。
coach-phases = 这 { $lost } { $unit }损失在：{ $phases }。
coach-phase =
    { $phase ->
         [entry] 接近和接触
         [ramp] 坡上
         [wall] 墙上
        *[flight] 飞行
    } { $amount }
coach-touch =
    你以 { $angle }° 的夹角{ $surface ->
         [ramp] 触坡
        *[wall] 触墙
    }，损失了 { $loss } u/s。
coach-line-touch = 改进路线的夹角是 { $angle }°，损失 { $loss }。

## Tables

coach-jumps-title = 所有已比较的跳跃（{ $unit }）
coach-rides-title = 所有已比较的连段（出坡时的三维速度，u/s）
coach-column-human =
    力所
    能及
coach-column-engine =
    完美
    操作
coach-others = 用 --jump N、--ride N 或 --contact N 可查看其余任何一个。
coach-habit = 整个练习中的习惯：{ $tip }
coach-for-time = 这里追求的是出坡速度。用时最短的路线可能不同，可用 --objective=time 查看。

## What was left out

coach-skipped-jump = 第 { $id } 跳未比较：{ $reason }。
coach-skipped-ride = 连段 { $id } 未比较：{ $reason }。
coach-skipped-more = 另有 { $count } 个无法比较，原因见 --json。
coach-unsearched-jumps = 为节省时间，另有 { $count } 次较次要的跳跃未搜索。
coach-unsearched-rides = 为节省时间，另有 { $count } 个较次要的连段未搜索。
coach-unsearched-contacts = 为节省时间，另有 { $count } 次较次要的接触未搜索。
coach-search-all = --all 会搜索全部，--jump N 或 --ride N 可单独搜索一个。

## Notes

coach-note-tips = 建议后面的数字是大致照做时通常能得到的收益，各条不能相加。
coach-note-no-map = 没有地图时，路线只使用你接触过的那部分斜坡或墙面。
