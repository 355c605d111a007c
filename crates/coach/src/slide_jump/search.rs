//! Finds the best lines over a course for one question.
//!
//! Drafts from several seeds are solved side by side in frames of 10 ms, first for perfect input, and along those for
//! the hand. The best are carried to shorter frames in steps, and then made into lines.

use super::course::SlideCourse;
use super::draft::{Draft, NEAR_LIMITS};
use super::entry::Entry;
use super::seeds;
use crate::line::goals::jump::Aim;
use crate::order::Order;

/// The shape of a line is settled in frames of at least this length.
const COARSE_MSEC: u8 = 10;

const MAX_ROUNDS: usize = 26;
/// No draft is dropped before it has had this many rounds, or while a stretch is changing by this share.
const FAIR_ROUNDS: usize = 4;
const FAST_STRETCH: f64 = 0.2;
/// A draft may yet gain this many times what it gained in its last round.
const DOUBT: f64 = 3.0;
/// A draft is dropped once it lags by this share: if it is about to become a line, if shorter frames may yet change the
/// order, and if a hand may prefer it.
const LAST_LAG: f64 = 0.008;
const COARSE_LAG: f64 = 0.025;
const ENGINE_LAG: f64 = 0.05;
/// The share by which perfect input usually leads a hand at least.
const LEAST_LEAD: f64 = 0.03;
/// At most this many drafts go on to shorter frames, or are made into lines.
const FINALISTS: usize = 5;

/// Solves `drafts` side by side until they rest, and drops each that lags by the share `lag` or repeats a better one.
/// The best is first.
fn race(mut drafts: Vec<Draft>, lag: f64) -> Vec<Draft> {
    for _ in 0..MAX_ROUNDS {
        drafts.iter_mut().filter(|draft| !draft.is_at_rest()).for_each(Draft::advance);
        drafts.retain(Draft::is_sound);
        drafts.highest_first(|draft| draft.promise);
        let mut kept: Vec<Draft> = Vec::new();
        for draft in drafts {
            let is_better = |other: &Draft| {
                let least_lead = lag * other.scale() + DOUBT * (draft.change.abs() + other.change.abs());
                let leads = draft.is_stuck() || other.promise - draft.promise > least_lead;
                other.is_like(&draft, 1.0) || other.excess < NEAR_LIMITS && leads
            };
            if draft.rounds < FAIR_ROUNDS || draft.is_stretched(FAST_STRETCH) || !kept.iter().any(is_better) {
                kept.push(draft);
            }
        }
        drafts = kept;
    }
    drafts
}

/// The best of `drafts`, solved again in frames of `msec`.
fn shortened(drafts: &[Draft], msec: u8, lag: f64) -> Vec<Draft> {
    let Some(best) = drafts.first() else { return Vec::new() };
    let is_near = |draft: &Draft| draft.excess < NEAR_LIMITS;
    // One that is past its limits may keep them in shorter frames, in which a key gains more.
    let count = if is_near(best) { FINALISTS } else { 1 };
    let fine = race(drafts.iter().take(count).map(|draft| draft.in_frames_of(msec)).collect(), lag);
    let halfway = msec.midpoint(best.course.msec);
    let is_lost = is_near(best) && !fine.first().is_some_and(is_near);
    if is_lost && halfway > msec { shortened(&shortened(drafts, halfway, lag), msec, lag) } else { fine }
}

impl SlideCourse {
    /// How far a draft in frames of `msec` may lag.
    fn lag_at(&self, msec: u8) -> f64 {
        if msec == self.msec { LAST_LAG } else { COARSE_LAG * f64::from(msec) / f64::from(COARSE_MSEC) }
    }

    /// The best line that these coarse drafts lead to.
    fn finish(&self, mut drafts: Vec<Draft>) -> Option<Entry> {
        let mut msec = drafts.first()?.course.msec;
        while msec > self.msec {
            msec = (msec * 2 / 5).max(self.msec);
            drafts = shortened(&drafts, msec, self.lag_at(msec));
        }
        let mut best = None;
        for draft in drafts.iter().filter(|draft| draft.excess < NEAR_LIMITS).take(FINALISTS) {
            draft.round_off(&mut best);
        }
        best
    }

    /// The lines that are found for `aim`: one with perfect input, and one with the good hand.
    pub(super) fn entries(&self, aim: Aim) -> Vec<Entry> {
        let coarse = Self { msec: self.msec.max(COARSE_MSEC), ..*self };
        let seeds = coarse.seeds(aim);
        let Some(steady) = seeds.first().cloned() else { return Vec::new() };
        let mut engines = race(seeds, ENGINE_LAG);
        let humans = race(seeds::for_the_hand(&engines, &steady), self.lag_at(coarse.msec));
        // Perfect input should do clearly better than the hand. If it does not, the hand has found a better kind of line.
        let has_caught_up = |human: &&Draft| {
            let leads = |engine: &Draft| engine.promise - human.promise > LEAST_LEAD * human.scale();
            human.excess < NEAR_LIMITS && !engines.first().is_some_and(leads)
        };
        if let Some(human) = humans.first().filter(has_caught_up) {
            engines.push(human.freed());
            engines = race(engines, ENGINE_LAG);
        }
        [engines, humans].into_iter().filter_map(|drafts| self.finish(drafts)).collect()
    }
}
