### The program's own lines. Commands and flags are never translated.

cli-error = error: { $error }
cli-warning = warning: { $warning }
cli-wrote = Wrote { $path }
cli-progress = { $done }/{ $total } files, { $left } left
cli-progress-reading = Reading the demo, { $seconds } s
cli-progress-searching = Searching for the best lines, { $seconds } s
cli-progress-lines = Searching for the best lines: { $done } of { $total } done, { $seconds } s
cli-progress-preparing = Preparing the result, { $seconds } s

## What is drawn and compared

cli-drawing-whole = Drawing the whole demo; --jump N draws a jump.
cli-drawing-jump = Drawing the best jump; --jump N draws another.
cli-drawing-best =
    { $drawn ->
         [1] Drawing the best of { $count } contacts; --contact N draws another.
        *[other] Drawing the { $drawn } best of { $count } contacts; --contact N draws another.
    }

## Errors and warnings. They follow a colon, so they have no capital and no full stop.

cli-no-demo = no demo was found; give a .dem file from the game
cli-choose-with-pick = { $fault }; choose one with --pick NAME
cli-analyze-lists-them = { $fault }, and `kzdem analyze --all` lists them
cli-cannot-compare = it cannot be compared with { $other }
cli-no-picture = nothing could be compared, so no picture was written
cli-not-notable =
    contact { $id } is { $kind ->
         [bump] only a bump, of a few frames
        *[other] not notable: it is no WallRun that gains, WallSlide that carries a jump, or ride on a slope
    }
cli-no-jump-to-draw = there is no notable jump to draw; choose one with --jump N
cli-no-lines = there are no lines to draw: { $reason }
cli-export-needs-map = the line of a run needs the map { $map }.bsp; give it with --map
cli-export-no-line = there is no such line to write; `kzdem compare` or `kzdem review` says why
cli-export-place-without-line = place { $rank } is a retry or a stop, which is simply left out and has no line of its own
cli-export-no-place = its review has no place { $rank }; places with lost time: { $count }
cli-export-shorter = The file lasts { $lasts }: in the rest of that time the demo lagged, and has no commands.
cli-export-not-comparable = there is no line to write: { $reason }
cli-export-human = --line human is the line of a place, a jump or a ride: choose it with --place N, --jump N or --ride N
cli-export-objective = a run's line is always for time: choose a jump or a ride with --jump N or --ride N
cli-card-needs-jump = --kind card draws a jump: choose it with --jump N, or choose nothing for the best
cli-replay-names-no-map = the replay's name does not give its map; give the map's own file with --map
cli-share-needs-jump = --kind share draws a jump or a place: choose it with --jump N or --place N
cli-lines-need-part = --kind lines draws a jump, a ride or a contact: choose it with --jump, --ride or --contact
cli-not-animated = { $flag } is for a .png or .svg, not for a .gif
cli-only-slide-jump = { $flag } is only for `kzdem theory slide-jump`
cli-slide-jump-duck = `kzdem theory slide-jump` chooses when to duck by itself, so leave out --duck
cli-slide-jump-speed = `kzdem theory slide-jump` takes your speed before the take-off: write --prestrafe in place of --speed
cli-one-output = several demos cannot share one output file; choose one with --pick NAME
cli-output-is-input = { $path }: this is one of the inputs; choose another output
cli-never-overwrites = { $path }: this is a demo, a replay, a map or an archive, which kzdem never overwrites; choose another name
cli-cannot-write = { $path }: it cannot be written: { $cause }
cli-cannot-print = the output cannot be written: { $cause }
cli-no-browser = { $path }: no browser could be started ({ $cause }); open the file yourself

## A wrong command line

cli-see-help = { $slip }; see `kzdem { $command } --help`
cli-unexpected = '{ $word }' was not expected
cli-meant-flag = there is no flag { $flag }, but there is { $similar }
cli-meant-command = there is no file '{ $word }'; did you mean `kzdem { $command } ...`, with the command first?
cli-meant-csv = there is no file '{ $word }'; did you mean --csv={ $word }?
cli-flag-elsewhere = { $command } has no { $flag }; use it with { $owners }
cli-output-csv = { $command } has no { $flag }; `kzdem frames DEMO -o { $path }` writes the frames, and `kzdem DEMO --csv > { $path }` the contacts
cli-output-json = { $command } has no { $flag }; use `kzdem { $command } DEMO --json > { $path }`
cli-output-text = { $command } has no { $flag }; use `kzdem { $command } DEMO > { $path }`
cli-dash-output = this command writes a file, and - (standard output) cannot stand for it; give the file a name
cli-wrong-ending = { $path }: the output's name must end in one of { $endings }
cli-missing = { $what } must be given
cli-repeated = { $flag } can be given only once
cli-conflict = { $flag } cannot be used with { $other }
cli-needs-value = { $flag } needs a value
cli-takes-no-value = { $flag } takes no value
cli-not-a-choice = { $flag } cannot be '{ $value }': choose from { $choices }
cli-wrong-value = { $flag } cannot be '{ $value }': { $advice }
cli-give-id = give a number from the list that `kzdem analyze --all` prints
cli-give-number = give a number from { $min } to { $max }
cli-give-frames = give the first and the last frame, as in 1192-1262
cli-give-times = give a start and an end in seconds, as in 11.5-13 or 1:05-1:20.5
cli-give-size = give a width and a height in pixels, as in 1920x1080
