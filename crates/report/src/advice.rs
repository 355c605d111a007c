//! The sentences that tell a player what to change. JSON gives them in English.
//!
//! Each says literally what its [`Correction`] does to the player's commands.

use kzdem_analysis::Contact;
use kzdem_coach::{Comparison, Correction, JumpComparison, Landmark, Objective, Tip, Turn};
use kzdem_physics::wrapped_deg;

use crate::digits::{fixed, round, signed};
use crate::language::Language;
use crate::{keys, say, words};

/// A view that turned less than this was still, and has no turn to keep up or to ease.
const MIN_OWN_TURN_DEG: f64 = 1.0;
/// A view turns one way if its net turn is this share of all that it swept.
const MIN_ONE_WAY_SHARE: f64 = 0.8;

/// What a tip is about, which decides how its worth is put.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Matter {
    Jump(Objective),
    Slope(Objective),
    Wall,
}

/// One for each of the jump's tips.
pub fn of_jump(language: Language, best: &JumpComparison) -> Vec<String> {
    best.tips.iter().map(|tip| sentence(language, tip, Matter::Jump(best.objective))).collect()
}

/// One for each of the contact's tips.
pub fn of_contact(language: Language, best: &Comparison, contact: &Contact) -> Vec<String> {
    let matter = if contact.is_on_slope() { Matter::Slope(best.objective) } else { Matter::Wall };
    best.tips.iter().map(|tip| sentence(language, tip, matter)).collect()
}

/// A ramp bug, if there was one, and then the contact's tips: at most three in all.
pub(crate) fn sentences(language: Language, best: &Comparison, contact: &Contact) -> Vec<String> {
    let ramp_bug = best.ramp_bug_frame.map(|frame| say!(language, "advice-ramp-bug", frame));
    ramp_bug.into_iter().chain(of_contact(language, best, contact)).collect()
}

pub(crate) fn sentence(language: Language, tip: &Tip, matter: Matter) -> String {
    let change = match tip.correction {
        Correction::Turn { from, first, second } => {
            let (landmark, number) = landmark_key(from, matter);
            let from = say!(language, "advice-from", landmark, number);
            let turn = |turn: Turn| {
                let first_frame =
                    if turn == first { tip.first_frame } else { first.last_frame.wrapping_add(1) };
                turn_words(language, turn, is_one_way(tip, first_frame, turn), matter)
            };
            match second {
                None => say!(language, "advice-one-turn", from, turn = turn(first)),
                Some(second) => {
                    say!(language, "advice-two-turns", from, first = turn(first), second = turn(second))
                }
            }
        }
        Correction::Hold { keys, instead_of } => {
            let earlier = tip.frames.iter().take_while(|frame| frame.frame != tip.first_frame);
            let seconds = earlier.map(|frame| frame.command.seconds()).sum();
            say!(
                language,
                "advice-hold",
                seconds = fixed(seconds, 2),
                start = if matches!(matter, Matter::Jump(_)) { "takeoff" } else { "touch" },
                frames = words::frames(language, tip.first_frame, tip.last_frame),
                keys = keys::names(keys),
                own = if instead_of.is_empty() { "none".into() } else { keys::names(instead_of) },
            )
        }
        Correction::Delay { frames } if frames < 0 => say!(language, "advice-keys-sooner", count = -frames),
        Correction::Delay { frames } => say!(language, "advice-keys-later", count = frames),
        Correction::Duck => {
            let (landmark, _) = landmark_key(Landmark::Landing, matter);
            say!(language, "advice-duck", landmark, count = tip.last_frame.wrapping_sub(tip.first_frame) + 1)
        }
        Correction::DuckLater { frames } => say!(language, "advice-duck-later", count = frames),
    };
    say!(language, "advice-tip", change, effects = effects(language, tip, matter))
}

/// The key by which a message chooses its words for `landmark`, and the number of its strafe.
fn landmark_key(landmark: Landmark, matter: Matter) -> (&'static str, usize) {
    let key = match landmark {
        Landmark::Strafe(number) => return ("strafe", number),
        Landmark::TakeOff => "takeoff",
        Landmark::Top => "top",
        Landmark::Touch => "touch",
        Landmark::AtOnce => "soon",
        Landmark::Halfway => "halfway",
        Landmark::Lowest => "lowest",
        Landmark::HalfwayUp => "climb",
        Landmark::Exit => "exit",
        // A line for a ledge ends where it is highest.
        _ if matter == Matter::Jump(Objective::Height) => "peak",
        Landmark::Landing => "landing",
    };
    (key, 0)
}

/// Whether the view turns one way all through `turn`, as it does not over a change of strafe.
fn is_one_way(tip: &Tip, first_frame: i32, turn: Turn) -> bool {
    let pairs = tip.frames.windows(2).filter(|pair| (first_frame..=turn.last_frame).contains(&pair[1].frame));
    let steps_deg: Vec<f64> =
        pairs.map(|pair| wrapped_deg(pair[1].command.yaw_deg - pair[0].command.yaw_deg)).collect();
    let swept_deg: f64 = steps_deg.iter().map(|step| step.abs()).sum();
    steps_deg.iter().sum::<f64>().abs() >= MIN_ONE_WAY_SHARE * swept_deg
}

/// The side that is named is always the one to which the view moves from the player's own.
fn turn_words(language: Language, turn: Turn, is_one_way: bool, matter: Matter) -> String {
    let side_of = |turn_deg: f64| if turn_deg > 0.0 { "left" } else { "right" };
    let side = side_of(turn.extra_deg);
    let angle = round(turn.extra_deg.abs(), 1).to_string();
    let (landmark, number) = landmark_key(turn.until, matter);
    let until = say!(language, "advice-until", landmark, number);
    let was_turning = is_one_way && turn.own_deg.abs() >= MIN_OWN_TURN_DEG;
    if was_turning && side == side_of(turn.own_deg) {
        say!(language, "advice-turn-more", side, angle, until)
    } else if !was_turning || turn.extra_deg.abs() > turn.own_deg.abs() {
        say!(language, "advice-turn-add", side, angle, until)
    } else {
        say!(language, "advice-turn-less", side, angle, until)
    }
}

/// What a tip gains, and then what else it changes, which is often its cost.
fn effects(language: Language, tip: &Tip, matter: Matter) -> String {
    let effect = |what: &str, amount: f64| say!(language, "advice-effect", what, amount = signed(amount, 1));
    let (gain, other) = match matter {
        Matter::Jump(Objective::Height) => ("height", Some(("end", tip.speed_change))),
        Matter::Jump(Objective::Speed) => ("end", None),
        Matter::Jump(_) => ("length", Some(("end", tip.speed_change))),
        Matter::Slope(Objective::Height) => ("upward", Some(("all", tip.speed_3d_change))),
        Matter::Slope(Objective::Speed) => ("all", Some(("upward", tip.vz_change))),
        Matter::Slope(_) => ("length", Some(("all", tip.speed_3d_change))),
        Matter::Wall => ("end", None),
    };
    let other = other.filter(|(_, amount)| round(*amount, 1) != 0.0);
    language.phrases([(gain, tip.worth)].into_iter().chain(other).map(|(what, amount)| effect(what, amount)))
}
