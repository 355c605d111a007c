### What to change in a contact. JSON gives the English.

advice-turn-in =
    { $frames }：向{ $surface ->
         [ramp] 斜坡
        *[wall] 墙
    }多转 { $angle }°：{ $worth } { $unit }
advice-turn-out =
    { $frames }：向{ $surface ->
         [ramp] 斜坡
        *[wall] 墙
    }少转 { $angle }°：{ $worth } { $unit }
advice-steady = { $frames }：转得更均匀，让 u 稳定在 { $angle }°：{ $worth } { $unit }
advice-hold =
    { $frames }：只按住朝向{ $surface ->
         [ramp] 斜坡
        *[wall] 墙
    }的 { $key }：{ $worth } { $unit }
advice-follow = { $frames }：按最优路线转向：{ $worth } { $unit }
advice-ramp-bug = 第 { $frame } 帧：引擎让你骤停（如果没撞到东西，就是卡坡 bug）；与你的鼠标无关
