//! Times jobs against each other.

use std::hint::black_box;
use std::mem::MaybeUninit;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const MIN_TIME: Duration = Duration::from_secs(2);

/// The processor's seconds so far, of this program and those that it has run. A busy machine changes them
/// far less than it changes the time on the wall.
pub fn cpu_s() -> f64 {
    let usage = |whose| {
        let mut usage = MaybeUninit::zeroed();
        // SAFETY: the pointer is to a whole `rusage`, which is valid when zeroed too.
        let usage: libc::rusage = unsafe {
            assert_eq!(libc::getrusage(whose, usage.as_mut_ptr()), 0);
            usage.assume_init()
        };
        [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
    };
    [libc::RUSAGE_SELF, libc::RUSAGE_CHILDREN].into_iter().flat_map(usage).sum()
}

pub fn wall_s() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The median CPU seconds of each job.
pub fn race<const N: usize>(jobs: [&dyn Fn(); N]) -> [f64; N] {
    race_by(cpu_s, 5, jobs)
}

/// The median seconds of each job on `clock`. They take turns, so that a busy machine slows all alike.
pub fn race_by<const N: usize>(clock: fn() -> f64, min_rounds: usize, jobs: [&dyn Fn(); N]) -> [f64; N] {
    let (start, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < min_rounds || start.elapsed() < MIN_TIME {
        rounds.push(jobs.map(|job| {
            let start_s = clock();
            black_box(job)();
            clock() - start_s
        }));
    }
    std::array::from_fn(|job| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[job]).collect();
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}
