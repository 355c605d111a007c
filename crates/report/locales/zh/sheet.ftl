### The moderator's sheet. It gives measurements: no word here may be a verdict.

## The tables

sheet-title = demo 与纪录规则对照
sheet-totals = 共 { $count } 个文件：{ $plain } 个无标记，{ $flagged } 个有标记，{ $failed } 个未能分析。
sheet-column-flags = 标记
sheet-column-rules = 规则
rules-name =
    { $rules ->
         [surf] Surf
         [half_life] Half-Life
         [half_life_surf] Half-Life Surf
        *[kz] KZ
    }
rules-short-name =
    { $rules ->
         [surf] 滑翔
         [half_life] HL
         [half_life_surf] HL 滑翔
        *[kz] KZ
    }
sheet-flag =
    { $flag ->
         [time_mismatch] 时间不符
         [settings] 设置
         [gravity] 重力
         [fps] fps
         [teleport] 传送
         [pause] 暂停
         [remote] 远程服务器
         [protocol] 旧协议
        *[damaged] 损坏
    }
sheet-no-flags = 无
sheet-failed = 未能分析
sheet-not-analysed = 未能分析：{ $cause }
sheet-recording-title = 录制条件
sheet-column-total = 总时长
sheet-column-weapon = 武器
sheet-column-build =
    服务器
    版本
sheet-column-map = 地图
sheet-highlights-title = 内容概览
sheet-note = 标记表示计时跑图期间（没有跑图时为整个 demo）与规则不同之处。它们是测量结果，不是判定：地图本身也可能传送玩家或改变重力。demo 看不出脚本和大多数客户端设置。
sheet-only-remarked = 只显示有备注的
sheet-private = 本页包含 Steam ID，各报告中则没有。

## What a flag stands for. $frames reads "frame 5", "frames 5-9", or as below. JSON gives the English.

differs-frames = 帧：{ $frames }
differs-name = 文件名写的是 { $named }，而成绩是 { $time }（{ $frames }）。
differs-demo-clock = 按 demo 自身的时钟，跑图用时 { $time }，与计时器不符（{ $frames }）。
differs-setting = { $name } 为 { $value }，{ $rules } 规则是 { $legal }（{ $frames }）。
differs-gravity = 玩家重力是正常的 { $value } 倍（{ $frames }）。
differs-friction = 玩家摩擦力是正常的 { $value } 倍（{ $frames }）。
differs-auto-bhop = 服务器的自动连跳完成了 { $count } 跳（{ $frames }）。
differs-noclip = 玩家处于穿墙模式（{ $frames }）。
differs-no-jump-cap = 起跳速度超过 Bhop 上限，服务器却没有削减（{ $frames }）。
differs-no-stamina = 服务器去掉了跳跃后的减速，即体力（{ $frames }）。
differs-weapons = 玩家手持 { $weapons }，{ $rules } 规则是刀或 USP（{ $frames }）。
differs-speed-limit = 跑动速度上限达 { $speed } u/s，刀和 USP 是 250（{ $frames }）。
differs-mean-fps = 平均帧率为 { $fps } fps，{ $rules } 规则是 { $min } 至 { $max }（{ $frames }）。
differs-brief-fps = 部分时间的帧率为 { $fps } fps（{ $frames }）。
differs-teleports = { $count } 次传送（{ $frames }）。
differs-game-paused = 游戏暂停（{ $frames }）。
differs-remote = demo 是在远程服务器上录制的，而纪录网站要求用自己的服务器（New Game）。
differs-protocol = demo 的网络协议是 { $protocol }，而 Steam 版游戏录制的是 48。
differs-timer-paused = 计时器暂停了 { $time }（{ $frames }之内）。
differs-damaged = 文件已损坏：{ $damage }。
differs-cut = 录制在第 { $frame } 帧后中断：{ $damage }。
