//! One line on a terminal that says what the program is doing, once it has taken a second.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kzdem::Language;
use kzdem::coach::SearchCount;
use kzdem::report::{Message, message, say};

/// Quicker work shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// What the program is doing.
pub enum Activity {
    Reading,
    /// It works on a demo, which counts the searches for its lines.
    Working(Arc<SearchCount>),
    /// It searches for a line that is of no demo.
    Searching,
}

impl Activity {
    fn message(&self, seconds: u64) -> Message {
        let seconds = seconds.to_string();
        match self {
            Self::Reading => message!("cli-progress-reading", seconds),
            Self::Searching => message!("cli-progress-searching", seconds),
            Self::Working(count) => match (count.done(), count.planned()) {
                (done, total) if done < total => message!("cli-progress-lines", done, total, seconds),
                _ => message!("cli-progress-preparing", seconds),
            },
        }
    }
}

struct Line {
    activity: Activity,
    /// How many of [`Hidden`] there are.
    hidings: usize,
    shown: Option<ProgressBar>,
}

fn line() -> MutexGuard<'static, Line> {
    static LINE: Mutex<Line> = Mutex::new(Line { activity: Activity::Reading, hidings: 0, shown: None });
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` with the line, if standard error is a terminal.
pub fn during<T>(language: Language, work: impl FnOnce() -> T) -> T {
    if io::stderr().is_terminal() {
        // Without the thread there is only no line.
        _ = std::thread::Builder::new().spawn(move || draw(language));
    }
    let result = work();
    std::mem::forget(hide());
    result
}

fn draw(language: Language) {
    let start = Instant::now();
    let style = ProgressStyle::with_template("{spinner} {wide_msg}");
    // The console fonts of Windows lack the usual Braille dots.
    let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner()).tick_chars(r"|/-\ ");
    std::thread::sleep(DELAY);
    loop {
        let mut line = line();
        if line.hidings == 0 {
            let text = line.activity.message(start.elapsed().as_secs()).say(language);
            let bar = line.shown.get_or_insert_with(|| ProgressBar::new_spinner().with_style(style.clone()));
            bar.set_message(text);
            bar.tick();
        }
        drop(line);
        std::thread::sleep(TICK);
    }
}

/// A bar for `count` files, which shows only on a terminal.
pub fn of_files(count: usize, language: Language) -> ProgressBar {
    let bar = ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        // The arguments are the bar's own placeholders.
        let words = say!(language, "cli-progress", done = "{pos}", total = "{len}", left = "{eta_precise}");
        let style = ProgressStyle::with_template(&format!("{{wide_bar}} {words}"));
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.enable_steady_tick(TICK);
    }
    bar
}

pub fn enter(activity: Activity) {
    line().activity = activity;
}

/// While there is one, the line is off the screen.
#[must_use]
pub struct Hidden(());

/// Whatever prints calls this first.
pub fn hide() -> Hidden {
    let mut line = line();
    line.hidings += 1;
    if let Some(bar) = line.shown.take() {
        bar.finish_and_clear();
    }
    Hidden(())
}

impl Drop for Hidden {
    fn drop(&mut self) {
        line().hidings -= 1;
    }
}
