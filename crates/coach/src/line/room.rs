//! Without a map: the room that a demo shows to be free, and the room that a line needs beyond it.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Analysis, Contact};
use kzdem_physics::{Plane, Player};

use super::played::Played;
use super::public::Room;
use super::task::Task;
use super::terrain::{Fence, SLACK};
use super::trail::Trail;

/// A fence stands this far outside the player's path, so that the player's own line keeps it.
const FENCE_GAP: f64 = 2.0 * SLACK;
/// A wall that the player touched this long before or after a line is taken to stand beside it.
const NEIGHBOUR_S: f64 = 0.5;
/// The edge of the start platform is taken to be square to the jump within this angle.
const EDGE_SKEW_DEG: f64 = 60.0;

/// The fence that faces `normal`, just behind all of `places`.
fn behind(places: impl IntoIterator<Item = DVec3>, normal: DVec3, frames: Range<usize>) -> Fence {
    let least = places.into_iter().map(|place| normal.dot(place)).fold(f64::MAX, f64::min);
    Fence { plane: Plane { normal, distance: least - FENCE_GAP }, frames }
}

impl Task<'_> {
    fn places(&self) -> impl Iterator<Item = DVec3> + Clone {
        [self.start.origin].into_iter().chain(self.track.iter().map(|print| print.player.origin))
    }

    pub fn trail(&self) -> Option<Trail> {
        let walls = self.terrain.surfaces.iter().filter(|surface| !surface.is_slope());
        Trail::of(self.places(), &walls.map(|wall| wall.plane).collect::<Vec<_>>())
    }

    /// The walls that the player touched just before or after the frames at `indices`, with the feet above
    /// `least_z`, and was in front of throughout.
    pub fn fences_of_neighbours(
        &self,
        analysis: &Analysis,
        indices: &Range<usize>,
        least_z: f64,
    ) -> Vec<Fence> {
        let time_s = |index: usize| analysis.frame(index).map_or(f64::NAN, |frame| frame.time_s());
        let contacts = analysis.contacts();
        let (earlier, _) =
            contacts.split_at(contacts.partition_point(|contact| contact.indices.end <= indices.start));
        let (_, later) =
            contacts.split_at(contacts.partition_point(|contact| contact.indices.start < indices.end));
        let is_near = |gap_s: f64| (0.0..NEIGHBOUR_S).contains(&gap_s);
        let earlier = earlier.iter().rev().map(|contact| (contact, contact.indices.end - 1));
        let later = later.iter().map(|contact| (contact, contact.indices.start));
        let near = (earlier.take_while(|&(_, index)| is_near(time_s(indices.start) - time_s(index))))
            .chain(later.take_while(|&(_, index)| is_near(time_s(index) - time_s(indices.end - 1))));
        let fence = |(contact, index): (&Contact, usize)| {
            let touch = analysis.frame(index)?.player().filter(|touch| touch.feet_z() > least_z)?;
            let fence = behind([touch.origin], contact.normal, 0..usize::MAX);
            let is_in_front = self.places().all(|place| fence.plane.height_of(place) > SLACK);
            (is_in_front && !contact.is_on_slope()).then_some(fence)
        };
        near.filter_map(fence).collect()
    }

    /// The platform that a jump left at `takeoff` may reach to just before where the player fell past it, on the
    /// way to a lower ramp or, if it `drops`, to a lower floor. A line falls past it no sooner. The ground test pulls
    /// in from `snap` units above.
    pub fn fences_past_platform(&self, takeoff: DVec3, snap: f64, drops: bool) -> Vec<Fence> {
        let is_level = |player: &Player| {
            let standing = Player { ducked: false, ..*player };
            player.velocity.z < 0.0 && standing.feet_z() < takeoff.z + snap
        };
        let slope_of = |surface: Option<usize>| {
            surface.map(|at| &self.terrain.surfaces[at]).filter(|surface| surface.is_slope())
        };
        let first =
            self.track.iter().enumerate().find_map(|(at, print)| Some((at, slope_of(print.surface)?)));
        let flight = first.map_or(if drops { self.track.len() } else { 0 }, |(touch, _)| touch);
        let Some(own_at) = self.track[..flight].iter().position(|print| is_level(&print.player)) else {
            return Vec::new();
        };
        // A line from another take-off may come down a frame sooner or later.
        let mut fall = self.fall(self.start, 0).take(self.track.len());
        let at = fall.position(|[_, after]| is_level(&after)).unwrap_or(own_at);
        let place = self.track[own_at].player.origin;
        let ahead = (place - takeoff).truncate().normalize_or_zero();
        // A platform is most often square to its ramp.
        let level =
            first.map_or(ahead, |(_, slope)| slope.plane.normal.truncate().perp().normalize_or_zero());
        let skewed = [-EDGE_SKEW_DEG, EDGE_SKEW_DEG]
            .map(|skew_deg| DVec2::from_angle(skew_deg.to_radians()).rotate(ahead));
        let normals = skewed.into_iter().chain([level * level.dot(ahead).signum()]);
        normals.map(|normal| behind([place], normal.extend(0.0), at..at + 1)).collect()
    }

    /// The room that `line` needs beside the player's path. Absent with a map.
    pub fn room_of(&self, line: &Played) -> Option<Room> {
        let abreast = self.terrain.trail.as_ref()?.abreast(line.states().map(|player| player.origin));
        let lefts = abreast.map(|(place, path)| path.plane.height_of(place));
        Some(lefts.fold(Room::default(), |room, left| Room {
            left: room.left.max(left),
            right: room.right.max(-left),
        }))
    }
}
