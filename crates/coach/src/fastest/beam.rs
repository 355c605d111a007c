//! A beam of lines along one leg, moved on in order of their time.

use std::collections::BTreeMap;

use fastrand::Rng;
#[cfg(feature = "threads")]
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::guide::Guide;
use super::line::RunFrame;
use super::pilot::{Fate, Outcome, State, fly};
use super::plan::Plan;
use super::ranking::{Merit, Ranking};

/// Lines whose times lie within one slice of so many milliseconds are ranked together.
pub(super) const SLICE_MS: u32 = 100;
/// A slice moves on between so many lines, each with at least so many moves.
const LINES_PER_SLICE: (usize, usize) = (5, 160);
const MIN_MOVES_PER_LINE: usize = 6;
/// About so many of its other lines are kept, to back up to.
const SPARE_LINES: usize = 256;

/// A move, and the chosen line that it goes on from.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    parent: usize,
    plan: Plan,
}

/// A move that was played.
pub(super) struct Move {
    pub link: Link,
    pub outcome: Outcome,
    /// Absent if the line does not go on.
    pub merit: Option<Merit>,
}

/// The end of a line.
#[derive(Debug, Clone, Copy)]
struct Head {
    /// Absent at the start.
    link: Option<Link>,
    state: State,
    merit: Merit,
}

pub(super) struct Beam<'a> {
    guide: &'a Guide<'a>,
    pub start: State,
    rng: Rng,
    ranking: Ranking,
    /// The last move of each line that was chosen.
    chosen: Vec<Option<Link>>,
    /// The ends of lines, by the slice of time that they are in.
    slices: BTreeMap<u32, Vec<Head>>,
    steps: usize,
    moves: usize,
}

impl<'a> Beam<'a> {
    /// Starts from the player's state at `station`.
    pub fn new(guide: &'a Guide<'a>, station: usize, seed: u64) -> Self {
        let start = State::at(guide, station);
        let head = Head { link: None, state: start, merit: Merit::of(guide, &start) };
        Self {
            guide,
            start,
            rng: Rng::with_seed(seed),
            ranking: Ranking::default(),
            chosen: Vec::new(),
            slices: BTreeMap::from([(0, vec![head])]),
            steps: 0,
            moves: 0,
        }
    }

    /// The first slice from `slice` on in which a line ends.
    pub fn next_slice(&self, slice: u32) -> Option<u32> {
        self.slices.range(slice..).next().map(|(&slice, _)| slice)
    }

    /// Forgets the lines that end before `slice`.
    pub fn forget_before(&mut self, slice: u32) {
        self.slices = self.slices.split_off(&slice);
    }

    /// Tries moves from the best lines of `slice`, for about so many `steps`, and keeps those that end `is_hopeful`.
    pub fn move_on(&mut self, slice: u32, steps: f64, is_hopeful: impl Fn(&State) -> bool) -> Vec<Move> {
        let heads = self.slices.remove(&slice).unwrap_or_default();
        // Until moves have been played, one is taken to last 50 steps.
        let steps_per_move = (self.steps + 5000) as f64 / (self.moves + 100) as f64;
        let moves = (steps / steps_per_move) as usize;
        let lines = (moves / MIN_MOVES_PER_LINE).clamp(LINES_PER_SLICE.0, LINES_PER_SLICE.1);
        let per_line = (moves / lines).max(MIN_MOVES_PER_LINE);
        let merits: Vec<Merit> = heads.iter().map(|head| head.merit).collect();
        let mut jobs = Vec::new();
        let best = self.ranking.choose(&merits, lines);
        for &at in &best {
            jobs.push((self.chosen.len(), heads[at].state, self.rng.u64(..)));
            self.chosen.push(heads[at].link);
        }
        let guide = self.guide;
        let try_moves = |&(parent, state, seed): &(usize, State, u64)| {
            let mut rng = Rng::with_seed(seed);
            let try_one = |_| {
                let plan = Plan::random(guide, &state.player, state.progress, &mut rng);
                let outcome = fly(guide, &state, &plan, |_, _| ());
                let merit = (outcome.fate == Fate::GoesOn).then(|| Merit::of(guide, &outcome.state));
                (
                    Move { link: Link { parent, plan }, outcome, merit },
                    outcome.state.commands - state.commands,
                )
            };
            (0..per_line).map(try_one).collect::<Vec<_>>()
        };
        #[cfg(feature = "threads")]
        let each = jobs.par_iter();
        #[cfg(not(feature = "threads"))]
        let each = jobs.iter();
        let mut played = Vec::new();
        for (one, steps) in each.map(try_moves).collect::<Vec<_>>().into_iter().flatten() {
            self.steps += steps;
            self.moves += 1;
            let state = one.outcome.state;
            if let Some(merit) = one.merit.filter(|_| is_hopeful(&state)) {
                let later = (state.time_ms / SLICE_MS).max(slice + 1);
                self.slices.entry(later).or_default().push(Head { link: Some(one.link), state, merit });
            }
            played.push(one);
        }
        let stride = heads.len() / SPARE_LINES + 1;
        let spares = (0..heads.len()).filter(|at| at.is_multiple_of(stride) || best.contains(at));
        self.slices.insert(slice, spares.map(|at| heads[at]).collect());
        played
    }

    /// The moves of the line that ends with `last`, in order.
    pub fn plans(&self, last: Option<Link>) -> Vec<Plan> {
        let links = std::iter::successors(last, |link| self.chosen[link.parent]);
        let mut plans: Vec<Plan> = links.map(|link| link.plan).collect();
        plans.reverse();
        plans
    }
}

/// The first `commands` frames that `plans` make from `station`.
pub(super) fn frames_of(guide: &Guide<'_>, station: usize, plans: &[Plan], commands: usize) -> Vec<RunFrame> {
    let mut frames = Vec::new();
    let mut state = State::at(guide, station);
    for plan in plans {
        state = fly(guide, &state, plan, |&command, &player| {
            frames.push(RunFrame { command, player, kept: None })
        })
        .state;
    }
    frames.truncate(commands);
    frames
}
