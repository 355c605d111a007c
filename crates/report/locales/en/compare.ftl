### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }, { $frames }
compare-part-of-jump = This is part of jump { $id }. Go by the answer for that: a faster exit here need not make it longer.
compare-part-of-ride = This is part of ride { $id }. Go by the answer for that, which counts the touch too.
compare-result = You: { $player } { $unit } ({ $objective }). Left to win after the touch: { $gap }, for an optimum of { $optimum }.
compare-failed = You: { $player } { $unit } ({ $objective }). The search failed, so the optimum is not known.
compare-cut-off = The recording ends inside it, so these figures are of its last recorded frame, and not of an exit.
compare-ends-later = These figures stop before the landing or the other surface that ended the contact. After that, in frame { $frame }, you had { $speed } u/s.
compare-cut-off-start = The recording starts inside it, so the first touch and what it cost are unknown.
compare-apex = Apex above the exit: you { $player }, the optimum { $optimum } units.
compare-map-optimum = Optimum on the map's real ramp: { $optimum } { $unit }.
compare-lost = Where it went: { $losses }.
compare-loss = { $cause } { $amount }
compare-entry-loss = Before that, the first touch cost { $lost } u/s of 3-D speed.

## After the contacts

compare-skipped = #{ $id } has no optimum: { $reason }.
compare-efficiency = Efficiency { $efficiency }, where holding no key is 0%.
compare-u = u is the angle between your velocity and your keys: turning faster makes it larger.
compare-nothing = There is no notable jump, WallRun, WallSlide or slide to compare.

## Tables

compare-by-cost-title = Contacts by what was left after the touch: { $objective }, in { $unit }
column-you = You
column-optimum = Optimum
column-lost = Lost
column-left =
    Left
    to win
column-efficiency =
    Effi-
    ciency
column-main-cause = Main cause
