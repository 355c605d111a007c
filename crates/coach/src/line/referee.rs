//! Plays commands through the engine's own step, and judges them. No line is reported that has not passed here.

use std::cell::Cell;

use glam::{DVec2, DVec3};
use kzdem_analysis::Finish;
use kzdem_physics::{Command, Hull, Plane, Player, Step, step, wrapped_deg};

use super::task::{Aim, Flight, GATE_HEADING_DEG, GATE_RADIUS, Goal, Task};
use super::terrain::{Floor, MIN_SLOPE_NORMAL_Z, Playfield, SLACK, is_floor};

/// A jump's line that has not come down this long after the player's is given up.
const MAX_EXTRA_FRAMES: usize = 1500;
/// A player this far from the last slope has left it, in units.
const CLEAR_OF_SLOPE: f64 = 0.5;

/// A rule that a line broke.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Foul {
    /// It touched a surface where that is not known to be, or passed through one.
    OffSurface,
    /// It rode a slope that the player did not.
    OtherSlope,
    Spin,
    Loitering,
    /// It never reached its goal.
    Unfinished,
}

/// A plane that was not among the task's surfaces.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Collision {
    pub at: usize,
    pub plane: Plane,
}

/// A line as the engine played it.
#[derive(Debug, Clone)]
pub(crate) struct Played {
    pub commands: Vec<Command>,
    pub steps: Vec<Step>,
    /// For each frame, the surface that clipped it.
    pub touches: Vec<Option<usize>>,
    pub value: f64,
    /// Where a jump's measuring ended.
    pub finish: DVec2,
    pub foul: Option<Foul>,
    pub collision: Option<Collision>,
}

impl Played {
    pub fn is_fair(&self) -> bool {
        self.foul.is_none()
    }

    pub fn states(&self) -> impl DoubleEndedIterator<Item = &Player> + ExactSizeIterator + Clone {
        self.steps.iter().map(|step| &step.player)
    }
}

/// What a source of commands sees.
pub(crate) struct Situation<'a> {
    pub player: &'a Player,
    /// The commands so far.
    pub commands: &'a [Command],
    /// The line has reached its goal, and may end here.
    pub may_end: bool,
}

/// Follows a jump to where its measuring ends.
struct Judge<'a> {
    task: &'a Task<'a>,
    flight: &'a Flight,
    has_ridden: bool,
    /// The highest that the feet have been since the last slope.
    top_z: f64,
    /// How many frames count, and where and how fast they end.
    finish: Option<(usize, DVec2, f64)>,
}

impl Judge<'_> {
    /// A slide dips below the level on purpose, so only what follows it counts.
    fn is_in_last_flight(&self, player: &Player) -> bool {
        let is_clear = |slide: usize| self.task.terrain.surfaces[slide].clearance(player) > CLEAR_OF_SLOPE;
        self.flight.last_slide.is_none_or(|slide| self.has_ridden && is_clear(slide))
    }

    fn floor(&self, player: &Player) -> Option<Floor> {
        let takeoff = self.flight.takeoff.truncate();
        if player.velocity.z > 0.0 {
            // Just after the take-off its floor still keeps a ducked player from standing up.
            return (!self.has_ridden).then_some(Floor { feet_z: self.flight.takeoff.z, takeoff, gap: 0.0 });
        }
        let at_level = self.flight.floor_from.map(|gap| Floor { feet_z: self.flight.level_z, takeoff, gap });
        let lower = self.flight.lower_floor_z.map(|feet_z| Floor { feet_z, takeoff, gap: 0.0 });
        at_level.or(lower).filter(|floor| player.feet_z() >= floor.feet_z && self.is_in_last_flight(player))
    }

    fn watch(
        &mut self,
        frames: usize,
        before: &Player,
        command: &Command,
        after: &Player,
        touch: Option<usize>,
    ) {
        if touch.is_some_and(|surface| self.task.terrain.surfaces[surface].is_slope()) {
            self.has_ridden |= touch == self.flight.last_slide;
            self.top_z = f64::MIN;
            self.finish = self.finish.filter(|_| self.flight.last_slide.is_none());
            return;
        }
        self.top_z = self.top_z.max(after.feet_z());
        let place = match self.flight.aim {
            _ if !self.is_in_last_flight(after) => None,
            Aim::Ledge => (after.velocity.z <= 0.0).then(|| after.origin.truncate()),
            _ => {
                let crossing =
                    Finish::in_step(before, after, self.flight.level_z, command, &self.task.settings);
                let crossing =
                    crossing.filter(|_| before.feet_z() >= self.flight.level_z).map(|finish| finish.point);
                crossing.or_else(|| {
                    (after.on_ground && self.finish.is_none() && after.feet_z() > self.flight.level_z - SLACK)
                        .then(|| after.origin.truncate())
                })
            }
        };
        self.finish = place.map(|place| (frames, place, after.speed())).or(self.finish);
    }

    fn value(&self, place: DVec2, speed: f64) -> f64 {
        let travel = place - self.flight.takeoff.truncate();
        match self.flight.aim {
            Aim::Distance => travel.length() + Hull::WIDTH,
            Aim::Reach(direction) => travel.dot(direction),
            Aim::Ledge => self.top_z - self.flight.takeoff.z,
            Aim::Speed => speed,
        }
    }
}

impl Task<'_> {
    /// Plays `commands`. A jump that is still in the air after them goes on with the last one.
    pub fn replay(&self, commands: &[Command]) -> Played {
        self.play(|situation| {
            let at = situation.commands.len();
            commands.get(at).copied().or_else(|| {
                let [.., earlier, last] = situation.commands else { return None };
                let turn_deg = wrapped_deg(last.yaw_deg - earlier.yaw_deg);
                let yaw_deg = (last.yaw_deg + self.hand.nearest_turn_deg(0.0, turn_deg)).rem_euclid(360.0);
                (!situation.may_end).then(|| Command { yaw_deg, msec: self.blank_command(at).msec, ..*last })
            })
        })
    }

    /// Plays the commands that `next` gives, until it gives none or the player lands.
    pub fn play(&self, mut next: impl FnMut(Situation<'_>) -> Option<Command>) -> Played {
        let field = Playfield { terrain: &self.terrain, floor: Cell::new(None) };
        let mut judge = self.flight().map(|flight| Judge {
            task: self,
            flight,
            has_ridden: false,
            top_z: f64::MIN,
            finish: None,
        });
        let mut played = Played {
            commands: Vec::with_capacity(self.own.len() + 16),
            steps: Vec::with_capacity(self.own.len() + 16),
            touches: Vec::with_capacity(self.own.len() + 16),
            value: f64::NEG_INFINITY,
            finish: DVec2::ZERO,
            foul: None,
            collision: None,
        };
        let mut player = self.start;
        let mut time_s = 0.0;
        while !player.on_ground && played.commands.len() < self.own.len() + MAX_EXTRA_FRAMES {
            let may_end = judge.as_ref().is_none_or(|judge| judge.finish.is_some() || self.is_lost(&player));
            let Some(command) = next(Situation { player: &player, commands: &played.commands, may_end })
            else {
                break;
            };
            field.floor.set(judge.as_ref().and_then(|judge| judge.floor(&player)));
            let step = step(&player, &command, &self.settings, &field);
            time_s += command.seconds();
            let touch = self.inspect(&step, command.seconds(), time_s, &mut played);
            played.commands.push(command);
            played.steps.push(step);
            played.touches.push(touch);
            if let Some(judge) = &mut judge {
                judge.watch(played.commands.len(), &player, &command, &step.player, touch);
            }
            player = step.player;
        }

        let value = match self.goal {
            Goal::Jump(_) => judge.and_then(|judge| {
                let (frames, place, speed) = judge.finish?;
                played.commands.truncate(frames);
                played.steps.truncate(frames);
                played.touches.truncate(frames);
                played.finish = place;
                Some(judge.value(place, speed))
            }),
            Goal::Gate { origin, heading, least_speed } => {
                let stalls = played.states().any(|player| player.speed() < least_speed);
                played.foul = played.foul.or(stalls.then_some(Foul::Loitering));
                let turn = DVec2::from_angle(heading).angle_to(player.velocity.truncate());
                let passes = player.origin.distance(origin) <= GATE_RADIUS
                    && turn.abs() <= GATE_HEADING_DEG.to_radians();
                passes.then(|| player.velocity.length())
            }
            Goal::Exit { plane, worth, scored_z } => {
                let Player { origin, velocity, .. } = player;
                let above = scored_z.map_or(0.0, |z| origin.z - z);
                let value =
                    worth.of(self.start.origin, [origin.x, origin.y], velocity.into(), above, self.gravity());
                (plane.height_of(origin).abs() <= exit_slack(&plane)).then_some(value)
            }
        };
        played.value = value.filter(|value| value.is_finite()).unwrap_or(f64::NEG_INFINITY);
        let spins = !self.headings.allow(&self.start, played.states());
        played.foul = played
            .foul
            .or(spins.then_some(Foul::Spin))
            .or((!played.value.is_finite()).then_some(Foul::Unfinished));
        played
    }

    /// Whether `player` has fallen below everything that could bring a jump back up to its level.
    fn is_lost(&self, player: &Player) -> bool {
        let level_z = self.flight().map_or(f64::MIN, |flight| flight.level_z);
        let is_below = |z: f64| player.origin.z + Hull::Standing.half_size().z < z;
        player.velocity.z < 0.0
            && is_below(level_z)
            && self.terrain.surfaces.iter().all(|surface| is_below(surface.heights().0))
    }

    /// Notes what `step` did against the rules, and returns the surface that it touched.
    fn inspect(&self, step: &Step, seconds: f64, time_s: f64, played: &mut Played) -> Option<usize> {
        let player = &step.player;
        let surfaces = &self.terrain.surfaces;
        let mut touch = None;
        let mut foul = None;
        for clip in step.events.clips().iter().filter(|clip| !(player.on_ground && is_floor(clip.normal))) {
            let reach = player.velocity.length() * seconds;
            let mut met = (0..surfaces.len()).filter(|&at| surfaces[at].is_met(clip.normal, player, reach));
            let surface = met.clone().find(|&at| surfaces[at].spans(player, 0.0)).or_else(|| met.next());
            let lifts = clip.normal.z >= MIN_SLOPE_NORMAL_Z;
            touch = surface.or(touch);
            if surface.is_none() {
                let collision = Collision {
                    at: played.commands.len(),
                    plane: Plane::touched_at(player.origin, clip.normal),
                };
                played.collision.get_or_insert(collision);
                foul = foul.or(lifts.then_some(Foul::OtherSlope));
            }
            foul = foul.or((lifts && time_s > self.last_touch_s + 1e-9).then_some(Foul::Loitering));
        }
        if matches!(self.goal, Goal::Exit { .. }) {
            // Its own bounds are checked by whoever set them.
        } else if self.terrain.scene.is_some() {
            // The engine clips a frame that starts over a face, wherever it ends.
            let reach = player.velocity.length() * seconds;
            let is_astray =
                touch.is_some_and(|at| surfaces[at].is_slope() && !surfaces[at].spans(player, reach));
            foul = foul.or(is_astray.then_some(Foul::OtherSlope));
        } else {
            let before = played.steps.last().map_or(&self.start, |step| &step.player);
            let is_astray = touch.is_some_and(|at| {
                !surfaces[at].spans(player, 0.0)
                    || self.flight().is_some() && surfaces[at].may_have_ended(before)
            });
            let is_inside = surfaces.iter().any(|surface| surface.clearance(player) < -SLACK);
            foul = foul.or((is_astray || is_inside).then_some(Foul::OffSurface));
        }
        played.foul = played.foul.or(foul);
        touch
    }
}

/// How far a contact's line may miss the plane that it ends on. Steering cannot correct a miss along the
/// ramp, where a frame passes the end by several units anyway.
pub(crate) fn exit_slack(plane: &Plane) -> f64 {
    if plane.normal.dot(DVec3::Z).abs() < 0.1 { 2.0 } else { SLACK }
}
