### The tries at an obstacle.

## The answer

practice-obstacle = { $id }. { $name } on { $map }: { $score }
practice-block = { $kind }, { $length } block
practice-made = { $made } of { $judged } made
practice-made-of-known = { $made } of { $judged } made, { $unknown } unknown
practice-tries =
    { $count } { $count ->
         [one] try
        *[other] tries
    }
practice-best = The best is try { $number } ({ $ids }): { $outcome }.
practice-best-unjudged = The strongest is try { $number } ({ $ids }).
practice-demo = demo { $number }
practice-trend = From the first demo to the last: { $first }, then { $last }.
practice-difference = { $name }: { $made } in the made tries on average, against { $missed } in the misses.
practice-window = { $name }: { $range } in the made tries, and more or less than that in the misses.
practice-no-difference = Nothing sets the made tries apart from the misses by more than their spread. More tries may tell.
practice-none = Nothing was practised: no ramp, wall or gap was tried more than once.

## How the goal is known

practice-goal-landings = The goal is taken to be the highest floor that a try landed on (height from the start: { $height }).
practice-goal-ramp = The goal is taken to be the next ramp.
practice-goal-unknown = Which tries were made cannot be told without the map: they all ended alike.
practice-see-map = --map gives the map.
practice-goal-none = Which tries were made cannot be told: they all ended alike, and the map shows no ledge ahead.

## A try's outcome, in units

try-made = made
try-made-by = made, { $by } units to spare
try-missed = missed
try-short = { $by } units short
try-short-at-most = at most { $by } units short
try-low = { $by } units too low

## What tries differ in. Each is a heading too.

measure-prestrafe =
    Pre-
    strafe
measure-early-takeoff =
    Early
    take-off
measure-gain =
    Gain in
    the air
measure-sync = Sync
measure-entry-angle =
    Entry
    angle
measure-lowest-point =
    Lowest
    point
measure-exit-speed =
    Exit
    speed
measure-exit-vz =
    Upward speed
    at the exit

## Tables

practice-title = Practice
practice-tries-title = The tries
practice-measures-title = How each was done
practice-progress-title = Progress, in the order of the demos
column-obstacle = Obstacle
column-with-unit =
    { $name },
    { $unit }
column-outcome = Outcome
column-best-try = Best try
column-tries = Tries
column-made = Made
column-demo-number = Demo
column-demo-file = File
column-best-landing =
    Best
    landing
column-median-landing =
    Median
    landing
column-best-distance =
    Best try's
    distance
column-best-exit =
    Best try's
    exit speed
column-try-jump = Jump
column-try-contact = Contact

## The command line

practice-see-obstacle = --obstacle N gives the tries at any of these.
practice-see-all = The best try and the last { $count } are listed; --all lists every one.
practice-passed-over = Places where hops merely repeat: { $count }; --all lists them.
practice-see-compare = `kzdem compare { $file } { $flag }` says how the best try could be better.
practice-no-obstacle = there is no obstacle { $id }; `kzdem practice --all` lists { $count }
practice-no-picture = nothing was practised, so no picture was written

## The picture

title-practice = { $name }, { $score }: { $who }
panel-try-height = Feet above the start, units
panel-try-landing = Past the edge, units
panel-try-distance = Distance, units
panel-try-exit = Exit speed, u/s
axis-try = try
legend-best-try = best
legend-unjudged = outcome unknown
legend-goal = goal
legend-too-low = too low
