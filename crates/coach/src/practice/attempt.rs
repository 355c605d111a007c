//! Everything in a demo that may be a try, and where each ended.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Analysis, Contact, ContactKind, Frame, Jump, Motion};
use kzdem_physics::Hull;

/// A jump's heading is taken over this long, which is before a ramp can have turned it.
const HEADING_S: f64 = 0.4;
/// A flight is followed for at most this many frames.
const MAX_FLIGHT_FRAMES: usize = 6000;

/// A jump, a notable contact, or a jump with such a contact.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub demo: usize,
    pub analysis: &'a Analysis,
    pub map: &'a str,
    pub jump: Option<&'a Jump>,
    pub contact: Option<&'a Contact>,
    pub first_index: usize,
    /// Where the feet were.
    pub start: DVec3,
    pub heading: DVec2,
}

/// Where a flight ended, with the place of the feet.
#[derive(Debug, Clone, Copy)]
pub(super) enum Arrival {
    Floor(DVec3),
    /// Another ramp.
    Ramp(DVec3),
    /// A teleport, water or death.
    Lost(DVec3),
    Unknown,
}

/// What follows an attempt's ramp or, without one, its take-off.
pub(super) struct Flight<'a> {
    pub attempt: &'a Attempt<'a>,
    pub indices: Range<usize>,
    pub arrival: Arrival,
}

pub(super) fn feet(frame: &Frame<'_>) -> Option<DVec3> {
    Some(frame.origin()?.with_z(frame.feet_z()?))
}

/// The attempts that start among `indices`, in order.
pub(super) fn find(demo: usize, analysis: &Analysis, indices: Range<usize>) -> Vec<Attempt<'_>> {
    let contact = |id: &usize| analysis.contacts().get(id - 1).filter(|contact| contact.notable);
    let mut parts: Vec<(Option<&Jump>, Option<&Contact>)> = Vec::new();
    for jump in analysis.jumps() {
        let contacts = jump.contacts.iter().filter_map(contact);
        let slides = contacts.clone().filter(|contact| contact.is_slide());
        let walls = contacts.filter(|contact| contact.kind == ContactKind::WallSlide);
        if slides.clone().next().is_some() {
            // The wall that such a jump meets is the one that it crashes into.
            parts.extend(slides.map(|slide| (Some(jump), Some(slide))));
        } else if jump.takeoff.distance(jump.finish) >= Hull::WIDTH {
            parts.push((Some(jump), walls.max_by_key(|wall| wall.indices.len())));
        }
    }
    let is_in_a_jump = |contact: &Contact| {
        let jumps = analysis.jumps();
        let next = jumps.partition_point(|jump| jump.indices.end <= contact.indices.start);
        jumps.get(next).is_some_and(|jump| jump.contacts.contains(&contact.id))
    };
    let stands_alone = |contact: &&Contact| {
        contact.kind == ContactKind::WallRun || contact.is_slide() && !is_in_a_jump(contact)
    };
    let alone = analysis.contacts().iter().filter(|contact| contact.notable).filter(stands_alone);
    parts.extend(alone.map(|contact| (None, Some(contact))));

    let mut attempts: Vec<Attempt<'_>> = (parts.into_iter())
        .filter_map(|(jump, contact)| Attempt::new(demo, analysis, jump, contact))
        .filter(|attempt| indices.contains(&attempt.first_index))
        .collect();
    attempts.sort_by_cached_key(|attempt| attempt.first_index);
    attempts
}

impl<'a> Attempt<'a> {
    fn new(
        demo: usize,
        analysis: &'a Analysis,
        jump: Option<&'a Jump>,
        contact: Option<&'a Contact>,
    ) -> Option<Self> {
        // On a surf map one jump leads over many ramps, and a try at a later one starts on it.
        let leads_to = |jump: &&Jump, contact: &Contact| {
            let mut contacts = jump.contacts.iter().filter_map(|id| analysis.contacts().get(id - 1));
            contacts
                .find(|first| first.is_slide() && first.notable)
                .is_none_or(|first| first.ride == contact.ride)
        };
        let takeoff = jump.filter(|jump| contact.is_none_or(|contact| leads_to(jump, contact)));
        let indices = takeoff.map(|jump| &jump.indices).or(contact.map(|contact| &contact.indices))?;
        let first = analysis.frame(indices.start)?;
        let start = takeoff.map(|jump| jump.takeoff.extend(jump.level_z)).or_else(|| feet(&first))?;
        let is_early = |frame: &Frame<'_>| {
            frame.motion() != Motion::Teleport
                && (takeoff.is_none() || frame.time_s() - first.time_s() <= HEADING_S)
        };
        let ahead = analysis
            .frames_in(indices.clone())
            .take_while(is_early)
            .filter_map(|frame| frame.origin())
            .last()?;
        Some(Self {
            demo,
            analysis,
            map: &analysis.timeline().info().segments.get(first.segment())?.map,
            jump,
            contact,
            first_index: indices.start,
            start,
            heading: (ahead - start).truncate().normalize_or_zero(),
        })
    }

    pub fn is_on_slope(&self) -> bool {
        self.contact.is_some_and(Contact::is_on_slope)
    }

    /// The jump that it starts with.
    pub fn takeoff(&self) -> Option<&'a Jump> {
        self.jump.filter(|jump| jump.indices.start == self.first_index)
    }

    pub fn distance(&self) -> Option<f64> {
        self.takeoff().filter(|jump| jump.invalid.is_none()).map(|jump| jump.distance.value)
    }

    /// How good it was, whatever its goal. On a ramp that is the height that its exit is worth, since speed
    /// alone favours the try that sank deepest.
    pub fn strength(&self) -> f64 {
        let on_ramp = self.contact.filter(|contact| contact.is_on_slope()).and_then(|contact| {
            let exit = self.analysis.frame(contact.indices.end - 1)?;
            let gravity = exit.settings().gravity.max(1.0);
            Some(exit.feet_z()? + contact.exit_speed_3d.value.powi(2) / (2.0 * gravity))
        });
        let along_wall = self.contact.filter(|_| self.jump.is_none()).map(|contact| contact.exit_speed.value);
        on_ramp.or(along_wall).or(self.distance()).unwrap_or_default()
    }

    pub fn flight(&self) -> Flight<'_> {
        let slide = self.contact.filter(|contact| contact.is_slide());
        if let Some(wall_run) = self.contact.filter(|_| slide.is_none() && self.jump.is_none()) {
            return Flight { attempt: self, indices: wall_run.indices.clone(), arrival: Arrival::Unknown };
        }
        let first = slide.map_or(self.first_index, |slide| slide.indices.end - 1);
        let mut indices = first..first + 1;
        let mut last_feet = self.start;
        let mut arrival = Arrival::Unknown;
        for frame in self.analysis.frames_in(first..first + MAX_FLIGHT_FRAMES) {
            if frame.previous().is_none() || matches!(frame.motion(), Motion::Ladder | Motion::Noclip) {
                break;
            }
            if matches!(frame.motion(), Motion::Teleport | Motion::Dead | Motion::Water) {
                arrival = Arrival::Lost(last_feet);
                break;
            }
            indices.end = frame.index() + 1;
            last_feet = feet(&frame).unwrap_or(last_feet);
            // A jump bug lands without a frame on the ground.
            let ends_jump = |jump: &Jump| jump.height_change.is_some() && jump.indices.end == indices.end;
            if frame.on_ground() == Some(true) || self.jump.is_some_and(ends_jump) {
                arrival = Arrival::Floor(last_feet);
                break;
            }
            let Some(ramp) = frame.contact().filter(|contact| contact.is_slide()) else { continue };
            if !slide.is_some_and(|slide| slide.ride == ramp.ride || slide.shares_surface_with(ramp)) {
                arrival = Arrival::Ramp(last_feet);
                break;
            }
            indices.start = frame.index();
        }
        Flight { attempt: self, indices, arrival }
    }
}

impl Flight<'_> {
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        self.attempt.analysis.frames_in(self.indices.clone())
    }

    /// The way that it sets out: a ramp may have turned it from that of the take-off.
    pub fn heading(&self) -> DVec2 {
        let exit = self.frames().next().filter(|_| self.attempt.is_on_slope());
        exit.and_then(|frame| frame.velocity()?.truncate().try_normalize()).unwrap_or(self.attempt.heading)
    }

    pub fn highest_z(&self) -> Option<f64> {
        self.frames().filter_map(|frame| frame.feet_z()).reduce(f64::max)
    }

    /// Where the feet last fell through `z`.
    pub fn crossing(&self, z: f64) -> Option<DVec2> {
        let path: Vec<DVec3> = self.frames().filter_map(|frame| feet(&frame)).collect();
        let step = path.windows(2).rfind(|step| step[0].z >= z && step[1].z < z)?;
        Some(step[0].lerp(step[1], (step[0].z - z) / (step[0].z - step[1].z)).truncate())
    }
}
