//! The player's frames in a place, or those of its line, measured in the same way.

use glam::{DVec2, DVec3};
use kzdem_analysis::Analysis;
use kzdem_map::Scene;
use kzdem_physics::{Buttons, Player, Settings, World};

use crate::fastest::PlaceLine;
use crate::route::{Route, STILL_SPEED};

/// A player who leaves the ground with the jump key down and rises faster than this, in u/s, has jumped.
const MIN_JUMP_VZ: f64 = 100.0;
/// In the air, vz changes by gravity alone to within this many u/s, unless something is touched.
const FREE_FALL_SLACK: f64 = 1.0;

/// One frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stride {
    /// The player's own [`Frame::index`](kzdem_analysis::Frame::index), or a line's count of frames.
    pub index: usize,
    pub seconds: f64,
    pub before: Player,
    pub after: Player,
    /// The normal of the ladder that it began or ended on.
    pub ladder: Option<DVec3>,
}

impl Stride {
    pub fn is_jump(&self) -> bool {
        self.before.on_ground
            && self.after.previous_buttons.contains(Buttons::JUMP)
            && self.after.velocity.z > MIN_JUMP_VZ
    }

    pub fn is_landing(&self) -> bool {
        self.after.on_ground && !self.before.on_ground
    }

    /// Whether a ramp held it up.
    pub fn is_on_ramp(&self, settings: &Settings) -> bool {
        let fall = self.before.gravity(settings) * self.seconds;
        !(self.before.on_ground || self.after.on_ground || self.ladder.is_some())
            && self.after.velocity.z > self.before.velocity.z - fall + FREE_FALL_SLACK
            && self.after.velocity.z != self.before.velocity.z
    }

    /// Where its feet end.
    pub fn feet(&self) -> DVec3 {
        self.after.origin.with_z(self.after.feet_z())
    }

    pub fn travel(&self) -> DVec2 {
        (self.after.origin - self.before.origin).truncate()
    }

    /// The 3-D speed that it lost.
    pub fn loss(&self) -> f64 {
        self.before.velocity.length() - self.after.velocity.length()
    }
}

pub(super) struct Track(pub Vec<Stride>);

impl Track {
    fn of(
        start: Player,
        scene: Option<&Scene<'_>>,
        frames: impl Iterator<Item = (usize, f64, Player)>,
    ) -> Self {
        let mut last = start;
        let stride = |(index, seconds, after)| Stride {
            index,
            seconds,
            ladder: [last, after].iter().find_map(|player| scene?.ladder(player.origin, player.hull())),
            before: std::mem::replace(&mut last, after),
            after,
        };
        Self(frames.map(stride).collect())
    }

    pub fn of_line(line: &PlaceLine, scene: Option<&Scene<'_>>) -> Self {
        Self::of(
            line.start,
            scene,
            line.frames.iter().enumerate().map(|(at, frame)| (at, frame.command.seconds(), frame.player)),
        )
    }

    /// The player's frames that `line` stands in for.
    pub fn of_player(
        analysis: &Analysis,
        route: &Route,
        line: &PlaceLine,
        scene: Option<&Scene<'_>>,
    ) -> Self {
        let timer_s = |index| analysis.frame(index).map_or(0.0, |frame| route.clock.timer_s(frame.time_s()));
        let mut last_s = timer_s(line.indices.start - 1);
        let known = analysis.frames_in(line.indices.clone()).filter_map(|frame| {
            let (player, now_s) = (frame.player()?, timer_s(frame.index()));
            Some((frame.index(), now_s - std::mem::replace(&mut last_s, now_s), player))
        });
        Self::of(line.start, scene, known)
    }

    pub fn seconds_where(&self, counts: impl Fn(&Stride) -> bool) -> f64 {
        self.0.iter().filter(|stride| counts(stride)).map(|stride| stride.seconds).sum()
    }

    pub fn still(&self) -> impl Iterator<Item = &Stride> {
        self.0.iter().filter(|stride| {
            stride.after.origin.distance(stride.before.origin) <= STILL_SPEED * stride.seconds
        })
    }

    pub fn jumps(&self) -> impl Iterator<Item = &Stride> {
        self.0.iter().filter(|stride| stride.is_jump())
    }

    /// Seen from above.
    pub fn length(&self) -> f64 {
        self.0.iter().map(|stride| stride.travel().length()).sum()
    }

    /// The frames whose feet end within `radius` of `feet`.
    pub fn near(&self, feet: DVec3, radius: f64) -> impl Iterator<Item = &Stride> {
        self.0.iter().filter(move |stride| stride.feet().distance(feet) < radius)
    }

    /// How many frames in a row had ended on the ground before `jump`, as far as the track goes back.
    pub fn fog(&self, jump: &Stride) -> usize {
        let until = self.0.partition_point(|stride| stride.index <= jump.index);
        self.0[..until].iter().rev().take_while(|stride| stride.before.on_ground).count()
    }

    /// Each jump that lands, with its landing.
    pub fn flights(&self) -> impl Iterator<Item = (&Stride, &Stride)> {
        let jumps = self.0.iter().enumerate().filter(|(_, stride)| stride.is_jump());
        jumps.filter_map(|(at, jump)| Some((jump, self.0[at..].iter().find(|stride| stride.is_landing())?)))
    }
}
