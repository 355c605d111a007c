//! Scores an analysis against the truth of each frame.

use glam::DVec3;
use kzdem_analysis::{Analysis, Estimate, Frame, Surface};
use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Truth {
    pub frame: i32,
    pub class: String,
    pub nx: Option<f64>,
    pub ny: Option<f64>,
    pub nz: Option<f64>,
    pub clip_speed: Option<f64>,
    pub vx: Option<f64>,
    pub vy: Option<f64>,
    pub vz: Option<f64>,
    pub u_deg: Option<f64>,
    pub dv: Option<f64>,
    pub vertical_gain: Option<f64>,
}

impl Truth {
    fn velocity(&self) -> Option<DVec3> {
        Some(DVec3::new(self.vx?, self.vy?, self.vz?))
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Rate {
    pub hits: usize,
    pub total: usize,
}

impl Rate {
    pub fn count(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.total += 1;
    }

    pub fn share(&self) -> f64 {
        assert!(self.total > 0, "nothing was counted");
        self.hits as f64 / self.total as f64
    }
}

impl std::fmt::Display for Rate {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} of {}", self.hits, self.total)
    }
}

/// Errors of one quantity; a missing value counts as an endless one.
#[derive(Debug, Default)]
pub struct Errors(Vec<f64>);

impl Errors {
    fn add(&mut self, error: Option<f64>) {
        self.0.push(error.map_or(f64::INFINITY, f64::abs));
    }

    pub fn quantile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(((sorted.len() as f64 * share).ceil() as usize).max(1) - 1).copied().unwrap_or(f64::NAN)
    }

    pub fn rms(&self) -> f64 {
        (self.0.iter().map(|error| error * error).sum::<f64>() / self.0.len() as f64).sqrt()
    }
}

#[derive(Debug, Default)]
pub struct Score {
    pub recall: Rate,
    pub wall_recall: Rate,
    pub false_contacts: Rate,
    /// Of the contact frames that were found.
    pub normal_deg: Errors,
    pub dv: Errors,
    pub u_deg: Errors,
    pub slope_velocity: Errors,
    pub slope_gain: Errors,
    pub slope_gain_width: Errors,
    pub inside_bounds: Rate,
    /// What was missed, for the message of a failing test.
    pub faults: Vec<String>,
}

impl Score {
    /// `rounding` is how far a value in `truths` can be from the exact one.
    pub fn add(&mut self, name: &str, analysis: &Analysis, truths: &[Truth], rounding: f64) {
        let first = analysis.frame(0).unwrap().number();
        for truth in truths {
            let Some(frame) = analysis.frame((truth.frame - first) as usize) else { continue };
            assert_eq!(frame.number(), truth.frame);
            let faults = self.faults.len();
            self.add_surface(&frame, truth);
            self.add_bounds(&frame, truth, rounding);
            for fault in &mut self.faults[faults..] {
                *fault =
                    format!("{name} {} {}/{}: {fault}", truth.frame, truth.class, frame.motion().into_str());
            }
        }
    }

    fn add_surface(&mut self, frame: &Frame<'_>, truth: &Truth) {
        let surface = frame.surface();
        let is_wall = truth.class.starts_with("wall");
        if truth.class == "free" {
            let is_false = matches!(surface, Surface::Wall | Surface::Slope | Surface::Multi);
            self.false_contacts.count(is_false);
            self.faults.extend(is_false.then(|| format!("false {}", surface.into_str())));
        }
        if !(is_wall || truth.class == "slope") || truth.clip_speed < Some(1.0) {
            return;
        }
        let is_found = match surface {
            Surface::Wall => is_wall || frame.walked(),
            Surface::Slope => !is_wall,
            _ => false,
        };
        self.recall.count(is_found);
        if is_wall {
            self.wall_recall.count(is_found);
        }
        if !is_found {
            return self.faults.push(format!("missed {:?}, as {}", truth.clip_speed, surface.into_str()));
        }
        let normal = DVec3::new(truth.nx.unwrap(), truth.ny.unwrap(), truth.nz.unwrap()).normalize();
        self.normal_deg.add(frame.normal().map(|found| found.distance(normal).to_degrees()));
        let Some(velocity) = truth.velocity() else { return };
        let error = |found: Option<Estimate>, truth: f64| found.map(|found| found.value - truth);
        self.dv.add(error(frame.dv(), truth.dv.unwrap_or(0.0)));
        if let Some(u_deg) = truth.u_deg.filter(|_| velocity.truncate().length() > 100.0) {
            self.u_deg.add(error(frame.u_deg(), u_deg));
        }
        if !is_wall {
            self.slope_velocity.add(frame.velocity().map(|found| found.distance(velocity)));
            self.slope_gain.add(error(frame.vertical_gain(), truth.vertical_gain.unwrap()));
            self.slope_gain_width.add(frame.vertical_gain().map(|gain| gain.width()));
        }
    }

    fn add_bounds(&mut self, frame: &Frame<'_>, truth: &Truth, rounding: f64) {
        let quantities = [
            ("speed", frame.speed(), truth.velocity().map(|velocity| velocity.truncate().length())),
            ("u", frame.u_deg(), truth.u_deg),
            ("dV", frame.dv(), truth.dv),
            ("gain", frame.vertical_gain(), truth.vertical_gain),
        ];
        for (name, found, truth) in quantities {
            let Some((found, truth)) = found.zip(truth) else { continue };
            let is_inside = found.low - rounding <= truth && truth <= found.high + rounding;
            self.inside_bounds.count(is_inside);
            self.faults.extend((!is_inside).then(|| format!("{name} {truth} is outside {found:.4?}")));
        }
    }
}

impl std::fmt::Display for Score {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(
            out,
            "recall {}, on walls {}, false contacts {}",
            self.recall, self.wall_recall, self.false_contacts
        )?;
        let normal = [0.9, 0.95, 0.99].map(|share| self.normal_deg.quantile(share));
        writeln!(out, "normal error at 90, 95 and 99 %: {normal:.4?}°")?;
        if self.inside_bounds.total > 0 {
            writeln!(out, "at 95 %: dV {:.4}, u {:.4}°", self.dv.quantile(0.95), self.u_deg.quantile(0.95))?;
            let velocity = self.slope_velocity.rms();
            let gain = self.slope_gain.rms();
            let width = self.slope_gain_width.quantile(0.5);
            writeln!(
                out,
                "slopes: velocity {velocity:.4} RMS, gain {gain:.4} RMS, median width of gain {width:.4}"
            )?;
            writeln!(out, "inside the bounds: {}", self.inside_bounds)?;
        }
        self.faults.iter().take(20).try_for_each(|fault| writeln!(out, "  {fault}"))
    }
}
