### The program's own lines. Commands and flags are never translated.

cli-error = 错误：{ $error }
cli-warning = 警告：{ $warning }
cli-wrote = 已写入 { $path }
cli-progress = { $done }/{ $total } 个文件，还需 { $left }
cli-progress-reading = 正在读取 demo，{ $seconds } 秒
cli-progress-searching = 正在搜索最佳路线，{ $seconds } 秒
cli-progress-lines = 正在搜索最佳路线：已完成 { $done }/{ $total }，{ $seconds } 秒
cli-progress-preparing = 正在生成结果，{ $seconds } 秒

## What is drawn and compared

cli-drawing-whole = 将绘制整个 demo；用 --jump N 可绘制一次跳跃。
cli-drawing-jump = 将绘制最好的一次跳跃；用 --jump N 可绘制其他跳跃。
cli-drawing-best = 将绘制 { $count } 次接触中最好的 { $drawn } 次；用 --contact N 可绘制其他接触。

## Errors and warnings. They follow a colon, so they have no capital and no full stop.

cli-no-demo = 没有找到 demo；请提供游戏录制的 .dem 文件
cli-choose-with-pick = { $fault }；请用 --pick 名称 选择一个
cli-analyze-lists-them = { $fault }，用 `kzdem analyze --all` 可以列出
cli-cannot-compare = 无法与另一个 demo 比较：{ $other }
cli-no-picture = 没有可比较的内容，因此没有写入图片
cli-not-notable =
    接触 { $id } { $kind ->
         [bump] 只是几帧的碰撞
        *[other] 算不上技巧：既不是有增速的 WallRun，也不是跳跃中的 WallSlide 或坡上滑行
    }
cli-no-jump-to-draw = 没有值得绘制的跳跃；请用 --jump N 选择一跳
cli-no-lines = 没有可绘制的路线：{ $reason }
cli-export-needs-map = 全程路线需要地图 { $map }.bsp；请用 --map 指定
cli-export-no-line = 没有这条路线可写入；`kzdem compare` 或 `kzdem review` 会说明原因
cli-export-place-without-line = 第 { $rank } 处是重跳或停顿，直接去掉即可，没有单独的路线
cli-export-no-place = 复盘里没有第 { $rank } 处；有时间损失的共 { $count } 处
cli-export-shorter = 文件时长为 { $lasts }：其余时间 demo 卡顿，没有操作记录。
cli-export-not-comparable = 没有路线可写入：{ $reason }
cli-export-human = --line human 是某一处、一次跳跃或滑行的路线：请用 --place N、--jump N 或 --ride N 选择
cli-export-objective = 全程路线总是以时间为目标：请用 --jump N 或 --ride N 选择一次跳跃或连段
cli-card-needs-jump = --kind card 用于绘制跳跃：请用 --jump N 选择，或不作选择以绘制最好的一跳
cli-replay-names-no-map = 回放的文件名里没有地图名；请用 --map 指定地图文件
cli-share-needs-jump = --kind share 用于绘制跳跃或跑图中的一处：请用 --jump N 或 --place N 选择
cli-lines-need-part = --kind lines 用于绘制跳跃、连段或接触：请用 --jump、--ride 或 --contact 选择
cli-not-animated = { $flag } 适用于 .png 或 .svg，不适用于 .gif
cli-only-slide-jump = { $flag } 仅适用于 `kzdem theory slide-jump`
cli-slide-jump-duck = `kzdem theory slide-jump` 会自行选择下蹲时机，请去掉 --duck
cli-slide-jump-speed = `kzdem theory slide-jump` 使用起跳前的速度，请把 --speed 换成 --prestrafe
cli-one-output = 多个 demo 不能写入同一个文件；请用 --pick 名称 选择一个
cli-output-is-input = { $path }：这是输入文件之一；请换一个输出文件
cli-never-overwrites = { $path }：这是 demo、回放、地图或压缩包，kzdem 绝不会覆盖它们；请换一个文件名
cli-cannot-write = { $path }：无法写入：{ $cause }
cli-cannot-print = 无法输出结果：{ $cause }
cli-no-browser = { $path }：无法启动浏览器（{ $cause }）；请自行打开这个文件

## A wrong command line

cli-see-help = { $slip }；请参阅 `kzdem { $command } --help`
cli-unexpected = 多余或无法识别的参数“{ $word }”
cli-meant-flag = 没有 { $flag } 这个选项，但有 { $similar }
cli-meant-command = 没有文件“{ $word }”；你是不是想用 `kzdem { $command } ...`（命令写在最前面）？
cli-meant-csv = 没有文件“{ $word }”；你是不是想用 --csv={ $word }？
cli-flag-elsewhere = { $command } 命令没有 { $flag } 选项；请配合 { $owners } 使用
cli-output-csv = { $command } 命令没有 { $flag } 选项；`kzdem frames DEMO -o { $path }` 写入每一帧，`kzdem DEMO --csv > { $path }` 写入各次接触
cli-output-json = { $command } 命令没有 { $flag } 选项；请用 `kzdem { $command } DEMO --json > { $path }`
cli-output-text = { $command } 命令没有 { $flag } 选项；请用 `kzdem { $command } DEMO > { $path }`
cli-dash-output = 这个命令要写入文件，不能用 -（标准输出）代替；请指定文件名
cli-wrong-ending = { $path }：输出文件的扩展名必须是 { $endings } 之一
cli-missing = 必须提供 { $what }
cli-repeated = { $flag } 只能指定一次
cli-conflict = { $flag } 不能与 { $other } 同时使用
cli-needs-value = { $flag } 需要一个值
cli-takes-no-value = { $flag } 不接受值
cli-not-a-choice = { $flag } 不能是“{ $value }”：请从 { $choices } 中选择
cli-wrong-value = { $flag } 不能是“{ $value }”：{ $advice }
cli-give-id = 请提供 `kzdem analyze --all` 列出的编号
cli-give-number = 请提供 { $min } 到 { $max } 之间的数
cli-give-frames = 请提供第一帧和最后一帧，例如 1192-1262
cli-give-times = 请提供起止时间（秒），例如 11.5-13 或 1:05-1:20.5
cli-give-size = 请提供以像素计的宽和高，例如 1920x1080
