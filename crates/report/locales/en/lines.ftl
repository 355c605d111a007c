### The lines of a jump or a ride: in time, from the run-up, and how they differ from the player's.

## Time

sooner-jump = You landed after { $seconds } s.
sooner-ride = You left the last ramp after { $seconds } s.
sooner-human = It was within your reach to be there { $seconds } s sooner, and no slower.
sooner-no-human = No line within your reach was found that is there sooner, and no slower.
sooner-no-human-because = No line within your reach is there sooner: { $reason }.
sooner-human-failed = The search for a sooner line within your reach failed.
sooner-engine = Perfect input wins { $seconds } s.
sooner-shortened = That counts only from frame { $frame }: no line was found that takes over earlier.
sooner-jumps-title = All the compared jumps, in seconds
sooner-rides-title = All the compared rides, in seconds
sooner-column-own = You
sooner-column-human =
    To win,
    within reach
sooner-column-engine =
    With perfect
    input
sooner-reason-standstill = it ends at a standstill, so no line can be ahead of it

## The run-up

run-up-loss =
    Your take-off lost { $lost } u/s: you landed at { $landed } and left at { $left }, { $cause ->
         [limit] cut by the bhop limit
        *[fog] after FOG { $fog }
    }.
run-up-hop = FOG { $fog } leaves at { $speed }.
run-up-run = A better run-up gives a prestrafe of { $speed } u/s for your { $own }.
run-up-worth =
    That is worth another { $worth } { $objective ->
         [speed] u/s
         [time] s
        *[distance] units
    }, and { $by ->
         [engine] would make it { $value } with perfect input
        *[human] puts { $value } within your reach
    }.

## How the better line differs

divergence-line = The better line { $does }.
divergence-for-speed = For more speed at the exit, the better line { $does }.
divergence-and =
    { $kind ->
         [clauses] { $first }, and { $last }
        *[other] { $first } and { $last }
    }
divergence-boards = boards { $how }
divergence-leaves = leaves { $how }
divergence-along =
    { $way ->
         [less] { $units } units earlier
        *[more] { $units } units further on
    }
divergence-height =
    { $way ->
         [less] { $units } units lower
        *[more] { $units } units higher
    }
divergence-angle =
    { $way ->
         [less] { $angle }° flatter
        *[more] { $angle }° steeper
    }
divergence-climb =
    { $way ->
         [less] heading { $angle }° lower
        *[more] heading { $angle }° higher
    }
divergence-time =
    { $way ->
         [less] { $seconds } s sooner
        *[more] { $seconds } s later
    }
divergence-dips =
    { $way ->
         [less] dips { $units } units lower
        *[more] dips { $units } units less
    }
divergence-rides =
    rides the { $third ->
         [first] first
         [middle] middle
        *[last] last
    } third { $height }
divergence-strafes =
    makes { $count } { $count ->
         [one] strafe
        *[other] strafes
    } for your { $own }
divergence-turns =
    { $way ->
         [less] turns more slowly on average ({ $rate }°/s for your { $own })
        *[more] turns faster on average ({ $rate }°/s for your { $own })
    }
divergence-gains = gains speed in { $share } of its frames for your { $own }
divergence-ducks = ducks at the end
divergence-ducks-at = ducks { $time }
