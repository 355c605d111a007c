### What Rust says in the viewer, and in the report around it.

## The report

page-warning = Warning: { $warning }.
viewer-misnamed = The file's name says { $named }, but the run in it took { $time }.
viewer-rebuilt = { $share } of the frames were rebuilt from the log of mouse and keys, since the demo has no record of them.
page-needs-script = The replay and the rest of this report need a browser with JavaScript.

## Names and figures

viewer-jump = Jump { $id }: { $kind }
viewer-contact = { $kind } #{ $id }
viewer-ride = Ride { $id }
viewer-at = at { $time }
viewer-jump-note =
    Prestrafe { $speed }, { $count } { $count ->
         [one] strafe
        *[other] strafes
    }
viewer-sync = { $sync }% sync
viewer-contact-note = In at { $speed } u/s, for { $time }
viewer-run-time = Run
viewer-chosen-time = Chosen stretch
viewer-best-jump = Best jump, { $kind }
viewer-best-contact = { $kind }, best exit
viewer-best-ride = Longest ride, exit
viewer-exit = Exit speed
viewer-exit-3d = Exit speed, 3-D
viewer-figures = All figures
viewer-contact-terms = Speeds here are horizontal, in units per second. The angle u is that between your velocity and your keys. In a dead frame a key added nothing. A ride is contacts with no flight between them.
viewer-no-such-thing = The demo has no such part.

## What was possible

viewer-you = You
viewer-same-hand = Within reach
viewer-engine = Perfect input
viewer-optimum = Optimum
viewer-bound = Bound
viewer-gap = Within reach
viewer-gap-of-jump = Within reach in jump { $id }
viewer-gap-of-ride = Within reach in ride { $id }
viewer-left-after-touch = Left after the touch
viewer-gap-from-take-off = Within reach from this take-off
viewer-phase =
    { $phase ->
         [entry] Approach and touch
         [ramp] On the ramp
         [wall] On the wall
        *[flight] Flight
    }
viewer-not-compared = There is no comparison: { $reason }.
viewer-picture =
    { $kind ->
         [optimum] Beside the best
         [card] Card
         [sheet] Frames
         [path] Path
         [gain] Upward gain
         [review] The run
         [practice] Tries
         [strafes] Change of strafe
         [frame] One frame's vectors
         [sectors] Sectors, animated
         [vectors] Vectors, animated
         [race] Time gained and lost
        *[overview] The whole demo
    }
