### The words of the browser viewer's script.

## The start

web-needs = kzdem needs JavaScript, and a browser of 2023 or later.
web-headline = How much faster could you have been?
web-pitch = Race your KZ or surf run against your faster self, see how far each jump could have gone, and learn what to change.
web-drop-here = Drop a CS 1.6 or Half-Life demo here
web-drop-now = Drop to open
web-choose-files = Choose files
web-choose-folder = Choose a folder
web-examples = Or try an example:
web-example =
    { $name ->
         [course] A run
         [surf] A surf ride
        *[slide_lj] A slide jump
    }
web-accepted = Demos (.dem), HL KZ replays (.dat), maps (.bsp), zip, rar and 7z archives, or folders. Up to { $mib } MiB a file.
web-private = Everything is worked out on this device. Nothing is uploaded, and the page works offline.
web-how-to-record = To record one, type “record myjump” in the game's console, and “stop” when done. It is saved in the cstrike folder.

## Reading files

web-reading = Reading { $file }
web-cancel = Cancel
web-stopped = Cancelled.
web-again = Try again
web-working = One moment…
web-failure = { $file }: { $cause }
web-too-large = it is larger than the { $mib } MiB that this page can take; the kzdem program takes up to 2 GiB
web-crashed = kzdem failed on this, perhaps for lack of memory; other files are not affected ({ $error })
web-unreadable = the browser cannot read the file; it may have been moved or changed, so open it again
web-no-wasm = this browser does not run the page's WebAssembly; update it, or try Chrome or Firefox
web-not-listed = the browser would not read it from a drop; use the button for choosing a folder
web-not-read = the reading was cancelled before this file
web-not-kept = the browser did not keep it through the reload; open it again
web-cancelled-files =
    Cancelled: { $count } { $count ->
         [one] file was
        *[other] files were
    } not read.
web-read-rest = Go on
web-nothing-found = There is no demo, map or archive in it.
web-map-only = The map is ready. Now add a demo that was played on it.
web-map-fits-none =
    No open demo was played on { $files }.{ $count ->
         [0] { "" }
        *[other] { " " }Add { $wanted }.
    }
web-map-other-version = { $files } is another version of the map than the demo was played on, so it is not used.
web-gone = { $file } is not open here
web-gone-namesake = The open demo of that name is another recording.
web-gone-again = Drop it here to return to where you were
web-gone-why = A demo stays in the tab that opened it. A reload keeps up to { $mib } MiB, if the browser has room.
web-gone-report = This report is of { $file }
web-not-in-report = This report does not hold that. Open the demo itself in kzdem.html to have it worked out.

## The header

web-demo = Demo
web-all-demos = All demos ({ $count })
web-add-files = Add files
web-add-folder = Add a folder
web-close-all = Close all
web-language = Language
web-light = Light theme
web-dark = Dark theme
web-close = Close
web-more = Show more ({ $count })
web-tab-result = Result
web-tab-run = Run
web-tab-practice = Practice
web-tab-race = Two runs
web-tab-details = Details

## The result

web-searching = Searching for the best line…
web-tips = What to change
web-no-tip = No simple change was found that reliably helps.
web-watch = Watch it
web-go-through = { $part } in full
web-notable-jumps = Notable jumps
web-notable-contacts = Slides and walls
web-watch-all = Watch the whole demo
web-list-all = Every jump and contact
web-add-map = Add { $map }.bsp to see the map, and to search in its real geometry.
web-add-unnamed-map = Add the .bsp that this was played on to see the map, and to search in its real geometry.
web-map-folder = The game keeps it in { $folder }, or in { $downloads } if it came from a server.
web-choose-map = Choose the map
web-without-map = The map was not at hand, so the replay shows only what the player touched.
web-previous-part = Previous in the list
web-next-part = Next in the list
web-possible = What was possible
web-phases = Where it was lost
web-related = Also here
web-objective = What to aim for
web-objective-figure =
    { $objective ->
         [time] Your time
         [height] Your height
         [speed] Your speed
        *[distance] Your distance
    }
web-objective-name =
    { $objective ->
         [time] Soonest
         [height] Highest
         [speed] Fastest
        *[distance] Farthest
    }
web-reviewing = Going through the run's jumps and rides…
web-practice-title = Your tries
web-pool = Include the other demos of this map ({ $count })
web-race-title = Two runs
web-race-needs = Add another demo of { $map }, such as the record, to race it as a ghost and see where the time went.
web-against = Against

## The race

web-places = Where the time went
web-place-rank = Place { $rank }
web-place-caption = { $cost } lost. { $remedy }
web-run-searching =
    { $depth ->
         [first_look] Looking for where the time went…
         [places] These are first figures. Searching more closely…
        *[whole] Searching for the time with perfect input…
    }
web-race-start =
    { $kind ->
         [within_reach] Race your faster self
         [perfect_input] Race perfect input
        *[rival] Watch the race
    }
web-race-timer = Timer
web-race-gap =
    { $way ->
         [behind] Behind, s
         [ahead] Ahead, s
        *[level] Gap, s
    }
web-plan = The route from above
web-plan-hint = Orange is where time was lost. Click or drag to move along the route, and click a number to play that place.
web-export-line = Save the faster line:
web-export-better = Save the better line:
web-export-perfect = Save perfect input:
web-export-name =
    { $ending ->
         [gif] GIF
         [hltas] HLTAS
         [dat] HL KZ replay
        *[csv] CSV
    }
web-export-means =
    { $ending ->
         [gif] An animation to share
         [hltas] A script for BunnymodXT
         [dat] A replay that a server plays as a bot
        *[csv] Every command, and the state after it
    }

## The replay

web-replay = Replay
web-no-webgl = This browser has no WebGL, so there is no 3-D view. Everything else works.
web-play = Play
web-pause = Pause
web-previous-frame = Previous frame
web-next-frame = Next frame
web-rate = Speed of the replay
web-resize = A larger or smaller view
web-camera = Camera
web-camera-whole = Orbit
web-camera-follow = Follow
web-camera-eyes = First person
web-ghost = Ghost
web-ghost-none = No ghost
web-ghost-tip = With tip { $number }
web-ghost-run =
    { $kind ->
         [perfect_input] Perfect input
        *[within_reach] Within reach
    }
web-ghost-place = The faster line
web-velocity = velocity
web-wish = keys' push
web-key-duck = duck
web-key-jump = jump
web-unit-speed = u/s

## The frame that is held

web-this-frame = This frame
web-axis-frame = Frame
web-read-time = Time, s
web-read-speed = Speed
web-read-gain = Speed change
web-read-gain-means = The horizontal speed, less that of the frame before.
web-read-dv-means = The speed that the keys added in their own direction, before a wall or ramp took any.
web-read-upward = Vertical speed
web-read-vertical-gain = Vertical gain
web-read-vertical-gain-means = The vertical speed, less that of the frame before.
web-read-height = Height
web-read-u = Angle u
web-read-best-u = Best u
web-place =
    { $place ->
         [ramp] On a ramp
         [wall] Along a wall
         [ground] On the ground
        *[air] In the air
    }
web-frame-dead = the key added nothing
web-frame-no-key = no key
web-frame-rebuilt = rebuilt frame
web-frame-lost = The demo lacks this frame's keys
web-frame-not-in-report = This report leaves these frames out

## The timelines

web-plot-speed = Speed, units per second
web-plot-gap = Seconds behind the ghost
web-plot-u = Angle u from velocity to keys, ° (shaded: gains)
web-plot-height = Height, units
web-plot-vertical-speed = Vertical speed
web-plot-gain = Speed change in each frame
web-plot-dv = dV: the speed that the keys add
web-plot-vertical-gain = Vertical gain on a ramp (dashed: the most)
web-second-plot = What this timeline shows
web-gains = gain
web-loses = loss
web-lane-mouse = mouse
web-lane-touch = touch
web-lane-rebuilt = rebuilt
web-start = start
web-finish = finish
web-seconds = { $seconds } s
web-zoom-in = Zoom in
web-zoom-out = Zoom out
web-timelines-hint = On the timelines, click or tap to hold a frame. Drag or pinch to zoom, and double-click to see all.

## Pictures and files

web-drawing = Drawing…
web-enlarge = Enlarge
web-copy-picture = Copy the picture
web-save-picture = Save the picture as PNG
web-save-animation = Save the animation as GIF
web-copied = The picture is copied.
web-not-copied = The browser did not allow the copy. Save the picture instead.
web-save = Save
web-card-jump = Card of jump { $id } (PNG)
web-card-run = Card of the run (PNG)
web-card-session = Card of the practice (PNG)
web-save-report = Report that opens on this view (HTML)
web-save-gif = Animation of what the timelines show (GIF)
web-save-jumps = Jumps (CSV)
web-save-contacts = Contacts (CSV)
web-save-frames = Every frame (CSV)
web-save-json = The analysis (JSON)
web-save-sheet = Save as CSV

## Help

web-help = Words and keys
web-term-units = Units, u/s
web-term-units-means = The game's lengths, and units per second. A player is 32 units wide and runs at 250. Speed is horizontal unless it says 3-D.
web-term-u = The angle u
web-term-u-means = The angle between the way you move and the way your keys push. In the air, speed is gained just under 90°. Turn too slowly and u is too small; too fast, and it is too large.
web-term-best-u-means = The angle u that would have gained the most speed in that one frame.
web-term-dead = Dead frame
web-term-dead-means = A key was held and added nothing, because u was too small.
web-term-hand = Within reach
web-term-hand-means = The best result found with no faster mouse, no more key changes and no better hops than your own. Its line is the better line, or in a run the faster line.
web-term-engine = Perfect input
web-term-engine-means = The best line found with any key and view in any frame.
web-term-bound = Bound
web-term-bound-means = A value that no line can pass. No line need reach it.
web-term-place = Place
web-term-place-means = A stretch of a run where time was within your reach. Places do not overlap, so their seconds add up.
web-term-ghost-means = The green player in the replay. It follows a better line, a tip, or the other run.
web-terms-jumps = Jumps
web-term-prestrafe = Prestrafe
web-term-prestrafe-means = Your speed at the take-off. Turning with a side key on the ground lifts it from 250 to about 275.
web-term-strafe = Strafe
web-term-strafe-means = One turn of the mouse in the air with its side key, A to the left or D to the right.
web-terms-types = Types of jump
web-type-lj = LJ, HJ
web-type-lj-means = Long jump: from a run. High jump: the same over a deep drop, whose edge slows the run.
web-type-cj = CJ, DCJ, MCJ, SCJ
web-type-cj-means = Count jumps: after one, two or more taps of duck. An SCJ stays ducked after its tap, and stands up for the take-off.
web-type-bhop = Bhop, SBJ
web-type-bhop-means = A jump straight after the landing of another. An SBJ comes down ducked and stands up.
web-type-wj = WJ
web-type-wj-means = Weird jump: straight after the landing of a walk off a ledge.
web-type-ladder = Ladder
web-type-ladder-means = Off a ladder.
web-type-slide = Slide LJ
web-type-slide-means = A jump that slides along a ramp before it lands.
web-term-vertical-gain = Vertical gain
web-term-vertical-gain-means = By how much the upward speed changed in one frame. In the air gravity takes 8 u/s at 100 fps; a ramp turns part of dV upward.
web-terms-frames = One frame
web-term-dv = dV
web-term-dv-means = How hard your keys pushed in one frame, in u/s. The push is mostly sideways, so the speed gains much less.
web-term-contact = Contact
web-term-contact-means = Frames against one surface: a slide on a ramp, a WallRun along a wall on the ground, or a WallSlide along one in the air.
web-term-ride = Ride
web-term-ride-means = Contacts that follow each other with no flight between them, as on a curved surf ramp.
web-term-ceiling = Ceiling
web-term-ceiling-means = The most vertical gain that the ramp can give in that frame.
web-term-sync = Sync
web-term-sync-means = The share of a jump's frames with a move key that gained speed.
web-term-fog = FOG
web-term-fog-means = Frames on the ground between a landing and the next jump.
web-term-rebuilt = Rebuilt frame
web-term-rebuilt-means = The demo stores no command for it, so that was rebuilt from the mouse and key log and checked by a replay. Its dots are hollow.
web-term-mouse-means = How fast the view turned: up is to the left, and down to the right.
web-controls = Keys
web-key-space = Space
web-keys-play = Play or pause
web-keys-step = One frame, or ten with Shift
web-keys-zoom = Zoom the timelines in, out, and to all
web-credit = kzdem { $version }, drawn with three.js and uPlot.
web-licences = Licences
