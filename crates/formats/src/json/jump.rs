//! A jump in the JSON of `analyze`.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Estimate, percent};
use kzdem_report::digits::round;
use kzdem_report::keys;

#[derive(Serialize, JsonSchema)]
pub(super) struct Jump {
    id: usize,
    /// `lj`, `hj`, `cj`, `dcj`, `mcj`, `scj`, `bj`, `sbj`, `wj`, `ladder` or `slide_lj`.
    #[serde(rename = "type")]
    kind: &'static str,
    /// `drop_bhop`, `up_bhop`, `duck_bhop`, `ladder_bhop` or `drop_cj`.
    subtype: Option<&'static str>,
    /// False if the recording ends in its flight. It is then invalid, `distance` is null, and `landing_frame` is
    /// the last frame recorded.
    complete: bool,
    takeoff_frame: i32,
    landing_frame: i32,
    start_s: f64,
    distance: Option<Estimate>,
    prestrafe: Estimate,
    /// Whole percent.
    prestrafe_sync: Option<f64>,
    /// The speed before each duck of a count jump.
    duck_speeds: Vec<Estimate>,
    max_speed: Estimate,
    strafes: usize,
    /// Whole percent, without the fraction, as servers print it.
    sync: Option<f64>,
    /// Frames with more than one move key.
    overlap_frames: usize,
    fog: Option<usize>,
    strafe_table: Vec<Strafe>,
    height_change: Option<f64>,
    /// The speed gained, in percent of what perfect strafes gain.
    efficiency: Option<f64>,
    /// Of a straight path with perfect strafes, in the player's own air time and with the player's own duck.
    perfect_distance: Option<f64>,
    /// The ids of the contacts that it used.
    contacts: Vec<usize>,
    /// The bhop limit cut its speed at the take-off.
    capped: bool,
    touched_wall: bool,
    /// The hardest hit of a ceiling.
    head_hit: Option<HeadHit>,
    /// Why it does not count: `teleport`, `push`, `weapon`, `gap`, `unexplained`, `gravity` and the like. With
    /// `out_of_range`, `distance` is null.
    invalid: Option<&'static str>,
    /// This and the next five need the map.
    block: Option<f64>,
    jumpoff: Option<f64>,
    landing: Option<f64>,
    /// Whether it got across to the ledge ahead.
    made: Option<bool>,
    /// How far past that ledge's edge it came down; negative is short.
    margin: Option<f64>,
    /// For a miss that never rose to that ledge after its last slide: by how much.
    too_low: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
struct HeadHit {
    frame: i32,
    /// The speed that the ceiling took.
    speed: f64,
}

#[derive(Serialize, JsonSchema)]
struct Strafe {
    key: String,
    first_frame: i32,
    frames: usize,
    /// Those with a move key.
    keyed_frames: usize,
    /// Those of them that gained speed; on a slide, by the key alone.
    gaining_frames: usize,
    /// Those with more than one move key.
    overlap_frames: usize,
    /// What it added to the jump's highest speed so far.
    gain: f64,
    loss: f64,
    /// Whole percent: `gaining_frames` of `keyed_frames`.
    sync: f64,
    /// Percent of the jump's time in the air.
    air_time: f64,
    /// The angle between its leftmost and its rightmost view.
    width_deg: f64,
}

impl From<&kzdem_analysis::Jump> for Jump {
    fn from(jump: &kzdem_analysis::Jump) -> Self {
        let strafe = |strafe: &kzdem_analysis::Strafe| Strafe {
            key: keys::names(strafe.key),
            first_frame: strafe.first_frame,
            frames: strafe.frames,
            keyed_frames: strafe.keyed_frames,
            gaining_frames: strafe.gaining_frames,
            overlap_frames: strafe.overlap_frames,
            gain: round(strafe.gain, 2),
            loss: round(strafe.loss, 2),
            sync: strafe.sync_percent().into(),
            air_time: percent(strafe.air_share),
            width_deg: round(strafe.width_deg, 1),
        };
        let length = |length: Option<f64>| length.map(|length| round(length, 2));
        Self {
            id: jump.id,
            kind: jump.kind.into_str(),
            subtype: jump.subtype.map(<&str>::from),
            complete: jump.complete,
            takeoff_frame: jump.takeoff_frame,
            landing_frame: jump.landing_frame,
            start_s: round(jump.start_s, 3),
            distance: jump.known_distance().map(Estimate::from),
            prestrafe: jump.prestrafe.into(),
            prestrafe_sync: jump.prestrafe_sync_percent().map(f64::from),
            duck_speeds: jump.duck_speeds.iter().map(|&speed| speed.into()).collect(),
            max_speed: jump.max_speed.into(),
            strafes: jump.strafes.len(),
            sync: jump.sync_percent().map(f64::from),
            overlap_frames: jump.overlap_frames,
            fog: jump.fog,
            strafe_table: jump.strafes.iter().map(strafe).collect(),
            height_change: length(jump.height_change),
            efficiency: jump.efficiency.map(percent),
            perfect_distance: length(jump.perfect_distance),
            contacts: jump.contacts.clone(),
            capped: jump.capped,
            touched_wall: jump.touched_wall,
            head_hit: jump.head_hit.map(|hit| HeadHit { frame: hit.frame, speed: round(hit.speed, 1) }),
            invalid: jump.invalid.map(<&str>::from),
            block: length(jump.block.and_then(|block| block.length)),
            jumpoff: length(jump.block.map(|block| block.jumpoff)),
            landing: length(jump.block.and_then(|block| block.landing)),
            made: jump.made,
            margin: length(jump.margin),
            too_low: length(jump.too_low),
        }
    }
}
