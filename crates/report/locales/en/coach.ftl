### What was possible in a jump or a ride, and in the slide jump of `theory`.

## The answer

coach-jump = Jump { $id }: { $kind }, { $frames }
coach-ride = Ride { $id }, { $frames }
coach-you =
    { $objective ->
         [height] You rose high enough for a ledge of { $value } units.
         [speed] You came down at { $value } u/s.
        *[distance] You jumped { $value } units.
    }
coach-you-left = You left at { $value } u/s (3-D speed).
coach-human = The same hand (no more key changes, no faster mouse) could have reached { $value }: { $gap } more.
coach-no-human = For the same hand (no more key changes, no faster mouse) the search found no better line than your own, though one may exist.
coach-human-failed = The search for the same hand failed, so what it could have reached is not known.
coach-engine = The engine's line (any key and view in any frame) reaches { $value }.
coach-engine-no-more = With any key and view in any frame, the search found no more than that.
coach-no-engine = With any key and view in any frame, no better line than your own was found.
coach-engine-failed = The search for the engine's line failed.
coach-still-view = Your view did not turn in this jump, so the same hand's may not either.
coach-other-gravity = This jump is invalid as a record: gravity was changed. The lines have the same gravity as you had.
coach-ride-route =
    The same hand's line { $depth ->
         [same] dips as low as yours
         [less] dips { $units } units lower than yours
        *[more] stays { $units } units above your lowest point
    }, and leaves { $time ->
         [same] when you did
         [less] { $seconds } s sooner
        *[more] { $seconds } s later
    }.
coach-ride-cut-off = The recording ends inside contact { $id }, so the ride is compared only up to the last ramp that you left.
coach-room = It needs { $left } units of room to the left of your path and { $right } to the right.
coach-no-line = The same hand (no more key changes, no faster mouse) has no better line here: { $reason }.
coach-reason-nothing-better = the search reached your own speed and no more
coach-reason-no-room = none was found on the part of the ramps that you touched, and without the map no more of them is known
coach-reason-trigger = those that were found enter a teleport or another trigger that you did not
coach-reason-unsteady = those that were found depend on rounding, and could end in a ramp bug
coach-reason-pushed = a booster pushed you right up to its end
coach-ride-shortened = The lines take over from you in frame { $frame }. From earlier in the ride none was found for the same hand, so more may be possible.
coach-jump-shortened = The search from the take-off failed, so the same hand takes over only in frame { $frame }. What you lost before that is not known.
coach-bound = The bound, which no line can pass, is { $value }.
coach-no-single-change = After the take-off, no single change that a hand could follow was found to help.
coach-unsettled =
    The search for { $lines ->
         [human] the same hand's line
         [engine] the engine's line
        *[both] both lines
    } had not come to rest, so a little more may be possible.

## With the map

coach-made = You made it.
coach-missed = You missed.
coach-made-by = You made it, with { $margin } units to spare.
coach-missed-by = You missed by { $margin } units.
coach-too-low = You missed: too low by { $units } units.
coach-block = The longest block in the same hand's reach is { $size } units.
coach-ledge = The highest ledge in the same hand's reach is { $size } units above the take-off.

## Where it went

coach-prestrafe =
    A perfect { $run ->
         [wall] WallRun
        *[open] prestrafe
    }, { $best } u/s for your { $player }, was worth another { $worth } { $unit } on the same hand's line.
coach-phases = Where the { $lost } { $unit } went: { $phases }.
coach-phase =
    { $phase ->
         [approach] approach
         [touch] touch
         [ramp] ramp
         [wall] wall
        *[flight] flight
    } { $amount }
coach-touch =
    You met the { $surface ->
         [ramp] ramp
        *[wall] wall
    } at { $angle }°, moving into it at { $speed } u/s, which cost { $loss } u/s.
coach-line-touch = The same hand's line meets it at { $angle }° and { $speed } u/s, which costs { $loss }.

## Tables

coach-jumps-title = All the compared jumps, in { $unit }
coach-rides-title = All the compared rides (3-D speed at the exit, in u/s)
coach-column-human =
    Same
    hand
coach-column-engine = Engine
coach-column-bound = Bound
coach-other-jumps = --jump N goes through any of them.

## What was left out

coach-skipped-jump = Jump { $id } was not compared: { $reason }.
coach-skipped-ride = Ride { $id } was not compared: { $reason }.
coach-unsearched-jumps =
    To save time, { $count } lesser { $count ->
         [one] jump was
        *[other] jumps were
    } not searched.
coach-unsearched-rides =
    To save time, { $count } lesser { $count ->
         [one] ride was
        *[other] rides were
    } not searched.
coach-unsearched-contacts =
    To save time, { $count } lesser { $count ->
         [one] contact was
        *[other] contacts were
    } not searched.
coach-search-all = --all searches everything, and --jump N or --ride N any one.

## Notes

coach-note-tips = Each tip is one change to what you did, replayed by itself: the rest of your mouse movement and keys stay as they were. Degrees are of your view. The worths do not add up.
coach-note-ride = A ride's lines start just before the first touch, and leave within 16 units of where you left, heading within 5° of the same way.
coach-note-no-map = Without the map, the lines use only the part of a ramp or wall that you touched.

## A slide jump in theory

slide-jump-title = Slide jump: a ramp of { $tilt }°, { $height } high and { $length } long
slide-jump-conditions = The platform is { $platform } units above the ramp's foot and { $gap } before it. Prestrafe { $prestrafe } u/s, { $fps } fps, airaccelerate { $airaccelerate }, gravity { $gravity }.
slide-jump-longest = The longest jump, back at the platform's height
slide-jump-highest = The highest ledge, above the platform
slide-jump-human = A good hand reaches { $value } units.
slide-jump-no-human = No line was found that a hand could play.
slide-jump-no-return = No line was found that comes back up to the platform's height.
slide-jump-bound = No line from that take-off can pass { $value }.
slide-jump-route = The way there: touch the ramp { $along } units along it and { $touch } above its foot, dip to { $lowest }, and leave at a height of { $exit } with { $speed } u/s forward and { $upward } upward.
slide-jump-hand = A good hand changes the move keys at most { $changes } times, and turns the view at most { $turn }° in a frame.
