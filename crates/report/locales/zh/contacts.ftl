### The tables of contacts.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
contacts-none = 没有接触：共 { $frames } 帧，可检查的 { $checked } 帧中没有 WallRun、WallSlide 或滑坡。
contacts-none-notable = 没有值得关注的接触：没有滑坡，没有超过跑步速度的 WallRun，也没有用于跳跃的 WallSlide。
contacts-title = 接触（水平速度以 u/s 计，高度以游戏单位计）
contact-ramp-bug = 卡坡 bug
contacts-wall = 墙
column-side = 方位
column-speed-in =
    进入
    速度
column-entry-loss =
    进入损失
    （三维）
column-top-speed =
    最高
    速度
column-speed-out =
    离开
    速度
column-upward-out =
    离开时
    上升速度
column-height-gained =
    高度
    变化

## Inside the contacts

contacts-details-title = 接触中的各帧（u 是速度与按键方向的夹角；死区：按键没有带来增速）
contacts-given-up = WallRun #{ $contact } 在第 { $frame } 帧达到 { $top } u/s，起跳前损失了 { $lost }。
column-faster = 变快
column-slower = 变慢
column-key-gained =
    按键
    有效
column-ride = 连段
column-mean-u =
    平均
    u
column-dead = 死区
column-no-key =
    未
    按键
column-lowest-z =
    最低点
    z
column-top-z =
    最高点
    z
column-speed-there =
    该处
    速度
column-ramp-size =
    斜坡
    高 x 深
column-corridor =
    通道
    宽度
