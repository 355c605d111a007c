### The tips. Each must say exactly what its change does. JSON gives the English.

## A tip, and what it gains and costs

advice-tip = { $change } ({ $effects })
advice-effect =
    { $what ->
         [length] { $amount } units
         [height] { $amount } units of height
         [upward] { $amount } u/s upward
         [all] { $amount } u/s in all
        *[end] { $amount } u/s at the end
    }

## Landmarks

advice-from =
    { $landmark ->
         [takeoff] After the take-off
         [strafe] From the start of strafe { $number }
         [top] After the top of the jump
         [touch] After the touch
         [soon] From a few frames after the touch
         [halfway] From halfway along
         [lowest] After the lowest point
         [climb] From halfway up the climb
         [exit] After the exit
         [peak] From the top of the flight
        *[landing] From the landing
    }
advice-until =
    { $landmark ->
         [takeoff] by the take-off
         [strafe] by the start of strafe { $number }
         [top] by the top of the jump
         [touch] by the touch
         [soon] within a few frames
         [halfway] by halfway along
         [lowest] by the lowest point
         [climb] by halfway up the climb
         [exit] by the exit
         [peak] by the top of the flight
        *[landing] by the landing
    }

## Turns of the view, which come on top of the player's own

advice-one-turn = { $from } { $turn }, spread evenly
advice-two-turns = { $from } { $first }; then { $second }, each spread evenly
advice-turn-more =
    keep turning { $side ->
         [left] left
        *[right] right
    }: { $angle }° more { $until }
advice-turn-add =
    add a turn to the { $side ->
         [left] left
        *[right] right
    }: { $angle }° { $until }
advice-turn-less =
    turn more slowly, to look { $angle }° further { $side ->
         [left] left
        *[right] right
    } { $until }

## Keys

advice-hold =
    From { $seconds } s after the { $start ->
         [takeoff] take-off
        *[touch] touch
    }, in { $frames }, hold { $keys } { $own ->
         [none] where you held no key or opposed ones
        *[other] instead of { $own }
    }
advice-keys-sooner =
    Make every change of keys { $count } { $count ->
         [one] frame
        *[other] frames
    } sooner, with the same mouse movement
advice-keys-later =
    Make every change of keys { $count } { $count ->
         [one] frame
        *[other] frames
    } later, with the same mouse movement
advice-duck =
    Duck { $count } { $count ->
         [one] frame
        *[other] frames
    } before { $landmark ->
         [peak] the top of the flight
        *[landing] you would land
    }, and hold it
advice-duck-later =
    Duck { $count } { $count ->
         [one] frame
        *[other] frames
    } later at the end, and hold it

## The rest

advice-ramp-bug = frame { $frame }: the engine stopped you dead (a ramp bug, unless you hit something); not your mouse
