### The sentences that open and close an analysis.

facts-headline =
    { $who } ({ $game }), { $duration }, { $frames } { $frames ->
         [one] frame
        *[other] frames
    }
facts-stretch-headline = { $who } ({ $game }), { $duration }, { $frames } of the demo's { $all } frames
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
facts-doubt-gaps = { $share } of the frames are lost, so jumps and contacts may be missing.
facts-doubt-unexplained = { $share } of the movement is not explained by the game's rules, so contacts may be missing.
facts-recording-advice = For a fuller demo, record on your own server (New Game), or set cl_updaterate 102 and rate 100000.
facts-never-on-foot = The player never moved on foot, so there is nothing to measure. Watching another player, noclip, ladders and water are not analysed.
facts-changed-movement = Movement is changed here: { $changes }.

## Runs

facts-no-timer = The file name says { $time }, but the demo has no timer message.
facts-mark-run = --time or --frames marks a run.
run-by-timer-text = Run: { $time }, { $frames }, from the timer's messages.
run-by-round-clock = Run: { $time }, { $frames }, from the round clock and the timer's finish message.
run-by-finish-text = Run: { $time }, { $frames }, counted back from the timer's finish message.
run-by-buttons = Run: { $time }, { $frames }, from the map's timer buttons.
run-by-server-replay = Run: { $time }, { $frames }: all of the server's replay.
run-as-chosen = Run: { $time }, { $frames }, as you chose.
run-others = Other runs: { $times }.
run-demo-clock = The demo's own clock says { $time }.
run-paused = The timer was paused for { $time }.
run-name-agrees = The file name agrees.
run-name-differs = The file name says { $time }.

## Conditions

conditions-settings-unknown = The server's settings are unknown.
conditions-legal = Settings, weapon and frame rate are as in the { $rules } rules, as far as a demo shows them; no teleports.
conditions-differ = Unlike the { $rules } rules:
conditions-steady-fps = { $mean } fps.
conditions-fps = { $mean } fps ({ $min } to { $max }).
conditions-weapons = Weapon: { $weapons }.
conditions-setup = Settings: { $settings }.
settings-title = Settings (of the client's, a demo holds only those that the server is told)
column-setting = Setting
column-in-demo = In the demo
column-rules = { $rules } rules
rule-gravity = player's gravity
rule-friction = player's friction
rule-auto-bhop = auto-bhop
rule-auto-bhop-jumps =
    in { $count } { $count ->
         [one] jump
        *[other] jumps
    }
rule-any = any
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
