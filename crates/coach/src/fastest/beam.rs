//! The search along one leg: a beam of lines, moved on in order of their time, that backs up when it is stuck.

use std::collections::BTreeMap;

use fastrand::Rng;
use kzdem_physics::{Command, Player};
#[cfg(feature = "threads")]
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use super::guide::{Guide, Progress};
use super::leg::End;
use super::pilot::{Fate, Outcome, Rejoin, State, fly};
use super::plan::Plan;
use super::ranking::{Merit, Ranking};

/// Lines whose times lie within one slice of so many milliseconds are ranked together.
const SLICE_MS: u32 = 100;
/// A slice moves on between so many lines, each with at least so many moves.
const LINES_PER_SLICE: (usize, usize) = (5, 160);
const MIN_MOVES_PER_LINE: usize = 6;
/// About so many of its other lines are kept, to back up to.
const SPARE_LINES: usize = 256;
/// A beam is stuck when it has not come this many units further for so many milliseconds.
const STUCK: (f64, u32) = (24.0, 1200);
/// It then goes back by each of these in turn, in milliseconds before it last came further.
const BACK_UPS_MS: [u32; 5] = [700, 1200, 2000, 3000, 4500];
/// All the beams of a run may search again for as long as the player had taken, and for this many seconds more.
const SPARE_S: f64 = 20.0;
/// A beam that has fallen this many seconds behind the player gives up.
const MAX_LAG_S: f64 = 2.0;

/// What a search found.
pub(super) struct Stint {
    /// Each command, and the state after it.
    pub frames: Vec<(Command, Player)>,
    /// Absent if the line reached the leg's end by itself.
    pub handover: Option<Handover>,
}

/// The stations between which a line follows the player.
#[derive(Debug, Clone, Copy)]
pub(super) struct Handover {
    pub from: usize,
    pub until: usize,
}

/// A move, and the chosen line that it goes on from.
#[derive(Debug, Clone, Copy)]
struct Link {
    parent: usize,
    plan: Plan,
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
    start: State,
    steps_per_s: f64,
    rng: Rng,
    ranking: Ranking,
    /// The last move of each line that was chosen.
    chosen: Vec<Option<Link>>,
    /// The ends of lines, by the slice of time that they are in.
    slices: BTreeMap<u32, Vec<Head>>,
    steps: usize,
    moves: usize,
    /// The furthest station that any line has come near.
    front: usize,
    /// The least effort that a line had left, and when.
    record: (f64, u32),
    arrival: Option<(Link, State)>,
    rejoin: (Option<Link>, Rejoin),
}

impl<'a> Beam<'a> {
    /// Starts from the player's state at `station`.
    pub fn new(guide: &'a Guide<'a>, station: usize, steps_per_s: f64, seed: u64) -> Self {
        let from = &guide.leg.stations[station];
        let progress = Progress { rear: station, front: station };
        let progress = guide.advanced(progress, from.player.origin).unwrap_or(progress);
        let start = State { player: from.player, progress, commands: 0, time_ms: 0 };
        let merit = Merit::of(guide, &start);
        Self {
            guide,
            start,
            steps_per_s,
            rng: Rng::with_seed(seed),
            ranking: Ranking::default(),
            chosen: Vec::new(),
            slices: BTreeMap::from([(0, vec![Head { link: None, state: start, merit }])]),
            steps: 0,
            moves: 0,
            front: progress.front,
            record: (merit.to_go, 0),
            arrival: None,
            rejoin: (None, Rejoin { station, commands: 0, lag_s: -from.timer_s }),
        }
    }

    /// Searches as far as it can, and tells `reached` the furthest station now and then. `repeated_s` adds up the
    /// seconds that it backs up by.
    pub fn search(mut self, repeated_s: &mut f64, mut reached: impl FnMut(usize)) -> Stint {
        let leg = self.guide.leg;
        let mut slice = 0;
        // How often it has backed up from the same place, and the record that it had there.
        let mut back_ups = (0, f64::MAX);
        loop {
            let next = self.slices.range(slice..).next().map(|(&slice, _)| slice);
            let time_ms = next.unwrap_or(slice) * SLICE_MS;
            let lag_s = f64::from(time_ms) / 1000.0 - self.rejoin.1.lag_s - leg.stations[self.front].timer_s;
            let is_stuck = next.is_none() || time_ms > self.record.1 + STUCK.1 || lag_s > MAX_LAG_S;
            let is_done = match self.arrival {
                Some((_, arrived)) => is_stuck || time_ms >= arrived.time_ms,
                None => leg.end == End::Rejoin && self.front == leg.last() && lag_s >= 0.0,
            };
            if is_done {
                break;
            }
            if !is_stuck {
                // Slices in which no line ends hand their steps on.
                let share = (time_ms / SLICE_MS - slice + 1).min(3);
                slice = time_ms / SLICE_MS;
                self.move_on(slice, self.steps_per_s * f64::from(share * SLICE_MS) / 1000.0);
                reached(self.front);
                slice += 1;
                continue;
            }
            if self.record.0 < back_ups.1 - 4.0 * STUCK.0 {
                back_ups = (0, self.record.0);
            }
            match BACK_UPS_MS.get(back_ups.0) {
                Some(&back_ms) if *repeated_s < leg.stations[self.front].timer_s + SPARE_S => {
                    slice = self.record.1.saturating_sub(back_ms) / SLICE_MS;
                    *repeated_s += f64::from(time_ms.saturating_sub(slice * SLICE_MS)) / 1000.0;
                    back_ups.0 += 1;
                }
                _ => break,
            }
        }
        self.stint()
    }

    /// Tries moves from the best lines of `slice`, for about so many `steps`.
    fn move_on(&mut self, slice: u32, steps: f64) {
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
                (Link { parent, plan }, outcome, merit, outcome.state.commands - state.commands)
            };
            (0..per_line).map(try_one).collect::<Vec<_>>()
        };
        #[cfg(feature = "threads")]
        let each = jobs.par_iter();
        #[cfg(not(feature = "threads"))]
        let each = jobs.iter();
        for (link, outcome, merit, steps) in each.map(try_moves).collect::<Vec<_>>().into_iter().flatten() {
            self.steps += steps;
            self.moves += 1;
            self.note(slice, link, &outcome, merit);
        }
        let stride = heads.len() / SPARE_LINES + 1;
        let spares = (0..heads.len()).filter(|at| at.is_multiple_of(stride) || best.contains(at));
        self.slices.insert(slice, spares.map(|at| heads[at]).collect());
        let oldest = self.record.1.saturating_sub(BACK_UPS_MS[BACK_UPS_MS.len() - 1]) / SLICE_MS;
        self.slices = self.slices.split_off(&oldest);
    }

    fn note(
        &mut self,
        slice: u32,
        link: Link,
        &Outcome { fate, state, rejoin }: &Outcome,
        merit: Option<Merit>,
    ) {
        if let Some(rejoin) = rejoin.filter(|rejoin| rejoin.lag_s < self.rejoin.1.lag_s) {
            self.rejoin = (Some(link), rejoin);
            self.front = self.front.max(rejoin.station);
        }
        if fate == Fate::Arrived && self.arrival.is_none_or(|(_, best)| state.time_ms < best.time_ms) {
            self.arrival = Some((link, state));
        }
        let Some(merit) = merit else { return };
        self.front = self.front.max(state.progress.front);
        if merit.to_go < self.record.0 - STUCK.0 {
            self.record = (merit.to_go, state.time_ms);
        }
        let slice = (state.time_ms / SLICE_MS).max(slice + 1);
        self.slices.entry(slice).or_default().push(Head { link: Some(link), state, merit });
    }

    /// The line that arrived or, if none did or it is slower than that, the best that rejoined the player.
    fn stint(&self) -> Stint {
        let leg = self.guide.leg;
        let (link, rejoin) = self.rejoin;
        let players_s = leg.stations[leg.last()].timer_s - leg.stations[self.start.progress.rear].timer_s;
        if let Some((link, state)) =
            self.arrival.filter(|(_, state)| f64::from(state.time_ms) / 1000.0 <= players_s)
        {
            return Stint { frames: self.frames(Some(link), state.commands), handover: None };
        }
        // The next search starts past the obstacle, and on a floor if one is near.
        let past = (self.front + 1).min(leg.last());
        let footing = self.guide.footings.iter().copied().find(|footing| (past..past + 16).contains(footing));
        let handover = Handover { from: rejoin.station, until: footing.unwrap_or(past) };
        Stint { frames: self.frames(link, rejoin.commands), handover: Some(handover) }
    }

    /// The first `commands` frames of the line that ends with `last`.
    fn frames(&self, last: Option<Link>, commands: usize) -> Vec<(Command, Player)> {
        let links: Vec<Link> = std::iter::successors(last, |link| self.chosen[link.parent]).collect();
        let mut frames = Vec::new();
        let mut state = self.start;
        for link in links.iter().rev() {
            state =
                fly(self.guide, &state, &link.plan, |command, player| frames.push((*command, *player))).state;
        }
        frames.truncate(commands);
        frames
    }
}
