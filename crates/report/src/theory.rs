//! The closed forms of the physics, for given settings.

use kzdem_physics::theory::{Air, Ground, min_slide_tilt_deg};
use kzdem_physics::{Player, Settings};

use crate::language::{Language, Message};
use crate::message;

const SPEEDS: [f64; 8] = [200.0, 250.0, 300.0, 350.0, 400.0, 500.0, 750.0, 1000.0];
const GROUND_ANGLES_DEG: [f64; 9] = [0.0, 10.0, 15.0, 20.0, 25.0, 27.0, 30.0, 35.0, 45.0];
const AIR_ACCELERATES: [f64; 2] = [10.0, 100.0];

/// A technique.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// Along a wall, on the ground.
    WallRun,
    /// Along a wall, in the air.
    WallSlide,
    /// On a slope.
    Slide,
    /// Strafing in the open.
    Air,
    /// Running in a curve, in the open.
    Prestrafe,
}

/// A question about one technique. [`Theory::new`] gives stock KZ conditions.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theory {
    /// The technique.
    pub topic: Topic,
    /// The server's settings.
    pub settings: Settings,
    /// The player's speed limit and duck state.
    pub player: Player,
    /// Commands per second.
    pub fps: f64,
    /// The horizontal speed.
    pub speed: f64,
    /// The tilt of a slope.
    pub tilt_deg: f64,
    /// Its height, if that is known.
    pub rise: Option<f64>,
    /// The language of the text and the chart.
    pub language: Language,
}

/// Who can climb a slope.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Climbing {
    Ducked,
    Standing,
    Steep,
}

impl Climbing {
    pub fn stock(tilt_deg: f64) -> Self {
        let limit = |is_ducked| Theory::new(Topic::Slide).max_climb_tilt_deg(is_ducked);
        if tilt_deg < limit(true) {
            Self::Ducked
        } else if tilt_deg < limit(false) {
            Self::Standing
        } else {
            Self::Steep
        }
    }
}

/// One figure of an answer.
pub struct Quantity {
    /// Its name in JSON.
    pub key: &'static str,
    pub label: Message,
    pub decimals: usize,
    /// Absent if it does not exist under the settings.
    pub value: Option<f64>,
}

fn quantity(key: &'static str, label: Message, decimals: usize, value: impl Into<Option<f64>>) -> Quantity {
    Quantity { key, label, decimals, value: value.into() }
}

/// The same quantities over a range of conditions.
pub struct Series {
    /// Its name in JSON.
    pub key: &'static str,
    pub title: Message,
    pub rows: Vec<Vec<Quantity>>,
}

impl Theory {
    /// At 100 fps and 250 u/s with a knife; a slope is that of the slide long jump maps.
    pub fn new(topic: Topic) -> Self {
        let tilt_deg = 257_f64.atan2(224.0).to_degrees();
        Self {
            topic,
            settings: Settings::default(),
            player: Player::default(),
            fps: 100.0,
            speed: 250.0,
            tilt_deg,
            rise: Some(257.0),
            language: Language::default(),
        }
    }

    pub fn air(&self) -> Air {
        Air::new(&self.settings, &self.player, 1.0 / self.fps)
    }

    pub fn ground(&self) -> Ground {
        Ground::new(&self.settings, &self.player, 1.0 / self.fps)
    }

    pub fn max_climb_tilt_deg(mut self, is_ducked: bool) -> f64 {
        self.player.ducked = is_ducked;
        self.air().max_climb_tilt_deg()
    }

    fn at_speed(&self, speed: f64) -> Vec<Quantity> {
        let air = self.air();
        let key = air.key;
        let mut quantities = vec![quantity("speed", message!("theory-speed"), 0, speed)];
        match self.topic {
            Topic::WallSlide => {
                let angles = key.wall_angles(speed);
                quantities.extend([
                    quantity("min_u_deg", message!("theory-min-u"), 2, angles.min_deg),
                    quantity("best_u_deg", message!("theory-best-u"), 2, angles.best_deg),
                    quantity("max_u_deg", message!("theory-max-u"), 2, angles.max_deg),
                    quantity("best_view_deg", message!("theory-best-view"), 2, 90.0 - angles.best_deg),
                    quantity("max_view_deg", message!("theory-max-view"), 2, 90.0 - angles.min_deg),
                    quantity(
                        "best_gain",
                        message!("theory-best-gain"),
                        3,
                        key.wall_gain(speed, angles.best_deg),
                    ),
                ]);
            }
            Topic::Slide => {
                let level_u_deg = air.level_u_deg(speed, self.tilt_deg);
                let level_gain = level_u_deg.map(|u_deg| key.wall_gain(speed, u_deg));
                quantities.extend([
                    quantity("level_u_deg", message!("theory-level-u"), 2, level_u_deg),
                    quantity("level_gain", message!("theory-level-gain"), 3, level_gain),
                ]);
            }
            Topic::Air | Topic::WallRun | Topic::Prestrafe => {
                let angles = key.angles(speed);
                quantities.extend([
                    quantity("min_u_deg", message!("theory-min-u"), 2, angles.min_deg),
                    quantity("best_u_deg", message!("theory-best-u"), 2, angles.best_deg),
                    quantity("max_u_deg", message!("theory-max-u"), 2, angles.max_deg),
                    quantity("best_gain", message!("theory-best-gain"), 3, key.gain(speed, angles.best_deg)),
                ]);
            }
        }
        quantities
    }

    fn of_wall_run(&self) -> Vec<Quantity> {
        let ground = self.ground();
        let best_u_deg = ground.best_wall_run_u_deg();
        vec![
            quantity("best_u_deg", message!("theory-best-u"), 2, best_u_deg),
            quantity("best_speed", message!("theory-best-speed"), 1, ground.wall_run_speed(best_u_deg)),
            quantity("max_prestrafe", message!("theory-max-prestrafe"), 1, ground.max_prestrafe()),
        ]
    }

    /// How fast the mouse has to turn to hold `u_deg`.
    fn turn_rate(&self, u_deg: f64) -> Quantity {
        quantity(
            "turn_deg_per_s",
            message!("theory-turn-rate"),
            0,
            self.ground().prestrafe_turn_deg(u_deg) * self.fps,
        )
    }

    fn of_prestrafe(&self) -> Vec<Quantity> {
        let ground = self.ground();
        let (u_deg, speed) = (ground.best_prestrafe_u_deg(), ground.max_prestrafe());
        let turn_per_s = ground.prestrafe_turn_deg(u_deg).to_radians() * self.fps;
        vec![
            quantity("best_u_deg", message!("theory-best-u"), 2, u_deg),
            quantity("best_speed", message!("theory-best-speed"), 1, speed),
            self.turn_rate(u_deg),
            quantity("radius", message!("theory-radius"), 0, (turn_per_s > 0.0).then(|| speed / turn_per_s)),
        ]
    }

    fn of_slope(&self) -> Vec<Quantity> {
        let air = self.air();
        let tilt_deg = self.tilt_deg;
        let [standing_deg, ducked_deg] = [false, true].map(|is_ducked| self.max_climb_tilt_deg(is_ducked));
        let climb = air.steady_climb(tilt_deg).filter(|_| tilt_deg > min_slide_tilt_deg());
        let max_gain = air.vertical_gain(air.key.dv(0.0), tilt_deg, 0.0);
        vec![
            quantity("tilt_deg", message!("column-tilt"), 3, tilt_deg),
            quantity("min_slide_tilt_deg", message!("theory-min-slide-tilt"), 3, min_slide_tilt_deg()),
            quantity("max_climb_tilt_deg", message!("theory-max-climb-tilt"), 3, standing_deg),
            quantity("max_duck_climb_tilt_deg", message!("theory-max-duck-climb-tilt"), 3, ducked_deg),
            quantity("climb_dv", message!("theory-climb-dv"), 2, climb.map(|c| c.dv)),
            quantity("climb_speed", message!("theory-climb-speed"), 2, climb.map(|c| c.speed)),
            quantity("climb_slope_speed", message!("theory-climb-slope"), 2, climb.map(|c| c.slope_speed)),
            quantity("climb_rise_speed", message!("theory-climb-rise"), 2, climb.map(|c| c.rise_speed)),
            quantity("climb_recorded_vz", message!("theory-climb-vz"), 2, climb.map(|c| c.recorded_vz)),
            quantity("max_vertical_gain", message!("theory-max-vertical-gain"), 3, max_gain),
            quantity("max_gaining_y_deg", message!("theory-max-y"), 1, air.max_gaining_y_deg(tilt_deg)),
        ]
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        match self.topic {
            Topic::WallRun => self.of_wall_run(),
            Topic::Prestrafe => self.of_prestrafe(),
            Topic::Slide => self.of_slope().into_iter().chain(self.at_speed(self.speed)).collect(),
            Topic::WallSlide | Topic::Air => self.at_speed(self.speed),
        }
    }

    fn by_speed(&self) -> Series {
        let rows = SPEEDS.map(|speed| self.at_speed(speed)).into();
        Series { key: "by_speed", title: message!("theory-by-speed"), rows }
    }

    fn by_u(&self) -> Series {
        let (ground, has_wall) = (self.ground(), self.topic == Topic::WallRun);
        let row = |u_deg: f64| {
            let speed = if has_wall { ground.wall_run_speed(u_deg) } else { ground.prestrafe_speed(u_deg) };
            let mut row = vec![
                quantity("u_deg", Message::verbatim("u"), 0, u_deg),
                quantity("speed", message!("theory-steady-speed"), 1, speed),
            ];
            row.extend((!has_wall).then(|| self.turn_rate(u_deg)));
            row
        };
        Series { key: "by_u", title: message!("theory-by-u"), rows: GROUND_ANGLES_DEG.map(row).into() }
    }

    fn by_y(&self) -> Series {
        let air = self.air();
        let row = |tens: i32| {
            let y_deg = 10.0 * f64::from(tens);
            let gain = air.vertical_gain(air.key.dv(0.0), self.tilt_deg, y_deg);
            vec![
                quantity("y_deg", Message::verbatim("y"), 0, y_deg),
                quantity("vertical_gain", message!("theory-vertical-gain"), 3, gain),
            ]
        };
        Series { key: "by_y", title: message!("theory-by-y"), rows: (0..10).map(row).collect() }
    }

    fn slide_against_surf(&self) -> Series {
        let row = |air_accelerate: f64| {
            let mut theory = *self;
            theory.settings.air_accelerate = air_accelerate;
            let key = theory.air().key;
            let angles = key.angles(self.speed);
            let [standing_deg, ducked_deg] =
                [false, true].map(|is_ducked| theory.max_climb_tilt_deg(is_ducked));
            vec![
                quantity("airaccelerate", Message::verbatim("Air-\naccelerate"), 0, air_accelerate),
                quantity("max_dv", message!("theory-max-dv"), 2, key.max_dv),
                quantity("best_dv", message!("theory-best-dv"), 2, key.dv(key.best_along())),
                quantity("best_gain", message!("theory-best-gain"), 3, key.gain(self.speed, angles.best_deg)),
                quantity("max_u_deg", message!("theory-max-u"), 2, angles.max_deg),
                quantity("max_climb_tilt_deg", message!("theory-steep-above"), 3, standing_deg),
                quantity("max_duck_climb_tilt_deg", message!("theory-ducked-below"), 3, ducked_deg),
            ]
        };
        let rows = AIR_ACCELERATES.map(row).into();
        Series { key: "slide_against_surf", title: message!("theory-slide-against-surf"), rows }
    }

    pub fn series(&self) -> Vec<Series> {
        match self.topic {
            Topic::WallRun | Topic::Prestrafe => vec![self.by_u()],
            Topic::WallSlide => vec![self.by_speed()],
            Topic::Air => vec![self.by_speed(), self.slide_against_surf()],
            Topic::Slide => vec![self.by_speed(), self.by_y(), self.slide_against_surf()],
        }
    }
}
