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
