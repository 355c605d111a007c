//! Tries one action at one fault: exactly, for a line, and with a hand's errors, for a tip.

use std::cmp::Ordering;
use std::ops::Range;

use kzdem_analysis::{Analysis, Frame};

use super::super::course::Course;
use super::super::leg::Leg;
use super::super::skill::Skill;
use super::choice::{MIN_SECONDS, merit};
use super::follower::{Action, Follower, MAX_LINE_S, Style};
use super::trodden::Print;
use super::{Candidate, Chance};
use crate::tips::trial::{Slip, Stake, Verdict};

/// A hand cannot feel a smaller change of its timing, in milliseconds.
const MIN_TIMING_MS: f64 = 30.0;

/// The style that wins most may need luck, so the best few are tried with errors.
const TRIED_STYLES: usize = 6;

/// One action in a place that wins time even when it is done roughly.
#[derive(Debug, Clone, PartialEq)]
pub struct PlaceTip {
    pub action: Action,
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of each frame from where it begins to the end of the fault.
    pub indices: Range<usize>,
    /// What the timer showed where it begins.
    pub timer_s: f64,
    /// The seconds that it wins when it is done exactly.
    pub worth: f64,
    /// What it wins in the middle one of the tries with a hand's errors.
    pub typical_worth: f64,
    /// The share of those tries that it wins.
    pub success: f64,
}

/// Absent if the action wins no time.
pub(super) fn try_out(
    analysis: &Analysis,
    leg: &Leg,
    Course { scene, route, .. }: &Course<'_>,
    skill: Skill,
    Chance { action, indices }: &Chance,
) -> Option<(Candidate, Option<PlaceTip>)> {
    let from = leg.stations.partition_point(|station| station.index < indices.start).checked_sub(1)?;
    let end = leg.stations.partition_point(|station| station.index + 1 < indices.end).min(leg.last());
    let later = leg.stations[from + 1..].iter().take_while(|station| {
        !station.follows_retry && station.timer_s <= leg.stations[end].timer_s + MAX_LINE_S
    });
    let last = Some(from + later.count()).filter(|&last| last > from)?;
    let followed = leg.stations[from].index..leg.stations[last].index + 1;
    let print = |frame: Frame<'_>| {
        Some(Print { player: frame.player()?, jumped: frame.jumped(), normal: frame.normal() })
    };
    let mut path: Vec<Print> = analysis.frames_in(followed.clone()).filter_map(print).collect();
    path.dedup_by(|next, first| next.player.origin == first.player.origin && !next.jumped);
    let top_speed = path.iter().map(|print| print.player.speed()).fold(0.0, f64::max);
    let follower = Follower {
        leg,
        scene: scene.as_ref(),
        skill,
        stations: (from, last),
        path,
        top_speed,
        action: *action,
        fault_end: indices.end - 1,
    };
    let styles = Style::all(skill.zeal_in(analysis, followed));
    let mut lines: Vec<(Style, Candidate)> =
        styles.filter_map(|style| Some((style, follower.play(style, &Slip::NONE)?))).collect();
    lines.retain(|(_, line)| line.seconds >= MIN_SECONDS);
    let merit = |line: &Candidate| merit(leg, line.from, line.to, line.seconds);
    lines.sort_by(|a, b| merit(&b.1).partial_cmp(&merit(&a.1)).unwrap_or(Ordering::Equal));

    let can_be_felt = !matches!(*action, Action::HopAtOnce { late_ms } if late_ms < MIN_TIMING_MS);
    let tip = lines.iter().filter(|_| can_be_felt).take(TRIED_STYLES).find_map(|(style, line)| {
        let Verdict { typical_worth, success } =
            Verdict::of(Stake::Seconds, |slip| Some(follower.play(*style, slip)?.seconds))?;
        Some(PlaceTip {
            action: *action,
            indices: indices.clone(),
            timer_s: route.clock.timer_s(analysis.frame(indices.start)?.time_s()),
            worth: line.seconds,
            typical_worth,
            success,
        })
    });
    Some((lines.into_iter().next()?.1, tip))
}
