//! The tips of one contact.

use std::cell::RefCell;

use kzdem_physics::Command;

use super::attempt::Attempt;
use super::search::Solution;
use crate::line::goals::exit::LooseExit;
use crate::line::hand::held_in;
use crate::line::played::Played;
use crate::line::terrain::SLACK;
use crate::tips::{Bench, Landmark, Mark, Tip, Trial, wish_deg};

/// A view that is to be set at once takes this many frames.
const SETTLING_FRAMES: usize = 5;

pub(super) fn find(attempt: &Attempt<'_>, best: &Solution, difference: f64, most: usize) -> Vec<Tip> {
    let Attempt { task, exit, .. } = attempt;
    let own = &task.own;
    let replayed_z = task.replay(own).states().next_back().map_or(f64::MIN, |end| end.origin.z);
    let judge = LooseExit {
        exit,
        floor_z: if exit.is_slope { attempt.lowest_z - SLACK } else { f64::MIN },
        top_z: replayed_z.max(exit.own.origin.z),
        frame_s: attempt.usual_s,
    };
    // A trial mostly starts as the last one did, and those frames are not played again.
    let last = RefCell::new(Played::default());
    let play = |commands: &[Command]| {
        let mut played = last.take();
        played.truncate(played.commands.iter().zip(commands).take_while(|(old, new)| old == new).count());
        let played = task.play_on(played, &mut { judge }, |_, so_far, _| commands.get(so_far.len()).copied());
        let trial = played
            .is_fair()
            .then(|| Trial { value: played.value, frames: played.frames(attempt.first_frame()) });
        last.replace(played);
        trial
    };

    let count = own.len();
    let height = |at: usize| task.track[at].player.origin.z;
    let lowest = (0..count).min_by(|&a, &b| height(a).total_cmp(&height(b)));
    let middle = match lowest.filter(|&at| exit.is_slope && (count / 6..count - count / 6).contains(&at)) {
        Some(at) => (at + 1, Landmark::Lowest),
        None => (count / 2, Landmark::Halfway),
    };
    let places = [
        (0, Landmark::Touch),
        (SETTLING_FRAMES.min(count), Landmark::AtOnce),
        middle,
        (count, Landmark::Exit),
    ];
    let mark = |(frames, landmark): (usize, Landmark)| {
        let last = frames.checked_sub(1).filter(|&last| last < count);
        let lead = last.and_then(|last| Some(wish_deg(&best.played.commands[last])? - wish_deg(&own[last])?));
        Mark { frames, landmark, best_lead_deg: lead }
    };
    let bench = Bench {
        own,
        held_before: held_in(&task.last_command),
        marks: places.map(mark).into(),
        speed_limit: task.start.speed_limit(&task.settings),
        spare_keys: Some(attempt.key),
        best_duck: None,
        duck_by: count,
        most_worth: difference,
        play: &play,
    };
    bench.tips(most)
}
