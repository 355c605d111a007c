### What Rust says in the viewer, and in the report around it.

## The report

page-warning = 警告：{ $warning }。
viewer-misnamed = 文件名写的是 { $named }，但其中的跑图用时 { $time }。
viewer-rebuilt = demo 没有记录 { $share } 的帧，这些帧是根据鼠标和按键记录重建的。
page-needs-script = 回放和报告的其余部分需要支持 JavaScript 的浏览器。

## Names and figures

viewer-jump = 跳跃 { $id }：{ $kind }
viewer-contact = { $kind } #{ $id }
viewer-ride = 连段 { $id }
viewer-at = 位于 { $time }
viewer-jump-note = 地速 { $speed }，{ $count } 次加速
viewer-sync = 同步率 { $sync }%
viewer-contact-note = 以 { $speed } u/s 进入，持续 { $time }
viewer-run-time = 成绩
viewer-chosen-time = 所选区间
viewer-best-jump = 最佳跳跃：{ $kind }
viewer-best-contact = { $kind }，最佳离开速度
viewer-best-ride = 最长连段的出坡速度
viewer-exit = 离开速度
viewer-exit-3d = 三维出坡速度
viewer-figures = 全部数据
viewer-contact-terms = 这里的速度均为水平速度，以单位每秒计。夹角 u 是速度与按键方向之间的角度。在死区中按键没有任何增速。连段是中间没有飞行的连续接触。
viewer-no-such-thing = demo 中没有这一部分。

## What was possible

viewer-you = 你
viewer-same-hand = 力所能及
viewer-engine = 完美操作
viewer-optimum = 最优
viewer-bound = 上限
viewer-gap = 力所能及
viewer-gap-of-jump = 第 { $id } 跳力所能及
viewer-gap-of-ride = 连段 { $id } 力所能及
viewer-left-after-touch = 接触后可提高
viewer-gap-from-take-off = 同样起跳力所能及
viewer-phase =
    { $phase ->
         [entry] 接近和接触
         [ramp] 斜坡上
         [wall] 墙上
        *[flight] 飞行
    }
viewer-not-compared = 无法比较：{ $reason }。
viewer-picture =
    { $kind ->
         [optimum] 与最佳路线对比
         [card] 卡片
         [sheet] 逐帧
         [path] 路线
         [gain] 垂直增速
         [review] 跑图
         [practice] 尝试
         [strafes] 换向
         [frame] 单帧矢量
         [sectors] 扇区动画
         [vectors] 矢量动画
         [race] 时间得失
        *[overview] 整个 demo
    }
