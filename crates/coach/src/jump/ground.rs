//! The frames on the ground before a jump, and other ways through them to a faster take-off.

use std::ops::Range;

use glam::DVec2;
use kzdem_analysis::{Analysis, Frame, Jump};
use kzdem_physics::{Buttons, Command, Plane, Player, theory, wrapped_deg};

use super::attempt::{Attempt, has_bhop_limit};
use crate::line::Hand;
use crate::line::direction::Headings;
use crate::line::goals::takeoff::{JumpsOff, RunTo};
use crate::line::hand::{held_in, keys_of, push_angle, sendable_deg, with_keys};
use crate::line::plan::Plan;
use crate::line::played::Played;
use crate::line::search;
use crate::line::task::Task;
use crate::line::terrain::{Floor, SLACK};
use crate::order::Order;

/// A run's lines start at most this long before the take-off, and at least this long. By then friction has
/// forgotten the speed before.
const RUN_S: (f64, f64) = (0.7, 0.1);
/// They start once the player is this fast, in u/s.
const MIN_RUN_SPEED: f64 = 100.0;
/// Without the map a line keeps this near the player's path. Its hull then covers three quarters of the floor that
/// the player's did.
const HALF_WIDTH: f64 = 8.0;
/// The swings of the view that a `human` run is searched from.
const SWINGS_DEG: [f64; 3] = [0.0, 20.0, -20.0];
/// With the map, a hop that is too fast for the bhop limit may wait for up to this FOG.
const MAX_WAITING_FOG: usize = 4;
/// The player's own commands must repeat the speed of the take-off this closely, in u/s.
const REPEAT_TOLERANCE: f64 = 0.5;
/// The engine looks for a drop this far ahead of the player.
const LOOK_AHEAD: f64 = 16.0;
/// A take-off that is faster by less than this many u/s is no better.
const MIN_GAIN: f64 = 1.0;

pub(super) struct Ground<'a> {
    /// Of the frames before the take-off.
    pub task: Task<'a>,
    goal: RunTo,
    /// The same frames, and the take-off.
    pub own: Played,
    /// It starts with a landing whose speed the take-off did not keep.
    pub is_hop: bool,
}

/// The frames of plain running on a level floor that lead up to `takeoff`.
fn run_before(takeoff: Frame<'_>) -> Option<Range<usize>> {
    let feet_z = takeoff.previous()?.feet_z()?;
    let is_running = |frame: &Frame<'_>| {
        let is_upright = |player: Player| {
            player.on_ground
                && !(player.ducked || player.duck_under_way)
                && player.speed() >= MIN_RUN_SPEED
                && (player.feet_z() - feet_z).abs() < SLACK / 4.0
        };
        takeoff.time_s() - frame.time_s() <= RUN_S.0
            && frame.motion().is_explained()
            && !frame.is_pushed()
            && frame.command().is_some()
            && frame.player().is_some_and(is_upright)
    };
    let before = std::iter::successors(takeoff.previous(), Frame::previous).take_while(is_running).last()?;
    (takeoff.time_s() - before.time_s() >= RUN_S.1).then(|| before.index() + 1..takeoff.index())
}

/// The plane past which the player's look ahead found a drop, if it did up to the take-off.
fn drop_in<'a>(frames: impl DoubleEndedIterator<Item = Frame<'a>>) -> Option<Plane> {
    let slowed = |frame: Frame<'_>| {
        let before = frame.previous()?.player()?;
        let rerun = frame.rerun()?;
        rerun.play_against(&before, &[]).events.edge_friction.then(|| (before, rerun.command().seconds()))
    };
    let (first, seconds) = frames.rev().map_while(slowed).last()?;
    // The frame before found no drop, so it may begin just past that.
    let ahead = first.velocity.with_z(0.0).try_normalize()?;
    Some(Plane {
        normal: ahead,
        distance: ahead.dot(first.origin) + LOOK_AHEAD - first.speed() * seconds + SLACK,
    })
}

impl<'a> Ground<'a> {
    /// Absent unless `jump` follows a landing or a run that the player's own commands repeat.
    pub fn before(analysis: &'a Analysis, jump: &Jump, flight: &Attempt<'_>) -> Option<Self> {
        let takeoff = analysis.frame(jump.indices.start)?;
        let speed = flight.task.start.speed();
        let has_lost = |&index: &usize| {
            let landed = analysis.frame(index).and_then(|frame| frame.speed());
            landed.is_some_and(|landed| landed.value >= speed + MIN_GAIN)
        };
        let landing = jump.fog.and_then(|fog| takeoff.index().checked_sub(fog)).filter(has_lost);
        let indices = landing.map(|index| index..takeoff.index()).or_else(|| run_before(takeoff))?;
        let own = takeoff.previous()?.player()?;
        let floor =
            Floor { drop: drop_in(analysis.frames_in(indices.clone())), ..Floor::everywhere(own.feet_z()) };
        let time_s = analysis
            .frames_in(indices.clone())
            .filter_map(|frame| frame.command())
            .map(|command| command.seconds())
            .sum();
        let scene = analysis.timeline().scene_at(indices.start);
        let (mut task, goal) = Task::of_frames(analysis, indices, scene, |_| RunTo { own, time_s, floor })?;
        task.settings.jump_speed_cap = has_bhop_limit(analysis, &task.settings);
        task.settings.auto_bhop |= takeoff.used_auto_bhop();
        task.headings = Headings::ANY;

        let commands = [&task.own[..], &[flight.task.last_command]].concat();
        // The mouse is the same on the ground and in the air.
        let whole = [&commands[..], &flight.task.own].concat();
        let keys = task.hand;
        [task.hand, task.line_hand] = [Hand::of(&whole), Hand::repeated_in(&whole)].map(|hand| Hand {
            turn_deg: hand.turn_deg,
            turn_change_deg: hand.turn_change_deg,
            ..keys
        });
        let mut ground = Self { task, goal, own: Played::default(), is_hop: landing.is_some() };
        ground.own = ground.play(&commands);
        ((ground.own.value - speed).abs() <= REPEAT_TOLERANCE).then_some(ground)
    }

    fn play(&self, commands: &[Command]) -> Played {
        let next = |_: &Player, so_far: &[Command], _| commands.get(so_far.len()).copied();
        self.task.play_on(Played::default(), &mut JumpsOff(self.goal.floor), next)
    }

    /// Those of `ways` that are fair and take off faster than the player, the fastest first.
    fn ranked(&self, ways: impl Iterator<Item = Vec<Command>>) -> Vec<Played> {
        let is_better = |way: &Played| way.is_fair() && way.value >= self.own.value + MIN_GAIN;
        let mut ways: Vec<Played> = ways.map(|commands| self.play(&commands)).filter(is_better).collect();
        ways.highest_first(|way| way.value);
        ways
    }

    /// The player's own keys and view, with the jump in another frame and a FOG of `least_fog` or more. Without the
    /// map it is no later, since the floor is known only that far.
    pub fn hops(&self, least_fog: usize) -> Vec<Played> {
        let own_fog = self.task.own.len();
        let most_fog =
            if self.task.terrain.scene().is_some() { own_fog.max(MAX_WAITING_FOG) } else { own_fog };
        let hop = |fog: usize| {
            let mut held = held_in(&self.task.last_command);
            let command = |at: usize| {
                let mut command = self.own.commands[at.min(own_fog)];
                if at > own_fog {
                    command =
                        with_keys(command, held, held, self.task.start.speed_limit(&self.task.settings));
                }
                held = held_in(&command);
                // A press in the frame before would keep the next from jumping.
                command.buttons.set(Buttons::JUMP, at == fog);
                command
            };
            (0..=fog).map(command).collect()
        };
        self.ranked((least_fog..=most_fog).map(hop))
    }

    /// The fastest runs to the player's take-off, for the same hand or else with any keys and view.
    pub fn runs(&self, is_human: bool) -> Vec<Played> {
        let mut on_trail = self.task.clone();
        on_trail.terrain.trail = on_trail.trail().map(|trail| trail.within(HALF_WIDTH));
        let hand = is_human.then_some(self.task.line_hand);
        let swings_deg = &SWINGS_DEG[..if is_human { SWINGS_DEG.len() } else { 1 }];
        // With the map a line may go anywhere, but the solver does not see where a floor ends.
        let tasks = [&on_trail].into_iter().chain(self.task.terrain.scene().map(|_| &self.task));
        let seeds = tasks.flat_map(|task| swings_deg.iter().map(move |&swing_deg| (task, swing_deg)));
        let runs = seeds.filter_map(|(task, swing_deg)| {
            search::solve(task, Plan::on_foot(task, hand, swing_deg), self.goal.own.speed())
        });
        self.ranked(runs.filter_map(|run| {
            let takeoff = self.takeoff_after(&run.played, hand)?;
            Some([run.played.commands, vec![takeoff]].concat())
        }))
    }

    /// The jump after `run`. A hand makes it with the player's keys, and turns toward the player's view.
    fn takeoff_after(&self, run: &Played, hand: Option<Hand>) -> Option<Command> {
        let ([.., earlier, last], runner) = (&run.commands[..], run.states().next_back()?) else {
            return None;
        };
        let own = *self.own.commands.last()?;
        let keys = keys_of(if hand.is_some() { &own } else { last });
        let command = with_keys(own, keys, held_in(last), runner.speed_limit(&self.task.settings));
        let yaw_deg = match hand {
            Some(hand) => {
                let [wanted_deg, last_deg] =
                    [own.yaw_deg - last.yaw_deg, last.yaw_deg - earlier.yaw_deg].map(wrapped_deg);
                last.yaw_deg + hand.nearest_turn_deg(wanted_deg, last_deg)
            }
            None => {
                let key = theory::Air::new(&self.task.settings, runner, own.seconds()).key;
                let heading = runner.velocity.truncate();
                let u_deg = key
                    .angles(runner.speed())
                    .best_deg
                    .copysign(heading.perp_dot(self.goal.own.velocity.truncate()));
                (heading.to_angle() - push_angle(DVec2::new(command.forward, command.side))).to_degrees()
                    + u_deg
            }
        };
        Some(Command { yaw_deg: sendable_deg(yaw_deg), ..command })
    }
}
