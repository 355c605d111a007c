//! The result of `theory slide-jump`.

use kzdem_coach::{BestJump, Line, MapRamp, MapRamps, SlideCourse, SlideJump, telling_bound};

use super::coaching::{engine_line, unsettled};
use super::model::{Block, Document, Role};
use super::table::Columns;
use crate::digits::{coordinates, fixed, fixed_down, fixed_up, round};
use crate::language::Language;
use crate::safe::printable;
use crate::say;

/// The longest block, the longest jump and the highest jump over a ramp.
pub fn slide_jump(answer: &SlideJump, language: Language) -> Document {
    let course = &answer.course;
    let mut block = match &answer.block {
        Some(best) => block_findings(language, course, best),
        None => vec![say!(language, "slide-jump-no-block")],
    };
    let mut longest = match &answer.longest {
        Some(best) => findings(language, course, best, f64::MIN),
        None => vec![say!(language, "slide-jump-no-return")],
    };
    let further = |best: &Option<BestJump>, plain: Option<f64>| {
        let reached = best.as_ref().map_or(0.0, |best| best.human.as_ref().unwrap_or(&best.engine).value);
        plain
            .filter(|&plain| plain > reached)
            .map(|plain| say!(language, "slide-jump-plain", plain = fixed_down(plain, 0)))
    };
    block.extend(further(
        &answer.block,
        course.plain_gap(course.block_height).filter(|&gap| course.past_ramp(gap) >= 0.0),
    ));
    longest.extend(further(&answer.longest, course.plain_gap(0.0)));
    let highest = match answer.highest.engine.value < course.plain_ledge() {
        true => vec![say!(language, "slide-jump-no-higher", plain = fixed_down(course.plain_ledge(), 0))],
        false => findings(language, course, &answer.highest, course.plain_ledge()),
    };
    let section =
        |title: String, items: Vec<String>| Block::section(title, None, vec![Block::List { items }]);
    let blocks = vec![
        Block::Title { text: title(language, course) },
        Block::plain(conditions(language, course)),
        section(block_title(language, course), block),
        section(say!(language, "slide-jump-longest"), longest),
        section(say!(language, "slide-jump-highest"), highest),
        Block::group(vec![Block::paragraph(Role::Aside, good_hand(language, answer))]),
    ];
    Document::new(language, blocks)
}

/// The longest block after each of the ramps of the map in `file`.
pub fn map_ramps(file: &str, ramps: &MapRamps, language: Language) -> Document {
    let mut blocks = vec![Block::Title { text: printable(file) }];
    let Some((first, _)) = ramps.searched.first() else {
        blocks.push(Block::plain(say!(language, "slide-jump-no-ramps")));
        return Document::new(language, blocks);
    };
    let gap = |line: Option<&Line>| Some(fixed_down(line?.value, 0));
    let table = Columns::of(language, &ramps.searched)
        .figures("#", |(ramp, _)| ramp.number.to_string())
        .figures(say!(language, "column-tilt"), |(ramp, _)| fixed(ramp.course.tilt_deg, 1) + "°")
        .figures(say!(language, "column-height"), |(ramp, _)| fixed(ramp.course.height, 0))
        .figures(say!(language, "column-length"), |(ramp, _)| fixed(ramp.course.length, 0))
        .figures(say!(language, "slide-jump-column-human"), |(_, best)| gap(best.as_ref()?.human.as_ref()))
        .figures(say!(language, "slide-jump-column-engine"), |(_, best)| gap(Some(&best.as_ref()?.engine)))
        .words(say!(language, "column-middle"), |(ramp, _)| places(language, ramp))
        .titled(say!(language, "slide-jump-ramps-title"));
    let mut notes = vec![Block::paragraph(
        Role::Aside,
        language.paragraph([
            say!(language, "slide-jump-ramps-note", gap = size(first.course.gap)),
            settings(language, &first.course),
        ]),
    )];
    let count = ramps.unsearched.len();
    notes.extend((count > 0).then(|| Block::plain(say!(language, "slide-jump-unsearched", count))));
    notes.push(Block::paragraph(Role::Usage, say!(language, "slide-jump-ramps-usage")));
    blocks.extend([table.into(), Block::group(notes)]);
    Document::new(language, blocks)
}

fn places(language: Language, ramp: &MapRamp) -> String {
    let items = coordinates(ramp.centres[0]);
    match ramp.centres.len() - 1 {
        0 => items,
        more => say!(language, "facts-and-more", items, more),
    }
}

fn size(value: f64) -> String {
    round(value, 1).to_string()
}

pub fn title(language: Language, course: &SlideCourse) -> String {
    let [tilt, height, length] = [course.tilt_deg, course.height, course.length].map(size);
    say!(language, "slide-jump-title", tilt, height, length)
}

pub fn conditions(language: Language, course: &SlideCourse) -> String {
    let platform =
        say!(language, "slide-jump-platform", platform = size(course.platform), gap = size(course.gap));
    language.paragraph([platform, settings(language, course)])
}

fn settings(language: Language, course: &SlideCourse) -> String {
    let walls = course.walls.map(|width| say!(language, "slide-jump-walls", width = size(width)));
    let rules = say!(
        language,
        "slide-jump-settings",
        prestrafe = size(course.prestrafe),
        fps = size(1000.0 / f64::from(course.msec)),
        airaccelerate = size(course.settings.air_accelerate),
        gravity = size(course.settings.gravity),
    );
    language.paragraph(walls.into_iter().chain([rules]))
}

fn good_hand(language: Language, answer: &SlideJump) -> String {
    let rate = fixed(answer.hand.turn_deg * 1000.0 / f64::from(answer.course.msec), 0);
    let hold = answer.least_hold_msec.to_string();
    say!(language, "slide-jump-hand", changes = answer.hand.move_key_changes, hold, rate)
}

pub fn block_title(language: Language, course: &SlideCourse) -> String {
    let [least, most] = course.block_sides();
    let level = match round(course.block_height, 1) {
        0.0 => "level",
        ..0.0 => "below",
        _ => "above",
    };
    say!(
        language,
        "slide-jump-block",
        width = fixed(most - least, 0),
        level,
        height = size(course.block_height.abs())
    )
}

fn block_findings(language: Language, course: &SlideCourse, best: &BestJump) -> Vec<String> {
    let gap = |by: &str, line: &Line| {
        let [gap, past] = [line.value, course.past_ramp(line.value)].map(|gap| fixed_down(gap, 0));
        say!(language, "slide-jump-gap", by, gap, past)
    };
    let human =
        best.human.as_ref().map_or_else(|| say!(language, "slide-jump-no-human"), |line| gap("human", line));
    [human, gap("engine", &best.engine)]
        .into_iter()
        .chain(route(language, course, best, best.human.as_ref()))
        .collect()
}

/// A hand's line that gives less than a `plain` jump is not shown.
fn findings(language: Language, course: &SlideCourse, best: &BestJump, plain: f64) -> Vec<String> {
    let human = best.human.as_ref().filter(|line| line.value >= plain);
    let mut sentences = vec![
        match (human, &best.human) {
            (Some(line), _) => say!(language, "slide-jump-human", value = fixed(line.value, 1)),
            (None, Some(_)) => say!(language, "slide-jump-human-no-higher", plain = fixed_down(plain, 0)),
            (None, None) => say!(language, "slide-jump-no-human"),
        },
        engine_line(language, human, Some(&best.engine)),
    ];
    let bound = telling_bound(best.bound, best.engine.value);
    sentences.extend(bound.map(|bound| say!(language, "slide-jump-bound", value = fixed_up(bound, 1))));
    sentences.extend(unsettled(language, human, Some(&best.engine)));
    [language.paragraph(sentences)].into_iter().chain(route(language, course, best, human)).collect()
}

/// Where the `human` line, or else the other, takes off and meets the ramp, and how it leaves that.
fn route(language: Language, course: &SlideCourse, best: &BestJump, human: Option<&Line>) -> Option<String> {
    let (line, takeoff) = human.map_or((&best.engine, best.takeoff), |line| (line, best.human_start.0));
    let (first, last) = line.touches?;
    let riding =
        || line.frames.iter().filter(|frame| (first..=last).contains(&frame.frame)).map(|frame| frame.player);
    let (touch, exit) = (riding().next()?, riding().next_back()?);
    let lowest = riding().min_by(|a, b| a.feet_z().total_cmp(&b.feet_z()))?;
    // The ramp rises from its foot toward -y.
    let side = |y: f64| if y > 0.0 { "foot" } else { "top" };
    Some(say!(
        language,
        "slide-jump-route",
        side = side(takeoff.y + course.depth() / 2.0),
        aside = fixed((takeoff.y + course.depth() / 2.0).abs(), 0),
        along = fixed((touch.origin.x - course.gap).max(0.0), 0),
        touch = fixed(touch.feet_z(), 0),
        lowest = fixed(lowest.feet_z(), 0),
        fastest = fixed(lowest.speed(), 0),
        exit = fixed(exit.feet_z(), 0),
        speed = fixed(exit.speed(), 0),
        forward = fixed(exit.velocity.x, 0),
        vz = fixed(exit.velocity.z, 0),
    ))
}
