//! The rules of a line, written again without the coach.

use kzdem_analysis::Analysis;
use kzdem_coach::{Correction, LineFrame, Tip};
use kzdem_physics::{Buttons, Command, Hull, Plane, Player, Settings, Sweep, Trace, World, step};
use kzdem_simulate::Take;

/// The step in which a command holds an angle, twice.
const YAW_ROUNDING_DEG: f64 = 0.011;

pub fn commands(frames: &[LineFrame]) -> Vec<Command> {
    frames.iter().map(|frame| frame.command).collect()
}

/// The player's commands from the frame with this index on.
pub fn own_commands(analysis: &Analysis, indices: std::ops::Range<usize>) -> Vec<Command> {
    analysis.frames_in(indices).filter_map(|frame| frame.command()).collect()
}

/// Endless ramps, as the origin of a standing player meets them.
pub struct Ramps(pub Vec<Plane>);

impl World for Ramps {
    fn trace(&self, sweep: &Sweep) -> Trace {
        let lift = Hull::Standing.half_size().z - sweep.hull.half_size().z;
        let trace =
            |plane: &Plane| Plane { distance: plane.distance - lift * plane.normal.z, ..*plane }.trace(sweep);
        let traces = self.0.iter().map(trace);
        traces.min_by(|a, b| a.fraction.total_cmp(&b.fraction)).unwrap_or(Trace::CLEAR)
    }
}

/// The state after each of `commands`.
pub fn play(start: Player, commands: &[Command], settings: &Settings, world: &impl World) -> Vec<Player> {
    let mut player = start;
    let play = |command| {
        player = step(&player, command, settings, world).player;
        player
    };
    commands.iter().map(play).collect()
}

/// The take up to the frame with this index, and then `commands`.
pub fn retake(original: &Take, index: usize, commands: &[Command]) -> Take {
    let run_up = original.shots()[..=index].iter().map(|shot| shot.command);
    run_up.chain(commands.iter().copied()).fold(original.restarted(), |mut take, command| {
        take.run(command);
        take
    })
}

pub fn wrapped_deg(angle_deg: f64) -> f64 {
    (angle_deg + 180.0).rem_euclid(360.0) - 180.0
}

/// The changes of keys, the fastest turn, and the largest change of the turn.
fn demands(commands: &[Command]) -> [f64; 3] {
    let keys = |command: &Command| {
        let direction = [command.forward, command.side].map(|amount| amount.partial_cmp(&0.0));
        (direction, command.buttons.contains(Buttons::DUCK))
    };
    let turns: Vec<f64> =
        commands.windows(2).map(|two| wrapped_deg(two[1].yaw_deg - two[0].yaw_deg)).collect();
    [
        commands.windows(2).filter(|two| keys(&two[0]) != keys(&two[1])).count() as f64,
        turns.iter().map(|turn| turn.abs()).fold(0.0, f64::max),
        turns.windows(2).map(|two| (two[1] - two[0]).abs()).fold(0.0, f64::max),
    ]
}

#[track_caller]
pub fn assert_human(line: &[Command], own: &[Command], case: &str) {
    let [asked, shown] = [line, own].map(demands);
    let is_within = asked.iter().zip(shown).all(|(asked, shown)| *asked <= shown + YAW_ROUNDING_DEG);
    assert!(is_within, "{case}: the line asks for {asked:?}, and the player showed {shown:?}");
}

/// A stock client gives a key half of its 400 u/s in the frame in which it goes down, and no move without its key.
/// `own` are the player's commands from the one before the line on, which are whatever the player's client sent.
#[track_caller]
pub fn assert_sendable(line: &[Command], own: &[Command], case: &str) {
    let befores = own[..1].iter().chain(line);
    for (at, (before, command)) in befores.zip(line).enumerate() {
        let presses = |command: &Command| (command.forward, command.side, command.buttons - Buttons::DUCK);
        let is_own = own
            .get(at..at + 2)
            .is_some_and(|own| [before, command].map(presses) == [&own[0], &own[1]].map(presses));
        let amounts = [
            (Buttons::FORWARD, command.forward),
            (Buttons::BACK, -command.forward),
            (Buttons::RIGHT, command.side),
            (Buttons::LEFT, -command.side),
        ];
        for (key, amount) in amounts.into_iter().filter(|&(_, amount)| amount > 0.0 && !is_own) {
            let most = if before.buttons.contains(key) { 400.0 } else { 200.0 };
            assert!(command.buttons.contains(key) && amount <= most, "{case}: {command:?} after {before:?}");
        }
    }
}

/// The angle between the leftmost and the rightmost direction of travel.
pub fn swept_deg(states: impl IntoIterator<Item = Player>) -> f64 {
    let moving = states.into_iter().filter(|player| player.speed() > 50.0);
    let headings: Vec<f64> =
        moving.map(|player| player.velocity.truncate().to_angle().to_degrees()).collect();
    let [mut turned, mut least, mut most] = [0.0_f64; 3];
    for two in headings.windows(2) {
        turned += wrapped_deg(two[1] - two[0]);
        least = least.min(turned);
        most = most.max(turned);
    }
    most - least
}

/// The widest case is a climb straight up a ramp: a line may head along the ramp, 45° down it, and 15° past straight up.
#[track_caller]
pub fn assert_no_spin(line: &[LineFrame], own: impl IntoIterator<Item = Player>, case: &str) {
    let [line, own] = [swept_deg(line.iter().map(|frame| frame.player)), swept_deg(own)];
    assert!(line <= own + 150.0, "{case}: the line sweeps {line:.0}°, and the player {own:.0}°");
}

/// The commands of a tip about the view, made from nothing but what it says. `own` begins with `first_frame`.
pub fn as_told(tip: &Tip, own: &[Command], first_frame: i32) -> Option<Vec<Command>> {
    let Correction::Turn { extra_deg, .. } = tip.correction else { return None };
    let is_turned = |&(frame, _): &(i32, &Command)| (tip.first_frame..=tip.last_frame).contains(&frame);
    let seconds: f64 = (first_frame..).zip(own).filter(is_turned).map(|(_, own)| own.seconds()).sum();
    let mut turn_deg = 0.0;
    let turned = |numbered: (i32, &Command)| {
        turn_deg += if is_turned(&numbered) { extra_deg * numbered.1.seconds() / seconds } else { 0.0 };
        Command { yaw_deg: numbered.1.yaw_deg + turn_deg, ..*numbered.1 }
    };
    Some((first_frame..).zip(own).map(turned).collect())
}
