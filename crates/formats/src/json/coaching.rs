//! The JSON of `compare` with one demo.

use kzdem_analysis::Part;
use kzdem_coach::{self as coach, Coaching};
use schemars::JsonSchema;
use serde::Serialize;

use super::Heading;
use super::comparison::Comparison;
use super::line::{self, DECIMALS, Hand, Lines, Start, Tip};
use super::run_up::RunUp;
use kzdem_report::Subject;
use kzdem_report::advice;
use kzdem_report::digits::round;
use kzdem_report::document::divergence;
use kzdem_report::{Language, Say};

#[derive(Serialize, JsonSchema)]
pub(crate) struct Optimum {
    #[serde(flatten)]
    heading: Heading,
    /// The best jump first.
    jumps: Vec<JumpComparison>,
    /// Of contacts, in the order of the demo.
    comparisons: Vec<Comparison>,
    /// Those that were searched as a whole, and those of several compared contacts, in the order of the demo.
    rides: Vec<Ride>,
    /// The contacts that have no optimum.
    skipped: Vec<Skipped>,
    skipped_jumps: Vec<SkippedJump>,
    skipped_rides: Vec<SkippedRide>,
    /// The notable jumps that were left out to save time. `--all` searches them.
    unsearched_jumps: Vec<usize>,
    unsearched_rides: Vec<usize>,
}

/// `player`, the `human` line, the `engine` line and `bound` are in rising order.
#[derive(Serialize, JsonSchema)]
struct JumpComparison {
    jump: usize,
    takeoff_frame: i32,
    /// `distance`, `height` (the highest ledge above the take-off), `speed` (at the end) or `time` (the seconds won
    /// by the landing, so 0 for `player`).
    objective: &'static str,
    player: f64,
    /// How long the frames that the lines stand in for took the player.
    time_s: f64,
    /// The last place on the ground, at the height of the feet. Distance and height are measured from it.
    takeoff: [f64; 3],
    /// The height of the feet at which a distance or a speed is measured: the take-off's, or a higher landing's.
    level_z: f64,
    /// The state after `takeoff_frame`.
    start: Start,
    hand: Hand,
    lines: Lines,
    /// If the search from the take-off failed: the frame at which the `human` line leaves the player's own.
    /// What the phases before it cost is then unknown, and they hold 0.
    takeover_frame: Option<i32>,
    /// No line under these rules gives more. Null where the argument for it does not hold.
    bound: Option<f64>,
    /// They add up to the `human` line less the player.
    phases: Vec<Phase>,
    /// The first touch of a ramp or wall.
    touch: Option<Touches>,
    /// At most three, the best first.
    tips: Vec<Tip>,
    /// Needs the map.
    made: Option<bool>,
    /// Needs the map: how far past the far edge the player came down; negative is short.
    margin: Option<f64>,
    /// Needs the map: for a miss that never rose to the ledge after its last slide, by how much.
    too_low: Option<f64>,
    /// Needs the map: what the `human` line reaches from the same take-off.
    reach: Option<Reach>,
    /// For a jump from a run that could have been faster.
    prestrafe: Option<Prestrafe>,
    /// A run-up so slow that it is the first thing to change, before the `tips`.
    slow_takeoff: Option<SlowTakeOff>,
    /// The lines that start on the ground. Null if neither beats those in `lines`.
    run_up: Option<RunUp>,
    /// How the `human` line differs from the player's, in words.
    differences: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Phase {
    /// `approach`, `touch`, `ramp` or `flight`.
    phase: &'static str,
    amount: f64,
}

#[derive(Serialize, JsonSchema)]
struct Touches {
    player: Touch,
    human: Option<Touch>,
}

#[derive(Serialize, JsonSchema)]
struct Touch {
    /// Between the velocity and the plane.
    angle_deg: f64,
    /// The speed into the plane.
    speed_in: f64,
    /// What that took from the 3-D speed.
    loss: f64,
}

#[derive(Serialize, JsonSchema)]
struct Reach {
    /// The longest gap straight ahead of the edge.
    block: Option<f64>,
    /// The highest ledge above the take-off.
    ledge: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
struct SlowTakeOff {
    text: String,
    /// The prestrafe that it asks for.
    prestrafe: f64,
    /// What the player's own commands gain from that.
    worth: f64,
}

#[derive(Serialize, JsonSchema)]
struct Prestrafe {
    player: f64,
    best: f64,
    wall_run: bool,
    /// What the `human` line gains from the best.
    worth: f64,
}

/// What follows `lost` is null if the ride was not searched as a whole.
#[derive(Default, Serialize, JsonSchema)]
struct Ride {
    ride: usize,
    /// How many of its contacts were compared.
    contacts: usize,
    /// The sum of what they lost, each from its own entry. It is not the ride's `human` line less `player`.
    lost: f64,
    /// The first frame that the lines steer.
    first_frame: Option<i32>,
    /// The frame in which the player left.
    last_frame: Option<i32>,
    /// `speed` (in 3-D, there) or `time` (the seconds won, so 0 for `player`).
    objective: Option<&'static str>,
    player: Option<f64>,
    /// How long those frames took the player.
    time_s: Option<f64>,
    /// The state before `first_frame`.
    start: Option<Start>,
    hand: Option<Hand>,
    /// Each leaves within 16 units of where the player left, heading within 5° of the same way.
    lines: Option<Lines>,
    /// The lines take over on the way, at `first_frame`, and not before the first touch.
    shortened: Option<bool>,
    /// Why there is no `human` line that beats the player.
    reason: Option<String>,
    /// At most three, the best first. Each is judged at the ride's exit.
    tips: Option<Vec<Tip>>,
    /// How the `human` line differs from the player's, in words.
    differences: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Skipped {
    contact: usize,
    reason: String,
}

#[derive(Serialize, JsonSchema)]
struct SkippedJump {
    jump: usize,
    reason: String,
}

#[derive(Serialize, JsonSchema)]
struct SkippedRide {
    ride: usize,
    reason: String,
}

/// The id and the reason of each skipped part of one kind.
fn skipped<T>(
    coaching: &Coaching,
    id_of: fn(Part) -> Option<usize>,
    entry: fn(usize, String) -> T,
) -> Vec<T> {
    let skipped = coaching.skipped.iter();
    skipped.filter_map(|&(part, reason)| Some(entry(id_of(part)?, reason.say(Language::English)))).collect()
}

impl Optimum {
    pub(super) fn new(subject: &Subject<'_>, coaching: &Coaching) -> Self {
        let mut ranked: Vec<_> = (1..).zip(coaching.ranked_contacts(subject.analysis())).collect();
        ranked.sort_by_key(|(_, (_, contact))| contact.id);
        let comparisons =
            ranked.into_iter().map(|(rank, (best, contact))| Comparison::new(best, contact, rank));
        let jumps = coaching
            .jumps_in(subject.analysis())
            .into_iter()
            .map(|(best, jump)| JumpComparison::new(best, jump));
        Self {
            heading: Heading::of(subject),
            jumps: jumps.collect(),
            comparisons: comparisons.collect(),
            rides: rides(subject, coaching),
            skipped: skipped(coaching, Part::contact, |contact, reason| Skipped { contact, reason }),
            skipped_jumps: skipped(coaching, Part::jump, |jump, reason| SkippedJump { jump, reason }),
            skipped_rides: skipped(coaching, Part::ride, |ride, reason| SkippedRide { ride, reason }),
            unsearched_jumps: coaching.unsearched.iter().copied().filter_map(Part::jump).collect(),
            unsearched_rides: coaching.unsearched.iter().copied().filter_map(Part::ride).collect(),
        }
    }
}

fn rides(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Ride> {
    let totals = coaching.ride_totals(subject.analysis());
    let total = |&(ride, contacts, lost): &(usize, usize, f64)| Ride {
        ride,
        contacts,
        lost: round(lost, DECIMALS),
        ..Ride::default()
    };
    let searched = |best: &coach::RideComparison| {
        let of_ride = totals.iter().find(|(ride, ..)| *ride == best.ride);
        Ride {
            first_frame: Some(best.first_frame),
            last_frame: Some(best.last_frame),
            objective: Some(best.objective.into_str()),
            player: Some(round(best.player, DECIMALS)),
            time_s: Some(round(best.time_s, DECIMALS)),
            start: Some((&best.start).into()),
            hand: Some(best.hand.into()),
            lines: Some(Lines::new(best.human.as_ref(), best.engine.as_ref())),
            differences: divergence::sentence(Language::English, &best.divergences),
            shortened: Some(best.is_shortened),
            reason: best.reason.map(|reason| reason.say(Language::English)),
            tips: Some(line::tips(&best.tips, advice::of_ride(Language::English, best))),
            ..total(of_ride.unwrap_or(&(best.ride, 0, 0.0)))
        }
    };
    let is_only_a_total = |&&(ride, contacts, _): &&(usize, usize, f64)| {
        contacts > 1 && coaching.rides.iter().all(|best| best.ride != ride)
    };
    let mut rides: Vec<Ride> = coaching.rides.iter().map(searched).collect();
    rides.extend(totals.iter().filter(is_only_a_total).map(total));
    rides.sort_by_key(|ride| ride.ride);
    rides
}

impl From<coach::Touch> for Touch {
    fn from(touch: coach::Touch) -> Self {
        let [angle_deg, speed_in, loss] =
            [touch.angle_deg, touch.speed_in, touch.loss].map(|value| round(value, 2));
        Self { angle_deg, speed_in, loss }
    }
}

impl JumpComparison {
    fn new(best: &coach::JumpComparison, jump: &kzdem_analysis::Jump) -> Self {
        let amounts = line::parts(best.player, best.phases.iter().map(|loss| loss.amount));
        let phases = best
            .phases
            .iter()
            .zip(amounts)
            .map(|(loss, amount)| Phase { phase: loss.phase.into_str(), amount });
        let rounded = |value: f64| round(value, 2);
        Self {
            jump: jump.id,
            takeoff_frame: jump.takeoff_frame,
            objective: best.objective.into_str(),
            player: round(best.player, DECIMALS),
            time_s: round(best.time_s, DECIMALS),
            takeoff: jump.takeoff.extend(jump.level_z).into(),
            level_z: best.level_z,
            start: (&best.start).into(),
            hand: best.hand.into(),
            lines: Lines::new(Some(&best.human), Some(&best.engine)),
            takeover_frame: best.takeover_frame,
            bound: line::bound(best.bound),
            phases: phases.collect(),
            touch: best
                .touch
                .map(|(player, human)| Touches { player: player.into(), human: human.map(Touch::from) }),
            tips: line::tips(&best.tips, advice::of_jump(Language::English, best)),
            run_up: RunUp::of(best),
            differences: divergence::sentence(Language::English, &best.divergences),
            made: jump.made,
            margin: jump.margin.map(rounded),
            too_low: jump.too_low.map(rounded),
            reach: best
                .reach
                .map(|reach| Reach { block: reach.block.map(rounded), ledge: reach.ledge.map(rounded) }),
            slow_takeoff: best.slow_takeoff.map(|slow| SlowTakeOff {
                text: advice::of_takeoff(Language::English, &slow),
                prestrafe: rounded(slow.best),
                worth: round(slow.worth, DECIMALS),
            }),
            prestrafe: best.prestrafe.map(|prestrafe| Prestrafe {
                player: rounded(prestrafe.player),
                best: rounded(prestrafe.best),
                wall_run: prestrafe.is_wall_run,
                worth: round(prestrafe.worth, DECIMALS),
            }),
        }
    }
}
