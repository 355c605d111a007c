//! The command to try next, ready to be pasted.

use std::path::Path;

use kzdem::analysis::Run;
use kzdem::coach::{Conclusion, Hint, Remedy};
use kzdem::report::{printable, say};
use kzdem::{Language, Part};

use crate::args::Analyze;
use crate::args::DASH;

/// More inputs than this came from a wildcard, which is easier to type again than they are to read.
const MAX_NAMED_INPUTS: usize = 8;

/// The end of one demo's analysis.
pub fn after_analysis(
    args: &Analyze,
    language: Language,
    conclusion: &Conclusion<'_>,
    hint: Option<&Hint>,
) -> String {
    let selection = &conclusion.selection;
    let frames_flag = |run: Option<&Run>| {
        run.map_or_else(String::new, |run| format!(" --frames {}-{}", run.start_frame, run.finish_frame))
    };
    let stretch = frames_flag(selection.stretch.as_ref());
    let (purpose, command, flags) = match (hint.map(|hint| hint.part), conclusion.jump) {
        _ if selection.stretch.is_none() && selection.best_run().is_some() => {
            // By itself `review` takes the fastest run, and the file's name may have chosen another.
            let other = selection.judged_run().filter(|&run| selection.best_run() != Some(run));
            (say!(language, "next-review"), "review", frames_flag(other))
        }
        _ if hint.is_some_and(|hint| matches!(hint.remedy, Remedy::Habit(_))) => {
            (say!(language, "next-habits"), "practice", stretch)
        }
        _ if !conclusion.training.obstacles.is_empty() => {
            (say!(language, "next-practice"), "practice", stretch)
        }
        (Some(Part::Jump(id)), _) => (say!(language, "next-jump", id), "compare", format!(" --jump {id}")),
        (Some(Part::Ride(id)), _) => (say!(language, "next-ride", id), "compare", format!(" --ride {id}")),
        (Some(Part::Contact(id)), _) => {
            (say!(language, "next-contact", id), "compare", format!(" --contact {id}"))
        }
        (_, None) if selection.notable_contacts().is_empty() => {
            (say!(language, "next-report"), "report", stretch + " --open")
        }
        _ => (say!(language, "next-compare"), "compare", stretch),
    };
    lines(args, &purpose, command, &flags)
}

/// The end of the sheet. `report` takes one folder or archive, but not several.
pub fn after_sheet(args: &Analyze, language: Language) -> String {
    match &args.demos[..] {
        [only] if only.exists() => lines(args, &say!(language, "next-index"), "report", " -o reports --open"),
        _ => lines(args, &say!(language, "next-csv"), "analyze", " --csv=demos > sheet.csv"),
    }
}

fn lines(args: &Analyze, purpose: &str, command: &str, flags: &str) -> String {
    let path = |path: &Path| match path.to_string_lossy() {
        text if text == DASH => "DEMO".into(),
        // It would be taken for a flag.
        text if text.starts_with('-') => quoted(&format!("./{text}")),
        text => quoted(&text),
    };
    let demos = match args.demos.len() {
        ..=MAX_NAMED_INPUTS => args.demos.iter().map(|demo| path(demo)).collect::<Vec<_>>().join(" "),
        _ => "DEMO...".into(),
    };
    let mut line = format!("kzdem {command} {demos}");
    let reading = &args.reading;
    line.extend(reading.pick.as_ref().map(|text| format!(" --pick={}", quoted(text))));
    line.extend(reading.map.as_ref().map(|map| format!(" --map {}", path(map))));
    line.extend(reading.no_map.then_some(" --no-map"));
    format!("{purpose}\n  {}{flags}\n", printable(&line))
}

/// `word` as the system's shells take it for one word, and for nothing else.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "._-/:".contains(letter) || cfg!(windows) && letter == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if !cfg!(windows) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '"']) {
        // PowerShell acts on these inside double quotes, and cmd knows no others.
        "DEMO".into()
    } else {
        format!("\"{}\"", word.trim_end_matches('\\'))
    }
}
