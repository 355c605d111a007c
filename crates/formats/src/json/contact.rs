//! A contact in the JSON of `analyze`.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Estimate, Ramp, vector};
use kzdem_report::digits::{normal_decimals, round};

#[derive(Serialize, JsonSchema)]
pub(super) struct Contact {
    id: usize,
    /// `wallrun`, `wallslide`, `slide`, `steep_slide` or `bump`.
    kind: &'static str,
    /// It is a technique: a ride on a slope, a WallRun that passes running speed, or a WallSlide that
    /// carries a jump.
    notable: bool,
    /// False if the recording starts or ends inside it.
    complete: bool,
    /// False if the recording ends inside it. The `exit_` keys are then null.
    has_exit: bool,
    /// A ramp bug ended it. The `exit_` keys are those before the stop.
    ends_in_ramp_bug: bool,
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
    /// Before the first frame. The `entry_` keys are null if the recording starts inside it.
    entry_speed: Option<Estimate>,
    entry_speed_3d: Option<Estimate>,
    /// What the first clip took from the 3-D speed.
    entry_loss: Option<Estimate>,
    /// After the last frame.
    exit_speed: Option<Estimate>,
    exit_speed_3d: Option<Estimate>,
    exit_vz: Option<Estimate>,
    /// `exit_speed` less `entry_speed`.
    speed_change: Option<Estimate>,
    height_gain: Option<Estimate>,
    lowest: Waypoint,
    highest: Waypoint,
    fastest: Waypoint,
    mean_u_deg: Option<f64>,
    zones: Zones,
    net: Trends,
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

/// Shares of a contact's frames, from 0 to 1, by what the keys alone did.
#[derive(Serialize, JsonSchema)]
struct Zones {
    gain: f64,
    loss: f64,
    dead: f64,
    no_key: f64,
    unknown: f64,
    /// The part of `no_key` in which opposed keys were held together.
    opposed_keys: f64,
}

/// Shares of a contact's frames, from 0 to 1, by what became of the speed after friction and the clip.
#[derive(Serialize, JsonSchema)]
struct Trends {
    gain: f64,
    loss: f64,
    steady: f64,
}

impl From<&kzdem_analysis::Contact> for Contact {
    fn from(contact: &kzdem_analysis::Contact) -> Self {
        let waypoint = |point: kzdem_analysis::Waypoint| Waypoint {
            frame: point.frame,
            z: point.z.into(),
            speed: point.speed.into(),
        };
        let zones = contact.zones;
        let trends = contact.trends;
        let share = |share| round(share, 4);
        Self {
            id: contact.id,
            kind: contact.kind.into_str(),
            notable: contact.notable,
            complete: contact.complete,
            has_exit: contact.has_exit,
            ends_in_ramp_bug: contact.ends_in_ramp_bug,
            ride: contact.ride,
            segment: contact.segment,
            first_frame: contact.first_frame,
            last_frame: contact.last_frame,
            start_s: round(contact.start_s, 3),
            duration_s: round(contact.duration_s, 3),
            side: contact.side.into_str(),
            normal: vector(contact.normal, normal_decimals(contact.normal_error_deg)),
            normal_error_deg: (contact.normal_error_deg * 1e4).ceil() / 1e4,
            tilt_deg: contact.tilt_deg.into(),
            entry_speed: contact.has_entry.then(|| contact.entry_speed.into()),
            entry_speed_3d: contact.has_entry.then(|| contact.entry_speed_3d.into()),
            entry_loss: contact.has_entry.then(|| contact.entry_loss.into()),
            exit_speed: contact.has_exit.then(|| contact.exit_speed.into()),
            exit_speed_3d: contact.has_exit.then(|| contact.exit_speed_3d.into()),
            exit_vz: contact.has_exit.then(|| contact.exit_vz.into()),
            speed_change: contact.speed_change().map(Estimate::from),
            height_gain: contact.complete.then(|| contact.height_gain.into()),
            lowest: waypoint(contact.lowest),
            highest: waypoint(contact.highest),
            fastest: waypoint(contact.fastest),
            mean_u_deg: contact.mean_u_deg.map(|u| round(u, 2)),
            zones: Zones {
                gain: share(zones.gain),
                loss: share(zones.loss),
                dead: share(zones.dead),
                no_key: share(zones.no_key),
                unknown: share(zones.unknown),
                opposed_keys: share(zones.opposed_keys),
            },
            net: Trends { gain: share(trends.gain), loss: share(trends.loss), steady: share(trends.steady) },
            ramp: contact.face.as_ref().filter(|_| contact.is_on_slope()).map(Ramp::from),
            corridor_width: contact.corridor_width.map(|width| round(width, 2)),
        }
    }
}
