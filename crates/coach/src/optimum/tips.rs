//! The tips of one contact.

use std::cell::RefCell;

use kzdem_physics::{Buttons, Command};

use super::course::{Control, Course};
use super::search::Solution;
use crate::line::hand::moves_of;
use crate::line::terrain::SLACK;
use crate::tips::{Bench, Landmark, Mark, Tip, Trial, wish_deg};

/// A view that is to be set at once takes this many frames.
const SETTLING_FRAMES: usize = 5;

pub(super) fn find(
    course: &Course<'_>,
    best: &Solution,
    difference: f64,
    lowest_z: f64,
    most: usize,
) -> Vec<Tip> {
    let own = course.own_commands();
    let exit = &course.exit;
    let own_end = course.ride(|at, _| Control::Exactly(own[at])).last().map(|end| end.player.origin.z);
    let top_z = own_end.map_or(exit.origin.z, |z| z.max(exit.origin.z));
    let floor_z = if course.is_slope { lowest_z - SLACK } else { f64::MIN };
    // One trial mostly starts as the last one did.
    let last_line = RefCell::new(Vec::new());
    let play = |commands: &[Command]| {
        let mut played = last_line.borrow_mut();
        course.ride_again(&mut played, commands, floor_z)?;
        let mut line = &played[..];
        if course.is_slope && exit.velocity.z > 0.0 {
            // A line that rises through the player's exit height may have run out of ramp there.
            let above = line.iter().rev().take_while(|stride| stride.player.origin.z > top_z).count();
            line = &line[..line.len() - above.saturating_sub(1)];
        }
        let end = line.last()?.player;
        let states = || line.iter().map(|stride| &stride.player);
        // Speed that comes only from ending lower is no gain, nor is height where there may be no ramp.
        let keeps_heights = end.origin.z >= exit.origin.z - SLACK
            && (course.objective == super::Objective::Speed
                || end.origin.z <= exit.origin.z + end.velocity.z.max(0.0) * course.usual_s + SLACK);
        let is_fair = (!course.is_slope || keeps_heights) && course.headings.allow(&course.start, states());
        is_fair.then(|| Trial { value: course.score_at(&end, end.origin.z), frames: course.frames(line) })
    };

    let count = own.len();
    let lowest =
        (0..count).min_by(|&a, &b| course.legs[a].after.origin.z.total_cmp(&course.legs[b].after.origin.z));
    let middle = match lowest.filter(|&at| course.is_slope && (count / 6..count - count / 6).contains(&at)) {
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
        let lead = last.and_then(|last| Some(wish_deg(&best.line[last].command)? - wish_deg(&own[last])?));
        Mark { frames, landmark, best_lead_deg: lead }
    };
    let key = [Buttons::FORWARD, Buttons::BACK, Buttons::LEFT, Buttons::RIGHT]
        .into_iter()
        .find(|&key| moves_of(key, key, 1.0) == course.key);
    let bench = Bench {
        own: &own,
        marks: places.map(mark).into(),
        speed_limit: course.start.speed_limit(course.settings()),
        spare_keys: key,
        best_duck: None,
        duck_by: count,
        most_worth: difference,
        play: &play,
    };
    bench.tips(most)
}
