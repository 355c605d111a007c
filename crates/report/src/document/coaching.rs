//! The result of `compare` with one demo: its jumps, then its rides, then its contacts.

use kzdem_analysis::Part;
use kzdem_analysis::{Jump, Motion};
use kzdem_coach::{
    Coaching, JumpComparison, Line, NotComparable, Objective, Origin, Phase, PhaseLoss, RideComparison,
};

use super::model::{Block, Document, Role};
use super::table::{Columns, Table};
use super::{comparison, facts, sooner};
use crate::Landing;
use crate::digits::{fixed, fixed_down, fixed_up, round};
use crate::language::{Language, Say};
use crate::safe::printable;
use crate::subject::Subject;
use crate::{advice, say, words};

/// Only this many jumps, the best, and as many rides, the costliest, are gone through one by one.
const MAX_DETAILED: usize = 3;
/// A view that never turned this far in a frame was still.
const MIN_TURN_DEG: f64 = 0.02;
/// A line that stays this near the player's path needs no room to speak of, in units.
const MIN_ROOM: f64 = 1.0;

/// What was possible, starting with the best jump.
pub fn coaching(subject: &Subject<'_>, coaching: &Coaching) -> Document {
    let language = subject.language;
    let mut blocks = vec![
        Block::Title { text: printable(&subject.selection.file) },
        Block::plain(facts::headline(language, subject.info())),
    ];
    blocks.extend(jumps(subject, coaching));
    blocks.extend(rides(subject, coaching));
    blocks.extend(comparison::blocks(subject, coaching));

    let mut closing = comparison::totals(subject, coaching);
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

fn jumps(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Block> {
    let jumps = coaching.jumps_in(subject.analysis());
    let detailed = jumps.iter().take(MAX_DETAILED);
    let mut blocks: Vec<Block> = detailed.map(|&(best, jump)| jump_section(subject, jump, best)).collect();
    if jumps.len() > MAX_DETAILED {
        blocks.push(jump_table(subject.language, &jumps).into());
        blocks.push(Block::paragraph(Role::Usage, say!(subject.language, "coach-other-jumps")));
    }
    blocks
}

fn rides(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Block> {
    let rides = coaching.ranked_rides();
    let mut blocks: Vec<Block> =
        rides.iter().take(MAX_DETAILED).map(|ride| ride_section(subject, ride)).collect();
    if rides.len() > MAX_DETAILED {
        blocks.push(ride_table(subject.language, &rides).into());
    }
    blocks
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
    let mut blocks: Vec<Block> = skipped.chain(unsearched.into_iter().flatten()).map(Block::plain).collect();
    if !coaching.unsearched.is_empty() {
        blocks.push(Block::paragraph(Role::Usage, say!(language, "coach-search-all")));
    }
    blocks
}

/// The rules of the tips and of the lines that are shown.
pub fn line_notes(subject: &Subject<'_>, coaching: &Coaching) -> Vec<String> {
    let language = subject.language;
    let has_tips = coaching.jumps.iter().any(|jump| !jump.tips.is_empty())
        || coaching.contacts.iter().any(|contact| !contact.tips.is_empty());
    let lacks_map = (coaching.jumps.iter().any(|jump| jump.touch.is_some()) || !coaching.rides.is_empty())
        && !subject.analysis().timeline().has_map();
    let notes = [
        has_tips.then(|| say!(language, "coach-note-tips")),
        (!coaching.rides.is_empty()).then(|| say!(language, "coach-note-ride")),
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
    let mut limits = vec![engine_line(language, Some(&best.human), Some(&best.engine))];
    let adds_more = shown_gap(best.human.value, best.engine.value) > 0.0;
    limits.extend(room(language, &best.engine).filter(|_| adds_more));
    limits.extend(best.bound.map(|bound| say!(language, "coach-bound", value = fixed_up(bound, 1))));

    let mut items = vec![
        language.paragraph(
            [own, human_line(language, best.player, Some(&best.human))]
                .into_iter()
                .chain(room(language, &best.human)),
        ),
        language.paragraph(limits),
    ];
    if jump.invalid == Some(Motion::Gravity) {
        items.insert(0, say!(language, "coach-other-gravity"));
    }
    if best.hand.turn_deg < MIN_TURN_DEG {
        items.push(say!(language, "coach-still-view"));
    }
    items.extend(unsettled(language, Some(&best.human), Some(&best.engine)));
    items.extend(best.takeover_frame.map(|frame| say!(language, "coach-jump-shortened", frame)));
    items.extend(in_the_map(language, jump, best));
    items.extend(run_up(language, best));
    items.extend(where_it_went(subject, jump, best));
    if best.tips.is_empty() && best.difference() >= 1.0 {
        items.push(say!(language, "coach-no-single-change"));
    }
    let mut blocks = vec![Block::List { items }];
    blocks.extend(advice::of_jump(language, best).into_iter().map(|tip| Block::paragraph(Role::Tip, tip)));
    Block::section(title, Some(Part::Jump(jump.id).into()), blocks)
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
    Some(say!(language, "coach-room", left = fixed_up(room.left, 0), right = fixed_up(room.right, 0)))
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
    let lines = match [human, engine].map(|line| line.is_some_and(|line| line.origin == Origin::Unconverged))
    {
        [true, true] => "both",
        [true, false] => "human",
        [false, true] => "engine",
        [false, false] => return None,
    };
    Some(say!(language, "coach-unsettled", lines))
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

fn run_up(language: Language, best: &JumpComparison) -> Option<String> {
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

/// The phases and the touch of a jump that met a ramp or wall.
fn where_it_went(subject: &Subject<'_>, jump: &Jump, best: &JumpComparison) -> Vec<String> {
    let language = subject.language;
    let has_slope = jump
        .contacts
        .iter()
        .filter_map(|&id| subject.analysis().contact(id))
        .any(|contact| contact.is_slide());
    let surface = if has_slope { "ramp" } else { "wall" };
    let mut findings = Vec::new();
    if best.phases.len() > 1 && best.difference() > 0.0 {
        let mut reached = best.player;
        let part = |loss: &PhaseLoss| {
            let amount = fixed(shown_gap(reached, reached + loss.amount), 1);
            reached += loss.amount;
            let phase = if loss.phase == Phase::Ramp { surface } else { loss.phase.into_str() };
            say!(language, "coach-phase", phase, amount)
        };
        let phases = language.list(best.phases.iter().map(part));
        let lost = fixed(shown_gap(best.player, best.human.value), 1);
        findings.push(say!(
            language,
            "coach-phases",
            lost,
            unit = jump_unit(language, best.objective),
            phases
        ));
    }
    if let Some((own, cleaner)) = best.touch {
        let mut sentences = vec![say!(
            language,
            "coach-touch",
            surface,
            angle = fixed(own.angle_deg, 1),
            speed = fixed(own.speed_in, 0),
            loss = fixed(own.loss, 1),
        )];
        sentences.extend(cleaner.map(|touch| {
            say!(
                language,
                "coach-line-touch",
                angle = fixed(touch.angle_deg, 1),
                speed = fixed(touch.speed_in, 0),
                loss = fixed(touch.loss, 1),
            )
        }));
        findings.push(language.paragraph(sentences));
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
        .figures(say!(language, "coach-column-bound"), |(best, _)| Some(fixed_up(best.bound?, 1)))
        .titled(say!(language, "coach-jumps-title", unit))
}

pub fn ride_section(subject: &Subject<'_>, ride: &RideComparison) -> Block {
    if ride.objective == Objective::Time {
        return sooner::ride_section(subject, ride);
    }
    let language = subject.language;
    let frames = words::frames(language, ride.first_frame, ride.last_frame);
    let own = say!(language, "coach-you-left", value = fixed(ride.player, 1));
    let human = match ride.reason.filter(|&reason| reason != NotComparable::SearchFailed) {
        Some(reason) => say!(language, "coach-no-line", reason = reason.message()),
        None => human_line(language, ride.player, ride.human.as_ref()),
    };
    let mut items = vec![
        language.paragraph([own, human]),
        engine_line(language, ride.human.as_ref(), ride.engine.as_ref()),
    ];
    items.extend(route(subject, ride));
    items.extend(ride.is_shortened.then(|| say!(language, "coach-ride-shortened", frame = ride.first_frame)));
    let mut contacts = subject.selection.contacts().filter(|contact| contact.ride == ride.ride);
    let cut_off = contacts.find(|contact| !contact.has_exit);
    items.extend(cut_off.map(|contact| say!(language, "coach-ride-cut-off", id = contact.id)));
    items.extend(unsettled(language, ride.human.as_ref(), ride.engine.as_ref()));
    let anchor = Part::Ride(ride.ride).into();
    Block::section(
        say!(language, "coach-ride", id = ride.ride, frames),
        Some(anchor),
        vec![Block::List { items }],
    )
}

/// How the `human` line differs from the player's: a faster exit may be a later one.
fn route(subject: &Subject<'_>, ride: &RideComparison) -> Option<String> {
    let line = ride.human.as_ref().filter(|line| line.origin.is_better())?;
    let own = || {
        ride.indices(subject.analysis()).into_iter().flat_map(|indices| subject.analysis().frames_in(indices))
    };
    let rise = line.frames.iter().map(|frame| frame.player.feet_z()).reduce(f64::min)?
        - own().filter_map(|frame| frame.feet_z()).reduce(f64::min)?;
    // The first frame of both is the same, and a lost frame has a time but no command.
    let delay_s = line.frames.iter().skip(1).map(|frame| frame.command.seconds()).sum::<f64>()
        - (own().last()?.time_s() - own().next()?.time_s());
    let way = |amount: f64, decimals: usize| match round(amount, decimals) {
        0.0 => "same",
        ..0.0 => "less",
        _ => "more",
    };
    Some(say!(
        subject.language,
        "coach-ride-route",
        depth = way(rise, 0),
        units = fixed(rise.abs(), 1),
        time = way(delay_s, 2),
        seconds = fixed(delay_s.abs(), 2),
    ))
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
