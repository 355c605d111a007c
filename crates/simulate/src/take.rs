//! A scripted player on a stage.

use std::sync::Arc;

use glam::{DVec2, DVec3};
use kzdem_map::{Map, MapError};
use kzdem_physics::{
    Buttons, Command, Hull, Player, Probe, Settings, Step, Sweep, TRACE_GAP, World, step, theory,
};

use crate::Stage;
use crate::rounded::Rounded;

const KEY_SPEED: f64 = 400.0;
/// A script that waits for something that never happens ends after this many frames.
const MAX_WAIT_FRAMES: usize = 3000;

/// A hand takes this many frames to get the mouse going, and to stop it.
const EASING_FRAMES: f64 = 4.0;

/// Where the player looks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Aim {
    /// Where the previous frame looked.
    Still,
    /// At this yaw.
    Yaw(f64),
    /// So that the wish direction is this many degrees to the left of the velocity.
    U(f64),
    /// So that the wish direction is on the left, and V·cos u is this.
    Left(f64),
    /// So that the wish direction is on the right, and V·cos u is this.
    Right(f64),
}

/// One frame of a [`Take`], unrounded.
#[derive(Debug, Clone, PartialEq)]
pub struct Shot {
    /// The command.
    pub command: Command,
    /// What it did.
    pub step: Step,
    /// What the server wrote in the chat.
    pub chat: Option<String>,
}

/// A run in the making. Each method adds frames.
#[derive(Debug, Clone)]
pub struct Take {
    /// The length of the commands to come.
    pub msec: u8,
    /// A frame rate to use in place of `msec`. The rest of each millisecond is carried over, so that 131 fps gives
    /// commands of 7 and 8 ms.
    pub fps: Option<f64>,
    /// Whether moves are rounded as in the engine, so that a ramp now and then stops the player dead.
    pub has_ramp_bugs: bool,
    /// The pitch of the commands to come.
    pub pitch_deg: f64,
    /// How far the hand strays from a strafe's aim, in degrees.
    pub tremor_deg: f64,
    pub(crate) settings: Settings,
    pub(crate) map: Arc<Map>,
    bsp: Arc<[u8]>,
    start: Player,
    player: Player,
    shots: Vec<Shot>,
}

/// The whole milliseconds in `frames` frames.
fn clock_ms(fps: f64, frames: usize) -> f64 {
    (frames as f64 * 1000.0 / fps).floor()
}

impl Take {
    /// Puts `player` on `stage`, with commands of 10 ms.
    ///
    /// # Panics
    /// If the stage has impossible coordinates.
    pub fn new(stage: &Stage, settings: Settings, player: Player) -> Self {
        Self::in_map(&stage.to_bsp(), settings, player).expect("a stage makes a valid map")
    }

    /// Puts `player` in the map whose file is `bsp`, with commands of 10 ms.
    ///
    /// # Errors
    /// If that is no map.
    pub fn in_map(bsp: &[u8], settings: Settings, player: Player) -> Result<Self, MapError> {
        Ok(Self {
            msec: 10,
            fps: None,
            has_ramp_bugs: false,
            pitch_deg: 0.0,
            tremor_deg: 0.0,
            settings,
            map: Arc::new(Map::parse(bsp)?),
            bsp: bsp.into(),
            start: player,
            player,
            shots: Vec::new(),
        })
    }

    /// A stock Counter-Strike player who stands with the feet at `feet`.
    pub fn standing(stage: &Stage, feet: [f64; 3]) -> Self {
        let origin = DVec3::from(feet) + DVec3::Z * (Hull::Standing.half_size().z + TRACE_GAP);
        Self::new(stage, Settings::default(), Player { origin, ..Player::default() })
    }

    /// The same stage and player, before the first frame.
    #[must_use]
    pub fn restarted(&self) -> Self {
        self.restarted_as(self.start)
    }

    pub(crate) fn restarted_as(&self, player: Player) -> Self {
        Self { start: player, player, shots: Vec::new(), ..self.clone() }
    }

    /// The player now.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The frames so far.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The stage as a map file.
    pub fn bsp(&self) -> &[u8] {
        &self.bsp
    }

    /// Runs one command as it is.
    pub fn run(&mut self, command: Command) -> &mut Self {
        let scene = self.map.scene();
        let mut step = step(
            &self.player,
            &command,
            &self.settings,
            &Rounded { world: &scene, is_on: self.has_ramp_bugs },
        );
        // The engine keeps its state in 32-bit floats.
        let player = &mut step.player;
        let origin = player.origin.as_vec3().as_dvec3();
        player.velocity = player.velocity.as_vec3().as_dvec3();
        // Where that ends inside a solid, the engine nudges the player out again.
        if !scene.trace(&Sweep::new(origin, origin, player.hull(), Probe::Fit)).start_solid {
            player.origin = origin;
        }
        self.player = step.player;
        self.shots.push(Shot { command, step, chat: None });
        self
    }

    /// Holds `keys` for `frames` frames.
    pub fn hold(&mut self, frames: usize, keys: Buttons, aim: Aim) -> &mut Self {
        (0..frames).fold(self, |take, _| take.run(take.command(keys, aim)))
    }

    /// Holds `keys` for one frame, and on until `is_done`.
    pub fn until(&mut self, keys: Buttons, aim: Aim, is_done: impl Fn(&Player) -> bool) -> &mut Self {
        (0..MAX_WAIT_FRAMES).any(|_| is_done(&self.hold(1, keys, aim).player));
        self
    }

    /// Strafes left and right, `frames` frames each way, until `is_done`. `extra` keys are held throughout.
    pub fn strafe(
        &mut self,
        frames: usize,
        along: f64,
        extra: Buttons,
        is_done: impl Fn(&Player) -> bool,
    ) -> &mut Self {
        (frames / 2..MAX_WAIT_FRAMES).any(|frame| {
            let (key, aim) = if (frame / frames).is_multiple_of(2) {
                (Buttons::LEFT, Aim::Left(along))
            } else {
                (Buttons::RIGHT, Aim::Right(along))
            };
            is_done(&self.hold(1, key | extra, aim).player)
        });
        self
    }

    /// Holds `keys` for `frames` frames and turns the view as a hand does: the mouse gets going, moves at a rate
    /// that goes from the first of `turns_deg` to the second, and stops. They are per frame, and left is positive.
    pub fn swing(&mut self, frames: usize, keys: Buttons, [first_deg, last_deg]: [f64; 2]) -> &mut Self {
        for frame in 0..frames {
            let done = frame as f64 + 0.5;
            let left = frames as f64 - done;
            let ease = (done.min(left) / EASING_FRAMES).min(1.0);
            let turn_deg = (first_deg * left + last_deg * done) / frames as f64 * ease;
            let time = self.shots.len() as f64;
            let shake_deg = self.tremor_deg(time) - self.tremor_deg(time - 1.0);
            let yaw_deg = self.shots.last().map_or(0.0, |shot| shot.command.yaw_deg);
            self.hold(1, keys, Aim::Yaw(yaw_deg + turn_deg + shake_deg));
        }
        self
    }

    /// Lets the server change the player at the end of the last frame, as a trigger or plugin does.
    pub fn intervene(&mut self, change: impl FnOnce(&mut Player)) -> &mut Self {
        change(&mut self.player);
        if let Some(shot) = self.shots.last_mut() {
            shot.step.player = self.player;
        }
        self
    }

    /// Lets the server change the player just before the next frame, so that the last frame does not show it.
    pub fn intervene_before_next(&mut self, change: impl FnOnce(&mut Player)) -> &mut Self {
        change(&mut self.player);
        self
    }

    /// Moves the player to `origin`, at rest.
    pub fn teleport(&mut self, origin: DVec3) -> &mut Self {
        self.intervene(|player| (player.origin, player.velocity) = (origin, DVec3::ZERO))
    }

    /// Writes `text` in the chat with the last frame.
    pub fn say(&mut self, text: &str) -> &mut Self {
        if let Some(shot) = self.shots.last_mut() {
            shot.chat = Some(text.into());
        }
        self
    }

    fn tremor_deg(&self, frame: f64) -> f64 {
        self.tremor_deg * (0.65 * (frame / 7.0).sin() + 0.35 * (frame / 2.9 + 1.0).sin())
    }

    fn command(&self, keys: Buttons, aim: Aim) -> Command {
        let last = self.shots.last().map(|shot| shot.command).unwrap_or_default();
        // A key counts for half in the frame in which it goes down.
        let amount = |key| {
            f64::from(keys.contains(key)) * KEY_SPEED * if last.buttons.contains(key) { 1.0 } else { 0.5 }
        };
        let forward = amount(Buttons::FORWARD) - amount(Buttons::BACK);
        let side = amount(Buttons::RIGHT) - amount(Buttons::LEFT);
        let tremor_deg = self.tremor_deg(self.shots.len() as f64);
        let heading_deg = self.player.velocity.truncate().to_angle().to_degrees();
        let with_u = |u_deg: f64| {
            heading_deg + u_deg + tremor_deg - DVec2::new(forward, -side).to_angle().to_degrees()
        };
        let yaw_deg = match aim {
            Aim::Still => last.yaw_deg,
            Aim::Yaw(yaw_deg) => yaw_deg,
            Aim::U(u_deg) => with_u(u_deg),
            Aim::Left(along) => with_u(theory::u_deg(self.player.speed(), along)),
            Aim::Right(along) => with_u(-theory::u_deg(self.player.speed(), along)),
        };
        let mut command = Command {
            msec: self.fps.map_or(self.msec, |fps| {
                (clock_ms(fps, self.shots.len() + 1) - clock_ms(fps, self.shots.len())) as u8
            }),
            pitch_deg: self.pitch_deg,
            yaw_deg,
            forward,
            side,
            up: 0.0,
            buttons: keys,
        };
        if self.player.max_speed > 0.0 {
            command = command.limited_to(self.player.max_speed);
        }
        command.yaw_deg = command.yaw_deg.rem_euclid(360.0);
        for number in [&mut command.yaw_deg, &mut command.pitch_deg, &mut command.forward, &mut command.side]
        {
            *number = f64::from(*number as f32);
        }
        command
    }
}
