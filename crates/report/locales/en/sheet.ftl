### The moderator's sheet. It gives measurements: no word here may be a verdict.

## The tables

sheet-title = Demos against the rules of records
sheet-totals =
    { $count } { $count ->
         [one] input
        *[other] inputs
    }: { $plain } with no flag, { $flagged } with flags, { $failed } not analysed.
sheet-column-flags = Flags
sheet-column-rules = Rules
rules-name =
    { $rules ->
         [surf] surf
         [half_life] Half-Life
         [half_life_surf] Half-Life surf
        *[kz] KZ
    }
rules-short-name =
    { $rules ->
         [surf] surf
         [half_life] HL
         [half_life_surf] HL surf
        *[kz] KZ
    }
sheet-flag =
    { $flag ->
         [time_mismatch] time mismatch
         [settings] settings
         [gravity] gravity
         [fps] fps
         [teleport] teleport
         [pause] pause
         [remote] remote
         [protocol] old protocol
        *[damaged] damaged
    }
sheet-no-flags = none
sheet-failed = not analysed
sheet-not-analysed = Not analysed: { $cause }
sheet-recording-title = How they were recorded
sheet-column-total =
    Whole
    demo
sheet-column-weapon = Weapon
sheet-column-build =
    Server
    build
sheet-column-map = Map
sheet-highlights-title = What is in them
sheet-note = Flags say what differs from the rules during the timed run, or in the whole demo if it has none. They are measurements, not verdicts: a map may teleport a player or change gravity by itself. A demo does not show scripts, or most of the client's settings.
sheet-only-remarked = Only those with a remark
sheet-private = This page holds Steam IDs, and the reports do not.

## What a flag stands for. $frames reads "frame 5", "frames 5-9", or as below. JSON gives the English.

differs-frames = frames { $frames }
differs-name = The file name says { $named }, and the run took { $time } ({ $frames }).
differs-demo-clock = By the demo's own clock the run took { $time }, which is not the timer's time ({ $frames }).
differs-setting = { $name } is { $value }, where the { $rules } rules have { $legal } ({ $frames }).
differs-gravity = The player's gravity is { $value } times the usual ({ $frames }).
differs-friction = The player's friction is { $value } times the usual ({ $frames }).
differs-auto-bhop =
    The server's auto-bhop made { $count } { $count ->
         [one] jump
        *[other] jumps
    } ({ $frames }).
differs-noclip = The player is in noclip ({ $frames }).
differs-no-jump-cap = The server did not cut a jump above the bhop limit ({ $frames }).
differs-no-stamina = The server removed the slowdown after a jump, which the game calls stamina ({ $frames }).
differs-weapons = The player holds { $weapons }, where the { $rules } rules have the knife or USP ({ $frames }).
differs-speed-limit = The running speed is up to { $speed } u/s, where the knife and USP give 250 ({ $frames }).
differs-mean-fps = The frame rate averages { $fps } fps, where the { $rules } rules have { $min } to { $max } ({ $frames }).
differs-brief-fps = For a time the frame rate is { $fps } fps ({ $frames }).
differs-teleports =
    { $count } { $count ->
         [one] teleport
        *[other] teleports
    } ({ $frames }).
differs-game-paused = The game stands still ({ $frames }).
differs-remote = The demo was recorded on a remote server, where record sites ask for the player's own (New Game).
differs-protocol = The demo has network protocol { $protocol }, where the Steam game records 48.
differs-timer-paused = The timer was paused for { $time } (within { $frames }).
differs-damaged = The file is damaged: { $damage }.
differs-cut = The recording breaks off after frame { $frame }: { $damage }.
