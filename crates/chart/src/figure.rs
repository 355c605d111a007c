//! What a chart shows, apart from how it is painted.

use glam::DVec2;

use super::theme::Ink;

/// A point that breaks a line.
pub(super) const BREAK: DVec2 = DVec2::NAN;

#[derive(Debug, Clone, Default)]
pub(super) struct Figure {
    pub title: String,
    pub subtitle: String,
    /// From left to right, each with its share of the width and its panels from the top down.
    pub columns: Vec<(f64, Vec<Panel>)>,
    /// Sentences under the panels.
    pub notes: Vec<String>,
    /// Shown in place of panels.
    pub card: Option<Card>,
    /// Its text is larger, to be read in a chat.
    pub is_large: bool,
}

impl Figure {
    /// The column and the place in it of each panel that has a title, which a strip of keys has not.
    pub fn titled_panels(&self) -> Vec<(usize, usize)> {
        let places = (0..self.columns.len())
            .flat_map(|column| (0..self.columns[column].1.len()).map(move |at| (column, at)));
        places.filter(|&(column, at)| !self.columns[column].1[at].title.is_empty()).collect()
    }

    /// Leaves one panel, with the axis, the keys and the legend that it shared with the others.
    pub fn keep_only(&mut self, column: usize, at: usize) {
        let panels = &self.columns[column].1;
        let mut panel = panels[at].clone();
        let is_shared = |layer: &&mut Layer| {
            let is_line = matches!(layer.shape, Shape::Line(_));
            layer.name.is_empty() && (is_line || layer.ink == Ink::Contact) && layer.ink != Ink::Faint
        };
        for layer in panel.layers.iter_mut().filter(is_shared) {
            // A column's first panel has the legend.
            let mut named = panels[0].layers.iter().filter(|other| !other.name.is_empty());
            let twin = named.find(|other| other.ink == layer.ink && other.shape == layer.shape);
            layer.name = twin.map(|twin| twin.name.clone()).unwrap_or_default();
        }
        let axis = panels[at..].iter().find(|below| below.x_title.is_some());
        let keys = axis.filter(|axis| axis.title.is_empty()).cloned();
        panel.x_title = axis.filter(|_| keys.is_none()).and_then(|axis| axis.x_title.clone());
        self.columns = vec![(1.0, [panel].into_iter().chain(keys).collect())];
    }
}

/// What a card shows under its figure's title and subtitle. Its tip is the figure's note.
#[derive(Debug, Clone, Default)]
pub(super) struct Card {
    pub value: String,
    pub unit: String,
    /// Made or missed.
    pub outcome: Option<(String, Ink)>,
    /// How far each line is ahead, and what it is.
    pub gaps: Vec<(String, String, Ink)>,
    pub bars_title: String,
    pub bars: Vec<Bar>,
    /// The value from which they rise or hang.
    pub bars_zero: f64,
    /// Of their values, where there is room.
    pub bars_decimals: usize,
}

/// One strafe, place or try.
#[derive(Debug, Clone)]
pub(super) struct Bar {
    pub name: String,
    /// Without it, a dot stands for the bar.
    pub value: Option<f64>,
    pub ink: Ink,
}

/// The values along one side of a panel.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub low: f64,
    pub high: f64,
}

impl Span {
    pub fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    /// Around the finite `values`, and at least `min_length` long.
    pub fn around(values: impl IntoIterator<Item = f64>, min_length: f64) -> Self {
        let finite = values.into_iter().filter(|value| value.is_finite());
        let ends = finite.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or_default();
        Self { low, high }.at_least(min_length)
    }

    pub fn length(self) -> f64 {
        self.high - self.low
    }

    pub fn at_least(self, length: f64) -> Self {
        let spare = (length - self.length()).max(0.0) / 2.0;
        Self { low: self.low - spare, high: self.high + spare }
    }

    /// With `share` of its length added at each end.
    pub fn padded(self, share: f64) -> Self {
        Self { low: self.at(-share), high: self.at(1.0 + share) }
    }

    pub fn at(self, share: f64) -> f64 {
        self.low + share * self.length()
    }

    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Axes {
    Plain,
    /// One unit is as long across as it is up.
    Square,
    /// Square, with no frame or ticks.
    Hidden,
    /// Named rows at 0, 1, 2 and so on.
    Rows(Vec<String>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Thin,
    Solid,
    Thick,
    Dashed,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Shape {
    Line(Stroke),
    /// From the first point to the second.
    Arrow(Stroke),
    /// One at each point, of this radius in pixels.
    Dots(f64),
    /// Polygons, of this opacity.
    Area(f64),
    /// A dot with a label near it.
    Mark(String),
    /// A label alone.
    Note(String),
    /// A label near a point that has no dot.
    Tag(String),
    /// Words of this size in pixels, which give way to nothing.
    Text(String, f64),
}

#[derive(Debug, Clone)]
pub(super) struct Layer {
    pub shape: Shape,
    pub ink: Ink,
    pub points: Vec<DVec2>,
    /// What the legend calls it; empty to leave it out.
    pub name: String,
    /// So many of its points are painted. The rest only keep labels away, which then stay put while it grows.
    pub shown: usize,
}

impl Layer {
    pub fn shown_points(&self) -> &[DVec2] {
        &self.points[..self.shown.min(self.points.len())]
    }

    /// The stretches between breaks.
    pub fn pieces(&self) -> impl Iterator<Item = &[DVec2]> {
        pieces(&self.points)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Panel {
    /// What is plotted upward, with its unit.
    pub title: String,
    /// Absent if the panel below has the same x.
    pub x_title: Option<String>,
    pub x: Span,
    pub y: Span,
    /// Its share of the column's height.
    pub weight: f64,
    pub axes: Axes,
    /// From the back to the front. Of two labels that would overlap, the earlier is kept.
    pub layers: Vec<Layer>,
    /// Said in the middle of a panel that has nothing to show.
    pub excuse: Option<String>,
}

impl Panel {
    pub fn new(title: &str, x: Span, y: Span) -> Self {
        Self {
            title: title.into(),
            x_title: None,
            x,
            y,
            weight: 1.0,
            axes: Axes::Plain,
            layers: Vec::new(),
            excuse: None,
        }
    }

    pub fn over(self, x_title: &str) -> Self {
        Self { x_title: Some(x_title.into()), ..self }
    }

    pub fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }

    /// Sets its spans to hold all that is in it, with at least these lengths, and these shares of them to spare.
    pub fn fit(&mut self, least: [f64; 2], spare: [f64; 2]) {
        let points = || self.layers.iter().flat_map(|layer| &layer.points);
        [self.x, self.y] = [0, 1]
            .map(|axis| Span::around(points().map(|point| point[axis]), least[axis]).padded(spare[axis]));
    }

    /// Adds a layer, unless it has no point.
    pub fn add(&mut self, name: &str, shape: Shape, ink: Ink, points: impl IntoIterator<Item = DVec2>) {
        let layer =
            Layer { shape, ink, points: points.into_iter().collect(), name: name.into(), shown: usize::MAX };
        if layer.pieces().next().is_some() {
            self.layers.push(layer);
        }
    }

    /// Adds an entry to the legend, and nothing to the plot.
    pub fn name_only(&mut self, name: &str, shape: Shape, ink: Ink) {
        self.layers.push(Layer { shape, ink, points: Vec::new(), name: name.into(), shown: 0 });
    }

    pub fn line(&mut self, name: &str, stroke: Stroke, ink: Ink, points: impl IntoIterator<Item = DVec2>) {
        self.add(name, Shape::Line(stroke), ink, points);
    }

    pub fn mark(&mut self, text: &str, at: DVec2) {
        self.add("", Shape::Mark(text.into()), Ink::Text, [at]);
    }

    pub fn note(&mut self, text: &str, ink: Ink, at: DVec2) {
        self.add("", Shape::Note(text.into()), ink, [at]);
    }

    /// Fills between a lower and an upper value. Each item is an x with both, or a break.
    pub fn band(
        &mut self,
        name: &str,
        ink: Ink,
        opacity: f64,
        items: impl IntoIterator<Item = Option<(f64, Span)>>,
    ) {
        let items: Vec<_> = items.into_iter().collect();
        let outlines = items.split(Option::is_none).flat_map(|run| {
            let lower = run.iter().flatten().map(|(x, span)| DVec2::new(*x, span.low));
            lower.chain(run.iter().flatten().rev().map(|(x, span)| DVec2::new(*x, span.high))).chain([BREAK])
        });
        self.add(name, Shape::Area(opacity), ink, outlines);
    }

    /// Shades the whole height over each of `spans`.
    pub fn shade(&mut self, name: &str, ink: Ink, spans: impl IntoIterator<Item = Span>) {
        let y = self.y;
        self.add(name, Shape::Area(0.13), ink, spans.into_iter().flat_map(|x| rectangle(x, y)));
    }

    /// A faint upright line at `x`.
    pub fn guide(&mut self, x: f64) {
        self.line("", Stroke::Thin, Ink::Faint, [DVec2::new(x, self.y.low), DVec2::new(x, self.y.high)]);
    }

    /// One line in several inks. Each item is a point with the ink of the step that leads to it.
    pub fn inked_line(&mut self, stroke: Stroke, inks: &[(Ink, String)], steps: &[(DVec2, Ink)]) {
        for (ink, name) in inks {
            let mut points = Vec::new();
            for pair in steps.windows(2).filter(|pair| pair[1].1 == *ink) {
                if points.last() != Some(&pair[0].0) {
                    points.extend([BREAK, pair[0].0]);
                }
                points.push(pair[1].0);
            }
            self.line(name, stroke, *ink, points);
        }
    }
}

/// A polygon, and the break after it.
pub(super) fn rectangle(x: Span, y: Span) -> [DVec2; 5] {
    [[x.low, y.low], [x.high, y.low], [x.high, y.high], [x.low, y.high], BREAK.to_array()].map(DVec2::from)
}

/// A point, or a break where the value is unknown.
pub(super) fn point(x: f64, y: Option<f64>) -> DVec2 {
    y.map_or(BREAK, |y| DVec2::new(x, y))
}

/// The stretches between the breaks in `points`.
pub(super) fn pieces(points: &[DVec2]) -> impl Iterator<Item = &[DVec2]> {
    points.split(|point| !point.is_finite()).filter(|piece| !piece.is_empty())
}

/// The points of an arc between two directions, in radians.
pub(super) fn arc(centre: DVec2, radius: f64, from: f64, to: f64) -> impl Iterator<Item = DVec2> {
    let steps = ((to - from).abs().to_degrees() / 3.0).ceil().clamp(1.0, 120.0) as u32;
    (0..=steps).map(move |step| {
        centre + DVec2::from_angle(Span::new(from, to).at(f64::from(step) / f64::from(steps))) * radius
    })
}

/// A round step that cuts `length` into at most four.
pub(super) fn round_step(length: f64) -> f64 {
    let decade = 10_f64.powf((length / 4.0).log10().floor());
    [1.0, 2.0, 5.0]
        .map(|factor| factor * decade)
        .into_iter()
        .find(|step| 4.0 * step >= length)
        .unwrap_or(10.0 * decade)
}
