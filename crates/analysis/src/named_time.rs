//! The time of a run as a file's name gives it.
//!
//! Record sites write `map_nick_MMSS.cc.dem`. Players also write `00-20.23`, `1m20.23s`, `00.20.23`, `20.23`
//! or `0020`, and some of those could as well be a date, a counter or a jump's distance.

use crate::{Run, RunSource};

/// A spelling that may be something else counts as a time only within this share of a run's.
const MAX_DOUBTFUL_SHARE: f64 = 0.2;
/// A run that no timer announced is timed by the demo's frames, and may be this far off, in seconds.
const FRAME_TOLERANCE_S: f64 = 0.02;

/// A time in a file's name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NamedTime {
    /// In seconds, without thousandths.
    pub time_s: f64,
    /// False if the name gives whole seconds.
    pub has_fraction: bool,
}

/// A run of digits, with the text on either side up to the next.
#[derive(Clone, Copy)]
struct Number<'a> {
    before: &'a str,
    digits: &'a str,
    after: &'a str,
    /// Another number comes before `before`.
    is_preceded: bool,
    /// Another number follows `after`.
    is_followed: bool,
}

/// One way to read some numbers in a row.
struct Spelling {
    time: NamedTime,
    /// It can be nothing but a time.
    is_certain: bool,
    numbers: usize,
}

impl NamedTime {
    /// The time in `name`. `runs` are those of its demo, by which a doubtful spelling is recognised.
    pub fn find(name: &str, runs: &[Run]) -> Option<Self> {
        let name = name.to_lowercase();
        let numbers = numbers(&name);
        let is_near = |time: &Self| {
            runs.iter().any(|run| (time.time_s - run.time_s).abs() <= MAX_DOUBTFUL_SHARE * run.time_s)
        };
        (0..numbers.len())
            .flat_map(|at| spellings(&numbers[at..]))
            .filter(|spelling| spelling.is_certain || is_near(&spelling.time))
            .max_by_key(|spelling| (spelling.is_certain, spelling.time.has_fraction, spelling.numbers))
            .map(|spelling| spelling.time)
    }

    /// Whether `run` took this time, cut or rounded to the digits of the name.
    pub fn agrees_with(&self, run: &Run) -> bool {
        let step_s = if self.has_fraction { 0.01 } else { 1.0 };
        let is_announced =
            !matches!(run.source, RunSource::Buttons | RunSource::ServerReplay | RunSource::Manual);
        let (early_s, late_s) =
            if is_announced { (1e-4, -1e-4) } else { (FRAME_TOLERANCE_S, FRAME_TOLERANCE_S) };
        (-step_s / 2.0 - early_s..step_s + late_s).contains(&(run.time_s - self.time_s))
    }
}

impl Run {
    /// The time in a name such as `map_nick_MMSS.cc.dem`, in seconds. [`NamedTime`] knows more spellings.
    pub fn time_in_file_name(name: &str) -> Option<f64> {
        NamedTime::find(name, &[]).map(|time| time.time_s)
    }
}

fn numbers(name: &str) -> Vec<Number<'_>> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut numbers = Vec::new();
    let (mut before, mut rest) = name.split_at(name.find(is_digit).unwrap_or(name.len()));
    while !rest.is_empty() {
        let (digits, tail) = rest.split_at(rest.find(|letter| !is_digit(letter)).unwrap_or(rest.len()));
        let (after, next) = tail.split_at(tail.find(is_digit).unwrap_or(tail.len()));
        numbers.push(Number {
            before,
            digits,
            after,
            is_preceded: !numbers.is_empty(),
            is_followed: !next.is_empty(),
        });
        (before, rest) = (after, next);
    }
    numbers
}

impl Number<'_> {
    fn has(&self, digits: std::ops::RangeInclusive<usize>) -> bool {
        digits.contains(&self.digits.len())
    }

    /// The letters that follow at once, such as a unit.
    fn word_after(&self) -> &str {
        self.after.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default()
    }

    fn has_seconds_unit(&self) -> bool {
        ["s", "sec", "с", "сек", "秒"].contains(&self.word_after())
    }

    fn ends_a_time(&self) -> bool {
        let goes_on = self.is_followed && [".", "-", ":"].contains(&self.after);
        self.word_after().is_empty() && !goes_on || self.has_seconds_unit()
    }
}

/// Absent if `seconds` are too many to follow minutes.
fn time(minutes: &str, seconds: &str, fraction: Option<&str>) -> Option<NamedTime> {
    let value = |digits: &str| if digits.is_empty() { Some(0.0) } else { digits.parse::<f64>().ok() };
    let seconds = value(seconds).filter(|&seconds| minutes.is_empty() || seconds < 60.0)?;
    let hundredths = value(fraction.map_or(Some(""), |digits| digits.get(..2))?)?;
    Some(NamedTime {
        time_s: 60.0 * value(minutes)? + seconds + hundredths / 100.0,
        has_fraction: fraction.is_some(),
    })
}

/// Each time that starts with the first of `numbers`.
fn spellings(numbers: &[Number<'_>]) -> Vec<Spelling> {
    let mut found = Vec::new();
    let mut add = |numbers, is_certain, time: Option<NamedTime>| {
        found.extend(time.map(|time| Spelling { time, is_certain, numbers }));
    };
    let first = numbers[0];
    let is_point = |mark: &str| [".", ","].contains(&mark);
    let is_dash = |mark: &str| ["-", "_"].contains(&mark);
    let is_minutes_unit = ["m", "min", "м", "мин", "分"].contains(&first.after.trim_end_matches(['_', ' ']));
    let is_colon = [":", "：", "꞉", "'"].contains(&first.after);
    // As in a version, `v1.10`.
    let is_in_word = first.before.ends_with(|letter: char| letter.is_ascii_alphabetic());
    // As in the end of a date, `25.12.23`.
    let is_inside = is_in_word || first.is_preceded && first.before == ".";
    let (minutes, seconds) = first.digits.split_at(first.digits.len().saturating_sub(2));

    if let [_, second, ..] = numbers {
        // As in 2023.12.25.
        let is_date = second.is_followed && second.after == first.after && !first.digits.starts_with('0');
        if first.has(4..=5) && !is_date && (is_point(first.after) || is_dash(first.after)) {
            add(2, is_point(first.after), time(minutes, seconds, Some(second.digits)));
        }
        if first.has(1..=3) && !is_inside && second.ends_a_time() {
            if is_point(first.after) && second.has(2..=3) {
                // After minutes these are seconds, and not the whole time.
                let is_alone = second.has_seconds_unit() && first.before.chars().count() > 1;
                add(2, is_alone, time("", first.digits, Some(second.digits)));
            }
            if (is_minutes_unit || is_colon) && second.has(1..=2) {
                add(2, is_minutes_unit && second.has_seconds_unit(), time(first.digits, second.digits, None));
            }
        }
    }
    if let [_, second, third, ..] = numbers {
        let has_minutes = is_minutes_unit || is_colon || is_dash(first.after) || first.after == ".";
        let has_fraction =
            is_point(second.after) || is_dash(second.after) || [":", "s", "秒"].contains(&second.after);
        if first.has(1..=3)
            && !is_inside
            && has_minutes
            && second.has(1..=2)
            && has_fraction
            && third.has(2..=3)
            && third.ends_a_time()
        {
            let is_padded = first.has(2..=3) && first.digits.starts_with('0') && second.has(2..=2);
            let is_certain =
                is_minutes_unit || is_point(second.after) && (is_colon || is_padded && is_dash(first.after));
            add(3, is_certain, time(first.digits, second.digits, Some(third.digits)));
        }
    }
    // Digits alone are taken only at the end of a name, where sites put the time.
    if !is_inside && !first.is_followed && first.ends_a_time() {
        match first.digits.len() {
            4 => add(1, false, time(minutes, seconds, None)),
            6 => add(1, false, time(&minutes[..2], &minutes[2..], Some(seconds))),
            _ => {}
        }
    }
    found
}
