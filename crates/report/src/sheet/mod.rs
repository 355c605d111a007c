//! The moderator's sheet: one row for each input. It holds measurements, never verdicts.

mod difference;

use std::collections::BTreeSet;

use kzdem_analysis::{Conditions, DeviationKind, Estimate, JumpKind, Run};

use crate::language::{Language, Message, Say};
use crate::say;
use crate::subject::Subject;
use crate::training::Training;
pub(crate) use difference::Difference;

/// A kind of thing that differs from the rules of KZ records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Flag {
    /// The timer's time is not that of the file's name, or of the demo's own clock.
    TimeMismatch,
    /// A setting of the server or the client, the weapon, or a rule of movement.
    Settings,
    /// The server's gravity or the player's.
    Gravity,
    /// The frame rate.
    Fps,
    /// The player was teleported.
    Teleport,
    /// The game or the timer stood still.
    Pause,
    /// The file is damaged.
    Damaged,
}

impl Flag {
    pub(crate) fn word(self, language: Language) -> String {
        say!(language, "sheet-flag", flag = self.into_str())
    }

    /// Those of `differences`, each once and in order.
    pub(crate) fn of(differences: &[Difference]) -> Vec<Self> {
        let flags: BTreeSet<Self> = differences.iter().flat_map(Difference::flags).copied().collect();
        flags.into_iter().collect()
    }
}

/// One input on the sheet. It is small, outlives its demo, and can be shown in any language.
///
/// It holds the Steam ID, which pictures and reports leave out.
///
/// ```
/// use kzdem_analysis::{Analysis, Recording};
/// use kzdem_report::{Flag, SheetRow, Subject, csv};
///
/// let file = std::fs::read("../../fixtures/slide_lj.dem")?;
/// let cut = Analysis::of(Recording::read(&file[..file.len() / 2])?)?;
/// let refusal = Recording::read(b"").unwrap_err();
/// let rows = [SheetRow::of(&Subject::new("cut.dem", &cut)), SheetRow::failed("empty.dem", &refusal)];
/// assert_eq!(rows[0].flags(), [Flag::Damaged]);
/// assert_eq!(csv::sheet(&rows).lines().count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct SheetRow {
    pub(crate) file: String,
    pub(crate) named_s: Option<f64>,
    pub(crate) outcome: Result<Measured, Message>,
}

/// What the sheet says of a demo that could be analysed.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Measured {
    pub map: String,
    pub player: Option<String>,
    pub steam_id: Option<u64>,
    pub server_build: Option<u32>,
    pub duration_s: f64,
    pub run: Option<Run>,
    /// During the run or, without one, the whole demo.
    pub conditions: Conditions,
    pub differences: Vec<Difference>,
    pub highlights: Highlights,
}

/// The best that a demo holds, and how much of it could be checked.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Highlights {
    pub notable_contacts: usize,
    /// The exit from the best slide, in 3-D.
    pub slide_speed: Option<Estimate>,
    /// The distance of the best jump or, with none that is notable, of the longest valid one, and its type.
    pub jump: Option<(f64, JumpKind)>,
    /// The percentage of the living player's frames that were explained.
    pub checked_percent: f64,
}

impl Highlights {
    pub fn of(subject: &Subject<'_>) -> Self {
        let contacts = subject.notable_contacts();
        let slide = contacts.iter().find(|contact| contact.is_on_slope() && contact.has_exit);
        let slide = slide.map(|slide| Training::of(std::slice::from_ref(subject)).best_try_like(slide));
        let valid = subject.jumps().filter(|jump| jump.invalid.is_none());
        let jump = subject.notable_jumps().first().copied().or_else(|| valid.min_by(|a, b| a.best_first(b)));
        let coverage = subject.coverage();
        // Rounded down, so that only a demo with every frame checked shows 100 %.
        let checked_per_mille = 1000 * coverage.explained / (coverage.frames - coverage.idle).max(1);
        Self {
            notable_contacts: contacts.len(),
            slide_speed: slide.map(|slide| slide.exit_speed_3d),
            jump: jump.map(|jump| (jump.distance.value, jump.kind)),
            checked_percent: checked_per_mille as f64 / 10.0,
        }
    }
}

impl Measured {
    /// How often the game stood still. A timer tells only the sum of its pauses, which counts as one.
    pub fn pauses(&self) -> usize {
        let count = |difference: &Difference| match difference {
            Difference::Rule(deviation) => match deviation.kind {
                DeviationKind::GamePaused => deviation.frames.len(),
                DeviationKind::TimerPaused(_) => 1,
                _ => 0,
            },
            _ => 0,
        };
        self.differences.iter().map(count).sum()
    }
}

impl SheetRow {
    /// The row of an analysed demo.
    pub fn of(subject: &Subject<'_>) -> Self {
        let info = subject.analysis.timeline().info();
        let indices = subject.judged_indices();
        let segment =
            subject.analysis.frame(indices.start).and_then(|frame| info.segments.get(frame.segment()));
        let measured = Measured {
            map: segment.map_or(&info.map, |segment| &segment.map).clone(),
            player: info.player.clone(),
            steam_id: info.steam_id,
            server_build: info.server_build,
            duration_s: info.duration_s,
            run: subject.judged_run().cloned(),
            conditions: subject.analysis.timeline().conditions(indices),
            differences: Difference::all(subject),
            highlights: Highlights::of(subject),
        };
        Self {
            file: subject.file.clone(),
            named_s: subject.named_time().map(|time| time.time_s),
            outcome: Ok(measured),
        }
    }

    /// The row of a file that gave no analysis. `cause` should not name the file again.
    pub fn failed(file: &str, cause: &impl Say) -> Self {
        let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
        Self { file: file.into(), named_s: Run::time_in_file_name(name), outcome: Err(cause.message()) }
    }

    /// The name of its file. Untrusted text.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// What differs from the rules during its timed run or, without one, in the whole demo.
    pub fn flags(&self) -> Vec<Flag> {
        self.measured().map(|measured| Flag::of(&measured.differences)).unwrap_or_default()
    }

    /// Why it gave no analysis.
    pub fn error(&self) -> Option<&Message> {
        self.outcome.as_ref().err()
    }

    pub(crate) fn measured(&self) -> Option<&Measured> {
        self.outcome.as_ref().ok()
    }

    /// What its flags stand for, or why it failed, a sentence each.
    pub(crate) fn remarks(&self, language: Language) -> Vec<String> {
        let measured = match &self.outcome {
            Ok(measured) => measured,
            Err(cause) => return vec![say!(language, "sheet-not-analysed", cause = cause.clone())],
        };
        let unchecked = self.named_s.filter(|_| measured.run.is_none());
        let unchecked = unchecked
            .map(|named_s| say!(language, "facts-no-timer", time = crate::words::clock(language, named_s)));
        unchecked
            .into_iter()
            .chain(measured.differences.iter().map(|difference| difference.sentence(language)))
            .collect()
    }
}

/// The names of the rows' files without the folder that they share, which may hold the user's name.
pub(crate) fn short_names<'a>(rows: impl Iterator<Item = &'a SheetRow> + Clone) -> Vec<&'a str> {
    let first = rows.clone().next().map_or("", SheetRow::file);
    let is_shared =
        |&end: &usize| rows.clone().all(|row| row.file.len() > end && row.file.starts_with(&first[..end]));
    let shared = first.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1).find(is_shared).unwrap_or(0);
    rows.map(|row| &row.file[shared..]).collect()
}
