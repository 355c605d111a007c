### One run's time and speed.

## The answer

review-title =
    { $who }: { $stretch ->
         [run] a run
        *[chosen] a stretch
    } of { $time }
review-engine = With perfect input this route takes { $engine }, against your { $player }.
review-engine-kept = With perfect input this route takes { $engine }, against your { $player }; { $kept } of that is kept as you played it.
review-engine-finish = That line stops up to 32 units before the finish, and you were that near at { $time }.
review-engine-no-faster = Even with perfect input, the search found no line faster than your { $player }.
review-engine-no-map = The map { $map }.bsp would show how fast this route is with perfect input.
review-engine-no-named-map = Its map would show how fast this route is with perfect input.
review-allowed = Falls, stops and needless slowing cost { $lost }: without them you would have had { $allowed }.
review-no-time-lost = No time was lost outright: there was no retry and no stop.
review-costliest = The costliest place is at { $place }.
review-place = { $place }: { $what }, { $cost } lost
review-habit = The fault that took most speed: { $what }, { $cost } over { $count } places.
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

## Tables

review-time-title = Time lost
review-speed-title = Speed lost (on a ramp, in 3-D)
review-distance-title = Jumps that you could have made longer
review-totals-title = The whole run, by cause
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
column-places = Places
column-in-all = In all

## Notes

review-no-seconds = Speed and distance are not turned into seconds: a faster jump onto the same block lasts just as long, and some slowing is needed to land or turn.
review-searched = Jumps and rides compared with their best line: { $count }.
review-over-budget = Not searched, beyond the budget of { $jumps } jumps and { $frames } frames of slides: { $list }.
review-curved = Left out, since they curve and so are not meant to be long: { $list }.
review-not-comparable = Left out, since they cannot be replayed: { $list }.
review-and-more = { $list } and { $count } more
review-fastest-of = This is the fastest of { $count } runs; --frames A-B reviews another.
review-see-all = --all lists every place ({ $count } so far), and searches every jump and ride.
review-see-compare = `kzdem compare { $file } { $flag }` says what to do differently there.

## A warning and an error. They follow a colon.

review-no-run = no timed run was found, so all of its first map counts as one; --time A-B chooses a stretch
review-no-frames = its first map has no frames; choose a stretch with --time A-B

## The picture

axis-timer = timer, s
review-marked = { $label }, at { $place }
legend-time-lost = A: time lost
legend-speed-lost = B: speed lost
legend-distance-lost = C: distance lost
