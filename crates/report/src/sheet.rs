//! The moderator's sheet: one row for each input. It holds measurements, never verdicts.

use kzdem_analysis::{Conditions, Deviation, Estimate, Flag, JumpKind, Run, Selection};
use kzdem_coach::Conclusion;

use crate::language::{Language, Message, Say};
use crate::safe::base_name;
use crate::{deviation, message, say};

/// One input on the sheet. It is small, outlives its demo, and can be shown in any language.
///
/// It holds the Steam ID, which pictures and reports leave out.
///
/// ```
/// use kzdem_analysis::{Analysis, Flag, Recording, Selection};
/// use kzdem_report::SheetRow;
///
/// let file = std::fs::read("../../fixtures/slide_lj.dem")?;
/// let cut = Analysis::of(Recording::read(&file[..file.len() / 2])?)?;
/// let refusal = Recording::read(b"").unwrap_err();
/// let rows = [SheetRow::of(&Selection::whole("cut.dem", &cut)), SheetRow::failed("empty.dem", &refusal)];
/// assert_eq!(rows[0].flags(), [Flag::Damaged]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct SheetRow {
    pub file: String,
    pub named_s: Option<f64>,
    pub outcome: Result<Measured, Message>,
}

/// What the sheet says of a demo that could be analysed.
#[derive(Debug, Clone, PartialEq)]
pub struct Measured {
    pub map: String,
    pub player: Option<String>,
    pub steam_id: Option<u64>,
    pub server_build: Option<u32>,
    pub duration_s: f64,
    pub run: Option<Run>,
    /// During the run or, without one, the whole demo.
    pub conditions: Conditions,
    pub deviations: Vec<Deviation>,
    pub highlights: Highlights,
}

/// The best that a demo holds, and how much of it could be checked.
#[derive(Debug, Clone, PartialEq)]
pub struct Highlights {
    pub notable_contacts: usize,
    /// The exit from the best slide, in 3-D.
    pub slide_speed: Option<Estimate>,
    /// The distance of the best jump or, with none that is notable, of the longest valid one, and its type.
    pub jump: Option<(f64, JumpKind)>,
    /// The percentage of the living player's frames that were explained.
    pub checked_percent: f64,
}

impl Highlights {
    fn of(selection: &Selection<'_>) -> Self {
        let conclusion = Conclusion::of(selection);
        let coverage = selection.coverage();
        // Rounded down, so that only a demo with every frame checked shows 100 %.
        let checked_per_mille = 1000 * coverage.explained / (coverage.frames - coverage.idle).max(1);
        Self {
            notable_contacts: selection.notable_contacts().len(),
            slide_speed: conclusion.slide.map(|slide| slide.exit_speed_3d),
            jump: conclusion.jump_or_hop().map(|jump| (jump.distance.value, jump.kind)),
            checked_percent: checked_per_mille as f64 / 10.0,
        }
    }
}

impl SheetRow {
    /// The row of an analysed demo.
    pub fn of(selection: &Selection<'_>) -> Self {
        let info = selection.analysis.timeline().info();
        let indices = selection.judged_indices();
        let segment =
            selection.analysis.frame(indices.start).and_then(|frame| info.segments.get(frame.segment()));
        let measured = Measured {
            map: segment.map_or(&info.map, |segment| &segment.map).clone(),
            player: info.player.clone(),
            steam_id: info.steam_id,
            server_build: info.server_build,
            duration_s: info.duration_s,
            run: selection.judged_run().cloned(),
            conditions: selection.analysis.timeline().conditions(indices),
            deviations: selection.deviations(),
            highlights: Highlights::of(selection),
        };
        // "No flag" would read as clean.
        let is_blank = measured.deviations.is_empty() && !selection.analysis.has_states();
        Self {
            file: selection.file.clone(),
            named_s: selection.named_time().map(|time| time.time_s),
            outcome: if is_blank { Err(message!("facts-no-state")) } else { Ok(measured) },
        }
    }

    /// The row of a file that gave no analysis. `cause` should not name the file again.
    pub fn failed(file: &str, cause: &impl Say) -> Self {
        Self {
            file: file.into(),
            named_s: Run::time_in_file_name(base_name(file)),
            outcome: Err(cause.message()),
        }
    }

    /// The name of its file. Untrusted text.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// What differs from the rules during its timed run or, without one, in the whole demo.
    pub fn flags(&self) -> Vec<Flag> {
        self.measured().map(|measured| Flag::of(&measured.deviations)).unwrap_or_default()
    }

    /// Why it gave no analysis.
    pub fn error(&self) -> Option<&Message> {
        self.outcome.as_ref().err()
    }

    pub fn measured(&self) -> Option<&Measured> {
        self.outcome.as_ref().ok()
    }

    /// What its flags stand for, or why it failed, a sentence each.
    pub fn remarks(&self, language: Language) -> Vec<String> {
        let measured = match &self.outcome {
            Ok(measured) => measured,
            Err(cause) => return vec![say!(language, "sheet-not-analysed", cause = cause.clone())],
        };
        let unchecked = self.named_s.filter(|_| measured.run.is_none());
        let unchecked = unchecked
            .map(|named_s| say!(language, "facts-no-timer", time = crate::words::clock(language, named_s)));
        unchecked
            .into_iter()
            .chain(
                measured
                    .deviations
                    .iter()
                    .map(|one| deviation::sentence(language, one, measured.conditions.rules)),
            )
            .collect()
    }
}

/// The names of the rows' files without the folder that they share, which may hold the user's name.
pub fn short_names<'a>(rows: impl Iterator<Item = &'a SheetRow> + Clone) -> Vec<&'a str> {
    let first = rows.clone().next().map_or("", SheetRow::file);
    let is_shared =
        |&end: &usize| rows.clone().all(|row| row.file.len() > end && row.file.starts_with(&first[..end]));
    let shared = first.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1).find(is_shared).unwrap_or(0);
    rows.map(|row| &row.file[shared..]).collect()
}
