//! One frame of an analysed demo.

use std::ops::{Range, RangeInclusive};

use glam::{DVec2, DVec3};
use kzdem_physics::{Buttons, Command, Player, Settings, wrapped_deg};

use crate::recording::tick::{Input, Tick, Witness};
use crate::refine::Measures;
use crate::replay::Replayed;
use crate::replay::normals::Normals;
use crate::replay::state::State;
use crate::{Basis, DemoKind, Estimate, Motion, Source, Surface, Timeline, Trend, Zone};

/// A smaller change of speed, in u/s, is the rounding of the engine's 32-bit floats.
const MIN_SPEED_CHANGE: f64 = 2e-4;

/// A client frame: its command, and the state after it. What the demo cannot tell is absent.
///
/// `C` is what the frame knows of the demo's contacts: see [`Frame`](crate::Frame) and [`BareFrame`].
#[derive(Clone, Copy)]
pub struct FrameWith<'a, C> {
    pub(crate) timeline: &'a Timeline,
    pub(crate) contacts: C,
    pub(crate) index: usize,
}

/// A frame of a [`Timeline`], which comes before contacts and so lacks the measures that need one.
pub type BareFrame<'a> = FrameWith<'a, ()>;

impl<C: Copy> std::fmt::Debug for FrameWith<'_, C> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Frame {}", self.number())
    }
}

impl<'a, C: Copy> FrameWith<'a, C> {
    fn tick(&self) -> &'a Tick {
        &self.timeline.recording.ticks[self.index]
    }

    pub(crate) fn replayed(&self) -> &'a Replayed {
        &self.timeline.replay.frames[self.index]
    }

    /// What is known of the player after the frame, short of a fit.
    #[inline(always)]
    pub(crate) fn state(&self) -> Option<State> {
        self.timeline.replay.after(self.index)
    }

    fn input(&self) -> Option<Input> {
        self.timeline.replay.input(&self.timeline.recording, self.index)
    }

    pub(crate) fn measures(&self) -> &'a Measures {
        self.timeline.refined.measures(&self.timeline.recording, &self.timeline.replay, self.index)
    }

    pub(crate) fn plane(&self) -> Option<&'a Normals> {
        Some(&self.timeline.refined.planes[self.replayed().plane? as usize])
    }

    /// Its place among the demo's frames, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The client's frame number, which names the frame in all output.
    pub fn number(&self) -> i32 {
        self.tick().number
    }

    /// The frame before it, unless a level starts or the numbers jump.
    pub fn previous(&self) -> Option<Self> {
        self.tick().follows.then(|| Self { index: self.index - 1, ..*self })
    }

    /// Its place in [`DemoInfo::segments`](crate::DemoInfo::segments).
    pub fn segment(&self) -> usize {
        self.timeline.recording.segment_of(self.index)
    }

    /// Seconds since the recording began.
    pub fn time_s(&self) -> f64 {
        self.tick().time_s.into()
    }

    /// The view's pitch, down being positive.
    pub fn pitch_deg(&self) -> f64 {
        self.tick().pitch_deg.into()
    }

    /// The view's yaw.
    pub fn yaw_deg(&self) -> f64 {
        self.tick().yaw_deg.into()
    }

    /// The server's settings.
    pub fn settings(&self) -> &'a Settings {
        self.timeline.recording.settings_of(self.tick())
    }

    /// The command.
    pub fn command(&self) -> Option<Command> {
        Some(self.tick().command(&self.input()?))
    }

    /// The buttons of the command, with those that its move amounts imply.
    #[inline]
    pub fn keys(&self) -> Option<Buttons> {
        let input = self.input()?;
        let key = |amount: f32, key: Buttons| if amount > 0.0 { key } else { Buttons::empty() };
        let along = key(input.forward, Buttons::FORWARD) | key(-input.forward, Buttons::BACK);
        Some(input.buttons | along | key(input.side, Buttons::RIGHT) | key(-input.side, Buttons::LEFT))
    }

    /// Whether opposed move keys were held together: A and D, or W and S.
    pub fn has_opposed_keys(&self) -> bool {
        let pairs = [Buttons::LEFT | Buttons::RIGHT, Buttons::FORWARD | Buttons::BACK];
        self.keys().is_some_and(|keys| pairs.into_iter().any(|pair| keys.contains(pair)))
    }

    /// How far the view turned since the frame before, as the server saw it. Left is positive.
    pub(crate) fn turn_deg(&self) -> Option<f64> {
        let sent =
            |frame: &Self| Command { yaw_deg: frame.yaw_deg(), ..Command::default() }.as_sent().yaw_deg;
        Some(wrapped_deg(sent(self) - sent(&self.previous()?)))
    }

    /// Where the command comes from.
    pub fn source(&self) -> Source {
        match (self.tick().input, self.replayed().rebuilt) {
            (Some(_), _) => Source::Recorded,
            (None, Some(_)) => Source::Rebuilt,
            (None, None) => Source::Unknown,
        }
    }

    /// Where the state comes from.
    pub fn basis(&self) -> Option<Basis> {
        self.replayed().after.as_ref()?;
        Some(
            match self
                .tick()
                .sample
                .as_ref()
                .filter(|_| self.replayed().is_stored)
                .map(|sample| sample.witness)
            {
                Some(_) if self.timeline.info().kind == DemoKind::ServerReplay => Basis::Inferred,
                Some(Witness::Server | Witness::Copy) => Basis::Server,
                Some(Witness::Prediction { .. }) => Basis::Predicted,
                None => Basis::Replayed,
            },
        )
    }

    /// What moved the player.
    pub fn motion(&self) -> Motion {
        self.replayed().motion
    }

    /// The centre of the hull.
    pub fn origin(&self) -> Option<DVec3> {
        self.replayed().after.as_ref().map(|state| state.origin.as_dvec3())
    }

    /// The three components of the origin. One is absent where the player is further out than the file can hold, and
    /// the replay has lost track; [`origin`](Self::origin) then only follows the movement.
    pub fn origin_parts(&self) -> [Option<Estimate>; 3] {
        let origin = self.state().map(|state| state.origin);
        [0, 1, 2].map(|axis| {
            origin.filter(|origin| origin.known().test(axis)).map(|origin| origin.component(axis))
        })
    }

    /// Whether the origin is further out than the file can hold, so that it comes from the replay.
    pub(crate) fn is_out_of_range(&self) -> bool {
        let limits = self.timeline.recording.precision.map(|precision| DVec3::from(precision.origin_max));
        self.origin().zip(limits).is_some_and(|(origin, limits)| origin.abs().cmpge(limits).any())
    }

    /// Whether a ramp stopped the player dead. That is a fault of the engine, and none of the player's.
    pub fn is_ramp_bug(&self) -> bool {
        self.replayed().is_ramp_bug
    }

    /// The origin's height.
    pub fn z(&self) -> Option<Estimate> {
        self.state().map(|state| state.origin.component(2))
    }

    /// How far the horizontal origin can be off.
    pub(crate) fn origin_error(&self) -> Option<f64> {
        self.state().map(|state| state.origin.half().truncate().length())
    }

    /// The height of the bottom of the hull.
    pub fn feet_z(&self) -> Option<f64> {
        Some(self.rough_player()?.feet_z())
    }

    /// [`player`](Self::player) with the velocity as it was stored, which costs no fit.
    #[inline(always)]
    pub(crate) fn rough_player(&self) -> Option<Player> {
        Some(self.state()?.player())
    }

    /// What each half of gravity takes from vz in this frame.
    pub(crate) fn half_gravity(&self) -> Option<f64> {
        Some(self.rough_player()?.half_gravity(self.settings(), self.command()?.seconds()))
    }

    /// Whether a replay through the map reproduced the frame.
    pub fn is_mapped(&self) -> bool {
        self.replayed().is_mapped
    }

    /// Whether the player stands on something.
    pub fn on_ground(&self) -> Option<bool> {
        self.replayed().after.as_ref().map(|state| state.on_ground)
    }

    /// Whether the move was a ground move, with friction.
    pub fn walked(&self) -> bool {
        self.measures().walked
    }

    /// Whether the player jumped.
    pub fn jumped(&self) -> bool {
        // Every frame is asked this, and it needs no fit.
        let Timeline { recording, replay, .. } = self.timeline;
        self.input().is_some_and(|input| input.buttons.contains(Buttons::JUMP))
            && replay.repeat(recording, self.index).is_some_and(|(.., events)| events.jumped)
    }

    /// The best estimate of the whole state, from which the next command can be replayed.
    pub fn player(&self) -> Option<Player> {
        let mut player = self.rough_player()?;
        player.velocity = self.velocity()?;
        Some(player)
    }

    /// The velocity that the file stores.
    pub fn raw_velocity(&self) -> Option<DVec3> {
        let is_stored = self.timeline.info().kind != DemoKind::ServerReplay;
        self.tick().sample.filter(|_| is_stored).map(|sample| sample.velocity.as_dvec3())
    }

    /// The best estimate of the velocity.
    pub fn velocity(&self) -> Option<DVec3> {
        Some(DVec3::from(self.velocity_parts()?.map(|part| part.value)))
    }

    /// The three components of the velocity, each with its bounds.
    pub fn velocity_parts(&self) -> Option<[Estimate; 3]> {
        let [x, y, z] = self.measures().velocity.map(|part| part.get());
        Some([x?, y?, z?])
    }

    /// The horizontal speed.
    pub fn speed(&self) -> Option<Estimate> {
        self.measures().speed.get()
    }

    /// The horizontal speed less that of the frame before: what friction, the keys and any clip left.
    pub fn speed_change(&self) -> Option<Estimate> {
        let change = self.speed()? - self.previous()?.speed()?;
        // In the open air only a key changes the speed, however wide the bounds of the two speeds are.
        let coasts = self.motion() == Motion::Free
            && !(self.walked()
                || self.measures().jump_capped
                || self.replayed().hit_floor
                || self.is_pushed())
            && self.dv().is_some_and(|dv| dv.high == 0.0);
        Some(if coasts { Estimate::around(0.0, 0.0) } else { change })
    }

    /// Whether the player became faster or slower. Compare [`zone`](Self::zone), which is the keys' part alone.
    pub fn trend(&self) -> Option<Trend> {
        Some(match self.speed_change().filter(|_| self.motion().is_explained())?.value {
            change if change.abs() < MIN_SPEED_CHANGE => Trend::Steady,
            0.0.. => Trend::Gain,
            _ => Trend::Loss,
        })
    }

    /// What the acceleration step alone did to the horizontal speed.
    pub(crate) fn key_gain(&self) -> Option<f64> {
        let speed = self.seen_speed()?;
        let added = DVec2::from_angle(self.u_deg()?.value.to_radians()) * self.dv()?.value;
        Some((DVec2::X * speed + added).length() - speed)
    }

    /// The vertical speed.
    pub fn vz(&self) -> Option<Estimate> {
        self.measures().velocity[2].get()
    }

    /// The length of the whole velocity.
    pub fn speed_3d(&self) -> Option<Estimate> {
        Some(self.speed()?.hypot(self.vz()?))
    }

    /// vz less that of the frame before.
    pub fn vertical_gain(&self) -> Option<Estimate> {
        self.measures().vertical_gain.get()
    }

    /// The unit wish direction.
    pub fn wish_direction(&self) -> Option<DVec2> {
        self.measures().wish.as_dvec2().try_normalize()
    }

    /// The angle between the wish direction and the horizontal velocity that the acceleration step saw.
    pub fn u_deg(&self) -> Option<Estimate> {
        self.measures().u_deg.get()
    }

    /// The speed that the acceleration step added along the wish direction, before any clip.
    pub fn dv(&self) -> Option<Estimate> {
        self.measures().dv.get()
    }

    /// The horizontal speed that the acceleration step saw: on the ground, after friction.
    pub fn seen_speed(&self) -> Option<f64> {
        self.wish_direction().map(|_| self.measures().seen_speed.into())
    }

    /// What the acceleration step did to the speed.
    pub fn zone(&self) -> Option<Zone> {
        self.measures().zone
    }

    /// What clipped the velocity in this very frame.
    pub fn surface(&self) -> Surface {
        match (self.motion(), self.plane()) {
            (Motion::Free, _) => Surface::None,
            (Motion::Clipped, Some(plane)) => Surface::of_normal(plane.centre()),
            (Motion::Corner, _) => Surface::Multi,
            (Motion::Stopped, _) if self.walked() => Surface::Multi,
            _ => Surface::Unknown,
        }
    }

    /// The normal of the [`surface`](Self::surface); of several, the last.
    pub fn normal(&self) -> Option<DVec3> {
        self.plane().map(Normals::centre).filter(|normal| Surface::of_normal(*normal) != Surface::None)
    }

    /// How far the true normal can be from [`normal`](Self::normal).
    pub fn normal_error_deg(&self) -> Option<f64> {
        self.normal().and(self.plane()).map(|plane| plane.radius().to_degrees())
    }
}

impl Timeline {
    /// Every frame in order.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = BareFrame<'_>> + DoubleEndedIterator + Clone {
        self.frames_in(0..usize::MAX)
    }

    /// The frames whose [`index`](FrameWith::index) is among `indices`.
    pub fn frames_in(
        &self,
        indices: Range<usize>,
    ) -> impl ExactSizeIterator<Item = BareFrame<'_>> + DoubleEndedIterator + Clone {
        (indices.start..indices.end.min(self.replay.frames.len())).map(|index| BareFrame {
            timeline: self,
            contacts: (),
            index,
        })
    }

    /// The frame whose [`index`](FrameWith::index) is `index`.
    pub fn frame(&self, index: usize) -> Option<BareFrame<'_>> {
        self.frames_in(index..usize::MAX).next()
    }

    /// The indices from the first to the last frame whose number is among `numbers`.
    pub fn indices_of(&self, numbers: RangeInclusive<i32>) -> Option<Range<usize>> {
        self.indices_where(|frame| numbers.contains(&frame.number()))
    }

    /// The indices from the first to the last frame whose time is among `seconds`.
    pub fn indices_during(&self, seconds: RangeInclusive<f64>) -> Option<Range<usize>> {
        self.indices_where(|frame| seconds.contains(&frame.time_s()))
    }

    fn indices_where(&self, is_wanted: impl Fn(BareFrame<'_>) -> bool) -> Option<Range<usize>> {
        Some(self.frames().position(&is_wanted)?..self.frames().rposition(&is_wanted)? + 1)
    }
}
