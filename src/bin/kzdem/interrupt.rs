//! Holds back Ctrl+C and its kin while a temporary file exists, so that none is left behind.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const NO_SIGNAL: usize = 0;

struct Signals {
    /// While this is set, a signal ends the program at once, as it would have.
    may_end: Arc<AtomicBool>,
    caught: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { may_end: Arc::new(true.into()), caught: Arc::default() };
    #[cfg(unix)]
    let closed_terminal = signal_hook::consts::SIGHUP;
    #[cfg(windows)]
    let closed_terminal = signal_hook::consts::SIGBREAK;
    // Away from a terminal, as under nohup, its closing must stay ignored.
    let closed_terminal = io::stderr().is_terminal().then_some(closed_terminal);
    for signal in [SIGINT, SIGTERM].into_iter().chain(closed_terminal) {
        // A signal that cannot be caught still ends the program.
        if flag::register_conditional_default(signal, Arc::clone(&signals.may_end)).is_ok() {
            _ = flag::register_usize(signal, Arc::clone(&signals.caught), signal as usize);
        }
    }
    signals
});

/// Runs `work`, and only then obeys an interrupt that came meanwhile.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.may_end.store(false, SeqCst);
    let result = work();
    SIGNALS.may_end.store(true, SeqCst);
    let signal = SIGNALS.caught.load(SeqCst);
    if signal != NO_SIGNAL {
        _ = low_level::emulate_default_handler(signal as i32);
    }
    result
}

/// A writer that fails once an interrupt has come, so that [`deferred`] work gives up soon.
pub struct Interruptible<W>(pub W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if SIGNALS.caught.load(SeqCst) == NO_SIGNAL {
            self.0.write(bytes)
        } else {
            Err(io::ErrorKind::Other.into())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
