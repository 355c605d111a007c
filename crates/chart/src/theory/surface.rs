//! The gain on the ground over speed and u, as a surface with its pit, and the steady run along the pit's edge.

use glam::{DVec2, DVec3};
use kzdem_physics::theory::Ground;
use kzdem_report::digits::{fixed, signed};
use kzdem_report::{Language, say};

use crate::figure::{Axes, Panel, Shape, Span, Stroke, round_step};
use crate::theme::Ink;

/// The camera stands before the corner of high speed and small u, which looks into the pit.
const CAMERA_DEG: [f64; 2] = [32.0, 26.0];
/// The box is 1 wide and deep, and this high.
const HEIGHT: f64 = 0.55;
/// The mesh has so many rows of u, and so many columns on the plateau, on the cliff and in the pit.
const ROWS: u32 = 24;
const COLUMNS: [u32; 3] = [10, 4, 6];

/// A run on the ground: along a wall, or in the open.
pub(super) struct Run<'a> {
    pub ground: Ground,
    /// Of the speed and u.
    pub gain: &'a dyn Fn(f64, f64) -> f64,
    /// The speed at which it settles, of u.
    pub steady: &'a dyn Fn(f64) -> f64,
    pub best_u_deg: f64,
    pub speeds: Span,
    pub angles: Span,
}

struct Camera {
    spans: [Span; 3],
}

impl Camera {
    /// To the right, upward, and toward the viewer.
    fn see(&self, point: DVec3) -> DVec3 {
        let [x, y, z] =
            [0, 1, 2].map(|axis| (point[axis] - self.spans[axis].low) / self.spans[axis].length());
        let [round, above] = CAMERA_DEG.map(f64::to_radians);
        let level = DVec2::from_angle(-round).rotate(DVec2::new(x, y));
        let turned = DVec2::from_angle(above).rotate(DVec2::new(level.y, z * HEIGHT));
        DVec3::new(level.x, turned.y, -turned.x)
    }

    fn flat(&self, point: [f64; 3]) -> DVec2 {
        self.see(point.into()).truncate()
    }
}

fn ticks(span: Span) -> impl Iterator<Item = f64> {
    let step = round_step(span.length() * 0.75);
    ((span.low / step).ceil() as i32..=(span.high / step).floor() as i32)
        .map(move |tick| f64::from(tick) * step)
}

impl Run<'_> {
    fn point(&self, speed: f64, u_deg: f64) -> DVec3 {
        DVec3::new(speed, u_deg, (self.gain)(speed, u_deg))
    }

    /// One row of the mesh. Its columns follow the top and the foot of the cliff, which would otherwise be jagged.
    fn row(&self, u_deg: f64) -> Vec<DVec3> {
        let (key, kept) = (self.ground.key, (1.0 - self.ground.friction_share).max(0.01));
        let speed =
            |along: f64| (along / u_deg.to_radians().cos() / kept).clamp(self.speeds.low, self.speeds.high);
        let ends = [self.speeds.low, speed(key.best_along()), speed(key.target_speed), self.speeds.high];
        let part = |(ends, columns): (&[f64], u32)| {
            let span = Span::new(ends[0], ends[1]);
            (0..columns).map(move |column| span.at(f64::from(column) / f64::from(columns)))
        };
        ends.windows(2)
            .zip(COLUMNS)
            .flat_map(part)
            .chain([self.speeds.high])
            .map(|speed| self.point(speed, u_deg))
            .collect()
    }

    pub fn surface(&self, language: Language) -> Panel {
        let rows: Vec<_> =
            (0..=ROWS).map(|row| self.row(self.angles.at(f64::from(row) / f64::from(ROWS)))).collect();
        let gains = Span::around(rows.iter().flatten().map(|point| point.z).chain([0.0]), 0.1);
        let camera = Camera { spans: [self.speeds, self.angles, gains.padded(0.04)] };
        let mut panel =
            Panel::new(&say!(language, "panel-surface"), Span::new(0.0, 1.0), Span::new(0.0, 1.0));
        panel.axes = Axes::Hidden;
        axes(&mut panel, &camera, language);

        let mut quads: Vec<[DVec3; 4]> = (rows.windows(2))
            .flat_map(|rows| {
                (1..rows[0].len()).map(|at| [rows[0][at - 1], rows[0][at], rows[1][at], rows[1][at - 1]])
            })
            .filter(|quad| quad[0].x < quad[1].x || quad[3].x < quad[2].x)
            .collect();
        let centre = |quad: &[DVec3; 4]| quad.iter().sum::<DVec3>() / 4.0;
        // Height does not count, since what lies further back on the floor can never hide what is nearer.
        quads.sort_by(|a, b| {
            camera.see(centre(a).with_z(0.0)).z.total_cmp(&camera.see(centre(b).with_z(0.0)).z)
        });
        for quad in quads {
            let gain = centre(&quad).z;
            let heat = gain / if gain < 0.0 { -gains.low } else { gains.high }.max(1e-9);
            let corners = quad.map(|corner| camera.see(corner).truncate());
            panel.add("", Shape::Area(1.0), Ink::Heat((heat + 0.12 * heat.signum()) / 1.12), corners);
            panel.line("", Stroke::Thin, Ink::Faint, corners.into_iter().chain([corners[0]]));
        }

        let on_path = |u_deg: f64| camera.flat([(self.steady)(u_deg), u_deg, 0.0]);
        let path = |angles: Span| {
            let all = (0..=60).map(move |step| angles.at(f64::from(step) / 60.0));
            all.filter(|&u_deg| self.speeds.contains((self.steady)(u_deg))).map(on_path)
        };
        let best_u_deg = self.best_u_deg.min(self.angles.high);
        panel.line(
            &say!(language, "legend-along-the-edge"),
            Stroke::Thick,
            Ink::Text,
            path(Span::new(0.0, best_u_deg)),
        );
        panel.line(
            &say!(language, "legend-turned-too-far"),
            Stroke::Dashed,
            Ink::Text,
            path(Span::new(best_u_deg, self.angles.high)),
        );
        for u_deg in [best_u_deg, 0.0] {
            let text = say!(
                language,
                "moment-speed-at-angle",
                speed = fixed((self.steady)(u_deg), 1),
                angle = fixed(u_deg, 1)
            );
            panel.mark(&text, on_path(u_deg));
        }
        let pit = self.point(self.speeds.at(0.85), self.angles.at(0.18));
        panel.note(&say!(language, "note-pit"), Ink::Text, camera.flat(pit.to_array()));
        panel.fit([0.1; 2], [0.04; 2]);
        panel
    }
}

/// The floor and the two far walls of the box, with their ticks.
fn axes(panel: &mut Panel, camera: &Camera, language: Language) {
    let [x, y, z] = camera.spans;
    let mut grid = |points: [[f64; 3]; 3], text: String, at: [f64; 3]| {
        panel.line("", Stroke::Thin, Ink::Grid, points.map(|point| camera.flat(point)));
        panel.add("", Shape::Text(text, 22.0), Ink::Muted, [camera.flat(at)]);
    };
    for speed in ticks(x) {
        let line = [[speed, y.low, z.low], [speed, y.high, z.low], [speed, y.high, z.high]];
        grid(line, fixed(speed, 0), [speed, y.at(-0.09), z.low]);
    }
    for u_deg in ticks(y) {
        let line = [[x.high, u_deg, z.low], [x.low, u_deg, z.low], [x.low, u_deg, z.high]];
        grid(line, fixed(u_deg, 0) + "°", [x.at(1.07), u_deg, z.low]);
    }
    for gain in ticks(z) {
        let line = [[x.low, y.low, gain], [x.low, y.high, gain], [x.high, y.high, gain]];
        grid(line, signed(gain, if z.length() < 4.0 { 2 } else { 0 }), [x.at(-0.05), y.at(-0.03), gain]);
    }
    let edges = [
        [x.low, y.low, z.high],
        [x.low, y.low, z.low],
        [x.high, y.low, z.low],
        [x.high, y.high, z.low],
        [x.high, y.high, z.high],
    ];
    panel.line("", Stroke::Thin, Ink::Muted, edges.map(|point| camera.flat(point)));
    for (text, at) in [
        (say!(language, "axis-speed"), [x.at(0.45), y.at(-0.3), z.low]),
        ("u".into(), [x.at(1.2), y.at(0.5), z.low]),
    ] {
        panel.add("", Shape::Text(text, 22.0), Ink::Muted, [camera.flat(at)]);
    }
}
