//! The result of `compare` with one demo: its first few parts one by one, and then tables of them all.

use kzdem_analysis::Part;
use kzdem_analysis::{Jump, Motion};
use kzdem_coach::{
    Allowance, Coaching, JumpComparison, Line, NotComparable, Objective, Origin, Phase, RideComparison, Tip,
    telling_bound,
};

use super::model::{Block, Document, Role};
use super::scale::Scale;
use super::table::{Columns, Table};
use super::{comparison, divergence, facts, habits, run_up, sooner};
use crate::Landing;
use crate::digits::{fixed, fixed_down, fixed_up, round};
use crate::language::{Language, Say};
use crate::safe::printable;
use crate::subject::Subject;
use crate::{advice, say, words};

/// So many parts without a comparison are listed with their reasons.
const MAX_LISTED_REFUSALS: usize = 8;
/// A view that never turned this far in a frame was still.
const MIN_TURN_DEG: f64 = 0.02;
/// A line that stays this near the player's path needs no room to speak of, in units.
const MIN_ROOM: f64 = 1.0;
/// A smaller difference is not split into phases, and a touch that takes less speed is not told.
const MIN_TOLD_LOSS: f64 = 1.0;

/// What was possible, starting with the part that the demo's result is about.
pub fn coaching(subject: &Subject<'_>, coaching: &Coaching) -> Document {
    let language = subject.language;
    let mut blocks = vec![
        Block::Title { text: printable(&subject.selection.file) },
        Block::plain(facts::headline(language, subject.info())),
    ];
    let detailed = coaching.detailed(&subject.selection);
    blocks.extend(detailed.iter().filter_map(|&part| section(subject, coaching, part)));
    blocks.extend(coaching.habit.as_ref().map(|habit| {
        Block::paragraph(Role::Tip, say!(language, "coach-habit", tip = habits::sentence(language, habit)))
    }));
    blocks.extend(tables(subject, coaching).into_iter().map(Block::from));

    let mut closing = Vec::new();
    if detailed.len() < coaching.jumps.len() + coaching.rides.len() + coaching.contacts.len() {
        closing.push(Block::paragraph(Role::Usage, say!(language, "coach-others")));
    }
    let is_for_speed = |ride: &RideComparison| {
        ride.objective == Objective::Speed && detailed.contains(&Part::Ride(ride.ride))
    };
    if coaching.rides.iter().any(is_for_speed) {
        closing.push(Block::paragraph(Role::Usage, say!(language, "coach-for-time")));
    }
    closing.extend(left_out(language, coaching));
    if blocks.len() == 2 && closing.is_empty() {
        closing.push(Block::plain(say!(language, "compare-nothing")));
    }
    blocks.push(Block::group(closing));

    let mut notes = line_notes(subject, coaching);
    notes.extend(comparison::notes(subject, coaching));
    blocks.push(Block::group(notes.into_iter().map(|note| Block::paragraph(Role::Aside, note)).collect()));
    Document::new(language, blocks)
}

fn section(subject: &Subject<'_>, coaching: &Coaching, part: Part) -> Option<Block> {
    let analysis = subject.analysis();
    match part {
        Part::Jump(id) => Some(jump_section(
            subject,
            analysis.jump(id)?,
            coaching.jumps.iter().find(|best| best.jump == id)?,
        )),
        Part::Ride(id) => Some(ride_section(subject, coaching.rides.iter().find(|best| best.ride == id)?)),
        Part::Contact(id) => {
            let best = coaching.contacts.iter().find(|best| best.contact == id)?;
            Some(comparison::section(subject, analysis.contact(id)?, best))
        }
        Part::Stretch(..) => None,
    }
}

/// Of each kind that has more parts than are gone through.
fn tables(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Table> {
    let is_many = |count: usize| count > Allowance::DETAILED.searches;
    let (jumps, rides) = (coaching.jumps_in(subject.analysis()), coaching.ranked_rides());
    let mut tables = Vec::new();
    tables.extend(is_many(jumps.len()).then(|| jump_table(subject.language, &jumps)));
    tables.extend(is_many(rides.len()).then(|| ride_table(subject.language, &rides)));
    if is_many(coaching.contacts.len()) {
        tables.extend(comparison::tables(subject, coaching));
    }
    tables
}

/// What could not be compared, and what was not searched.
fn left_out(language: Language, coaching: &Coaching) -> Vec<Block> {
    let skipped = coaching.skipped.iter().filter_map(|&(part, reason)| match part {
        Part::Jump(id) => Some(say!(language, "coach-skipped-jump", id, reason = reason.message())),
        Part::Ride(id) => Some(say!(language, "coach-skipped-ride", id, reason = reason.message())),
        Part::Contact(id) => Some(say!(language, "compare-skipped", id, reason = reason.message())),
        Part::Stretch(..) => None,
    });
    let count = |id_of: fn(Part) -> Option<usize>| {
        Some(coaching.unsearched.iter().copied().filter_map(id_of).count()).filter(|&count| count > 0)
    };
    let unsearched = [
        count(Part::jump).map(|count| say!(language, "coach-unsearched-jumps", count)),
        count(Part::ride).map(|count| say!(language, "coach-unsearched-rides", count)),
        count(Part::contact).map(|count| say!(language, "coach-unsearched-contacts", count)),
    ];
    let more = coaching.skipped.len().checked_sub(MAX_LISTED_REFUSALS).filter(|&count| count > 0);
    let skipped = skipped
        .take(MAX_LISTED_REFUSALS)
        .chain(more.map(|count| say!(language, "coach-skipped-more", count)));
    let mut blocks: Vec<Block> = skipped.chain(unsearched.into_iter().flatten()).map(Block::plain).collect();
    if !coaching.unsearched.is_empty() {
        blocks.push(Block::paragraph(Role::Usage, say!(language, "coach-search-all")));
    }
    blocks
}

/// What a reader must know about the tips and the lines that are shown.
pub fn line_notes(subject: &Subject<'_>, coaching: &Coaching) -> Vec<String> {
    let language = subject.language;
    let has_tips = coaching.jumps.iter().any(|jump| !jump.tips.is_empty())
        || coaching.rides.iter().any(|ride| !ride.tips.is_empty())
        || coaching.contacts.iter().any(|contact| !contact.tips.is_empty());
    let lacks_map = (coaching.jumps.iter().any(|jump| jump.touch.is_some()) || !coaching.rides.is_empty())
        && !subject.analysis().timeline().has_map();
    let notes = [
        has_tips.then(|| say!(language, "coach-note-tips")),
        lacks_map.then(|| say!(language, "coach-note-no-map")),
    ];
    notes.into_iter().flatten().collect()
}

/// The unit of a jump's objective.
pub fn jump_unit(language: Language, objective: Objective) -> String {
    match objective {
        Objective::Speed => say!(language, "unit-speed"),
        Objective::Height | Objective::Distance => say!(language, "unit-length"),
        Objective::Time => say!(language, "unit-time"),
    }
}

/// One jump, gone through.
pub fn jump_section(subject: &Subject<'_>, jump: &Jump, best: &JumpComparison) -> Block {
    let language = subject.language;
    let title = say!(
        language,
        "coach-jump",
        id = jump.id,
        kind = words::jump_type(language, jump),
        frames = words::frames(language, jump.takeoff_frame, jump.landing_frame),
    );
    if best.objective == Objective::Time {
        return sooner::jump_section(subject, title, jump, best);
    }
    let own =
        say!(language, "coach-you", objective = best.objective.into_str(), value = fixed(best.player, 1));
    let human = match best.lacks_room {
        true => say!(language, "coach-lacks-room"),
        false => human_line(language, best.player, Some(&best.human)),
    };
    let is_told = best.lacks_room && best.engine.known().is_none();
    let mut limits =
        Vec::from_iter((!is_told).then(|| engine_line(language, Some(&best.human), Some(&best.engine))));
    let bound = telling_bound(best.bound, best.engine.value);
    limits.extend(bound.map(|bound| say!(language, "coach-bound", value = fixed_up(bound, 1))));

    let mut items = vec![language.paragraph([own, human].into_iter().chain(room(language, &best.human)))];
    items.extend((!limits.is_empty()).then(|| language.paragraph(limits)));
    if jump.invalid == Some(Motion::Gravity) {
        items.insert(0, say!(language, "coach-other-gravity"));
    }
    if best.hand.turn_deg < MIN_TURN_DEG {
        items.push(say!(language, "coach-still-view"));
    }
    items.extend(unsettled(language, Some(&best.human), Some(&best.engine)));
    items.extend(best.takeover_frame.map(|frame| say!(language, "coach-jump-shortened", frame)));
    items.extend(in_the_map(language, jump, best));
    let run_up = run_up::sentences(language, best);
    let is_hop_advised =
        run_up.is_some() && best.run_up.as_ref().is_some_and(|run_up| run_up.landing_speed.is_some());
    // A slow take-off has its figure in its tip.
    if best.slow_takeoff.is_none() {
        items.extend(run_up.or_else(|| perfect_prestrafe(language, best)));
    }
    items.extend(where_it_went(subject, jump, best));
    items.extend(divergence::sentence(language, &best.divergences));
    let mut advice = Vec::from_iter(best.slow_takeoff.map(|slow| advice::of_takeoff(language, &slow)));
    advice.extend(advice::of_jump(language, best));
    items.extend(beyond_reach(
        language,
        &best.tips,
        best.human.known().map(|_| best.difference()),
        best.takeover_frame.is_some(),
    ));
    let blocks = match advice.is_empty() && is_hop_advised {
        true => vec![Block::List { items }],
        false => comparison::advised(language, items, advice),
    };
    Block::section(title, Some(Part::Jump(jump.id).into()), blocks)
}

/// Why a tip gains more than the `gap` to the line within reach.
fn beyond_reach(language: Language, tips: &[Tip], gap: Option<f64>, is_shortened: bool) -> Option<String> {
    (round(tips.first()?.verdict.typical_worth, 1) > round(gap?, 1)).then(|| match is_shortened {
        true => say!(language, "coach-beyond-shortened"),
        false => say!(language, "coach-beyond-reach"),
    })
}

/// The difference of two values as they are shown, so that the figures add up.
pub fn shown_gap(from: f64, to: f64) -> f64 {
    round(to, 1) - round(from, 1)
}

fn human_line(language: Language, player: f64, line: Option<&Line>) -> String {
    match line.and_then(Line::known) {
        Some(line) if line.origin.is_better() => {
            let gap = fixed(shown_gap(player, line.value), 1);
            say!(language, "coach-human", value = fixed(line.value, 1), gap)
        }
        Some(_) => say!(language, "coach-no-human"),
        None => say!(language, "coach-human-failed"),
    }
}

/// Without the map: the room that `line` needs beside the player's path.
fn room(language: Language, line: &Line) -> Option<String> {
    let room = line.room.filter(|room| room.left.max(room.right) >= MIN_ROOM)?;
    Some(say!(language, "coach-room", left = room.left.ceil() as usize, right = fixed_up(room.right, 0)))
}

pub(super) fn engine_line(language: Language, human: Option<&Line>, engine: Option<&Line>) -> String {
    match engine.and_then(Line::known) {
        Some(line) if !line.origin.is_better() => say!(language, "coach-no-engine"),
        Some(line) if human.is_some_and(|human| shown_gap(human.value, line.value) <= 0.0) => {
            say!(language, "coach-engine-no-more")
        }
        Some(line) => say!(language, "coach-engine", value = fixed(line.value, 1)),
        None => say!(language, "coach-engine-failed"),
    }
}

pub(super) fn unsettled(language: Language, human: Option<&Line>, engine: Option<&Line>) -> Option<String> {
    let is_unsettled = [human, engine].into_iter().flatten().any(|line| line.origin == Origin::Unconverged);
    is_unsettled.then(|| say!(language, "coach-unsettled"))
}

/// Made or missed, and what else was in reach.
fn in_the_map(language: Language, jump: &Jump, best: &JumpComparison) -> Option<String> {
    let mut sentences = Vec::new();
    sentences.extend(Landing::of_jump(jump).map(|outcome| outcome.sentence(language)));
    if let Some(reach) = best.reach {
        sentences.extend(reach.block.map(|block| say!(language, "coach-block", size = fixed_down(block, 1))));
        sentences.extend(reach.ledge.map(|ledge| say!(language, "coach-ledge", size = fixed_down(ledge, 1))));
    }
    (!sentences.is_empty()).then(|| language.paragraph(sentences))
}

fn perfect_prestrafe(language: Language, best: &JumpComparison) -> Option<String> {
    let prestrafe = best.prestrafe?;
    Some(say!(
        language,
        "coach-prestrafe",
        run = if prestrafe.is_wall_run { "wall" } else { "open" },
        best = fixed(prestrafe.best, 1),
        player = fixed(prestrafe.player, 1),
        worth = fixed(prestrafe.worth, 1),
        unit = jump_unit(language, best.objective),
    ))
}

fn surface_of(subject: &Subject<'_>, jump: &Jump) -> &'static str {
    let mut contacts = jump.contacts.iter().filter_map(|&id| subject.analysis().contact(id));
    if contacts.any(|contact| contact.is_slide()) { "ramp" } else { "wall" }
}

/// The key of each phase that cost something, and the values between which it lies.
///
/// The approach decides how hard the touch is, so the two are one phase to a player.
pub fn phases(subject: &Subject<'_>, jump: &Jump, best: &JumpComparison) -> Vec<(&'static str, [f64; 2])> {
    let key = |phase: Phase| match phase {
        Phase::Approach | Phase::Touch => "entry",
        Phase::Ramp => surface_of(subject, jump),
        Phase::Flight => "flight",
    };
    let mut reached = best.player;
    let merged = best.phases.chunk_by(|a, b| key(a.phase) == key(b.phase)).map(|losses| {
        let before = reached;
        reached += losses.iter().map(|loss| loss.amount).sum::<f64>();
        (key(losses[0].phase), [before, reached])
    });
    let scale = Scale::of(best.objective, best.time_s);
    merged
        .filter(|&(_, [from, to])| best.phases.len() > 1 && scale.step(from, to) != scale.step(from, from))
        .collect()
}

/// The phases and the touch of a jump that met a ramp or wall.
fn where_it_went(subject: &Subject<'_>, jump: &Jump, best: &JumpComparison) -> Vec<String> {
    let language = subject.language;
    let mut findings = Vec::new();
    let phases = phases(subject, jump, best);
    if !phases.is_empty() && best.difference() >= MIN_TOLD_LOSS {
        let part = |(phase, [from, to]): (&str, [f64; 2])| {
            say!(language, "coach-phase", phase, amount = fixed(shown_gap(from, to), 1))
        };
        let phases = language.list(phases.into_iter().map(part));
        let (lost, unit) =
            (fixed(shown_gap(best.player, best.human.value), 1), jump_unit(language, best.objective));
        findings.push(say!(language, "coach-phases", lost, unit, phases));
    }
    if let Some((own, cleaner)) = best.touch.filter(|(own, _)| own.loss >= MIN_TOLD_LOSS) {
        let surface = surface_of(subject, jump);
        let own = say!(
            language,
            "coach-touch",
            surface,
            angle = fixed(own.angle_deg, 1),
            loss = fixed(own.loss, 1)
        );
        let cleaner = cleaner.map(|touch| {
            say!(language, "coach-line-touch", angle = fixed(touch.angle_deg, 1), loss = fixed(touch.loss, 1))
        });
        findings.push(language.paragraph([own].into_iter().chain(cleaner)));
    }
    findings
}

fn jump_table(language: Language, jumps: &[(&JumpComparison, &Jump)]) -> Table {
    if jumps[0].0.objective == Objective::Time {
        return sooner::jump_table(language, jumps);
    }
    let unit = jump_unit(language, jumps[0].0.objective);
    Columns::of(language, jumps)
        .anchored(|(_, jump)| Part::Jump(jump.id))
        .figures("#", |(_, jump)| jump.id.to_string())
        .words(say!(language, "column-what"), |(_, jump)| words::jump_type(language, jump))
        .figures(say!(language, "column-time"), |(_, jump)| fixed(jump.start_s, 2))
        .figures(say!(language, "column-you"), |(best, _)| fixed(best.player, 1))
        .figures(say!(language, "coach-column-human"), |(best, _)| Some(fixed(best.human.known()?.value, 1)))
        .figures(say!(language, "column-lost"), |(best, _)| {
            Some(fixed(shown_gap(best.player, best.human.known()?.value), 1))
        })
        .figures(say!(language, "coach-column-engine"), |(best, _)| {
            Some(fixed(best.engine.known()?.value, 1))
        })
        .titled(say!(language, "coach-jumps-title", unit))
}

pub fn ride_section(subject: &Subject<'_>, ride: &RideComparison) -> Block {
    if ride.objective == Objective::Time {
        return sooner::ride_section(subject, ride);
    }
    let language = subject.language;
    let frames = words::frames(language, ride.first_frame, ride.last_frame);
    let is_stopped = subject
        .analysis()
        .ride(ride.ride)
        .iter()
        .any(|contact| contact.ends_in_ramp_bug && contact.last_frame == ride.last_frame);
    let own = match is_stopped {
        true => say!(language, "coach-you-were-stopped", value = fixed(ride.player, 1)),
        false => say!(language, "coach-you-left", value = fixed(ride.player, 1)),
    };
    let human = match ride.reason.filter(|&reason| reason != NotComparable::SearchFailed) {
        Some(reason) => say!(language, "coach-no-line", reason = reason.message()),
        None => human_line(language, ride.player, ride.human.as_ref()),
    };
    let mut items = vec![
        language.paragraph([own, human]),
        engine_line(language, ride.human.as_ref(), ride.engine.as_ref()),
    ];
    items.splice(..0, comparison::part_of(subject, Part::Ride(ride.ride)));
    items.extend(divergence::for_exit_speed(language, &ride.divergences).filter(|_| !is_stopped));
    items.extend(ride.is_shortened.then(|| say!(language, "coach-ride-shortened", frame = ride.first_frame)));
    let mut contacts = subject.selection.contacts().filter(|contact| contact.ride == ride.ride);
    let cut_off = contacts.find(|contact| !contact.has_exit);
    items.extend(cut_off.map(|contact| say!(language, "coach-ride-cut-off", id = contact.id)));
    items.extend(unsettled(language, ride.human.as_ref(), ride.engine.as_ref()));
    let gap = ride.human.as_ref().and_then(Line::known).map(|line| line.value - ride.player);
    items.extend(beyond_reach(language, &ride.tips, gap, ride.is_shortened));
    let anchor = Part::Ride(ride.ride).into();
    Block::section(
        say!(language, "coach-ride", id = ride.ride, frames),
        Some(anchor),
        comparison::advised(language, items, advice::of_ride(language, ride)),
    )
}

fn ride_table(language: Language, rides: &[&RideComparison]) -> Table {
    if rides[0].objective == Objective::Time {
        return sooner::ride_table(language, rides);
    }
    let value = |line: &Option<Line>| Some(fixed(line.as_ref()?.known()?.value, 1));
    let lost =
        |ride: &RideComparison| Some(fixed(shown_gap(ride.player, ride.human.as_ref()?.known()?.value), 1));
    Columns::of(language, rides.iter().copied())
        .anchored(|ride| Part::Ride(ride.ride))
        .figures("#", |ride| ride.ride.to_string())
        .figures(say!(language, "column-frames"), |ride| format!("{}-{}", ride.first_frame, ride.last_frame))
        .figures(say!(language, "column-you"), |ride| fixed(ride.player, 1))
        .figures(say!(language, "coach-column-human"), |ride| value(&ride.human))
        .figures(say!(language, "column-lost"), lost)
        .figures(say!(language, "coach-column-engine"), |ride| value(&ride.engine))
        .titled(say!(language, "coach-rides-title"))
}
