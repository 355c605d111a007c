//! Tips about the keys: which to hold, when to change them, and when to duck.

use std::ops::Range;

use kzdem_physics::{Buttons, Command};

use super::{Bench, Candidate, Correction};
use crate::line::hand::{held_in, keys_of, runs, with_keys};

/// Changing keys this many frames sooner or later is tried.
const DELAYS: [i32; 6] = [-3, -2, -1, 1, 2, 3];
/// Other keys are tried in this many runs of the player's, the longest that are no plain strafe.
const MAX_RUNS: usize = 8;
/// A hand cannot mend a slip of fewer frames, nor time a duck more finely.
const MIN_FRAMES: usize = 3;

impl Bench<'_> {
    pub(super) fn key_changes(&self, own_value: f64) -> Vec<Candidate> {
        let keys: Vec<Buttons> = self.own.iter().map(keys_of).collect();
        let runs = runs(&keys, |a, b| a == b);
        let attempt = |correction, span: Range<usize>, commands: Vec<Command>| {
            Some(Candidate { correction, span, turn_deg: None, trial: self.gaining(&commands, own_value)? })
        };
        let mut candidates = Vec::new();

        let is_strafe = |run: &Range<usize>| [Buttons::LEFT, Buttons::RIGHT].contains(&keys[run.start]);
        let mut odd: Vec<&Range<usize>> =
            runs.iter().filter(|run| run.len() >= MIN_FRAMES && !is_strafe(run)).collect();
        odd.sort_by_key(|run| std::cmp::Reverse(run.len()));
        for run in odd.into_iter().take(MAX_RUNS) {
            let neighbours = [run.start.checked_sub(1), Some(run.end)]
                .into_iter()
                .flatten()
                .filter_map(|at| keys.get(at).copied());
            for other in neighbours
                .chain(self.spare_keys)
                .filter(|other| !other.is_empty() && *other != keys[run.start])
            {
                let commands = self.with_keys(|at| if run.contains(&at) { other } else { keys[at] });
                candidates.extend(attempt(
                    Correction::Hold { keys: other, instead_of: keys[run.start] },
                    run.clone(),
                    commands,
                ));
            }
        }

        if let [first, _, .., last] = &runs[..] {
            for frames in DELAYS {
                let earlier = |at: usize| at.saturating_add_signed(-frames as isize).min(keys.len() - 1);
                let span = first.end.saturating_add_signed(frames.min(0) as isize)
                    ..last.start + frames.max(0) as usize;
                candidates.extend(attempt(
                    Correction::Delay { frames },
                    span,
                    self.with_keys(|at| keys[earlier(at)]),
                ));
            }
        }

        if let Some(best_duck) = self.best_duck {
            let count = self.duck_by;
            let is_ducking = |command: &Command| command.buttons.contains(Buttons::DUCK);
            let last_duck =
                self.own[..count].iter().rposition(is_ducking).filter(|&last| last >= count - count / 4);
            let own_duck = last_duck.map(|last| {
                self.own[..last].iter().rposition(|command| !is_ducking(command)).map_or(0, |at| at + 1)
            });
            let with_duck = |from: usize, release: usize| {
                let ducked = |(at, command): (usize, &Command)| {
                    let mut buttons = command.buttons;
                    buttons.set(Buttons::DUCK, at >= from || at < release && is_ducking(command));
                    Command { buttons, ..*command }
                };
                self.own.iter().enumerate().map(ducked).collect()
            };
            match own_duck {
                None => {
                    let from = count.saturating_sub(MIN_FRAMES);
                    candidates.extend(attempt(Correction::Duck, from..count, with_duck(from, count)));
                }
                Some(start) => {
                    let from = count.saturating_sub(best_duck + MIN_FRAMES);
                    if from >= start + MIN_FRAMES {
                        candidates.extend(attempt(
                            Correction::DuckLater { frames: from - start },
                            start..from,
                            with_duck(from, start),
                        ));
                    }
                }
            }
        }
        candidates
    }

    /// The player's commands with the move keys that `keys_at` gives. Those that stay keep their amounts.
    fn with_keys(&self, keys_at: impl Fn(usize) -> Buttons) -> Vec<Command> {
        let [mut held, mut own_held] = [self.held_before; 2];
        let changed = |(at, own): (usize, &Command)| {
            let stays = keys_at(at) == keys_of(own) && held == own_held;
            let command = if stays { *own } else { with_keys(*own, keys_at(at), held, self.speed_limit) };
            [held, own_held] = [&command, own].map(held_in);
            command
        };
        self.own.iter().enumerate().map(changed).collect()
    }
}
