//! kzdem's speed and memory, beside the published parsers. `docs/speed.md` says how to run it.

mod library;
mod program;

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

const SLIDE: &str = "kz/ksz_brickjumps_g-Lp_0020.23.dem";
const JUMP: &str = "kz/274_dcj_Desu.dem";
const MIN_ROUNDS: usize = 5;
const MIN_TIME: Duration = Duration::from_secs(2);

/// The median seconds of each job. They take turns, so that a busy machine slows all alike.
fn race<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    let (start, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < MIN_ROUNDS || start.elapsed() < MIN_TIME {
        rounds.push(jobs.map(|job| {
            let start = Instant::now();
            black_box(job)();
            start.elapsed().as_secs_f64()
        }));
    }
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}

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
    let sections: [(&str, Section); 6] = [
        ("peers", library::peers),
        ("optimum", library::optimum),
        ("charts", library::charts),
        ("maps", library::maps),
        ("length", program::length),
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
