//! The bench of a surf ride. An action is judged by the speed at the ride's exit, and the hand steers back to the
//! player's path on the way there.

mod actions;
mod ending;
mod intent;
mod path;
mod rider;
mod room;
pub(super) mod slide;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use kzdem_analysis::{Analysis, Contact};
use kzdem_physics::{Command, Player, Step};

use super::choice::{Action, Bench, Exact, choose};
use super::tip::{Correction, Landmark, Tip};
use super::trial::{Slip, Stake};
use crate::line::LineFrame;
use crate::line::goals::gate::Gate;
use crate::line::task::Task;
use ending::{Ending, MIN_SPEED};
use intent::Intent;
use path::Path;
use rider::{LEAD_S, Rider};
use room::Room;

/// A tip leaves within so many units of the player's exit, and heads within so many degrees of the same way.
const GATE: [f64; 2] = [16.0, 5.0];
/// A try may miss by this many times as much.
const ROUGH_GATE_FACTOR: f64 = 2.0;
/// A tip may reach the exit this much later than the player. Any more would buy its speed with time.
const MAX_DELAY_S: f64 = 0.015;
/// The hand must repeat the player's exit speed within this share, or the ride is not understood from that start.
const REPEAT_SHARE: f64 = 0.02;
/// Each player has another idea of a smooth line, which is worth a few u/s more or less. So it has to gain this many.
const MIN_STEADY_GAIN: f64 = 4.0;
/// So many starts are tried.
const MAX_STARTS: usize = 8;
/// An action shows its promise this long after its end.
const SETTLING_S: f64 = 1.2;

/// The view has been drifting for this long when an action starts, since nobody arrives on the very same line.
const RUN_IN_S: f64 = 0.4;

/// One command of a ride: the rider before it, and the frame that it gives.
type Moment = (Rider, LineFrame);

struct RideBench<'a> {
    path: &'a Path<'a>,
    first_frame: i32,
    /// The ride with no action, and the rider at its end.
    plain: Vec<Moment>,
    plain_end: Rider,
    /// For each start and try: the rider who has drifted up to there, and the exit speed with no action.
    drifted: RefCell<HashMap<(usize, usize), (Rider, f64)>>,
}

/// The tips of the frames at `indices`, which end with the exit of `ride`. With `only`, those for that contact.
pub(crate) fn find(
    analysis: &Analysis,
    indices: Range<usize>,
    ride: usize,
    only: Option<&Contact>,
) -> Vec<Tip> {
    let tips = || {
        let ending = Ending::of(analysis, ride, indices)?;
        let indices = &ending.indices;
        let exit = analysis.frame(indices.end - 1)?.player()?;
        let gate =
            Gate { origin: exit.origin, heading: exit.velocity.truncate().to_angle(), least_speed: 0.0 };
        let scene = analysis.timeline().scene_at(indices.start);
        let path =
            Path::of(Task::of_frames(analysis, indices.clone(), scene, |_| gate)?.0).before(ending.barrier);

        // A seam that the demo shows too roughly can spoil the replay, and the tips are then for what follows it.
        let steered =
            path.points.iter().rposition(|point| point.speed < MIN_SPEED).map_or(0, |slow| slow + 1);
        let later = path.facets.iter().map(|facet| facet.span.start + 1).filter(|&at| at > steered);
        let is_known = |&at: &usize| {
            analysis.frame(indices.start + at - 1).is_some_and(|frame| frame.player().is_some())
        };
        let starts = [steered].into_iter().chain(later).filter_map(|at| (at..path.len()).find(is_known));
        let first_frame = analysis.frame(indices.start)?.number();
        let mut starts = starts.take(if only.is_some() { 1 } else { MAX_STARTS });
        let bench = starts.find_map(|start| RideBench::new(&path, start, first_frame))?;

        let starts = path.facets.iter().map(|facet| indices.start + facet.span.start);
        let boardings: Vec<Landmark> = starts.map(|index| boarding(analysis, ride, index)).collect();
        let end = only.map_or(path.len(), |contact| contact.indices.end - indices.start);
        let mut actions = actions::actions(&path, &boardings);
        actions.retain(|action| bench.plain[0].0.at <= action.span.start && action.span.end <= end + 1);
        actions.retain(|action| ending.allows(action.correction));
        Some(choose(&bench, &actions, Stake::Speed, ending.landmark))
    };
    tips().unwrap_or_default()
}

/// The start of the slide of `ride` that the frame at `index` belongs to.
fn boarding(analysis: &Analysis, ride: usize, index: usize) -> Landmark {
    let slides = analysis.ride(ride).iter().filter(|contact| contact.is_slide());
    let begun: Vec<&Contact> = slides.take_while(|slide| slide.indices.start <= index).collect();
    match begun[..] {
        [first, .., last] => {
            Landmark::Seam { number: begun.len() - 1, seconds: last.start_s - first.start_s }
        }
        [] | [_] => Landmark::Touch,
    }
}

impl<'a> RideBench<'a> {
    /// Absent unless the hand repeats the ride from command `start`.
    fn new(path: &'a Path<'a>, start: usize, first_frame: i32) -> Option<Self> {
        let mut plain = Vec::new();
        let first_frame = first_frame.wrapping_add(start as i32);
        let watch = |rider: &Rider, command: &Command, step: &Step| {
            plain.push((*rider, LineFrame::of(first_frame.wrapping_add(plain.len() as i32), *command, step)));
        };
        let has_stopped = path.points[..start].iter().any(|point| point.speed < MIN_SPEED);
        let rider = if has_stopped { Rider::at(path, start).unstuck(path) } else { Rider::at(path, start) };
        let plain_end = rider.ride(path, &Intent::NONE, &Slip::NONE, path.len(), watch)?;
        let bench = Self { path, first_frame, plain, plain_end, drifted: RefCell::default() };
        let own = path.points[path.len()].player.velocity.length();
        ((bench.exit_speed(&plain_end.player, 1.0)? / own - 1.0).abs() <= REPEAT_SHARE).then_some(bench)
    }

    /// The speed of a rider who ends as `end`, if that is within `width` times the gate.
    fn exit_speed(&self, end: &Player, width: f64) -> Option<f64> {
        let exit = &self.path.points[self.path.len()];
        let turn_deg = exit.ahead.angle_to(end.velocity.truncate()).to_degrees();
        (end.origin.distance(exit.player.origin) <= width * GATE[0] && turn_deg.abs() <= width * GATE[1])
            .then(|| self.path.speed_at_height(end, self.path.len()))
    }

    /// How many frames of the plain ride lie before the player's command `at`.
    fn frames_before(&self, at: usize) -> usize {
        self.plain.partition_point(|(rider, _)| rider.at < at)
    }

    /// How many of them `action` leaves as they are, however early it comes.
    fn unchanged(&self, action: &Action) -> usize {
        self.frames_before(self.path.clock.moved(action.span.start, -LEAD_S)).min(self.plain.len() - 1)
    }

    /// The rider of a try, after `unchanged` frames of the plain ride.
    fn run_in(&self, unchanged: usize, slip: &Slip) -> Rider {
        let (path, at) = (self.path, self.plain[unchanged].0.at);
        let trying = |frames: usize| {
            self.plain[frames].0.trying(&self.plain[(frames + 1).min(self.plain.len() - 1)].0, slip)
        };
        let earlier = self.frames_before(path.clock.moved(at, -RUN_IN_S)).min(unchanged);
        trying(earlier).ride(path, &Intent::NONE, slip, at, |_, _, _| {}).unwrap_or_else(|| trying(unchanged))
    }

    fn plain_speed(&self) -> f64 {
        self.path.speed_at_height(&self.plain_end.player, self.path.len())
    }
}

impl Bench for RideBench<'_> {
    fn own(&self) -> &[Command] {
        &self.path.task.own
    }

    fn promise(&self, action: &Action) -> Option<f64> {
        let (path, (rider, _)) = (self.path, self.plain[self.unchanged(action)]);
        let end = path.clock.moved(action.span.end, SETTLING_S);
        let changed =
            rider.ride(path, &Intent::of(path, action, &Slip::NONE)?, &Slip::NONE, end, |_, _, _| {})?;
        let plain = self.plain.get(self.frames_before(end)).map_or(&self.plain_end, |(rider, _)| rider);
        let speed = |rider: &Rider| path.speed_at_height(&rider.player, path.len());
        (changed.time_s <= plain.time_s + MAX_DELAY_S).then(|| speed(&changed) - speed(plain))
    }

    fn exactly(&self, action: &Action) -> Option<Exact> {
        let (path, unchanged) = (self.path, self.unchanged(action));
        let mut frames: Vec<LineFrame> = self.plain[..unchanged].iter().map(|&(_, frame)| frame).collect();
        let mut room = Room::default();
        let watch = |_: &Rider, command: &Command, step: &Step| {
            frames.push(LineFrame::of(self.first_frame.wrapping_add(frames.len() as i32), *command, step));
            room.watch(path, command, step);
        };
        let intent = Intent::of(path, action, &Slip::NONE)?;
        let end = self.plain[unchanged].0.ride(path, &intent, &Slip::NONE, path.len(), watch)?;
        let (first, time_change_s) = (self.plain[0].0, end.time_s - self.plain_end.time_s);
        // The player may have had more luck at a seam than the plain ride, and a tip has to beat both.
        let own = path.points[path.len()].player.velocity.length();
        let worth = self.exit_speed(&end.player, 1.0)? - self.plain_speed().max(own);
        let is_faster = end.player.velocity.length() > own.max(self.plain_end.player.velocity.length());
        let is_clear = worth >= MIN_STEADY_GAIN || !matches!(action.correction, Correction::Steady { .. });
        (time_change_s <= MAX_DELAY_S && room.is_enough() && is_faster && is_clear).then_some(Exact {
            worth,
            start: first.player,
            frames,
            skipped: first.at,
            own_end: self.plain_end.player,
            time_change_s,
            room: room.needed(),
        })
    }

    fn gain(&self, action: &Action, slip: &Slip) -> Option<f64> {
        let (path, unchanged) = (self.path, self.unchanged(action));
        let exit_speed = |rider: Rider, intent: &Intent<'_>| {
            self.exit_speed(
                &rider.ride(path, intent, slip, path.len(), |_, _, _| {})?.player,
                ROUGH_GATE_FACTOR,
            )
        };
        let plain = || {
            let rider = self.run_in(unchanged, slip);
            (rider, exit_speed(rider, &Intent::NONE).unwrap_or(self.plain_speed()))
        };
        let (rider, plain) = *self.drifted.borrow_mut().entry((unchanged, slip.number)).or_insert_with(plain);
        Some(exit_speed(rider, &Intent::of(path, action, slip)?)? - plain)
    }
}
