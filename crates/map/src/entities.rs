//! The brush entities of a map: doors, walls, ladders, water and buttons.

use glam::DVec3;
use nom::bytes::complete::take_till;
use nom::character::complete::{char, multispace0};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

/// The engine cannot number more entities.
const MAX_BRUSHES: usize = 8192;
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

#[derive(Debug, Clone, Copy)]
pub(crate) struct BrushEntity {
    pub placement: Placement,
    pub role: Role,
    pub timer: Option<Timer>,
}

type Pairs<'a> = Vec<(&'a str, &'a str)>;

fn block(input: &str) -> IResult<&str, Pairs<'_>, ()> {
    let quoted = || delimited((multispace0, char('"')), take_till(|letter| letter == '"'), char('"'));
    preceded((take_till(|letter| letter == '{'), char('{')), many0((quoted(), quoted()))).parse(input)
}

pub(crate) fn brushes(text: &str, models: usize) -> Vec<BrushEntity> {
    let mut blocks = nom::combinator::iterator(text, block);
    let known = |brush: &BrushEntity| (1..models).contains(&brush.placement.model.into());
    blocks.by_ref().filter_map(|pairs| brush(&pairs)).filter(known).take(MAX_BRUSHES).collect()
}

/// How a model is seen.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Appearance {
    pub model: usize,
    pub origin: DVec3,
    /// From 0 to 255.
    pub opacity: u8,
}

/// The brush entities that are not mere zones, or made invisible.
pub(crate) fn appearances(text: &str, models: usize) -> Vec<Appearance> {
    let appearance = |pairs: Pairs<'_>| {
        let Placement { model, origin, .. } = brush(&pairs)?.placement;
        let class = value_of(&pairs, "classname").strip_prefix("func_").or_else(|| {
            Some(value_of(&pairs, "classname"))
                .filter(|class| ["button_target", "momentary_door"].contains(class))
        })?;
        let number = |key: &str| value_of(&pairs, key).parse::<f64>().unwrap_or(0.0) as u8;
        let opacity = match (number("rendermode"), number("renderamt")) {
            (0, _) | (MASKED_MODE, 1..) => u8::MAX,
            (_, amount) => amount,
        };
        let is_seen = opacity > 0 && !ZONES.contains(&class) && (1..models).contains(&model.into());
        is_seen.then_some(Appearance { model: model.into(), origin, opacity })
    };
    nom::combinator::iterator(text, block).by_ref().filter_map(appearance).take(MAX_BRUSHES).collect()
}

fn value_of<'a>(pairs: &Pairs<'a>, key: &str) -> &'a str {
    pairs.iter().rfind(|(name, _)| *name == key).map_or("", |(_, value)| *value)
}

fn brush(pairs: &Pairs<'_>) -> Option<BrushEntity> {
    let value = |key: &str| value_of(pairs, key);
    let vector = |key: &str| {
        let mut parts =
            value(key).split_whitespace().map(|part| part.parse().ok().filter(|part: &f64| part.is_finite()));
        DVec3::from_array([(); 3].map(|()| parts.next().flatten().unwrap_or(0.0)))
    };
    let class = value("classname");
    let skin = value("skin").parse().unwrap_or(0);
    let has_flag = |flag: u32| value("spawnflags").parse().unwrap_or(0) & flag != 0;
    let role = match class.strip_prefix("func_").unwrap_or(class) {
        "ladder" => Role::Ladder,
        "illusionary" | "water" if skin == LADDER_CONTENTS => Role::Ladder,
        "illusionary" | "water" | "door" if skin < -2 => Role::Liquid(skin),
        "door" | "door_rotating" | "momentary_door" | "train" | "tracktrain" | "pendulum" if has_flag(8) => {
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
    };
    let names = [value("target"), value("targetname")].map(str::to_ascii_lowercase);
    let is_among = |targets: &[&str]| {
        class == "func_button" && names.iter().any(|name| targets.contains(&name.as_str()))
    };
    let timer = [(&START_TARGETS[..], Timer::Start), (&STOP_TARGETS[..], Timer::Stop)]
        .into_iter()
        .find_map(|(targets, timer)| is_among(targets).then_some(timer));
    // The angles of a door or button give its direction of travel, not a rotation.
    let placement = Placement {
        model: value("model").strip_prefix('*')?.parse().ok()?,
        origin: vector("origin"),
        angles_deg: DVec3::ZERO,
    };
    Some(BrushEntity { placement, role, timer })
}
