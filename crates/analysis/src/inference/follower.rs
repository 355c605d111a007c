//! Follows a server replay from position to position with the real movement step.

use glam::{DVec3, Vec3};
use kzdem_demo::server_replay::ReplayFrame;
use kzdem_map::{Map, Scene};
use kzdem_physics::{Buttons, Command, Player, Settings, Step, TRACE_GAP};

use super::hand::Hand;
use crate::replay::assumed::{Guess, NextStatus, Turn};

/// What a step may miss by, in u/s, beyond the rounding of the position. It lets an error in the velocity be
/// mended, and is less than any key adds.
const SLACK: f64 = 0.12;
/// The ground test moves a player by up to this much, in a way that depends on rounding.
const FLOOR_SLACK: f64 = 0.05;
/// A floor draws a player down by up to this much.
const FLOOR_REACH: f64 = 2.1;
/// A player is still on a plane that they touched within this many frames.
const STEADY_FRAMES: usize = 8;
/// A scene is cut down to this far around the player, and again when the player has gone half of it.
const SCENE_REACH: f64 = 1024.0;

/// One frame, as it was inferred.
#[derive(Debug, Clone, Copy)]
pub(super) struct Followed {
    pub command: Command,
    /// The state after the command.
    pub player: Player,
    /// The command led to the stored position, with nothing made up to fit it.
    is_reached: bool,
    /// The move shows how long the command was.
    pub is_timed: bool,
    /// The positions prove the velocity.
    pub is_proved: bool,
    /// What the rounding of the position leaves open of the velocity, in u/s.
    pub rounding: f64,
    pub is_on_ladder: bool,
    pub is_in_water: bool,
}

/// One for each of `frames`.
pub(super) fn follow(frames: &[ReplayFrame], settings: &Settings, map: Option<&Map>) -> Vec<Followed> {
    let Some(first) = frames.first() else { return Vec::new() };
    let mut follower = Follower {
        settings,
        hand: Hand::of(frames),
        rules: Guess::empty(),
        last_touch: None,
        last_clip: None,
        stood_up: None,
    };
    let ducked = Buttons::from_bits_truncate(first.next_buttons).contains(Buttons::DUCK);
    let player = Player { origin: origin(first), ducked, max_speed: 0.0, ..Player::default() };
    let command = follower.hand.likeliest(Buttons::empty(), Buttons::empty(), first);
    let mut followed = vec![Followed::unproved(command, player)];
    let whole = map.map(Map::scene);
    let mut near = None::<(DVec3, Scene<'_>)>;
    for pair in frames.windows(2) {
        let here = origin(&pair[0]);
        near.take_if(|(centre, _)| centre.distance(here) > SCENE_REACH / 2.0);
        let scene = whole
            .as_ref()
            .map(|whole| &near.get_or_insert_with(|| (here, whole.around(here, SCENE_REACH))).1);
        let buttons = Buttons::from_bits_truncate(pair[0].next_buttons);
        let next = follower.advance(&mut followed, buttons, &pair[1], scene);
        followed.push(next);
    }
    followed
}

/// In how many frames `settings` lead to the stored position.
pub(super) fn count_reached(frames: &[ReplayFrame], settings: &Settings, map: Option<&Map>) -> usize {
    follow(frames, settings, map).iter().filter(|frame| frame.is_reached).count()
}

fn origin(frame: &ReplayFrame) -> DVec3 {
    Vec3::from(frame.origin).as_dvec3()
}

/// The most that rounding `target` to 32 bits changed the velocity of a move of `seconds`, on each axis.
fn rounding(target: DVec3, seconds: f64) -> DVec3 {
    let half_step = |coordinate: f64| {
        let size = coordinate.abs() as f32;
        f64::from(size.next_up() - size) / 2.0
    };
    target.map(half_step) / seconds
}

impl Followed {
    fn unproved(command: Command, player: Player) -> Self {
        Self {
            command,
            player,
            is_reached: false,
            is_timed: false,
            is_proved: false,
            rounding: 0.0,
            is_on_ladder: false,
            is_in_water: false,
        }
    }

    /// `step`, moved to `target`. Its velocity is changed no more than the position demands.
    fn reached(command: Command, step: &Step, target: DVec3) -> Self {
        let rounding = rounding(target, command.seconds());
        let miss = (target - step.player.origin) / command.seconds();
        let excess = miss - miss.clamp(-rounding, rounding);
        let excess = if step.player.on_ground { excess.with_z(0.0) } else { excess };
        Self {
            command,
            player: Player { origin: target, velocity: step.player.velocity + excess, ..step.player },
            is_reached: true,
            is_timed: true,
            is_proved: true,
            rounding: rounding.max_element(),
            is_on_ladder: step.events.climbed,
            is_in_water: step.events.swam,
        }
    }
}

/// What a step is played in.
#[derive(Clone, Copy)]
enum Ground<'a> {
    Map(&'a Scene<'a>),
    /// Open air or a level floor, with these answers.
    Assumed(Guess),
    /// The same, but the last command had walked off its floor. Its own move does not show that.
    OffTheEdge,
    /// Open air, but a ceiling has kept the player ducked. Standing up there moves nothing, so only a key's push shows it.
    StillDucked,
    /// A floor that the move may land on, climb or descend.
    Uneven(Guess),
}

struct Follower<'a> {
    settings: &'a Settings,
    hand: Hand,
    /// The guesses about the server's rules that last proved right.
    rules: Guess,
    /// The last frame in which something unknown was in the way.
    last_touch: Option<usize>,
    /// What it added to the velocity, if it was a plane.
    last_clip: Option<DVec3>,
    /// The frame in which the player was taken to stand up in the air, until a move shows that there was room to.
    stood_up: Option<usize>,
}

impl Follower<'_> {
    fn play(&self, before: &Player, command: Command, rules: Guess, ground: Ground<'_>) -> Step {
        let turn = |guess: Guess| Turn {
            command,
            settings: self.settings,
            guess: guess | rules,
            next: NextStatus::of(&Default::default()),
            push: Vec3::ZERO,
        };
        match ground {
            Ground::Map(scene) => turn(Guess::empty()).play_in(before, scene),
            Ground::Assumed(guess) | Ground::Uneven(guess) => turn(guess).play(before, &[]),
            Ground::OffTheEdge => turn(Guess::empty()).play(before, &[]),
            Ground::StillDucked => turn(Guess::NO_ROOM_TO_STAND).play(before, &[]),
        }
    }

    fn arrives(&self, step: &Step, command: &Command, target: DVec3, ground: Ground<'_>) -> bool {
        let mut allowed = tolerance(target, command.seconds()) * command.seconds();
        let miss = target - step.player.origin;
        if step.player.on_ground && matches!(ground, Ground::Map(_)) {
            allowed.z = FLOOR_SLACK;
        }
        let is_at_height = match ground {
            Ground::Uneven(_) if step.events.walked => miss.z.abs() < self.settings.step_size - 1.0,
            Ground::Uneven(_) => {
                let fall = -step.events.move_velocity.z * command.seconds();
                step.player.on_ground && (-FLOOR_REACH..fall.max(0.0) + FLOOR_SLACK).contains(&miss.z)
            }
            Ground::Map(_) | Ground::Assumed(_) | Ground::OffTheEdge | Ground::StillDucked => {
                miss.z.abs() <= allowed.z
            }
        };
        is_at_height && miss.x.abs() <= allowed.x && miss.y.abs() <= allowed.y
    }

    /// The frame that leads from the last of `followed` to `frame`.
    fn advance(
        &mut self,
        followed: &mut [Followed],
        buttons: Buttons,
        frame: &ReplayFrame,
        scene: Option<&Scene<'_>>,
    ) -> Followed {
        let index = followed.len();
        let (before, target) = (followed[index - 1].player, origin(frame));
        let fall = DVec3::Z * -before.half_gravity(self.settings, followed[index - 1].command.seconds());
        let fallen = Player { on_ground: false, velocity: before.velocity + fall, ..before };
        let ducked = Player { ducked: true, ..before };
        let start = |ground: Ground<'_>| match ground {
            Ground::OffTheEdge => &fallen,
            Ground::StillDucked => &ducked,
            Ground::Map(_) | Ground::Assumed(_) | Ground::Uneven(_) => &before,
        };
        let commands = self.hand.commands(&before, buttons, frame, target);
        let stood_up = self.stood_up.take().filter(|_| !before.on_ground && !before.ducked);
        let grounds = scene.map(Ground::Map).into_iter().chain(assumed(&before, buttons));
        for ground in grounds.chain(stood_up.map(|_| Ground::StillDucked)) {
            for rules in rules_to_try(self.rules, buttons) {
                for (habit, command) in &commands {
                    let arrival = |ground| {
                        Some(self.play(start(ground), *command, rules, ground))
                            .filter(|step| self.arrives(step, command, target, ground))
                    };
                    let Some(step) = arrival(ground) else { continue };
                    match (ground, stood_up) {
                        (Ground::StillDucked, Some(since)) => {
                            followed[since..].iter_mut().for_each(|frame| frame.player.ducked = true);
                        }
                        (Ground::Assumed(_), _) if before.ducked && !step.player.ducked => {
                            self.stood_up = Some(index);
                        }
                        (Ground::Assumed(_), Some(_)) if arrival(Ground::StillDucked).is_some() => {
                            self.stood_up = stood_up;
                        }
                        _ => {}
                    }
                    (self.rules, followed[index - 1].player) = (rules, *start(ground));
                    self.hand.adopt(*habit);
                    let is_reached = !matches!(ground, Ground::Uneven(_));
                    return Followed { is_reached, ..Followed::reached(*command, &step, target) };
                }
            }
        }
        let last = &mut followed[index - 1];
        let is_steady = self.last_touch.replace(index).is_some_and(|touch| index - touch <= STEADY_FRAMES);
        for ground in
            assumed(&before, buttons).filter(|ground| is_steady && !matches!(ground, Ground::Uneven(_)))
        {
            let mut slides = commands.iter().filter_map(|(_, command)| {
                let step = self.play(start(ground), *command, self.rules, ground);
                let is_level = target.z == before.origin.z;
                Slide::to(&step, *command, target).filter(|_| is_level == step.player.on_ground)
            });
            // At a low speed some plane accounts for any command, so the plane that was ridden decides.
            let on_last_plane =
                self.last_clip.and_then(|clip| slides.clone().find(|slide| slide.continues(clip)));
            if let Some(slide) = on_last_plane.or_else(|| slides.next()) {
                (last.player, self.last_clip) = (*start(ground), Some(slide.clip));
                return Followed {
                    is_reached: false,
                    ..Followed::reached(slide.command, &slide.step, target)
                };
            }
        }
        self.last_clip = None;
        // It may have happened at the very end of the last move, too late to show in its position.
        last.is_proved = false;
        self.deflected(&before, commands[0].1, target)
    }

    /// Something unknown happened at some time within the move, so the move is only a guess at the velocity.
    fn deflected(&self, before: &Player, command: Command, target: DVec3) -> Followed {
        let step = self.play(before, command, self.rules, Ground::Assumed(Guess::empty()));
        let (travel, seconds) = (target - before.origin, command.seconds());
        let mut player = Player { origin: target, velocity: DVec3::ZERO, on_ground: false, ..step.player };
        let is_teleport = travel.abs().max_element()
            > 2.0 * (self.settings.max_velocity * seconds + self.settings.step_size);
        if travel == DVec3::ZERO {
            player.on_ground = before.on_ground;
        } else if !is_teleport {
            let moved = step.events.move_velocity + (target - step.player.origin) / seconds;
            player.on_ground = travel.z == 0.0 || step.events.walked && travel.z.abs() > FLOOR_REACH;
            player.velocity =
                moved.with_z(if player.on_ground { 0.0 } else { moved.z - step.events.half_gravity });
        }
        Followed::unproved(command, player)
    }
}

/// What a move of `seconds` to `target` may miss by on each axis, in u/s.
fn tolerance(target: DVec3, seconds: f64) -> DVec3 {
    rounding(target, seconds) * 2.0 + SLACK
}

/// A move that a plane turned.
struct Slide {
    command: Command,
    step: Step,
    /// What the plane added to the velocity, which is along its normal.
    clip: DVec3,
    /// How well that is known, in u/s.
    tolerance: f64,
}

impl Slide {
    /// `step` as a plane that the player already rides turns it to `target`, if one can. Such a plane acts for the
    /// whole move, takes no more than a frame or two have added, and takes it at right angles to what is left.
    fn to(step: &Step, command: Command, target: DVec3) -> Option<Self> {
        let seconds = command.seconds();
        let clip = (target - step.player.origin) / seconds;
        let added = step.events.acceleration.map_or(0.0, |key| key.dv()) + 2.0 * step.events.half_gravity;
        let way = (step.events.move_velocity + clip).try_normalize()?;
        let tolerance = tolerance(target, seconds).max_element();
        let is_possible = clip.length() <= added + TRACE_GAP / seconds && clip.dot(way).abs() <= tolerance;
        let player = Player { origin: target, velocity: step.player.velocity + clip, ..step.player };
        is_possible.then_some(Self { command, step: Step { player, ..*step }, clip, tolerance })
    }

    /// Whether the plane that gave `earlier` could give this clip too. A dead stop is the work of a corner.
    fn continues(&self, earlier: DVec3) -> bool {
        let allowed = self.tolerance * (self.clip.length() + earlier.length());
        self.step.player.speed() > self.tolerance
            && self.clip.dot(earlier) > 0.0
            && self.clip.cross(earlier).length() <= allowed
    }
}

/// What may surround a player where no map tells, the simplest first.
fn assumed<'a>(before: &Player, buttons: Buttons) -> impl Iterator<Item = Ground<'a>> + use<'a> {
    let stands_up = (before.ducked || before.duck_under_way) && !buttons.contains(Buttons::DUCK);
    let is_airborne = !before.on_ground;
    let all = [
        (true, Ground::Assumed(Guess::empty())),
        (before.on_ground, Ground::Assumed(Guess::EDGE_FRICTION)),
        (before.on_ground, Ground::OffTheEdge),
        (stands_up, Ground::Assumed(Guess::NO_ROOM_TO_STAND)),
        (is_airborne, Ground::Assumed(Guess::FINDS_FLOOR)),
        (true, Ground::Uneven(Guess::LANDS)),
        (before.on_ground, Ground::Uneven(Guess::EDGE_FRICTION)),
        (stands_up && is_airborne, Ground::Uneven(Guess::UNDUCK_LANDS)),
        (stands_up, Ground::Uneven(Guess::LANDS | Guess::NO_ROOM_TO_STAND)),
    ];
    all.into_iter().filter_map(|(is_possible, ground)| is_possible.then_some(ground))
}

/// The rules that held last, and then each other rule that `buttons` could show.
fn rules_to_try(rules: Guess, buttons: Buttons) -> impl Iterator<Item = Guess> {
    let mut open = Guess::empty();
    open.set(Guess::NO_JUMP_CAP | Guess::AUTO_JUMP, buttons.contains(Buttons::JUMP));
    open.set(Guess::OTHER_HALF_LIFE, buttons.contains(Buttons::USE));
    open.subsets().map(move |flipped| rules ^ flipped)
}
