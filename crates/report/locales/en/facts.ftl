### The sentences that open and close an analysis.

facts-headline =
    { $who } ({ $game }), { $duration }, { $frames } { $frames ->
         [one] frame
        *[other] frames
    }
facts-levels = Levels: { $levels }.
facts-level = { $map } from frame { $frame }
facts-and-more = { $items }, and { $more } more

## How far the analysis can be trusted

facts-frames = Frames: { $recorded } recorded, { $rebuilt } rebuilt, { $unknown } unknown.
facts-idle = Dead, watching or paused in { $share }.
facts-explained =
    { $explained } of { $steps } { $steps ->
         [one] step
        *[other] steps
    } explained.
facts-no-map = No map used.
facts-map = Map used: { $files }.
facts-recording-advice = For a fuller demo, record on your own server (New Game), or set cl_updaterate 102 and rate 100000.
facts-never-on-foot = The player never moved on foot, so there is nothing to measure. Watching another player, noclip, ladders and water are not analysed.
facts-changed-movement = Movement is changed here: { $changes }.

## Runs

facts-no-timer = The file name says { $time }, but the demo has no timer message; --time or --frames marks a run.
run-by-timer-text = Run: { $time }, { $frames }, from the timer's messages.
run-by-round-clock = Run: { $time }, { $frames }, from the round clock and the timer's finish message.
run-by-finish-text = Run: { $time }, { $frames }, counted back from the timer's finish message.
run-by-buttons = Run: { $time }, { $frames }, from the map's timer buttons.
run-as-chosen = Run: { $time }, { $frames }, as you chose.
run-demo-clock = The demo's own clock says { $time }.
run-paused = The timer was paused for { $time }.
run-name-agrees = The file name agrees.
run-name-differs = The file name says { $time }.

## Conditions. $settings and $teleports are whole clauses, from the messages that follow.

conditions-with-fps = { $settings }; { $mean } fps ({ $min } to { $max }); { $teleports }.
conditions-without-fps = { $settings }; { $teleports }.
conditions-settings-unknown = Settings unknown
conditions-settings-legal = Server settings as in the KZ rules
conditions-settings-differ = Unlike the KZ rules: { $settings }
conditions-no-teleports = no teleports
conditions-teleports =
    { $count } { $count ->
         [one] teleport
        *[other] teleports
    } (frame { $frames })
settings-title = Server settings (a demo does not store the client's)
column-setting = Setting
column-in-demo = In the demo
column-kz-rules = KZ rules
rule-gravity = player's gravity
rule-friction = player's friction
rule-auto-bhop = auto-bhop
rule-auto-bhop-jumps =
    in { $count } { $count ->
         [one] jump
        *[other] jumps
    }
rule-off = off

## What the short form leaves out

left-out = --all also lists { $items }.
left-out-contacts =
    { $count } other { $count ->
         [one] contact
        *[other] contacts
    }
left-out-bumps =
    { $count } { $count ->
         [one] bump
        *[other] bumps
    }
left-out-jumps =
    { $count } other { $count ->
         [one] jump
        *[other] jumps
    }
