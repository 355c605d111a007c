### The tips. Write each as a teammate would say it, so that a reader who has only the sentence does the right thing.
### JSON gives the English.

## A tip, what it typically gains, and what else it changes

advice-tip = { $change } ({ $effects })
advice-effect =
    { $what ->
         [length] { $amount } units
         [height] { $amount } units of height
         [upward] { $amount } u/s upward
         [exit] { $amount } u/s at the exit
         [sooner] { $amount } s saved
        *[end] { $amount } u/s at the end
    }

## Moments

advice-moment =
    { $landmark ->
         [takeoff] the take-off
         [top] the top of the jump
         [wall] the first touch of the wall
         [wall-end] when you leave the wall
         [touch] the first touch of the ramp
         [lowest] your lowest point on the ramp
         [highest] your highest point on the ramp
         [exit] the exit
         [peak] the top of the flight
         [level] when you fall back to the height that you jumped from
        *[landing] the landing
    }
advice-strafe-start = the start of strafe { $number }
advice-seam-at = seam { $number } ({ $seconds } s into the ride)

## When. Each starts a sentence.

advice-span = From { $from } to { $until }
advice-in-strafe = In strafe { $number }
advice-last-on-ramp = In your last { $seconds } s on the ramp
advice-after = After { $from }
advice-just-after = Right after { $from }
advice-some-time-after = At { $seconds } s after { $from }
advice-before-exit = About { $seconds } s before the exit

## The mouse

advice-turn-more =
    { $span }, smoothly turn { $angle }° further { $side ->
         [left] left
        *[right] right
    } than you did
advice-turn-less =
    { $span }, turn { $side ->
         [left] left
        *[right] right
    } more slowly: { $angle }° less in all
advice-aim =
    From { $from } on, look { $angle }° further { $side ->
         [left] left
        *[right] right
    } than you did, and keep it so
advice-swing =
    { $way ->
         [more] Swing the mouse wider
        *[less] Swing the mouse less
    } in every strafe, in the same rhythm: about { $angle }° instead of { $own }°

## The keys

advice-hold = { $when } you held { $own } for { $seconds } s: hold just { $keys } there
advice-fill-gap = { $when } you had no key down, or opposite ones, for { $seconds } s: hold just { $keys } there
advice-switch =
    Switch keys { $seconds } s { $way ->
         [more] later
        *[less] sooner
    } every time, and move the mouse as before
advice-duck =
    Duck about 0.1 s before { $landmark ->
         [peak] the top of the flight
         [level] you fall back to the height that you jumped from
        *[landing] you land
    }, and stay ducked
advice-duck-later = Make your last duck { $seconds } s later than you did, and stay ducked
advice-take-off =
    Take off faster, at { $best } u/s for your { $player }: { $run ->
         [wall] build more speed along the wall
        *[open] run up in a curve, turning the mouse evenly
    } ({ $worth } units with your own strafes)

## Surf

advice-strafe =
    hold { $keys } and turn { $angle }° { $side ->
         [left] left
        *[right] right
    }
advice-board = Board flatter: for the last { $seconds } s before you touch the ramp, { $strafe }, away from it. Then ride back to your line
advice-seam = Soften the hit at { $seam }: for the last { $seconds } s before it, { $strafe }, away from the ramp. Then ride back to your line
advice-height =
    { $span }, ride { $way ->
         [more] higher: ease up to { $units } units above
        *[less] lower: ease down to { $units } units below
    } your line by midway, and back to it
advice-swoop =
    { $when }, { $way ->
         [more] ease up the ramp to { $units } units above your line, then come down in the last third to leave at the same spot, aimed lower
        *[less] ease down the ramp to { $units } units below your line, then climb in the last third to leave at the same spot, aimed higher
    }
advice-steady = { $span }, keep { $keys } held and move the mouse evenly: ride a smooth line, without weaving up and down
advice-if-room =
    { $change }. For a while that takes you { $units } units { $way ->
         [more] higher
        *[less] lower
    } than you rode, so make sure that there is ramp there

## The rest

advice-none = No simple change was found that reliably helps.
advice-ramp-bug = In frame { $frame } the game stopped you dead. Unless you hit something, that is a ramp bug, and not your fault
