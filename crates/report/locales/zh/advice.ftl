### The tips. Each must say exactly what its change does. JSON gives the English.

## A tip, and what it gains and costs

advice-tip = { $change }（{ $effects }）
advice-effect =
    { $what ->
         [length] { $amount } 单位
         [height] 高度 { $amount } 单位
         [upward] 上升速度 { $amount } u/s
         [all] 总速度 { $amount } u/s
        *[end] 末速度 { $amount } u/s
    }

## Landmarks

advice-from =
    { $landmark ->
         [takeoff] 起跳后
         [strafe] 从第 { $number } 次加速开始
         [top] 过了跳跃最高点后
         [touch] 接触后
         [soon] 接触几帧之后
         [halfway] 从接触的中段起
         [lowest] 过了最低点后
         [climb] 从上升到一半起
         [exit] 离开后
         [peak] 从飞行最高点起
        *[landing] 从落地起
    }
advice-until =
    { $landmark ->
         [takeoff] 到起跳时
         [strafe] 到第 { $number } 次加速开始时
         [top] 到跳跃最高点时
         [touch] 到接触时
         [soon] 在几帧之内
         [halfway] 到接触的中段时
         [lowest] 到最低点时
         [climb] 到上升一半时
         [exit] 到离开时
         [peak] 到飞行最高点时
        *[landing] 到落地时
    }

## Turns of the view, which come on top of the player's own

advice-one-turn = { $from }，{ $turn }，均匀完成
advice-two-turns = { $from }，{ $first }；然后{ $second }，两段都均匀完成
advice-turn-more =
    继续向{ $side ->
         [left] 左
        *[right] 右
    }转：{ $until }多转 { $angle }°
advice-turn-add =
    额外向{ $side ->
         [left] 左
        *[right] 右
    }转：{ $until }转 { $angle }°
advice-turn-less =
    转得慢一些，{ $until }让视角偏{ $side ->
         [left] 左
        *[right] 右
    } { $angle }°

## Keys

advice-hold =
    { $start ->
         [takeoff] 起跳
        *[touch] 接触
    }后 { $seconds } 秒起（{ $frames }）按住 { $keys }，{ $own ->
         [none] 你当时未按键或同按了反向键
        *[other] 而不是 { $own }
    }
advice-keys-sooner = 每次换键都提前 { $count } 帧，鼠标动作不变
advice-keys-later = 每次换键都推迟 { $count } 帧，鼠标动作不变
advice-duck =
    在{ $landmark ->
         [peak] 飞行最高点
        *[landing] 落地
    }前 { $count } 帧下蹲，并按住不放
advice-duck-later = 最后的下蹲推迟 { $count } 帧，并按住不放

## The rest

advice-ramp-bug = 第 { $frame } 帧：引擎让你骤停（如果没撞到东西，就是卡坡 bug）；与你的鼠标无关
