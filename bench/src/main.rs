//! kzdem's speed and memory, beside the published parsers. `docs/speed.md` says how to run it.

mod clock;
mod library;
mod program;

use std::path::PathBuf;

use anyhow::{Context, Result};

const SLIDE: &str = "kz/ksz_brickjumps_g-Lp_0020.23.dem";
const JUMP: &str = "kz/274_dcj_Desu.dem";
const RUN: &str = "replays/bkz_goldbhop_0_0_1_pure.dat";
const SURF: &str = "simulated/surf_ski_2.dem";

struct Bench {
    corpus: PathBuf,
    /// The release build of kzdem.
    program: PathBuf,
}

impl Bench {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        std::fs::read(self.corpus.join(name)).context(name.to_owned())
    }
}

type Section = fn(&Bench) -> Result<()>;

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let program =
        args.next().context("give the path of a release build of kzdem, and then any sections")?.into();
    let bench = Bench {
        corpus: std::env::var_os("KZDEM_CORPUS").context("KZDEM_CORPUS is not set")?.into(),
        program,
    };
    let wanted: Vec<String> = args.collect();
    let sections: [(&str, Section); 10] = [
        ("peers", library::peers),
        ("optimum", library::optimum),
        ("coach", library::coach),
        ("step", library::step),
        ("charts", library::charts),
        ("maps", library::maps),
        ("length", program::length),
        ("report", program::report),
        ("review", program::review),
        ("folder", program::folder),
    ];
    for (name, section) in
        sections.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("{name}");
        section(&bench)?;
    }
    Ok(())
}
