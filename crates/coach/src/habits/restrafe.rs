//! Plays a flight with its strafes rearranged, and the mouse following as the player's does.
//!
//! A strafe turns the velocity, so after a longer strafe the old view would point the wrong way. Each frame therefore
//! keeps its angle to the velocity, and the view that this asks for is then smoothed to what the player's hand did.

use kzdem_physics::{Buttons, Command, wrapped_deg};

use super::flight::{Beat, Flight, Flown, MAX_LEAN_DEG, Strafe, heading_deg};

/// The jerk of the mouse is measured over this long, so that its steps do not count at a high frame rate.
const JERK_S: f64 = 0.01;
const SMOOTHING_PASSES: usize = 200;
/// A view is smooth enough if no jerk passes the limit by more than this.
const SMOOTH_DEG: f64 = 0.02;

/// Frames that stay together: a strafe, or what lies between two.
struct Piece {
    /// Where it began in the flight.
    first: usize,
    beats: Vec<Beat>,
    /// For a strafe: how many frames it should get, before all strafes are fitted into the flight.
    wanted: Option<f64>,
}

pub(super) struct Script<'a> {
    flight: &'a Flight<'a>,
    pieces: Vec<Piece>,
}

impl<'a> Script<'a> {
    pub fn of(flight: &'a Flight<'a>) -> Self {
        let piece = |beats: std::ops::Range<usize>, is_strafe: bool| Piece {
            first: beats.start,
            wanted: is_strafe.then_some(beats.len() as f64),
            beats: flight.beats[beats].to_vec(),
        };
        let (mut pieces, mut end) = (Vec::new(), 0);
        for Strafe { beats, .. } in &flight.strafes {
            pieces.extend([piece(end..beats.start, false), piece(beats.clone(), true)]);
            end = beats.end;
        }
        pieces.push(piece(end..flight.beats.len(), false));
        Self { flight, pieces }
    }

    fn place_of(&self, strafe: &Strafe) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.wanted.is_some() && piece.first == strafe.beats.start)
    }

    /// Takes out the first `frames` of `strafe` and, with `cuts_idle`, what lies before it.
    pub fn close_up(&mut self, strafe: &Strafe, frames: usize, cuts_idle: bool, keeps_course: bool) {
        let Some(at) = self.place_of(strafe) else { return };
        let idle = if cuts_idle { std::mem::take(&mut self.pieces[at - 1].beats).len() } else { 0 };
        let piece = &mut self.pieces[at];
        let frames = frames.min(piece.beats.len() - 1);
        piece.beats.drain(..frames);
        piece.wanted = Some((piece.beats.len() + if keeps_course { 0 } else { idle + frames }) as f64);
    }

    /// Lowers V·cos u by `amount` in the frames of `strafe` that `is_meant`.
    pub fn tighten(
        &mut self,
        strafe: &Strafe,
        amount: f64,
        keeps_course: bool,
        is_meant: impl Fn(&Beat) -> bool,
    ) {
        let Some(at) = self.place_of(strafe) else { return };
        let piece = &mut self.pieces[at];
        let (mut old_dv, mut new_dv) = (0.0, 0.0);
        for beat in &mut piece.beats {
            let amount = if is_meant(beat) { amount } else { 0.0 };
            beat.lean_deg += strafe.side.sign() * (amount / beat.before.speed().max(1.0)).to_degrees();
            old_dv += beat.dv;
            new_dv += (beat.dv + amount).max(0.0);
        }
        // A strafe turns the course by the sum of its dV.
        let shrink = if keeps_course && new_dv > 0.0 { (old_dv / new_dv).clamp(0.5, 2.0) } else { 1.0 };
        piece.wanted = Some(piece.beats.len() as f64 * shrink);
    }

    /// The frames in order, with the strafes fitted into the time of the flight.
    fn beats(&self) -> Vec<Beat> {
        let idle: usize =
            (self.pieces.iter().filter(|piece| piece.wanted.is_none())).map(|piece| piece.beats.len()).sum();
        let wanted: f64 = self.pieces.iter().filter_map(|piece| piece.wanted).sum();
        let scale = (self.flight.beats.len() - idle) as f64 / wanted;
        let (mut beats, mut strafed) = (Vec::new(), 0.0_f64);
        for piece in &self.pieces {
            let Some(wanted) = piece.wanted else {
                beats.extend(&piece.beats);
                continue;
            };
            let frames = ((strafed + wanted * scale).round() - strafed.round()) as usize;
            strafed += wanted * scale;
            // A strafe grows and shrinks in its middle, so that it starts and ends as it did.
            let (own, kept) = (&piece.beats, frames.min(piece.beats.len()));
            beats.extend(&own[..kept / 2]);
            beats.extend(std::iter::repeat_n(own[own.len() / 2], frames - kept));
            beats.extend(&own[own.len() - kept.div_ceil(2)..]);
        }
        beats
    }

    pub fn play(&self) -> Option<Flown> {
        let (flight, beats) = (self.flight, self.beats());
        let keyed = flight.with_keys(&beats.iter().map(|beat| beat.keys).collect::<Vec<Buttons>>());
        let exact = flight.play(flight.start, |at, player| {
            let beat = beats.get(at)?;
            // At a higher speed the same V·cos u takes a smaller angle.
            let is_forward = beat.lean_deg.abs() < MAX_LEAN_DEG;
            let shrink =
                if is_forward { (beat.before.speed() / player.speed().max(1.0)).min(2.0) } else { 1.0 };
            Some(Command { yaw_deg: heading_deg(player) + beat.lean_deg * shrink, ..*keyed.get(at)? })
        })?;
        let mut view_deg = 0.0;
        let unwrapped = |command: &Command| {
            view_deg += wrapped_deg(command.yaw_deg - view_deg);
            view_deg
        };
        let mut views_deg: Vec<f64> = exact.commands.iter().map(unwrapped).collect();
        let stride = flight.frames_in(JERK_S).max(1);
        let own_deg: Vec<f64> = flight.beats.iter().map(|beat| beat.view_deg).collect();
        let limit_deg = (2 * stride..own_deg.len()).map(|end| jerk_deg(&own_deg, end, stride).abs());
        smooth(&mut views_deg, stride, limit_deg.fold(0.0, f64::max));
        let smoothed = (exact.commands.iter().zip(views_deg))
            .map(|(command, view_deg)| Command { yaw_deg: view_deg.rem_euclid(360.0), ..*command });
        flight.replay(flight.start, &Vec::from_iter(smoothed))
    }
}

/// The change of the view's turn, over the two strides that end at `end`.
fn jerk_deg(views_deg: &[f64], end: usize, stride: usize) -> f64 {
    views_deg[end] - 2.0 * views_deg[end - stride] + views_deg[end - 2 * stride]
}

/// Moves the three views of each jerk above `limit_deg` as little as brings it to the limit, until none is left.
fn smooth(views_deg: &mut [f64], stride: usize, limit_deg: f64) {
    for _ in 0..SMOOTHING_PASSES {
        let mut worst_deg = 0.0_f64;
        for end in 2 * stride..views_deg.len() {
            let jerk_deg = jerk_deg(views_deg, end, stride);
            let excess_deg = jerk_deg - jerk_deg.clamp(-limit_deg, limit_deg);
            views_deg[end] -= excess_deg / 6.0;
            views_deg[end - stride] += excess_deg / 3.0;
            views_deg[end - 2 * stride] -= excess_deg / 6.0;
            worst_deg = worst_deg.max(excess_deg.abs());
        }
        if worst_deg < SMOOTH_DEG {
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flick_is_spread_to_the_limit_and_the_view_far_from_it_stays() {
        let flick: Vec<f64> = (0..40).map(|at| if at < 20 { 0.0 } else { 8.0 }).collect();
        let mut views_deg = flick.clone();
        smooth(&mut views_deg, 1, 1.0);
        assert!((2..40).all(|end| jerk_deg(&views_deg, end, 1).abs() < 1.0 + 2.0 * SMOOTH_DEG));
        assert!(views_deg[..10] == flick[..10] && views_deg[30..] == flick[30..]);
    }
}
