//! The result of `theory slide-jump`.

use kzdem_coach::{BestJump, Line, SlideCourse, SlideJump};

use super::coaching::{engine_line, unsettled};
use super::model::{Block, Document, Role};
use crate::digits::{fixed, fixed_up, round};
use crate::language::Language;
use crate::say;

/// The longest and the highest jump over a ramp.
pub fn slide_jump(answer: &SlideJump, language: Language) -> Document {
    let longest = match &answer.longest {
        Some(best) => findings(language, &answer.course, best),
        None => vec![say!(language, "slide-jump-no-return")],
    };
    let highest = findings(language, &answer.course, &answer.highest);
    let hand = say!(
        language,
        "slide-jump-hand",
        changes = answer.hand.move_key_changes,
        turn = fixed(answer.hand.turn_deg, 1),
    );
    let blocks = vec![
        Block::Title { text: title(language, &answer.course) },
        Block::plain(conditions(language, &answer.course)),
        Block::section(say!(language, "slide-jump-longest"), None, vec![Block::List { items: longest }]),
        Block::section(say!(language, "slide-jump-highest"), None, vec![Block::List { items: highest }]),
        Block::group(vec![Block::paragraph(Role::Aside, hand)]),
    ];
    Document::new(language, blocks)
}

fn size(value: f64) -> String {
    round(value, 1).to_string()
}

pub fn title(language: Language, course: &SlideCourse) -> String {
    let [tilt, height, length] = [course.tilt_deg, course.height, course.length].map(size);
    say!(language, "slide-jump-title", tilt, height, length)
}

pub fn conditions(language: Language, course: &SlideCourse) -> String {
    say!(
        language,
        "slide-jump-conditions",
        platform = size(course.platform),
        gap = size(course.gap),
        prestrafe = size(course.prestrafe),
        fps = size(1000.0 / f64::from(course.msec)),
        airaccelerate = size(course.settings.air_accelerate),
        gravity = size(course.settings.gravity),
    )
}

fn findings(language: Language, course: &SlideCourse, best: &BestJump) -> Vec<String> {
    let mut findings = vec![match &best.human {
        Some(line) => say!(language, "slide-jump-human", value = fixed(line.value, 1)),
        None => say!(language, "slide-jump-no-human"),
    }];
    let mut limits = vec![engine_line(language, best.human.as_ref(), Some(&best.engine))];
    let bound = kzdem_coach::telling_bound(best.bound, best.engine.value);
    limits.extend(bound.map(|bound| say!(language, "slide-jump-bound", value = fixed_up(bound, 1))));
    findings.push(language.paragraph(limits));
    findings.extend(unsettled(language, best.human.as_ref(), Some(&best.engine)));
    findings.extend(route(language, course, best.human.as_ref().unwrap_or(&best.engine)));
    findings
}

/// Where `line` meets the ramp, and how it leaves it.
fn route(language: Language, course: &SlideCourse, line: &Line) -> Option<String> {
    let (first, last) = line.touches?;
    let state =
        |number: i32| line.frames.iter().find(|frame| frame.frame == number).map(|frame| frame.player);
    let touch = state(first)?;
    let exit = state(last)?;
    let riding = line.frames.iter().filter(|frame| (first..=last).contains(&frame.frame));
    let lowest = riding.map(|frame| frame.player.feet_z()).fold(f64::MAX, f64::min);
    Some(say!(
        language,
        "slide-jump-route",
        along = fixed(touch.origin.x - course.gap, 0),
        touch = fixed(touch.feet_z(), 0),
        lowest = fixed(lowest, 0),
        exit = fixed(exit.feet_z(), 0),
        speed = fixed(exit.speed(), 0),
        upward = fixed(exit.velocity.z, 0),
    ))
}
