//! The result of `theory`.

use kzdem_physics::theory::min_slide_tilt_deg;

use super::model::{Block, Document, Reading, Role};
use super::table::{Column, Row, Table};
use crate::digits::{fixed, or_unknown};
use crate::language::Language;
use crate::say;
use crate::theory::{Quantity, Series, Theory, Topic};

/// The closed forms of the physics for one technique.
pub fn theory(theory: &Theory) -> Document {
    let language = theory.language;
    let title =
        say!(language, "theory-title", technique = technique(theory), conditions = conditions(theory));
    let mut blocks =
        vec![Block::Title { text: title }, Block::paragraph(Role::Aside, say!(language, "theory-legend"))];
    if theory.topic == Topic::Slide && theory.tilt_deg <= min_slide_tilt_deg() {
        blocks.push(Block::paragraph(Role::Warning, say!(language, "theory-no-slide")));
    } else if theory.topic == Topic::Slide
        && theory.tilt_deg > theory.max_climb_tilt_deg(theory.player.ducked)
    {
        blocks.push(Block::paragraph(Role::Warning, say!(language, "theory-no-climb")));
    }
    let reading = |quantity: &Quantity| Reading {
        label: language.unbroken(&quantity.label.say(language)),
        value: cell(quantity),
    };
    blocks.push(Block::Readings { items: theory.quantities().iter().map(reading).collect() });
    blocks.extend(theory.series().iter().map(|series| table(language, series).into()));
    Document::new(language, blocks)
}

pub fn technique(theory: &Theory) -> String {
    match theory.topic {
        Topic::WallRun => "WallRun".into(),
        Topic::WallSlide => "WallSlide".into(),
        Topic::Slide => say!(theory.language, "kind-slide"),
        Topic::Prestrafe => say!(theory.language, "theory-prestrafe"),
        Topic::Air => say!(theory.language, "theory-air"),
    }
}

pub fn conditions(theory: &Theory) -> String {
    say!(
        theory.language,
        "theory-conditions",
        fps = theory.fps.to_string(),
        airaccelerate = theory.settings.air_accelerate.to_string(),
        gravity = theory.settings.gravity.to_string(),
        speed = theory.player.max_speed.to_string(),
        stance = if theory.player.ducked { "ducked" } else { "standing" },
    )
}

fn cell(quantity: &Quantity) -> String {
    let unit = if quantity.key.ends_with("_deg") { "°" } else { "" };
    let value = quantity.value.filter(|value| value.is_finite());
    or_unknown(value.map(|value| fixed(value, quantity.decimals) + unit))
}

/// A column in which nothing exists stays, since that is part of the answer.
fn table(language: Language, series: &Series) -> Table {
    let column = |quantity: &Quantity| Column::new(language, &quantity.label.say(language), true);
    let row = |row: &Vec<Quantity>| Row { cells: row.iter().map(cell).collect(), anchor: None };
    Table {
        title: series.title.say(language),
        columns: series.rows[0].iter().map(column).collect(),
        rows: series.rows.iter().map(row).collect(),
    }
}
