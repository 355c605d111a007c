//! The brush entities of a map: doors, walls, ladders, water, buttons and triggers.

use glam::{DMat3, DVec2, DVec3, EulerRot};
use nom::bytes::complete::take_till;
use nom::character::complete::{char, multispace0};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

/// The engine cannot number more entities.
const MAX_BRUSHES: usize = 8192;
/// A larger number is damage, and counts as 0.
const MAX_NUMBER: f64 = 1e7;
const DEFAULT_PUSH_SPEED: f64 = 100.0;
const LADDER_CONTENTS: i32 = -16;
/// The render mode in which one colour is a hole and the rest is solid.
const MASKED_MODE: u8 = 4;
/// The `func_` entities that are never drawn.
const ZONES: [&str; 11] = [
    "ladder",
    "buyzone",
    "bomb_target",
    "hostage_rescue",
    "escapezone",
    "vip_safetyzone",
    "friction",
    "monsterclip",
    "mortar_field",
    "tankcontrols",
    "vehiclecontrols",
];
const START_TARGETS: [&str; 10] = [
    "counter_start",
    "clockstartbutton",
    "firsttimerelay",
    "but_start",
    "counter_start_button",
    "multi_start",
    "timer_startbutton",
    "start_timer_emi",
    "gogogo",
    "hlkz_start",
];
const STOP_TARGETS: [&str; 9] = [
    "counter_off",
    "clockstopbutton",
    "clockstop",
    "but_stop",
    "counter_stop_button",
    "multi_stop",
    "stop_counter",
    "m_counter_end_emi",
    "hlkz_finish",
];

/// Where a brush entity stands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    /// The number of its model: N of `*N`.
    pub model: u16,
    /// How far it has moved from where it was built.
    pub origin: DVec3,
    /// Pitch, yaw and roll in degrees.
    pub angles_deg: DVec3,
}

impl Placement {
    pub(crate) fn rotation(&self) -> DMat3 {
        let [pitch, yaw, roll] = self.angles_deg.to_array().map(f64::to_radians);
        DMat3::from_euler(EulerRot::ZYX, yaw, pitch, roll)
    }
}

/// What a timer button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timer {
    /// It starts a run.
    Start,
    /// It ends one.
    Stop,
}

/// A button that KZ timers know by its name.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Button {
    /// What it does.
    pub timer: Timer,
    /// The low corner of its box.
    pub min: DVec3,
    /// The high corner.
    pub max: DVec3,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Solid,
    Ladder,
    /// With these contents.
    Liquid(i32),
    Passable,
}

/// What an entity does to a player who touches it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Effect {
    /// It gives this base velocity.
    Push(DVec3),
    /// It gives this base velocity to a player who stands on it.
    Conveyor(DVec3),
    /// It sets the gravity factor.
    Gravity(f64),
    Teleport,
    Hurt,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct BrushEntity {
    /// Where it is as the map starts.
    pub placement: Placement,
    pub role: Role,
    pub effect: Option<Effect>,
    pub timer: Option<Timer>,
    /// From 0, for one that is not drawn, to 255.
    pub opacity: u8,
}

/// The keys and values of one entity.
struct Entity<'a>(Vec<(&'a str, &'a str)>);

fn block(input: &str) -> IResult<&str, Entity<'_>, ()> {
    let quoted = || delimited((multispace0, char('"')), take_till(|letter| letter == '"'), char('"'));
    preceded((take_till(|letter| letter == '{'), char('{')), many0((quoted(), quoted())))
        .map(Entity)
        .parse(input)
}

/// `sizes` has the size of each model's box.
pub(crate) fn brushes(text: &str, sizes: &[DVec3]) -> Vec<BrushEntity> {
    let brush = |entity: Entity<'_>| {
        let model: u16 = entity.value("model").strip_prefix('*')?.parse().ok().filter(|&model| model > 0)?;
        Some(BrushEntity {
            placement: entity.placement(model, *sizes.get(usize::from(model))?),
            role: entity.role(),
            effect: entity.effect(),
            timer: entity.timer(),
            opacity: entity.opacity(),
        })
    };
    nom::combinator::iterator(text, block).by_ref().filter_map(brush).take(MAX_BRUSHES).collect()
}

fn number(text: &str) -> f64 {
    text.trim().parse().ok().filter(|number: &f64| number.abs() < MAX_NUMBER).unwrap_or(0.0)
}

impl Entity<'_> {
    fn value(&self, key: &str) -> &str {
        self.0.iter().rfind(|(name, _)| *name == key).map_or("", |(_, value)| *value)
    }

    fn number(&self, key: &str) -> f64 {
        number(self.value(key))
    }

    fn vector(&self, key: &str) -> DVec3 {
        let mut parts = self.value(key).split_whitespace().map(number);
        DVec3::from_array([(); 3].map(|()| parts.next().unwrap_or(0.0)))
    }

    /// Without `func_`.
    fn class(&self) -> &str {
        self.value("classname").trim_start_matches("func_")
    }

    fn has_flag(&self, flag: u32) -> bool {
        self.number("spawnflags") as u32 & flag != 0
    }

    /// `SetMovedir`. The angles of a door or a push give its direction of travel, not a rotation.
    fn direction(&self) -> DVec3 {
        let angles = if self.value("angles").is_empty() {
            DVec3::Y * self.number("angle")
        } else {
            self.vector("angles")
        };
        match angles.to_array() {
            [0.0, -1.0, 0.0] => DVec3::Z,
            [0.0, -2.0, 0.0] => DVec3::NEG_Z,
            [pitch, yaw, _] => {
                let (sin, cos) = pitch.to_radians().sin_cos();
                (DVec2::from_angle(yaw.to_radians()) * cos).extend(-sin)
            }
        }
    }

    /// A door that starts open stands at the far end of its travel.
    fn placement(&self, model: u16, size: DVec3) -> Placement {
        let built = Placement { model, origin: self.vector("origin"), angles_deg: DVec3::ZERO };
        match self.class() {
            "door" | "water" | "momentary_door" if self.has_flag(1) => {
                let travel = self.direction().abs().dot(size) - self.number("lip");
                Placement { origin: built.origin + self.direction() * travel, ..built }
            }
            "door_rotating" if self.has_flag(1) => {
                let axis = match (self.has_flag(64), self.has_flag(128)) {
                    (true, _) => DVec3::Z,
                    (false, true) => DVec3::X,
                    (false, false) => DVec3::Y,
                };
                let turn_deg = self.number("distance") * if self.has_flag(2) { -1.0 } else { 1.0 };
                Placement { angles_deg: self.vector("angles") + axis * turn_deg, ..built }
            }
            _ => built,
        }
    }

    fn role(&self) -> Role {
        let skin = self.number("skin") as i32;
        let has_flag = |flag| self.has_flag(flag);
        match self.class() {
            "ladder" => Role::Ladder,
            "illusionary" | "water" | "door" if skin == LADDER_CONTENTS => Role::Ladder,
            "illusionary" | "water" | "door" if skin < -2 => Role::Liquid(skin),
            "door" if skin != 0 => Role::Passable,
            "door" | "door_rotating" | "momentary_door" | "train" | "tracktrain" | "pendulum"
                if has_flag(8) =>
            {
                Role::Passable
            }
            "wall_toggle" | "rot_button" if has_flag(1) => Role::Passable,
            "conveyor" if has_flag(2) => Role::Passable,
            "rotating" if has_flag(64) => Role::Passable,
            "wall"
            | "wall_toggle"
            | "breakable"
            | "pushable"
            | "button"
            | "rot_button"
            | "momentary_rot_button"
            | "door"
            | "door_rotating"
            | "momentary_door"
            | "plat"
            | "platrot"
            | "train"
            | "tracktrain"
            | "trackchange"
            | "trackautochange"
            | "vehicle"
            | "rotating"
            | "pendulum"
            | "conveyor"
            | "healthcharger"
            | "recharge"
            | "tank"
            | "tanklaser"
            | "tankmortar"
            | "tankrocket"
            | "guntarget"
            | "button_target" => Role::Solid,
            _ => Role::Passable,
        }
    }

    /// A trigger that starts off has none, and neither has a push that acts only once.
    fn effect(&self) -> Option<Effect> {
        let or = |key, default| Some(self.number(key)).filter(|&number| number != 0.0).unwrap_or(default);
        let velocity = || self.direction() * or("speed", DEFAULT_PUSH_SPEED);
        match self.class() {
            "trigger_push" if !self.has_flag(1 | 2) => Some(Effect::Push(velocity())),
            // With either flag only its texture moves.
            "conveyor" if !self.has_flag(1 | 2) => Some(Effect::Conveyor(velocity())),
            "trigger_gravity" => Some(Effect::Gravity(or("gravity", 1.0))),
            // Flag 2 of a teleport, and flag 8 of a hurt, leave players alone.
            "trigger_teleport" if !self.has_flag(2) => Some(Effect::Teleport),
            "trigger_hurt" if !self.has_flag(2 | 8) && self.number("dmg") > 0.0 => Some(Effect::Hurt),
            _ => None,
        }
    }

    fn timer(&self) -> Option<Timer> {
        let names = ["target", "targetname"].map(|key| self.value(key).to_ascii_lowercase());
        let is_among = |targets: &[&str]| {
            self.class() == "button" && names.iter().any(|name| targets.contains(&name.as_str()))
        };
        [(&START_TARGETS[..], Timer::Start), (&STOP_TARGETS[..], Timer::Stop)]
            .into_iter()
            .find_map(|(targets, timer)| is_among(targets).then_some(timer))
    }

    fn opacity(&self) -> u8 {
        let class = self.class();
        let is_drawn = (self.value("classname").starts_with("func_")
            || ["button_target", "momentary_door"].contains(&class))
            && !ZONES.contains(&class)
            && !(class == "wall_toggle" && self.has_flag(1));
        match (self.number("rendermode") as u8, self.number("renderamt") as u8) {
            _ if !is_drawn => 0,
            (0, _) | (MASKED_MODE, 1..) => u8::MAX,
            (_, amount) => amount,
        }
    }
}
