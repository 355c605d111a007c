//! The JSON of `compare` with one demo.

use kzdem_analysis as found;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Estimate, Heading, percent, vector};
use crate::advice;
use crate::digits::round;
use crate::language::Language;
use crate::ranking::{ranked, ride_totals};
use crate::subject::Subject;

/// Objectives and losses are given to this many decimals.
const DECIMALS: usize = 3;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Optimum {
    #[serde(flatten)]
    heading: Heading,
    /// In the order of the demo.
    comparisons: Vec<Comparison>,
    /// The rides of several compared contacts.
    rides: Vec<Ride>,
    /// The contacts that have no optimum.
    skipped: Vec<Skipped>,
}

#[derive(Serialize, JsonSchema)]
struct Comparison {
    contact: usize,
    /// 1 for the contact that cost most.
    rank: usize,
    first_frame: i32,
    last_frame: i32,
    /// `speed`, `height` or `distance`. On a wall always `speed`.
    objective: &'static str,
    player: f64,
    /// The plane is taken to be endless sideways.
    optimum: f64,
    /// Percent. Null if the search failed, and the optimum is the player's own line for want of another.
    efficiency: Option<f64>,
    /// They add up to the optimum less the player.
    losses: Vec<Loss>,
    /// The 3-D speed that the first touch took, before the comparison starts.
    entry_loss: Estimate,
    advice: Vec<String>,
    /// For `height`: how far above the exit the player and the optimum rise.
    apex: Option<Apex>,
    ramp_bug_frame: Option<i32>,
    /// The state after `first_frame`, from which `commands` run.
    start: Start,
    commands: Vec<Command>,
    /// Needs the map: the best line that stays on the real ramp and leaves it where the player did.
    map_optimum: Option<MapOptimum>,
}

#[derive(Serialize, JsonSchema)]
struct Loss {
    /// `u_too_small`, `u_too_large`, `dead_zone`, `no_key` or `line`.
    cause: &'static str,
    amount: f64,
}

#[derive(Serialize, JsonSchema)]
struct Apex {
    player: f64,
    optimum: f64,
}

#[derive(Serialize, JsonSchema)]
struct Start {
    origin: [f64; 3],
    velocity: [f64; 3],
    /// Of the plane, which the player touches.
    normal: [f64; 3],
    ducked: bool,
    /// The player's own speed limit; 0 for none.
    max_speed: f64,
}

#[derive(Serialize, JsonSchema)]
struct Command {
    frame: i32,
    msec: u8,
    yaw: f64,
    forward: f64,
    side: f64,
    /// The engine's bits: 2 jump, 4 duck.
    buttons: u16,
}

#[derive(Serialize, JsonSchema)]
struct MapOptimum {
    optimum: f64,
    commands: Vec<Command>,
}

#[derive(Serialize, JsonSchema)]
struct Ride {
    ride: usize,
    contacts: usize,
    /// The sum of what its contacts lost, each from its own entry.
    lost: f64,
}

#[derive(Serialize, JsonSchema)]
struct Skipped {
    contact: usize,
    reason: String,
}

impl Optimum {
    pub(super) fn new(
        subject: &Subject<'_>,
        comparisons: &[found::Comparison],
        skipped: &[(usize, found::NotComparable)],
    ) -> Self {
        let ranked = (1..).zip(ranked(subject, comparisons));
        let mut listed: Vec<Comparison> =
            ranked.map(|(rank, (comparison, contact))| Comparison::new(comparison, contact, rank)).collect();
        listed.sort_by_key(|comparison| comparison.contact);
        let ride = |(ride, contacts, lost)| Ride { ride, contacts, lost: round(lost, DECIMALS) };
        Self {
            heading: Heading::of(subject),
            comparisons: listed,
            rides: ride_totals(subject, comparisons).into_iter().map(ride).collect(),
            skipped: skipped
                .iter()
                .map(|(contact, reason)| Skipped { contact: *contact, reason: reason.to_string() })
                .collect(),
        }
    }
}

fn commands(optimum: &found::Optimum) -> Vec<Command> {
    let command = |found::LineFrame { frame, command, .. }: &found::LineFrame| Command {
        frame: *frame,
        msec: command.msec,
        yaw: command.yaw_deg,
        forward: command.forward + 0.0,
        side: command.side + 0.0,
        buttons: command.buttons.bits(),
    };
    optimum.line.iter().map(command).collect()
}

impl Comparison {
    fn new(comparison: &found::Comparison, contact: &found::Contact, rank: usize) -> Self {
        let (player, start) = (round(comparison.player, DECIMALS), &comparison.start);
        // Rounding the running total keeps the rounded parts adding up.
        let mut total = (comparison.player, player);
        let loss = |loss: &found::Loss| {
            let next = total.0 + loss.amount;
            let (_, before) = std::mem::replace(&mut total, (next, round(next, DECIMALS)));
            Loss { cause: loss.cause.name(), amount: round(total.1 - before, DECIMALS) }
        };
        let losses = comparison.losses.iter().map(loss).collect();
        Self {
            contact: contact.id,
            rank,
            first_frame: contact.first_frame,
            last_frame: comparison.optimum.line.last().map_or(contact.last_frame, |frame| frame.frame),
            objective: comparison.objective.name(),
            player,
            optimum: total.1,
            efficiency: comparison.efficiency.map(percent),
            losses,
            entry_loss: contact.entry_loss.into(),
            advice: advice::sentences(Language::English, comparison, contact),
            apex: comparison
                .apex
                .map(|(player, optimum)| Apex { player: round(player, 2), optimum: round(optimum, 2) }),
            ramp_bug_frame: comparison.ramp_bug_frame,
            start: Start {
                origin: vector(start.origin, 4),
                velocity: vector(start.velocity, 4),
                normal: vector(comparison.plane.normal, 6),
                ducked: start.ducked,
                max_speed: round(start.max_speed, 1),
            },
            commands: commands(&comparison.optimum),
            map_optimum: comparison
                .map_optimum
                .as_ref()
                .map(|best| MapOptimum { optimum: round(best.value, DECIMALS), commands: commands(best) }),
        }
    }
}
