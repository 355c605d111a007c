### The tables of jumps, strafes and bugs.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
jumps-title = Jumps
jumps-notable-title = Notable jumps, best first
column-type = Type
column-distance = Distance
column-prestrafe =
    Pre-
    strafe
column-max-speed =
    Max
    speed
column-strafes = Strafes
column-sync = Sync
column-note = Note
jump-invalid = invalid: { $reason }
jump-wall = wall { $ids }
jump-contact = contact { $ids }
jump-capped = speed capped
jump-head-hit = head hit, -{ $speed } u/s
jump-short = short by { $units }
jump-low = too low by { $units }

## Inside the jumps

jumps-details-title = Inside those jumps
column-prestrafe-sync =
    Prestrafe
    sync
column-gain-share =
    Share of
    possible gain
column-block = Block
column-jumpoff =
    Jump-
    off
column-landing = Landing
column-duck-speeds =
    Speed before
    each duck

## Strafes

strafes-title = Strafes of jump { $jump } (gain: what each added to the highest speed so far)
column-strafe = Strafe
column-key = Key
column-frame-count = Frames
column-air-time =
    Air
    time
column-width = Width
column-overlap =
    Frames with
    two keys

## Bugs

bugs-title = Bugs
bug-edge = Edge bug
bug-jump = Jump bug
bug-ramp = Ramp bug
column-fall-speed = Fall speed
column-speed-lost = Speed lost
