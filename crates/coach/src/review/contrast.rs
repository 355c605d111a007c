//! Measures what the line of a place does differently from the player.

use std::ops::Range;

use glam::DVec2;
use kzdem_analysis::Analysis;
use kzdem_map::Scene;
use kzdem_physics::{Buttons, Hull};

use super::ladder;
use super::setback::{Contrast, Currency, Fault, Setback, SetbackKind};
use super::track::{Stride, Track};
use crate::fastest::PlaceLine;
use crate::line::goals::jump::SNAP_HEIGHT;
use crate::route::Route;

/// The line is at one of the player's spots if it is this near, in units.
const SAME_SPOT: f64 = 48.0;
/// A smaller drop, in units, is a stair.
const MIN_FALL: f64 = 19.0;
/// A difference is told if it accounts for about this share of the time, or a loss of speed if it is this share of that.
const MIN_SHARE: f64 = 0.25;
const MIN_LOSS_SHARE: f64 = 0.12;
/// A jump that gets nowhere costs about so many seconds, and so many u/s that are lost cost about one.
const CLIMB_S: f64 = 0.7;
const SPEED_PER_S: f64 = 250.0;
/// A stay on the ground of so many seconds is a missed hop. A shorter one is a late hop, which has its FOG.
pub(super) const MISSED_HOP_S: Range<f64> = 0.1..1.0;
/// A jump after more frames on the ground is no hop.
const MAX_HOP_FOG: usize = 3;
/// A line is said to hop on, or to stand up, if it runs or crawls for this many seconds less.
const MIN_GROUND_S: f64 = 0.2;
/// Rides are compared if they last this many seconds, and differ by so many units of height.
const RIDE: (f64, f64) = (0.2, 8.0);
/// A duck in the air reaches a ledge up to this many units higher. Above that, a ramp or a push has helped.
const MAX_TUCK: f64 = Hull::DUCK_SHIFT + SNAP_HEIGHT;
/// Nobody sees that a way is shorter by fewer units than this.
const MIN_SHORTER: f64 = 24.0;
/// A way that turns by more degrees than this is a corner.
const MIN_CORNER_DEG: f64 = 40.0;

pub(super) struct Found {
    pub contrast: Contrast,
    pub kind: SetbackKind,
    /// That of the player's frame at which it shows.
    pub index: usize,
}

struct Pair<'a> {
    line: &'a PlaceLine,
    own: Track,
    faster: Track,
    /// The player's frame that the line starts after, if it is a landing.
    first_landing: Option<Stride>,
}

/// At most one fault that `line` avoids, and then how its way differs. `inside` are the setbacks in its frames.
pub(super) fn between(
    analysis: &Analysis,
    (route, scene): (&Route, Option<&Scene<'_>>),
    line: &PlaceLine,
    inside: &[Setback],
) -> Vec<Found> {
    let index = line.indices.start - 1;
    let before = analysis.frame(index).and_then(|frame| frame.previous()?.player());
    let first_landing = before
        .map(|before| Stride { index, seconds: 0.0, before, after: line.start, ladder: None })
        .filter(Stride::is_landing);
    let pair = Pair {
        line,
        own: Track::of_player(analysis, route, line, scene),
        faster: Track::of_line(line, scene),
        first_landing,
    };
    let bad_luck = inside.iter().find(|setback| setback.fault() == Some(Fault::RampBug));
    let bad_luck =
        bad_luck.map(|bug| Found { contrast: Contrast::RampBug, kind: bug.kind, index: bug.place.index });
    let losses = inside.iter().filter(|setback| setback.currency == Currency::Speed);
    let named = [pair.fall(), pair.wasted_jumps(), pair.stop(), pair.missed_hop()].into_iter().flatten();
    let faults = named.chain(losses.filter_map(|loss| pair.avoided(loss))).chain(pair.slowdown());
    let fault =
        bad_luck.or_else(|| faults.max_by(|a, b| weight_s(a.contrast).total_cmp(&weight_s(b.contrast))));
    let timer_s = |index| Some(route.clock.timer_s(analysis.frame(index)?.time_s()));
    let ways = [pair.ramp_height(), pair.fewer_jumps(timer_s), pair.hops_on(), pair.crawls(), pair.shorter()];
    let [ladders, lesser_ladders] = ladder::between(&pair.own, &pair.faster, line)
        .map(|contrasts| contrasts.into_iter().map(|contrast| pair.found(contrast, SetbackKind::Ladder)));
    let mut found: Vec<Found> =
        fault.into_iter().chain(ladders).chain(ways.into_iter().flatten()).take(2).collect();
    if found.first().is_none_or(|first| {
        found.len() == 1 && matches!(first.kind, SetbackKind::Fault(Fault::Ride) | SetbackKind::Hops)
    }) {
        let last_resort = lesser_ladders.chain(pair.faster()).next();
        found.extend(last_resort.or_else(|| found.is_empty().then(|| pair.sooner())));
    }
    // Whoever does the rest and not this will fall short, or overshoot.
    if !found.iter().any(|found| matches!(found.contrast, Contrast::Bump { ducks: true, .. })) {
        found.extend(pair.ducks_up());
    }
    found.extend(pair.brakes().into_iter().chain(pair.hits()));
    found
}

/// About how many seconds a fault costs, which only chooses the one to name.
fn weight_s(fault: Contrast) -> f64 {
    match fault {
        Contrast::Fall { .. } => CLIMB_S,
        Contrast::WastedJumps { count } => CLIMB_S * count as f64,
        Contrast::Stop { seconds } => seconds + CLIMB_S / 2.0,
        Contrast::Cap { from, to, .. }
        | Contrast::LateHop { from, to, .. }
        | Contrast::Bump { from, to, .. } => (from - to) / SPEED_PER_S,
        Contrast::MissedHop { from, to, .. } => (from - to) / SPEED_PER_S,
        Contrast::RampEntry { line, player } => (player - line) / SPEED_PER_S,
        // It does not say why, so a fault that does comes first.
        Contrast::Slowdown { line, player } => (line - player) / SPEED_PER_S / 2.5,
        Contrast::RampBug
        | Contrast::FewerJumps { .. }
        | Contrast::HopsOn { .. }
        | Contrast::Brakes { .. }
        | Contrast::Hits { .. }
        | Contrast::DucksUp { .. }
        | Contrast::Crawls { .. }
        | Contrast::Sooner { .. }
        | Contrast::RampHeight { .. }
        | Contrast::Climbs { .. }
        | Contrast::FewerClimbs { .. }
        | Contrast::CatchesLadder { .. }
        | Contrast::LeavesLadder { .. }
        | Contrast::SkipsLadder { .. }
        | Contrast::TakesLadder { .. }
        | Contrast::Shorter { .. }
        | Contrast::Faster { .. } => 0.0,
    }
}

impl Pair<'_> {
    fn found(&self, contrast: Contrast, kind: impl Into<SetbackKind>) -> Found {
        Found { contrast, kind: kind.into(), index: self.line.indices.start }
    }

    /// The line's speed where it passes the player's frame at `index`, or just after.
    fn speed_at(&self, index: usize) -> Option<f64> {
        Some(self.line.passes.iter().find(|pass| pass.index >= index)?.speed)
    }

    fn line_stands_at(&self, spot: &Stride) -> bool {
        let is_level =
            |stride: &Stride| stride.after.on_ground && (stride.feet().z - spot.feet().z).abs() < MIN_FALL;
        self.faster.near(spot.feet(), SAME_SPOT).any(is_level)
    }

    /// The deepest landing below the floors before and after it, if the line stays above it throughout.
    fn fall(&self) -> Option<Found> {
        let floors = || self.own.0.iter().filter(|stride| stride.before.on_ground);
        let highest = |is_wanted: &dyn Fn(usize) -> bool| {
            floors()
                .filter(|stride| is_wanted(stride.index))
                .map(|stride| stride.before.feet_z())
                .reduce(f64::max)
        };
        let end_z = self.own.0.last().filter(|last| last.after.on_ground).map(|last| last.after.feet_z());
        let drops = self.own.0.iter().filter(|stride| stride.is_landing()).filter_map(|landing| {
            let before = highest(&|index| index <= landing.index)?;
            let after = highest(&|index| index > landing.index).into_iter().chain(end_z).reduce(f64::max)?;
            Some((landing, before.min(after) - landing.feet().z))
        });
        let (landing, depth) =
            drops.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, depth)| depth >= MIN_FALL)?;
        let is_as_low = |stride: &Stride| {
            stride.feet().z < landing.feet().z + MIN_FALL / 2.0
                && stride.feet().distance(landing.feet()) < 4.0 * SAME_SPOT
        };
        (!self.faster.0.iter().any(is_as_low)).then_some(Found {
            contrast: Contrast::Fall { depth },
            kind: SetbackKind::Fall,
            index: landing.index,
        })
    }

    fn wasted_jumps(&self) -> Option<Found> {
        let is_wasted = |(jump, landing): &(&Stride, &Stride)| {
            landing.feet().truncate().distance(jump.before.origin.truncate()) < SAME_SPOT
                && (landing.feet().z - jump.before.feet_z()).abs() < MIN_FALL / 2.0
        };
        let wasted: Vec<_> = self.own.flights().filter(is_wasted).collect();
        let index =
            wasted.first().filter(|_| !self.faster.flights().any(|flight| is_wasted(&flight)))?.0.index;
        Some(Found {
            contrast: Contrast::WastedJumps { count: wasted.len() },
            kind: SetbackKind::Fall,
            index,
        })
    }

    fn stop(&self) -> Option<Found> {
        let [seconds, lines_s] =
            [&self.own, &self.faster].map(|track| track.still().map(|stride| stride.seconds).sum::<f64>());
        let index =
            self.own.still().next().filter(|_| seconds - lines_s >= MIN_SHARE * self.line.seconds)?.index;
        Some(Found { contrast: Contrast::Stop { seconds }, kind: Fault::Stop.into(), index })
    }

    /// The landing that lost most speed before the next jump, of those from which the line hops on.
    fn missed_hop(&self) -> Option<Found> {
        let missed = |(after, landing): (usize, &Stride)| {
            let stay = self.own.0[after..].split_inclusive(|stride| !stride.after.on_ground).next()?;
            let seconds: f64 = stay.iter().map(|stride| stride.seconds).sum();
            let (from, to) = (
                landing.after.speed(),
                stay.iter().map(|stride| stride.before.speed()).fold(f64::MAX, f64::min),
            );
            let hop = self.faster.near(landing.feet(), SAME_SPOT).find(|stride| stride.is_jump())?;
            let is_missed = stay.last()?.is_jump() && MISSED_HOP_S.contains(&seconds) && to < 0.7 * from;
            // The frames on the ground before a line's start are known only if it starts at a landing.
            let known = hop.index + usize::from(self.first_landing.is_some());
            let is_hop =
                self.faster.fog(hop) <= known.min(MAX_HOP_FOG) && hop.after.speed() > to.midpoint(from);
            let contrast = Contrast::MissedHop { seconds, from, to };
            (is_missed && is_hop).then_some(Found { contrast, kind: Fault::Fog.into(), index: landing.index })
        };
        let later = (1..).zip(&self.own.0).filter(|(_, stride)| stride.is_landing());
        let landings = self.first_landing.iter().map(|landing| (0, landing)).chain(later);
        landings.filter_map(missed).max_by(|a, b| weight_s(a.contrast).total_cmp(&weight_s(b.contrast)))
    }

    /// Absent unless the line comes by the spot of `loss`, and does not suffer it.
    fn avoided(&self, loss: &Setback) -> Option<Found> {
        let (to, from) = (loss.left?, loss.left? + loss.cost);
        let own = self.own.0.iter().find(|stride| stride.index + 1 >= loss.indices.end);
        let spot = own.filter(|_| loss.cost >= MIN_LOSS_SHARE * from)?.feet();
        let takeoff = || self.faster.near(spot, SAME_SPOT).find(|stride| stride.is_jump());
        let keeps_speed =
            self.speed_at(loss.indices.end - 1).is_some_and(|speed| speed > to + loss.cost / 4.0);
        let contrast = match loss.fault()? {
            Fault::BhopCap => {
                let jump = takeoff().filter(|jump| {
                    jump.after.speed() > to + 1.0 && jump.after.speed() > 0.95 * jump.before.speed()
                })?;
                Contrast::Cap { kept: jump.before.speed(), from, to }
            }
            Fault::Fog => {
                let jump = takeoff().filter(|jump| jump.before.speed() > to)?;
                let (line_fog, fog) = (self.faster.fog(jump), loss.count?);
                // A line that starts after the landing has not seen all its frames on the ground.
                let unseen = if line_fog == jump.index + 1 {
                    self.line.indices.start.checked_sub(loss.indices.start + 1)?
                } else {
                    0
                };
                (line_fog + unseen < fog).then_some(Contrast::LateHop {
                    line_fog: line_fog + unseen,
                    fog,
                    from,
                    to,
                })?
            }
            Fault::Bump => {
                let is_tucked = |stride: &Stride| {
                    let is_there = stride.feet().truncate().distance(spot.truncate()) < SAME_SPOT;
                    is_there && stride.after.ducked && !stride.before.on_ground
                };
                let ducks = self.faster.0.iter().any(is_tucked) && own.is_some_and(|own| !own.after.ducked);
                let is_hit = |stride: &Stride| stride.before.speed() - stride.after.speed() > loss.cost / 4.0;
                (keeps_speed && !self.faster.near(spot, 2.0 * SAME_SPOT).any(is_hit))
                    .then_some(Contrast::Bump { from, to, ducks })?
            }
            Fault::RampEntry => {
                let touches = self
                    .faster
                    .near(spot, 8.0 * SAME_SPOT)
                    .filter(|stride| stride.is_on_ramp(&self.line.settings));
                let line = touches.map(Stride::loss).reduce(f64::max)?.max(0.0);
                (line < 0.7 * loss.cost).then_some(Contrast::RampEntry { line, player: loss.cost })?
            }
            Fault::Slowdown | Fault::Turn => Contrast::Slowdown {
                line: self.speed_at(loss.indices.end - 1).filter(|_| keeps_speed)?,
                player: to,
            },
            Fault::Retry | Fault::Backtrack | Fault::Stop | Fault::RampBug | Fault::Ride | Fault::Strafes => {
                return None;
            }
        };
        Some(Found { contrast, kind: loss.kind, index: loss.place.index })
    }

    /// Where the player's speed was furthest below the line's, if the player had slowed down to that.
    fn slowdown(&self) -> Option<Found> {
        let mut peak = self.line.start.speed();
        let slowed = self.own.0.iter().filter_map(|stride| {
            let player = stride.after.speed();
            // Nobody keeps a running speed over a ladder.
            peak = if stride.ladder.is_some() { 0.0 } else { peak.max(player) };
            // The line's speed is known at each point that it passes, and is taken at the slower of the two around.
            let next = self.line.passes.partition_point(|pass| pass.index < stride.index);
            let before = next.checked_sub(1).map_or(self.line.start.speed(), |at| self.line.passes[at].speed);
            let line = self.line.passes.get(next)?.speed.min(before);
            (player < 0.7 * peak.min(line) && line - player >= SPEED_PER_S / 4.0).then_some((
                stride.index,
                line,
                player,
            ))
        });
        let (index, line, player) =
            slowed.reduce(|a, b| if b.1 - b.2 > a.1 - a.2 + SPEED_PER_S / 10.0 { b } else { a })?;
        let kind = if self.own.still().next().is_some() { Fault::Stop } else { Fault::Slowdown };
        Some(Found { contrast: Contrast::Slowdown { line, player }, kind: kind.into(), index })
    }

    fn fewer_jumps(&self, timer_s: impl Fn(usize) -> Option<f64>) -> Option<Found> {
        let [player, line] = [&self.own, &self.faster].map(|track| track.jumps().count());
        let skipped =
            self.own.flights().map(|(_, landing)| landing).find(|landing| !self.line_stands_at(landing));
        // One that touches down everywhere else too has skipped nothing in particular.
        let skipped_s = skipped.filter(|_| line > 0).and_then(|landing| timer_s(landing.index));
        (line < player)
            .then(|| self.found(Contrast::FewerJumps { line, player, skipped_s }, SetbackKind::Hops))
    }

    fn hops_on(&self) -> Option<Found> {
        let [player, line] =
            [&self.own, &self.faster].map(|track| track.seconds_where(|stride| stride.before.on_ground));
        let hops_more = self.faster.jumps().count() > self.own.jumps().count();
        (hops_more && line < player / 2.0 && player - line >= MIN_GROUND_S)
            .then(|| self.found(Contrast::HopsOn { line, player }, SetbackKind::Hops))
    }

    fn crawls(&self) -> Option<Found> {
        let [player, line] = [&self.own, &self.faster]
            .map(|track| track.seconds_where(|stride| stride.after.on_ground && stride.after.ducked));
        (line < player / 2.0 && player - line >= MIN_GROUND_S.max(MIN_SHARE * self.line.seconds))
            .then(|| self.found(Contrast::Crawls { line, player }, Fault::Slowdown))
    }

    /// Its highest jump onto a ledge that only a duck reaches, of those that the player did not make too.
    fn ducks_up(&self) -> Option<Found> {
        let rise = |(jump, landing): (&Stride, &Stride)| {
            let standing_rise = jump.after.velocity.z.powi(2)
                / (2.0 * jump.before.gravity(&self.line.settings))
                + (jump.feet().z - jump.before.feet_z());
            let rise = landing.feet().z - jump.before.feet_z();
            let is_own = self.own.flights().any(|(own_jump, own_landing)| {
                own_jump.feet().distance(jump.feet()) < SAME_SPOT
                    && own_landing.feet().distance(landing.feet()) < SAME_SPOT
            });
            let is_tucked = !jump.after.ducked && (landing.before.ducked || landing.after.ducked);
            (is_tucked && !is_own && (standing_rise + SNAP_HEIGHT..standing_rise + MAX_TUCK).contains(&rise))
                .then_some(rise)
        };
        let rise = self.faster.flights().filter_map(rise).reduce(f64::max)?;
        Some(self.found(Contrast::DucksUp { rise }, SetbackKind::Hops))
    }

    /// Its hardest press of S in the air.
    fn brakes(&self) -> Option<Found> {
        let is_braking = |stride: &Stride| {
            !stride.after.on_ground && stride.after.previous_buttons.contains(Buttons::BACK)
        };
        let presses = self
            .faster
            .0
            .chunk_by(|a, b| is_braking(a) == is_braking(b))
            .filter(|press| is_braking(&press[0]));
        let speeds = presses.map(|press| (press[0].before.speed(), press[press.len() - 1].after.speed()));
        let (from, to) = speeds.max_by(|a, b| (a.0 - a.1).total_cmp(&(b.0 - b.1)))?;
        (from - to >= MIN_LOSS_SHARE * from).then(|| self.found(Contrast::Brakes { to }, SetbackKind::Speed))
    }

    /// From before its first hard hit to after its last.
    fn hits(&self) -> Option<Found> {
        let is_hit = |stride: &&Stride| {
            let is_free =
                !(stride.is_jump() || stride.is_on_ramp(&self.line.settings) && stride.loss() < SPEED_PER_S);
            let loss = stride.before.speed() - stride.after.speed();
            is_free
                && stride.ladder.is_none()
                && loss >= (MIN_SHARE * stride.before.speed()).max(SPEED_PER_S / 4.0)
        };
        let mut hits = self.faster.0.iter().filter(is_hit);
        let first = hits.next()?;
        let (from, to) = (first.before.speed(), hits.next_back().unwrap_or(first).after.speed());
        (to < from).then(|| self.found(Contrast::Hits { from, to }, SetbackKind::Speed))
    }

    fn sooner(&self) -> Found {
        let [player, line] = [&self.own, &self.faster].map(|track| track.seconds_where(|_| true));
        self.found(Contrast::Sooner { line, player }, SetbackKind::Speed)
    }

    fn ramp_height(&self) -> Option<Found> {
        let is_on_ramp = |stride: &Stride| stride.is_on_ramp(&self.line.settings);
        let ridden: Vec<&Stride> = self.faster.0.iter().filter(|stride| is_on_ramp(stride)).collect();
        let height = |own: &Stride| {
            let way = own.travel().try_normalize()?;
            let offset = |other: &&Stride| (other.after.origin - own.after.origin).truncate();
            let abreast = ridden.iter().min_by(|a, b| offset(a).length().total_cmp(&offset(b).length()))?;
            (offset(abreast).dot(way).abs() < SAME_SPOT)
                .then(|| (own.seconds, abreast.feet().z - own.feet().z))
        };
        let heights = self.own.0.iter().filter(|stride| is_on_ramp(stride)).filter_map(height);
        let (seconds, sum) =
            heights.fold((0.0, 0.0), |sum, (seconds, height)| (sum.0 + seconds, sum.1 + seconds * height));
        let units = sum / seconds;
        (seconds >= RIDE.0 && units.abs() >= RIDE.1)
            .then(|| self.found(Contrast::RampHeight { units }, Fault::Ride))
    }

    fn mean_speed(track: &Track) -> f64 {
        let off_ladders = || track.0.iter().filter(|stride| stride.ladder.is_none());
        off_ladders().map(|stride| stride.travel().length()).sum::<f64>()
            / off_ladders().map(|stride| stride.seconds).sum::<f64>()
    }

    fn shorter(&self) -> Option<Found> {
        let units = self.own.length() - self.faster.length();
        let is_telling =
            units >= MIN_SHORTER && units / Self::mean_speed(&self.faster) >= MIN_SHARE * self.line.seconds;
        if !is_telling {
            return None;
        }
        let travel = |strides: &[Stride]| strides.iter().map(Stride::travel).sum::<DVec2>();
        let (first, second) = self.own.0.split_at(self.own.0.len() / 2);
        let turn = travel(first).angle_to(travel(second));
        // The inside of a corner is nearer to its chord.
        let chord = travel(&self.own.0).normalize_or_zero();
        let bulge = |track: &Track| {
            let away = |stride: &Stride| {
                -turn.signum() * chord.perp_dot((stride.after.origin - self.line.start.origin).truncate())
            };
            track.0.iter().map(away).fold(0.0, f64::max)
        };
        let is_inside = turn.abs() > MIN_CORNER_DEG.to_radians()
            && bulge(&self.faster) < bulge(&self.own) - SAME_SPOT / 4.0;
        Some(self.found(Contrast::Shorter { units, is_inside }, SetbackKind::Path))
    }

    fn faster(&self) -> Option<Found> {
        let [player, line] = [&self.own, &self.faster].map(Self::mean_speed);
        (line >= player + 1.0).then(|| self.found(Contrast::Faster { line, player }, SetbackKind::Speed))
    }
}
