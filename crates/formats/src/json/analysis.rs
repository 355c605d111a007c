//! The JSON of `analyze`.

use kzdem_analysis::{Deviation, Flag};
use kzdem_coach::SummedTraining;
use schemars::JsonSchema;
use serde::Serialize;

use super::contact::Contact;
use super::jump::Jump;
use super::practice::Practice;
use super::{Estimate, Heading, Setup};
use kzdem_report::Language;
use kzdem_report::Subject;
use kzdem_report::deviation;
use kzdem_report::digits::round;

/// The contacts, jumps and runs of a demo.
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
    /// During the run whose time the file's name gives, or else the fastest or, without one, the whole demo.
    conditions: Conditions,
    /// The rules that it is held against: `kz`, `surf`, `half_life` or `half_life_surf`.
    rules: &'static str,
    /// What differs there from them: any of `time_mismatch`, `settings`, `gravity`, `fps`, `teleport`,
    /// `pause`, `damaged`, `remote` and `protocol`. They are measurements, not verdicts.
    flags: Vec<&'static str>,
    /// What the flags stand for.
    differences: Vec<Difference>,
    practice: Vec<Practice>,
}

#[derive(Serialize, JsonSchema)]
struct Difference {
    flags: Vec<&'static str>,
    text: String,
    /// The first and the last frame of each stretch in which it differs.
    frames: Vec<[i32; 2]>,
}

/// Counts of the frames that are reported on.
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
struct Bug {
    /// `edgebug`, `jumpbug` or `rampbug`.
    #[serde(rename = "type")]
    kind: &'static str,
    frame: i32,
    /// The horizontal speed before it.
    speed: Estimate,
    /// The downward speed before it.
    fall_speed: Estimate,
}

#[derive(Serialize, JsonSchema)]
struct Run {
    start_frame: i32,
    finish_frame: i32,
    time_s: f64,
    /// The time between the two frames on the demo's own clock.
    demo_time_s: f64,
    /// How long the timer stood still, where its round clock or a player who stood too shows that it did.
    paused_s: Option<f64>,
    /// `timer_text`, `round_clock`, `finish_text`, `map_buttons` or `manual`.
    source: &'static str,
    file_name_time_s: Option<f64>,
    matches_file_name: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
struct Conditions {
    settings: Vec<Setting>,
    /// What multiplied gravity for this player.
    player_gravity: Option<Factor>,
    /// What multiplied friction and acceleration.
    player_friction: Option<Factor>,
    /// How many jumps an auto-bhop plugin made.
    auto_bhops: usize,
    /// The slowest hundred frames, the mean and the fastest hundred.
    fps: Option<Fps>,
    /// The frame of each.
    teleports: Vec<i32>,
    setup: Setup,
}

#[derive(Serialize, JsonSchema)]
struct Setting {
    name: &'static str,
    min: f32,
    max: f32,
    /// Its value under the rules. Where they allow several, it is the nearest to the demo's.
    legal: f64,
}

#[derive(Serialize, JsonSchema)]
struct Factor {
    min: f64,
    max: f64,
}

#[derive(Serialize, JsonSchema)]
struct Fps {
    min: f64,
    mean: f64,
    max: f64,
}

impl Analysis {
    pub(super) fn new(subject: &Subject<'_>, practice: &SummedTraining<'_>) -> Self {
        let analysis = subject.analysis();
        let kzdem_analysis::Coverage {
            steps,
            explained,
            mapped,
            recorded,
            rebuilt,
            unknown,
            idle,
            off_foot,
            ..
        } = subject.selection.coverage();
        let named = subject.selection.named_time();
        let conditions = analysis.timeline().conditions(subject.selection.judged_indices());
        let rules = conditions.rules;
        let deviations = subject.selection.deviations();
        let difference = |one: &Deviation| Difference {
            flags: one.flags().iter().map(|flag| flag.into_str()).collect(),
            text: deviation::sentence(Language::English, one, rules),
            frames: one.frames.iter().map(|range| [*range.start(), *range.end()]).collect(),
        };
        let run = |run: &kzdem_analysis::Run| Run {
            start_frame: run.start_frame,
            finish_frame: run.finish_frame,
            time_s: round(run.time_s, 3),
            demo_time_s: round(run.demo_time_s, 3),
            paused_s: run.paused_s.map(|paused_s| round(paused_s, 2)),
            source: run.source.into_str(),
            file_name_time_s: named.map(|time| round(time.time_s, 2)),
            matches_file_name: named.map(|time| time.agrees_with(run)),
        };
        let bug = |bug: kzdem_analysis::Bug| Bug {
            kind: bug.kind.into_str(),
            frame: bug.frame,
            speed: bug.speed.into(),
            fall_speed: bug.fall_speed.into(),
        };
        Self {
            heading: Heading::of(subject),
            map_used: analysis.timeline().has_map(),
            map_files: subject.map_files.clone(),
            replay: Replay { steps, explained, mapped, recorded, rebuilt, unknown, idle, off_foot },
            contacts: subject.selection.contacts().map(Contact::from).collect(),
            jumps: subject.selection.jumps().map(Jump::from).collect(),
            bugs: subject.selection.bugs().into_iter().map(bug).collect(),
            runs: subject.selection.runs().iter().map(run).collect(),
            conditions: conditions.into(),
            rules: rules.into_str(),
            practice: Practice::all(practice),
            flags: Flag::of(&deviations).into_iter().map(<&str>::from).collect(),
            differences: deviations.iter().map(difference).collect(),
        }
    }
}

impl From<kzdem_analysis::Conditions> for Conditions {
    fn from(conditions: kzdem_analysis::Conditions) -> Self {
        let setting = |setting: &kzdem_analysis::Setting| Setting {
            name: setting.name,
            min: setting.min as f32,
            max: setting.max as f32,
            legal: setting.legal,
        };
        let factor =
            |factor: kzdem_analysis::Factor| Factor { min: round(factor.min, 3), max: round(factor.max, 3) };
        Self {
            settings: conditions.settings.iter().map(setting).collect(),
            player_gravity: conditions.player_gravity.map(factor),
            player_friction: conditions.player_friction.map(factor),
            auto_bhops: conditions.auto_bhops,
            fps: conditions.fps.map(|fps| Fps {
                min: round(fps.min, 2),
                mean: round(fps.mean, 2),
                max: round(fps.max, 2),
            }),
            teleports: conditions.teleports,
            setup: conditions.setup.into(),
        }
    }
}
