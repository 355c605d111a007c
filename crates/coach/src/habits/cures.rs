//! Replays a flight with one habit mended.

use kzdem_physics::{Buttons, Command, Hull};

use super::flight::{Beat, Change, Flight, Flown};
use super::habit::{Cure, Habit, HabitKind, StrafeSide};
use super::restrafe::Script;
use super::signs::GOOD_LAG_S;

/// The shifts of the keys and the factors of the mouse that are tried. A hand cannot tell finer ones apart.
const KEY_SHIFTS_S: [f64; 5] = [0.02, 0.03, 0.04, 0.05, 0.06];
const FASTER: [f64; 5] = [1.2, 1.3, 1.5, 1.7, 2.0];
const SLOWER: [f64; 4] = [0.8, 0.7, 0.6, 0.5];
/// A duck comes this long before the standing feet would land, which leaves room for a hand's error.
const DUCK_LEAD_S: f64 = 0.03;

impl Flight<'_> {
    /// The same jump with `habit` mended. Absent if it does not show it.
    pub fn without(&self, habit: &Habit) -> Option<Self> {
        self.sign(habit.kind, habit.side).filter(|sign| sign.shows)?;
        self.as_flown(self.cured(habit.kind, habit.side, habit.cure)?)
    }

    /// The ways in which `kind` may be mended in flights like this one.
    pub fn cures(&self, kind: HabitKind) -> Vec<Cure> {
        let close_up = [false, true].map(|keeps_course| Cure::CloseUp { keeps_course });
        match kind {
            HabitKind::KeyGap | HabitKind::KeyOverlap => {
                [0.0, 0.5, 1.0].map(Cure::KeysMeet).into_iter().chain(close_up).collect()
            }
            HabitKind::MouseLag => KEY_SHIFTS_S.map(Cure::KeysLater).into_iter().chain(close_up).collect(),
            HabitKind::MouseLead => KEY_SHIFTS_S.map(|seconds| Cure::KeysLater(-seconds)).into(),
            HabitKind::SlowTurn => FASTER.map(Cure::Turn).into(),
            HabitKind::FastTurn => SLOWER.map(Cure::Turn).into(),
            HabitKind::WeakSide | HabitKind::FadingStrafes => {
                [false, true].map(|keeps_course| Cure::Match { keeps_course }).into()
            }
            HabitKind::ForwardKey => vec![Cure::ReleaseForward],
            HabitKind::WeakPrestrafe => Vec::from_iter(self.good_prestrafe().map(Cure::Prestrafe)),
            HabitKind::NoDuck | HabitKind::EarlyDuck => vec![Cure::Duck],
            HabitKind::LateBhop => vec![Cure::HopAtOnce],
            HabitKind::HardEntry => Vec::new(),
        }
    }

    /// The flight with `cure` for `kind`. Absent if that cannot be played.
    pub fn cured(&self, kind: HabitKind, side: Option<StrafeSide>, cure: Cure) -> Option<Flown> {
        match cure {
            Cure::KeysMeet(share) => self.rekeyed(side, |change| {
                let meeting = change.between().start + (share * change.between().len() as f64) as usize;
                (meeting, meeting)
            }),
            Cure::KeysLater(seconds) => {
                let frames = self.frames_in(seconds.abs()) as isize * seconds.signum() as isize;
                self.rekeyed(side, |change| {
                    // Neither strafe may vanish.
                    let frames = frames
                        .clamp(1 - change.old.beats.len() as isize, change.new.beats.len() as isize - 1);
                    let between = change.between();
                    (between.start.saturating_add_signed(frames), between.end.saturating_add_signed(frames))
                })
            }
            Cure::CloseUp { keeps_course } => {
                let mut script = Script::of(self);
                for change in self.changes(side) {
                    let late_s = self.lag_s(change).filter(|_| kind == HabitKind::MouseLag);
                    let late = self.frames_in(late_s.map_or(0.0, |lag_s| (lag_s - GOOD_LAG_S).max(0.0)));
                    // A lag is mended in the strafe itself, and leaves any gap before it to its own habit.
                    script.close_up(change.new, late, kind != HabitKind::MouseLag, keeps_course);
                }
                script.play()
            }
            Cure::Turn(factor) => {
                let first_deg = self.beats.first()?.view_deg;
                let turned = |(command, beat): (&Command, &Beat)| Command {
                    yaw_deg: (first_deg + factor * (beat.view_deg - first_deg)).rem_euclid(360.0),
                    ..*command
                };
                self.replay(self.start, &Vec::from_iter(self.own.iter().zip(&self.beats).map(turned)))
            }
            Cure::Match { keeps_course } => {
                let (weak, good) = match side {
                    Some(side) => (self.side_pace(side)?, self.side_pace(side.other())?),
                    None => (self.half_pace(true)?, self.half_pace(false)?),
                };
                let is_weak = |beat: &Beat| !beat.before.ducked && (side.is_some() || self.is_late(beat));
                let mut script = Script::of(self);
                for strafe in self.strafes.iter().filter(|strafe| side.is_none_or(|side| side == strafe.side))
                {
                    script.tighten(strafe, weak.slack - good.slack, keeps_course, is_weak);
                }
                script.play()
            }
            Cure::ReleaseForward => {
                let keys: Vec<Buttons> = self.beats.iter().map(|beat| beat.keys - Buttons::FORWARD).collect();
                self.replay(self.start, &self.with_keys(&keys))
            }
            Cure::Prestrafe(speed) => self.leaving_at(speed),
            Cure::HopAtOnce => self.leaving_at(self.hop()?.2),
            Cure::Duck => self.ducked_in_time(kind),
            Cure::Flatter(_) => None,
        }
    }

    /// With the same mouse. For each change, `times` gives where the old key ends and where the new one starts.
    fn rekeyed(
        &self,
        side: Option<StrafeSide>,
        times: impl Fn(Change<'_>) -> (usize, usize),
    ) -> Option<Flown> {
        let mut keys: Vec<Buttons> = self.beats.iter().map(|beat| beat.keys).collect();
        for change in self.changes(side) {
            let (between, (old_end, new_start)) = (change.between(), times(change));
            for (at, keys) in
                keys.iter_mut().enumerate().take(between.end.max(new_start)).skip(between.start.min(old_end))
            {
                *keys = match at {
                    _ if at < old_end => change.old.side.key(),
                    _ if at < new_start => self.beats[between.start + at - old_end].keys,
                    _ => change.new.side.key(),
                };
            }
        }
        self.replay(self.start, &self.with_keys(&keys))
    }

    /// With the same keys and mouse, from a take-off at `speed` unless the player's was faster.
    fn leaving_at(&self, speed: f64) -> Option<Flown> {
        // The take-off frame's key adds the same to the square of either speed.
        let extra = (speed.powi(2) - self.jump.prestrafe.value.powi(2)).max(0.0);
        let heading = self.start.velocity.truncate().try_normalize()?;
        let mut start = self.start;
        start.velocity = (heading * (start.speed().powi(2) + extra).sqrt()).extend(start.velocity.z);
        self.replay(start, &self.own)
    }

    /// A jump that has the other fault of the duck stays as it is.
    fn ducked_in_time(&self, kind: HabitKind) -> Option<Flown> {
        let ducked_s = self.ducked_s()?;
        if (ducked_s == 0.0) != (kind == HabitKind::NoDuck) {
            return self.replay(self.start, &self.own);
        }
        let is_due = |beat: &Beat| {
            let standing_z = beat.before.origin.z - Hull::Standing.half_size().z;
            beat.before.velocity.z < 0.0 && standing_z + beat.before.velocity.z * DUCK_LEAD_S < self.level_z
        };
        let (due, own) = (
            self.beats.iter().position(is_due)?,
            self.own.len() - self.frames_in(ducked_s).min(self.own.len()),
        );
        let mut commands = self.own.clone();
        for (at, command) in commands.iter_mut().enumerate().skip(own.min(due)) {
            command.buttons.set(Buttons::DUCK, at >= due);
        }
        self.replay(self.start, &commands)
    }
}
