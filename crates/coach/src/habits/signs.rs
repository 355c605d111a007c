//! Whether a flight shows a habit. This only measures: what the habit costs is for the cures to say.

use kzdem_analysis::{Frame, JumpKind};
use kzdem_physics::{Buttons, Player, theory};

use super::flight::{Beat, Change, Flight};
use super::habit::{HabitKind, StrafeSide};
use crate::practice::FULL_SPEED_SHARE;
use crate::prestrafe::{MIN_PRESTRAFE_SHORTFALL, good_prestrafe};
use crate::spread::mean;

/// A change of keys has a gap or an overlap from this long: two frames at 100 fps.
const MIN_IDLE_S: f64 = 0.018;
/// In a good change the key leads the mouse by about this long, because the view runs ahead of the velocity.
pub(super) const GOOD_LAG_S: f64 = 0.015;
/// The mouse is late from this long after the key, and early from this long before it.
const MIN_LAG_S: f64 = 0.035;
const MIN_LEAD_S: f64 = 0.01;
/// A mouse that moved less than this each way made no change of strafe.
const MIN_SWING_DEG: f64 = 2.0;
/// The rate of turn is judged in the middle of a strafe, without this share of it at each end.
const STRAFE_END_SHARE: f64 = 0.3;
/// Strafes are slow if they take less than this share of the possible gain.
const MAX_SLOW_SHARE: f64 = 0.6;
/// Some strafes are weaker than others if they take this much less of it.
const MIN_WEAKNESS: f64 = 0.2;
/// Many players let W go a moment after the take-off, at little cost.
const MIN_FORWARD_S: f64 = 0.1;
/// A duck is needed for the last 0.07 s, and is early if it comes this long before the landing.
const MIN_EARLY_DUCK_S: f64 = 0.2;
/// A hop is late after this long on the ground: FOG 3 at 100 fps.
const MIN_LATE_HOP_S: f64 = 0.025;

/// What one jump or ramp says about a habit.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sign {
    pub shows: bool,
    /// In the measure of the habit's kind.
    pub size: f64,
}

impl Sign {
    fn from(size: f64, least: f64) -> Self {
        Self { shows: size >= least, size }
    }
}

/// The middle of some strafes, on average.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pace {
    pub gain_share: f64,
    pub slack: f64,
}

impl Flight<'_> {
    /// Absent if it could not have shown the habit.
    pub fn sign(&self, kind: HabitKind, side: Option<StrafeSide>) -> Option<Sign> {
        let of_changes = |size: &dyn Fn(Change<'_>) -> Option<f64>| mean(self.changes(side).filter_map(size));
        let idle_s = |keys: Buttons| {
            let is_idle = |beat: &&Beat| beat.keys == keys;
            of_changes(&|change| {
                Some(self.beats[change.between()].iter().filter(is_idle).map(|beat| beat.seconds).sum())
            })
        };
        Some(match kind {
            HabitKind::KeyGap => Sign::from(idle_s(Buttons::empty())?, MIN_IDLE_S),
            HabitKind::KeyOverlap => Sign::from(idle_s(Buttons::LEFT | Buttons::RIGHT)?, MIN_IDLE_S),
            HabitKind::MouseLag => Sign::from(of_changes(&|change| self.lag_s(change))?, MIN_LAG_S),
            HabitKind::MouseLead => {
                let lead_s =
                    |change: Change<'_>| Some(self.time_s(change.old.beats.end) - self.turn_round_s(change)?);
                Sign::from(of_changes(&lead_s)?, MIN_LEAD_S)
            }
            HabitKind::LateBhop => {
                let (fog, ground_s, _) = self.hop()?;
                Sign { shows: ground_s >= MIN_LATE_HOP_S, size: fog as f64 }
            }
            // In a run, a jump that is only as long as the next block needs is no mistake.
            _ if !self.is_for_distance => return None,
            HabitKind::SlowTurn => {
                self.turn_sign(|pace| pace.slack > 0.0 && pace.gain_share < MAX_SLOW_SHARE)?
            }
            HabitKind::FastTurn => self.turn_sign(|pace| pace.slack < 0.0)?,
            HabitKind::WeakSide => Sign::from(
                self.side_pace(side?.other())?.gain_share - self.side_pace(side?)?.gain_share,
                MIN_WEAKNESS,
            ),
            HabitKind::FadingStrafes => {
                Sign::from(self.half_pace(false)?.gain_share - self.half_pace(true)?.gain_share, MIN_WEAKNESS)
            }
            HabitKind::ForwardKey => {
                let held = self.beats.iter().filter(|beat| beat.keys.contains(Buttons::FORWARD));
                Sign::from(held.map(|beat| beat.seconds).sum(), MIN_FORWARD_S)
            }
            HabitKind::WeakPrestrafe => {
                let size = self.jump.prestrafe.value;
                Sign { shows: size < self.good_prestrafe()? - MIN_PRESTRAFE_SHORTFALL, size }
            }
            HabitKind::NoDuck => Sign { shows: self.ducked_s()? == 0.0, size: 0.0 },
            HabitKind::EarlyDuck => Sign::from(self.ducked_s()?, MIN_EARLY_DUCK_S),
            HabitKind::HardEntry => return None,
        })
    }

    /// When the view starts to turn toward the new strafe. Absent if it hardly moves.
    pub fn turn_round_s(&self, change: Change<'_>) -> Option<f64> {
        let view_deg = |at: usize| change.old.side.sign() * self.beats[at].view_deg;
        let (first, last) = (change.old.beats.start, change.new.beats.end - 1);
        let furthest = (first..=last).max_by(|&a, &b| view_deg(a).total_cmp(&view_deg(b)))?;
        let swing_deg = view_deg(furthest) - view_deg(first).max(view_deg(last));
        (swing_deg >= MIN_SWING_DEG).then(|| self.time_s(furthest + 1))
    }

    /// How long after the new key the mouse turns round.
    pub fn lag_s(&self, change: Change<'_>) -> Option<f64> {
        Some(self.turn_round_s(change)? - self.time_s(change.new.beats.start))
    }

    /// Of the standing frames that `is_meant`.
    fn pace(&self, is_meant: impl Fn(StrafeSide, &Beat) -> bool) -> Option<Pace> {
        let mut beats: Vec<&Beat> = Vec::new();
        for strafe in &self.strafes {
            let end = (strafe.beats.len() as f64 * STRAFE_END_SHARE) as usize;
            let middle = &self.beats[strafe.beats.start + end..strafe.beats.end - end];
            beats.extend(middle.iter().filter(|beat| !beat.before.ducked && is_meant(strafe.side, beat)));
        }
        // Beyond the key's reach, one more degree changes nothing.
        let slack = |beat: &&Beat| beat.slack.min(kzdem_physics::AIR_TARGET_SPEED);
        Some(Pace {
            gain_share: mean(beats.iter().map(|beat| beat.gain_share))?,
            slack: mean(beats.iter().map(slack))?,
        })
    }

    pub fn side_pace(&self, side: StrafeSide) -> Option<Pace> {
        self.pace(|own, _| own == side)
    }

    pub fn is_late(&self, beat: &Beat) -> bool {
        beat.time_s >= self.time_s(usize::MAX) / 2.0
    }

    pub fn half_pace(&self, is_late: bool) -> Option<Pace> {
        self.pace(|_, beat| self.is_late(beat) == is_late)
    }

    /// It shows only if both sides and both halves have it, since one of them alone is another habit.
    fn turn_sign(&self, has_it: fn(Pace) -> bool) -> Option<Sign> {
        let paces = [
            StrafeSide::BOTH.map(|side| self.side_pace(side)),
            [false, true].map(|half| self.half_pace(half)),
        ];
        let size = self.pace(|_, _| true)?.gain_share;
        Some(Sign { shows: paces.into_iter().flatten().flatten().all(has_it), size })
    }

    /// What a good run-up gives. Absent if the jump's speed did not come from one, or an edge slowed it.
    pub fn good_prestrafe(&self) -> Option<f64> {
        let before = self.run_up().filter(|_| self.jump.kind == JumpKind::Long && self.is_whole)?;
        let runner = Player { ducked: false, ..before.player()? };
        let best = theory::Ground::new(self.settings, &runner, before.command()?.seconds()).max_prestrafe();
        Some(good_prestrafe(best, runner.speed_limit(self.settings)))
    }

    /// For how long the duck key is down at the end. Absent where the jump ends on a higher or lower floor.
    pub fn ducked_s(&self) -> Option<f64> {
        let ducked = self.own.iter().rev().take_while(|command| command.buttons.contains(Buttons::DUCK));
        let is_level = (self.level_z - self.jump.level_z).abs() < 1.0;
        is_level.then(|| ducked.map(|command| command.seconds()).fold(0.0, |sum, seconds| sum + seconds))
    }

    /// Of a hop at full speed: its FOG, its time on the ground, and the best speed that it could have left with.
    pub fn hop(&self) -> Option<(usize, f64, f64)> {
        let is_hop = matches!(self.jump.kind, JumpKind::Bhop | JumpKind::StandUpBhop | JumpKind::Weird);
        let fog = self.jump.fog.filter(|_| is_hop && self.is_whole && !self.jump.capped)?;
        let ground =
            self.analysis.frames_in(self.jump.indices.start.checked_sub(fog)?..self.jump.indices.start);
        let running_speed = self.start.speed_limit(self.settings);
        // Friction that brings a player under the bhop limit is no loss. A hop above it shows that there is none.
        let limit =
            Some(self.settings.bhop_limit(running_speed)).filter(|&limit| self.jump.prestrafe.low <= limit);
        let speeds = ground.clone().filter_map(|frame| Some(frame.speed()?.value));
        let best = speeds.filter(|&speed| limit.is_none_or(|limit| speed <= limit)).reduce(f64::max)?;
        let seconds = |frame: Frame<'_>| Some(frame.command()?.seconds());
        let ground_s = ground.map(seconds).sum::<Option<f64>>()?;
        (best >= FULL_SPEED_SHARE * running_speed).then_some((fog, ground_s, best))
    }
}
