//! A line that takes one [`Action`], and otherwise steers along the player's path and jumps where the player did.

use glam::DVec2;
use kzdem_map::Scene;
use kzdem_physics::{Buttons, Command, Player, Step, unit_vector};

use super::super::guide::feet;
use super::super::handling::{Grip, Manner, Wish};
use super::super::leg::{CORRIDOR, Leg};
use super::super::line::RunFrame;
use super::super::skill::Skill;
use super::super::steering::{self, Heading, Spot, Surplus};
use super::choice::merit;
use super::trodden::{Print, Trodden};
use super::{Candidate, Recipe};
use crate::tips::trial::Slip;

/// It heads for the point of the path that is this many seconds ahead, and at least so many units.
const LOOK_AHEAD: (f64, f64) = (0.1, 20.0);
/// A player who moves less in a frame, in units, stands still.
const STILL: f64 = 0.1;
/// It may take this many seconds, which is enough to rejoin after any one action.
pub(super) const MAX_LINE_S: f64 = 3.0;
/// Without the map, so many frames of the path behind it and ahead are looked at.
const NEAR_PRINTS: usize = 60;
/// It ducks there if it is this many units above or below the player.
const TUCK_HEIGHT: f64 = 1.5;
/// How far short of the player's landings a line may aim, in units.
const SHORT: [f64; 3] = [0.0, 6.0, 14.0];
/// It gains at most this many u/s more than the player had, so that the action has the credit and not the strafes.
const SPARE_SPEED: f64 = 3.0;
/// A line that is on the ground for longer, in seconds, runs.
const HOP_S: f64 = 0.04;

/// One thing that a player can do differently.
#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Action {
    /// Jump at the landing, where the player waited so many milliseconds.
    HopAtOnce { late_ms: f64 },
    /// Gain no more than up to this speed before a landing, where the player had that.
    LandSlower { speed: f64, player: f64 },
    /// Hold the keys and run on, where the player stopped or slowed down.
    KeepRunning,
}

/// How a line flies the player's jumps.
#[derive(Debug, Clone, Copy)]
pub(super) struct Style {
    zeal: f64,
    /// With this it lands where the player did, and without it follows the path.
    surplus: Option<Surplus>,
    /// It lands this many units short of that, and so has less stamina left when it passes there.
    short: f64,
}

impl Style {
    /// `zeal` is the player's own. To rejoin, a line has to match a speed and a rhythm, and few styles do.
    pub fn all(zeal: f64) -> impl Iterator<Item = Self> {
        let surpluses = [Surplus::Brake, Surplus::Curve(1.0), Surplus::Curve(-1.0)];
        let onto = move |zeal| {
            surpluses
                .into_iter()
                .flat_map(move |surplus| SHORT.map(|short| Self { zeal, surplus: Some(surplus), short }))
        };
        let along = [0.0, zeal, 1.0].map(|zeal| Self { zeal, surplus: None, short: 0.0 });
        along.into_iter().chain([zeal, 1.0].into_iter().flat_map(onto))
    }
}

/// The stretch of a leg in which an action is tried.
pub(super) struct Follower<'a> {
    pub leg: &'a Leg,
    /// Absent without the map.
    pub scene: Option<&'a Scene<'a>>,
    pub skill: Skill,
    /// The stations that it starts at, and ends by.
    pub stations: (usize, usize),
    /// The player's frames from the one to the other.
    pub path: Vec<Print>,
    /// The highest horizontal speed in them.
    pub top_speed: f64,
    pub action: Action,
    /// The index of the last frame of the fault, after which a line may rejoin.
    pub fault_end: usize,
}

/// A line between two commands.
struct Walk {
    player: Player,
    grip: Grip,
    /// The frame of the path that it is at.
    at: usize,
    time_s: f64,
    /// For how long it has been due to jump.
    due_s: f64,
    has_jumped: bool,
    has_landed: bool,
}

impl Follower<'_> {
    /// The line up to where it rejoins best. Absent if it never does.
    pub fn play(&self, style: Style, slip: &Slip) -> Option<Candidate> {
        let (leg, (from, last)) = (self.leg, self.stations);
        let start = &leg.stations[from];
        let mut walk = Walk {
            player: start.player,
            grip: start.grip,
            at: 0,
            time_s: 0.0,
            due_s: 0.0,
            has_jumped: false,
            has_landed: false,
        };
        let mut frames = Vec::new();
        let mut best = None::<(usize, f64, usize)>;
        let first = from
            + 1
            + leg.stations[from + 1..=last].partition_point(|station| station.index < self.fault_end);
        while walk.time_s < MAX_LINE_S && (frames.is_empty() || walk.at + 1 < self.path.len()) {
            let msec = leg.lengths_ms[frames.len() % leg.lengths_ms.len()];
            let command = self.command(&mut walk, msec, style, slip);
            let Some(step) = self.step(&walk, &command) else { break };
            walk.grip.take(&self.skill, &walk.player, &command, &step, &leg.rules.settings);
            walk.has_jumped |= step.events.jumped;
            walk.has_landed |= step.player.on_ground && !walk.player.on_ground;
            walk.player = step.player;
            walk.time_s += command.seconds();
            frames.push(RunFrame { command, player: step.player, kept: None });
            self.advance(&mut walk);
            for to in (first..=last).filter(|&to| leg.ends_place(to, &walk.player)) {
                let seconds = leg.stations[to].timer_s - start.timer_s - walk.time_s;
                if best.is_none_or(|(old, won, _)| merit(leg, from, to, seconds) > merit(leg, from, old, won))
                {
                    best = Some((to, seconds, frames.len()));
                }
            }
        }
        let (to, seconds, commands) = best?;
        frames.truncate(commands);
        Some(Candidate { from, to, seconds, recipe: Recipe::Frames(frames) })
    }

    /// Absent if it breaks a rule of the route.
    fn step(&self, walk: &Walk, command: &Command) -> Option<Step> {
        let leg = self.leg;
        let Some(scene) = self.scene else {
            let near = Trodden(
                &self.path[walk.at.saturating_sub(NEAR_PRINTS)..self.path.len().min(walk.at + NEAR_PRINTS)],
            );
            let step = leg.rules.step(&walk.player, command, &near);
            // The path is known no further than its last frame, which a line may pass in its own last.
            let is_through = leg.ends_place(self.stations.1, &step.player) && near.holds(&walk.player);
            return (near.holds(&step.player) || is_through).then_some(step);
        };
        let step = leg.rules.step(&walk.player, command, scene);
        let Player { origin, .. } = step.player;
        let is_sound = origin.distance(self.path[walk.at].player.origin) < CORRIDOR
            && !leg.is_stray_push(scene, &walk.player)
            && scene.hazards(origin, step.player.hull()).all(|hazard| leg.harmless.contains(&hazard));
        is_sound.then_some(step)
    }

    /// Moves on past the frames that the line has left behind. On the ground it waits at a take-off.
    fn advance(&self, walk: &mut Walk) {
        while let Some(next) =
            self.path.get(walk.at + 1).filter(|next| !(next.jumped && walk.player.on_ground))
        {
            let here = self.path[walk.at].player.origin.truncate();
            let travel = next.player.origin.truncate() - here;
            let is_still = travel.length() < STILL && (next.player.on_ground || !walk.player.on_ground);
            if !is_still && (walk.player.origin.truncate() - here - travel / 2.0).dot(travel) < 0.0 {
                break;
            }
            walk.at += 1;
        }
    }

    /// A hand's error in the timing of the first jump, where the action changes that. Others come as the player's did.
    fn late_s(&self, walk: &Walk, slip: &Slip) -> f64 {
        if walk.has_jumped || matches!(self.action, Action::LandSlower { .. }) { 0.0 } else { slip.end_s }
    }

    /// Whether it should jump now, if it can.
    fn is_due(&self, walk: &Walk, slip: &Slip) -> bool {
        if matches!(self.action, Action::HopAtOnce { .. }) && !walk.has_jumped {
            return true;
        }
        // Where the player is in the air, it has landed sooner and hops on.
        let flight = self.path[..=walk.at].iter().rev().take_while(|print| !print.player.on_ground);
        let next_takeoff =
            self.path[walk.at + 1..].iter().position(|print| print.jumped).map(|later| walk.at + later);
        let early = walk.player.speed() * (-self.late_s(walk, slip)).max(0.0);
        flight.last().is_some_and(|first| first.jumped) && (walk.has_landed || walk.has_jumped)
            || next_takeoff.is_some_and(|at| {
                at == walk.at || self.path[at].player.origin.distance(walk.player.origin) < early
            })
    }

    fn command(&self, walk: &mut Walk, msec: u8, style: Style, slip: &Slip) -> Command {
        let (rules, seconds) = (&self.leg.rules, f64::from(msec) / 1000.0);
        let is_due = walk.player.on_ground && self.is_due(walk, slip);
        let jumps =
            is_due && walk.due_s >= self.late_s(walk, slip) && walk.grip.ground_frames >= self.skill.fog;
        walk.due_s = if is_due { walk.due_s + seconds } else { 0.0 };
        let player = &walk.player;
        let mut keys =
            if jumps { Buttons::JUMP.difference(player.previous_buttons) } else { Buttons::empty() };
        let own = &self.path[walk.at].player;
        let is_ducked = own.ducked
            && own.previous_buttons.contains(Buttons::DUCK)
            && (own.on_ground || !player.on_ground);
        // Without the map, a ducked hull is the way to fly another arc inside the room that a standing one swept.
        let tucks =
            self.scene.is_none() && !player.on_ground && (player.origin.z - own.origin.z).abs() > TUCK_HEIGHT;
        keys.set(Buttons::DUCK, is_ducked || tucks);

        let mut heading = self.heading(walk, style);
        heading.top_speed = heading.top_speed.min(self.top_speed + SPARE_SPEED);
        if let Action::LandSlower { speed, player: own } = self.action
            && !walk.has_landed
        {
            heading.top_speed = heading.top_speed.min(own - (own - speed) * slip.size);
        }
        heading.way = heading.way.rotate(unit_vector(slip.drift_deg(walk.time_s).to_radians()));
        let runs = player.on_ground && !jumps && !(is_due && walk.due_s <= HOP_S);
        let manner = Manner { zeal: style.zeal, length: 1.0, sharpness: 0.0 };
        let wish = Wish { player, settings: &rules.settings, seconds, runs, heading, manner };
        let (moves, yaw_deg) = walk.grip.steer(&self.skill, &wish);
        rules.command(player, msec, keys | moves, yaw_deg, 0.0)
    }

    fn heading(&self, Walk { player, at, has_jumped, .. }: &Walk, style: Style) -> Heading {
        let ahead = &self.path[*at..];
        let flight =
            ahead.iter().skip_while(|print| print.player.on_ground).find(|print| print.player.on_ground);
        if let Some((surplus, landing)) =
            style.surplus.zip(flight).filter(|_| *has_jumped && !player.on_ground)
        {
            let spot = Spot {
                feet: feet(&landing.player) - landing.player.velocity.normalize_or_zero() * style.short,
                from_ms: 0,
                surplus,
            };
            return steering::onto(&spot, player, &self.leg.rules.settings, 0.0);
        }
        let chord = |print: &Print| (print.player.origin - player.origin).truncate();
        let reach = (player.speed() * LOOK_AHEAD.0).max(LOOK_AHEAD.1);
        let lure =
            ahead.iter().find(|print| chord(print).length() >= reach).unwrap_or(&ahead[ahead.len() - 1]);
        Heading { way: chord(lure).normalize_or(DVec2::X), top_speed: f64::MAX }
    }
}
