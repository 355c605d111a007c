### The article's figures and the animations. Room is short, and a test fails if a text is cut off or covers another.

title-frame = The vectors of a frame
title-place = Place { $rank }: { $who }
figure-place = at { $time } on the timer; it took you { $own }
panel-in-space = In space
panel-across = From behind, to scale: upward, u/s
panel-across-short = From behind
axis-to-the-right = to the right, u/s
legend-sum = sum
legend-clipped = clipped off
legend-gravity = gravity
legend-level-line = level line of the ramp
term-v =
    { $state ->
         [ground] V after friction
        *[air] V
    } { $value }
note-lengths = In u/s: { $terms }.
note-shortened =
    { $views ->
         [all] V is drawn { $times } times shorter than the rest.
        *[some] In space and from above, V is drawn { $times } times shorter than the rest.
    }
legend-ramp-shaded = ramp, deeper colour is higher
legend-ramp-ridden = ramp, as far as it was ridden
legend-path = path
legend-gaining-u = u that gains
note-view = view
note-bounce = The touch turns V by { $angle }°: { $from } → { $to } u/s
moment-most-gain = most: { $gain }
panel-surface = Gain, u/s per frame
legend-along-the-edge = along the edge
legend-turned-too-far = turned too far
note-pit = the pit: only friction
panel-ramp-profile = The ramp from its end
legend-slide-from = a slide from { $tilt }°
legend-ducked-to = climbed ducked to { $tilt }°
legend-steep-from = steep from { $tilt }°
