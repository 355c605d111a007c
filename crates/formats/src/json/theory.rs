//! The JSON of `theory`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Output, SCHEMA};
use kzdem_report::digits::round;
use kzdem_report::{Quantity, Series, Theory, Topic};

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

/// The answer as one line of JSON.
pub fn theory(theory: &Theory) -> String {
    let topic = match theory.topic {
        Topic::WallRun => "wallrun",
        Topic::WallSlide => "wallslide",
        Topic::Slide => "slide",
        Topic::Prestrafe => "prestrafe",
        Topic::Air => "air",
    };
    let settings = [
        ("fps", theory.fps),
        ("airaccelerate", theory.settings.air_accelerate),
        ("gravity", theory.settings.gravity),
        ("weapon_speed", theory.player.max_speed),
        ("ducked", theory.player.ducked.into()),
    ];
    let table = |series: &Series| (series.key, series.rows.iter().map(|row| numbers(row)).collect());
    Output::Theory(Box::new(TheoryOutput {
        schema: SCHEMA,
        topic,
        settings: settings.into_iter().map(|(key, value)| (key, Some(value))).collect(),
        figures: numbers(&theory.quantities()),
        tables: theory.series().iter().map(table).collect(),
    }))
    .line()
}
