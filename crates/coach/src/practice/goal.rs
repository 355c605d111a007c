//! What the tries at an obstacle went for, and whether each got there.

use glam::{DVec2, DVec3};
use kzdem_analysis::Surface;
use kzdem_physics::Hull;

use super::attempt::{Arrival, Flight, feet};

/// Floors within a stair's height of each other are one level.
const SAME_LEVEL: f64 = 18.0;
/// A wall is the goal's face if it looks this squarely at the tries, and one of them landed this near behind it.
const MIN_FACING: f64 = 0.5;
const MAX_LANDING_DEPTH: f64 = 128.0;
/// The ground test holds a hull that is this far off the edge.
const EDGE_TOLERANCE: f64 = 1.0;

/// How the goal of an obstacle is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Evidence {
    /// The map shows the ledge.
    Map,
    /// It is the highest floor that a try landed on, and that another fell past.
    Landings,
    /// It is the next ramp, which some tries reached.
    NextRamp,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Verdict {
    pub made: Option<bool>,
    pub margin: Option<f64>,
    pub is_margin_rough: bool,
    pub low: Option<f64>,
}

impl Verdict {
    fn plain(made: bool) -> Self {
        Self { made: Some(made), ..Self::default() }
    }
}

pub(super) enum Goal {
    Ledge(Ledge),
    /// With the lowest height at which a try reached it.
    Ramp(f64),
}

pub(super) struct Ledge {
    z: f64,
    is_mapped: bool,
    heading: DVec2,
    /// How far along the heading the shortest try fell past this height.
    first_fall: Option<f64>,
    /// How far along it the shortest one landed.
    first_landing: Option<f64>,
    /// The face under its edge, where a miss hit that: a place of the origin, and the normal.
    face: Option<(DVec2, DVec2)>,
}

/// The height of the ledge that the map shows for this flight's jump.
fn mapped_z(flight: &Flight<'_>) -> Option<f64> {
    flight.attempt.jump.filter(|_| !matches!(flight.arrival, Arrival::Ramp(_)))?.ledge_z
}

fn floor(flight: &Flight<'_>) -> Option<DVec3> {
    if let Arrival::Floor(feet) = flight.arrival { Some(feet) } else { None }
}

pub(super) fn ends_below(flight: &Flight<'_>, z: f64) -> bool {
    match flight.arrival {
        Arrival::Floor(feet) | Arrival::Ramp(feet) | Arrival::Lost(feet) => feet.z < z - SAME_LEVEL,
        Arrival::Unknown => false,
    }
}

impl Goal {
    /// Absent if there is no map, and the tries all ended alike.
    pub fn of(flights: &[Flight<'_>]) -> Option<Self> {
        let heading = flights.iter().map(Flight::heading).sum::<DVec2>().normalize_or(DVec2::X);
        let ramps = flights.iter().filter_map(|flight| match flight.arrival {
            Arrival::Ramp(feet) => Some(feet.z),
            _ => None,
        });
        let is_above_ramps = |z: &f64| ramps.clone().all(|ramp_z| ramp_z < *z);
        let mapped = flights.iter().filter_map(mapped_z).reduce(f64::max).filter(is_above_ramps);
        let landed =
            flights.iter().filter_map(floor).map(|feet| feet.z).reduce(f64::max).filter(is_above_ramps);
        let inferred = || {
            let ledge = Ledge::new(flights, landed?, false, heading);
            let has_miss = flights.iter().any(|flight| ends_below(flight, ledge.z));
            (has_miss && ledge.first_landing.is_some()).then_some(ledge)
        };
        let ledge = mapped.map(|z| Ledge::new(flights, z, true, heading)).or_else(inferred);
        ledge.map(Self::Ledge).or_else(|| ramps.reduce(f64::min).map(Self::Ramp))
    }

    pub fn evidence(&self) -> Evidence {
        match self {
            Self::Ledge(ledge) if ledge.is_mapped => Evidence::Map,
            Self::Ledge(_) => Evidence::Landings,
            Self::Ramp(_) => Evidence::NextRamp,
        }
    }

    pub fn ledge_z(&self) -> Option<f64> {
        if let Self::Ledge(ledge) = self { Some(ledge.z) } else { None }
    }

    pub fn judge(&self, flight: &Flight<'_>) -> Verdict {
        match (self, flight.arrival) {
            (Self::Ledge(ledge), _) => ledge.judge(flight),
            (Self::Ramp(_), Arrival::Ramp(_)) => Verdict::plain(true),
            (Self::Ramp(_), Arrival::Lost(_)) => Verdict::plain(false),
            (Self::Ramp(z), _) if ends_below(flight, *z) => Verdict::plain(false),
            (Self::Ramp(_), _) => Verdict::default(),
        }
    }
}

impl Ledge {
    fn new(flights: &[Flight<'_>], z: f64, is_mapped: bool, heading: DVec2) -> Self {
        let misses = || flights.iter().filter(|flight| ends_below(flight, z));
        let falls = misses().filter_map(|flight| flight.crossing(z));
        let first_fall = falls.map(|place| heading.dot(place)).reduce(f64::min);
        let mut ledge = Self { z, is_mapped, heading, first_fall, first_landing: None, face: None };
        let landings: Vec<DVec2> = flights.iter().filter_map(|flight| ledge.landing(flight)).collect();
        ledge.first_landing = landings.iter().map(|&place| heading.dot(place)).reduce(f64::min);
        ledge.face = misses().find_map(|flight| ledge.face_hit_by(flight, &landings));
        ledge
    }

    /// Where the flight landed on this ledge. A hop that comes down before the gap is still on the start.
    fn landing(&self, flight: &Flight<'_>) -> Option<DVec2> {
        let feet = floor(flight).filter(|_| !ends_below(flight, self.z))?;
        let is_before_gap = (feet.z - flight.attempt.start.z).abs() < SAME_LEVEL
            && self.first_fall.is_some_and(|fall| self.heading.dot(feet.truncate()) < fall - Hull::WIDTH);
        (!is_before_gap).then_some(feet.truncate())
    }

    /// Where the feet first hit a wall ahead, below this ledge, and the wall's normal.
    fn crash(&self, miss: &Flight<'_>) -> Option<(DVec3, DVec2)> {
        miss.frames().filter(|frame| frame.surface() == Surface::Wall).find_map(|frame| {
            let (feet, normal) = (feet(&frame)?, frame.normal()?.truncate());
            (feet.z < self.z && normal.dot(self.heading) < -MIN_FACING).then_some((feet, normal))
        })
    }

    /// The wall that a miss crashed into, if every landing lies behind it.
    fn face_hit_by(&self, miss: &Flight<'_>, landings: &[DVec2]) -> Option<(DVec2, DVec2)> {
        let (place, normal) = self.crash(miss).map(|(feet, normal)| (feet.truncate(), normal))?;
        let least_depth = landings.iter().map(|&landing| normal.dot(place - landing)).reduce(f64::min)?;
        (-EDGE_TOLERANCE..MAX_LANDING_DEPTH).contains(&least_depth).then_some((place, normal))
    }

    fn past_face(&self, place: DVec2) -> Option<f64> {
        self.face.map(|(point, normal)| normal.dot(point - place))
    }

    fn judge(&self, flight: &Flight<'_>) -> Verdict {
        let is_mapped = mapped_z(flight).is_some_and(|z| (z - self.z).abs() < SAME_LEVEL);
        let mapped = flight.attempt.jump.filter(|_| is_mapped);
        let landing = self.landing(flight);
        let by_arrival = landing.map(|_| true).or(ends_below(flight, self.z).then_some(false));
        let Some(made) = mapped.and_then(|jump| jump.made).or(by_arrival) else { return Verdict::default() };
        let mapped_margin = mapped.and_then(|jump| jump.margin);
        if made {
            let margin = mapped_margin.or_else(|| Some(self.past_face(landing?)?.max(0.0)));
            return Verdict { margin, ..Verdict::plain(true) };
        }

        let miss = Verdict::plain(false);
        if let Some(highest_z) = flight.highest_z().filter(|&z| z < self.z) {
            return Verdict { low: Some(self.z - highest_z), ..miss };
        }
        let fall = flight.crossing(self.z);
        let exact = mapped_margin.or_else(|| self.past_face(fall?));
        let rough = || Some(self.heading.dot(fall?) - self.first_landing?);
        // A try that fell beyond the edge went wide or too far, and was not short.
        let margin = exact.or_else(rough).filter(|&margin| margin <= 0.0);
        Verdict { margin, is_margin_rough: exact.is_none() && margin.is_some(), ..miss }
    }
}
