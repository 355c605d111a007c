//! The tips of one contact.

use kzdem_analysis::{Analysis, Contact};
use kzdem_physics::Command;

use super::attempt::{Attempt, SLOW_SPEED};
use crate::budget::Allowance;
use crate::line::Objective;
use crate::line::goals::exit::LooseExit;
use crate::line::played::{Foul, Played};
use crate::line::terrain::SLACK;
use crate::ride::exit_of_ride;
use crate::tips::edits::Subject;
use crate::tips::trial::{Slip, Stake};
use crate::tips::{Landmark, Tip, ride};

pub(super) fn find(attempt: &Attempt<'_>, analysis: &Analysis, contact: &Contact) -> Vec<Tip> {
    let Attempt { task, exit, frames, .. } = attempt;
    let is_surfed = exit.is_slope && task.track.iter().all(|print| print.player.speed() >= SLOW_SPEED);
    if is_surfed && exit.objective == Objective::Speed {
        // The next ramp can take back what a tip won on this one, so it is judged at the end of the ride.
        let start = frames[0].index();
        let end = exit_of_ride(analysis, contact.ride).map_or(0, |exit| exit.index() + 1);
        let is_near = (start + frames.len()..=start + Allowance::CONTACT_TIPS.frames).contains(&end);
        return if is_near {
            ride::find(analysis, start..end, contact.ride, Some(contact))
        } else {
            Vec::new()
        };
    }
    let next = analysis.contact(contact.id + 1);
    if next.is_some_and(|next| next.ride == contact.ride && next.is_on_slope()) {
        return Vec::new();
    }
    at_its_end(attempt)
}

fn at_its_end(attempt: &Attempt<'_>) -> Vec<Tip> {
    let Attempt { task, exit, .. } = attempt;
    let replayed_z = task.replay(&task.own).states().next_back().map_or(f64::MIN, |end| end.origin.z);
    let judge = LooseExit {
        exit,
        floor_z: if exit.is_slope { attempt.lowest_z - SLACK } else { f64::MIN },
        top_z: replayed_z.max(exit.own.origin.z),
        frame_s: attempt.usual_s,
    };
    let judged = |commands: &[Command], mut judge: LooseExit<'_>| {
        task.play_on(Played::default(), &mut judge, |_, so_far, _| commands.get(so_far.len()).copied())
    };
    let play = |commands: &[Command]| Some(judged(commands, judge)).filter(Played::is_fair);
    // A try that ends lower or higher is valued as if it flew on to the player's height.
    let play_roughly = |commands: &[Command], _: &Slip| {
        let played = judged(commands, LooseExit { floor_z: f64::MIN, ..judge });
        let end = played.states().next_back().filter(|_| !matches!(played.foul, Some((_, Foul::Hazard))))?;
        Some(exit.value_at_own_height(end))
    };
    let own = judged(&task.own, LooseExit { floor_z: f64::MIN, ..judge });
    if !own.value.is_finite() {
        return Vec::new();
    }

    let count = task.own.len();
    let mut marks = match exit.is_slope {
        true => vec![(0, Landmark::Touch), (count, Landmark::Exit)],
        false => vec![(0, Landmark::Wall), (count, Landmark::WallEnd)],
    };
    let height = |at: usize| task.track[at].player.origin.z;
    let lowest = (0..count).min_by(|&a, &b| height(a).total_cmp(&height(b)));
    let lowest = lowest.filter(|&at| exit.is_slope && (count / 6..count - count / 6 - 1).contains(&at));
    marks.extend(lowest.map(|at| (at + 1, Landmark::Lowest)));
    let subject = Subject {
        task,
        first_frame: attempt.first_frame(),
        marks,
        strafes: Vec::new(),
        spare_keys: Some(attempt.key),
        is_jump: false,
        stake: if exit.objective == Objective::Distance { Stake::Units } else { Stake::Speed },
        play: &play,
        play_roughly: &play_roughly,
    };
    subject.tips(&own)
}
