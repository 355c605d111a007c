//! The tips of a jump.

use kzdem_analysis::Jump;
use kzdem_physics::{Buttons, Command};

use super::attempt::Attempt;
use crate::line::Hand;
use crate::line::goals::jump::Aim;
use crate::line::hand::held_in;
use crate::line::played::Played;
use crate::tips::{Bench, Landmark, Mark, Tip, Trial, wish_deg};

/// A jump has tips on at most this many of its strafes, the first.
const MAX_STRAFES: usize = 12;
/// A player who climbs fewer units than this to the exit cannot tell where half of that is.
const MIN_CLIMB: f64 = 12.0;

/// The touch, the lowest point and the exit of a line, each as the number of commands up to it.
fn ride_marks(played: &Played) -> Option<[usize; 3]> {
    let first = played.touches.iter().position(Option::is_some)?;
    let last = played.touches.iter().rposition(Option::is_some)?;
    let height = |at: usize| played.steps[at].player.origin.z;
    let lowest = (first..=last).min_by(|&a, &b| height(a).total_cmp(&height(b)))?;
    Some([first + 1, lowest + 1, last + 1])
}

/// How many of the player's commands decide the objective. For a ledge they end at the top of the last flight.
fn end_of(attempt: &Attempt<'_>) -> usize {
    let count = attempt.own.commands.len();
    let is_for_ledge = attempt.flight.aim == Aim::Ledge;
    let last_rise = attempt.own.states().rposition(|player| player.velocity.z > 0.0);
    last_rise.filter(|_| is_for_ledge).map_or(count, |at| count.min(at + 2))
}

fn marks(attempt: &Attempt<'_>, jump: &Jump, best: Option<&Played>) -> Vec<Mark> {
    let own = &attempt.own;
    let plain = |frames, landmark| Mark { frames, landmark, best_lead_deg: None };
    let mut marks = vec![plain(0, Landmark::TakeOff), plain(end_of(attempt), Landmark::Landing)];
    let ride = ride_marks(own).filter(|_| attempt.task.track.iter().any(|print| print.surface.is_some()));
    if let Some(own_marks) = ride {
        let best_marks = best.and_then(ride_marks);
        for (at, landmark) in [Landmark::Touch, Landmark::Lowest, Landmark::Exit].into_iter().enumerate() {
            let wish = |played: &Played, marks: [usize; 3]| wish_deg(&played.commands[marks[at] - 1]);
            let lead = best_marks
                .filter(|_| at > 0)
                .and_then(|best_marks| Some(wish(best?, best_marks)? - wish(own, own_marks)?));
            let is_inside = own_marks[0] < own_marks[1] && own_marks[1] < own_marks[2];
            if landmark != Landmark::Lowest || is_inside {
                marks.push(Mark { frames: own_marks[at], landmark, best_lead_deg: lead });
            }
        }
        let [_, lowest, exit] = own_marks.map(|frames| own.steps[frames - 1].player.origin.z);
        let halfway_up =
            (own_marks[1]..own_marks[2]).find(|&at| own.steps[at].player.origin.z > (lowest + exit) / 2.0);
        marks.extend(
            halfway_up.filter(|_| exit - lowest >= MIN_CLIMB).map(|at| plain(at + 1, Landmark::HalfwayUp)),
        );
        let top = own.states().position(|player| player.velocity.z <= 0.0).filter(|&top| top < own_marks[0]);
        marks.extend(top.map(|top| plain(top, Landmark::Top)));
    } else {
        for (number, strafe) in (1..).zip(&jump.strafes).take(MAX_STRAFES) {
            let frames = usize::try_from(strafe.first_frame.wrapping_sub(attempt.first_frame)).ok();
            marks.extend(
                frames
                    .filter(|&frames| frames < own.commands.len())
                    .map(|frames| plain(frames, Landmark::Strafe(number))),
            );
        }
    }
    marks.retain(|mark| mark.frames <= end_of(attempt));
    marks
}

/// The `best` line, if one was searched for, rules out the tips that lead away from it.
pub(super) fn find(attempt: &Attempt<'_>, jump: &Jump, best: Option<&Played>) -> Vec<Tip> {
    let task = &attempt.task;
    // A tip may add the duck that the player left out.
    let hand = Hand { key_changes: usize::MAX, ..task.hand };
    let play = |commands: &[Command]| {
        let played = task.replay(commands);
        // The player's own line counts as fair, even if the demo's rounding puts its replay just outside a rule.
        let is_own = commands == attempt.own.commands && played.value.is_finite();
        let is_fair = is_own || played.is_fair() && hand.can_play(&played.commands);
        is_fair.then(|| Trial { value: played.value, frames: played.frames(attempt.first_frame) })
    };
    let best_duck = best.map_or(1, |best| {
        best.commands.iter().rev().take_while(|command| command.buttons.contains(Buttons::DUCK)).count()
    });
    let bench = Bench {
        own: &attempt.own.commands,
        held_before: held_in(&task.last_command),
        marks: marks(attempt, jump, best),
        speed_limit: task.start.speed_limit(&task.settings),
        spare_keys: None,
        best_duck: (best_duck > 0).then_some(best_duck),
        duck_by: end_of(attempt),
        most_worth: best.map_or(f64::INFINITY, |best| best.value) - attempt.player.max(attempt.own.value),
        play: &play,
    };
    bench.tips(usize::MAX)
}
