//! What things are called where a player reads them.

use kzdem_analysis::{
    Advice, Cause, Change, Comparison, Contact, ContactKind, JumpKind, Objective, RunSource,
};
use kzdem_physics::Buttons;

use crate::digits::{fixed, signed};

pub(crate) const KEYS: [(Buttons, &str); 6] = [
    (Buttons::FORWARD, "W"),
    (Buttons::LEFT, "A"),
    (Buttons::BACK, "S"),
    (Buttons::RIGHT, "D"),
    (Buttons::DUCK, "duck"),
    (Buttons::JUMP, "jump"),
];

pub(crate) fn keys(buttons: Buttons) -> String {
    KEYS.iter().filter(|(key, _)| buttons.contains(*key)).map(|(_, name)| *name).collect::<Vec<_>>().join("+")
}

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn frames(first: i32, last: i32) -> String {
    if first == last { format!("frame {first}") } else { format!("frames {first}-{last}") }
}

pub(crate) fn contact_kind(kind: ContactKind) -> &'static str {
    match kind {
        ContactKind::WallRun => "WallRun",
        ContactKind::WallSlide => "WallSlide",
        ContactKind::Slide => "Slide",
        ContactKind::SteepSlide => "Steep slide",
        _ => "Bump",
    }
}

pub(crate) fn surface(contact: &Contact) -> &'static str {
    if contact.is_on_slope() { "ramp" } else { "wall" }
}

pub(crate) fn jump_kind(kind: JumpKind) -> String {
    match kind {
        JumpKind::Bhop => "Bhop".into(),
        JumpKind::Ladder => "Ladder".into(),
        JumpKind::SlideLong => "Slide LJ".into(),
        _ => kind.name().to_uppercase(),
    }
}

pub(crate) fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::UTooSmall => "u too small",
        Cause::UTooLarge => "u too large",
        Cause::DeadZone => "dead zone",
        Cause::NoKey => "no key or opposed keys",
        _ => "choice of line",
    }
}

pub(crate) fn run_source(source: RunSource) -> &'static str {
    match source {
        RunSource::TimerText => "from the timer's messages",
        RunSource::RoundClock => "from the round clock and the timer's finish message",
        RunSource::FinishText => "counted back from the timer's finish message",
        RunSource::Buttons => "from the map's timer buttons",
        _ => "as you chose",
    }
}

pub(crate) fn unit(objective: Objective) -> &'static str {
    if objective == Objective::Distance { "units" } else { "u/s" }
}

pub(crate) fn objective(comparison: &Comparison, contact: &Contact) -> &'static str {
    match comparison.objective {
        Objective::Height => "vertical speed at the exit",
        Objective::Distance => "reach along the ramp",
        _ if contact.is_on_slope() => "3-D speed at the exit",
        _ => "speed along the wall",
    }
}

/// At most three lines.
pub(crate) fn advice(comparison: &Comparison, contact: &Contact) -> Vec<String> {
    let line = |advice: &Advice| {
        let change = match advice.change {
            Change::Turn(turn_deg) if turn_deg > 0.0 => {
                format!("turn {}° further into the {}", fixed(turn_deg, 1), surface(contact))
            }
            Change::Turn(turn_deg) => {
                format!("turn {}° less into the {}", fixed(-turn_deg, 1), surface(contact))
            }
            Change::Steady(u_deg) => format!("turn more evenly, with u steady at {}°", fixed(u_deg, 1)),
            Change::Hold(key) => format!("hold {} alone, toward the {}", keys(key), surface(contact)),
            _ => "steer as the optimum does".into(),
        };
        format!(
            "{}: {change}: {} {}",
            frames(advice.first_frame, advice.last_frame),
            signed(advice.worth, 1),
            unit(comparison.objective)
        )
    };
    let ramp_bug = |frame| {
        format!(
            "frame {frame}: the engine stopped you dead (a ramp bug, unless you hit something); not your mouse"
        )
    };
    comparison.ramp_bug_frame.map(ramp_bug).into_iter().chain(comparison.advice.iter().map(line)).collect()
}
