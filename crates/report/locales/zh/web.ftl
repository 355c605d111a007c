### The words of the browser viewer's script.

## The start

web-needs = kzdem 需要 JavaScript，以及 2023 年或之后的浏览器。
web-headline = 你本可以快多少？
web-pitch = 让你的 KZ 或滑翔跑图与更快的自己同场竞速，看看每一跳本可以跳多远，以及该改什么。
web-drop-here = 把 CS 1.6 或 Half-Life 的 demo 拖到这里
web-drop-now = 松开即可打开
web-choose-files = 选择文件
web-choose-folder = 选择文件夹
web-examples = 或者试试示例：
web-example =
    { $name ->
         [course] 跑图
         [surf] 滑翔
        *[slide_lj] 滑坡跳
    }
web-accepted = 支持 demo（.dem）、HL KZ 回放（.dat）、地图（.bsp）、zip、rar 和 7z 压缩包以及文件夹。每个文件最大 { $mib } MiB。
web-private = 所有计算都在本机完成。不会上传任何内容，页面可离线使用。
web-how-to-record = 录制方法：在游戏控制台输入“record myjump”，结束时输入“stop”。demo 保存在 cstrike 文件夹中。

## Reading files

web-reading = 正在读取 { $file }
web-cancel = 取消
web-stopped = 已取消。
web-again = 重试
web-working = 请稍候…
web-failure = { $file }：{ $cause }
web-too-large = 文件超过了本页面 { $mib } MiB 的上限；kzdem 程序最大支持 2 GiB
web-crashed = kzdem 处理时出错，可能是内存不足；其他文件不受影响（{ $error }）
web-unreadable = 浏览器无法读取该文件；它可能已被移动或修改，请重新打开
web-no-wasm = 此浏览器无法运行本页面的 WebAssembly；请更新，或改用 Chrome 或 Firefox
web-not-listed = 浏览器不允许通过拖入读取它；请使用选择文件夹按钮
web-not-read = 读到这个文件之前就已取消
web-not-kept = 刷新时浏览器没有保留它；请重新打开
web-cancelled-files = 已取消：还有 { $count } 个文件未读取。
web-read-rest = 继续读取
web-nothing-found = 其中没有 demo、地图或压缩包。
web-map-only = 地图已就绪。现在请添加在这张地图上录制的 demo。
web-map-fits-none =
    已打开的 demo 都不是在 { $files } 上录制的。{ $count ->
         [0] { "" }
        *[other] 请添加 { $wanted }。
    }
web-map-other-version = { $files } 与录制 demo 时的地图版本不同，因此没有使用。
web-gone = 这里没有打开 { $file }
web-gone-namesake = 已打开的同名 demo 是另一份录像。
web-gone-again = 把它拖到这里，即可回到原来的位置
web-gone-why = demo 只保留在打开它的标签页中。浏览器空间足够时，刷新最多可保留 { $mib } MiB。
web-gone-report = 这份报告的内容是 { $file }
web-not-in-report = 这份报告不含此内容。在 kzdem.html 中打开 demo 本身即可计算。

## The header

web-demo = demo
web-all-demos = 全部 demo（{ $count }）
web-add-files = 添加文件
web-add-folder = 添加文件夹
web-close-all = 全部关闭
web-language = 语言
web-light = 浅色主题
web-dark = 深色主题
web-close = 关闭
web-more = 显示更多（{ $count }）
web-tab-result = 结果
web-tab-run = 跑图
web-tab-practice = 练习
web-tab-race = 跑图对比
web-tab-details = 详情

## The result

web-searching = 正在搜索最佳路线…
web-tips = 该改什么
web-no-tip = 没有找到简单又可靠的改法。
web-watch = 观看
web-go-through = 查看{ $part }
web-notable-jumps = 值得关注的跳跃
web-notable-contacts = 滑坡与墙
web-watch-all = 观看整个 demo
web-list-all = 全部跳跃和接触
web-add-map = 添加 { $map }.bsp 即可看到地图，并按真实地形搜索。
web-add-unnamed-map = 添加录制时所用的 .bsp 即可看到地图，并按真实地形搜索。
web-map-folder = 游戏把它放在 { $folder }，从服务器下载的则在 { $downloads }。
web-choose-map = 选择地图
web-without-map = 没有地图文件，因此回放只显示玩家接触过的表面。
web-previous-part = 列表中的上一个
web-next-part = 列表中的下一个
web-possible = 本可以做到什么
web-phases = 损失在哪里
web-related = 相关部分
web-objective = 目标
web-objective-figure =
    { $objective ->
         [time] 你的用时
         [height] 你的高度
         [speed] 你的速度
        *[distance] 你的距离
    }
web-objective-name =
    { $objective ->
         [time] 最早
         [height] 最高
         [speed] 最快
        *[distance] 最远
    }
web-reviewing = 正在分析跑图中的跳跃和连段…
web-practice-title = 你的尝试
web-pool = 包含这张地图的其他 demo（{ $count }）
web-race-title = 跑图对比
web-race-needs = 再添加一个 { $map } 的 demo（例如纪录），即可与它的影子同场竞速，并看到时间差在哪里。
web-against = 对手

## The race

web-places = 时间花在哪里
web-place-rank = 第 { $rank } 处
web-place-caption = 慢了 { $cost }。{ $remedy }
web-run-searching =
    { $depth ->
         [first_look] 正在查找时间花在哪里…
         [places] 这是初步结果，正在仔细搜索…
        *[whole] 正在搜索完美操作的用时…
    }
web-race-start =
    { $kind ->
         [within_reach] 与更快的自己竞速
         [perfect_input] 与完美操作竞速
        *[rival] 观看竞速
    }
web-race-timer = 计时
web-race-gap =
    { $way ->
         [behind] 落后（秒）
         [ahead] 领先（秒）
        *[level] 差距（秒）
    }
web-plan = 路线俯视图
web-plan-hint = 橙色是损失时间的地方。点击或拖动可沿路线移动，点击数字可播放该处。
web-export-line = 保存更快的路线：
web-export-better = 保存改进路线：
web-export-perfect = 保存完美操作：
web-export-name =
    { $ending ->
         [gif] GIF
         [hltas] HLTAS
         [dat] HL KZ 回放
        *[csv] CSV
    }
web-export-means =
    { $ending ->
         [gif] 可分享的动画
         [hltas] BunnymodXT 脚本
         [dat] 服务器可用机器人播放的回放
        *[csv] 每条指令及其后的状态
    }

## The replay

web-replay = 回放
web-no-webgl = 此浏览器不支持 WebGL，因此没有三维视图。其他功能均可使用。
web-play = 播放
web-pause = 暂停
web-previous-frame = 上一帧
web-next-frame = 下一帧
web-rate = 回放速度
web-resize = 放大或缩小视图
web-camera = 镜头
web-camera-whole = 全景
web-camera-follow = 跟随
web-camera-eyes = 第一人称
web-ghost = 影子
web-ghost-none = 不显示影子
web-ghost-tip = 采用建议 { $number }
web-ghost-run =
    { $kind ->
         [perfect_input] 完美操作
        *[within_reach] 力所能及
    }
web-ghost-place = 更快的路线
web-velocity = 速度方向
web-wish = 按键方向
web-key-duck = 蹲
web-key-jump = 跳
web-unit-speed = u/s

## The frame that is held

web-this-frame = 当前帧
web-axis-frame = 帧
web-read-time = 时间（秒）
web-read-speed = 速度
web-read-gain = 速度变化
web-read-gain-means = 水平速度与上一帧之差。
web-read-dv-means = 按键沿自身方向加上的速度，尚未被墙或斜坡削减。
web-read-upward = 垂直速度
web-read-vertical-gain = 垂直增速
web-read-vertical-gain-means = 垂直速度与上一帧之差。
web-read-height = 高度
web-read-u = 按键角 u
web-read-best-u = 最佳 u
web-place =
    { $place ->
         [ramp] 在斜坡上
         [wall] 贴墙
         [ground] 在地面
        *[air] 在空中
    }
web-frame-dead = 按键没有带来增速
web-frame-no-key = 未按键
web-frame-rebuilt = 重建的帧
web-frame-lost = demo 中缺少这一帧的按键
web-frame-not-in-report = 报告中不含这些帧

## The timelines

web-plot-speed = 速度（单位每秒）
web-plot-gap = 落后影子的秒数
web-plot-u = 速度与按键的夹角 u（°；阴影内可增速）
web-plot-height = 高度（单位）
web-plot-vertical-speed = 垂直速度
web-plot-gain = 每帧的速度变化
web-plot-dv = dV：按键加上的速度
web-plot-vertical-gain = 斜坡上的垂直增速（虚线为上限）
web-second-plot = 这条时间轴的内容
web-gains = 增速
web-loses = 减速
web-lane-mouse = 鼠标
web-lane-touch = 接触
web-lane-rebuilt = 重建
web-start = 起点
web-finish = 终点
web-seconds = { $seconds } 秒
web-zoom-in = 放大
web-zoom-out = 缩小
web-timelines-hint = 在时间轴上点击可选定一帧。拖动或双指张合可缩放，双击显示全部。

## Pictures and files

web-drawing = 正在绘制…
web-enlarge = 放大查看
web-copy-picture = 复制图片
web-save-picture = 将图片保存为 PNG
web-save-animation = 将动画保存为 GIF
web-copied = 图片已复制。
web-not-copied = 浏览器不允许复制。请改为保存图片。
web-save = 保存
web-card-jump = 第 { $id } 跳的卡片（PNG）
web-card-run = 跑图卡片（PNG）
web-card-session = 练习卡片（PNG）
web-save-report = 打开即是当前视图的报告（HTML）
web-save-gif = 时间轴所示片段的动画（GIF）
web-save-jumps = 跳跃（CSV）
web-save-contacts = 接触（CSV）
web-save-frames = 全部帧（CSV）
web-save-json = 分析结果（JSON）
web-save-sheet = 保存为 CSV

## Help

web-help = 术语与按键
web-term-units = 单位，u/s
web-term-units-means = 游戏中的长度单位，以及单位每秒。玩家宽 32 单位，跑速为 250。除非注明三维，速度均指水平速度。
web-term-u = 夹角 u
web-term-u-means = 移动方向与按键推动方向之间的夹角。在空中，略小于 90° 时才有增速。转得太慢 u 就太小，转得太快 u 就太大。
web-term-best-u-means = 在这一帧中能获得最多速度的夹角 u。
web-term-dead = 死区
web-term-dead-means = 按着键却没有任何增速，因为 u 太小。
web-term-hand = 力所能及
web-term-hand-means = 在鼠标不快于你、换键不多于你、连跳不比你准的前提下找到的最好成绩。它的路线就是改进路线，在跑图中叫更快的路线。
web-term-engine = 完美操作
web-term-engine-means = 每一帧都可任意按键和转动视角时找到的最佳路线。
web-term-bound = 上限
web-term-bound-means = 任何路线都无法超过的数值，但未必能达到。
web-term-place = 损失的地方
web-term-place-means = 跑图中以你的水平能跑得更快的一段。各段互不重叠，所以秒数可以相加。
web-term-ghost-means = 回放中的绿色玩家。它走的是改进路线、某条建议或另一次跑图。
web-terms-jumps = 跳跃
web-term-prestrafe = 地速
web-term-prestrafe-means = 起跳时的速度。在地面上按住侧移键转向，可以把它从 250 提高到约 275。
web-term-strafe = 加速
web-term-strafe-means = 在空中配合侧移键转动一次鼠标：向左按 A，向右按 D。
web-terms-types = 跳跃类型
web-type-lj = LJ, HJ
web-type-lj-means = Long jump：助跑起跳。High jump：同样的跳法，但下方很深，边缘会拖慢助跑。
web-type-cj = CJ, DCJ, MCJ, SCJ
web-type-cj-means = Count jump：点蹲一次、两次或多次后起跳。SCJ 在点蹲后保持蹲姿，起跳前才站起。
web-type-bhop = Bhop, SBJ
web-type-bhop-means = 上一跳落地后立即再跳。SBJ 是蹲着下落再站起。
web-type-wj = WJ
web-type-wj-means = Weird jump：从高处走下（不跳），落地后立即起跳。
web-type-ladder = 梯子跳
web-type-ladder-means = 从梯子上飞出。
web-type-slide = Slide LJ
web-type-slide-means = 落地前在斜坡上滑行的一跳。
web-term-vertical-gain = 垂直增速
web-term-vertical-gain-means = 上升速度在一帧内的变化。100 fps 时，空中每帧因重力减少 8 u/s；斜坡会把一部分 dV 转为向上。
web-terms-frames = 单帧
web-term-dv = dV
web-term-dv-means = 按键在一帧内产生的推力（u/s）。它主要朝向侧面，所以速度的增加要小得多。
web-term-contact = 接触
web-term-contact-means = 贴着同一表面的一段帧：斜坡上的滑坡、地面上沿墙的 WallRun，或空中沿墙的 WallSlide。
web-term-ride = 连段
web-term-ride-means = 中间没有飞行的连续接触，例如在弯曲的滑翔斜坡上。
web-term-ceiling = 增速上限
web-term-ceiling-means = 斜坡在这一帧最多能带来的垂直增速。
web-term-sync = 同步率
web-term-sync-means = 一跳中按着移动键的帧里，获得增速的比例。
web-term-fog = FOG
web-term-fog-means = 落地到下一次起跳之间在地面上的帧数。
web-term-rebuilt = 重建的帧
web-term-rebuilt-means = demo 没有保存这一帧的指令，因此根据鼠标和按键记录重建，并通过重放验证。图上以空心点表示。
web-term-mouse-means = 视角转动的快慢：向上表示向左，向下表示向右。
web-controls = 按键
web-key-space = 空格
web-keys-play = 播放或暂停
web-keys-step = 移动一帧，按住 Shift 移动十帧
web-keys-zoom = 放大、缩小时间轴，或显示全部
web-credit = kzdem { $version }，使用 three.js 和 uPlot 绘制。
web-licences = 许可证
