//! A race on the stage: its clock, its ghosts and its places. It has no words.

use std::ops::Range;

use kzdem_analysis::{Analysis, Frame};
use kzdem_coach::{FastestLine, Review, RunFrame, Setback, Split};
use kzdem_report::Pairing;
use kzdem_report::digits::round;
use kzdem_report::document::race::costliest_delays;
use serde::Serialize;
use ts_rs::TS;

use crate::answer::Stretch;
use crate::ghost::Line;
use crate::racer::Racer;

/// A place is played from so long before it, to so long after.
const MARGINS_S: (f64, f64) = (0.5, 0.7);

#[derive(Serialize, TS)]
pub(super) struct Contest {
    /// From the start to the finish.
    stretch: Stretch,
    /// The race's clock in each of those frames.
    timer: Vec<f64>,
    /// The first is the one to race.
    ghosts: Vec<Opponent>,
    /// They do not overlap. A run's are in the order of their ranks.
    places: Vec<Leg>,
    /// Of two runs, the costliest losses, which lie inside the places.
    losses: Vec<Leg>,
}

#[derive(Serialize, TS)]
struct Opponent {
    kind: OpponentKind,
    line: Line,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum OpponentKind {
    PerfectInput,
    WithinReach,
    Rival,
}

/// A stretch that is raced by itself.
#[derive(Serialize, TS)]
struct Leg {
    stretch: Stretch,
    /// Negative for a gain.
    lost_s: f64,
    /// With a little before and after it.
    played: Stretch,
    /// It starts level with the player.
    line: Line,
}

/// The race's clock in each of the player's frames.
struct Timer {
    first: usize,
    times_s: Vec<f64>,
}

impl Timer {
    /// It stops at `finish_s`, from which a demo's own clock may differ by its lag.
    fn new(analysis: &Analysis, indices: Range<usize>, finish_s: f64, of: impl Fn(f64) -> f64) -> Self {
        let shown = |frame: Frame<'_>| of(frame.time_s()).min(finish_s).max(0.0);
        let mut times_s: Vec<f64> = analysis.frames_in(indices.clone()).map(shown).collect();
        times_s.pop();
        times_s.push(finish_s);
        Self { first: indices.start, times_s }
    }

    fn indices(&self) -> Range<usize> {
        self.first..self.first + self.times_s.len()
    }

    fn at(&self, index: usize) -> f64 {
        self.times_s[index.saturating_sub(self.first).min(self.times_s.len() - 1)]
    }

    /// One past the last frame up to `time_s`.
    fn until(&self, time_s: f64) -> usize {
        self.first + self.times_s.partition_point(|&shown_s| shown_s <= time_s)
    }

    /// The leg of `indices`. `racer` gives its ghost for the frames that are played.
    fn leg(&self, indices: Range<usize>, lost_s: f64, racer: impl Fn(Range<usize>) -> Racer) -> Leg {
        let from = self.until(self.at(indices.start) - MARGINS_S.0).min(indices.start);
        let played = from..self.until(self.at(indices.end.saturating_sub(1)) + MARGINS_S.1);
        let line = racer(played.clone()).beside(played.clone(), |index| self.at(index));
        Leg { stretch: indices.into(), lost_s, played: played.into(), line }
    }

    fn opponent(&self, kind: OpponentKind, racer: Racer) -> Opponent {
        Opponent { kind, line: racer.beside(self.indices(), |index| self.at(index)) }
    }

    fn contest(&self, ghosts: Vec<Opponent>, places: Vec<Leg>, losses: Vec<Leg>) -> Contest {
        let timer = self.times_s.iter().map(|&time_s| round(time_s, 3)).collect();
        Contest { stretch: self.indices().into(), timer, ghosts, places, losses }
    }
}

/// The player from the first of `indices` on, with these places mended. They are in order.
fn faster_self(analysis: &Analysis, timer: &Timer, indices: Range<usize>, places: &[&Setback]) -> Racer {
    let mut racer = Racer::default();
    let follow = |racer: &mut Racer, indices: Range<usize>, lead_s: f64| {
        for frame in analysis.frames_in(indices.start..indices.end.max(indices.start)) {
            racer.follow(frame, timer.at(frame.index()) - lead_s);
        }
    };
    let (mut next, mut lead_s) = (indices.start, 0.0);
    for place in places {
        follow(&mut racer, next..place.indices.start.max(indices.start + 1), lead_s);
        // A retry or a standstill has no line, and the ghost goes straight to its last frame.
        next = place.indices.end - usize::from(place.line.is_none());
        if let Some(line) = &place.line {
            let mut time_s = timer.at(place.indices.start.saturating_sub(1)) - lead_s;
            for frame in &line.frames {
                time_s += frame.command.seconds();
                racer.play(frame, time_s);
            }
            line.passes.iter().for_each(|pass| racer.pass(pass.index, pass.time_s - lead_s));
            racer.pass(next - 1, timer.at(next - 1) - lead_s - place.cost);
        }
        lead_s += place.cost;
    }
    follow(&mut racer, next..timer.until(timer.at(indices.end - 1) + lead_s), lead_s);
    racer
}

fn perfect_input(timer: &Timer, line: &FastestLine) -> Racer {
    let lasting_s = |frame: &RunFrame| {
        frame
            .kept
            .filter(|_| !frame.is_seam())
            .map_or(frame.command.seconds(), |index| timer.at(index) - timer.at(index.saturating_sub(1)))
    };
    let lengths_s = || line.frames.iter().map(lasting_s);
    let mut racer = Racer::default();
    let mut time_s = line.time.seconds - lengths_s().sum::<f64>();
    racer.pass(timer.first, 0.0);
    for (frame, length_s) in line.frames.iter().zip(lengths_s()) {
        time_s += length_s;
        racer.play(frame, time_s);
        if let Some(index) = frame.kept {
            racer.pass(index, time_s);
        }
    }
    line.passes.iter().for_each(|pass| racer.pass(pass.index, pass.time_s));
    racer.pass(timer.indices().end - 1, line.time.seconds);
    racer
}

/// A run against its faster lines, as far as they have been searched.
pub(super) fn of_run(analysis: &Analysis, review: &Review) -> Contest {
    let run = &review.run;
    let timer = Timer::new(analysis, run.indices.clone(), run.time_s, |time_s| review.timer_s(time_s));
    let mut in_order: Vec<&Setback> = review.places().iter().collect();
    in_order.sort_by_key(|place| place.indices.start);
    // A line that is no faster than the places would only be their ghost again.
    let engine = review.engine.as_ref().filter(|line| line.time.seconds < review.allowed_s());
    let ghosts = [
        engine.map(|line| timer.opponent(OpponentKind::PerfectInput, perfect_input(&timer, line))),
        (!in_order.is_empty()).then(|| {
            timer.opponent(
                OpponentKind::WithinReach,
                faster_self(analysis, &timer, timer.indices(), &in_order),
            )
        }),
    ];
    let leg = |place: &Setback| {
        timer.leg(place.indices.clone(), place.cost, |played| faster_self(analysis, &timer, played, &[place]))
    };
    timer.contest(
        ghosts.into_iter().flatten().collect(),
        review.places().iter().map(leg).collect(),
        Vec::new(),
    )
}

/// Which of `splits` the player had passed last in the frame at `index`.
fn last_by(splits: &[Split], index: usize) -> usize {
    splits.partition_point(|split| split.indices[0] <= index).saturating_sub(1)
}

/// The other run during the frames that are `played`, had it started `lead_s` later.
fn rival(pairing: &Pairing<'_>, timer: &Timer, lead_s: f64, played: Range<usize>) -> Racer {
    let splits = &pairing.race.splits;
    let mut racer = Racer::default();
    for split in splits.iter().take(last_by(splits, played.end) + 2).skip(last_by(splits, played.start)) {
        racer.pass(split.indices[0], split.times_s[1] + lead_s);
    }
    let [from_s, until_s] = [played.start, played.end].map(|index| timer.at(index) - lead_s);
    let first = splits.partition_point(|split| split.times_s[1] <= from_s).saturating_sub(1);
    let indices = splits[first].indices[1]..splits[splits.len() - 1].indices[1] + 1;
    for frame in pairing.subjects[1].analysis().frames_in(indices) {
        let time_s = pairing.race.timer_s(1, frame.time_s());
        racer.record(frame, time_s + lead_s);
        if time_s > until_s {
            break;
        }
    }
    racer
}

/// A run against another.
pub(super) fn of_pairing(pairing: &Pairing<'_>) -> Option<Contest> {
    let race = pairing.race;
    let between = |from: &Split, to: &Split| from.indices[0]..to.indices[0] + 1;
    let (first, last) = (race.splits.first()?, race.splits.last()?);
    let timer = Timer::new(pairing.subjects[0].analysis(), between(first, last), last.times_s[0], |time_s| {
        race.timer_s(0, time_s)
    });
    let leg = |indices: Range<usize>, lost_s: f64| {
        let lead_s = race.splits[last_by(&race.splits, indices.start)].behind_s();
        timer.leg(indices, lost_s, |played| rival(pairing, &timer, lead_s, played))
    };
    let whole = rival(pairing, &timer, 0.0, timer.indices());
    Some(
        timer.contest(
            vec![timer.opponent(OpponentKind::Rival, whole)],
            race.sections
                .iter()
                .map(|section| leg(between(&section.from, &section.to), section.lost_s()))
                .collect(),
            costliest_delays(race).iter().map(|delay| leg(delay.indices(), delay.seconds)).collect(),
        ),
    )
}
