//! The commands that the frames without a network record may have had, likeliest first.

use kzdem_physics::{Buttons, Command, Game, Player, STOCK_KEY_SPEED};

use super::timings::Timings;
use crate::recording::keys::{KeyLog, WALK};
use crate::recording::tick::{Input, Tick};

/// How this client turns keys into move amounts, as far as its recorded commands show.
#[derive(Debug)]
pub(super) struct Client {
    /// Absent when the client scales its moves down to the player's speed limit.
    key_speed: Option<f64>,
    /// The last recorded command.
    last: Input,
    /// The key log has been seen to move.
    has_log: bool,
    /// The key log of the last recorded command, and the speed limit and game that it was made in.
    last_log: Option<(KeyLog, f32, Game)>,
    timings: Timings,
}

impl Client {
    pub fn new() -> Self {
        Self {
            key_speed: None,
            last: Input::default(),
            has_log: false,
            last_log: None,
            timings: Timings::default(),
        }
    }

    /// Takes note of a frame that has a stored state.
    pub fn learn(&mut self, tick: &Tick, max_speed: f32, game: Game) {
        self.has_log |= !tick.keys.moved().is_empty();
        let Some(input) = tick.input else { return };
        self.last = input;
        let amount = input.forward.abs().max(input.side.abs());
        if amount > 0.0 && tick.keys.moved().is_empty() && !tick.keys.held.contains(WALK) {
            self.key_speed = (amount > max_speed + 1.0).then_some(amount.into());
        }
        self.last_log = Some((tick.keys, max_speed, game));
    }

    /// Whether the key log accounted for the last recorded command.
    fn is_log_right(&self) -> bool {
        let Some((keys, max_speed, game)) = self.last_log else { return false };
        let logged = self.input(&keys, |key| keys.share(key), max_speed.into(), game);
        let input = self.last;
        (logged.forward - input.forward).abs() + (logged.side - input.side).abs() + input.up.abs() < 0.5
    }

    /// The command that `keys` give when each counts for its `share` of a full move (`CL_CreateMove`).
    fn input(&self, keys: &KeyLog, share: impl Fn(Buttons) -> f64, max_speed: f64, game: Game) -> Input {
        let key_speed = self.key_speed.unwrap_or(STOCK_KEY_SPEED);
        let mut command = Command {
            forward: key_speed * (share(Buttons::FORWARD) - share(Buttons::BACK)),
            side: key_speed * (share(Buttons::RIGHT) - share(Buttons::LEFT)),
            ..Command::default()
        };
        if self.key_speed.is_none() && max_speed > 0.0 {
            command = command.limited_to(max_speed);
        }
        let pace = match (keys.held.contains(WALK), game) {
            (false, _) => 1.0,
            (true, Game::CounterStrike) => 0.52,
            (true, _) => 0.3,
        };
        let forward = (command.forward * pace) as f32;
        let side = (command.side * pace) as f32;
        Input { msec: 0, buttons: keys.buttons(), forward, side, up: 0.0 }
    }

    /// Candidates for the commands of `ticks[first..=last]`. Recorded ones are kept in each.
    pub fn candidates(
        &mut self,
        ticks: &[Tick],
        first: usize,
        last: usize,
        player: &Player,
        game: Game,
    ) -> Vec<Vec<Input>> {
        let span = &ticks[first..=last];
        let next = ticks[last..]
            .iter()
            .take(super::MAX_SPAN_FRAMES)
            .find_map(|tick| tick.input)
            .unwrap_or(self.last);
        let fill = |guess: &dyn Fn(usize, &Tick) -> Input| -> Vec<Input> {
            span.iter().enumerate().map(|(at, tick)| tick.input.unwrap_or_else(|| guess(at, tick))).collect()
        };
        let mut keyings = vec![
            fill(&|_, tick| self.input(&tick.keys, |key| tick.keys.share(key), player.max_speed, game)),
            fill(&|_, tick| {
                self.input(&tick.keys, |key| tick.keys.buttons().contains(key).into(), player.max_speed, game)
            }),
        ];
        // Keys that the log does not show, as a joystick's: the ends' commands, with one switch.
        if !(self.has_log && self.is_log_right()) {
            keyings.extend(
                (0..=span.len())
                    .rev()
                    .map(|switch| fill(&|at, _| if at < switch { self.last } else { next })),
            );
        }
        for keying in &mut keyings {
            keying.iter_mut().for_each(|input| input.msec = 0);
        }
        let timings = self.timings.candidates(ticks, first, last, [self.last.msec, next.msec]);
        let timed = |keying: &[Input], timing: &[u8]| {
            keying.iter().zip(timing).map(|(input, &msec)| Input { msec, ..*input }).collect()
        };
        distinct(keyings)
            .iter()
            .flat_map(|keying| timings.iter().map(|timing| timed(keying, timing)))
            .collect()
    }
}

/// The first of each, in order.
pub(crate) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
