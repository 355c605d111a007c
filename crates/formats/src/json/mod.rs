//! One line of JSON for each result, and their JSON Schema.
//!
//! The types here are the output format; their comments are the schema's descriptions.

mod analysis;
mod coaching;
mod comparison;
mod contact;
mod jump;
mod line;
mod practice;
mod race;
mod review;
mod run_up;
mod slide_jump;
mod theory;

use kzdem_analysis::DemoInfo;
use kzdem_coach::{Coaching, MapRamps, SlideJump, SummedTraining};
use kzdem_map::Map;
use schemars::JsonSchema;
use serde::Serialize;

use kzdem_report::Climbing;
use kzdem_report::digits::{round, round_estimate};
use kzdem_report::safe::is_unprintable;
use kzdem_report::{Note, Pairing, Subject};

pub use practice::practice;
pub use review::review;
pub use theory::theory;

/// The version of the format.
pub(crate) const SCHEMA: u32 = 1;

/// One line of kzdem's output. Speeds are in units per second, and horizontal unless named otherwise.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(title = "kzdem output")]
pub(crate) enum Output {
    /// `analyze`
    Analysis(Box<analysis::Analysis>),
    /// `compare` with one demo
    Optimum(Box<coaching::Optimum>),
    /// `compare` with two demos
    Race(Box<race::Race>),
    /// `info` of a demo
    Info(Box<Heading>),
    /// `info` of a map
    Map(MapInfo),
    /// `theory`
    Theory(Box<theory::TheoryOutput>),
    /// An input that failed
    Failure(Failure),
    /// `theory slide-jump`
    SlideJump(Box<slide_jump::SlideJump>),
    /// `practice`
    Practice(practice::Training),
    /// `review`
    Review(Box<review::Review>),
    /// `theory slide-jump --map`
    MapRamps(Box<slide_jump::MapRamps>),
}

impl Output {
    pub fn line(&self) -> String {
        escaped(serde_json::to_string(self).expect("the output has only strings for keys")) + "\n"
    }
}

/// JSON leaves some characters raw that a terminal obeys.
pub(crate) fn escaped(json: String) -> String {
    if json.is_ascii() && !json.contains('\x7f') {
        return json;
    }
    json.chars()
        .map(
            |letter| if is_unprintable(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() },
        )
        .collect()
}

/// The best value, and the bounds that the file's rounding leaves it where the replay of its frames is right.
#[derive(Serialize, JsonSchema)]
struct Estimate {
    value: f64,
    low: f64,
    high: f64,
}

impl From<kzdem_analysis::Estimate> for Estimate {
    fn from(estimate: kzdem_analysis::Estimate) -> Self {
        let kzdem_analysis::Estimate { value, low, high } = round_estimate(estimate);
        Self { value, low, high }
    }
}

fn vector(vector: glam::DVec3, decimals: usize) -> [f64; 3] {
    vector.to_array().map(|part| round(part, decimals))
}

fn percent(share: f64) -> f64 {
    round(100.0 * share, 2)
}

// What every result about a demo starts with. As a doc comment, the schema would give it to each of them.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Heading {
    schema: u32,
    file: String,
    demo: Demo,
    warnings: Vec<Warning>,
}

#[derive(Serialize, JsonSchema)]
struct Warning {
    /// A short name for scripts.
    code: &'static str,
    /// What happened.
    message: String,
}

#[derive(Serialize, JsonSchema)]
struct Demo {
    map: String,
    game: String,
    player: Option<String>,
    /// The recorder's 64-bit Steam id, as text because it is too long for a JavaScript number.
    steam_id: Option<String>,
    /// The build of the server's engine.
    server_build: Option<u32>,
    /// Null for a server replay.
    network_protocol: Option<i32>,
    /// `pov`, `hltv` or `server_replay`.
    kind: &'static str,
    frames: usize,
    duration_s: f64,
    /// One for each map played.
    segments: Vec<Segment>,
    /// Over the whole demo.
    setup: Setup,
}

/// The values that each had, once and in order. Empty where the demo does not tell.
#[derive(Serialize, JsonSchema)]
struct Setup {
    sv_cheats: Vec<f64>,
    cl_lw: Vec<f64>,
    cl_lc: Vec<f64>,
    cl_updaterate: Vec<f64>,
    rate: Vec<f64>,
    /// As the game names them, without `weapon_`.
    weapons: Vec<String>,
}

impl From<kzdem_analysis::Setup> for Setup {
    fn from(setup: kzdem_analysis::Setup) -> Self {
        let kzdem_analysis::Setup { sv_cheats, cl_lw, cl_lc, cl_updaterate, rate, weapons, .. } = setup;
        Self { sv_cheats, cl_lw, cl_lc, cl_updaterate, rate, weapons }
    }
}

#[derive(Serialize, JsonSchema)]
struct Segment {
    map: String,
    map_checksum: u32,
    first_frame: i32,
    last_frame: i32,
}

impl Heading {
    fn new(file: &str, info: &DemoInfo, warnings: &[Note]) -> Self {
        let segment = |segment: &kzdem_analysis::Segment| Segment {
            map: segment.map.clone(),
            map_checksum: segment.map_checksum,
            first_frame: segment.first_frame,
            last_frame: segment.last_frame,
        };
        let demo = Demo {
            map: info.map.clone(),
            game: info.game.clone(),
            player: info.player.clone(),
            steam_id: info.steam_id.map(|id| id.to_string()),
            server_build: info.server_build,
            network_protocol: info.network_protocol,
            kind: info.kind.into_str(),
            frames: info.frames,
            duration_s: round(info.duration_s, 3),
            segments: info.segments.iter().map(segment).collect(),
            setup: info.setup.clone().into(),
        };
        let warning = |note: &Note| Warning { code: note.code, message: note.message.to_string() };
        Self { schema: SCHEMA, file: file.into(), demo, warnings: warnings.iter().map(warning).collect() }
    }

    fn of(subject: &Subject<'_>) -> Self {
        Self::new(&subject.selection.file, subject.info(), &subject.warnings)
    }
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Failure {
    schema: u32,
    file: String,
    /// The cause, and what to do about it.
    error: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct MapInfo {
    schema: u32,
    file: String,
    checksum: u32,
    timer_buttons: usize,
    /// Largest first.
    ramps: Vec<MapRamp>,
}

#[derive(Serialize, JsonSchema)]
struct MapRamp {
    #[serde(flatten)]
    size: Ramp,
    normal: [f64; 3],
    centre: [f64; 3],
    /// It cannot be climbed under stock KZ settings.
    steep: bool,
    /// It can be climbed ducked.
    duck_climb: bool,
}

/// A slope of the map.
#[derive(Serialize, JsonSchema)]
struct Ramp {
    tilt_deg: f64,
    height: f64,
    depth: f64,
    /// How far a player can travel along it.
    length: f64,
}

impl From<&kzdem_map::Face> for Ramp {
    fn from(face: &kzdem_map::Face) -> Self {
        let [height, depth, length] = [face.height(), face.depth(), face.length()].map(|size| round(size, 1));
        Self { tilt_deg: round(face.tilt_deg(), 3), height, depth, length }
    }
}

/// The JSON Schema of every line that this module writes.
pub fn schema() -> String {
    let generator = schemars::generate::SchemaSettings::draft2020_12().for_serialize().into_generator();
    format!("{:#}\n", generator.into_root_schema_for::<Output>().as_value())
}

/// What a demo is.
pub fn info(file: &str, info: &DemoInfo, warnings: &[Note]) -> String {
    Output::Info(Box::new(Heading::new(file, info, warnings))).line()
}

/// The slide ramps of a map.
pub fn ramps(file: &str, map: &Map) -> String {
    let ramp = |face: &kzdem_map::Face| MapRamp {
        size: face.into(),
        normal: vector(face.normal, 6),
        centre: vector(face.centre(), 0),
        steep: Climbing::stock(face.tilt_deg()) == Climbing::Steep,
        duck_climb: Climbing::stock(face.tilt_deg()) == Climbing::Ducked,
    };
    let (checksum, timer_buttons, ramps) =
        (map.checksum(), map.timer_buttons().len(), map.ramps().iter().map(ramp).collect());
    Output::Map(MapInfo { schema: SCHEMA, file: file.into(), checksum, timer_buttons, ramps }).line()
}

/// An input that failed.
pub fn failure(file: &str, error: &str) -> String {
    Output::Failure(Failure { schema: SCHEMA, file: file.into(), error: error.into() }).line()
}

/// The whole analysis.
pub fn analysis(subject: &Subject<'_>, practice: &SummedTraining<'_>) -> String {
    Output::Analysis(Box::new(analysis::Analysis::new(subject, practice))).line()
}

/// Jumps, rides and contacts against their best lines.
pub fn coaching(subject: &Subject<'_>, coaching: &Coaching) -> String {
    Output::Optimum(Box::new(coaching::Optimum::new(subject, coaching))).line()
}

/// The longest and the highest jump over a ramp.
pub fn slide_jump(answer: &SlideJump) -> String {
    Output::SlideJump(Box::new(answer.into())).line()
}

/// The result of `theory slide-jump` for the ramps of the map in `file`.
pub fn map_ramps(file: &str, ramps: &MapRamps) -> String {
    Output::MapRamps(Box::new(slide_jump::MapRamps::new(file, ramps))).line()
}

/// One run against another.
pub fn race(pairing: &Pairing<'_>) -> String {
    Output::Race(Box::new(race::Race::new(pairing))).line()
}
