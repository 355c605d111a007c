### One run's time and speed.

## The answer

review-title =
    { $who }: { $stretch ->
         [run] a run
        *[chosen] a stretch
    } of { $time }
review-within-reach =
    { $known ->
         [map] Within reach: { $allowed }, with strafes and hops no better than your own. That is { $lost } less, in
        *[demo] Within reach: { $allowed } or better. The demo alone proves { $lost }, in
    } { $count ->
         [one] one place.
        *[other] { $count } places.
    }
review-nothing-to-win =
    { $known ->
         [map] With strafes and hops like your own, the search found no faster way.
        *[demo] The demo alone proves no lost time.
    }
review-engine = With perfect input: { $engine }.
review-engine-kept = With perfect input: { $engine }, of which { $kept } is kept as you played it.
review-engine-finish = That line stops up to 32 units before the finish, and you were that near at { $time }.
review-engine-no-faster = Even with perfect input, the search found no line faster than your { $player }.
review-no-map = The map { $map }.bsp would show what else was lost, and the time with perfect input.
review-no-named-map = Its map would show what else was lost, and the time with perfect input.
review-costliest = The costliest place lost { $cost }, at { $place }. { $remedy }
review-ranked = { $rank }. From { $from } to { $to }, { $cost } lost. { $remedy }
amount-speed = { $value } u/s
amount-length = { $value } units

## What happened

setback-slowdown = slowed on the ground
setback-turn = slowed to turn
setback-bump = hit a wall
setback-bhop-cap = bhop cut by the cap
setback-fog = late bhop
setback-ramp-entry = ramp entry
setback-ramp-bug = ramp bug (bad luck)
setback-ride = weak ride
setback-strafes = a jump that could be longer
setback-with-fog = { $what }, FOG { $count }
setback-repeated = { $what } ×{ $count }
setback-restarted = started again ×{ $count } ({ $made } made)
shortfall-no-duck = no duck: { $units }
shortfall-early-duck = early duck: { $units }
shortfall-ramp = on the ramp: { $units }
shortfall-strafes = strafes: { $units }

## What to do at a place. Each is a sentence, and says what the faster line does.

remedy-retry = Make it at the first try: you { $what }.
remedy-keep-moving = Keep moving: you { $what }.
remedy-ramp-bug = A ramp bug stopped you, which is bad luck.
remedy-fall = Stay up: you dropped { $depth } units and climbed back.
remedy-wasted-jumps =
    Get on with one jump: { $count ->
         [one] one of yours came down where it began.
        *[other] { $count } of yours came down where they began.
    }
remedy-stop = Keep moving: you stood still for { $time }.
remedy-cap = Land with { $kept } u/s and keep it: the bhop cap cut your { $from } to { $to }.
remedy-late-hop = Hop on frame { $line } of the landing: you took { $fog }, and slowed from { $from } to { $to } u/s.
remedy-missed-hop = Hop as you land: you stayed { $time } on the ground, and slowed from { $from } to { $to } u/s.
remedy-bump =
    { $how ->
         [duck] Duck in the air to clear
        *[steer] Clear
    } the wall that slowed you from { $from } to { $to } u/s.
remedy-ramp-entry = Board the ramp more softly: lose { $line } u/s at the touch, where you lost { $player }.
remedy-slowdown = Keep { $line } u/s where you slowed to { $player }.
remedy-no-jump =
    Leave out { $player ->
         [one] the jump.
         [2] both jumps.
        *[other] all { $player } jumps.
    }
remedy-fewer-jumps =
    Make { $line ->
         [one] one jump
        *[other] { $line } jumps
    } where you made { $player }.
remedy-skip-landing =
    Make { $line ->
         [one] one jump
        *[other] { $line } jumps
    } where you made { $player }: { $skipped ->
         [several] the first landing to skip is
        *[single] skip your landing
    } at { $time }.
remedy-hop-on = Hop instead of running: { $line } on the ground, where you spent { $player }.
remedy-stand-up = Stand up sooner: { $line } ducked on the ground, where you spent { $player }.
remedy-brake = On the way, brake in the air with S, down to { $to } u/s.
remedy-hits = The faster line itself hits a wall on the way, and slows from { $from } to { $to } u/s.
remedy-ducks-up = Duck in the air to get onto the ledge that is { $rise } units up.
remedy-ramp-height =
    To save time, ride the ramp about { $units } units { $way ->
         [higher] higher.
        *[lower] lower.
    }
remedy-climb = Climb the ladder at { $line } u/s, against your { $player }: { $how }.
remedy-ladder-hold =
    hold { $keys }, and look { $tilt ->
         [up] up
         [down] down
        *[none] level
    } and { $side ->
         [left] to the left of it
         [right] to the right of it
        *[none] straight at it
    }
remedy-fewer-climbs =
    Get on the ladder { $line ->
         [one] once
        *[other] { $line } times
    }: you got on it { $player } times.
remedy-catch-ladder =
    { $way ->
         [down] Drop onto the ladder: catch it { $units } units lower.
        *[up] Jump onto the ladder: catch it { $units } units higher.
    }
remedy-leave-ladder =
    Get off the ladder { $units } units { $how ->
         [coast] sooner: your speed carries you the rest of the way up.
        *[off] sooner.
    }
remedy-skip-ladder = Leave out this go at the ladder, which took { $time }.
remedy-take-ladder = Take the ladder that you passed by, for { $units } units.
remedy-shorter =
    { $way ->
         [inside] Take the corner inside
        *[straight] Go straighter
    }: the way is { $units } units shorter.
remedy-faster = Carry more speed: { $line } u/s on average, against your { $player }.
remedy-sooner = Do the same more briskly: this bit can take { $line }, and you took { $player }.

## One action at a place, with what it typically wins.

place-tip-hop = Jump as you land, { $ms } ms sooner (+{ $worth })
place-tip-land-slower = Stop gaining at { $speed } u/s, so that the bhop cap does not cut the next jump (+{ $worth })
place-tip-keep-running = Run on without slowing down (+{ $worth })
place-tip-at = Or win some of it more simply, at { $time }. { $tip }

## Tables

review-time-title = Where the time went
review-speed-title = Speed lost, with no proof that it cost time
review-distance-title = Jumps that could have gone further
column-lost-speed =
    Lost,
    u/s
column-lost-distance =
    Lost,
    units
column-speed-kept =
    Kept
    / of
column-distance-reached =
    Yours
    / possible
column-largest-part =
    Largest known
    part of that
column-timer =
    Timer,
    s
column-from-start =
    From its
    start, s
column-remedy = What to do

## Notes

review-skill = The faster lines keep to what you did more than once: turns of { $turn }° a second, strafes of { $hold } ms, { $share } % of the possible gain, and FOG { $fog }.
review-cap-cure = The bhop cap cuts a jump only above { $limit } u/s: land just below that, and you keep your speed.
review-over-budget = Not compared with their best line, which --all does: { $list }.
review-curved = Left out, since they curve and so are not meant to be long: { $list }.
review-not-comparable = Left out, since they cannot be replayed: { $list }.
review-and-more = { $list } and { $count } more
review-fastest-of = This is the fastest of { $count } runs; --frames A-B reviews another.
review-see-all =
    --all searches longer, and lists { $count ->
         [one] one more place,
        *[other] { $count } more places,
    } worth { $cost }.
review-see-compare = `kzdem compare { $file } { $flag }` says what to do differently there.

## A warning and an error. They follow a colon.

review-no-run = no timed run was found, so all of its first map counts as one; --time A-B chooses a stretch
review-no-frames = its first map has no frames; choose a stretch with --time A-B

## The picture

axis-timer = your timer, s
panel-behind-lines = How far you are behind, s
panel-route-lost = From above, by the time lost
legend-within-reach = within reach
legend-perfect-input = perfect input
legend-faster-line = the faster line
legend-lost-over = lost over { $time }
legend-gained = gained
