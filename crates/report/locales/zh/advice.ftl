### The tips. Write each as a teammate would say it, so that a reader who has only the sentence does the right thing.
### JSON gives the English.

## A tip, what it typically gains, and what else it changes

advice-tip = { $change }（{ $effects }）
advice-effect =
    { $what ->
         [length] { $amount } 单位
         [height] 高度 { $amount } 单位
         [upward] 上升速度 { $amount } u/s
         [exit] 出坡速度 { $amount } u/s
         [sooner] 用时少 { $amount } 秒
        *[end] 末速度 { $amount } u/s
    }

## Moments

advice-moment =
    { $landmark ->
         [takeoff] 起跳
         [top] 跳跃最高点
         [wall] 触墙
         [wall-end] 离墙
         [touch] 触坡
         [lowest] 坡上最低点
         [highest] 坡上最高点
         [exit] 出坡
         [peak] 飞行最高点
         [level] 落回起跳平台的高度
        *[landing] 落地
    }
advice-strafe-start = 第 { $number } 次加速开始
advice-seam-at = 第 { $number } 道接缝（触坡后 { $seconds } 秒）

## When. Each starts a sentence.

advice-span = 从{ $from }到{ $until }这一段
advice-in-strafe = 第 { $number } 次加速的过程中
advice-last-on-ramp = 出坡前的最后 { $seconds } 秒里
advice-after = 从{ $from }起
advice-just-after = 刚{ $from }时
advice-some-time-after = { $from }后 { $seconds } 秒时
advice-before-exit = 出坡前约 { $seconds } 秒起

## The mouse

advice-turn-more =
    { $span }，匀速向{ $side ->
         [left] 左
        *[right] 右
    }多转 { $angle }°
advice-turn-less =
    { $span }，向{ $side ->
         [left] 左
        *[right] 右
    }转得慢一点，一共少转 { $angle }°
advice-aim =
    一{ $from }就把视角比原来往{ $side ->
         [left] 左
        *[right] 右
    }偏 { $angle }°，之后一直保持
advice-swing =
    节奏不变，鼠标摆幅{ $way ->
         [more] 大
        *[less] 小
    }一些：每次加速转 { $angle }° 左右，你现在是 { $own }°

## The keys

advice-hold = { $when }，你按了 { $seconds } 秒的 { $own }：这段时间改成只按 { $keys }
advice-fill-gap = { $when }，你有 { $seconds } 秒没按键或同时按了相反的键：这段时间只按住 { $keys }
advice-switch =
    鼠标照旧，每次换键都{ $way ->
         [more] 晚
        *[less] 早
    } { $seconds } 秒
advice-duck =
    { $landmark ->
         [peak] 飞到最高点
         [level] 落回起跳平台的高度
        *[landing] 落地
    }前约 0.1 秒按蹲，不要松开
advice-duck-later = 最后一次蹲得太早：晚 { $seconds } 秒再按蹲，不要松开
advice-take-off =
    地速跑到 { $best } u/s 再起跳，你这次是 { $player }：{ $run ->
         [wall] 贴墙多加些速
        *[open] 助跑时匀速转鼠标，跑出弧线
    }（空中动作不变时 { $worth } 单位）

## Surf

advice-strafe =
    按住 { $keys }，同时把视角向{ $side ->
         [left] 左
        *[right] 右
    }（远离坡面）转 { $angle }°
advice-board = 顺着坡面贴上去，别硬撞：触坡前的最后 { $seconds } 秒里{ $strafe }；触坡后再回到原来的路线
advice-seam = 别硬撞{ $seam }：到接缝前的最后 { $seconds } 秒里{ $strafe }；过了接缝再回到原来的路线
advice-height =
    { $span }，在坡上{ $way ->
         [more] 走高一些：慢慢往上，到中途比原来的路线高
        *[less] 走低一些：慢慢往下，到中途比原来的路线低
    } { $units } 单位，再慢慢回到原来的路线
advice-swoop =
    { $when }，{ $way ->
         [more] 先沿坡慢慢滑到比原来的路线高 { $units } 单位，最后三分之一再往下滑，从原来的位置出坡，方向比原来更朝下
        *[less] 先沿坡慢慢滑到比原来的路线低 { $units } 单位，最后三分之一再往上拉，从原来的位置出坡，方向比原来更朝上
    }
advice-steady = { $span }，一直按住 { $keys }，鼠标动得平稳一些，不要在坡上忽上忽下
advice-if-room =
    { $change }。这样中途会比原来往{ $way ->
         [more] 上
        *[less] 下
    }多滑 { $units } 单位，注意别滑出坡面

## The rest

advice-none = 没有找到简单又可靠的改法。
advice-ramp-bug = 第 { $frame } 帧你突然停住了。如果没撞到东西，这就是卡坡 bug，不是你的错
