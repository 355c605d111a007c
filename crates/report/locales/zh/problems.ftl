### The libraries' warnings and errors. Each follows a file's name and a colon, so it has no capital and no full stop.

## Files that are refused

refusal-empty = 文件是空的；请重新复制或下载
refusal-short-header = 文件只有 { $bytes } 字节，在 demo 的文件头内就结束了；请重新复制或下载
refusal-source-engine = 这是 Source 引擎的 demo；只能读取 Half-Life 和 CS 1.6（GoldSrc）的 demo
refusal-xash3d = 这是 Xash3D 的 demo；请用 Steam 版游戏录制
refusal-map = 这是地图（.bsp），不是 demo；请提供游戏录制的 .dem 文件
refusal-web-page = 这是网页，不是 demo；请在浏览器中打开链接并下载 demo
refusal-not-a-demo = 这不是 GoldSrc 的 demo（开头不是 HLDEMO）；请提供游戏录制的 .dem 文件
refusal-not-a-replay = 这个 .dat 不是 HL KZ 服务器的回放（开头不是玩家的帧）；请提供这种回放或 .dem 文件
refusal-long-replay = 这个服务器回放超过了 { $limit } 帧的上限
refusal-demo-protocol = 不支持 demo 协议 { $demo }（网络协议 { $network }）；只能读取 Steam 版游戏录制的 demo 协议 5
refusal-network-protocol = 不支持网络协议 { $network }；只能读取 Steam 版游戏录制的协议 47 和 48
refusal-hltv = 这是 HLTV demo，不含玩家的操作；请使用玩家自己录制的 demo

## Damage, each a whole clause

damage-no-directory = 录制没有正常结束（缺少目录）
damage-directory-offset = 目录应在第 { $offset } 字节，超出了文件范围
damage-directory-count = 第 { $offset } 字节处的目录已损坏（条目数为 { $count }）
damage-cut-record = 第 { $offset } 字节处的记录被截断
damage-record-type = 第 { $offset } 字节处的记录类型 { $record_type } 未知
damage-record-length = 第 { $offset } 字节处记录的消息长度 { $length } 无效
damage-replay-frame = 第 { $offset } 字节处的帧，时间、位置或视角无效
damage-no-finish = 回放从计时按钮开始，结尾却没有按按钮，说明文件不完整；请重新下载
packet-error = 第 { $offset } 字节处的消息 { $id }：{ $fault }
packet-overrun = 它超出了数据包的末尾
packet-unknown-message = 不存在这种消息
packet-unknown-subtype = 它的子类型 { $subtype } 未知
packet-missing-table = 缺少 delta 表 { $table }
packet-bad-table = 它描述的 delta 表无效
packet-bad-field = delta 引用了表中没有的字段
packet-entity-order = 它的实体编号顺序错乱

## Warnings. $damage and $cause are clauses from above.

warning-directory = { $damage }；文件中的 { $seconds } 秒已全部读取
warning-truncated = { $damage }；已读取前 { $seconds } 秒，最后 { $bytes } 字节丢失
warning-incomplete = 文件不完整（请重新复制或下载）：{ $damage }；已读取前 { $seconds } 秒，最后 { $bytes } 字节丢失
warning-truncated-twice = { $cause }，而且{ $damage }；已读取前 { $seconds } 秒，最后 { $bytes } 字节丢失
warning-bad-packets = { $total } 个数据包中有 { $count } 个已损坏并被跳过；第一处是{ $first }
warning-bad-numbers = { $count } 条记录含有无效数值，这些数值已被跳过

## Maps. $lump is the format's own English name for a part of the file.

bsp-not-a-map = 这不是 GoldSrc 地图（BSP 版本 30）
bsp-cut-off = 地图在 { $lump } 部分被截断；请重新下载
bsp-too-many = 地图已损坏：{ $lump } 部分的记录超过 1048576 条
bsp-bad-record = 地图已损坏：{ $lump } 部分的第 { $index } 条记录无效
bsp-loop = 地图已损坏：{ $lump } 部分形成循环，或嵌套超过 2000 层

## Comparisons

not-comparable-too-short = 太短，来不及操控
not-comparable-unknown-frames = 它的部分帧在 demo 中缺失或无法解释
not-comparable-incomplete = 录制在它的中途开始或结束
not-comparable-invalid = 这不是有效的跳跃
not-comparable-ladder = 梯子跳不做比较
not-comparable-unknown-surface = 它碰到了形状未知的物体
not-comparable-no-exit = 它一直滑到地面，之后没有飞行
not-comparable-too-long = 太长，无法搜索
not-comparable-search-failed = 搜索失败，连和你一样好的路线都没有找到
course-error-no-slide = 滑坡的坡度必须在 45.6° 到 89° 之间
course-error-out-of-range = 尺寸和速度必须在 1 到 4096 之间，两侧墙至少相距 40
course-error-out-of-reach = 没有找到从该平台能够到斜坡的跳跃
race-error-different-maps = 两个 demo 的地图不同：{ $own } 和 { $other }
race-error-nothing-shared = 两次跑图没有共同经过的路段

## Charts

chart-error-size = 图片尺寸必须在 320x180 到 8000x8000 像素之间
chart-error-animation-size = 动画尺寸最大为 1920x1920 像素
chart-error-no-frames = 没有可绘制的帧
chart-error-unknown-frame = 无法从 demo 得知这一帧的受力；请用 --frames N 另选一帧
chart-error-too-many-frames = 只有总览图（overview）能显示超过 100000 帧
chart-error-no-panel = 这张图没有该面板；编号为 1 到 { $count }
