//! The JSON of `review`.

use kzdem_analysis::Part;
use kzdem_coach as coach;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Heading, Output};
use kzdem_report::Subject;
use kzdem_report::digits::round;
use kzdem_report::document::remedy;
use kzdem_report::{Language, Say};

/// How fast a run could have been, and where its time went.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Review {
    #[serde(flatten)]
    heading: Heading,
    start_frame: i32,
    finish_frame: i32,
    time_s: f64,
    /// What the places that are measured in seconds add up to.
    lost_s: f64,
    /// The time within reach: `time_s` less the `seconds` of the places.
    allowed_s: f64,
    /// The time of the fastest line that was found along the route, with any commands that a stock client can
    /// send. Null without the map.
    engine_s: Option<f64>,
    /// How much of that is kept as the player had it.
    engine_kept_s: Option<f64>,
    /// What the player has shown more than once, which the lines of the places keep within.
    skill: Option<Skill>,
    /// Seconds first, then speed, then distance, and the costliest first in each.
    places: Vec<Setback>,
    /// The same for each cause.
    totals: Vec<Total>,
    /// How many jumps and rides were compared with their `human` line.
    searched: usize,
    /// The jumps and rides that were not compared.
    left_out: Vec<LeftOut>,
}

/// A moment of a run, and the jump or the notable contact that is nearest in time.
#[derive(Serialize, JsonSchema)]
pub(super) struct Place {
    frame: i32,
    /// What the timer showed.
    timer_s: f64,
    jump: Option<usize>,
    contact: Option<usize>,
    /// The moment is `before`, `in` or `after` it.
    relation: Option<&'static str>,
}

impl From<coach::Place> for Place {
    fn from(place: coach::Place) -> Self {
        Self {
            frame: place.frame,
            timer_s: round(place.timer_s, 3),
            relation: place.near.map(|(relation, _)| relation.into_str()),
            jump: place.near.and_then(|(_, part)| part.jump()),
            contact: place.near.and_then(|(_, part)| part.contact()),
        }
    }
}

/// A place where time, speed or distance was lost.
#[derive(Serialize, JsonSchema)]
struct Setback {
    /// `retry`, `backtrack`, `stop`, `slowdown`, `turn`, `bump`, `bhop_cap`, `fog`, `ramp_entry`,
    /// `rampbug`, `fall`, `hops`, `path`, `ladder`, `speed`, `ride` or `strafes`, which is any jump that could have been longer.
    cause: &'static str,
    /// What `cost` is measured in: `seconds`, `speed` or `distance`.
    unit: &'static str,
    cost: f64,
    /// The time that it cost. Null if nothing proves that it cost any.
    seconds: Option<f64>,
    /// What to do there. Null unless it has `seconds`.
    text: Option<String>,
    /// What its faster line does differently, the most telling first.
    differences: Vec<Difference>,
    /// The single actions that win time there even with a hand's errors, the best first.
    tips: Vec<Tip>,
    /// The speed or distance that the player was left with.
    left: Option<f64>,
    /// How often a retry started again, or the FOG of a late bhop.
    count: Option<usize>,
    /// How many of a retry's tries were made, and started again all the same.
    made_tries: usize,
    /// For a jump, what the best single change mends: `no_duck`, `early_duck`, `ramp` or `strafes`.
    largest_part: Option<&'static str>,
    /// What that change wins back of `cost`.
    largest_part_cost: Option<f64>,
    #[serde(flatten)]
    place: Place,
    first_frame: i32,
    last_frame: i32,
}

#[derive(Serialize, JsonSchema)]
struct Skill {
    turn_deg_per_s: f64,
    /// The least time between two changes of the strafe key.
    hold_ms: f64,
    /// The share that the keys gain of what they could add to the square of the speed: in the air, and on a ramp.
    air_share: f64,
    ramp_share: f64,
    fog: usize,
    taps_duck: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PlaceDifference")]
struct Difference {
    /// `ramp_bug`, `fall`, `wasted_jumps`, `stop`, `cap`, `late_hop`, `missed_hop`, `bump`, `ramp_entry`, `slowdown`, `fewer_jumps`,
    /// `hops_on`, `brakes`, `hits`, `crawls`, `ramp_height`, `climbs`, `fewer_climbs`, `catches_ladder`, `leaves_ladder`,
    /// `skips_ladder`, `takes_ladder`, `shorter`, `faster` or `sooner`.
    kind: &'static str,
    text: String,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PlaceTip")]
struct Tip {
    /// `hop_at_once`, `land_slower` or `keep_running`.
    action: &'static str,
    text: String,
    first_frame: i32,
    last_frame: i32,
    /// The seconds that it wins when it is done exactly.
    worth: f64,
    /// The median of that over tries with a hand's errors.
    typical_worth: f64,
    /// The share of those tries that it wins.
    success: f64,
}

#[derive(Serialize, JsonSchema)]
struct Total {
    cause: &'static str,
    unit: &'static str,
    places: usize,
    cost: f64,
}

#[derive(Serialize, JsonSchema)]
struct LeftOut {
    jump: Option<usize>,
    ride: Option<usize>,
    /// `budget`, `curved`, or a sentence on why it has no best line.
    reason: String,
}

impl LeftOut {
    fn new(part: Part, reason: String) -> Self {
        Self { jump: part.jump(), ride: part.ride(), reason }
    }
}

/// Where one run's time and speed went.
pub fn review(subject: &Subject<'_>, review: &coach::Review) -> String {
    let number = |index| subject.analysis().frame(index).map_or(0, |frame| frame.number());
    let tip = |tip: &coach::PlaceTip| Tip {
        action: tip.action.into_str(),
        text: remedy::tip(Language::English, tip),
        first_frame: number(tip.indices.start),
        last_frame: number(tip.indices.end - 1),
        worth: round(tip.worth, 3),
        typical_worth: round(tip.typical_worth, 3),
        success: round(tip.success, 3),
    };
    let difference = |&contrast: &coach::Contrast| Difference {
        kind: contrast.into_str(),
        text: remedy::contrast(Language::English, contrast),
    };
    let setback = |setback: &coach::Setback| Setback {
        cause: setback.kind.into_str(),
        unit: setback.currency.into_str(),
        cost: round(setback.cost, 2),
        seconds: setback.seconds().map(|seconds| round(seconds, 3)),
        text: setback.seconds().map(|_| remedy::of(Language::English, setback)),
        differences: setback.contrasts.iter().map(difference).collect(),
        tips: setback.tips.iter().map(tip).collect(),
        left: setback.left.map(|left| round(left, 2)),
        count: setback.count,
        made_tries: setback.made_tries,
        largest_part: setback.largest_part.map(|(part, _)| part.into_str()),
        largest_part_cost: setback.largest_part.map(|(_, cost)| round(cost, 2)),
        place: setback.place.into(),
        first_frame: number(setback.indices.start),
        last_frame: number(setback.indices.end - 1),
    };
    let total = |total: coach::Total| Total {
        cause: total.kind.into_str(),
        unit: total.currency.into_str(),
        places: total.places,
        cost: round(total.cost, 2),
    };
    let unsearched = review.unsearched.iter().map(|&part| LeftOut::new(part, "budget".into()));
    let refused =
        review.not_comparable.iter().map(|(part, reason)| LeftOut::new(*part, reason.say(Language::English)));
    Output::Review(Box::new(Review {
        heading: Heading::of(subject),
        start_frame: review.run.start_frame,
        finish_frame: review.run.finish_frame,
        time_s: round(review.run.time_s, 3),
        lost_s: round(review.lost_s(), 3),
        allowed_s: round(review.allowed_s(), 3),
        engine_s: review.engine_time().map(|time| round(time.seconds, 3)),
        engine_kept_s: review.engine_time().map(|time| round(time.kept_s, 3)),
        skill: review.skill.map(|skill| Skill {
            turn_deg_per_s: round(skill.turn_deg_per_s, 1),
            hold_ms: round(skill.hold_ms, 1),
            air_share: round(skill.air_share, 3),
            ramp_share: round(skill.ramp_share, 3),
            fog: skill.fog,
            taps_duck: skill.taps_duck,
        }),
        places: review.setbacks.iter().map(setback).collect(),
        totals: review.totals().into_iter().map(total).collect(),
        searched: review.studied.len(),
        left_out: unsearched
            .chain(review.curved.iter().map(|&part| LeftOut::new(part, "curved".into())))
            .chain(refused)
            .collect(),
    }))
    .line()
}
