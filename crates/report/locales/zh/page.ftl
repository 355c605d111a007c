### The HTML report.

page-file = { $file }：{ $headline }
page-warning = 警告：{ $warning }。
page-against = 对手：{ $who }
page-other-demo = 对手的 demo 是 { $file }。
page-race-picture = 全程领先与落后的时间
page-path-picture = 俯视路线和表面上的路线
page-jump-picture = 你的视角、按键和路径与同样手法的最优路线对比
page-contacts-legend = 速度以 u/s 计。“你”和“最优”指离开斜坡时的三维速度，或沿墙速度。
page-contact-details = 接触详情
page-jump-details = 值得关注的跳跃的详情
page-credit = 由 kzdem { $version } 生成。时间轴由 uPlot 绘制。

## Timelines

page-timelines = 时间轴
page-zoom-in = 放大
page-zoom-out = 缩小
page-earlier = 向前
page-later = 向后
page-whole-demo = 整个 demo
page-shown = { $from } 至 { $to } 秒
page-yours = 你的
page-best = 该帧的最佳值
page-values = 光标所在的帧
page-hint = 拖动可放大，指向或点按可查看某一帧。键盘上，方向键移动一帧（按住 Shift 移动十帧），+ 和 - 缩放，Page Up 和 Page Down 滚动，0 显示整个 demo。
page-thinned = 这个 demo 很长，因此在接触之间每几帧只显示速度最快的一帧。用 --time 或 --frames 可完整显示其中一段。
