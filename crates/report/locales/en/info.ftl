### What a demo or a map is, and the table of many demos.

info-hltv = HLTV demo, protocol { $protocol }. It holds no player input, so it cannot be analysed.
facts-server-replay = This is a server's replay, which holds only positions, view and keys. Speeds, frame lengths, ducks and settings are inferred from them.
facts-not-inferred = Frames that stay unknown: { $count }.
info-pov = Player's own (POV) demo, protocol { $protocol }; { $share } of its frames have a network record.
info-server-build = Server build { $build }.
info-steam-id = Steam ID { $id }.

## Maps

info-map =
    Map with checksum { $checksum }, { $ramps } slide { $ramps ->
         [one] ramp
        *[other] ramps
    } and { $buttons } timer { $buttons ->
         [one] button
        *[other] buttons
    }
info-ramps-title = Ramps, largest first (climbing at airaccelerate 10 and 100 fps)
column-depth = Depth
column-length = Length
column-climb = Climb
column-middle = Middle, x y z
climb-ducked = standing or ducked
climb-standing = standing
climb-steep = no: steep

## The table of many demos. A heading has one or two lines, and its column is fixed:
## 40, 12, 8, 8, 7, 12 and 7 wide, in this order. A Chinese character counts twice.

summary-file = File
summary-player = Player
summary-run = Run
summary-contacts = Contacts
summary-slide =
    Slide
    3-D out
summary-jump =
    Best
    jump
summary-checked =
    Frames
    checked
