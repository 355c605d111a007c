//! The JSON of one contact against its optimum.

use kzdem_coach as coach;
use schemars::JsonSchema;
use serde::Serialize;

use super::line::{self, Command, DECIMALS, Start, Tip, commands};
use super::{Estimate, percent};
use kzdem_report::Language;
use kzdem_report::advice;
use kzdem_report::digits::round;

#[derive(Serialize, JsonSchema)]
pub(super) struct Comparison {
    contact: usize,
    /// 1 for the contact that cost most.
    rank: usize,
    first_frame: i32,
    /// The last that is compared, which is before a landing or a second plane.
    last_frame: i32,
    /// `speed`, `height` or `distance`. On a wall always `speed`.
    objective: &'static str,
    player: f64,
    /// The plane is taken to be endless sideways. Null if the search failed.
    optimum: Option<f64>,
    /// `converged`; `unconverged` if the search had not come to rest; `player` if it found nothing better;
    /// `failed` if it found no line as good as the player's.
    origin: &'static str,
    /// No line under these rules gives more. Null without gravity.
    bound: Option<f64>,
    /// The percentage that the player added of what steering could add to this objective, after the touch.
    /// Null if the recording cuts the contact off, or the search failed.
    efficiency: Option<f64>,
    /// They add up to the optimum less the player.
    losses: Vec<Loss>,
    /// The 3-D speed that the first touch took, before the comparison starts.
    entry_loss: Option<Estimate>,
    /// The texts of `tips`, after a sentence on a ramp bug if there was one.
    advice: Vec<String>,
    /// At most three, the best first.
    tips: Vec<Tip>,
    /// For `height`: how far above the exit the player and the optimum rise.
    apex: Option<Apex>,
    ramp_bug_frame: Option<i32>,
    /// The state after `first_frame`, from which `commands` run.
    start: StartOnPlane,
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
struct StartOnPlane {
    #[serde(flatten)]
    state: Start,
    /// Of the plane, which the player touches.
    normal: [f64; 3],
}

#[derive(Serialize, JsonSchema)]
struct MapOptimum {
    optimum: f64,
    commands: Vec<Command>,
}

impl Comparison {
    pub fn new(best: &coach::Comparison, contact: &kzdem_analysis::Contact, rank: usize) -> Self {
        let player = round(best.player, DECIMALS);
        // The losses can miss the difference in their last digit, and the optimum is the figure to keep.
        let total: f64 = best.losses.iter().map(|loss| loss.amount).sum();
        let scale = if total > 0.0 { best.difference() / total } else { 1.0 };
        let amounts = line::parts(best.player, best.losses.iter().map(|loss| scale * loss.amount));
        let losses: Vec<Loss> = best
            .losses
            .iter()
            .zip(amounts)
            .map(|(loss, amount)| Loss { cause: loss.cause.into_str(), amount })
            .collect();
        let on_ramp = |optimum: &coach::Optimum| MapOptimum {
            optimum: round(optimum.value, DECIMALS),
            commands: commands(&optimum.line),
        };
        Self {
            contact: contact.id,
            rank,
            first_frame: contact.first_frame,
            last_frame: best.last_frame(contact),
            objective: best.objective.into_str(),
            player,
            optimum: best.is_solved().then(|| round(best.optimum.value, DECIMALS)),
            origin: best.optimum.origin.into_str(),
            bound: line::bound(best.bound),
            efficiency: best.whole_efficiency(contact).map(percent),
            losses: if best.is_solved() { losses } else { Vec::new() },
            entry_loss: contact.has_entry.then(|| contact.entry_loss.into()),
            advice: advice::sentences(Language::English, best, contact),
            tips: line::tips(&best.tips, advice::of_contact(Language::English, best, contact)),
            apex: best
                .apex
                .map(|(player, optimum)| Apex { player: round(player, 2), optimum: round(optimum, 2) }),
            ramp_bug_frame: best.ramp_bug_frame,
            start: StartOnPlane { state: (&best.start).into(), normal: best.plane.normal.into() },
            commands: commands(&best.optimum.line),
            map_optimum: best
                .map_optimum
                .as_ref()
                .filter(|best| best.origin != coach::Origin::Failed)
                .map(on_ramp),
        }
    }
}
