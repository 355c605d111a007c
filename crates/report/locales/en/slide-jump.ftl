### The slide jump of `theory`.

slide-jump-title = Slide jump: a ramp of { $tilt }°, { $height } high and { $length } long
slide-jump-longest = The longest jump, back at the platform's height
slide-jump-highest = The highest ledge, above the platform
slide-jump-human = A good hand reaches { $value } units.
slide-jump-no-human = No line was found that a hand could play.
slide-jump-no-return = No line was found that comes back up to the platform's height.
slide-jump-no-higher = No line over this ramp was found that gets higher than a plain jump with a duck, which reaches { $plain } units.
slide-jump-plain = A plain jump that keeps off the ramp does better: { $plain } units, even with no strafes.
slide-jump-drawn = { $block }. The lines are a good hand's, where one was found.
slide-jump-human-no-higher = A good hand gets no higher than with a plain jump and a duck: { $plain } units.
slide-jump-bound = No line from that take-off can pass { $value }.
slide-jump-platform = The platform is { $platform } units above the ramp's foot, and the take-off { $gap } before the ramp.
slide-jump-walls = The side walls are { $width } units apart.
slide-jump-settings = Prestrafe { $prestrafe } u/s, { $fps } fps, airaccelerate { $airaccelerate }, gravity { $gravity }.
slide-jump-block =
    The longest gap to a block { $width } wide, { $level ->
         [above] { $height } above the platform
         [below] { $height } below the platform
        *[level] level with the platform
    }
slide-jump-gap =
    { $by ->
         [human] A good hand clears
        *[engine] Perfect input clears
    } { $gap } units from the platform's edge, { $past } of them past the ramp's end.
slide-jump-no-block = No line was found that lands on such a block past the ramp's end.
slide-jump-route =
    Take off { $aside } units from the ramp's middle, toward its { $side ->
         [foot] foot
        *[top] top
    }. Board { $along } units along the ramp at a height of { $touch }, dip to { $lowest } at { $fastest } u/s, and leave at a height of { $exit }: { $speed } u/s horizontal, { $forward } of that along the ramp, and { $vz } vertical.
slide-jump-hand = A good hand changes the move keys at most { $changes } times, holds each for at least { $hold } ms, and turns the view at most { $rate }° a second.
slide-jump-ramps-title = The longest gap from a platform over each ramp to a block, in units
slide-jump-column-human =
    Good
    hand
slide-jump-column-engine =
    Perfect
    input
slide-jump-ramps-note = Each ramp is the largest rectangle on it, alone, and begins { $gap } units after the take-off.
slide-jump-no-ramps = This map has no ramp to slide on.
slide-jump-unsearched = Smaller ramps that were not searched, to save time: { $count }.
slide-jump-ramps-usage = --ramp N goes through one of them, and --all searches them all.
slide-jump-no-such-ramp = there is no ramp { $number }: the map has { $count }
slide-jump-not-a-map = --map takes a map (.bsp), and this is a demo
slide-jump-draw-one = -o draws one ramp of the map: choose it with --ramp N
