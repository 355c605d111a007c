//! What an action makes of the player's commands, in a hand that errs.

use kzdem_physics::{Buttons, Command, wrapped_deg};

use crate::line::hand::{held_in, keys_of, with_keys};
use crate::line::task::Task;
use crate::tips::choice::Action;
use crate::tips::clock::Clock;
use crate::tips::tip::Correction;
use crate::tips::trial::Slip;

/// A view that is to be set at once takes this long.
const SETTLING_S: f64 = 0.05;

/// The drift of `slip` is not added yet.
pub(super) fn edited(task: &Task<'_>, clock: &Clock, action: &Action, slip: &Slip) -> Vec<Command> {
    let (own, span) = (&task.own, &action.span);
    let time = clock.slipped(span, slip);
    let [start, end] = [time.start, time.end].map(|time_s| clock.frames(time_s));
    match action.correction {
        Correction::Turn { extra_deg, .. } => {
            turned(own, |at| slip.size * extra_deg * clock.share(&time, at + 1))
        }
        Correction::Aim { extra_deg, .. } => {
            let time = time.start..time.start + SETTLING_S;
            turned(own, |at| slip.size * extra_deg * clock.share(&time, at + 1))
        }
        Correction::Swing { own_deg, wanted_deg } => {
            let mut swung_deg = 0.0;
            turned(own, |at| {
                if (start.max(1)..end).contains(&at) {
                    swung_deg += wrapped_deg(own[at].yaw_deg - own[at - 1].yaw_deg);
                }
                swung_deg * slip.size * (wanted_deg / own_deg - 1.0)
            })
        }
        Correction::Hold { keys, .. } => {
            keyed(task, |at| if (start..end).contains(&at) { keys } else { keys_of(&own[at]) })
        }
        Correction::Delay { seconds } => keyed(task, |at| {
            // The error of the timing passes from that of the first change to that of the last.
            let error_s = slip.start_s + (slip.end_s - slip.start_s) * clock.share(&time, at);
            keys_of(&own[clock.moved(at, -(slip.size * seconds + error_s)).min(own.len() - 1)])
        }),
        Correction::Duck => {
            let lead_s = slip.size * clock.length_of(span);
            let from = clock.moved(span.end, slip.start_s - lead_s);
            ducked(own, from, from)
        }
        Correction::DuckLater { seconds } => {
            ducked(own, span.start, clock.moved(span.start, slip.size * seconds + slip.start_s))
        }
        Correction::Board { .. }
        | Correction::Height { .. }
        | Correction::Swoop { .. }
        | Correction::Steady { .. } => {
            unreachable!("a `Slide` plays what is steered")
        }
    }
}

fn turned(own: &[Command], mut extra_deg: impl FnMut(usize) -> f64) -> Vec<Command> {
    let turned = |(at, own): (usize, &Command)| Command {
        yaw_deg: (own.yaw_deg + extra_deg(at)).rem_euclid(360.0),
        ..*own
    };
    own.iter().enumerate().map(turned).collect()
}

/// With the move keys that `keys_at` gives. Those that stay keep their amounts.
fn keyed(task: &Task<'_>, keys_at: impl Fn(usize) -> Buttons) -> Vec<Command> {
    let speed_limit = task.start.speed_limit(&task.settings);
    let [mut held, mut own_held] = [held_in(&task.last_command); 2];
    let changed = |(at, own): (usize, &Command)| {
        let stays = keys_at(at) == keys_of(own) && held == own_held;
        let command = if stays { *own } else { with_keys(*own, keys_at(at), held, speed_limit) };
        [held, own_held] = [&command, own].map(held_in);
        command
    };
    task.own.iter().enumerate().map(changed).collect()
}

/// With the duck key up after `release` commands, and down after `from`.
fn ducked(own: &[Command], release: usize, from: usize) -> Vec<Command> {
    let ducked = |(at, own): (usize, &Command)| {
        let mut buttons = own.buttons;
        buttons.set(Buttons::DUCK, at >= from || at < release && buttons.contains(Buttons::DUCK));
        Command { buttons, ..*own }
    };
    own.iter().enumerate().map(ducked).collect()
}
