//! A map is found wherever the game, or a player, would have put it.

use crate::pack::{bzip2, gzip, zip};
use crate::program::{Desk, demo, map};

#[test]
fn every_folder_that_the_game_searches_is_searched() {
    let (slide, bsp) = (demo("slide_lj"), map("slide_lj"));
    let liblist = b"// fallback_dir \"wrong\"\r\ngame \"A mod\"\r\nFallback_Dir\t\"Base\"\r\n";
    for (demo_folder, map_folder, is_found) in [
        ("hl/cstrike", "hl/cstrike_addon/maps", true),
        ("hl/cstrike", "hl/valve/maps", true),
        ("hl/cstrike", "hl/valve_downloads/maps", true),
        ("hl/cstrike/demos/old", "hl/cstrike/maps", true),
        ("hl", "hl/cstrike_downloads/maps", true),
        ("hl/mod", "hl/base/maps", true),
        ("hl/mod/demos", "hl/base_downloads/maps", true),
        ("unpacked", "unpacked", true),
        ("hl/cstrike", "hl/base/maps", false),
        ("hl/mod", "hl/wrong/maps", false),
    ] {
        let desk = Desk::with(&[
            ("hl/mod/liblist.gam", liblist),
            (&format!("{demo_folder}/a.dem"), &slide),
            (&format!("{map_folder}/kzdem_stage.bsp"), &bsp),
        ]);
        let run = desk.run(&format!("{demo_folder}/a.dem --json"));
        assert_eq!(run.json()["map_used"], is_found, "{demo_folder} and {map_folder}");
    }
}

#[test]
fn a_map_may_be_compressed_or_packed() {
    let bsp = map("slide_lj");
    let desk = Desk::with(&[
        ("a.dem", &demo("slide_lj")),
        ("maps/kzdem_stage.bsp.bz2", &bzip2(&bsp)),
        ("gz/kzdem_stage.bsp.gz", &gzip(&bsp)),
        ("pack.zip", &zip(&[("maps/other.bsp", &map("corner")), ("maps/kzdem_stage.bsp", &bsp)])),
        ("none.zip", &zip(&[("readme.txt", b"no map")])),
    ]);
    for (flags, file) in [
        ("", "maps/kzdem_stage.bsp.bz2"),
        (" --map gz", "gz/kzdem_stage.bsp.gz"),
        (" --map gz/kzdem_stage.bsp.gz", "gz/kzdem_stage.bsp.gz"),
        (" --map pack.zip", "pack.zip/maps/kzdem_stage.bsp"),
    ] {
        let result = desk.run(&format!("a.dem --json{flags}")).json();
        assert_eq!(result["map_files"][0].as_str().unwrap().replace('\\', "/"), file);
    }
    desk.run("a.dem --map none.zip").says(1, &["needs the map kzdem_stage.bsp", "not in none.zip"]);
    desk.run("info maps/kzdem_stage.bsp.bz2").says(0, &["48.925°"]);
}
