### One run against another.

race-you = You:  { $who }, { $file }
race-they = They: { $who }, { $file }
race-behind =
    You are { $gap } s behind { $stretch ->
         [run] from start to finish
        *[shared] over the stretch that both demos cover
    }: { $own } against { $other }.
race-ahead =
    You are { $gap } s ahead { $stretch ->
         [run] from start to finish
        *[shared] over the stretch that both demos cover
    }: { $own } against { $other }.
race-level =
    You are level { $stretch ->
         [run] from start to finish
        *[shared] over the stretch that both demos cover
    }: { $own } against { $other }.
race-sections-title = Along the run
race-contacts-title = Shared contacts (yours / theirs)
race-costliest-title = Costliest sections, by cause
race-lost-to = You lost time: { $causes }.
race-gained-by = You gained time: { $causes }.
race-cause = { $cause }, { $seconds } s
race-cause-from = { $cause } (from { $time })
race-causes = { $first }; { $next }
race-sum-of-best = The sum of best, with the faster of you two in each section, is { $time }.

## Causes. A review shares the first three.

delay-retry = fell and retried
delay-backtrack = went back and retried
delay-stop = stopped
delay-longer-path = a longer path
delay-lower-speed = a lower speed
delay-their-retry = they fell and retried
delay-their-backtrack = they went back
delay-their-stop = they stopped
delay-shorter-path = a shorter path
delay-higher-speed = a higher speed

## Places

near-jump = jump { $id }
near-contact = contact { $id }
near-ride = ride { $id }
place-jump =
    { $relation ->
         [before] before jump { $id }
         [after] after jump { $id }
        *[in] jump { $id }
    }
place-contact =
    { $relation ->
         [before] before contact { $id }
         [after] after contact { $id }
        *[in] contact { $id }
    }
place-near = { $time } ({ $near })
place-on-timer = { $time } on the timer
place-in-stretch = { $time } from its start

## Headings

column-your-time =
    Your
    time, s
column-their-time =
    Their
    time, s
column-lost-time =
    Lost,
    s
column-behind =
    Behind,
    s
column-why = Why
column-mostly = Mostly
column-near = Where
column-starts-near = Starts
column-from-timer =
    From your
    time, s
