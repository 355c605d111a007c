### What was possible in a jump or a ride.

## The answer

coach-jump = Jump { $id }: { $kind }, { $frames }
coach-ride = Ride { $id }, { $frames }
coach-you =
    { $objective ->
         [height] You rose high enough for a ledge of { $value } units.
         [speed] You came down at { $value } u/s.
        *[distance] You jumped { $value } units.
    }
coach-you-left = You left the ramp at { $value } u/s (3-D speed).
coach-you-were-stopped = A ramp bug stopped you dead at { $value } u/s (3-D speed), which is not your fault. The other speeds are for that spot too.
coach-human = { $value } was within your reach: { $gap } more, with no faster mouse and no more key changes.
coach-no-human = Nothing better was found without a faster mouse or more key changes.
coach-human-failed = The search failed, so what was within your reach is not known.
coach-lacks-room = What was within your reach is not known without the map: the demo shows too little of what you touched, and of the room around it.
coach-engine = Perfect input reaches { $value }.
coach-engine-no-more = No more was found with perfect input.
coach-no-engine = Even with perfect input, nothing better than your line was found.
coach-engine-failed = The search with perfect input failed.
coach-still-view = You did not move the mouse in this jump, so the better line does not either.
coach-other-gravity = This jump is invalid as a record: gravity was changed. The lines have the same gravity as you had.
coach-ride-cut-off = The recording ends inside contact { $id }, so the ride is compared only up to the last ramp that you left.
coach-room =
    That needs { $left } { $left ->
         [one] unit
        *[other] units
    } of room to the left of your path and { $right } to the right.
coach-no-line = No better line is within your reach here: { $reason }.
coach-reason-nothing-better = the search reached your own speed and no more
coach-reason-no-room = none was found on the part of the ramps that you touched, and without the map no more of them is known
coach-reason-trigger = those that were found enter a teleport or another trigger that you did not
coach-reason-unsteady = those that were found depend on rounding, and could end in a ramp bug
coach-reason-pushed = a booster pushed you right up to its end
coach-ride-shortened = These figures count only from frame { $frame }, since no better line was found from earlier. More may be possible.
coach-jump-shortened = The search from the take-off failed, so the better line starts only in frame { $frame }. What you lost before that is not known.
coach-bound = Nothing can pass { $value }.
coach-beyond-reach = The first tip gains more than that, because it asks for a move that you did not make here.
coach-beyond-shortened = The first tip gains more, because those figures leave out what you lost earlier.
coach-unsettled = The search was cut short, so a little more may be possible.

## With the map

coach-made = You made it.
coach-missed = You missed.
coach-made-by = You made it, with { $margin } units to spare.
coach-missed-by = You missed by { $margin } units.
coach-too-low = You missed: too low by { $units } units.
coach-block = The longest block within your reach is { $size } units.
coach-ledge = The highest ledge within your reach is { $size } units above the take-off.

## Where it went

coach-prestrafe =
    A perfect { $run ->
         [wall] WallRun
        *[open] prestrafe
    }, { $best } u/s for your { $player }, was worth another { $worth } { $unit }.
coach-phases = Where the { $lost } { $unit } went: { $phases }.
coach-phase =
    { $phase ->
         [entry] approach and touch
         [ramp] ramp
         [wall] wall
        *[flight] flight
    } { $amount }
coach-touch =
    You hit the { $surface ->
         [ramp] ramp
        *[wall] wall
    } at { $angle }°, which took { $loss } u/s.
coach-line-touch = The better line hits it at { $angle }°, and loses { $loss }.

## Tables

coach-jumps-title = All the compared jumps, in { $unit }
coach-rides-title = All the compared rides (3-D speed at the exit, in u/s)
coach-column-human =
    Within
    reach
coach-column-engine =
    Perfect
    input
coach-others = --jump N, --ride N or --contact N goes through any of the others.
coach-habit = A habit of the whole session. { $tip }
coach-for-time = These lines seek speed at the exit. The quickest line can differ: --objective=time finds it.

## What was left out

coach-skipped-jump = Jump { $id } was not compared: { $reason }.
coach-skipped-ride = Ride { $id } was not compared: { $reason }.
coach-skipped-more = Another { $count } could not be compared. --json says why.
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

coach-note-tips = A tip's figure is what it typically wins when you follow it roughly. The figures do not add up.
coach-note-no-map = Without the map, the lines use only the part of a ramp or wall that you touched.
