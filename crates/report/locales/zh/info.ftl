### What a demo or a map is, and the table of many demos.

info-hltv = HLTV demo，协议 { $protocol }。它不含玩家的操作，因此无法分析。
facts-server-replay = 这是服务器回放，只记录了位置、视角和按键。速度、帧长、蹲姿和设置都是由此推算的。
facts-not-inferred = 仍有 { $count } 帧未知。
info-pov = 玩家第一视角（POV）demo，协议 { $protocol }；{ $share } 的帧有网络记录。
info-server-build = 服务器版本 { $build }。
info-steam-id = Steam ID：{ $id }。

## Maps

info-map = 地图校验和为 { $checksum }，有 { $ramps } 个可滑斜坡和 { $buttons } 个计时按钮
info-ramps-title = 斜坡，从大到小（爬坡按 airaccelerate 10 和 100 fps 计算）
column-depth = 深度
column-length = 长度
column-climb = 爬坡
column-middle = 中心 x y z
climb-ducked = 站立或蹲下均可
climb-standing = 仅站立
climb-steep = 不能：太陡

## The table of many demos. A heading has one or two lines, and its column is fixed:
## 40, 12, 8, 8, 7, 12 and 7 wide, in this order. A Chinese character counts twice.

summary-file = 文件
summary-player = 玩家
summary-run = 成绩
summary-contacts = 接触
summary-slide =
    出坡
    速度
summary-jump =
    最佳
    跳跃
summary-checked =
    已检查
    的帧
