### Contacts against their optimum.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
compare-contact = #{ $id } { $kind }, { $frames }
compare-result = You: { $player } { $unit }. Optimum: { $optimum } { $unit } ({ $objective }). Efficiency { $efficiency }.
compare-no-better = You: { $player } { $unit } ({ $objective }). No better line was found, though one may exist.
compare-apex = Apex above the exit: you { $player }, the optimum { $optimum } units.
compare-map-optimum = Optimum on the map's real ramp: { $optimum } { $unit }.
compare-lost = Lost { $lost } { $unit }: { $losses }.
compare-loss = { $cause } { $amount }
compare-no-single-change = No single change wins that back: it takes the optimum's whole line.
compare-entry-loss = Before that, the first touch cost { $lost } u/s.
compare-no-optimum = It has no optimum: some of its frames are missing from the demo or unexplained.

## After the contacts

compare-ride =
    Ride { $ride }, over { $contacts } { $contacts ->
         [one] contact
        *[other] contacts
    }: { $lost } lost in all, each from its own entry.
compare-skipped = #{ $id } has no optimum: { $reason }.
compare-others = --contact N goes through any of the others.
compare-assumption = The optimum starts after the first touch and lasts as long. On a ramp it ends at your exit height, never goes below your lowest point, and takes the plane to be endless sideways.
compare-nothing = No contacts: there is no WallRun, WallSlide or slide to compare.

## Tables

compare-by-cost-title = Contacts by what they cost
compare-overview-title = Contacts
column-you = You
column-optimum = Optimum
column-lost = Lost
column-efficiency =
    Effi-
    ciency
column-main-cause = Main cause
column-advice = Advice
