//! The result of `compare --objective time`: how much sooner a jump or a ride could have been over.

use kzdem_analysis::{Jump, Part};
use kzdem_coach::{Divergence, JumpComparison, Line, NotComparable, RideComparison};

use super::model::Block;
use super::scale::DECIMALS;
use super::table::{Columns, Table};
use super::{divergence, run_up};
use crate::digits::{fixed, round};
use crate::language::{Language, Say};
use crate::subject::Subject;
use crate::{say, words};

fn won_s(line: Option<&Line>) -> Option<f64> {
    Some(round(line?.known()?.value, DECIMALS))
}

/// What the `human` and the `engine` line win. `reason` is why the first wins nothing, if that is known.
fn gains(language: Language, lines: [Option<&Line>; 2], reason: Option<NotComparable>) -> Vec<String> {
    let [human, engine] = lines.map(won_s);
    let within_reach = match (human, reason) {
        (Some(won_s), _) if won_s > 0.0 => say!(language, "sooner-human", seconds = fixed(won_s, DECIMALS)),
        (_, Some(reason)) => say!(language, "sooner-no-human-because", reason = reason.message()),
        (Some(_), None) => say!(language, "sooner-no-human"),
        (None, None) => say!(language, "sooner-human-failed"),
    };
    let engine = engine.filter(|&won_s| won_s > human.unwrap_or(0.0));
    let engine = engine.map(|won_s| say!(language, "sooner-engine", seconds = fixed(won_s, DECIMALS)));
    [within_reach].into_iter().chain(engine).collect()
}

pub(super) fn jump_section(
    subject: &Subject<'_>,
    title: String,
    jump: &Jump,
    best: &JumpComparison,
) -> Block {
    let language = subject.language;
    let own = say!(language, "sooner-jump", seconds = fixed(best.time_s, DECIMALS));
    let gains = gains(language, [Some(&best.human), Some(&best.engine)], None);
    let mut items = vec![language.paragraph([own].into_iter().chain(gains))];
    items.extend(best.takeover_frame.map(|frame| say!(language, "sooner-shortened", frame)));
    items.extend(differences(language, &best.divergences));
    items.extend(run_up::sentences(language, best));
    Block::section(title, Some(Part::Jump(jump.id).into()), vec![Block::List { items }])
}

pub(super) fn ride_section(subject: &Subject<'_>, ride: &RideComparison) -> Block {
    let language = subject.language;
    let own = say!(language, "sooner-ride", seconds = fixed(ride.time_s, DECIMALS));
    let reason = ride
        .reason
        .filter(|reason| ![NotComparable::SearchFailed, NotComparable::NothingBetter].contains(reason));
    let gains = gains(language, [ride.human.as_ref(), ride.engine.as_ref()], reason);
    let mut items = vec![language.paragraph([own].into_iter().chain(gains))];
    items.extend(ride.is_shortened.then(|| say!(language, "sooner-shortened", frame = ride.first_frame)));
    items.extend(differences(language, &ride.divergences));
    let frames = words::frames(language, ride.first_frame, ride.last_frame);
    let title = say!(language, "coach-ride", id = ride.ride, frames);
    Block::section(title, Some(Part::Ride(ride.ride).into()), vec![Block::List { items }])
}

/// A part with its id, its time, and its `human` and `engine` line.
type Row<'a> = (Part, usize, f64, [Option<&'a Line>; 2]);

fn table(language: Language, title: String, rows: &[Row<'_>]) -> Table {
    let won = |line: Option<&Line>| Some(fixed(won_s(line)?, DECIMALS));
    Columns::of(language, rows)
        .anchored(|row| row.0)
        .figures("#", |row| row.1.to_string())
        .figures(say!(language, "sooner-column-own"), |row| fixed(row.2, DECIMALS))
        .figures(say!(language, "sooner-column-human"), |row| won(row.3[0]))
        .figures(say!(language, "sooner-column-engine"), |row| won(row.3[1]))
        .titled(title)
}

pub(super) fn jump_table(language: Language, jumps: &[(&JumpComparison, &Jump)]) -> Table {
    let rows: Vec<Row<'_>> = jumps
        .iter()
        .map(|(best, jump)| {
            (Part::Jump(jump.id), jump.id, best.time_s, [Some(&best.human), Some(&best.engine)])
        })
        .collect();
    table(language, say!(language, "sooner-jumps-title"), &rows)
}

pub(super) fn ride_table(language: Language, rides: &[&RideComparison]) -> Table {
    let rows: Vec<Row<'_>> = rides
        .iter()
        .map(|ride| {
            (Part::Ride(ride.ride), ride.ride, ride.time_s, [ride.human.as_ref(), ride.engine.as_ref()])
        })
        .collect();
    table(language, say!(language, "sooner-rides-title"), &rows)
}

/// The sentence before has said how much sooner the line is, and a second figure for that would only confuse.
fn differences(language: Language, divergences: &[Divergence]) -> Option<String> {
    let others = divergences.iter().copied().filter(|one| !matches!(one, Divergence::LeavesLater(_)));
    divergence::sentence(language, &Vec::from_iter(others))
}
