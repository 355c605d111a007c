//! The sentences that tell a player what to change. JSON gives them in English.

use kzdem_analysis::Contact;
use kzdem_coach::{
    Comparison, Correction, JumpComparison, Landmark, Objective, Prestrafe, RideComparison, Tip,
};

use crate::digits::{fixed, fixed_up, round, signed};
use crate::language::Language;
use crate::{keys, say};

/// A smaller change of another speed is not worth naming beside a tip's gain, in u/s.
const MIN_SIDE_EFFECT: f64 = 5.0;
/// Nor is an exit that comes sooner by less than this.
const MIN_SOONER_S: f64 = 0.025;

/// What a tip is about, which decides how its worth is put.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Matter {
    Jump(Objective),
    /// A ride, or one of its slides.
    Slope(Objective),
    Wall,
}

impl Matter {
    pub(crate) fn of_contact(contact: &Contact, objective: Objective) -> Self {
        if contact.is_on_slope() { Self::Slope(objective) } else { Self::Wall }
    }
}

/// One for each of the jump's tips.
pub fn of_jump(language: Language, best: &JumpComparison) -> Vec<String> {
    best.tips.iter().map(|tip| sentence(language, tip, Matter::Jump(best.objective))).collect()
}

/// One for each of the ride's tips.
pub fn of_ride(language: Language, best: &RideComparison) -> Vec<String> {
    best.tips.iter().map(|tip| sentence(language, tip, Matter::Slope(Objective::Speed))).collect()
}

/// One for each of the contact's tips.
pub fn of_contact(language: Language, best: &Comparison, contact: &Contact) -> Vec<String> {
    best.tips.iter().map(|tip| sentence(language, tip, Matter::of_contact(contact, best.objective))).collect()
}

/// A ramp bug, if there was one, and then the contact's tips: at most three in all.
pub fn sentences(language: Language, best: &Comparison, contact: &Contact) -> Vec<String> {
    let ramp_bug = best.ramp_bug_frame.map(|frame| say!(language, "advice-ramp-bug", frame));
    ramp_bug.into_iter().chain(of_contact(language, best, contact)).collect()
}

/// To take off faster.
pub fn of_takeoff(language: Language, prestrafe: &Prestrafe) -> String {
    say!(
        language,
        "advice-take-off",
        run = if prestrafe.is_wall_run { "wall" } else { "open" },
        best = fixed(prestrafe.best, 0),
        player = fixed(prestrafe.player, 0),
        worth = signed(prestrafe.worth, 1),
    )
}

/// What to do, and what it typically gives.
pub fn sentence(language: Language, tip: &Tip, matter: Matter) -> String {
    let mut change = action(language, tip.correction, tip.end);
    if let Some(room) = tip.room {
        let way = if room > 0.0 { "more" } else { "less" };
        change = say!(language, "advice-if-room", change, way, units = fixed_up(room.abs(), 0));
    }
    say!(language, "advice-tip", change, effects = effects(language, tip, matter))
}

/// What to do. The tip is judged at `end`.
pub fn action(language: Language, correction: Correction, end: Landmark) -> String {
    let side = |turn_deg: f64| if turn_deg > 0.0 { "left" } else { "right" };
    let way = |amount: f64| if amount > 0.0 { "more" } else { "less" };
    let size = |amount: f64| fixed(amount.abs(), 0);
    match correction {
        Correction::Turn { from, until, extra_deg, eases } => {
            let (span, angle) = (span(language, from, until), size(extra_deg));
            match eases {
                true => say!(language, "advice-turn-less", span, angle, side = side(-extra_deg)),
                false => say!(language, "advice-turn-more", span, angle, side = side(extra_deg)),
            }
        }
        Correction::Aim { from, extra_deg } => {
            say!(
                language,
                "advice-aim",
                from = moment(language, from),
                angle = size(extra_deg),
                side = side(extra_deg)
            )
        }
        Correction::Swing { own_deg, wanted_deg } => {
            say!(
                language,
                "advice-swing",
                way = way(wanted_deg - own_deg),
                angle = size(wanted_deg),
                own = size(own_deg)
            )
        }
        Correction::Hold { keys, instead_of, since, after_s, seconds } => {
            let when = match round(after_s, 2) > 0.0 {
                true => say!(
                    language,
                    "advice-some-time-after",
                    seconds = time(after_s),
                    from = moment(language, since)
                ),
                false => say!(language, "advice-just-after", from = moment(language, since)),
            };
            let (keys, seconds) = (keys::names(keys), time(seconds));
            match instead_of.is_empty() {
                true => say!(language, "advice-fill-gap", when, seconds, keys),
                false => say!(language, "advice-hold", when, seconds, keys, own = keys::names(instead_of)),
            }
        }
        Correction::Delay { seconds } => {
            say!(language, "advice-switch", way = way(seconds), seconds = time(seconds.abs()))
        }
        Correction::Duck => say!(language, "advice-duck", landmark = key(end)),
        Correction::DuckLater { seconds } => say!(language, "advice-duck-later", seconds = time(seconds)),
        Correction::Board { at, seconds, key, turn_deg } => {
            let strafe = say!(
                language,
                "advice-strafe",
                keys = keys::names(key),
                angle = size(turn_deg),
                side = side(turn_deg)
            );
            match at {
                Landmark::Touch => say!(language, "advice-board", seconds = time(seconds), strafe),
                _ => say!(
                    language,
                    "advice-seam",
                    seam = moment(language, at),
                    seconds = time(seconds),
                    strafe
                ),
            }
        }
        Correction::Height { from, until, units } => {
            say!(
                language,
                "advice-height",
                span = span(language, from, until),
                way = way(units),
                units = size(units)
            )
        }
        Correction::Swoop { from, units } => {
            let when = match from {
                Landmark::BeforeExit(seconds) => {
                    say!(language, "advice-before-exit", seconds = time(seconds))
                }
                _ => say!(language, "advice-after", from = moment(language, from)),
            };
            say!(language, "advice-swoop", when, way = way(units), units = size(units))
        }
        Correction::Steady { from, until, key } => {
            say!(language, "advice-steady", span = span(language, from, until), keys = keys::names(key))
        }
    }
}

/// Seconds to a hundredth, with no zeros at the end.
fn time(seconds: f64) -> String {
    round(seconds, 2).to_string()
}

/// The key by which a message chooses its words for `landmark`.
fn key(landmark: Landmark) -> &'static str {
    match landmark {
        Landmark::TakeOff => "takeoff",
        Landmark::Strafe(_) => "strafe",
        Landmark::Top => "top",
        Landmark::Wall => "wall",
        Landmark::WallEnd => "wall-end",
        Landmark::Touch => "touch",
        Landmark::Seam { .. } => "seam",
        Landmark::Lowest => "lowest",
        Landmark::Highest => "highest",
        Landmark::BeforeExit(_) | Landmark::Exit | Landmark::CutOff => "exit",
        Landmark::Peak => "peak",
        Landmark::Level => "level",
        Landmark::Landing => "landing",
    }
}

fn moment(language: Language, landmark: Landmark) -> String {
    match landmark {
        Landmark::Strafe(number) => say!(language, "advice-strafe-start", number),
        Landmark::Seam { number, seconds } => {
            say!(language, "advice-seam-at", number, seconds = fixed(seconds, 1))
        }
        _ => say!(language, "advice-moment", landmark = key(landmark)),
    }
}

fn span(language: Language, from: Landmark, until: Landmark) -> String {
    match (from, until) {
        (Landmark::BeforeExit(seconds), _) => say!(language, "advice-last-on-ramp", seconds = time(seconds)),
        (Landmark::Strafe(number), Landmark::Strafe(next)) if next == number + 1 => {
            say!(language, "advice-in-strafe", number)
        }
        _ => say!(language, "advice-span", from = moment(language, from), until = moment(language, until)),
    }
}

/// What a tip typically gains, and then what else it changes, which is often its cost.
fn effects(language: Language, tip: &Tip, matter: Matter) -> String {
    let effect = |what: &str, amount: String| say!(language, "advice-effect", what, amount);
    let (gain, other) = match matter {
        Matter::Jump(Objective::Height) => ("height", Some(("end", tip.speed_change))),
        Matter::Jump(Objective::Speed) | Matter::Wall => ("end", None),
        Matter::Jump(_) => ("length", Some(("end", tip.speed_change))),
        Matter::Slope(Objective::Height) => ("upward", Some(("exit", tip.speed_3d_change))),
        Matter::Slope(Objective::Speed) if tip.end == Landmark::CutOff => ("end", None),
        Matter::Slope(Objective::Speed) => ("exit", Some(("upward", tip.vz_change))),
        Matter::Slope(_) => ("length", Some(("exit", tip.speed_3d_change))),
    };
    let other = other.filter(|(_, amount)| amount.abs() >= MIN_SIDE_EFFECT);
    let gain = effect(gain, signed(tip.verdict.typical_worth, 1));
    let other = other.map(|(what, amount)| effect(what, signed(amount, 0)));
    let is_sooner = matches!(matter, Matter::Slope(_)) && -tip.time_change_s >= MIN_SOONER_S;
    let sooner = is_sooner.then(|| effect("sooner", time(-tip.time_change_s)));
    language.phrases([gain].into_iter().chain(sooner).chain(other))
}
