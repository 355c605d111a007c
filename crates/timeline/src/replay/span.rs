//! The frames between two stored states, and whether a story about them arrives at the second.

use glam::DVec3;
use kzdem_physics::{Player, Step, TRACE_GAP};

use super::assumed::{Guess, Turn};
use super::state::State;
use crate::Recording;
use crate::estimate::FLOAT_ROUNDING;
use crate::recording::tick::{Input, Tick};

/// What the replay may differ from the engine by, beyond the rounding of the file.
const VELOCITY_SLACK: f64 = 0.03;
const ORIGIN_SLACK: f64 = 0.004;
/// The ground test pulls a player down by up to this.
const GROUND_SNAP: f64 = 2.0;

pub(super) struct Span<'a> {
    pub recording: &'a Recording,
    /// The index of the first frame after `from`.
    pub first: usize,
    pub ticks: &'a [Tick],
    pub from: &'a State,
    pub to: &'a State,
    pub start: Player,
}

/// One way in which a span may have gone.
#[derive(Debug, Clone, Copy)]
pub(super) struct Story<'a> {
    pub inputs: &'a [Input],
    /// For every frame.
    pub guess: Guess,
    /// A landing or a step off an edge before the last frame, whose ground is known.
    pub ground_change: Option<(usize, Guess)>,
    pub clip: Option<Clipping>,
}

/// A plane that is in the way from frame `first` to frame `last` of a span.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clipping {
    pub normal: DVec3,
    pub first: usize,
    pub last: usize,
    /// A plane that is in the way before this one, up to and including frame `first`.
    pub earlier: Option<DVec3>,
}

/// A replayed frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Played {
    pub input: Input,
    pub guess: Guess,
    pub step: Step,
}

/// By how much a replay misses the stored state, as a share of what rounding allows.
#[derive(Debug, Clone, Copy)]
pub(super) struct Miss {
    pub velocity: DVec3,
    pub origin: DVec3,
}

impl Miss {
    pub fn size(&self) -> f64 {
        self.velocity.length().max(self.origin.length())
    }
}

impl<'a> Span<'a> {
    pub fn new(recording: &'a Recording, first: usize, last: usize, from: &'a State, to: &'a State) -> Self {
        Self { recording, first, ticks: &recording.ticks[first..=last], from, to, start: from.player() }
    }

    pub fn turn(&self, at: usize, input: &Input, guess: Guess) -> Turn<'a> {
        let tick = &self.ticks[at];
        let (settings, next_max_speed) = (self.recording.settings_of(tick), self.to.status.max_speed.into());
        Turn { command: tick.command(input), settings, guess, next_max_speed }
    }

    /// Replays `story` into `path`.
    pub fn play(&self, story: &Story<'_>, path: &mut Vec<Played>) {
        path.clear();
        for (at, input) in story.inputs.iter().enumerate() {
            let ground = match story.ground_change {
                _ if at + 1 == self.ticks.len() && self.to.on_ground => Guess::LANDS,
                _ if at + 1 == self.ticks.len() => Guess::LEAVES_GROUND,
                Some((change_at, change)) if change_at == at => change,
                _ => Guess::empty(),
            };
            let planes: &[DVec3] = match &story.clip {
                Some(Clipping { earlier: Some(earlier), first, .. }) if at < *first => &[*earlier],
                Some(Clipping { earlier: Some(earlier), first, normal, .. }) if at == *first => {
                    &[*earlier, *normal]
                }
                Some(clip) if (clip.first..=clip.last).contains(&at) => &[clip.normal],
                _ => &[],
            };
            let guess = story.guess | ground;
            let player = path.last().map_or(&self.start, |played| &played.step.player);
            let step = self.turn(at, input, guess).play(player, planes);
            path.push(Played { input: *input, guess, step });
        }
    }

    /// The guesses that could change `path`.
    pub fn open_guesses(&self, path: &[Played]) -> Guess {
        let players = [&self.start].into_iter().chain(path.iter().map(|played| &played.step.player));
        (path.iter().zip(players).enumerate())
            .map(|(at, (played, player))| {
                self.turn(at, &played.input, played.guess).open_guesses(player, &played.step)
            })
            .collect()
    }

    /// How far rounding lets a replay's velocity be from the stored one, once planes have turned it.
    pub fn velocity_tolerance(&self) -> f64 {
        self.from.velocity_radius() + self.to.velocity_radius() + VELOCITY_SLACK
    }

    pub fn origin_tolerance(&self, path: &[Played]) -> DVec3 {
        let seconds = path.iter().map(|played| f64::from(played.input.msec) / 1000.0).sum::<f64>();
        let rounding = self.to.origin.centre().abs() * (FLOAT_ROUNDING * path.len() as f64);
        let slack = seconds * self.velocity_tolerance() + ORIGIN_SLACK;
        self.from.origin.half() + self.to.origin.half() + rounding + slack
    }

    /// Whether the end of `path` has the stored ground and, where the server tells, the stored hull.
    pub fn has_posture(&self, path: &[Played]) -> bool {
        let (player, status) = (&end_of(path).player, &self.to.status);
        let is_told =
            self.ticks.last().and_then(|tick| tick.sample.as_ref()).is_some_and(|sample| sample.is_server());
        player.on_ground == self.to.on_ground && (!is_told || player.ducked == status.ducked)
    }

    pub fn has_velocity(&self, path: &[Played]) -> bool {
        let from = self.from.velocity.half();
        // The acceleration step mixes the two horizontal errors.
        let carried = DVec3::splat(from.truncate().length().min(self.from.velocity_radius())).with_z(from.z);
        let tolerance = carried + self.to.velocity.half() + VELOCITY_SLACK;
        (self.to.velocity.centre() - end_of(path).player.velocity).abs().cmple(tolerance).all()
    }

    /// Whether `path`, on which nothing was in the way, reaches the stored state.
    pub fn arrives(&self, path: &[Played]) -> bool {
        self.has_velocity(path)
            && self.has_posture(path)
            && self.origin_error(path).abs().cmple(self.origin_tolerance(path)).all()
    }

    /// The stored origin less the replay's, without the height that floors and stairs can account for.
    pub fn origin_error(&self, path: &[Played]) -> DVec3 {
        let (mut down, mut up) = (0.0, 0.0);
        for (played, tick) in path.iter().zip(self.ticks) {
            let Step { player, events, .. } = &played.step;
            if events.walked || events.jumped {
                down += GROUND_SNAP;
            }
            if events.walked {
                up += self.recording.settings_of(tick).step_size;
            } else if player.on_ground {
                // A sloping floor can turn the fall into a rise.
                down += GROUND_SNAP;
                up += events.move_velocity.length() * f64::from(played.input.msec) / 1000.0;
            }
        }
        let error = self.to.origin.centre() - end_of(path).player.origin;
        error.with_z(error.z - error.z.min(up).max(-down))
    }

    /// How a path with clips misses. A replayed clip comes at the start of its move, and a real one
    /// anywhere in it, which leaves the player deeper along the normal.
    pub fn miss(&self, path: &[Played]) -> Miss {
        let mut error = self.origin_error(path);
        let is_level = path.iter().any(|played| played.step.events.walked || played.step.player.on_ground);
        // An earlier plane is one that the player already lies against.
        let clips =
            path.iter().filter_map(|played| Some((played.step.events.clips().last()?, played.input.msec)));
        let last = clips.clone().next_back().map(|(clip, _)| clip.normal);
        if let Some((clip, msec)) = clips.clone().find(|(clip, _)| Some(clip.normal) == last) {
            // Near the ground the height says nothing of the depth.
            let normal = if is_level { clip.normal.with_z(0.0) } else { clip.normal };
            let reach = (clip.speed * f64::from(msec) / 1000.0).max(TRACE_GAP);
            let depth = -error.dot(normal) / normal.length_squared().max(f64::MIN_POSITIVE);
            error += normal * depth.min(reach).max(-TRACE_GAP);
        }
        Miss {
            velocity: (self.to.velocity.centre() - end_of(path).player.velocity) / self.velocity_tolerance(),
            origin: error / self.origin_tolerance(path).length(),
        }
    }
}

pub(super) fn end_of(path: &[Played]) -> &Step {
    &path.last().expect("a span has a frame").step
}
