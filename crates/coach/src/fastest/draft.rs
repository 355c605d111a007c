//! Puts a run's line together from pieces, and follows the player between them.

use std::ops::Range;

use kzdem_analysis::{Analysis, Frame, Run};
use kzdem_physics::Command;

use super::chain::best_chain;
use super::course::Course;
use super::leg::FINISH_RADIUS;
use super::line::{FastestLine, LineTime, Pass, RunFrame, SAME_TIME_S};
use super::places::PlaceLine;
use crate::order::Order;

/// The time that one of a review's places wins.
#[derive(Debug, Clone)]
pub(crate) struct Saving<'a> {
    pub indices: Range<usize>,
    pub seconds: f64,
    /// A retry or a stop needs none.
    pub line: Option<&'a PlaceLine>,
}

/// What a line does in place of some of the player's frames.
#[derive(Debug, Clone)]
pub(super) struct Piece {
    /// Those frames. It starts from the player's state before them.
    pub indices: Range<usize>,
    /// Empty where they are only left out.
    pub frames: Vec<RunFrame>,
    /// Their clock starts with the piece.
    pub passes: Vec<Pass>,
}

impl Piece {
    fn seconds(&self) -> f64 {
        self.frames.iter().map(|frame| frame.command.seconds()).sum()
    }
}

pub(super) struct Draft<'a> {
    pub analysis: &'a Analysis,
    pub run: &'a Run,
    pub course: &'a Course<'a>,
}

impl Draft<'_> {
    fn timer_s(&self, index: usize) -> f64 {
        self.analysis.frame(index).map_or(0.0, |frame| self.course.route.clock.timer_s(frame.time_s()))
    }

    /// How long the player took for the frames at `indices`.
    fn players_s(&self, indices: &Range<usize>) -> f64 {
        (self.timer_s(indices.end - 1) - self.timer_s(indices.start - 1)).max(0.0)
    }

    /// The pieces that win what `saving` does: its line, or else leaving out a retry, or the slowest frames of a stop.
    pub fn pieces_of(&self, saving: &Saving<'_>) -> Vec<Piece> {
        if let Some(line) = saving.line {
            let start_s = self.timer_s(line.indices.start - 1);
            let passes =
                line.passes.iter().map(|pass| Pass { time_s: pass.time_s - start_s, ..*pass }).collect();
            return vec![Piece { indices: line.indices.clone(), frames: line.frames.clone(), passes }];
        }
        let left_out = |indices| Piece { indices, frames: Vec::new(), passes: Vec::new() };
        let indices = saving.indices.start.max(self.course.start.0.index() + 1)..saving.indices.end;
        if self.course.route.stop_in(&indices).is_none() {
            return Vec::from_iter((!indices.is_empty()).then(|| left_out(indices)));
        }
        let speed = |frame: Frame<'_>| frame.velocity().map_or(f64::MAX, |velocity| velocity.length());
        let mut slowest: Vec<(f64, usize)> =
            self.analysis.frames_in(indices).map(|frame| (speed(frame), frame.index())).collect();
        slowest.lowest_first(|one| one.0);
        let mut due_s = saving.seconds;
        let take = |(_, index): (f64, usize)| {
            let piece = (due_s > SAME_TIME_S).then(|| left_out(index..index + 1))?;
            due_s -= self.players_s(&piece.indices);
            Some(piece)
        };
        slowest.into_iter().map_while(take).collect()
    }

    /// The fastest line that `pieces` make.
    pub fn line(&self, mut pieces: Vec<&Piece>) -> FastestLine {
        pieces.sort_by_cached_key(|piece| piece.indices.end);
        let won_s = |piece: &&Piece| {
            // Among equal times, a hair decides: for playing more of the run, and then for fewer pieces.
            let bonus = if piece.frames.is_empty() { 0.0 } else { piece.indices.len() as f64 - 0.5 };
            Some(
                self.players_s(&piece.indices) - piece.seconds()
                    + bonus * SAME_TIME_S / self.run.indices.len() as f64,
            )
        };
        let mut line = self.unbegun();
        // That of the player's frame which the line has reached, and whether it has that frame's very state.
        let (mut index, mut is_as_player) = (self.course.start.0.index(), true);
        for at in best_chain(&pieces, |piece| piece.indices.clone(), won_s) {
            let Piece { indices, frames, passes } = pieces[at];
            self.keep(&mut line, index + 1..indices.start);
            if frames.is_empty() {
                line.passes.extend([indices.start - 1, indices.end - 1].into_iter().filter_map(|index| {
                    let player = self.analysis.frame(index)?.player()?;
                    Some(Pass {
                        index,
                        time_s: line.time.seconds,
                        origin: player.origin,
                        speed: player.speed(),
                    })
                }));
            } else if !is_as_player && index + 1 == indices.start {
                // No kept frame leads to the state that it starts from, so one of no length does.
                let seam = self.analysis.frame(index).map(|frame| kept(&line, frame, 0.0));
                line.frames.extend(
                    seam.map(|seam| RunFrame { command: Command { msec: 0, ..seam.command }, ..seam }),
                );
            }
            line.passes
                .extend(passes.iter().map(|pass| Pass { time_s: line.time.seconds + pass.time_s, ..*pass }));
            line.frames.extend(frames);
            line.time.seconds += pieces[at].seconds();
            (index, is_as_player) = (indices.end - 1, false);
        }
        self.keep(&mut line, index + 1..self.run.indices.end);
        line
    }

    fn unbegun(&self) -> FastestLine {
        let Self { analysis, run, course } = *self;
        let (first, start) = course.start;
        // A recording holds no state for its first frame or two.
        let unknown_s = self.timer_s(first.index()).max(0.0);
        let frames = analysis.frames_in(run.indices.clone()).rev();
        let mut places = frames.filter_map(|frame| Some((frame.index(), frame.origin()?))).peekable();
        let finish = places.peek().map_or(start.origin, |&(_, origin)| origin);
        let near = places.take_while(|(_, origin)| origin.distance(finish) <= FINISH_RADIUS).last();
        let player_s = near.map_or(run.time_s, |(index, _)| self.timer_s(index));
        let time = LineTime { seconds: unknown_s, kept_s: unknown_s, player_s };
        let settings = course.legs.first().map_or(*first.settings(), |leg| leg.rules.settings);
        FastestLine { start, settings, frames: Vec::new(), time, passes: Vec::new() }
    }

    /// Follows the player through the frames at `indices`.
    fn keep(&self, line: &mut FastestLine, indices: Range<usize>) {
        for frame in self.analysis.frames_in(indices) {
            let seconds = self.players_s(&(frame.index()..frame.index() + 1));
            line.frames.push(kept(line, frame, seconds));
            line.time.seconds += seconds;
            line.time.kept_s += seconds;
        }
    }
}

/// The player's `frame`, which lasted `seconds`, as the next of `line`.
fn kept(line: &FastestLine, frame: Frame<'_>, seconds: f64) -> RunFrame {
    let lost = Command {
        msec: (seconds * 1000.0).round() as u8,
        yaw_deg: frame.yaw_deg(),
        pitch_deg: frame.pitch_deg(),
        ..Command::default()
    };
    let last = line.frames.last().map_or(line.start, |last| last.player);
    RunFrame {
        command: frame.command().unwrap_or(lost).as_sent(),
        player: frame.player().unwrap_or(last),
        kept: Some(frame.index()),
    }
}
