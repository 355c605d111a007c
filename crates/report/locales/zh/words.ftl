### Terms, units and headings that several results share.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.

## Units, times and places

unit-speed = u/s
unit-length = 单位
unit-time = 秒
seconds = { $seconds } 秒
value-range = { $min } 至 { $max }
frame-number = 第 { $frame } 帧
frame-range = 第 { $first }-{ $last } 帧
player-on-map = { $player } 在 { $map }
unknown-map = 未知地图

## Kinds of contact and of jump. WallRun, WallSlide, LJ, CJ and Bhop are the same in every language.

kind-slide = 滑坡
kind-steep-slide = 陡坡滑行
kind-bump = 碰撞
kind-ladder = 梯子跳
side-left = 左
side-right = 右
side-ahead = 前

## Why a jump is invalid

motion-teleport = 传送
motion-push = 推力
motion-ladder = 梯子
motion-water = 水中
motion-dead = 死亡
motion-spectating = 观战
motion-paused = 暂停
motion-gap = 缺帧
motion-unexplained = 无法解释
motion-gravity = 重力被修改
motion-weapon = 用了更快的武器
motion-out-of-range = 离地图中心太远
facts-no-state = 这个 demo 没有玩家的位置和速度，因此无法测量。请重新录制。
cut-off = 录制不完整

## What is compared, and why it was lost

objective-height = 出坡时的垂直速度
objective-distance = 沿斜坡的距离
objective-ramp-speed = 出坡时的三维速度
objective-wall-speed = 沿墙速度
cause-u-too-small = u 太小
cause-u-too-large = u 太大
cause-dead-zone = 死区
cause-no-key = 未按键或同按反向键
cause-line = 路线选择

## Headings

column-what = 类型
column-time =
    时间
    （秒）
column-frame = 帧
column-frames = 帧
column-tilt = 坡度
column-height = 高度
column-gain = 增速
column-loss = 减速
