//! The demos that `KZDEM_CORPUS` points to, and their truth files.

use std::path::PathBuf;

use kzdem_analysis::{Analysis, Recording};

use kzdem_map::Map;

use crate::score::Truth;

pub const SLIDE: &str = "kz/ksz_brickjumps_g-Lp_0020.23.dem";
pub const JUMP: &str = "kz/274_dcj_Desu.dem";
pub const LABELLED: [&str; 5] =
    ["clean_lags_test", "dust2_duck", "onlyjump", "sensitivity100", "smallupdaterate"];
pub const SIMULATED: [&str; 12] = [
    "corner",
    "corridor",
    "countjump",
    "crawl",
    "duck_crawl",
    "slide_lj",
    "steep",
    "strafe",
    "surf_egypt",
    "surf_egypt_msec8",
    "surf_ski_2",
    "wallrun",
];

pub struct Corpus(PathBuf);

/// The corpus. A test that uses it carries `#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]`.
#[macro_export]
macro_rules! corpus {
    () => {
        $crate::corpus::Corpus::open()
    };
}

impl Corpus {
    pub fn open() -> Self {
        let folder = std::env::var_os("KZDEM_CORPUS").filter(|folder| !folder.is_empty());
        Self(folder.expect("KZDEM_CORPUS is not set, so this test should have been ignored").into())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn analyse(&self, name: &str) -> Analysis {
        analyse(&self.bytes(name))
    }

    pub fn analyse_with_map(&self, name: &str) -> Analysis {
        let file = self.bytes(name);
        let info = Recording::read(&file).unwrap().info().clone();
        let map = Map::parse(&self.bytes(&format!("maps/{}.bsp", info.map))).unwrap();
        assert_eq!(map.checksum(), info.segments[0].map_checksum, "{name}");
        analyse_with(&file, &map)
    }

    pub fn truth(&self, folder: &str, name: &str) -> Vec<Truth> {
        let file = self.bytes(&format!("{folder}/{name}.truth.csv"));
        csv::Reader::from_reader(&file[..]).deserialize().map(Result::unwrap).collect()
    }

    /// The demos of a folder, as names within the corpus.
    pub fn files(&self, folder: &str, ending: &str) -> Vec<String> {
        let names = std::fs::read_dir(self.path(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| format!("{folder}/{}", name.to_str().unwrap())).collect();
        names.retain(|name| name.ends_with(ending));
        names.sort();
        assert!(!names.is_empty());
        names
    }
}

pub fn analyse_with(file: &[u8], map: &Map) -> Analysis {
    Analysis::with_maps(Recording::read_with_entities(file).unwrap(), |_| Some(map.clone().into())).unwrap()
}

pub fn analyse(file: &[u8]) -> Analysis {
    Analysis::of(Recording::read(file).unwrap()).unwrap()
}
