//! Every form of tip has words of its own in every language, with its figures and keys in them.

use std::collections::HashSet;

use kzdem_coach::Correction::{self, *};
use kzdem_coach::Landmark::{self, *};
use kzdem_report::{Language, advice};

use crate::scenes::{A, D, NONE, W};
use crate::translations::english_words;

/// Each form with where it is judged, and what its sentence must hold.
fn forms() -> Vec<(Correction, Landmark, &'static [&'static str])> {
    let turn = |from, until, extra_deg, eases| Turn { from, until, extra_deg, eases };
    let seam = |number| Seam { number, seconds: 1.4 };
    vec![
        (turn(BeforeExit(0.1), Exit, 6.0, false), Landing, &["0.1", "6°"]),
        (turn(BeforeExit(0.1), Exit, -6.0, false), Landing, &["0.1", "6°"]),
        (turn(BeforeExit(0.1), Exit, 6.0, true), Landing, &["0.1", "6°"]),
        (turn(Lowest, Exit, -4.0, true), Landing, &["4°"]),
        (turn(Strafe(3), Strafe(4), -15.0, false), Landing, &["3", "15°"]),
        (turn(TakeOff, Strafe(2), 10.0, false), Landing, &["2", "10°"]),
        (turn(Top, Touch, 8.0, false), Landing, &["8°"]),
        (turn(Exit, Landing, 25.0, false), Landing, &["25°"]),
        (turn(Exit, Level, 25.0, false), Level, &["25°"]),
        (turn(Exit, Peak, 25.0, false), Peak, &["25°"]),
        (turn(Wall, WallEnd, -3.0, false), WallEnd, &["3°"]),
        (Aim { from: Wall, extra_deg: 3.0 }, WallEnd, &["3°"]),
        (Aim { from: Touch, extra_deg: -2.0 }, Exit, &["2°"]),
        (Swing { own_deg: 22.0, wanted_deg: 30.0 }, Landing, &["22°", "30°"]),
        (Swing { own_deg: 72.0, wanted_deg: 43.0 }, Landing, &["72°", "43°"]),
        (
            Hold { keys: A, instead_of: NONE, since: TakeOff, after_s: 0.3, seconds: 0.08 },
            Landing,
            &["A", "0.3", "0.08"],
        ),
        (
            Hold { keys: D, instead_of: W, since: TakeOff, after_s: 0.0, seconds: 0.15 },
            Landing,
            &["D", "W", "0.15"],
        ),
        (Delay { seconds: -0.05 }, Landing, &["0.05"]),
        (Delay { seconds: 0.05 }, Landing, &["0.05"]),
        (Duck, Landing, &["0.1"]),
        (Duck, Level, &["0.1"]),
        (Duck, Peak, &["0.1"]),
        (DuckLater { seconds: 0.24 }, Landing, &["0.24"]),
        (Board { at: Touch, seconds: 0.2, key: A, turn_deg: 8.0 }, Exit, &["0.2", "A", "8°"]),
        (Board { at: seam(2), seconds: 0.05, key: D, turn_deg: -8.0 }, Exit, &["1.4", "0.05", "D", "8°"]),
        (Height { from: seam(1), until: Highest, units: 24.0 }, Exit, &["24"]),
        (Height { from: Touch, until: Exit, units: -16.0 }, Exit, &["16"]),
        (Swoop { from: BeforeExit(1.0), units: -12.0 }, Exit, &["1", "12"]),
        (Swoop { from: Lowest, units: 32.0 }, Exit, &["32"]),
        (Steady { from: seam(3), until: Exit, key: D }, Exit, &["3", "D"]),
    ]
}

#[test]
fn no_two_forms_of_tip_read_alike() {
    let mut said = HashSet::new();
    for (correction, end, parts) in forms() {
        for &language in Language::ALL {
            let text = advice::action(language, correction, end);
            println!("{language:?}\t{text}");
            assert!(parts.iter().all(|part| text.contains(part)) && !text.contains('{'), "{text}");
            assert!(language == Language::English || english_words(&text).is_empty(), "{text}");
            assert!(said.insert(text), "{correction:?} in {language:?}");
        }
    }
}
