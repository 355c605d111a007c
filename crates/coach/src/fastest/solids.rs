//! The doors and platforms of a run, held still for a line that passes them at other times than the player.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use kzdem_map::Placement;

/// A player may be riding a moving entity, or waiting for it, who comes within this many units of it in so many
/// seconds.
const NEAR: (f64, f64) = (64.0, 2.0);

/// Where the player was after a frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub index: usize,
    pub time_s: f64,
    pub origin: DVec3,
}

pub(super) struct Solids {
    /// Each entity as it was when the player came nearest to it. Absent if the demo tells of none.
    pub placements: Option<Vec<Placement>>,
    /// The indices of the frames in which one that concerns the player moved or went away.
    pub moves: BTreeSet<usize>,
}

impl Solids {
    /// `changes` are [those of the demo](kzdem_analysis::Timeline::solid_changes), and `reach_of` gives the box in
    /// which a player touches an entity.
    pub fn of(
        changes: impl Iterator<Item = (usize, Placement, bool)>,
        path: &[Visit],
        reach_of: impl Fn(&Placement) -> Option<(DVec3, DVec3)>,
    ) -> Self {
        let mut histories: BTreeMap<u16, Vec<(usize, Placement, bool)>> = BTreeMap::new();
        for change in changes {
            histories.entry(change.1.model).or_default().push(change);
        }
        let place_of = |index: usize| path.partition_point(|visit| visit.index < index);
        let (mut placements, mut moves) = (Vec::new(), BTreeSet::new());
        for history in histories.values() {
            let mut nearest = (f64::MAX, None);
            for (at, &(index, placement, is_there)) in history.iter().enumerate() {
                let Some((min, max)) = reach_of(&placement) else { break };
                let away = |visit: &Visit| visit.origin.distance(visit.origin.max(min).min(max));
                let from = place_of(index);
                let until = history.get(at + 1).map_or(path.len(), |next| place_of(next.0));
                let distance = path[from..until].iter().map(away).fold(f64::MAX, f64::min);
                if distance < nearest.0 {
                    nearest = (distance, is_there.then_some(placement));
                }
                // An entity also appears when it merely comes into view.
                let has_moved = at > 0 && history[at - 1].2 && from > 0;
                let mut soon =
                    path[from..].iter().take_while(|visit| visit.time_s < path[from].time_s + NEAR.1);
                if has_moved && soon.any(|visit| away(visit) < NEAR.0) {
                    moves.insert(index);
                }
            }
            placements.extend(nearest.1);
        }
        Self { placements: (!histories.is_empty()).then_some(placements), moves }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The player runs along x at 250 u/s for 10 s, past entities that are 64 units wide.
    fn solids(changes: &[(usize, u16, [f64; 3], bool)]) -> (Vec<[f64; 3]>, Vec<usize>) {
        let visit =
            |index| Visit { index, time_s: index as f64 / 100.0, origin: DVec3::X * 2.5 * index as f64 };
        let path: Vec<Visit> = (0..1000).map(visit).collect();
        let changes = changes.iter().map(|&(index, model, origin, is_there)| {
            (index, Placement { model, origin: origin.into(), angles_deg: DVec3::ZERO }, is_there)
        });
        let Solids { placements, moves } =
            Solids::of(changes, &path, |at| Some((at.origin - 32.0, at.origin + 32.0)));
        (
            placements.unwrap().iter().map(|placement| placement.origin.into()).collect(),
            moves.into_iter().collect(),
        )
    }

    #[test]
    fn a_door_that_opens_for_the_player_is_waited_for_and_stays_open() {
        let door = |index, z| (index, 1, [1000.0, 0.0, z], true);
        let found = solids(&[door(0, 0.0), door(300, 40.0), door(310, 80.0), door(900, 0.0)]);
        assert_eq!(found, (vec![[1000.0, 0.0, 80.0]], vec![300, 310]));
    }

    #[test]
    fn what_comes_into_view_or_moves_far_away_holds_nobody_up() {
        let block = |index, is_there| (index, 1, [1000.0, 0.0, -40.0], is_there);
        let fan = |index, y| (index, 2, [1000.0, y, 0.0], true);
        let found = solids(&[fan(0, 900.0), block(380, true), fan(390, 901.0), block(600, false)]);
        assert_eq!((found.0[0], found.0.len(), found.1), ([1000.0, 0.0, -40.0], 2, vec![]));
    }

    #[test]
    fn what_the_player_broke_is_gone() {
        let glass = |index, is_there| (index, 1, [1000.0, 0.0, 0.0], is_there);
        assert_eq!(solids(&[glass(0, true), glass(350, false)]), (vec![], vec![350]));
    }
}
