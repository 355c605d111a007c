### The libraries' warnings and errors. Each follows a file's name and a colon, so it has no capital and no full stop.

## Files that are refused

refusal-empty = the file is empty; copy or download it again
refusal-short-header =
    the file ends after { $bytes } { $bytes ->
         [one] byte
        *[other] bytes
    }, inside the demo's header; copy or download it again
refusal-source-engine = this is a Source engine demo; only Half-Life and CS 1.6 (GoldSrc) demos can be read
refusal-xash3d = this is an Xash3D demo; record the run in the Steam version of the game
refusal-map = this is a map (.bsp), not a demo; give the .dem file that the game recorded
refusal-web-page = this is a web page, not a demo; open its link in a browser and download the demo
refusal-not-a-demo = this is not a GoldSrc demo (it does not start with HLDEMO); give a .dem file from the game
refusal-not-a-replay = this .dat is not a replay of an HL KZ server (it does not start with a player's frames); give such a replay, or a .dem file
refusal-long-replay = this server replay has more than { $limit } frames, which is the limit
refusal-demo-protocol = demo protocol { $demo } (network protocol { $network }) is not supported; only demo protocol 5, which the Steam version of the game records, can be read
refusal-network-protocol = network protocol { $network } is not supported; only 47 and 48, which the Steam version of the game records, can be read
refusal-hltv = this is an HLTV demo, which holds no player input; use a demo that the player recorded

## Damage, each a whole clause

damage-no-directory = the recording was not stopped properly (it has no directory)
damage-directory-offset = the directory should be at byte { $offset }, outside the file
damage-directory-count = the directory at byte { $offset } is damaged (entry count { $count })
damage-cut-record = the record at byte { $offset } is cut off
damage-record-type = the record at byte { $offset } has the unknown type { $record_type }
damage-record-length = the record at byte { $offset } has the impossible message length { $length }
damage-replay-frame = the frame at byte { $offset } has an impossible time, position or view
damage-no-finish = the replay starts at the timer's button and ends without one, so it is cut off; download it again
packet-error = message { $id } at byte { $offset }: { $fault }
packet-overrun = it runs past the end of the packet
packet-unknown-message = there is no such message
packet-unknown-subtype = it has the unknown subtype { $subtype }
packet-missing-table = the delta table { $table } is missing
packet-bad-table = it describes an impossible delta table
packet-bad-field = a delta names a field beyond its table
packet-entity-order = its entity numbers are out of order

## Warnings. $damage and $cause are clauses from above.

warning-directory = { $damage }; all { $seconds } s in the file were read
warning-truncated =
    { $damage }; the first { $seconds } s were read and the last { $bytes ->
         [one] byte is
        *[other] { $bytes } bytes are
    } lost
warning-incomplete =
    the file is incomplete (copy or download it again): { $damage }; the first { $seconds } s were read and the last { $bytes ->
         [one] byte is
        *[other] { $bytes } bytes are
    } lost
warning-truncated-twice =
    { $cause } and { $damage }; the first { $seconds } s were read and the last { $bytes ->
         [one] byte is
        *[other] { $bytes } bytes are
    } lost
warning-bad-packets =
    { $count } of { $total } packets { $count ->
         [one] is damaged and was
        *[other] are damaged and were
    } left out; the first is { $first }
warning-bad-numbers =
    { $count ->
         [one] { $count } record holds
        *[other] { $count } records hold
    } impossible numbers, which were left out

## Maps. $lump is the format's own English name for a part of the file.

bsp-not-a-map = this is not a GoldSrc map (BSP version 30)
bsp-cut-off = the map is cut off in its { $lump }; download it again
bsp-too-many = the map is damaged: it has more than 1048576 { $lump }
bsp-bad-record = the map is damaged: record { $index } of its { $lump } is impossible
bsp-loop = the map is damaged: its { $lump } form a loop, or are nested more than 2000 deep

## Comparisons

not-comparable-too-short = it is too short to steer
not-comparable-unknown-frames = some of its frames are missing from the demo or unexplained
not-comparable-incomplete = the recording starts or ends inside it
not-comparable-invalid = it is not a valid jump
not-comparable-ladder = jumps from ladders are not compared
not-comparable-unknown-surface = it touched something whose shape is not known
not-comparable-no-exit = it slides down to the floor, with no flight after the ramp
not-comparable-too-long = it is too long to search
not-comparable-search-failed = the search failed, and found no line as good as yours
course-error-no-slide = a slide needs a tilt between 45.6° and 89°
course-error-out-of-range = sizes and speeds must lie between 1 and 4096, and side walls be at least 40 apart
course-error-out-of-reach = no jump from that platform was found that reaches the ramp
race-error-different-maps = the demos are of different maps, { $own } and { $other }
race-error-nothing-shared = the two runs have no stretch of the map in common

## Charts

chart-error-size = a picture must be from 320x180 to 8000x8000 pixels
chart-error-animation-size = an animation can be at most 1920x1920 pixels
chart-error-no-frames = there are no frames to draw
chart-error-unknown-frame = the demo cannot tell what moved the player in this frame; choose another with --frames N
chart-error-too-many-frames = only an overview can show more than 100000 frames
chart-error-no-panel = this chart has no such panel; they are numbered from 1 to { $count }
