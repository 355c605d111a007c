### Files, archives and maps. Each follows a file's name and a colon, so it has no capital and no full stop.

input-in-file = { $file }: { $fault }
input-and-more = { $names } and more

## Files

input-not-found = there is no such file or folder
input-no-permission = there is no permission to read it
input-out-of-memory = there is not enough memory to read it
input-io = it cannot be read ({ $cause })
input-file-too-large = the file is larger than the limit of { $gib } GiB
input-no-frames = the demo holds no frames; record it again
input-no-frames-damaged = no frame of the demo can be read: { $damage }

## Archives and folders

input-password = the archive has a password; unpack it first
input-split = this is one part of a split archive; put all the parts in one folder and unpack it first
input-unknown-method = the archive uses a compression method that kzdem does not read ({ $method }); unpack it first
input-unknown-format = kzdem does not read { $format } archives; unpack it first
input-damaged-archive = the archive cannot be read ({ $cause }); download it again, or unpack it first
input-too-many-entries = the archive has more than the limit of { $limit } entries, with those of the archives in it; unpack it first
input-unpacks-too-large = the archive unpacks to { $gib } GiB or more, past the limit of { $limit } GiB; take out the demos that you need
input-decoder-too-large = unpacking the archive would take more than the limit of { $mib } MiB of memory; unpack it first
input-nested-too-deep = archives inside archives are read to a depth of { $limit }, and this one lies deeper; unpack it first
input-link-to-folder = a link to a folder is not followed; give that folder itself
input-unknown-files =
    { $count ->
         [one] passed over a file that is not a demo: { $names }
        *[other] passed over { $count } files that are not demos: { $names }
    }
input-no-demo-in-archive = the archive holds no demo; give a .dem file from the game
input-no-demo-in-folder = the folder holds no demo; give a .dem file from the game
input-nothing-picked = it holds no demo with "{ $text }" in its name
input-several-demos = it holds several demos ({ $names })

## Maps. $cause is input-map-not-in, input-map-different, or a file with its fault.

input-needs-map = the demo needs the map { $map }.bsp, but { $cause }
input-needs-map-version = the demo needs the map { $map }.bsp with checksum { $checksum }, but { $cause }
input-map-not-in = it is not in { $place }
input-map-different = { $file } is another map or another version of it (checksum { $checksum })
input-replay-names-no-map = the replay's name does not give its map; give the map's own .bsp file
input-going-on-without-map = { $missing }; going on without it
input-map-unchecked = the demo holds no checksum of its map, so { $file } was taken by its name

## Parts of a demo

input-no-contact =
    { $count ->
         [0] there is no contact { $id }: the demo has none
        *[other] there is no contact { $id }: they are numbered 1 to { $count }
    }
input-no-ride =
    { $count ->
         [0] there is no ride { $id }: the demo has none
        *[other] there is no ride { $id }: they are numbered 1 to { $count }
    }
input-no-jump =
    { $count ->
         [0] there is no jump { $id }: the demo has none
        *[other] there is no jump { $id }: they are numbered 1 to { $count }
    }
input-outside-demo = that range is outside the demo: it has frames { $first }-{ $last }, from { $start } to { $end } s
