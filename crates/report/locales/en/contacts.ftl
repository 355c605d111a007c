### The tables of contacts.
###
### A column's heading breaks where a terminal should break it, with a hyphen if that is inside a word.
contacts-none =
    No contacts: no WallRun, WallSlide or slide in the { $checked } of { $frames } { $frames ->
         [one] frame
        *[other] frames
    } that could be checked.
contacts-none-notable = No notable contacts: no slide, no WallRun above running speed, and no WallSlide that carries a jump.
contacts-title = Contacts (horizontal speeds in u/s, heights in units)
contact-ramp-bug = ramp bug
contacts-wall = wall
column-side = Side
column-speed-in =
    Speed
    in
column-entry-loss =
    Entry
    loss, 3-D
column-top-speed =
    Top
    speed
column-speed-out =
    Speed
    out
column-upward-out =
    Upward
    out
column-height-gained =
    Height
    gained

## Inside the contacts

contacts-details-title = Their frames (u: the angle between your velocity and your keys; dead: a key added nothing)
contacts-given-up = WallRun #{ $contact } reached { $top } u/s in frame { $frame }, and gave up { $lost } before the take-off.
column-faster = Faster
column-slower = Slower
column-key-gained =
    Key
    gained
column-ride = Ride
column-mean-u =
    Mean
    u
column-dead = Dead
column-no-key =
    No
    key
column-lowest-z =
    Lowest
    z
column-top-z =
    Top
    z
column-speed-there =
    Speed
    there
column-ramp-size =
    Ramp height
    x depth
column-corridor =
    Corridor
    width
