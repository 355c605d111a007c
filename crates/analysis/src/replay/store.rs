//! Keeps a state in little memory: what seldom changes from frame to frame is kept once.

use std::num::NonZeroU32;
use std::ops::Index;

use glam::{Vec2, Vec3};
use kzdem_physics::Buttons;

use super::state::State;
use crate::estimate::Boxed;
use crate::recording::tick::{Input, Mode, Status};

/// A value is looked for among this many of the latest.
const RECENT_VALUES: usize = 8;

/// Counts from 1, so that an absent one takes no more room.
pub(crate) type Number = NonZeroU32;

/// Values that are known by their number, which equal ones mostly share.
#[derive(Debug, Clone)]
pub(crate) struct Pool<T>(Vec<T>);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Pool<T> {
    #[inline]
    pub fn add(&mut self, value: T) -> Number {
        let recent = &self.0[self.0.len().saturating_sub(RECENT_VALUES)..];
        let age = recent.iter().rev().position(|known| *known == value);
        if age.is_none() {
            self.0.push(value);
        }
        Number::MIN.saturating_add((self.0.len() - 1 - age.unwrap_or(0)) as u32)
    }
}

impl<T> Index<Number> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: Number) -> &T {
        &self.0[number.get() as usize - 1]
    }
}

/// Floats as their bits, which are compared several at a time.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Bits<const N: usize>([u32; N]);

impl<const N: usize> Bits<N> {
    #[inline(always)]
    fn of(floats: [f32; N]) -> Self {
        Self(floats.map(f32::to_bits))
    }

    #[inline(always)]
    fn at<const M: usize>(&self, first: usize) -> [f32; M] {
        std::array::from_fn(|index| f32::from_bits(self.0[first + index]))
    }
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy)]
    struct Posture: u8 {
        const DUCKED = 1;
        const DUCK_UNDER_WAY = 1 << 1;
        const FROZEN = 1 << 2;
        const LONG_JUMP = 1 << 3;
    }
}

/// A [`State`], less what the [`Store`] has of it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Kept {
    pub origin: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
    is_round: bool,
    mode: Mode,
    posture: Posture,
    buttons: Buttons,
    duck_timer_ms: f32,
    stamina_ms: f32,
    errors: Number,
    status: Number,
}

impl Kept {
    /// Equal for two states only if they have the same speed limit, factors, recoil and push.
    pub fn status_number(&self) -> Number {
        self.status
    }

    pub fn stamina_ms(&self) -> f32 {
        self.stamina_ms
    }
}

/// What the frames of a replay share.
#[derive(Debug, Clone, Default)]
pub(crate) struct Store {
    /// Of the origin and of the velocity.
    errors: Pool<Bits<6>>,
    /// The numbers of a status but its timers, and the errors of its factors.
    statuses: Pool<Bits<11>>,
    /// The commands that were rebuilt.
    pub inputs: Pool<Input>,
    /// The base velocities of the moves that were pushed.
    pub pushes: Pool<Vec3>,
}

impl Store {
    #[inline]
    pub fn keep(&mut self, state: &State) -> Kept {
        let status = &state.status;
        let mut posture = Posture::empty();
        posture.set(Posture::DUCKED, status.ducked);
        posture.set(Posture::DUCK_UNDER_WAY, status.duck_under_way);
        posture.set(Posture::FROZEN, status.frozen);
        posture.set(Posture::LONG_JUMP, status.long_jump);
        let (origin, velocity) = (state.origin.half, state.velocity.half);
        let (punch, push, error) = (status.punch_deg, status.base_velocity, state.factor_error);
        let [speed, gravity, friction] = [status.max_speed, status.gravity_factor, status.friction_factor];
        let errors = [origin.x, origin.y, origin.z, velocity.x, velocity.y, velocity.z];
        let numbers =
            [speed, gravity, friction, punch.x, punch.y, punch.z, push.x, push.y, push.z, error.x, error.y];
        Kept {
            origin: state.origin.centre,
            velocity: state.velocity.centre,
            on_ground: state.on_ground,
            is_round: state.is_round,
            mode: status.mode,
            posture,
            buttons: state.buttons,
            duck_timer_ms: state.status.duck_timer_ms,
            stamina_ms: state.status.stamina_ms,
            errors: self.errors.add(Bits::of(errors)),
            status: self.statuses.add(Bits::of(numbers)),
        }
    }

    /// Most callers read one field, and once this is inlined they pay for no other.
    #[inline(always)]
    pub fn state(&self, kept: &Kept) -> State {
        let errors = &self.errors[kept.errors];
        let numbers = &self.statuses[kept.status];
        let [max_speed, gravity_factor, friction_factor] = numbers.at(0);
        State {
            origin: Boxed { centre: kept.origin, half: Vec3::from_array(errors.at(0)) },
            velocity: Boxed { centre: kept.velocity, half: Vec3::from_array(errors.at(3)) },
            is_round: kept.is_round,
            on_ground: kept.on_ground,
            buttons: kept.buttons,
            status: Status {
                duck_timer_ms: kept.duck_timer_ms,
                stamina_ms: kept.stamina_ms,
                mode: kept.mode,
                ducked: kept.posture.contains(Posture::DUCKED),
                duck_under_way: kept.posture.contains(Posture::DUCK_UNDER_WAY),
                frozen: kept.posture.contains(Posture::FROZEN),
                long_jump: kept.posture.contains(Posture::LONG_JUMP),
                max_speed,
                gravity_factor,
                friction_factor,
                punch_deg: Vec3::from_array(numbers.at(3)),
                base_velocity: Vec3::from_array(numbers.at(6)),
            },
            factor_error: Vec2::from_array(numbers.at(9)),
        }
    }
}
