//! An animation to share: the path beside its ghost, the keys, and the result with its first tip.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::{Frame, Jump};
use kzdem_coach::{JumpComparison, Line, Setback};
use kzdem_physics::{Buttons, Hull};
use kzdem_report::digits::{fixed, or_unknown, signed};
use kzdem_report::document::remedy;
use kzdem_report::keys::KEYS;
use kzdem_report::{Language, Subject, say, words};

use super::growth::seconds;
use super::storyboard::Storyboard;
use crate::card;
use crate::figure::{Axes, BREAK, Figure, Panel, Shape, Span, Stroke, rectangle};
use crate::theme::Ink;
use crate::timeline::key_name;
use crate::tracks::Tracks;
use crate::window::Window;

/// The inks of the player's path and of the ghost's.
const OWN: Ink = Ink::Text;
const GHOST: Ink = Ink::Optimum;
/// The result is spread over no more than about this many pixels.
const RESULT_HEIGHT: f64 = 260.0;
/// A path that moves further in one frame was teleported.
const MAX_STEP: f64 = 100.0;
/// The middle of each key of the little keyboard, and its width.
const KEYBOARD: [(Buttons, [f64; 2], f64); 6] = [
    (Buttons::FORWARD, [0.0, 1.0], 1.0),
    (Buttons::LEFT, [-1.0, 0.0], 1.0),
    (Buttons::BACK, [0.0, 0.0], 1.0),
    (Buttons::RIGHT, [1.0, 0.0], 1.0),
    (Buttons::DUCK, [-0.75, -1.0], 1.5),
    (Buttons::JUMP, [0.75, -1.0], 1.5),
];

pub(super) struct Share<'a> {
    window: Window<'a>,
    /// With the tip as its note.
    heading: Figure,
    /// The lines of the result from the top down, each with its size in pixels.
    result: Vec<(String, f64, Ink)>,
    /// From above, and the height. Each path has a point for each of its frames.
    paths: [Panel; 2],
    /// The keys of each of the ghost's frames.
    ghost: Vec<Buttons>,
    /// How many of the player's frames come before the ghost's first.
    ghost_from: usize,
}

impl<'a> Share<'a> {
    pub fn of_jump(subject: &'a Subject<'a>, jump: &Jump, best: Option<&JumpComparison>) -> Self {
        let measured = jump.indices.start..jump.finish_index + 1;
        let window = Window::new(subject, measured.clone(), &[]).close_up(0);
        let ghost: Option<&Line> = best.map(|best| &best.human).filter(|line| line.origin.is_better());
        let tracks = Tracks {
            zero: jump.takeoff.extend(jump.level_z),
            surfaces: best.map_or(&[], |best| &best.surfaces),
            ..window.tracks(measured, ghost, None)
        };
        let mut side = tracks.side_view();
        floors(&mut side, jump);
        let paths = [Panel { x: side.x, x_title: None, ..tracks.top_view() }, side];

        let (heading, card) = card::jump::parts(subject, jump, best);
        // Six characters fill the column.
        let size = 76.0 * 6.0 / card.value.len().max(6) as f64;
        let mut result = vec![(card.value, size, Ink::Text), (card.unit, 24.0, Ink::Muted)];
        result.extend(card.outcome.map(|(outcome, ink)| (outcome, 24.0, ink)));
        if let Some((gap, name, ink)) = card.gaps.into_iter().next().filter(|_| ghost.is_some()) {
            result.extend([(gap, 44.0, ink), (name, 22.0, Ink::Muted)]);
        }
        let ghost = ghost.iter().flat_map(|line| &line.frames).map(|frame| frame.command.buttons).collect();
        Self { window, heading, result, paths, ghost, ghost_from: 1 }
    }

    /// `indices` are the player's frames. The place is the `rank`th costliest of its run.
    pub fn of_place(subject: &'a Subject<'a>, indices: Range<usize>, rank: usize, place: &Setback) -> Self {
        let (language, window) = (subject.language, Window::new(subject, indices, &[]).close_up(0));
        let line = place.line.as_ref().map_or(&[][..], |line| &line.frames);
        let own = window.frames().map(|frame| {
            let feet = frame.origin().zip(frame.feet_z()).map(|(origin, z)| origin.with_z(z));
            (seconds(frame), feet.unwrap_or(DVec3::NAN))
        });
        let ghost = line
            .iter()
            .map(|frame| (frame.command.seconds(), frame.player.origin.with_z(frame.player.feet_z())));
        let paths = paths_of_place(language, own.collect(), ghost.collect());

        let (own_s, who) = (window.length().1, words::who_and_where(language, subject.info()));
        let lost = say!(language, "seconds", seconds = signed(-place.cost, 2));
        let result = vec![(lost, 64.0, GHOST), (say!(language, "legend-human"), 24.0, Ink::Muted)];
        let [time, own] = [place.place.timer_s, own_s].map(|seconds| words::clock(language, seconds));
        let heading = Figure {
            title: say!(language, "title-place", rank, who),
            subtitle: say!(language, "figure-place", time, own),
            notes: [say!(language, "card-tip", tip = remedy::of(language, place))]
                .into_iter()
                .chain(remedy::further_tip(language, place))
                .collect(),
            ..Figure::default()
        };
        let ghost = line.iter().map(|frame| frame.command.buttons).collect();
        Self { window, heading, result, paths, ghost, ghost_from: 0 }
    }

    /// Both paths as far as the frame `at`, each with a dot at its end.
    fn path(&self, whole: &Panel, at: usize) -> Panel {
        let mut panel = whole.clone();
        let (mut heads, mut passed) = (Vec::new(), Vec::new());
        for layer in panel.layers.iter_mut().filter(|layer| matches!(layer.shape, Shape::Line(_))) {
            match layer.ink {
                OWN => layer.shown = at + 1,
                GHOST => layer.shown = (at + 1).saturating_sub(self.ghost_from),
                _ => continue,
            }
            heads.extend(
                layer.shown_points().iter().rfind(|point| point.is_finite()).map(|&head| (head, layer.ink)),
            );
            passed.extend_from_slice(layer.shown_points());
        }
        for mark in panel.layers.iter_mut().filter(|layer| matches!(layer.shape, Shape::Mark(_))) {
            mark.shown = passed.contains(&mark.points[0]).into();
        }
        heads.into_iter().for_each(|(head, ink)| {
            panel.add("", Shape::Dots(if ink == OWN { 9.0 } else { 12.0 }), ink, [head])
        });
        panel
    }

    fn result(&self) -> Panel {
        let height: f64 = self.result.iter().map(|(_, size, _)| size * 1.2).sum();
        let mut panel = Panel {
            axes: Axes::Hidden,
            ..Panel::new("", Span::new(-1.0, 1.0), Span::new(-height, 0.0).at_least(RESULT_HEIGHT))
        };
        let mut top = 0.0;
        for (text, size, ink) in &self.result {
            panel.add("", Shape::Text(text.clone(), *size), *ink, [DVec2::new(0.0, top - size * 0.6)]);
            top -= size * 1.2;
        }
        panel
    }

    /// The player's keys are lit, and the ghost's have a bar under them.
    fn keyboard(&self, frame: Frame<'_>, at: usize) -> Panel {
        let language = self.window.language;
        let mut panel =
            Panel { axes: Axes::Hidden, ..Panel::new("", Span::new(-1.5, 1.5), Span::new(-2.2, 1.5)) };
        let ghost = at.checked_sub(self.ghost_from).and_then(|at| self.ghost.get(at));
        for (key, [x, y], width) in KEYBOARD {
            let across = Span::new(x - width / 2.0 + 0.06, x + width / 2.0 - 0.06);
            let is_down = frame.keys().is_some_and(|keys| keys.contains(key));
            panel.add(
                "",
                Shape::Area(1.0),
                if is_down { OWN } else { Ink::Grid },
                rectangle(across, Span::new(y - 0.32, y + 0.44)),
            );
            if ghost.is_some_and(|ghost| ghost.contains(key)) {
                panel.add("", Shape::Area(1.0), GHOST, rectangle(across, Span::new(y - 0.48, y - 0.35)));
            }
            let letter = KEYS.iter().find(|(known, _)| *known == key).map_or("", |(_, letter)| letter);
            let text = Shape::Text(key_name(language, key, letter), 22.0);
            panel.add("", text, if is_down { Ink::Paper } else { Ink::Muted }, [DVec2::new(x, y + 0.06)]);
        }
        let value = or_unknown(frame.speed().map(|speed| fixed(speed.value, 0)));
        panel.add(
            "",
            Shape::Text(say!(language, "amount-speed", value), 28.0),
            Ink::Text,
            [DVec2::new(0.0, -1.9)],
        );
        panel
    }
}

/// From above, and the height over time. Each of the player's frames and of the ghost's is its length and its feet.
fn paths_of_place(language: Language, own: Vec<(f64, DVec3)>, ghost: Vec<(f64, DVec3)>) -> [Panel; 2] {
    let known = || own.iter().map(|step| step.1).filter(|feet| feet.is_finite());
    let start = known().next().unwrap_or_default();
    let furthest =
        known().map(|feet| (feet - start).truncate()).max_by(|a, b| a.length().total_cmp(&b.length()));
    let ahead = furthest.unwrap_or_default().normalize_or(DVec2::X);
    let panel = |title: String, is_from_above: bool| {
        let mut panel = Panel::new(&title, Span::new(0.0, 1.0), Span::new(0.0, 1.0));
        let tracks = [
            (say!(language, "legend-human"), Stroke::Dashed, GHOST, &ghost),
            (say!(language, "legend-you"), Stroke::Solid, OWN, &own),
        ];
        for (name, stroke, ink, steps) in tracks {
            let (mut time_s, mut last) = (0.0, start);
            let point = |&(seconds, feet): &(f64, DVec3)| {
                let (offset, step) = (feet - start, feet.distance(std::mem::replace(&mut last, feet)));
                time_s += seconds;
                match is_from_above {
                    _ if step > MAX_STEP => BREAK,
                    true => DVec2::new(ahead.x, -ahead.y).rotate(offset.truncate()),
                    false => DVec2::new(time_s, offset.z),
                }
            };
            panel.line(if is_from_above { &name } else { "" }, stroke, ink, steps.iter().map(point));
        }
        panel.fit(if is_from_above { [24.0; 2] } else { [0.1, 24.0] }, [0.04, 0.12]);
        panel
    };
    let above = Panel { axes: Axes::Square, ..panel(say!(language, "panel-from-above"), true) };
    let height = panel(say!(language, "panel-height"), false);
    [above.over(&say!(language, "axis-along")).weighing(1.7), height.over(&say!(language, "axis-time"))]
}

/// The level of the take-off and, with the map, the two blocks as the centre of the hull meets them.
fn floors(side: &mut Panel, jump: &Jump) {
    side.y = Span::around([side.y.low, side.y.high, -0.1 * side.y.length()], 0.0);
    let (x, depth) = (side.x, Span::new(-0.06 * side.y.length(), 0.0));
    side.line("", Stroke::Thin, Ink::Muted, [x.low, x.high].map(|x| DVec2::new(x, 0.0)));
    if let Some((block, length)) = jump.block.and_then(|block| Some((block, block.length?))) {
        // The jump may cross the gap at a slant.
        let slant = block.direction.dot((jump.finish - jump.takeoff).normalize_or_zero()).max(0.5);
        let [near, far] =
            [block.jumpoff, block.jumpoff + length - Hull::WIDTH * block.direction.abs().element_sum()];
        let blocks = [Span::new(x.low, near / slant), Span::new(far / slant, x.high.max(far / slant))];
        side.add("", Shape::Area(0.6), Ink::Ground, blocks.into_iter().flat_map(|x| rectangle(x, depth)));
    }
}

impl Storyboard for Share<'_> {
    fn length(&self) -> (usize, f64) {
        let (own, seconds) = self.window.length();
        let count = own.max(self.ghost_from + self.ghost.len());
        (count, seconds * count as f64 / own as f64)
    }

    fn delay(&self) -> u16 {
        4
    }

    fn figure(&self, at: usize) -> Figure {
        let frame = self.window.frames[at.min(self.window.frames.len() - 1)];
        Figure {
            columns: vec![
                (2.7, self.paths.iter().map(|whole| self.path(whole, at)).collect()),
                (1.0, vec![self.result().weighing(1.1), self.keyboard(frame, at)]),
            ],
            is_large: true,
            ..self.heading.clone()
        }
    }
}
