//! Plays one [`Plan`] through the real step.

use glam::DVec3;
use kzdem_physics::{Buttons, Command, Events, Hull, Player, Step, World};

use super::clearing::{Cleared, Clearing, GroundTest};
use super::guide::{Guide, Progress};
use super::handling::{Grip, Wish};
use super::leg::{End, FINISH_RADIUS, REJOIN_RADIUS, Station};
use super::line::SAME_TIME_S;
use super::plan::{Duck, Plan, Takeoff};
use super::steering::{self, Heading, MIN_RAMP_NORMAL_Z, Surplus, is_ramp};

/// A move on a ramp, a ladder or in water ends after this long, and any other flight after that long.
const RIDE_MS: u32 = 120;
const FLIGHT_MS: u32 = 1000;
/// A take-off that has not come this long after it was due is given up.
const LATE_MS: u32 = 200;
/// A take-off that is due at once is a bhop for this long.
const HOP_MS: u32 = 40;
/// A line looks for the player once in so many commands.
const REJOIN_EVERY: usize = 4;
/// The line of a place has only the 16 units past a station to end in, and looks once in so many milliseconds.
const PLACE_END_EVERY_MS: u32 = 10;
/// A spot that is nearer than this, and behind, has been passed.
const PASSED_RADIUS: f64 = 48.0;

/// A line between two commands.
#[derive(Debug, Clone, Copy)]
pub(super) struct State {
    pub player: Player,
    pub progress: Progress,
    /// The commands so far, and their length.
    pub commands: usize,
    pub time_ms: u32,
    /// What the timer showed at its start.
    pub start_s: f64,
    /// It counts only where the guide has a skill.
    pub grip: Grip,
}

impl State {
    /// The player's, at `station`.
    pub fn at(guide: &Guide<'_>, station: usize) -> Self {
        let Station { player, grip, timer_s, .. } = guide.leg.stations[station];
        let progress = Progress { rear: station, front: station };
        let progress = guide.advanced(progress, player.origin).unwrap_or(progress);
        Self { player, progress, commands: 0, time_ms: 0, start_s: timer_s, grip }
    }
}

/// A moment at which a line could go on as the player did.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rejoin {
    pub station: usize,
    /// The line's [`State::commands`].
    pub commands: usize,
    /// The line's time less the player's.
    pub lag_s: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    GoesOn,
    /// It reached the leg's [`End`].
    Arrived,
    /// It broke a rule of the route.
    Lost,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Outcome {
    pub fate: Fate,
    pub state: State,
    /// The best on the way, of those at which it is not behind the player.
    pub rejoin: Option<Rejoin>,
}

struct Pilot<'a> {
    guide: &'a Guide<'a>,
    plan: Plan,
    state: State,
    start_ms: u32,
    clearing: Clearing,
    last_ground_test: GroundTest,
    /// When it left the ground.
    airborne_ms: Option<u32>,
    holds_duck: bool,
    is_swimming: bool,
}

/// Plays `plan` from `state`, and tells `record` each command with the state after it.
pub(super) fn fly(
    guide: &Guide<'_>,
    state: &State,
    plan: &Plan,
    mut record: impl FnMut(&Command, &Player),
) -> Outcome {
    let is_aloft = !state.player.on_ground;
    let mut pilot = Pilot {
        guide,
        plan: *plan,
        state: *state,
        start_ms: state.time_ms,
        clearing: Clearing::NONE,
        last_ground_test: GroundTest::default(),
        airborne_ms: is_aloft.then_some(0),
        holds_duck: plan.duck == Duck::Always,
        is_swimming: false,
    };
    let mut rejoin = None::<Rejoin>;
    let mut is_riding = is_aloft;
    let mut step = Step::before(state.player);
    loop {
        let command = pilot.next_step(&mut step);
        if let Some(skill) = &guide.skill {
            pilot.state.grip.take(skill, &pilot.state.player, &command, &step, &guide.leg.rules.settings);
        }
        let Step { player, events } = &step;
        record(&command, player);
        let fate = pilot.take(&command, player, events.pushed);
        let elapsed_ms = pilot.elapsed_ms();
        pilot.is_swimming = events.swam;
        is_riding |= events.climbed || events.swam || events.clips().iter().any(|clip| is_ramp(clip.normal));
        let is_over = match pilot.airborne_ms {
            Some(_) if player.on_ground => true,
            Some(since_ms) => elapsed_ms - since_ms >= if is_riding { RIDE_MS } else { FLIGHT_MS },
            None if player.on_ground => {
                elapsed_ms >= plan.run_ms + if plan.takeoff == Takeoff::None { 0 } else { LATE_MS }
            }
            None => {
                pilot.airborne_ms = Some(elapsed_ms);
                false
            }
        };
        let looks = match guide.skill {
            Some(_) => pilot.state.time_ms % PLACE_END_EVERY_MS < u32::from(command.msec),
            None => pilot.state.commands.is_multiple_of(REJOIN_EVERY),
        };
        if fate == Fate::GoesOn && (is_over || looks) {
            rejoin = pilot.rejoin().filter(|new| rejoin.is_none_or(|old| new.lag_s < old.lag_s)).or(rejoin);
        }
        if is_over || fate != Fate::GoesOn {
            return Outcome { fate, state: pilot.state, rejoin };
        }
    }
}

impl Pilot<'_> {
    fn elapsed_ms(&self) -> u32 {
        self.state.time_ms - self.start_ms
    }

    #[inline]
    fn world(&self) -> Cleared<'_> {
        let around = self.guide.around(self.state.progress);
        Cleared { around, clearing: &self.clearing, last_ground_test: &self.last_ground_test }
    }

    /// The next command, with what it does in `step`. Some keys are pressed only once a step without them has gone wrong.
    #[inline]
    fn next_step(&mut self, step: &mut Step) -> Command {
        let State { progress, commands, time_ms, .. } = self.state;
        let leg = self.guide.leg;
        let msec = leg.lengths_ms[commands % leg.lengths_ms.len()];
        let around = self.guide.around(progress);
        self.clearing.follow(&around.scene, &self.state.player, time_ms, f64::from(msec) / 1000.0);
        let is_due = self.elapsed_ms() >= self.plan.run_ms;
        let mut keys = self.takeoff_keys(is_due);
        loop {
            let command = self.command(msec, keys);
            let player = &self.state.player;
            (step.player, step.events) = (*player, Events::default());
            leg.rules.run(step, &command, &self.world());
            let falls_off = step.events.walked && !step.player.on_ground && !player.duck_under_way;
            if falls_off && keys.is_empty() && self.takeoff_keys(true) == Buttons::JUMP {
                keys = Buttons::JUMP;
            } else if !self.holds_duck && !player.on_ground && self.needs_duck(step) {
                self.holds_duck = true;
            } else {
                return command;
            }
        }
    }

    fn takeoff_keys(&self, is_due: bool) -> Buttons {
        let player = &self.state.player;
        let settings = &self.guide.leg.rules.settings;
        let is_too_soon = self.guide.skill.is_some_and(|skill| self.state.grip.ground_frames < skill.fog);
        if !is_due || is_too_soon || !player.on_ground || player.duck_under_way && !self.holds_duck {
            return Buttons::empty();
        }
        let key = match self.plan.takeoff {
            Takeoff::None => Buttons::empty(),
            // The cap counts the first half of gravity too, which is worth less than one unit a second.
            Takeoff::JumpUnderCap
                if player.speed() + 1.0 > settings.bhop_limit(player.speed_limit(settings)) =>
            {
                Buttons::empty()
            }
            Takeoff::Jump | Takeoff::JumpUnderCap => Buttons::JUMP,
            Takeoff::DuckTap => Buttons::DUCK,
        };
        key.difference(player.previous_buttons)
    }

    fn needs_duck(&self, Step { player, events }: &Step) -> bool {
        let hits_wall = || events.clips().iter().any(|clip| clip.normal.z < MIN_RAMP_NORMAL_Z);
        match self.plan.duck {
            Duck::Never | Duck::Always => false,
            Duck::AtWall => hits_wall(),
            Duck::AtLanding => player.on_ground || hits_wall(),
        }
    }

    /// The point of the route that the plan heads for.
    #[inline]
    fn lure(&self) -> DVec3 {
        let Progress { rear, front } = self.state.progress;
        let last = self.guide.leg.last();
        let at = front.saturating_add_signed(self.plan.lead).max((rear + front) / 2 + 1);
        let mark = &self.guide.marks[at.min(last)];
        let is_end = at >= last || front == last;
        match self.guide.leg.end {
            // The trigger lies just past the last station.
            End::Teleport { .. } if is_end => {
                self.guide.marks[last].origin + (mark.way * FINISH_RADIUS).extend(0.0)
            }
            End::Finish | End::Rejoin if is_end => self.guide.marks[last].origin,
            End::Teleport { .. } | End::Finish | End::Rejoin => {
                mark.origin + (mark.way.perp() * self.plan.offset).extend(0.0)
            }
        }
    }

    #[inline]
    fn heading(&mut self) -> Heading {
        let player = &self.state.player;
        self.plan.spot.take_if(|spot| {
            let chord = (spot.feet - player.origin).truncate();
            spot.surplus == Surplus::Overshoot
                && chord.length_squared() < PASSED_RADIUS * PASSED_RADIUS
                && chord.dot(player.velocity.truncate()) < 0.0
        });
        let heading = match self.plan.spot.filter(|spot| self.elapsed_ms() >= spot.from_ms) {
            Some(spot) => {
                let tuck =
                    if self.plan.duck == Duck::AtLanding && !player.ducked { Hull::DUCK_SHIFT } else { 0.0 };
                steering::onto(&spot, player, &self.guide.leg.rules.settings, tuck)
            }
            None => Heading {
                way: (self.lure() - player.origin).truncate().normalize_or_zero(),
                top_speed: f64::MAX,
            },
        };
        Heading { top_speed: heading.top_speed.min(self.plan.top_speed), ..heading }
    }

    /// With no hand to limit it, W stays down and the view does the steering, since a key that has just gone down gives
    /// only half.
    #[inline]
    fn command(&mut self, msec: u8, takeoff_keys: Buttons) -> Command {
        let heading = self.heading();
        let State { player, grip, .. } = &self.state;
        let rules = &self.guide.leg.rules;
        let seconds = f64::from(msec) / 1000.0;
        let mut keys = Buttons::FORWARD | takeoff_keys;
        keys.set(Buttons::DUCK, self.holds_duck || takeoff_keys == Buttons::DUCK);
        let (yaw_deg, pitch_deg) = match self.world().ladder(player.origin, player.hull()) {
            // Merely looking ahead is the way past a ladder, and off its top.
            Some(_) if self.plan.takeoff == Takeoff::DuckTap => {
                steering::view_deg(self.lure() - player.origin)
            }
            Some(normal) => {
                let lets_go = self.plan.takeoff != Takeoff::None
                    && self.plan.run_ms > 0
                    && self.elapsed_ms() >= self.plan.run_ms;
                keys.set(Buttons::JUMP, lets_go);
                keys |= Buttons::RIGHT;
                steering::ladder_view_deg(normal, self.lure() - player.origin)
            }
            None if self.is_swimming => steering::view_deg(self.lure() - player.origin),
            None => {
                let is_lifted = takeoff_keys == Buttons::JUMP || player.duck_under_way && !self.holds_duck;
                let walks = player.on_ground && !is_lifted;
                let Plan { manner, run_ms, takeoff, .. } = self.plan;
                if let Some(skill) = &self.guide.skill {
                    // A hand keeps its strafe through the few frames on the ground of a bhop.
                    let hops = run_ms == 0 && takeoff != Takeoff::None && self.elapsed_ms() < HOP_MS;
                    let settings = &rules.settings;
                    let wish = Wish { player, settings, seconds, runs: walks && !hops, heading, manner };
                    let (moves, yaw_deg) = grip.steer(skill, &wish);
                    return rules.command(
                        player,
                        msec,
                        keys.difference(Buttons::MOVE_KEYS) | moves,
                        yaw_deg,
                        0.0,
                    );
                }
                let wish = steering::wish(player, &rules.settings, seconds, walks, heading, manner.sharpness);
                steering::view_deg(wish.extend(0.0))
            }
        };
        let Some(skill) = &self.guide.skill else {
            return rules.command(player, msec, keys, yaw_deg, pitch_deg);
        };
        let keys = keys.difference(Buttons::MOVE_KEYS)
            | grip.keys(skill, player.previous_buttons, keys & Buttons::MOVE_KEYS);
        let yaw_deg = grip.turned(skill, yaw_deg, seconds);
        rules.command(player, msec, keys, yaw_deg, pitch_deg)
    }

    /// Moves on to `player`, and judges that by the route's rules.
    #[inline]
    fn take(&mut self, command: &Command, player: &Player, is_pushed: bool) -> Fate {
        let leg = self.guide.leg;
        let scene = &self.guide.around(self.state.progress).scene;
        let is_stray = is_pushed && leg.is_stray_push(scene, &self.state.player);
        self.state.player = *player;
        self.state.commands += 1;
        self.state.time_ms += u32::from(command.msec);
        let Some(progress) = self.guide.advanced(self.state.progress, player.origin).filter(|_| !is_stray)
        else {
            return Fate::Lost;
        };
        self.state.progress = progress;
        let is_at_end = progress.front == leg.last();
        let mut fate = Fate::GoesOn;
        if !self.clearing.holds(player.origin, player.hull()) {
            for hazard in self.guide.around(progress).scene.hazards(player.origin, player.hull()) {
                if is_at_end && matches!(leg.end, End::Teleport { trigger, .. } if trigger == hazard) {
                    fate = Fate::Arrived;
                } else if !leg.harmless.contains(&hazard) {
                    return Fate::Lost;
                }
            }
        }
        let is_finished = is_at_end
            && leg.end == End::Finish
            && self.guide.skill.is_none()
            && player.origin.distance(self.guide.marks[leg.last()].origin) <= FINISH_RADIUS;
        if is_finished { Fate::Arrived } else { fate }
    }

    fn rejoin(&self) -> Option<Rejoin> {
        let State { player, progress, commands, time_ms, start_s, .. } = &self.state;
        let now_s = start_s + f64::from(*time_ms) / 1000.0;
        let stations = &self.guide.leg.stations;
        let is_rejoined = |&at: &usize| match self.guide.skill {
            Some(_) => self.guide.leg.ends_place(at, player),
            None => stations[at].is_rejoined_by(player),
        };
        // A station that is far from the line has no near one within that distance along the route.
        let mut station = progress.front;
        loop {
            // To rejoin where the player was sooner wins nothing.
            if stations[station].timer_s < now_s - SAME_TIME_S {
                return None;
            }
            if is_rejoined(&station) {
                break;
            }
            let away = stations[station].player.origin.distance(player.origin) - REJOIN_RADIUS;
            let reach = stations[station].length - away;
            station = (progress.rear..station).rfind(|&at| stations[at].length <= reach)?;
        }
        Some(Rejoin {
            station,
            commands: *commands,
            lag_s: f64::from(*time_ms) / 1000.0 - stations[station].timer_s,
        })
    }
}
