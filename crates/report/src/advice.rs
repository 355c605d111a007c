//! The sentences that tell a player what to change in a contact. JSON gives them in English.

use kzdem_analysis::{Advice, Change, Comparison, Contact};

use crate::digits::{fixed, signed};
use crate::language::Language;
use crate::{keys, say, words};

/// At most three.
pub(crate) fn sentences(language: Language, comparison: &Comparison, contact: &Contact) -> Vec<String> {
    let sentence = |advice: &Advice| {
        let frames = words::frames(language, advice.first_frame, advice.last_frame);
        let surface = words::surface_key(contact);
        let worth = signed(advice.worth, 1);
        let unit = words::unit(language, comparison.objective);
        match advice.change {
            Change::Turn(turn_deg) if turn_deg > 0.0 => {
                say!(language, "advice-turn-in", frames, angle = fixed(turn_deg, 1), surface, worth, unit)
            }
            Change::Turn(turn_deg) => {
                say!(language, "advice-turn-out", frames, angle = fixed(-turn_deg, 1), surface, worth, unit)
            }
            Change::Steady(u_deg) => {
                say!(language, "advice-steady", frames, angle = fixed(u_deg, 1), worth, unit)
            }
            Change::Hold(key) => {
                say!(language, "advice-hold", frames, key = keys::names(key), surface, worth, unit)
            }
            _ => say!(language, "advice-follow", frames, worth, unit),
        }
    };
    let ramp_bug = comparison.ramp_bug_frame.map(|frame| say!(language, "advice-ramp-bug", frame));
    ramp_bug.into_iter().chain(comparison.advice.iter().map(sentence)).collect()
}
