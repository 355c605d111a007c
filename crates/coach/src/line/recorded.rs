//! Makes a task of some frames of a demo.

use std::ops::Range;
use std::rc::Rc;

use glam::DVec2;
use kzdem_analysis::{Analysis, Contact, ContactKind, Frame};
use kzdem_map::Scene;
use kzdem_physics::{Buttons, Command, Player, wrapped_deg};

use super::direction::{Headings, MIN_HEADING_SPEED};
use super::goal::Goal;
use super::hand::Hand;
use super::hazards::Hazards;
use super::task::{Footprint, Task};
use super::terrain::{Knowledge, Surface, Terrain};

/// A line may stay on the slopes this much longer than the player did. It is small because it adds up: a best
/// line that is played and compared again gets it a second time.
const LOITERING_S: f64 = 0.015;
/// Two contacts with one plane are one if at most this many frames lie between them.
const MAX_LOOSE_FRAMES: usize = 5;

/// Where a ride goes from one plane into the next, each is known to reach this many frames past the other's touch.
const SEAM_FRAMES: usize = 2;
/// A wall that the player touched to the very end is taken to go on for this many frames' travel.
const WALL_FRAMES: f64 = 10.0;

/// The commands of `frames`. One that is lost has its frame's view, and the keys and length of the one before.
fn commands<'a>(before: Command, frames: impl Iterator<Item = Frame<'a>>) -> Vec<Command> {
    let mut last = before;
    let command = |frame: Frame<'_>| {
        last = frame.command().unwrap_or(Command { yaw_deg: frame.yaw_deg(), ..last });
        Command { buttons: last.buttons & (Buttons::MOVE_KEYS | Buttons::DUCK | Buttons::JUMP), ..last }
    };
    frames.map(command).collect()
}

/// The states after `frames`. One that is lost lies evenly between the known ones around it.
fn states<'a>(start: Player, frames: impl Iterator<Item = Frame<'a>>) -> Vec<Player> {
    let mut states = vec![start];
    let mut lost = 0;
    for frame in frames {
        let Some(player) = frame.player() else {
            lost += 1;
            continue;
        };
        let before = states[states.len() - 1];
        states.extend((1..=lost).map(|at| {
            let share = f64::from(at) / f64::from(lost + 1);
            let mut between = before;
            between.origin = before.origin.lerp(player.origin, share);
            between.velocity = before.velocity.lerp(player.velocity, share);
            between
        }));
        states.push(player);
        lost = 0;
    }
    states.split_off(1)
}

/// The surfaces of `contacts`, and for each contact the place of its own among them.
fn surfaces(
    analysis: &Analysis,
    contacts: &[&Contact],
    frames: &Range<usize>,
    path: &[Player],
    has_map: bool,
) -> (Vec<Surface>, Vec<usize>) {
    let mut groups: Vec<(&Contact, Vec<Player>)> = Vec::new();
    let mut places = Vec::new();
    for &contact in contacts {
        let within = contact.indices.start.max(frames.start - 1)..contact.indices.end.min(frames.end);
        let touches: Vec<Player> = analysis
            .frames_in(within)
            .filter(|frame| frame.normal().is_some())
            .filter_map(|frame| frame.player())
            .collect();
        let is_same = |(first, known): &(&Contact, Vec<Player>)| {
            let surface = Surface::revealed(first.normal, known, &[], &[]);
            touches.first().is_some_and(|touch| surface.is_met(contact.normal, touch, 0.0))
        };
        let place = groups.iter().position(is_same).unwrap_or(groups.len());
        if place == groups.len() {
            groups.push((contact, Vec::new()));
        }
        if groups[place].0.face.is_none() {
            groups[place].0 = contact;
        }
        groups[place].1.extend(touches);
        places.push(place);
    }
    let surface = |(contact, touches): (&Contact, Vec<Player>)| {
        let mapped = contact.face.as_ref().filter(|_| has_map).zip(touches.get(touches.len() / 2));
        let mapped = mapped.map(|(face, touch)| Surface::of_face(face, touch.hull()));
        // One plane can be several faces, of which the map gives only the one in the middle of the contact.
        let covers =
            |surface: &Surface| touches.iter().skip(1).rev().skip(1).all(|touch| surface.spans(touch, 0.0));
        mapped.filter(covers).unwrap_or_else(|| {
            let plain = Surface::revealed(contact.normal, &touches, &[], &[]);
            let ends = [
                contact.indices.start.saturating_sub(SEAM_FRAMES)..contact.indices.start,
                contact.indices.end..contact.indices.end + SEAM_FRAMES,
            ];
            let beside = ends.into_iter().flat_map(|indices| analysis.frames_in(indices));
            let beside = beside.filter(|frame| {
                frames.contains(&frame.index())
                    && frame.contact().is_some_and(|other| other.is_on_slope() && contact.is_on_slope())
            });
            let mut seams: Vec<Player> = beside
                .filter_map(|frame| frame.player())
                .filter(|player| plain.plane.height_of(plain.place_of(player)) > 0.0)
                .collect();
            if let [.., earlier, last] = path
                && !contact.is_on_slope()
                && contact.indices.end + 1 >= frames.end
            {
                let mut further = *last;
                further.origin += (last.origin - earlier.origin) * WALL_FRAMES;
                seams.push(further);
            }
            Surface::revealed(contact.normal, &touches, &seams, path)
        })
    };
    (groups.into_iter().map(surface).collect(), places)
}

/// The headings around the directions that the player followed: the start's, and then each slope's. A line that
/// `flies_on` may also leave a slope straight upward, which is how the highest ledges are reached.
fn headings(start: &Player, track: &[Footprint], surfaces: &[Surface], flies_on: bool) -> Headings {
    let rides = track.chunk_by(|a, b| a.surface == b.surface).flat_map(|run| {
        let travel: DVec2 = run.iter().map(|print| print.player.velocity.truncate()).sum();
        let slope = run[0].surface.map(|at| &surfaces[at]).filter(|surface| surface.is_slope());
        let inward = slope.map(|slope| -slope.plane.normal.truncate().normalize_or_zero());
        let direction = move |at: usize| {
            let level = inward?.perp() * inward?.perp().dot(travel).signum();
            Some(if flies_on && at + 1 == run.len() && at > 0 { level + inward? } else { level })
        };
        run.iter().enumerate().map(move |(at, print)| (print.player, direction(at)))
    });
    let first = (*start, (start.speed() >= MIN_HEADING_SPEED).then(|| start.velocity.truncate()));
    Headings::of(start, [first].into_iter().chain(rides))
}

impl<'a> Task<'a> {
    /// The task of steering the frames at `indices` better, from the state before the first. `goal` is given
    /// the last slide's surface. Absent unless that state and the last one are known.
    pub fn of_frames<G: Goal + Copy + 'static>(
        analysis: &'a Analysis,
        indices: Range<usize>,
        scene: Option<Scene<'a>>,
        goal: impl FnOnce(Option<usize>) -> G,
    ) -> Option<(Self, G)> {
        let before = analysis.frame(indices.start)?.previous()?;
        let start = before.player()?;
        let last_command = before.command()?;
        let frames = || analysis.frames_in(indices.clone());
        let own = commands(last_command, frames());
        let path =
            Some(states(start, frames())).filter(|path| !path.is_empty() && path.len() == own.len())?;

        let all = analysis.contacts();
        let later = &all[all.partition_point(|contact| contact.indices.end <= indices.start)..];
        let is_known = |contact: &&Contact| {
            let within = contact.indices.start.max(indices.start)..contact.indices.end.min(indices.end);
            analysis.frames_in(within).any(|frame| frame.normal().is_some() && frame.player().is_some())
        };
        let contacts: Vec<&Contact> =
            later.iter().take_while(|contact| contact.indices.start < indices.end).filter(is_known).collect();
        let (surfaces, places) = surfaces(analysis, &contacts, &indices, &path, scene.is_some());

        let mut track: Vec<Footprint> =
            path.iter().map(|&player| Footprint { player, surface: None }).collect();
        let mut earlier: Option<(usize, usize)> = None;
        for (contact, &place) in contacts
            .iter()
            .zip(&places)
            .filter(|(contact, _)| contact.is_on_slope() || contact.kind != ContactKind::Bump)
        {
            let [first, end] = [contact.indices.start, contact.indices.end]
                .map(|index| index.clamp(indices.start, indices.end) - indices.start);
            let joined = earlier.filter(|&(last_place, last_end)| {
                last_place == place && first <= last_end + MAX_LOOSE_FRAMES
            });
            track[joined.map_or(first, |(_, last_end)| last_end)..end]
                .iter_mut()
                .for_each(|print| print.surface = Some(place));
            earlier = Some((place, end));
        }

        let last_slide =
            contacts.iter().zip(&places).rfind(|(contact, _)| contact.is_slide()).map(|(_, &place)| place);
        let goal = goal(last_slide);
        let flies_on = goal.landing().is_some();
        let last_touch =
            track.iter().rposition(|print| print.surface.is_some_and(|at| surfaces[at].is_slope()));
        let last_touch_s = last_touch.map_or(0.0, |last| {
            let own_s: f64 = own[..=last].iter().map(Command::seconds).sum();
            // The map may show more ramp ahead than a jump used.
            let end = &track[last].player;
            let corners = track[last].surface.into_iter().flat_map(|at| &surfaces[at].corners);
            let direction = end.velocity.truncate().normalize_or_zero();
            let ahead =
                corners.map(|&corner| (corner - end.origin).truncate().dot(direction)).fold(0.0, f64::max);
            let ahead_s =
                if scene.is_some() && flies_on { (ahead / end.speed().max(1.0)).min(own_s) } else { 0.0 };
            own_s + LOITERING_S + ahead_s
        });
        let hazards = scene.as_ref().map(|scene| Hazards::beside(scene, &start, &path));
        let mut task = Self {
            start,
            settings: *before.settings(),
            last_command,
            last_turn_deg: before
                .previous()
                .map_or(0.0, |earlier| wrapped_deg(before.yaw_deg() - earlier.yaw_deg())),
            hand: Hand::of(&own),
            line_hand: Hand::repeated_in(&own),
            headings: headings(&start, &track, &surfaces, flies_on),
            terrain: Terrain {
                surfaces,
                knowledge: scene.map_or(Knowledge::Touches, Knowledge::Map),
                hazards,
                ..Terrain::default()
            },
            goal: Rc::new(goal),
            last_touch_s,
            own,
            track,
        };
        if task.terrain.scene().is_none() {
            task.terrain.trail = task.trail();
            // A line that flies on keeps its own margin from the ramp's end.
            task.terrain
                .surfaces
                .iter_mut()
                .filter(|surface| surface.is_slope() && !flies_on)
                .for_each(Surface::cut_corners);
        }
        Some((task, goal))
    }
}
