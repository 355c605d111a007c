//! The JSON of `analyze`.

use kzdem_analysis as found;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Estimate, Heading, Ramp, percent, vector};
use crate::digits::{normal_decimals, round};
use crate::keys;
use crate::subject::{Subject, matches_name};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Analysis {
    #[serde(flatten)]
    heading: Heading,
    /// Whether a map was used.
    map_used: bool,
    map_files: Vec<String>,
    replay: Replay,
    /// Bumps too.
    contacts: Vec<Contact>,
    jumps: Vec<Jump>,
    bugs: Vec<Bug>,
    runs: Vec<Run>,
    /// During the fastest run or, without one, the whole demo.
    conditions: Conditions,
    practice: Vec<Practice>,
}

/// Counts of frames.
#[derive(Serialize, JsonSchema)]
struct Replay {
    /// Frames of a living player where the command and the states before and after it are known.
    steps: usize,
    /// The steps explained as free movement or as a contact.
    explained: usize,
    /// The explained steps that a replay through the map reproduced.
    mapped: usize,
    recorded: usize,
    rebuilt: usize,
    unknown: usize,
    /// Dead, watching or paused.
    idle: usize,
    /// On a ladder, in water or in noclip, and not replayed.
    off_foot: usize,
}

#[derive(Serialize, JsonSchema)]
struct Contact {
    id: usize,
    /// `wallrun`, `wallslide`, `slide`, `steep_slide` or `bump`.
    kind: &'static str,
    ride: usize,
    /// Its place in the demo's segments, from 0.
    segment: usize,
    first_frame: i32,
    last_frame: i32,
    start_s: f64,
    duration_s: f64,
    /// `left`, `right` or `ahead`, seen along the direction of travel.
    side: &'static str,
    normal: [f64; 3],
    normal_error_deg: f64,
    tilt_deg: Estimate,
    /// Before the first frame.
    entry_speed: Estimate,
    entry_speed_3d: Estimate,
    /// What the first clip took from the 3-D speed.
    entry_loss: Estimate,
    /// After the last frame.
    exit_speed: Estimate,
    exit_speed_3d: Estimate,
    exit_vz: Estimate,
    height_gain: Estimate,
    lowest: Waypoint,
    highest: Waypoint,
    mean_u_deg: Option<f64>,
    zones: Zones,
    /// Needs the map.
    ramp: Option<Ramp>,
    /// Needs the map.
    corridor_width: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
struct Waypoint {
    frame: i32,
    z: Estimate,
    speed: Estimate,
}

/// Shares of a contact's frames, from 0 to 1.
#[derive(Serialize, JsonSchema)]
struct Zones {
    gain: f64,
    loss: f64,
    dead: f64,
    no_key: f64,
    unknown: f64,
}

#[derive(Serialize, JsonSchema)]
struct Jump {
    id: usize,
    /// `lj`, `hj`, `cj`, `dcj`, `mcj`, `scj`, `bj`, `sbj`, `wj`, `ladder` or `slide_lj`.
    #[serde(rename = "type")]
    kind: &'static str,
    takeoff_frame: i32,
    landing_frame: i32,
    start_s: f64,
    distance: Estimate,
    prestrafe: Estimate,
    /// The speed before each duck of a count jump.
    duck_speeds: Vec<Estimate>,
    max_speed: Estimate,
    strafes: usize,
    /// Percent.
    sync: Option<f64>,
    fog: Option<usize>,
    strafe_table: Vec<Strafe>,
    height_change: Option<f64>,
    /// The speed gained, in percent of what perfect strafes gain.
    efficiency: Option<f64>,
    perfect_distance: Option<f64>,
    /// The ids of the contacts that it used.
    contacts: Vec<usize>,
    /// The bhop limit cut its speed at the take-off.
    capped: bool,
    touched_wall: bool,
    /// Why its figures are meaningless: `teleport`, `push`, `gap` and the like.
    invalid: Option<&'static str>,
    /// This and the next two need the map.
    block: Option<f64>,
    jumpoff: Option<f64>,
    landing: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
struct Strafe {
    key: String,
    first_frame: i32,
    frames: usize,
    /// What it added to the jump's highest speed so far.
    gain: f64,
    loss: f64,
    /// Percent.
    sync: f64,
}

#[derive(Serialize, JsonSchema)]
struct Bug {
    /// `edgebug` or `jumpbug`.
    #[serde(rename = "type")]
    kind: &'static str,
    frame: i32,
    fall_speed: Estimate,
}

#[derive(Serialize, JsonSchema)]
struct Run {
    start_frame: i32,
    finish_frame: i32,
    time_s: f64,
    /// The time between the two frames on the demo's own clock.
    demo_time_s: f64,
    /// `timer_text`, `round_clock`, `finish_text`, `map_buttons` or `manual`.
    source: &'static str,
    file_name_time_s: Option<f64>,
    matches_file_name: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
struct Conditions {
    settings: Vec<Setting>,
    /// The slowest hundred frames, the mean and the fastest hundred.
    fps: Option<Fps>,
    /// The frame of each.
    teleports: Vec<i32>,
}

#[derive(Serialize, JsonSchema)]
struct Setting {
    name: &'static str,
    min: f32,
    max: f32,
    /// Its value under KZ record rules.
    legal: f64,
}

#[derive(Serialize, JsonSchema)]
struct Fps {
    min: f64,
    mean: f64,
    max: f64,
}

/// The tries at one surface, by exit speed: 3-D on a slope, horizontal on a wall.
#[derive(Serialize, JsonSchema)]
struct Practice {
    contacts: Vec<usize>,
    best_contact: usize,
    best: f64,
    median: f64,
    /// The standard deviation.
    spread: f64,
    usual_cause: Option<&'static str>,
}

impl Analysis {
    pub(super) fn new(subject: &Subject<'_>) -> Self {
        let analysis = subject.analysis;
        let found::Coverage { steps, explained, mapped, recorded, rebuilt, unknown, idle, off_foot, .. } =
            analysis.coverage();
        let name_s = subject.file_name_time_s();
        let run = |run: &found::Run| Run {
            start_frame: run.start_frame,
            finish_frame: run.finish_frame,
            time_s: round(run.time_s, 3),
            demo_time_s: round(run.demo_time_s, 3),
            source: run.source.name(),
            file_name_time_s: name_s.map(|name_s| round(name_s, 2)),
            matches_file_name: name_s.map(|name_s| matches_name(run, name_s)),
        };
        let bug = |bug: found::Bug| Bug {
            kind: bug.kind.name(),
            frame: bug.frame,
            fall_speed: bug.fall_speed.into(),
        };
        let practice = |tries: found::Practice| Practice {
            best_contact: tries.best_contact,
            best: round(tries.best, 2),
            median: round(tries.median, 2),
            spread: round(tries.spread, 2),
            usual_cause: tries.usual_cause.map(found::Cause::name),
            contacts: tries.contacts,
        };
        Self {
            heading: Heading::of(subject),
            map_used: analysis.has_map().contains(&true),
            map_files: subject.map_files.clone(),
            replay: Replay { steps, explained, mapped, recorded, rebuilt, unknown, idle, off_foot },
            contacts: subject.contacts().map(Contact::from).collect(),
            jumps: subject.jumps().map(Jump::from).collect(),
            bugs: analysis.bugs().into_iter().map(bug).collect(),
            runs: subject.runs().iter().map(run).collect(),
            conditions: analysis.conditions(subject.judged_indices()).into(),
            practice: analysis.practice().into_iter().map(practice).collect(),
        }
    }
}

impl From<&found::Contact> for Contact {
    fn from(contact: &found::Contact) -> Self {
        let waypoint = |point: found::Waypoint| Waypoint {
            frame: point.frame,
            z: point.z.into(),
            speed: point.speed.into(),
        };
        let zones = contact.zones;
        let [gain, loss, dead, no_key, unknown] =
            [zones.gain, zones.loss, zones.dead, zones.no_key, zones.unknown].map(|share| round(share, 4));
        Self {
            id: contact.id,
            kind: contact.kind.name(),
            ride: contact.ride,
            segment: contact.segment,
            first_frame: contact.first_frame,
            last_frame: contact.last_frame,
            start_s: round(contact.start_s, 3),
            duration_s: round(contact.duration_s, 3),
            side: contact.side.name(),
            normal: vector(contact.normal, normal_decimals(contact.normal_error_deg)),
            normal_error_deg: (contact.normal_error_deg * 1e4).ceil() / 1e4,
            tilt_deg: contact.tilt_deg.into(),
            entry_speed: contact.entry_speed.into(),
            entry_speed_3d: contact.entry_speed_3d.into(),
            entry_loss: contact.entry_loss.into(),
            exit_speed: contact.exit_speed.into(),
            exit_speed_3d: contact.exit_speed_3d.into(),
            exit_vz: contact.exit_vz.into(),
            height_gain: contact.height_gain.into(),
            lowest: waypoint(contact.lowest),
            highest: waypoint(contact.highest),
            mean_u_deg: contact.mean_u_deg.map(|u| round(u, 2)),
            zones: Zones { gain, loss, dead, no_key, unknown },
            ramp: contact.face.as_ref().filter(|_| contact.is_on_slope()).map(Ramp::from),
            corridor_width: contact.corridor_width.map(|width| round(width, 2)),
        }
    }
}

impl From<&found::Jump> for Jump {
    fn from(jump: &found::Jump) -> Self {
        let strafe = |strafe: &found::Strafe| Strafe {
            key: keys::names(strafe.key),
            first_frame: strafe.first_frame,
            frames: strafe.frames,
            gain: round(strafe.gain, 2),
            loss: round(strafe.loss, 2),
            sync: percent(strafe.gaining_frames as f64 / strafe.frames as f64),
        };
        let length = |length: Option<f64>| length.map(|length| round(length, 2));
        Self {
            id: jump.id,
            kind: jump.kind.name(),
            takeoff_frame: jump.takeoff_frame,
            landing_frame: jump.landing_frame,
            start_s: round(jump.start_s, 3),
            distance: jump.distance.into(),
            prestrafe: jump.prestrafe.into(),
            duck_speeds: jump.duck_speeds.iter().map(|&speed| speed.into()).collect(),
            max_speed: jump.max_speed.into(),
            strafes: jump.strafes.len(),
            sync: jump.sync.map(percent),
            fog: jump.fog,
            strafe_table: jump.strafes.iter().map(strafe).collect(),
            height_change: length(jump.height_change),
            efficiency: jump.efficiency.map(percent),
            perfect_distance: length(jump.perfect_distance),
            contacts: jump.contacts.clone(),
            capped: jump.capped,
            touched_wall: jump.touched_wall,
            invalid: jump.invalid.map(found::Motion::name),
            block: length(jump.block.and_then(|block| block.length)),
            jumpoff: length(jump.block.map(|block| block.jumpoff)),
            landing: length(jump.block.and_then(|block| block.landing)),
        }
    }
}

impl From<found::Conditions> for Conditions {
    fn from(conditions: found::Conditions) -> Self {
        let setting = |setting: &found::Setting| Setting {
            name: setting.name,
            min: setting.min as f32,
            max: setting.max as f32,
            legal: setting.legal,
        };
        Self {
            settings: conditions.settings.iter().map(setting).collect(),
            fps: conditions.fps.map(|fps| Fps {
                min: round(fps.min, 2),
                mean: round(fps.mean, 2),
                max: round(fps.max, 2),
            }),
            teleports: conditions.teleports,
        }
    }
}
