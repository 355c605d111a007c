### Files, archives and maps. Each follows a file's name and a colon, so it has no capital and no full stop.

input-in-file = { $file }：{ $fault }
input-and-more = { $names } 等

## Files

input-not-found = 没有这个文件或文件夹
input-no-permission = 没有读取权限
input-out-of-memory = 内存不足，无法读取
input-io = 无法读取（{ $cause }）
input-file-too-large = 文件超过了 { $gib } GiB 的上限
input-no-frames = 这个 demo 里一帧也没有；请重新录制
input-no-frames-damaged = 这个 demo 没有一帧能读取：{ $damage }

## Archives and folders

input-password = 压缩包有密码；请先解压
input-split = 这是分卷压缩包的一个分卷；请把所有分卷放在同一个文件夹里，先解压
input-unknown-method = kzdem 不支持这个压缩包的压缩方法（{ $method }）；请先解压
input-unknown-format = kzdem 不支持 { $format } 压缩包；请先解压
input-damaged-archive = 压缩包无法读取（{ $cause }）；请重新下载，或先解压
input-too-many-entries = 压缩包连同其中的压缩包，条目数超过了 { $limit } 的上限；请先解压
input-unpacks-too-large = 压缩包解压后至少有 { $gib } GiB，超过了 { $limit } GiB 的上限；请取出需要的 demo
input-decoder-too-large = 解压这个压缩包所需的内存超过了 { $mib } MiB 的上限；请先解压
input-nested-too-deep = 嵌套的压缩包最多读取 { $limit } 层，这一个更深；请先解压
input-link-to-folder = 已跳过指向文件夹的链接；请直接指定那个文件夹
input-unknown-files = 已跳过 { $count } 个不是 demo 的文件：{ $names }
input-no-demo-in-archive = 压缩包里没有 demo；请提供游戏录制的 .dem 文件
input-no-demo-in-folder = 文件夹里没有 demo；请提供游戏录制的 .dem 文件
input-nothing-picked = 里面没有名称包含“{ $text }”的 demo
input-several-demos = 里面有多个 demo（{ $names }）

## Maps. $cause is input-map-not-in, input-map-different, or a file with its fault.

input-needs-map = 这个 demo 需要地图 { $map }.bsp，但是{ $cause }
input-needs-map-version = 这个 demo 需要校验和为 { $checksum } 的地图 { $map }.bsp，但是{ $cause }
input-map-not-in = 在 { $place } 里没有找到
input-map-different = 文件 { $file } 是另一张地图或另一个版本（校验和 { $checksum }）
input-replay-names-no-map = 回放的文件名里没有地图名；请直接提供地图的 .bsp 文件
input-going-on-without-map = { $missing }；将在没有地图的情况下继续
input-map-unchecked = demo 里没有地图的校验和，因此按名称选用了 { $file }

## Parts of a demo

input-no-contact =
    { $count ->
         [0] 没有接触 { $id }：这个 demo 里没有接触
        *[other] 没有接触 { $id }：编号是 1 到 { $count }
    }
input-no-ride =
    { $count ->
         [0] 没有连段 { $id }：这个 demo 里没有连段
        *[other] 没有连段 { $id }：编号是 1 到 { $count }
    }
input-no-jump =
    { $count ->
         [0] 没有跳跃 { $id }：这个 demo 里没有跳跃
        *[other] 没有跳跃 { $id }：编号是 1 到 { $count }
    }
input-outside-demo = 这个范围不在 demo 之内：它的帧是 { $first }-{ $last }，从 { $start } 秒到 { $end } 秒
