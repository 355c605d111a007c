### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }, { $frames }
compare-result = You: { $player } { $unit }. Optimum: { $optimum } { $unit } ({ $objective }). Efficiency { $efficiency } for this objective.
compare-result-of-part = You: { $player } { $unit }. Optimum: { $optimum } { $unit } ({ $objective }).
compare-no-better = You: { $player } { $unit } ({ $objective }). No better line was found, though one may exist.
compare-failed = You: { $player } { $unit } ({ $objective }). The search failed, so the optimum is not known.
compare-cut-off = The recording ends inside it, so these figures are of its last recorded frame, and not of an exit.
compare-ends-later = These figures stop before the landing or the other surface that ended the contact. After that, in frame { $frame }, you had { $speed } u/s.
compare-cut-off-start = The recording starts inside it, so the first touch and what it cost are unknown.
compare-unsettled = The search had not come to rest, so a little more may be possible.
compare-apex = Apex above the exit: you { $player }, the optimum { $optimum } units.
compare-map-optimum = Optimum on the map's real ramp: { $optimum } { $unit }.
compare-lost = Lost { $lost } { $unit }: { $losses }.
compare-loss = { $cause } { $amount }
compare-no-single-change = No single change that a hand could follow wins that back.
compare-bound = The bound, which no line that starts after your touch can pass, is { $value }.
compare-entry-loss = Before that, the first touch cost { $lost } u/s of 3-D speed.

## After the contacts

compare-ride =
    Ride { $ride }, over { $contacts } { $contacts ->
         [one] contact
        *[other] contacts
    }: { $lost } lost in all, each from its own entry.
compare-skipped = #{ $id } has no optimum: { $reason }.
compare-others = --contact N goes through any of the others.
compare-efficiency = Efficiency is the share that you won of what steering could add after the touch: 0% is holding no key, and 100% the optimum. On a ramp it is usually higher for height than for speed, since with no key you lose much height but little speed.
compare-u = u is the angle between your velocity and the direction of your keys. It is too small when you turn too slowly, and too large when you turn too fast; in the dead zone a key adds nothing.
compare-assumption = A contact's optimum starts after the first touch and lasts as long. On a ramp it ends at your exit height, never goes below your lowest point, and takes the plane to be endless sideways.
compare-nothing = There is no notable jump, WallRun, WallSlide or slide to compare.

## Tables

compare-by-cost-title = Contacts by what they cost: { $objective }, in { $unit }
column-you = You
column-optimum = Optimum
column-lost = Lost
column-efficiency =
    Effi-
    ciency
column-main-cause = Main cause
