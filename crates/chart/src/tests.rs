//! What the charts show. Each chart has a file of its own, and what they share is here.

mod animation_tests;
mod card_tests;
mod diagram_tests;
mod jump_tests;
mod page_tests;
mod path_tests;
mod run_tests;
mod sector_tests;
mod theory_tests;
mod timeline_tests;

use glam::DVec2;
use kzdem_analysis::{Analysis, Recording};
use kzdem_coach::Objective;
use kzdem_physics::Buttons;
use kzdem_simulate::{Aim, Brush, Recorder, Scene, Stage, Take};

use super::figure::{Layer, Panel, Shape, Span};
use super::theme::Ink;
use super::*;
use kzdem_report::{Language, Topic};

const KINDS: [Kind; 8] = [
    Kind::Sheet,
    Kind::Sectors,
    Kind::Slide,
    Kind::Gain,
    Kind::Path,
    Kind::Overview,
    Kind::Optimum,
    Kind::Frame,
];

fn analyse(take: &Take, player: &str) -> Analysis {
    let recorder = Recorder { player: player.into(), ..Recorder::default() };
    let map = kzdem_map::Map::parse(take.bsp()).unwrap();
    Analysis::with_maps(Recording::read(&recorder.record(take)).unwrap(), |_| Some(map.clone().into()))
        .unwrap()
}

fn scene(name: &str) -> Analysis {
    analyse(&Scene::named(name).unwrap().play(), "Игрок")
}

fn chart(analysis: &Analysis, kind: Kind) -> Chart {
    charts(analysis, &[kind], &[Language::English]).remove(0)
}

/// Of the last contact.
fn charts(analysis: &Analysis, kinds: &[Kind], languages: &[Language]) -> Vec<Chart> {
    let contact = analysis.contacts().last().unwrap();
    let comparisons = Vec::from_iter(Comparison::of(analysis, contact, Objective::Speed));
    let mut subject = Subject::new("a.dem", analysis);
    let mut charts = Vec::new();
    for &language in languages {
        subject.language = language;
        charts.extend(
            kinds.iter().map(|&kind| {
                Chart::of_frames(&subject, contact.indices.clone(), kind, &comparisons).unwrap()
            }),
        );
    }
    charts
}

fn panel<'a>(chart: &'a Chart, title: &str) -> &'a Panel {
    chart
        .0
        .columns
        .iter()
        .flat_map(|(_, panels)| panels)
        .find(|panel| panel.title.starts_with(title))
        .expect(title)
}

fn layer<'a>(panel: &'a Panel, name: &str) -> &'a Layer {
    panel.layers.iter().find(|layer| layer.name == name).expect(name)
}

fn mark(panel: &Panel, word: &str) -> DVec2 {
    panel
        .layers
        .iter()
        .find(|layer| matches!(&layer.shape, Shape::Mark(text) if text.contains(word)))
        .expect(word)
        .points[0]
}

fn extent(layer: &Layer, axis: usize) -> Span {
    Span::around(layer.points.iter().map(|point| point[axis]), 0.0)
}

fn assert_legible(chart: &Chart, look: &Look) {
    let (texts, page) = paint::paint(&chart.0, look).texts;
    for (at, (text, place)) in texts.iter().enumerate() {
        assert!(
            !text.ends_with('…') && page.contains(place.min) && page.contains(place.max),
            "{}: {text} is cut off",
            chart.0.title
        );
        // A measured width is a little more than the real one.
        let other = texts[..at].iter().find(|(_, other)| other.overlaps(&place.grown(-1.0)));
        assert!(other.is_none(), "{}: {text} covers {other:?}", chart.0.title);
    }
}

fn subject(analysis: &Analysis, language: Language) -> Subject<'_> {
    let mut subject = Subject::new("a.dem", analysis);
    subject.language = language;
    subject
}

/// The arrow of this ink that is drawn last.
fn arrow(panel: &Panel, ink: Ink) -> DVec2 {
    let layer = panel.layers.iter().rfind(|layer| matches!(layer.shape, Shape::Arrow(_)) && layer.ink == ink);
    let points = &layer.expect("an arrow").points;
    points[1] - points[0]
}

fn texts(chart: &Chart, look: &Look) -> Vec<String> {
    paint::paint(&chart.0, look).texts.0.into_iter().map(|(text, _)| text).collect()
}

/// The long jump of a scene beside its lines. Each search is shared, since it takes a while.
fn long_jump() -> &'static (Analysis, JumpComparison) {
    static JUMP: std::sync::OnceLock<(Analysis, JumpComparison)> = std::sync::OnceLock::new();
    JUMP.get_or_init(|| {
        let analysis = scene("early_duck");
        let best = JumpComparison::of(&analysis, &analysis.jumps()[0], Objective::Distance).unwrap();
        (analysis, best)
    })
}
