//! Follows a contact's tip over the seam at its end, where the next ramp can take back what it won.

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact};
use kzdem_map::Scene;
use kzdem_physics::{Command, Player, wrapped_deg};

use crate::tips::Tip;

/// A tip is followed for this long past the seam, in seconds. By then a hand steers anew.
const FOLLOWED_S: f64 = 0.25;
/// By then it may have lost this share of what it did to the speed.
const MAX_LOST_SHARE: f64 = 0.5;

/// Whether the ride goes on after `contact` with no flight between.
pub(super) fn ends_at_one(analysis: &Analysis, contact: &Contact) -> bool {
    analysis.contact(contact.id + 1).is_some_and(|next| next.ride == contact.ride && next.is_on_slope())
}

/// Whether `tip` keeps what it won past the seam, with the mouse moved on as the player moved it. Only the map
/// tells where another line meets the next ramp, so without it no tip is known to.
pub(super) fn is_passed_by(analysis: &Analysis, contact: &Contact, start: &Player, tip: &Tip) -> bool {
    let kept = || {
        let seam = analysis.frame(contact.indices.end - 1)?;
        let scene = analysis.timeline().scene_at(seam.index())?;
        let first =
            seam.index().checked_sub(usize::try_from(seam.number() - tip.frames.first()?.frame).ok()?)?;
        let later = analysis.frames_in(seam.index()..analysis.frames().len());
        let end = later.take_while(|frame| frame.time_s() <= seam.time_s() + FOLLOWED_S).last()?.index() + 1;
        let own_yaw_deg = analysis.frame(first + tip.frames.len() - 1)?.command()?.yaw_deg;
        let offset_deg = wrapped_deg(tip.frames.last()?.command.yaw_deg - own_yaw_deg);
        let changed = |at: usize, own: Command| match tip.frames.get(at) {
            Some(frame) => frame.command,
            None => Command { yaw_deg: own.yaw_deg + offset_deg, ..own },
        };
        let own = play(analysis, &scene, first..end, start, |_, own| own)?;
        let other = play(analysis, &scene, first..end, start, changed)?;
        // Height can be turned into speed, so the two are compared at one height.
        let gravity = start.gravity(seam.settings());
        let square = other.velocity.length_squared() + 2.0 * gravity * (other.origin.z - own.origin.z);
        Some(square.max(0.0).sqrt() - own.velocity.length())
    };
    kept().is_some_and(|kept| tip.speed_3d_change - kept <= MAX_LOST_SHARE * tip.speed_3d_change.abs())
}

/// The state after the frames at `indices`, each played with what `command` makes of its place and the player's own.
fn play(
    analysis: &Analysis,
    scene: &Scene<'_>,
    indices: Range<usize>,
    start: &Player,
    command: impl Fn(usize, Command) -> Command,
) -> Option<Player> {
    analysis.frames_in(indices).enumerate().try_fold(*start, |player, (at, frame)| {
        let rerun = frame.rerun()?;
        Some(rerun.with_command(command(at, rerun.command())).play_in(&player, scene).player)
    })
}
