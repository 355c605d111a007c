//! Plays commands through the engine's own step, and judges them. No line is reported that has not passed here.

use glam::DVec3;
use kzdem_physics::{Command, MIN_FLOOR_NORMAL_Z, Plane, Player, Step, wrapped_deg};

use super::goal::Judge;
use super::hand::{held_in, with_keys};
use super::played::{Collision, Foul, Played};
use super::task::Task;
use super::terrain::{Fence, Knowledge, MIN_SLOPE_NORMAL_Z, SLACK, is_sloped_ceiling};

/// A line that is not over this many frames after the player's is given up.
const MAX_EXTRA_FRAMES: usize = 1500;
/// A demo holds a place in steps of this. A line is tried from starts that are these shares of one away.
const ROUNDING_STEP: f64 = 1.0 / 128.0;
const NUDGES: [[f64; 3]; 5] =
    [[0.0; 3], [0.06, -0.03, 0.06], [-0.03, 0.06, 0.03], [0.5, 0.5, 1.0], [-0.5, -0.5, 0.5]];
/// It has to leave its last slope with the same velocity, within this many u/s and this share.
const STEADY: (f64, f64) = (1.0, 0.005);

impl Task<'_> {
    /// Plays `commands`. A line that may not end after them goes on with the last one.
    pub fn replay(&self, commands: &[Command]) -> Played {
        self.play(|player, so_far, may_end| {
            let at = so_far.len();
            commands.get(at).copied().or_else(|| {
                let [.., earlier, last] = so_far else { return None };
                let turn_deg = wrapped_deg(last.yaw_deg - earlier.yaw_deg);
                let yaw_deg = (last.yaw_deg + self.hand.nearest_turn_deg(0.0, turn_deg)).rem_euclid(360.0);
                let next = Command { yaw_deg, msec: self.blank_command(at).msec, ..*last };
                let keys = held_in(last);
                let is_new_press = !held_in(earlier).contains(keys);
                (!may_end).then(|| {
                    if is_new_press {
                        with_keys(next, keys, keys, player.speed_limit(&self.settings))
                    } else {
                        next
                    }
                })
            })
        })
    }

    /// Plays the commands that `next` gives, until it gives none or the line is over. It is told the state, the
    /// commands so far, and whether the line may end here.
    pub fn play(&self, next: impl FnMut(&Player, &[Command], bool) -> Option<Command>) -> Played {
        self.play_on(Played::default(), &mut *self.goal.judge(&self.terrain, &self.settings), next)
    }

    /// The same before any `judge`, after the frames that `played` has already. The judge does not see those.
    pub fn play_on(
        &self,
        mut played: Played,
        judge: &mut dyn Judge,
        mut next: impl FnMut(&Player, &[Command], bool) -> Option<Command>,
    ) -> Played {
        played.steps.reserve((self.own.len() + 16).saturating_sub(played.steps.len()));
        let mut player = *played.states().next_back().unwrap_or(&self.start);
        let mut time_s: f64 = played.commands.iter().map(Command::seconds).sum();
        for at in played.commands.len()..self.own.len() + MAX_EXTRA_FRAMES {
            if judge.is_over(at, &player) {
                break;
            }
            let Some(command) = next(&player, &played.commands, judge.may_end(&player)) else { break };
            let step = self.terrain.step(at, &player, &command, &self.settings, judge.floor(&player));
            time_s += command.seconds();
            played.commands.push(command);
            let touch = self.inspect(&player, &step, time_s, &mut played);
            played.steps.push(step);
            played.touches.push(touch);
            judge.watch(&player, &played);
            player = step.player;
        }

        let verdict = judge.verdict(&played, &player);
        let (frames, value) =
            verdict.ok().filter(|(_, value)| value.is_finite()).unwrap_or((usize::MAX, f64::NEG_INFINITY));
        played.truncate(frames);
        played.value = value;
        if played.is_fair() {
            let spins = || !self.headings.allow(&self.start, played.states());
            let foul = verdict.err().or((!value.is_finite()).then_some(Foul::Unfinished));
            let places = || played.states().map(|player| player.origin);
            let strays = || self.terrain.trail.as_ref().is_some_and(|trail| !trail.is_followed(places()));
            let foul = foul.or_else(|| strays().then_some(Foul::OutOfRoom));
            played.foul =
                foul.or_else(|| spins().then_some(Foul::Spin)).map(|foul| (played.steps.len(), foul));
        }
        played
    }

    /// Whether `line` holds when it starts a rounding step away, and is played in the engine's own floats. On a
    /// slope that can end in a dead stop, or take it over a seam in another frame.
    pub fn is_steady(&self, line: &Played) -> bool {
        let is_on_slope =
            |touch: &Option<usize>| touch.is_some_and(|at| self.terrain.surfaces[at].is_slope());
        let Some(last) = line.touches.iter().rposition(is_on_slope) else { return true };
        if let Knowledge::OnePlane(_) | Knowledge::Given = self.terrain.knowledge {
            // A lone plane has no seams, and no true place in the engine's floats.
            return true;
        }
        let velocity = line.steps[last].player.velocity;
        let mut task = self.clone();
        task.terrain.is_rounded = true;
        NUDGES.into_iter().all(|nudge| {
            task.start.origin = self.start.origin + DVec3::from(nudge) * ROUNDING_STEP;
            let again = task.play(|_, so_far, _| line.commands[..=last].get(so_far.len()).copied());
            let is_near = |step: &Step| {
                step.player.velocity.distance(velocity) <= STEADY.0 + STEADY.1 * velocity.length()
            };
            // A play that reaches its goal sooner is cut there.
            again.steps.get(last).map_or(again.value.is_finite(), is_near)
        })
    }

    /// Notes in `played` what `step` did against the rules, and returns the surface that it touched.
    fn inspect(&self, before: &Player, step: &Step, time_s: f64, played: &mut Played) -> Option<usize> {
        let (at, player) = (played.steps.len(), &step.player);
        if let Some(plane) = self.terrain.hazards.as_ref().and_then(|hazards| hazards.entered(before, player))
        {
            played.collision.get_or_insert(Collision { at, plane, origin: player.origin });
            played.foul.get_or_insert((at, Foul::Hazard));
        }
        let is_crossed =
            |fence: &Fence| fence.frames.contains(&at) && fence.plane.height_of(player.origin) < 0.0;
        if self.terrain.fences.iter().any(is_crossed) {
            played.foul.get_or_insert((at, Foul::OutOfRoom));
        }
        if let Knowledge::OnePlane(_) = self.terrain.knowledge {
            return (!step.events.clips().is_empty()).then_some(0);
        }
        let surfaces = &self.terrain.surfaces;
        let reach = player.velocity.length() * played.commands[at].seconds();
        let mut touch = None;
        let mut foul = (step.events.swam || step.events.climbed).then_some(Foul::OtherSlope);
        for clip in step
            .events
            .clips()
            .iter()
            .filter(|clip| !(player.on_ground && clip.normal.z >= MIN_FLOOR_NORMAL_Z))
        {
            let mut met = (0..surfaces.len()).filter(|&at| surfaces[at].is_met(clip.normal, player, reach));
            let surface = met.clone().find(|&at| surfaces[at].spans(player, 0.0)).or_else(|| met.next());
            let lifts = clip.normal.z >= MIN_SLOPE_NORMAL_Z;
            touch = surface.or(touch);
            if surface.is_none() {
                let collision = Collision {
                    at,
                    plane: Plane::touched_at(player.origin, clip.normal),
                    origin: player.origin,
                };
                played.collision.get_or_insert(collision);
                foul = foul.or((lifts || is_sloped_ceiling(clip.normal)).then_some(Foul::OtherSlope));
            }
            foul = foul.or((lifts && time_s > self.last_touch_s + 1e-9).then_some(Foul::Loitering));
        }
        if self.terrain.scene().is_some() {
            // The engine clips a frame that starts over a face, wherever it ends.
            let is_astray =
                touch.is_some_and(|at| surfaces[at].is_slope() && !surfaces[at].spans(player, reach));
            foul = foul.or(is_astray.then_some(Foul::OtherSlope));
        } else {
            let is_astray = touch.is_some_and(|at| {
                !surfaces[at].spans_but_for_ends(player, if self.terrain.knows_edges() { reach } else { 0.0 })
                    || self.goal.landing().is_some() && surfaces[at].may_have_ended(before)
            });
            let is_inside = surfaces.iter().any(|surface| surface.clearance(player) < -SLACK);
            foul = foul.or((is_astray || is_inside).then_some(Foul::OffSurface));
        }
        played.foul = played.foul.or(foul.map(|foul| (at, foul)));
        touch
    }
}
