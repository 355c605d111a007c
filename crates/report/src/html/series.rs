//! The frames as columns of JSON, for the page's timelines.

use kzdem_analysis::{Contact, Frame};

use crate::csv::{Cell, frame_cells};
use crate::language::Language;
use crate::say;
use crate::subject::Subject;

/// A browser stays quick with this many frames. Of a longer demo, as many again are kept in contacts.
pub(super) const MAX_FRAMES: usize = 40_000;

#[derive(serde::Serialize)]
struct Series {
    /// Each column of `kzdem frames`, with its name.
    columns: Vec<(String, Vec<Cell>)>,
    contacts: Vec<Band>,
    words: serde_json::Value,
}

#[derive(serde::Serialize)]
struct Band {
    id: usize,
    from: f64,
    to: f64,
}

/// Every frame or, of a long demo, the fastest of every few and all those of its best contacts.
fn kept<'a>(subject: &Subject<'a>, contacts: &[&Contact]) -> Vec<Frame<'a>> {
    let analysis = subject.analysis;
    let indices = subject.range.as_ref().map_or(0..analysis.frames().len(), |run| run.indices.clone());
    let stride = indices.len().div_ceil(MAX_FRAMES).max(1);
    let speed = |frame: &Frame<'_>| frame.speed().map_or(-1.0, |speed| speed.value);
    let fastest = |start: usize| {
        analysis
            .frames_in(start..indices.end.min(start + stride))
            .max_by(|a, b| speed(a).total_cmp(&speed(b)))
    };
    let in_contacts =
        contacts.iter().flat_map(|contact| analysis.frames_in(contact.indices.clone())).take(MAX_FRAMES);
    let mut frames: Vec<Frame<'a>> =
        indices.clone().step_by(stride).filter_map(fastest).chain(in_contacts).collect();
    frames.sort_by_key(Frame::index);
    frames.dedup_by_key(|frame| frame.index());
    frames
}

/// What the script says. It puts its numbers in place of `{low}` and `{high}`.
fn words(language: Language) -> serde_json::Value {
    serde_json::json!({
        "speed": say!(language, "panel-speed"),
        "verticalSpeed": say!(language, "panel-vertical-speed"),
        "verticalGain": say!(language, "panel-vertical-gain"),
        "height": say!(language, "panel-height"),
        "time": say!(language, "axis-time"),
        "ceiling": say!(language, "legend-ceiling"),
        "yours": say!(language, "page-yours"),
        "best": say!(language, "page-best"),
        "bounds": say!(language, "value-range", min = "{low}", max = "{high}"),
        "shown": say!(language, "page-shown", from = "{low}", to = "{high}"),
    })
}

/// JSON that is safe inside a script element.
pub(super) fn json(subject: &Subject<'_>, contacts: &[&Contact]) -> String {
    let mut columns = Vec::new();
    frame_cells(None, &mut |name, _| columns.push((name.to_owned(), Vec::new())));
    for frame in kept(subject, contacts) {
        let mut cells = columns.iter_mut();
        frame_cells(Some(frame), &mut |_, cell| {
            cells.next().into_iter().for_each(|(_, cells)| cells.push(cell.clone()))
        });
    }
    let time_s = |index: usize| {
        subject.analysis.frame(index).map_or(0.0, |frame| crate::digits::round(frame.time_s(), 3))
    };
    let band = |contact: &&Contact| Band {
        id: contact.id,
        from: time_s(contact.indices.start),
        to: time_s(contact.indices.end - 1),
    };
    let series =
        Series { columns, contacts: contacts.iter().map(band).collect(), words: words(subject.language) };
    serde_json::to_string(&series).expect("the series has only strings for keys").replace('<', "\\u003c")
}
