### The sentences that open and close an analysis.

facts-headline = { $who }（{ $game }），{ $duration }，{ $frames } 帧
facts-stretch-headline = { $who }（{ $game }），{ $duration }，{ $all } 帧中的 { $frames } 帧
facts-levels = 关卡：{ $levels }。
facts-level = { $map }（从第 { $frame } 帧起）
facts-and-more = { $items }，另有 { $more } 个

## How far the analysis can be trusted

facts-frames = 帧：{ $recorded } 已录制，{ $rebuilt } 已重建，{ $unknown } 未知。
facts-idle = 死亡、观战或暂停占 { $share }。
facts-explained = { $steps } 步中有 { $explained } 步得到解释。
facts-no-map = 未使用地图。
facts-map = 使用的地图：{ $files }。
facts-doubt-gaps = { $share } 的帧已丢失，因此可能漏掉跳跃和接触。
facts-doubt-unexplained = { $share } 的移动无法用游戏规则解释，因此可能漏掉接触。
facts-recording-advice = 想让 demo 更完整，请在自建服务器（New Game）上录制，或设置 cl_updaterate 102 和 rate 100000。
facts-never-on-foot = 玩家从未步行移动，因此没有可测量的内容。观战、穿墙、梯子和水中的移动不作分析。
facts-changed-movement = 这里的移动规则被修改：{ $changes }。

## Runs

facts-no-timer = 文件名写的是 { $time }，但 demo 中没有计时器消息。
facts-mark-run = 可用 --time 或 --frames 指定跑图范围。
run-by-timer-text = 成绩：{ $time }，{ $frames }，依据计时器消息。
run-by-round-clock = 成绩：{ $time }，{ $frames }，依据回合时钟和计时器的完成消息。
run-by-finish-text = 成绩：{ $time }，{ $frames }，由计时器的完成消息倒推。
run-by-buttons = 成绩：{ $time }，{ $frames }，依据地图上的计时按钮。
run-by-server-replay = 成绩：{ $time }，{ $frames }，即整个服务器回放。
run-as-chosen = 成绩：{ $time }，{ $frames }，按你指定的范围。
run-others = 其他成绩：{ $times }。
run-demo-clock = demo 自身的时钟显示 { $time }。
run-paused = 计时器暂停了 { $time }。
run-name-agrees = 与文件名一致。
run-name-differs = 文件名写的是 { $time }。

## Conditions

conditions-settings-unknown = 服务器设置未知。
conditions-legal = 就 demo 所能显示的而言，设置、武器和帧率符合 { $rules } 规则；没有传送。
conditions-differ = 与 { $rules } 规则不同：
conditions-steady-fps = { $mean } fps。
conditions-fps = { $mean } fps（{ $min } 至 { $max }）。
conditions-weapons = 武器：{ $weapons }。
conditions-setup = 设置：{ $settings }。
settings-title = 设置（客户端设置中，demo 只保存告知服务器的那些）
column-setting = 设置
column-in-demo = demo 中的值
column-rules = { $rules } 规则
rule-gravity = 玩家重力
rule-friction = 玩家摩擦力
rule-auto-bhop = 自动连跳
rule-auto-bhop-jumps = { $count } 次
rule-any = 不限
rule-off = 关闭

## What the short form leaves out

left-out = 加上 --all 还会列出 { $items }。
left-out-contacts = { $count } 次其他接触
left-out-bumps = { $count } 次碰撞
left-out-jumps = { $count } 次其他跳跃
