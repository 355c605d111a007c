//! The frames between two stored states, and whether a hypothesis about them arrives at the second.

use glam::{DVec3, Vec3};
use kzdem_physics::{Buttons, Player, Step, TRACE_GAP};

use super::assumed::{Guess, NextStatus, Turn};
use super::hypothesis::{Clipping, Hypothesis, Played, end_of};
use super::state::State;
use crate::Recording;
use crate::recording::tick::{Input, Tick};
use crate::tolerance::{FLOAT_ROUNDING, ORIGIN_SLACK, PUSH_ROUNDING, VELOCITY_SLACK};

/// The ground test pulls a player down by up to this.
const GROUND_SNAP: f64 = 2.0;
/// Of the frames in which a push may have begun or ended, this many are tried.
const MAX_SWITCHES: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub recording: &'a Recording,
    /// The index of the first frame after `from`.
    pub first: usize,
    pub ticks: &'a [Tick],
    pub from: &'a State,
    pub to: &'a State,
    /// The player at the centre of `from`.
    pub start: Player,
    /// How far the rounding of the player's factors, and of a push, can put a replay's velocity off.
    pub factor_slack: f64,
    /// The frames before this one have the push and the factors of `from`, and the others those of `to`.
    pub switch: usize,
    /// A teleport left the player in `from`, perhaps just above a floor.
    pub follows_teleport: bool,
}

/// By how much a replay misses the stored state, as a share of what rounding allows.
#[derive(Debug, Clone, Copy)]
pub(super) struct Miss {
    pub velocity: DVec3,
    pub origin: DVec3,
}

impl Miss {
    /// At most 1 if the replay arrives.
    pub fn size(&self) -> f64 {
        self.velocity.length().max(self.origin.length())
    }
}

/// How far the rounding of a push in either state can put a velocity off.
fn push_slack(from: &State, to: &State) -> f64 {
    let is_pushed = from.status.base_velocity != Vec3::ZERO || to.status.base_velocity != Vec3::ZERO;
    if is_pushed { PUSH_ROUNDING } else { 0.0 }
}

impl<'a> Span<'a> {
    #[inline(always)]
    pub fn new(recording: &'a Recording, first: usize, last: usize, from: &'a State, to: &'a State) -> Self {
        let ticks = &recording.ticks[first..=last];
        let settings = recording.settings_of(&ticks[0]);
        let seconds = match ticks {
            [Tick { input: Some(input), .. }] => f64::from(input.msec) / 1000.0,
            _ => f64::from(recording.ticks[last].time_s - recording.ticks[first - 1].time_s).abs(),
        };
        let factor_slack = from.factor_drift(settings).max(to.factor_drift(settings)) * seconds;
        Self {
            recording,
            first,
            ticks,
            from,
            to,
            start: from.player(),
            factor_slack: factor_slack + push_slack(from, to),
            switch: ticks.len(),
            follows_teleport: false,
        }
    }

    /// Whether a trigger or a plugin changed the push or the factors, so that [`switch`](Self::switch) matters.
    #[inline(always)]
    pub fn has_switch(&self) -> bool {
        self.from.status.base_velocity != self.to.status.base_velocity
            || self.ticks.len() > 1 && self.has_new_factors()
    }

    /// The span with each of the switches for which `hypothesis` misses least, the best first.
    pub fn likeliest_switches(
        &self,
        hypothesis: &Hypothesis<'_>,
        path: &mut Vec<Played>,
    ) -> impl Iterator<Item = Self> + use<'a> {
        let with_miss = |switch| {
            let span = Self { switch, ..*self };
            span.play(hypothesis, path);
            (span.miss(path).size(), span)
        };
        let mut spans: Vec<_> = (0..=self.ticks.len()).rev().map(with_miss).collect();
        spans.sort_by(|one, other| one.0.total_cmp(&other.0));
        spans.into_iter().take(MAX_SWITCHES).map(|(_, span)| span)
    }

    pub fn push_slack(&self) -> f64 {
        push_slack(self.from, self.to)
    }

    fn has_new_factors(&self) -> bool {
        let factors = |state: &State| (state.status.gravity_factor, state.status.friction_factor);
        factors(self.from) != factors(self.to)
    }

    /// The command of frame `at` of the span.
    #[inline(always)]
    pub fn turn(&self, at: usize, input: &Input, guess: Guess) -> Turn<'a> {
        let tick = &self.ticks[at];
        let settings = self.recording.settings_of(tick);
        let push = if at < self.switch { self.from } else { self.to }.status.base_velocity;
        Turn { command: tick.command(input), settings, guess, next: NextStatus::of(&self.to.status), push }
    }

    /// How much of the speed into a wall or slide a clip takes. It is 1 unless the player's friction is
    /// changed.
    pub fn overbounce(&self) -> f64 {
        // Where a clip takes less than all, the engine meets the plane again and takes more.
        self.start.overbounce(self.recording.settings_of(&self.ticks[0])).max(1.0)
    }

    fn last_ground(&self) -> Guess {
        if self.to.on_ground { Guess::LANDS } else { Guess::LEAVES_GROUND }
    }

    /// Replays a span of one frame, with nothing in the way.
    #[inline(always)]
    pub fn play_frame(&self, input: &Input, guess: Guess) -> Played {
        let turn = self.turn(0, input, guess | self.last_ground());
        Played { input: *input, guess: turn.guess, push: turn.push, step: turn.play(&self.start, &[]) }
    }

    /// Replays `hypothesis` into `path`.
    pub fn play(&self, hypothesis: &Hypothesis<'_>, path: &mut Vec<Played>) {
        path.clear();
        for (at, input) in hypothesis.inputs.iter().enumerate() {
            let ground = match hypothesis.ground_change {
                _ if at + 1 == self.ticks.len() => self.last_ground(),
                Some((change_at, change)) if change_at == at => change,
                _ => Guess::empty(),
            };
            let planes: &[DVec3] = match &hypothesis.clip {
                Some(Clipping { earlier: Some(earlier), first, .. }) if at < *first => &[*earlier],
                Some(Clipping { earlier: Some(earlier), first, normal, .. }) if at == *first => {
                    &[*earlier, *normal]
                }
                Some(clip) if clip.covers(at) => &[clip.normal],
                _ => &[],
            };
            let mut guess = hypothesis.guess | ground;
            if at > 0 {
                guess.remove(Guess::FINDS_FLOOR);
            }
            if at >= self.switch && self.has_new_factors() {
                guess.insert(Guess::NEXT_FACTORS);
            }
            let turn = self.turn(at, input, guess);
            let player = path.last().map_or(&self.start, |played| &played.step.player);
            path.push(Played { input: *input, guess, push: turn.push, step: Step::before(*player) });
            turn.play_on(&mut path[at].step, planes);
        }
    }

    /// The guesses that could change `path`.
    pub fn open_guesses(&self, path: &[Played]) -> Guess {
        let players = [&self.start].into_iter().chain(path.iter().map(|played| &played.step.player));
        (path.iter().zip(players).enumerate())
            .map(|(at, (played, player))| {
                self.turn(at, &played.input, played.guess).open_guesses(player, &played.step)
            })
            .chain((self.follows_teleport && !self.from.on_ground).then_some(Guess::FINDS_FLOOR))
            .collect()
    }

    /// The guess of the auto-bhop plugin, if it is open. Only the server shows a hop of the plugin's, and
    /// such a hop leaves no stamina.
    pub fn open_auto_bhop(&self, inputs: &[Input], server_rules: Guess) -> Guess {
        let may_hop = inputs.iter().any(|input| input.buttons.contains(Buttons::JUMP))
            && self.to.status.stamina_ms == 0.0
            && !self.to.is_round;
        if may_hop { Guess::AUTO_BHOP } else { server_rules & Guess::AUTO_BHOP }
    }

    /// How far rounding lets a replay's velocity be from the stored one, once planes have turned it.
    #[inline(always)]
    pub fn velocity_tolerance(&self) -> f64 {
        self.from.velocity_radius() + self.to.velocity_radius() + VELOCITY_SLACK + self.factor_slack
    }

    /// How far rounding lets the origin at the end of `path` be from the stored one, on each axis.
    #[inline(always)]
    pub fn origin_tolerance(&self, path: &[Played]) -> DVec3 {
        let seconds = path.iter().map(Played::seconds).sum::<f64>();
        let rounding = self.to.origin.centre().abs() * (FLOAT_ROUNDING * path.len() as f64);
        let slack = seconds * self.velocity_tolerance() + ORIGIN_SLACK;
        self.on_known_axes(self.from.origin.half() + self.to.origin.half()) + rounding + slack
    }

    /// `offset` without the axes on which one of the two origins is not known.
    #[inline]
    fn on_known_axes(&self, offset: DVec3) -> DVec3 {
        DVec3::select(self.from.origin.known() & self.to.origin.known(), offset, DVec3::ZERO)
    }

    /// Whether the end of `path` has the stored ground and, where the server tells, the stored hull.
    #[inline(always)]
    pub fn has_posture(&self, path: &[Played]) -> bool {
        let player = &end_of(path).player;
        let status = &self.to.status;
        let is_told =
            self.ticks.last().and_then(|tick| tick.sample.as_ref()).is_some_and(|sample| sample.is_server());
        player.on_ground == self.to.on_ground && (!is_told || player.ducked == status.ducked)
    }

    /// Whether `path`, on which nothing was in the way, ends with the stored velocity.
    #[inline(always)]
    pub fn has_velocity(&self, path: &[Played]) -> bool {
        let from = self.from.velocity.half();
        // The acceleration step mixes the two horizontal errors.
        let carried = DVec3::splat(from.truncate().length().min(self.from.velocity_radius())).with_z(from.z);
        let tolerance = carried + self.to.velocity.half() + VELOCITY_SLACK + self.factor_slack;
        (self.to.velocity.centre() - end_of(path).player.velocity).abs().cmple(tolerance).all()
    }

    /// Whether `path`, on which nothing was in the way, reaches the stored state.
    #[inline(always)]
    pub fn arrives(&self, path: &[Played]) -> bool {
        self.has_velocity(path)
            && self.has_posture(path)
            && self.origin_error(path).abs().cmple(self.origin_tolerance(path)).all()
    }

    /// The stored origin less the replay's, without the height that floors and stairs can account for.
    #[inline(always)]
    pub fn origin_error(&self, path: &[Played]) -> DVec3 {
        let mut down = 0.0;
        let mut up = 0.0;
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
                up += events.move_velocity.length() * played.seconds();
            }
        }
        let error = self.on_known_axes(self.to.origin.centre() - end_of(path).player.origin);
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
            let reach = (clip.speed * self.overbounce() * f64::from(msec) / 1000.0).max(TRACE_GAP);
            let depth = -error.dot(normal) / normal.length_squared().max(f64::MIN_POSITIVE);
            error += normal * depth.min(reach).max(-TRACE_GAP);
        }
        Miss {
            velocity: (self.to.velocity.centre() - end_of(path).player.velocity) / self.velocity_tolerance(),
            origin: error / self.origin_tolerance(path).length(),
        }
    }
}
