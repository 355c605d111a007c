//! Plays commands through the engine's own step, and judges them. No line is reported that has not passed here.

use kzdem_physics::{Command, MIN_FLOOR_NORMAL_Z, Plane, Player, Step, wrapped_deg};

use super::goal::Judge;
use super::played::{Collision, Foul, Played};
use super::task::Task;
use super::terrain::{Knowledge, MIN_SLOPE_NORMAL_Z, SLACK};

/// A line that is not over this many frames after the player's is given up.
const MAX_EXTRA_FRAMES: usize = 1500;

impl Task<'_> {
    /// Plays `commands`. A line that may not end after them goes on with the last one.
    pub fn replay(&self, commands: &[Command]) -> Played {
        self.play(|_, so_far, may_end| {
            let at = so_far.len();
            commands.get(at).copied().or_else(|| {
                let [.., earlier, last] = so_far else { return None };
                let turn_deg = wrapped_deg(last.yaw_deg - earlier.yaw_deg);
                let yaw_deg = (last.yaw_deg + self.hand.nearest_turn_deg(0.0, turn_deg)).rem_euclid(360.0);
                (!may_end).then(|| Command { yaw_deg, msec: self.blank_command(at).msec, ..*last })
            })
        })
    }

    /// Plays the commands that `next` gives, until it gives none or the line is over. It is told the state, the
    /// commands so far, and whether the line may end here.
    pub fn play(&self, next: impl FnMut(&Player, &[Command], bool) -> Option<Command>) -> Played {
        self.play_on(Played::default(), &mut *self.goal.judge(&self.terrain, &self.settings), next)
    }

    /// The same before any `judge`, after the fair frames that `played` has already. The judge does not see those.
    pub fn play_on(
        &self,
        mut played: Played,
        judge: &mut dyn Judge,
        mut next: impl FnMut(&Player, &[Command], bool) -> Option<Command>,
    ) -> Played {
        played.foul = None;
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
        played.foul = (played.foul.or(verdict.err()).or((!value.is_finite()).then_some(Foul::Unfinished)))
            .or_else(|| (!self.headings.allow(&self.start, played.states())).then_some(Foul::Spin));
        played
    }

    /// Notes in `played` what `step` did against the rules, and returns the surface that it touched.
    fn inspect(&self, before: &Player, step: &Step, time_s: f64, played: &mut Played) -> Option<usize> {
        if let Knowledge::OnePlane(_) = self.terrain.knowledge {
            return (!step.events.clips().is_empty()).then_some(0);
        }
        let (at, player) = (played.steps.len(), &step.player);
        let surfaces = &self.terrain.surfaces;
        let reach = player.velocity.length() * played.commands[at].seconds();
        let mut touch = None;
        let mut foul = None;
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
                let collision = Collision { at, plane: Plane::touched_at(player.origin, clip.normal) };
                played.collision.get_or_insert(collision);
                foul = foul.or(lifts.then_some(Foul::OtherSlope));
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
                !surfaces[at].spans(player, 0.0)
                    || self.goal.landing().is_some() && surfaces[at].may_have_ended(before)
            });
            let is_inside = surfaces.iter().any(|surface| surface.clearance(player) < -SLACK);
            foul = foul.or((is_astray || is_inside).then_some(Foul::OffSurface));
        }
        played.foul = played.foul.or(foul);
        touch
    }
}
