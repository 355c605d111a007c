### The closed forms of the physics.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
theory-title = { $technique }：{ $conditions }
theory-air = 空中加速
theory-prestrafe = 地速
theory-conditions =
    { $fps } fps，airaccelerate { $airaccelerate }，gravity { $gravity }，{ $stance ->
         [ducked] 武器速度 { $speed }，蹲下
        *[standing] 武器速度 { $speed }
    }
theory-legend = u 是速度与按键方向的夹角。速度和增速量以 u/s 计。
theory-no-slide = 这个坡不能滑：你会站在上面，这些数值对它不适用。
theory-no-climb = 此坡太陡，这样无法爬升，也无法保持高度：任何角度都会下滑。

## At one speed

theory-by-speed = 按速度
theory-speed = 速度
theory-min-u =
    增速的
    最小 u
theory-best-u =
    最佳
    u
theory-max-u =
    增速的
    最大 u
theory-best-view =
    最佳视角
    （偏离墙面）
theory-max-view =
    超过此视角
    即为死区
theory-best-gain =
    每帧
    最大增速
theory-level-u =
    保持高度
    所需的 u
theory-level-gain =
    保持高度时
    每帧增速

## WallRun

theory-by-u = 按角度
theory-steady-speed = 稳定速度
theory-best-speed = 该 u 下的稳定速度
theory-turn-rate = 鼠标转速（°/秒）
theory-radius = 弧线半径（单位）
theory-max-prestrafe = 不靠墙的最高地速

## Slopes

theory-min-slide-tilt = 可以滑坡的最小坡度
theory-max-climb-tilt = 超过此坡度即为陡坡，无法爬升
theory-max-duck-climb-tilt = 低于此坡度可蹲着爬升
theory-climb-dv = 稳定爬升：dV
theory-climb-speed = 稳定爬升：水平速度
theory-climb-slope = 稳定爬升：沿坡速度
theory-climb-rise = 稳定爬升：上升速度
theory-climb-vz = 稳定爬升：demo 中显示的 vz
theory-max-vertical-gain = 每帧最大垂直增速
theory-max-y = 垂直增速降为零时的 y
theory-by-y = 按 y（按键方向与正对斜坡方向的夹角）
theory-vertical-gain = 垂直增速

## Slide against surf

theory-slide-against-surf = 滑坡与滑翔（surf）对比
theory-max-dv =
    最大
    dV
theory-best-dv =
    最佳 u
    时的 dV
theory-steep-above =
    陡坡
    起始坡度
theory-ducked-below =
    蹲爬
    最大坡度
