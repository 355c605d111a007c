//! Finds a run's start from a timer that shows its time on the round clock.
//!
//! Such a timer resets the clock at the start, and sets it again on a beat of its own, once a second.
//! So the first beat repeats the reset, and a pause repeats a later value. The game sets the clock too.

/// A reset agrees with the announced time within this: a few packets of a remote server.
const AGREEMENT_S: f64 = 0.06;
/// The time between two beats. The server looks for due tasks ten times a second.
const BEAT_S: std::ops::RangeInclusive<f64> = 0.94..=1.16;
/// The last beat that arrived is at most this far behind the finish, on the timer's own clock.
const MAX_LAG_S: f64 = 3.5;

/// One setting of the clock.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reading {
    /// The index of its frame.
    pub index: usize,
    pub before_finish_s: f64,
    pub elapsed_s: u16,
}

pub(crate) struct Start {
    pub index: usize,
    pub paused_s: Option<f64>,
}

/// The start of the run of `time_s` that followed `readings`.
pub(crate) fn start(readings: &[Reading], time_s: f64) -> Option<Start> {
    let miss_s = |reading: &Reading| (reading.before_finish_s - time_s).abs();
    let resets = readings.iter().filter(|reading| reading.elapsed_s == 0);
    let nearest = resets.min_by(|a, b| miss_s(a).total_cmp(&miss_s(b)))?;
    if miss_s(nearest) <= AGREEMENT_S {
        return Some(Start { index: nearest.index, paused_s: None });
    }
    let press = press_of_counting_clock(readings, time_s)?;
    let paused_s = press.before_finish_s - time_s;
    (paused_s > 0.0).then_some(Start { index: press.index, paused_s: Some(paused_s) })
}

/// The reset that the start button caused, if the clock counted from it up to `time_s`.
fn press_of_counting_clock(readings: &[Reading], time_s: f64) -> Option<Reading> {
    let mut at = readings.iter().rposition(|reading| reading.elapsed_s == 0)?;
    let counts_up = readings[at..].is_sorted_by_key(|reading| reading.elapsed_s);
    let lag_s = time_s - f64::from(readings[at + 1..].last()?.elapsed_s);
    if !counts_up || !(-AGREEMENT_S..MAX_LAG_S).contains(&lag_s) {
        return None;
    }
    let gap_after_s = |at: usize| readings[at].before_finish_s - readings[at + 1].before_finish_s;
    let follows_reset = |at: usize| readings[at - 1].elapsed_s == 0 && gap_after_s(at - 1) <= *BEAT_S.end();
    // A reset on the beat only repeats the one before it.
    while at > 0 && BEAT_S.contains(&gap_after_s(at)) && follows_reset(at) {
        at -= 1;
    }
    Some(readings[at])
}
