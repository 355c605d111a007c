//! A player who follows a tip roughly, from what it says. Written without the coach, and with other errors than its.

use std::f64::consts::PI;
use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Analysis, Finish, Frame};
use kzdem_coach::{Correction, Landmark, Tip};
use kzdem_map::Map;
use kzdem_physics::{Buttons, Command, Plane, Player, Step, step};

use crate::line_rules::{Ramps, wrapped_deg};

/// Without the map, a plane is there for this many frames around the player's contact with it.
const PLANE_FRAMES: usize = 3;

/// The errors of one try.
pub struct Errors {
    size: f64,
    late_s: [f64; 2],
    /// The phases of two slow waves of the view.
    phases: [f64; 2],
}

impl Errors {
    pub fn of(seed: u64) -> Self {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut within = |most: f64| most * (2.0 * dice.f64() - 1.0);
        Self {
            size: 1.0 + within(0.3),
            late_s: [within(0.03), within(0.03)],
            phases: [within(PI), within(PI)],
        }
    }

    fn drift_deg(&self, time_s: f64) -> f64 {
        let waves = (3.0 * time_s + self.phases[0]).sin() + (7.0 * time_s + self.phases[1]).sin();
        0.3 * waves * (time_s / 0.2).min(1.0)
    }
}

/// The frames that a tip is about, up to where it is judged.
pub struct Follower<'a> {
    analysis: &'a Analysis,
    map: Option<&'a Map>,
    tip: &'a Tip,
    indices: Range<usize>,
    own: Vec<Command>,
    /// The time and the player's state before each command, and after the last.
    times_s: Vec<f64>,
    path: Vec<Player>,
    /// The commands that the tip names.
    span: Range<usize>,
    /// How many commands lead up to the last exit from a ramp.
    exit: usize,
    /// The height of the floor that a jump lands on.
    pub floor_z: Option<f64>,
}

fn with_keys(command: Command, keys: Buttons, before: &Command) -> Command {
    let moves = keys.stock_moves(before.buttons);
    Command {
        forward: moves.x,
        side: moves.y,
        buttons: (command.buttons - Buttons::MOVE_KEYS) | keys,
        ..command
    }
}

/// `command` with the view at which its keys push in the direction `angle`.
fn pushing(command: Command, angle: f64) -> Command {
    Command { yaw_deg: (angle - (-command.side).atan2(command.forward)).to_degrees(), ..command }
}

fn smooth_step(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl<'a> Follower<'a> {
    /// The tip is judged after the frame with the index `last`.
    pub fn new(analysis: &'a Analysis, map: Option<&'a Map>, tip: &'a Tip, last: usize) -> Self {
        let before = analysis.frame(last).unwrap().number() - tip.frames[0].frame;
        let indices = last - before as usize..last + 1;
        let (mut own, mut times_s, mut path) = (Vec::<Command>::new(), vec![0.0], vec![tip.start]);
        for frame in analysis.frames_in(indices.clone()) {
            let lost =
                || Command { yaw_deg: frame.yaw_deg(), ..*own.last().unwrap_or(&tip.frames[0].command) };
            let command = frame.command().unwrap_or_else(lost);
            let mut flown = path[own.len()];
            flown.origin += flown.velocity * command.seconds();
            path.push(frame.player().unwrap_or(flown));
            times_s.push(times_s[own.len()] + command.seconds());
            own.push(command);
        }
        let at = |frame: i32| ((frame - tip.frames[0].frame) as usize).min(own.len());
        let span = at(tip.first_frame)..at(tip.last_frame + 1);
        let mut slides = analysis.contacts().iter().filter(|contact| contact.is_slide());
        let exit = slides.rfind(|slide| slide.indices.start <= last).map_or(0, |slide| slide.indices.end);
        let exit = exit.saturating_sub(indices.start).min(own.len());
        Self { analysis, map, tip, indices, own, times_s, path, span, exit, floor_z: None }
    }

    fn frame(&self, at: usize) -> Frame<'a> {
        self.analysis.frame((self.indices.start + at).min(self.indices.end - 1)).unwrap()
    }

    fn step(&self, at: usize, player: &Player, command: &Command) -> Step {
        let (index, settings) = (self.indices.start + at, self.frame(at).settings());
        if let Some(map) = self.map {
            let scene = self.analysis.timeline().scene_at(self.indices.start).unwrap_or_else(|| map.scene());
            return step(player, command, settings, &scene);
        }
        let near = self.analysis.contacts().iter().filter(|contact| {
            let margin = if contact.is_slide() { 10 * PLANE_FRAMES } else { PLANE_FRAMES };
            contact.indices.start <= index + margin && index < contact.indices.end + PLANE_FRAMES
        });
        let mut planes: Vec<Plane> = (near.filter_map(|contact| {
            let mut touches =
                self.analysis.frames_in(contact.indices.clone()).filter(|frame| frame.normal().is_some());
            let touch = touches.by_ref().take(2).last()?.player()?;
            let lift = if touch.ducked && contact.is_on_slope() { 18.0 } else { 0.0 };
            Some(Plane::touched_at(touch.origin.with_z(touch.origin.z + lift), contact.normal))
        }))
        .collect();
        let floor_z =
            self.floor_z.filter(|&z| at >= self.exit && player.velocity.z < 0.0 && player.feet_z() >= z);
        planes.extend(floor_z.map(|z| Plane::touched_at(DVec3::Z * (z + 36.0), DVec3::Z)));
        let has_no_room = player.ducked && floor_z.is_some_and(|z| player.origin.z - 36.0 < z);
        let command = &Command {
            buttons: command.buttons | if has_no_room { Buttons::DUCK } else { Buttons::empty() },
            ..*command
        };
        match self.frame(at).rerun().filter(|_| player.on_ground) {
            Some(rerun) => {
                let normals: Vec<_> = planes.iter().map(|plane| plane.normal).collect();
                rerun.with_command(*command).play_against(player, &normals)
            }
            None => step(player, command, settings, &Ramps(planes)),
        }
    }

    fn time(&self, errors: &Errors) -> Range<f64> {
        let start_s = (self.times_s[self.span.start] + errors.late_s[0]).max(0.0);
        start_s..(self.times_s[self.span.end] + errors.late_s[1]).max(start_s + 0.01)
    }

    fn own_at(&self, time_s: f64) -> &Command {
        &self.own[self.times_s[1..].partition_point(|&end_s| end_s <= time_s).min(self.own.len() - 1)]
    }

    /// The commands of a jump or a contact, with the tip or without.
    fn commands(&self, errors: &Errors, follows: bool) -> Vec<Command> {
        let (time, size) = (self.time(errors), errors.size);
        let mut commands: Vec<Command> = Vec::new();
        let mut swung_deg = 0.0;
        for (at, &own) in self.own.iter().enumerate() {
            let now_s = self.times_s[at].midpoint(self.times_s[at + 1]);
            let before = commands.last().unwrap_or(&own);
            let turned = |turn_deg: f64| Command { yaw_deg: own.yaw_deg + size * turn_deg, ..own };
            let ducked = |is_down: bool| {
                let duck = if is_down { Buttons::DUCK } else { Buttons::empty() };
                Command { buttons: (own.buttons - Buttons::DUCK) | duck, ..own }
            };
            let duck_s = self.times_s[self.span.end] - 0.1 * size + errors.late_s[0];
            let command = match self.tip.correction {
                _ if !follows => own,
                Correction::Turn { extra_deg, .. } => {
                    turned(extra_deg * ((now_s - time.start) / (time.end - time.start)).clamp(0.0, 1.0))
                }
                Correction::Aim { extra_deg, .. } => {
                    turned(extra_deg * smooth_step((now_s - time.start) / 0.08))
                }
                Correction::Swing { own_deg, wanted_deg } => {
                    swung_deg += wrapped_deg(own.yaw_deg - self.own[at.saturating_sub(1)].yaw_deg);
                    turned(swung_deg * (wanted_deg / own_deg - 1.0))
                }
                Correction::Hold { keys, .. } if time.contains(&now_s) => with_keys(own, keys, before),
                Correction::Delay { seconds } => {
                    let keys =
                        self.own_at(now_s - size * seconds - errors.late_s[0]).buttons & Buttons::MOVE_KEYS;
                    with_keys(own, keys, before)
                }
                Correction::Duck if now_s >= duck_s => ducked(true),
                Correction::DuckLater { seconds } if at >= self.span.start => {
                    ducked(now_s >= time.start + size * seconds)
                }
                Correction::Hold { .. } | Correction::Duck | Correction::DuckLater { .. } => own,
                other => panic!("{other:?} is steered"),
            };
            commands.push(Command { yaw_deg: command.yaw_deg + errors.drift_deg(now_s), ..command });
        }
        commands
    }

    /// How far from `takeoff` the feet last come down to `level_z`.
    pub fn distance(&self, errors: &Errors, follows: bool, takeoff: DVec2, level_z: f64) -> Option<f64> {
        let is_steered = self.tip.correction.is_steered();
        let mut commands = self.commands(errors, follows && !is_steered);
        let (first, mut player) =
            if is_steered { (self.exit, self.ride(errors, follows)?) } else { (0, self.tip.start) };
        let turn_deg = self.ahead(first).angle_to(player.velocity.truncate()).to_degrees();
        commands.iter_mut().filter(|_| is_steered).for_each(|command| command.yaw_deg += turn_deg);
        let mut finish = None;
        for at in first..commands.len() + 40 {
            let command = &commands[at.min(commands.len() - 1)];
            let before = player;
            player = self.step(at, &before, command).player;
            let crossing = Finish::in_step(&before, &player, level_z, command, self.frame(at).settings());
            finish = crossing.filter(|_| before.feet_z() >= level_z).map(|finish| finish.point).or(finish);
            if player.on_ground {
                finish = (player.feet_z() > level_z - 0.5).then(|| player.origin.truncate()).or(finish);
                break;
            }
        }
        Some(finish?.distance(takeoff))
    }

    /// The speed at the end of a contact or a ride, at the height at which the player ended it.
    pub fn exit_speed(&self, errors: &Errors, follows: bool) -> Option<f64> {
        let end = if self.tip.correction.is_steered() {
            self.ride(errors, follows)?
        } else {
            let commands = self.commands(errors, follows).into_iter().enumerate();
            commands.fold(self.tip.start, |player, (at, command)| self.step(at, &player, &command).player)
        };
        if self.tip.end == Landmark::WallEnd {
            return Some(end.speed());
        }
        let above = end.origin.z - self.path[self.own.len()].origin.z;
        Some(
            (end.velocity.length_squared() + 2.0 * end.gravity(self.frame(0).settings()) * above)
                .max(0.0)
                .sqrt(),
        )
    }

    fn ahead(&self, at: usize) -> DVec2 {
        self.path[at].velocity.truncate().normalize_or(DVec2::X)
    }

    /// How far the ramp under command `at` rises for each unit to the left.
    fn rise(&self, at: usize) -> f64 {
        let index = self.indices.start + at;
        let slides = self.analysis.contacts().iter().filter(|contact| contact.is_slide());
        let normal = slides
            .min_by_key(|slide| index.clamp(slide.indices.start, slide.indices.end - 1).abs_diff(index));
        let normal = normal.unwrap().normal;
        -self.ahead(at).perp().dot(normal.truncate()) / normal.z
    }

    /// How far to the left of the player's place before command `at` the tip leads.
    fn aside(&self, errors: &Errors, at: usize) -> f64 {
        let time = self.time(errors);
        let share = ((self.times_s[at] - time.start) / (time.end - time.start)).max(0.0);
        let left = |units: f64| errors.size * units / self.rise(self.span.start.midpoint(self.span.end));
        match self.tip.correction {
            Correction::Height { units, .. } => left(units) * smooth_step(1.0 - (2.0 * share - 1.0).abs()),
            Correction::Swoop { units, .. } if share < 0.62 => left(units) * smooth_step(share / 0.62),
            Correction::Swoop { units, .. } => left(units) * (1.0 - ((share - 0.62) / 0.38).powi(2)),
            _ => 0.0,
        }
    }

    /// The place and the direction before command `at`, on an arc that starts and ends as the player did. Each
    /// plane has its own arcs, of a second or two.
    fn arc(&self, at: usize) -> Option<[DVec2; 2]> {
        let slide = self.frame(at).contact()?.indices.clone();
        let [first, end] = [slide.start + 1, slide.end]
            .map(|index| index.saturating_sub(self.indices.start).clamp(self.span.start, self.span.end));
        let length = (end - first).div_ceil(1 + ((self.times_s[end] - self.times_s[first]) / 1.7) as usize);
        let first = first + (at.checked_sub(first)?).checked_div(length)? * length;
        let (end, time_s) = (end.min(first + length), self.times_s[at]);
        let [from, to] = [first, end].map(|at| self.path[at]);
        let seconds = Some(self.times_s[end] - self.times_s[first]).filter(|&seconds| seconds > 0.2)?;
        let [a, d] = [from, to].map(|player| player.origin.truncate());
        let [b, c] =
            [a + from.velocity.truncate() * seconds / 3.0, d - to.velocity.truncate() * seconds / 3.0];
        let share = (time_s - self.times_s[first]) / seconds;
        let [first, second] =
            [[a, b, c], [b, c, d]].map(|[a, b, c]| a.lerp(b, share).lerp(b.lerp(c, share), share));
        Some([first.lerp(second, share), second - first])
    }

    /// Rides with the player's own view for each place, and turns it toward a point on the path a little ahead.
    fn ride(&self, errors: &Errors, follows: bool) -> Option<Player> {
        let (time, count) = (self.time(errors), self.exit);
        let (mut player, mut at, mut steering, mut now_s) = (self.tip.start, 0, 0.0, 0.0);
        let (mut before, mut strafed_from, mut has_boarded) = (self.own[0], None, false);
        let mut view_deg = before.yaw_deg;
        // A strafe before a seam may touch the old plane again, which is not yet the seam.
        let old_plane = self.frame(self.span.end.saturating_sub(2)).contact().map(|contact| contact.normal);
        let is_new = |normal: DVec3| old_plane.is_none_or(|old| old.distance(normal) > 0.01);
        for _ in 0..2 * count {
            let (own, velocity, speed) = (self.own[at], player.velocity.truncate(), player.speed());
            let is_in_span = follows && time.contains(&self.times_s[at].midpoint(self.times_s[at + 1]));
            let [aside, next] = [at, at + 1].map(|at| if follows { self.aside(errors, at) } else { 0.0 });
            let is_on_arc = is_in_span
                && self.span.contains(&at)
                && matches!(self.tip.correction, Correction::Steady { .. });
            let arc = is_on_arc.then(|| self.arc(at)).flatten();
            let [place, way] = arc.unwrap_or([self.path[at].origin.truncate(), self.ahead(at)]);
            let astray = way.normalize().perp_dot(player.origin.truncate() - place) - aside;
            let lag_s = ((self.times_s[count] - self.times_s[at]) / 3.0).clamp(0.08, 0.25);
            steering += (-astray / (speed * 2.5 * lag_s) - steering) * own.seconds() / lag_s;
            let turn = steering + (next - aside) / (speed * own.seconds());

            let mut command = match self.tip.correction {
                Correction::Steady { key, .. } if arc.is_some() => {
                    let rise = self.rise(at);
                    let along = 30.0 - player.gravity(self.frame(at).settings()) * own.seconds() * rise.abs();
                    pushing(
                        with_keys(own, key, &before),
                        way.to_angle() + turn + (along / speed).acos().copysign(rise),
                    )
                }
                Correction::Board { key, turn_deg, .. }
                    if !has_boarded && (is_in_span || strafed_from.is_some()) =>
                {
                    let share = ((self.times_s[at + 1] - time.start) / (time.end - time.start)).min(1.0);
                    let view_deg = *strafed_from.get_or_insert(view_deg);
                    Command {
                        yaw_deg: view_deg + errors.size * turn_deg * share,
                        ..with_keys(own, key, &before)
                    }
                }
                _ => Command { yaw_deg: own.yaw_deg + turn.to_degrees(), ..own },
            };
            view_deg = command.yaw_deg;
            now_s += own.seconds();
            command.yaw_deg += errors.drift_deg(now_s);
            let step = self.step(at, &player, &command);
            (player, before) = (step.player, command);
            let gap = |at: &usize| {
                velocity.normalize().dot((player.origin - self.path[*at].origin).truncate()).abs()
            };
            at = if gap(&(at + 1)) < 0.8 * speed * own.seconds() {
                at + 1
            } else {
                (at..=count.min(at + 2)).min_by(|a, b| gap(a).total_cmp(&gap(b)))?
            };
            if at == count {
                return Some(player).filter(|end| end.origin.distance(self.path[count].origin) < 48.0);
            }
            let has_met = step.events.clips().iter().any(|clip| is_new(clip.normal));
            if strafed_from.is_some() && !has_boarded && at > self.span.end && has_met {
                has_boarded = true;
                steering = self.ahead(at).angle_to(player.velocity.truncate());
            }
        }
        None
    }
}
