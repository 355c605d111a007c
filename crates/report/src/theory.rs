//! The closed forms of the physics, for given settings, as text and JSON.

use std::collections::BTreeMap;

use kzdem_physics::theory::{Air, Ground, min_slide_tilt_deg};
use kzdem_physics::{Player, Settings};

use crate::digits::{fixed, or_unknown, round};
use crate::json::{Output, SCHEMA};
use crate::language::Language;
use crate::tables::Table;
use crate::text::Page;

const SPEEDS: [f64; 8] = [200.0, 250.0, 300.0, 350.0, 400.0, 500.0, 750.0, 1000.0];
const AIR_ACCELERATES: [f64; 2] = [10.0, 100.0];

/// A technique.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// Along a wall, on the ground.
    WallRun,
    /// Along a wall, in the air.
    WallSlide,
    /// On a slope.
    Slide,
    /// Strafing in the open.
    Air,
}

/// A question about one technique. [`Theory::new`] gives stock KZ conditions.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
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
    /// The language of the text and the chart.
    pub language: Language,
}

/// Who can climb a slope.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Climbing {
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

/// A JSON key, a label, decimals and a value that may not exist.
type Figure = (&'static str, &'static str, usize, Option<f64>);
type Numbers = BTreeMap<&'static str, Option<f64>>;

/// A JSON key, a title and rows.
struct Series(&'static str, &'static str, Vec<Vec<Figure>>);

/// Gains are in u/s per frame. A figure that does not exist under the settings is null.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct TheoryOutput {
    schema: u32,
    /// `wallrun`, `wallslide`, `slide` or `air`.
    topic: &'static str,
    settings: Numbers,
    figures: Numbers,
    tables: BTreeMap<&'static str, Vec<Numbers>>,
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
            language: Language::default(),
        }
    }

    pub(crate) fn air(&self) -> Air {
        Air::new(&self.settings, &self.player, 1.0 / self.fps)
    }

    pub(crate) fn ground(&self) -> Ground {
        Ground::new(&self.settings, &self.player, 1.0 / self.fps)
    }

    fn max_climb_tilt_deg(mut self, is_ducked: bool) -> f64 {
        self.player.ducked = is_ducked;
        self.air().max_climb_tilt_deg()
    }

    /// Its name in JSON, and for a reader.
    pub(crate) fn names(&self) -> (&'static str, &'static str) {
        match self.topic {
            Topic::WallRun => ("wallrun", "WallRun"),
            Topic::WallSlide => ("wallslide", "WallSlide"),
            Topic::Slide => ("slide", "Slide"),
            Topic::Air => ("air", "Air strafe"),
        }
    }

    pub(crate) fn conditions(&self) -> String {
        let duck = if self.player.ducked { ", ducked" } else { "" };
        let Self { settings, player, fps, .. } = self;
        format!(
            "{fps} fps, airaccelerate {}, gravity {}, weapon speed {}{duck}",
            settings.air_accelerate, settings.gravity, player.max_speed
        )
    }

    fn at_speed(&self, speed: f64) -> Vec<Figure> {
        let (air, key) = (self.air(), self.air().key);
        let (wall, open, level) =
            (key.wall_angles(speed), key.angles(speed), air.level_u_deg(speed, self.tilt_deg));
        let figures: &[Figure] = match self.topic {
            Topic::WallSlide => &[
                ("min_u_deg", "Gains\nfrom u", 2, Some(wall.min_deg)),
                ("best_u_deg", "Best\nu", 2, Some(wall.best_deg)),
                ("max_u_deg", "Gains\nup to u", 2, Some(wall.max_deg)),
                ("best_view_deg", "Best view,\noff the wall", 2, Some(90.0 - wall.best_deg)),
                ("max_view_deg", "Dead beyond\nthis view", 2, Some(90.0 - wall.min_deg)),
                ("best_gain", "Best gain\nper frame", 3, Some(key.wall_gain(speed, wall.best_deg))),
            ],
            Topic::Slide => &[
                ("level_u_deg", "u that keeps\nthe slide level", 2, level),
                (
                    "level_gain",
                    "Gain per frame\nwhile level",
                    3,
                    level.map(|u_deg| key.wall_gain(speed, u_deg)),
                ),
            ],
            _ => &[
                ("min_u_deg", "Gains\nfrom u", 2, Some(open.min_deg)),
                ("best_u_deg", "Best\nu", 2, Some(open.best_deg)),
                ("max_u_deg", "Gains\nup to u", 2, Some(open.max_deg)),
                ("best_gain", "Best gain\nper frame", 3, Some(key.gain(speed, open.best_deg))),
            ],
        };
        [&[("speed", "Speed", 0, Some(speed))], figures].concat()
    }

    fn figures(&self) -> Vec<Figure> {
        let (air, ground, tilt_deg) = (self.air(), self.ground(), self.tilt_deg);
        let climb = air.steady_climb(tilt_deg).filter(|_| tilt_deg > min_slide_tilt_deg());
        match self.topic {
            Topic::WallRun => vec![
                ("best_u_deg", "Best u", 2, Some(ground.best_wall_run_u_deg())),
                (
                    "best_speed",
                    "Steady speed at that u",
                    1,
                    Some(ground.wall_run_speed(ground.best_wall_run_u_deg())),
                ),
                ("max_prestrafe", "Top prestrafe without a wall", 1, Some(ground.max_prestrafe())),
            ],
            Topic::Slide => [
                &[
                    ("tilt_deg", "Tilt", 3, Some(tilt_deg)),
                    ("min_slide_tilt_deg", "A slope is a slide above", 3, Some(min_slide_tilt_deg())),
                    (
                        "max_climb_tilt_deg",
                        "A slide is steep, and cannot be climbed, above",
                        3,
                        Some(self.max_climb_tilt_deg(false)),
                    ),
                    (
                        "max_duck_climb_tilt_deg",
                        "It can be climbed ducked below",
                        3,
                        Some(self.max_climb_tilt_deg(true)),
                    ),
                    ("climb_dv", "Steady climb: dV", 2, climb.map(|climb| climb.dv)),
                    ("climb_speed", "Steady climb: horizontal speed", 2, climb.map(|climb| climb.speed)),
                    (
                        "climb_slope_speed",
                        "Steady climb: speed along the slope",
                        2,
                        climb.map(|climb| climb.slope_speed),
                    ),
                    (
                        "climb_rise_speed",
                        "Steady climb: upward speed",
                        2,
                        climb.map(|climb| climb.rise_speed),
                    ),
                    (
                        "climb_recorded_vz",
                        "Steady climb: vz as a demo shows it",
                        2,
                        climb.map(|climb| climb.recorded_vz),
                    ),
                    (
                        "max_vertical_gain",
                        "Highest vertical gain per frame",
                        3,
                        Some(air.vertical_gain(air.key.dv(0.0), tilt_deg, 0.0)),
                    ),
                    ("max_gaining_y_deg", "Vertical gain ends at y", 1, air.max_gaining_y_deg(tilt_deg)),
                ],
                &self.at_speed(self.speed)[..],
            ]
            .concat(),
            _ => self.at_speed(self.speed),
        }
    }

    fn slide_against_surf(&self) -> Series {
        let row = |air_accelerate: f64| {
            let mut theory = *self;
            theory.settings.air_accelerate = air_accelerate;
            let (air, angles) = (theory.air(), theory.air().key.angles(self.speed));
            vec![
                ("airaccelerate", "Air-\naccelerate", 0, Some(air_accelerate)),
                ("max_dv", "Largest\ndV", 2, Some(air.key.max_dv)),
                ("best_dv", "dV at\nbest u", 2, Some(air.key.dv(air.key.best_along()))),
                ("best_gain", "Best gain\nper frame", 3, Some(air.key.gain(self.speed, angles.best_deg))),
                ("max_u_deg", "Gains\nup to u", 2, Some(angles.max_deg)),
                ("max_climb_tilt_deg", "Steep\nabove", 3, Some(theory.max_climb_tilt_deg(false))),
                ("max_duck_climb_tilt_deg", "Ducked climb\nbelow", 3, Some(theory.max_climb_tilt_deg(true))),
            ]
        };
        Series("slide_against_surf", "Slide against surf", AIR_ACCELERATES.map(row).into())
    }

    fn series(&self) -> Vec<Series> {
        let (air, ground) = (self.air(), self.ground());
        let by_speed = Series("by_speed", "By speed", SPEEDS.map(|speed| self.at_speed(speed)).into());
        let by_u = |u_deg| {
            vec![
                ("u_deg", "u", 0, Some(u_deg)),
                ("speed", "Steady speed", 1, Some(ground.wall_run_speed(u_deg))),
            ]
        };
        let by_y = |y_deg| {
            let gain = air.vertical_gain(air.key.dv(0.0), self.tilt_deg, y_deg);
            vec![("y_deg", "y", 0, Some(y_deg)), ("vertical_gain", "Vertical gain", 3, Some(gain))]
        };
        match self.topic {
            Topic::WallRun => vec![Series(
                "by_u",
                "By angle",
                [0.0, 10.0, 15.0, 20.0, 25.0, 27.0, 30.0, 35.0, 45.0].map(by_u).into(),
            )],
            Topic::WallSlide => vec![by_speed],
            Topic::Air => vec![by_speed, self.slide_against_surf()],
            Topic::Slide => {
                let title = "By y, the angle between your keys and straight into the slope";
                let by_y = Series("by_y", title, (0..10).map(|tens| by_y(10.0 * f64::from(tens))).collect());
                vec![by_speed, by_y, self.slide_against_surf()]
            }
        }
    }

    /// The answer as text.
    pub fn text(&self) -> String {
        let cell = |(key, _, decimals, value): &Figure| {
            or_unknown(
                value.map(|value| fixed(value, *decimals) + if key.ends_with("_deg") { "°" } else { "" }),
            )
        };
        let mut page = Page::default();
        page.line(format!("{} at {}", self.names().1, self.conditions()));
        page.line("u is the angle between your velocity and your keys. Speeds and gains are in u/s.");
        if self.topic == Topic::Slide && self.tilt_deg <= min_slide_tilt_deg() {
            page.line("This slope is no slide: you would land on it, and the figures for it do not apply.");
        }
        page.gap();
        self.figures().iter().for_each(|figure| {
            page.line(format!("  {:<48}{:>10}", figure.1.replace('\n', " "), cell(figure)))
        });
        for Series(_, title, rows) in self.series() {
            let headings = rows[0].iter().map(|figure| (figure.1, false)).collect();
            page.table(
                title,
                &Table { headings, rows: rows.iter().map(|row| row.iter().map(cell).collect()).collect() },
            );
        }
        page.0
    }

    /// The answer as one line of JSON.
    pub fn json(&self) -> String {
        let numbers = |figures: &[Figure]| {
            figures.iter().map(|&(key, _, _, value)| (key, value.map(|value| round(value, 4)))).collect()
        };
        let settings = [
            ("fps", self.fps),
            ("airaccelerate", self.settings.air_accelerate),
            ("gravity", self.settings.gravity),
            ("weapon_speed", self.player.max_speed),
            ("ducked", self.player.ducked.into()),
        ];
        let table = |Series(key, _, rows): &Series| (*key, rows.iter().map(|row| numbers(row)).collect());
        Output::Theory(TheoryOutput {
            schema: SCHEMA,
            topic: self.names().0,
            settings: settings.into_iter().map(|(key, value)| (key, Some(value))).collect(),
            figures: numbers(&self.figures()),
            tables: self.series().iter().map(table).collect(),
        })
        .line()
    }
}
