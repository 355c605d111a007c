### Habits. Each is told as its cure, its fault and its cost, which are whole sentences.

answer-change-habit = 可以改一处。{ $tip }
next-habits = 下一步，看看你的其他习惯和每次尝试：
habit-none = 没有发现明显的坏习惯。

## What to do. $side is that of the strafe that follows, or both; $old and $new are its keys.

cure-press-at-once =
    { $side ->
         [both] 一松开方向键就马上按下另一个。
        *[other] 一松开 { $old } 就马上按 { $new }。
    }
cure-hold-on =
    { $side ->
         [both] 方向键一直按到换另一个时再松。
        *[other] { $old } 一直按到换 { $new } 时再松。
    }
cure-swap =
    { $side ->
         [both] 在鼠标换向前的一瞬间，一下换好方向键。
        *[other] 在鼠标换向前的一瞬间，一下把 { $old } 换成 { $new }。
    }
cure-let-go =
    { $side ->
         [both] 一按下方向键就马上松开上一个。
        *[other] 一按下 { $new } 就马上松开 { $old }。
    }
cure-press-later =
    { $side ->
         [both] 等松开方向键时再按另一个。
        *[other] 等松开 { $old } 时再按 { $new }。
    }
cure-turn-at-once =
    { $side ->
         [both] 一换键就马上把鼠标往回拉。
        *[other] 一按下 { $new } 就马上把鼠标往回拉。
    }
cure-shift-keys =
    { $side ->
         [both] 换键
        *[other] { $old } 换 { $new } 时
    }{ $when ->
         [later] 晚
        *[sooner] 早
    } { $ms } 毫秒左右，赶在鼠标换向前的一瞬间。
cure-turn-faster = 节奏不变，鼠标摆幅加大 { $share } 左右。
cure-turn-slower = 节奏不变，鼠标摆幅减小 { $share } 左右。
cure-match-sides =
    { $side ->
         [left] 鼠标向左要拉得和向右一样快。
        *[right] 鼠标向右要拉得和向左一样快。
    }
cure-keep-pace = 把前几次加速的鼠标速度一直保持到下蹲。
cure-release-forward = 起跳时松开 W。
cure-prestrafe = 地速跑到 { $speed } u/s 再起跳：助跑时匀速转鼠标，跑出弧线。
cure-duck = 快落地时再蹲，并按住不放。
cure-hop = 一落地就跳。
cure-board-along = 触坡前先转到与斜坡平行。
cure-board-flatter = 上坡角度放平一些，与斜坡成 { $angle }° 左右。

## What happens now

fault-key-gap = 现在两键之间有 { $ms } 毫秒空档。
fault-key-overlap = 现在两键同按 { $ms } 毫秒，互相抵消。
fault-mouse-lag = 现在鼠标比按键慢 { $ms } 毫秒。
fault-mouse-lead = 现在鼠标比按键快 { $ms } 毫秒。
fault-slow-turn = 现在转得太慢，每次加速只拿到可能增速的 { $share }。
fault-fast-turn = 现在转得太快，速度方向跟不上视角。
fault-weak-side = 现在 { $key } 这一侧较弱，少拿了可能增速的 { $share }。
fault-fading = 现在后几次较弱，少拿了可能增速的 { $share }。
fault-forward-key = 现在 W 在空中还按着 { $seconds } 秒，妨碍了加速。
fault-prestrafe = 现在你的地速是 { $speed }。
fault-no-duck = 现在你是站着落地的。
fault-early-duck = 现在你在落地前 { $seconds } 秒就蹲了，蹲着增速更少。
fault-late-bhop = 现在你的 FOG 是 { $fog }，速度被摩擦吃掉了。
fault-hard-entry = 现在你是以 { $angle }° 撞上去的。

## What it costs

habit-cost-jumps = { $judged } 跳中有 { $shown } 跳如此，平均每跳损失 { $worth } 单位。
habit-cost-ramps = { $judged } 次上坡中有 { $shown } 次如此，平均每次损失 { $worth } u/s。
habit-trend =
    { $trend ->
         [falling] 正在好转：第一个 demo { $first }，最后一个 { $last }。
         [rising] 正在变差：第一个 demo { $first }，最后一个 { $last }。
        *[steady] 没有变化：第一个 demo { $first }，最后一个 { $last }。
    }
habit-gone = { $name }：已经改掉了。第一个 demo 损失 { $first }，最后一个 { $last }。

## Progress

series-all = { $kind }：共 { $count } 跳，平均 { $mean } ± { $spread } 单位，最远 { $best }。
series-progress =
    平均距离从第一个 demo 的 { $first } 到最后一个的 { $last }：{ $change }{ $verdict ->
         [real] 。
        *[chance] ，可能只是偶然。
    }
series-title = 进步，以及各个习惯的损失
column-jump-count = 跳数
column-mean = 平均
column-spread = 波动
column-longest = 最远
column-mean-distance =
    平均
    距离
habit-name =
    { $habit ->
         [key_gap] 换键空档
         [key_overlap] 两键同按
         [mouse_lag] 鼠标滞后
         [mouse_lead] 鼠标超前
         [slow_turn] 转得太慢
         [fast_turn] 转得太快
         [weak_side] 一侧较弱
         [fading_strafes] 后段变弱
         [forward_key] 按着 W
         [weak_prestrafe] 地速
         [duck] 下蹲
         [late_bhop] FOG
        *[hard_entry] 上坡
    }

## The picture of a change of strafe

title-strafes = 你的平均换向：{ $who }
figure-changes = 共 { $count } 次换向
figure-best-change = 最好的一次：{ $spot }
panel-change-turn = { $old } → { $new }：鼠标朝 { $new } 侧（°/秒）
panel-change-gain = 拿到可能增速的比例（%）
axis-change = 距 { $old } 加速结束（毫秒）
legend-average = 平均
legend-best-change = 你最好的一次
legend-lost-gain = 少拿的部分
practice-no-strafes = 换向次数太少，因此没有生成图片
