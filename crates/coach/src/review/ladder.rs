//! Measures what the line of a place does differently at a ladder.

use kzdem_physics::{Buttons, wrapped_deg};

use super::setback::{Contrast, LadderHold};
use super::track::{Stride, Track};
use crate::fastest::PlaceLine;
use crate::order::Order;

/// A ladder that carries a player over fewer units was only brushed, and nobody sees a smaller difference in height.
const MIN_HEIGHT: f64 = 16.0;
/// Two climbs are on one ladder if they come this near each other, in units seen from above.
const SAME_LADDER: f64 = 64.0;
/// A view that is turned by fewer degrees than this is straight.
const MIN_TURN_DEG: f64 = 15.0;
/// A difference that wins less, in seconds, is never told.
const MIN_WON_S: f64 = 0.02;
/// It accounts for much of the time that the line wins if it wins this share of that.
const MIN_SHARE: f64 = 0.15;

/// One way up or down a ladder, or a touch of it.
#[derive(Clone, Copy)]
struct Climb<'a> {
    /// The first and the last are on the ladder.
    strides: &'a [Stride],
    /// The rest of the track.
    before: &'a [Stride],
    after: &'a [Stride],
}

/// In order. A stay on a ladder is cut where it is highest and lowest, since a player may turn round there.
fn climbs(Track(track): &Track) -> Vec<Climb<'_>> {
    let (mut climbs, mut start) = (Vec::new(), 0);
    for stay in track.chunk_by(|a, b| a.ladder.is_some() == b.ladder.is_some()) {
        let (all, end) = (start..start + stay.len(), start + stay.len());
        let by_height =
            |a: &usize, b: &usize| track[*a].before.origin.z.total_cmp(&track[*b].before.origin.z);
        let turns = all.clone().min_by(by_height).into_iter().chain(all.max_by(by_height));
        let mut cuts = Vec::from_iter(turns.filter(|&at| {
            let away = |z: f64| (track[at].before.origin.z - z).abs();
            away(stay[0].before.origin.z).min(away(track[end - 1].after.origin.z)) >= MIN_HEIGHT
        }));
        cuts.extend([start, end]);
        cuts.sort_unstable();
        let parts = cuts.windows(2).filter(|_| stay[0].ladder.is_some()).map(|cut| Climb {
            strides: &track[cut[0]..cut[1]],
            before: &track[..cut[0]],
            after: &track[cut[1]..],
        });
        climbs.extend(parts);
        start = end;
    }
    // One who slips off and gets on again with no height lost is still on the same climb.
    climbs.dedup_by(|next, first| {
        let between = first.until(next);
        let is_same = first.is_beside(next)
            && first.rise() * next.rise() > 0.0
            && first.rise().signum() * (first.last_z() - next.first_z()) < MIN_HEIGHT
            && between.iter().all(|stride| !stride.after.on_ground);
        if is_same {
            (first.strides, first.after) =
                (&track[first.before.len()..track.len() - next.after.len()], next.after);
        }
        is_same
    });
    climbs
}

impl<'a> Climb<'a> {
    /// What lies between it and a `later` one.
    fn until(&self, later: &Self) -> &'a [Stride] {
        &later.before[self.before.len() + self.strides.len()..]
    }

    fn first_z(&self) -> f64 {
        self.strides[0].before.feet_z()
    }

    fn last_z(&self) -> f64 {
        self.strides[self.strides.len() - 1].after.feet_z()
    }

    /// Negative on the way down.
    fn rise(&self) -> f64 {
        self.strides.iter().map(|stride| stride.after.origin.z - stride.before.origin.z).sum()
    }

    fn seconds(&self) -> f64 {
        self.strides.iter().map(|stride| stride.seconds).sum()
    }

    fn speed(&self) -> f64 {
        self.rise().abs() / self.seconds()
    }

    fn is_beside(&self, other: &Self) -> bool {
        let middle = |climb: &Self| climb.strides[climb.strides.len() / 2].before.origin.truncate();
        middle(self).distance(middle(other)) < SAME_LADDER
    }

    fn goes_somewhere(&self) -> bool {
        self.rise().abs() >= MIN_HEIGHT
    }

    /// Whether `others` never touch its ladder. A mere touch can throw a player far up.
    fn is_missing_from(&self, others: &[Self]) -> bool {
        !others.iter().any(|other| other.is_beside(self))
    }

    /// What `line`, whose climb this is, does in the frame of its middle speed.
    fn hold(&self, line: &PlaceLine) -> Option<LadderHold> {
        let mut strides: Vec<&Stride> =
            self.strides.iter().filter(|stride| stride.ladder.is_some()).collect();
        strides.lowest_first(|stride| stride.after.velocity.z);
        let usual = strides[strides.len() / 2];
        let command = line.frames.get(usual.index)?.command;
        let facing_deg = (-usual.ladder?).truncate().to_angle().to_degrees();
        let way = |deg: f64| (deg.abs() >= MIN_TURN_DEG).then_some(deg > 0.0);
        Some(LadderHold {
            keys: command.buttons & Buttons::MOVE_KEYS,
            looks_left: way(wrapped_deg(command.yaw_deg - facing_deg)),
            looks_up: way(-command.pitch_deg),
        })
    }
}

/// How `faster`, which is the track of `line`, takes ladders otherwise than `own`: what accounts for much of its time,
/// and what for less. What wins most comes first.
pub(super) fn between(own: &Track, faster: &Track, line: &PlaceLine) -> [Vec<Contrast>; 2] {
    let (players, lines) = (climbs(own), climbs(faster));
    // Each with about the seconds that it wins.
    let mut found: Vec<(f64, Contrast)> = Vec::new();
    for player in &players {
        let seconds = player.seconds();
        found.extend(player.is_missing_from(&lines).then_some((seconds, Contrast::SkipsLadder { seconds })));
        if !player.goes_somewhere() {
            continue;
        }
        // One who comes off the ladder and gets on again has several climbs there.
        let is_alike = |climb: &&Climb<'_>| climb.is_beside(player) && climb.rise() * player.rise() > 0.0;
        let (own, faster) = (|| players.iter().filter(is_alike), || lines.iter().filter(is_alike));
        let Some(longest) = faster().max_by(|a, b| a.rise().abs().total_cmp(&b.rise().abs())) else {
            continue;
        };
        let climbs = |hold| Contrast::Climbs { line: longest.speed(), player: player.speed(), hold };
        let won_s =
            longest.rise().abs().min(player.rise().abs()) * (1.0 / player.speed() - 1.0 / longest.speed());
        found.extend(
            longest.hold(line).filter(|_| longest.goes_somewhere()).map(|hold| (won_s, climbs(hold))),
        );

        let fewer = Contrast::FewerClimbs { line: faster().count(), player: own().count() };
        let spare = own().nth(faster().count() - 1).zip(own().nth(faster().count()));
        found.extend(
            spare.map(|(last, next)| (last.until(next).iter().map(|stride| stride.seconds).sum(), fewer)),
        );

        let (way, is_down) = (player.rise().signum(), player.rise() < 0.0);
        let is_off = |stride: &Stride| stride.ladder.is_none();
        let catches = own().next().zip(faster().next()).and_then(|(own, faster)| {
            let units = way * (faster.first_z() - own.first_z());
            faster
                .before
                .last()
                .is_some_and(is_off)
                .then_some((units, Contrast::CatchesLadder { units, is_down }))
        });
        let by_reach = |a: &&Climb<'_>, b: &&Climb<'_>| (way * a.last_z()).total_cmp(&(way * b.last_z()));
        let leaves = own().max_by(by_reach).zip(faster().max_by(by_reach)).and_then(|(own, faster)| {
            let units = way * (own.last_z() - faster.last_z());
            let mut flight =
                faster.after.iter().take_while(|stride| is_off(stride) && !stride.before.on_ground);
            let coasts = !is_down && flight.any(|stride| stride.feet().z > own.last_z() - MIN_HEIGHT / 2.0);
            faster
                .after
                .first()
                .is_some_and(is_off)
                .then_some((units, Contrast::LeavesLadder { units, coasts }))
        });
        let shorter = catches.into_iter().chain(leaves).filter(|&(units, _)| units >= MIN_HEIGHT);
        found.extend(shorter.map(|(units, contrast)| (units / player.speed(), contrast)));
    }
    let taken = lines.iter().find(|climb| climb.goes_somewhere() && climb.is_missing_from(&players));
    found.extend(taken.map(|climb| (line.seconds, Contrast::TakesLadder { units: climb.rise().abs() })));
    found.retain(|&(won_s, _)| won_s >= MIN_WON_S);
    found.highest_first(|one| one.0);
    let mut contrasts: [Vec<Contrast>; 2] = Default::default();
    for (won_s, contrast) in found {
        if contrasts.iter().flatten().all(|known| known.into_str() != contrast.into_str()) {
            contrasts[usize::from(won_s < MIN_SHARE * line.seconds)].push(contrast);
        }
    }
    contrasts
}
