### What to change in a contact. JSON gives the English.

advice-turn-in =
    { $frames }: turn { $angle }° further into the { $surface ->
         [ramp] ramp
        *[wall] wall
    }: { $worth } { $unit }
advice-turn-out =
    { $frames }: turn { $angle }° less into the { $surface ->
         [ramp] ramp
        *[wall] wall
    }: { $worth } { $unit }
advice-steady = { $frames }: turn more evenly, with u steady at { $angle }°: { $worth } { $unit }
advice-hold =
    { $frames }: hold { $key } alone, toward the { $surface ->
         [ramp] ramp
        *[wall] wall
    }: { $worth } { $unit }
advice-follow = { $frames }: steer as the optimum does: { $worth } { $unit }
advice-ramp-bug = frame { $frame }: the engine stopped you dead (a ramp bug, unless you hit something); not your mouse
