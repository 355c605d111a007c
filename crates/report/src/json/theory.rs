//! The JSON of `theory`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Output, SCHEMA};
use crate::digits::round;
use crate::theory::{Quantity, Series, Theory, Topic};

type Numbers = BTreeMap<&'static str, Option<f64>>;

/// Gains are in u/s per frame. A figure that does not exist under the settings is null.
#[derive(Serialize, JsonSchema)]
pub(crate) struct TheoryOutput {
    schema: u32,
    /// `wallrun`, `wallslide`, `slide`, `air` or `prestrafe`.
    topic: &'static str,
    settings: Numbers,
    figures: Numbers,
    tables: BTreeMap<&'static str, Vec<Numbers>>,
}

fn numbers(quantities: &[Quantity]) -> Numbers {
    quantities.iter().map(|quantity| (quantity.key, quantity.value.map(|value| round(value, 4)))).collect()
}

impl Theory {
    /// The answer as one line of JSON.
    pub fn json(&self) -> String {
        let topic = match self.topic {
            Topic::WallRun => "wallrun",
            Topic::WallSlide => "wallslide",
            Topic::Slide => "slide",
            Topic::Prestrafe => "prestrafe",
            Topic::Air => "air",
        };
        let settings = [
            ("fps", self.fps),
            ("airaccelerate", self.settings.air_accelerate),
            ("gravity", self.settings.gravity),
            ("weapon_speed", self.player.max_speed),
            ("ducked", self.player.ducked.into()),
        ];
        let table = |series: &Series| (series.key, series.rows.iter().map(|row| numbers(row)).collect());
        Output::Theory(Box::new(TheoryOutput {
            schema: SCHEMA,
            topic,
            settings: settings.into_iter().map(|(key, value)| (key, Some(value))).collect(),
            figures: numbers(&self.quantities()),
            tables: self.series().iter().map(table).collect(),
        }))
        .line()
    }
}
