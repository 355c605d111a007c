### The charts. Room is short, and a test fails if a text is cut off or covers another.

## Titles

title-chart = { $what }: { $who } at { $time }
title-jump = { $kind }, jump { $id }
title-ride = Ride { $ride }
title-movement = Movement
title-race = { $own } against { $other } on { $map }
title-unnamed = unnamed
title-theory = { $technique }: speed gained in u/s per frame, by speed and u
title-ramp-theory = { $technique }: speed gained along the ramp in u/s per frame, by speed and u

## Figures under a title, which are listed with commas

figure-unknown = unknown
figure-speeds = speed { $from } → { $to } u/s
figure-tilt = tilt { $tilt }°
figure-upward = upward { $speed } u/s
figure-height = height { $height }
figure-gaining = gaining in { $share } of frames
figure-efficiency =
    { $objective ->
         [height] { $share } of the possible gain in height
         [distance] { $share } of the possible gain in reach
         [speed] { $share } of the possible gain in 3-D speed
        *[wall] { $share } of the possible gain
    }
figure-corridor = corridor { $width } units
figure-distance = { $distance } units
figure-invalid-distance = { $distance } units (invalid: { $reason })
figure-prestrafe = prestrafe { $speed }
figure-max-speed = max { $speed } u/s
figure-strafes =
    { $count } { $count ->
         [one] strafe
        *[other] strafes
    }
figure-sync = sync { $share }
figure-run = run { $time }
figure-frames =
    { $count } { $count ->
         [one] frame
        *[other] frames
    }
figure-contacts =
    { $count } { $count ->
         [one] contact
        *[other] contacts
    }
figure-top-speed = top speed { $speed } u/s
figure-against-optimum = { $objective }: { $player } { $unit } against the optimum's { $optimum }
figure-efficiency-after-touch = { $share } of what steering could add to it after the touch
figure-frame = frame { $frame }: speed { $speed } u/s
figure-push = u { $u }°, dV { $dv } u/s
figure-keys = keys { $keys }

## Panels

panel-speed = Speed, u/s
panel-speed-3d = 3-D speed, u/s
panel-vertical-speed = Vertical speed, u/s
panel-vertical-gain = Vertical gain, u/s per frame
panel-gain-error = Close up: off the gain by, u/s
panel-u-ground = u on the ground, °
panel-u-air = u in the air, °
panel-y = y: keys off straight into the slope, °
panel-view = View, ° into the ramp
panel-height = Height, units
panel-ramp-height = Height on the ramp, units
panel-wall-height = Height on the wall, units
panel-from-above = From above, units
panel-fan = Each frame's speed, clockwise, u/s
panel-fan-from = Each frame's speed, clockwise, from { $speed } u/s
panel-vectors = From above
panel-behind = You are behind by, s
panel-heat = u, °; the colour is the gain

## Axes

axis-time = time, s
axis-frames = frame ({ $from } to { $to })
axis-speed = speed, u/s
axis-along = along, units
axis-along-ramp = along the ramp, units
axis-along-wall = along the wall, units
axis-travel = travel, units
key-duck = duck
key-jump = jump
key-none = keys

## Legends

legend-gain = gain
legend-loss = loss
legend-dead = dead
legend-no-key = no key
legend-full-gain = full gain
legend-most-gain = most
legend-some-gain = some
legend-no-gain = none
legend-on-ground = on the ground
legend-ground = ground
legend-contact = contact
legend-slide = slide
legend-ramp = ramp
legend-wall = wall
legend-optimum = optimum
legend-ramp-optimum = optimum on this ramp
legend-gaining-range = where the key adds speed
legend-best = peak gain
legend-best-u = best u
legend-steady-speed = steady speed
legend-level = stays level on { $tilt }°
legend-stored = as stored
legend-ceiling = ceiling
legend-gain-bounds = gain, with its bounds
legend-error-bounds = error bounds
legend-new-v = new V
legend-you = you
legend-they = they

## Marked points

moment-take-off = take-off
moment-landing = landing
moment-touch = touch
moment-lowest = lowest point: { $speed } u/s
moment-top = top
moment-exit = exit
moment-left-wall = left wall
moment-right-wall = right wall
moment-wall-ahead = wall ahead
moment-start = start
moment-finish = finish
moment-new-level = new level: { $map }
moment-speed-at-angle = { $speed } u/s at { $angle }°
moment-angle-at-speed = { $angle }° at { $speed } u/s

## Why a panel, or a part of one, is empty

excuse-unknown = not known in these frames
excuse-no-u = no move key held, so no u
excuse-no-y = no key held on a slope, so no y
excuse-dead = dead: the key adds nothing
excuse-steep = no u keeps this slope level: it is steep

## A jump or a ride beside its lines

figure-you =
    { $objective ->
         [time] your time
         [height] your ledge
         [speed] your speed at the end
        *[distance] you
    } { $value } { $unit }
figure-you-left = your 3-D speed at the exit { $value } u/s
figure-human = within reach { $value } ({ $gap })
figure-engine = perfect input { $value }
figure-bound = bound { $value }
figure-longest = longest jump { $value } units
figure-block = longest block { $value } units
figure-highest = highest ledge { $value } units
panel-own-view = View, ° left
panel-turn-rate = Rate of turn, °/s left
panel-from-the-side = From the side: feet, units
axis-frames-of-jump = frames since the take-off
axis-from-take-off = from the take-off, units
legend-human = within reach
legend-engine = perfect input
legend-with-tip = with a tip
legend-longest = longest
legend-block = onto the block
legend-highest = highest

## A jump's card

card-title = { $kind }: { $who }
card-unit =
    { $objective ->
         [time] { $unit } to the landing
         [height] { $unit } of ledge
         [speed] { $unit } at the end
        *[distance] { $unit }
    }
card-made = made by { $margin }
card-missed = missed by { $margin }
card-invalid = invalid: { $reason }
card-human = within reach: { $value }
card-engine = with perfect input: { $value }
card-strafes = Gain of each strafe, u/s
card-strafes-sync = Gain of each strafe, u/s, over its key and sync
card-tip = Tip: { $tip }
card-tip-at = The costliest, at { $time }. { $tip }
card-run-title = Run: { $who }
card-run-places =
    { $count ->
         [one] One place
        *[other] { $count } places
    } could have been faster
card-run-without-map = Without the map: only what the demo alone proves
card-places = Seconds lost at the costliest places, and when
card-session-title = Practice: { $who }
card-session-series = { $kind }: { $count } jumps.
card-session-score = { $name }: { $score }.
card-session-mean = units on average
card-session-best = the best
card-session-spread = spread
card-session-jumps = The last { $count } jumps; the bars start at { $floor }
card-session-made = tries made, { $share }
card-session-tries = How far past the edge each try landed, units
card-session-unjudged = tries
card-session-habit = tries show this habit
