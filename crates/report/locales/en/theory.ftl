### The closed forms of the physics.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
theory-title = { $technique } at { $conditions }
theory-air = Air strafe
theory-prestrafe = Prestrafe
theory-conditions =
    { $fps } fps, airaccelerate { $airaccelerate }, gravity { $gravity }, { $stance ->
         [ducked] weapon speed { $speed }, ducked
        *[standing] weapon speed { $speed }
    }
theory-legend = u is the angle between your velocity and your keys. Speeds and gains are in u/s.
theory-no-slide = This slope is no slide: you would land on it, and the figures for it do not apply.
theory-no-climb = This slope is too steep to climb or to stay level on like this: you sink at every angle.

## At one speed

theory-by-speed = By speed
theory-speed = Speed
theory-min-u =
    Gains
    from u
theory-best-u =
    Best
    u
theory-max-u =
    Gains
    up to u
theory-best-view =
    Best view,
    off the wall
theory-max-view =
    Dead beyond
    this view
theory-best-gain =
    Best gain
    per frame
theory-level-u =
    u that keeps
    the slide level
theory-level-gain =
    Gain per frame
    while level

## WallRun

theory-by-u = By angle
theory-steady-speed = Steady speed
theory-best-speed = Steady speed at that u
theory-turn-rate = Mouse, °/s
theory-radius = Radius of the curve, units
theory-max-prestrafe = Top prestrafe without a wall

## Slopes

theory-min-slide-tilt = A slope is a slide above
theory-max-climb-tilt = A slide is steep, and cannot be climbed, above
theory-max-duck-climb-tilt = It can be climbed ducked below
theory-climb-dv = Steady climb: dV
theory-climb-speed = Steady climb: horizontal speed
theory-climb-slope = Steady climb: speed along the slope
theory-climb-rise = Steady climb: upward speed
theory-climb-vz = Steady climb: vz as a demo shows it
theory-max-vertical-gain = Highest vertical gain per frame
theory-max-y = Vertical gain ends at y
theory-by-y = By y, the angle between your keys and straight into the slope
theory-vertical-gain = Vertical gain

## Slide against surf

theory-slide-against-surf = Slide against surf
theory-max-dv =
    Largest
    dV
theory-best-dv =
    dV at
    best u
theory-steep-above =
    Steep
    above
theory-ducked-below =
    Ducked climb
    below
