### Habits. Each is told as its cure, its fault and its cost, which are whole sentences.

answer-change-habit = One thing to change. { $tip }
next-habits = Next, see your other habits and every try:
habit-none = No habit stands out from chance.

## What to do. $side is that of the strafe that follows, or both; $old and $new are its keys.

cure-press-at-once =
    { $side ->
         [both] Press the next strafe key the moment you let go of the last.
        *[other] Press { $new } the moment you let go of { $old }.
    }
cure-hold-on =
    { $side ->
         [both] Hold each strafe key right until you press the next.
        *[other] Hold { $old } right until you press { $new }.
    }
cure-swap =
    { $side ->
         [both] Swap the strafe keys in one movement, just before the mouse turns round.
        *[other] Swap { $old } for { $new } in one movement, just before the mouse turns round.
    }
cure-let-go =
    { $side ->
         [both] Let go of each strafe key the moment you press the next.
        *[other] Let go of { $old } the moment you press { $new }.
    }
cure-press-later =
    { $side ->
         [both] Press the next strafe key only as you let go of the last.
        *[other] Press { $new } only as you let go of { $old }.
    }
cure-turn-at-once =
    { $side ->
         [both] Turn the mouse round as soon as you change keys.
        *[other] Turn the mouse round as soon as you press { $new }.
    }
cure-shift-keys =
    { $side ->
         [both] Change keys
        *[other] Change from { $old } to { $new }
    } about { $ms } ms { $when ->
         [later] later
        *[sooner] sooner
    }, just before the mouse turns round.
cure-turn-faster = Swing the mouse about { $share } wider, in the same rhythm.
cure-turn-slower = Swing the mouse about { $share } less, in the same rhythm.
cure-match-sides =
    { $side ->
         [left] Move the mouse to the left at the same pace as to the right.
        *[right] Move the mouse to the right at the same pace as to the left.
    }
cure-keep-pace = Keep the pace of your first strafes until you duck.
cure-release-forward = Let go of W as you take off.
cure-prestrafe = Take off at { $speed } u/s: run up in a curve, turning the mouse evenly.
cure-duck = Duck just before you would land, and hold it.
cure-hop = Jump the moment you land.
cure-board-along = Turn along the ramp before you board it.
cure-board-flatter = Board ramps flatter, at about { $angle }° to their length.

## What happens now

fault-key-gap = Now no key is down for { $ms } ms between them.
fault-key-overlap = Now both are down for { $ms } ms, and cancel out.
fault-mouse-lag = Now the mouse is { $ms } ms behind the key.
fault-mouse-lead = Now the mouse is { $ms } ms ahead of the key.
fault-slow-turn = Now it is too slow, and a strafe gains { $share } of what it could.
fault-fast-turn = Now it is too fast for the keys to keep up.
fault-weak-side = Now your { $key } strafes are weaker, by { $share } of the possible gain.
fault-fading = Now the later ones are weaker, by { $share } of the possible gain.
fault-forward-key = Now it stays down for { $seconds } s, and spoils the strafes.
fault-prestrafe = Now your prestrafe is { $speed }.
fault-no-duck = Now you land standing.
fault-early-duck = Now you duck { $seconds } s before the landing, and ducked strafes gain less.
fault-late-bhop = Now your hops have FOG { $fog }, and friction takes speed.
fault-hard-entry = Now you head into them at { $angle }°.

## What it costs

habit-cost-jumps = That shows in { $shown } of { $judged } jumps, and costs { $worth } units a jump.
habit-cost-ramps = That shows on { $shown } of { $judged } ramps, and costs { $worth } u/s a ramp.
habit-trend =
    { $trend ->
         [falling] It is getting better: { $first } in the first demo, { $last } in the last.
         [rising] It is getting worse: { $first } in the first demo, { $last } in the last.
        *[steady] It has not changed: { $first } in the first demo, { $last } in the last.
    }
habit-gone = { $name }: gone. It cost { $first } in the first demo, and { $last } in the last.

## Progress

series-all = { $kind }: { $count } jumps, { $mean } ± { $spread } units on average, the best { $best }.
series-progress =
    The mean went from { $first } in the first demo to { $last } in the last: { $change }{ $verdict ->
         [real] .
        *[chance] , which may be chance.
    }
series-title = Progress, and what each habit cost
column-jump-count = Jumps
column-mean = Mean
column-spread = Spread
column-longest = Best
column-mean-distance =
    Mean
    distance
habit-name =
    { $habit ->
         [key_gap] Key gap
         [key_overlap] Overlap
         [mouse_lag] Late mouse
         [mouse_lead] Early mouse
         [slow_turn] Slow turn
         [fast_turn] Fast turn
         [weak_side] Weak side
         [fading_strafes] Fading
         [forward_key] W held
         [weak_prestrafe] Prestrafe
         [duck] Duck
         [late_bhop] Late hops
        *[hard_entry] Boarding
    }

## The picture of a change of strafe

title-strafes = Your average change of strafe: { $who }
figure-changes = { $count } changes
figure-best-change = the best of them in { $spot }
panel-change-turn = { $old } → { $new }: mouse toward { $new }, °/s
panel-change-gain = Share of the possible gain, %
axis-change = ms from the end of the { $old } strafe
legend-average = average
legend-best-change = your best
legend-lost-gain = lost against your best
practice-no-strafes = there are too few changes of strafe to draw, so no picture was written
