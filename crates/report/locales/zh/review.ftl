### One run's time and speed.

## The answer

review-title =
    { $who }：{ $stretch ->
         [run] 成绩
        *[chosen] 片段
    } { $time }
review-within-reach =
    { $known ->
         [map] 以你的水平可达 { $allowed }（加速和连跳都不超过你已做到的）：{ $count } 处共能快 { $lost }。
        *[demo] 以你的水平可达 { $allowed } 或更快：仅凭录像就能确定 { $count } 处共损失 { $lost }。
    }
review-nothing-to-win =
    { $known ->
         [map] 以你现在的加速和连跳水平，没有找到更快的跑法。
        *[demo] 仅凭录像无法确定有时间损失。
    }
review-engine = 完美操作：{ $engine }。
review-engine-kept = 完美操作：{ $engine }，其中 { $kept } 保留了你原来的操作。
review-engine-finish = 这条路线到终点前 32 单位就算完成，你到达那里用了 { $time }。
review-engine-no-faster = 即使完美操作，搜索也没有找到比你的 { $player } 更快的路线。
review-no-map = 有了地图 { $map }.bsp，就能算出其余损失和完美操作的用时。
review-no-named-map = 有了地图，就能算出其余损失和完美操作的用时。
review-costliest = 损失最大的地方在{ $place }，慢了 { $cost }。{ $remedy }
review-ranked = { $rank }. 从 { $from }到 { $to }慢了 { $cost }。{ $remedy }
amount-speed = { $value } u/s
amount-length = { $value } 单位

## What happened

setback-slowdown = 地面减速
setback-turn = 转弯减速
setback-bump = 撞墙
setback-bhop-cap = Bhop 超速被削减
setback-fog = Bhop 起跳过晚
setback-ramp-entry = 进坡损失
setback-ramp-bug = 卡坡 bug（运气不好）
setback-ride = 滑坡增速不足
setback-strafes = 本可跳得更远
setback-with-fog = { $what }，FOG { $count }
setback-repeated = { $what } ×{ $count }
setback-restarted = 重跳 ×{ $count }（{ $made } 次成功）
shortfall-no-duck = 没有蹲：{ $units }
shortfall-early-duck = 蹲得过早：{ $units }
shortfall-ramp = 斜坡上：{ $units }
shortfall-strafes = 空中加速：{ $units }

## What to do at a place. Each is a sentence, and says what the faster line does.

remedy-retry = 争取一次过（这次：{ $what }）。
remedy-keep-moving = 不要停（这次：{ $what }）。
remedy-ramp-bug = 卡坡 bug 让你停住了，只是运气不好。
remedy-fall = 别掉下去：你掉了 { $depth } 单位又爬回来。
remedy-wasted-jumps = 一跳就上去：你有 { $count } 跳落回了原地。
remedy-stop = 不要停：你站了 { $time }。
remedy-cap = 以 { $kept } u/s 落地就能保住速度：你的 { $from } 超速，被削减到 { $to }。
remedy-late-hop = 落地后第 { $line } 帧就起跳：你到第 { $fog } 帧才跳，速度从 { $from } 掉到 { $to } u/s。
remedy-missed-hop = 一落地就起跳：你在地面停留了 { $time }，速度从 { $from } 掉到 { $to } u/s。
remedy-bump =
    { $how ->
         [duck] 在空中蹲一下，别撞墙
        *[steer] 别撞墙
    }：你的速度从 { $from } 撞到了 { $to } u/s。
remedy-ramp-entry = 触坡再轻一些：可以只损失 { $line } u/s，你损失了 { $player }。
remedy-slowdown = 保持 { $line } u/s：你在那里减速到了 { $player }。
remedy-no-jump = 这里不用跳（你跳了 { $player } 次）。
remedy-fewer-jumps = { $line } 跳就够了，你用了 { $player } 跳。
remedy-skip-landing =
    { $line } 跳就够了，你用了 { $player } 跳：{ $skipped ->
         [several] 先省掉
        *[single] 省掉
    } { $time }处的那次落地。
remedy-hop-on = 用连跳代替跑：在地面只需 { $line }，你用了 { $player }。
remedy-stand-up = 早点站起来：在地面蹲着只需 { $line }，你用了 { $player }。
remedy-brake = 途中在空中按 S 减速到 { $to } u/s。
remedy-hits = 更快的路线途中也会撞墙，速度从 { $from } 掉到 { $to } u/s。
remedy-ducks-up = { $rise } 单位高的台子要在空中按蹲才能上。
remedy-ramp-height =
    想省时间，就在坡上滑得{ $way ->
         [higher] 高
        *[lower] 低
    } { $units } 单位左右。
remedy-climb = 爬梯速度可达 { $line } u/s，你是 { $player }：{ $how }。
remedy-ladder-hold =
    按住 { $keys }，视角{ $tilt ->
         [up] 朝上
         [down] 朝下
        *[none] 保持水平
    }并{ $side ->
         [left] 偏向梯子左侧
         [right] 偏向梯子右侧
        *[none] 正对梯子
    }
remedy-fewer-climbs = 上梯子 { $line } 次就够了，你上了 { $player } 次。
remedy-catch-ladder =
    { $way ->
         [down] 直接落到梯子上：上梯的位置低 { $units } 单位。
        *[up] 跳着上梯子：上梯的位置高 { $units } 单位。
    }
remedy-leave-ladder =
    提前 { $units } 单位{ $how ->
         [coast] 离开梯子：剩下的高度靠速度就能上去。
        *[off] 离开梯子。
    }
remedy-skip-ladder = 这次不用上梯子：你在上面用了 { $time }。
remedy-take-ladder = 用上你没走的梯子，爬 { $units } 单位。
remedy-shorter =
    { $way ->
         [inside] 走内弯
        *[straight] 走得更直
    }：路程短 { $units } 单位。
remedy-faster = 保持更高的速度：平均 { $line } u/s，你是 { $player }。
remedy-sooner = 这一小段再利落些：只需 { $line }，你用了 { $player }。

## One action at a place, with what it typically wins.

place-tip-hop = 一落地就起跳，提前 { $ms } 毫秒（+{ $worth }）
place-tip-land-slower = 速度到 { $speed } u/s 就别再增速，免得下一跳超速被削减（+{ $worth }）
place-tip-keep-running = 不要减速，一直跑（+{ $worth }）
place-tip-at = 也可以在 { $time }处用更简单的办法省下一部分：{ $tip }

## Tables

review-time-title = 时间花在哪里
review-speed-title = 速度损失（无法确定是否损失了时间）
review-distance-title = 本可跳得更远的跳跃
column-lost-speed =
    损失
    （u/s）
column-lost-distance =
    损失
    （单位）
column-speed-kept =
    剩余
    / 原有
column-distance-reached =
    你的
    / 可达
column-largest-part =
    其中已知的
    最大部分
column-timer =
    计时
    （秒）
column-from-start =
    起点后
    （秒）
column-remedy = 怎么做

## Notes

review-skill = 更快的路线不超过你多次做到的水平：每秒转 { $turn }°，每次加速至少 { $hold } 毫秒，可能增速的 { $share } %，FOG { $fog }。
review-cap-cure = 只有超过 { $limit } u/s 的起跳才会被削减：落地速度略低于它就能保住速度。
review-over-budget = 未与最优路线比较（--all 会比较）：{ $list }。
review-curved = 因为是转弯跳、不以距离为目标而略过：{ $list }。
review-not-comparable = 无法重放而略过：{ $list }。
review-and-more = { $list }，以及另外 { $count } 个
review-fastest-of = 这是 { $count } 次跑图中最快的一次；用 --frames A-B 查看其他的。
review-see-all = --all 搜索更久，并列出其余 { $count } 处，共 { $cost }。
review-see-compare = `kzdem compare { $file } { $flag }` 会说明那里该怎么改。

## A warning and an error. They follow a colon.

review-no-run = 没有找到计时的跑图，因此把第一张地图的全部内容当作一次；用 --time A-B 选择片段
review-no-frames = 第一张地图没有帧；请用 --time A-B 选择片段

## The picture

axis-timer = 你的计时（秒）
panel-behind-lines = 你落后的时间（秒）
panel-route-lost = 俯视图：时间损失在哪里
legend-within-reach = 力所能及
legend-perfect-input = 完美操作
legend-faster-line = 更快的路线
legend-lost-over = 损失 { $time } 以上
legend-gained = 领先
