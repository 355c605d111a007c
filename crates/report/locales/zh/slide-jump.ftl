### The slide jump of `theory`.

slide-jump-title = 滑坡跳：斜坡 { $tilt }°，高 { $height }，长 { $length }
slide-jump-longest = 最远的一跳（落回平台高度）
slide-jump-highest = 最高的台面（相对平台）
slide-jump-human = 高手可以达到 { $value } 单位。
slide-jump-no-human = 没有找到人手能完成的路线。
slide-jump-no-return = 没有找到能回到平台高度的路线。
slide-jump-no-higher = 没有找到借这个坡比普通蹲跳（可上 { $plain } 单位）跳得更高的路线。
slide-jump-plain = 不碰坡的普通跳更远：空中不加速也有 { $plain } 单位。
slide-jump-drawn = { $block }。图中是高手能做到的路线（如果找到了）。
slide-jump-human-no-higher = 高手借这个坡不会比普通蹲跳（可上 { $plain } 单位）跳得更高。
slide-jump-bound = 从该起跳点出发，任何路线都无法超过 { $value }。
slide-jump-platform = 平台比坡脚高 { $platform } 单位，起跳点距斜坡 { $gap } 单位。
slide-jump-walls = 两侧墙相距 { $width } 单位。
slide-jump-settings = 地速 { $prestrafe } u/s，{ $fps } fps，airaccelerate { $airaccelerate }，gravity { $gravity }。
slide-jump-block =
    最大板距（落点板宽 { $width }，{ $level ->
         [above] 比平台高 { $height }
         [below] 比平台低 { $height }
        *[level] 与平台同高
    }）
slide-jump-gap =
    { $by ->
         [human] 高手
        *[engine] 完美操作
    }从平台边缘能跳过 { $gap } 单位，其中 { $past } 在斜坡之后。
slide-jump-no-block = 没有找到能落到斜坡之后这块板上的路线。
slide-jump-route =
    从斜坡中线偏向{ $side ->
         [foot] 坡脚
        *[top] 坡顶
    } { $aside } 单位处起跳。在沿坡 { $along } 单位、高度 { $touch } 处触坡，下探到 { $lowest } 时速度 { $fastest } u/s，在高度 { $exit } 出坡：水平速度 { $speed } u/s，其中沿坡 { $forward }，垂直速度 { $vz }。
slide-jump-hand = 高手指：移动键最多换 { $changes } 次，每次至少按 { $hold } 毫秒，视角每秒最多转 { $rate }°。
slide-jump-ramps-title = 从平台经每个斜坡能跳过的最大板距（单位）
slide-jump-column-human = 高手
slide-jump-column-engine =
    完美
    操作
slide-jump-ramps-note = 每个斜坡只取其上最大的矩形，不计周围，从起跳点后 { $gap } 单位开始。
slide-jump-no-ramps = 这张地图没有可滑的斜坡。
slide-jump-unsearched = 为节省时间，另有 { $count } 个较小的斜坡未搜索。
slide-jump-ramps-usage = 用 --ramp N 可查看其中一个，--all 会搜索全部。
slide-jump-no-such-ramp = 没有斜坡 { $number }：这张地图共有 { $count } 个
slide-jump-not-a-map = --map 需要地图（.bsp），而这是 demo
slide-jump-draw-one = -o 只能画地图的一个斜坡：请用 --ramp N 选择
