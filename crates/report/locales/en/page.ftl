### The HTML report.

page-file = { $file }: { $headline }
page-warning = Warning: { $warning }.
page-against = Against { $who }
page-other-demo = The other demo is { $file }.
page-race-picture = Time gained and lost along the run
page-path-picture = The line from above and on the surface
page-jump-picture = Your view, keys and path beside the best line of the same hand
page-contacts-legend = Speeds are in u/s. You and Optimum are the 3-D speed at the exit of a ramp, or the speed along a wall.
page-contact-details = Inside the contacts
page-jump-details = Inside the notable jumps
page-credit = Made by kzdem { $version }. The timelines are drawn by uPlot.

## Timelines

page-timelines = Timelines
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-earlier = Earlier
page-later = Later
page-whole-demo = Whole demo
page-shown = { $from } to { $to } s
page-yours = yours
page-best = best in that frame
page-values = The frame under the cursor
page-hint = Drag to zoom, and point or tap to read a frame. On the keyboard, the arrows move a frame (ten with Shift), + and - zoom, Page Up and Page Down scroll, and 0 shows the whole demo.
page-thinned = This demo is long, so between contacts only the fastest of every few frames is shown. --time or --frames gives a part in full.
