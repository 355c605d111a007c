//! The part of a demo that a command works on.

use kzdem::Analysed;
use kzdem::analysis::{Analysis, ContactKind, Part, Run};
use kzdem::coach::{Effort, Review, Setback};
use kzdem::report::{Subject, message};

use crate::stop::Result;

/// The stretch that was asked for, or the best run. With neither, it says so and takes the whole first map.
pub fn chosen_run(subject: &mut Subject<'_>) -> Result<Run> {
    if subject.selection.best_run().is_none() {
        subject.warn("no_run", &message!("review-no-run"));
        let analysis = subject.analysis();
        subject.selection.stretch = Run::manual(analysis, analysis.timeline().segment_indices(0));
    }
    Ok(subject.selection.best_run().cloned().ok_or_else(|| message!("review-no-frames"))?)
}

/// The review of that run, and its place with this number.
pub fn chosen_place(
    demo: &Analysed,
    subject: &mut Subject<'_>,
    rank: usize,
    is_all: bool,
) -> Result<(Review, Setback)> {
    let (analysis, run) = (demo.analysis(), chosen_run(subject)?);
    let review = Review::of(analysis, &run).with_places(analysis, Effort::of(is_all), &demo.search_count());
    let place = rank.checked_sub(1).and_then(|at| review.places().get(at)).cloned();
    let place = place.ok_or_else(|| message!("cli-export-no-place", rank, count = review.places().len()))?;
    Ok((review, place))
}

/// Says so if the contact that was chosen by its number is no technique.
pub fn warn_unless_notable(subject: &mut Subject<'_>, chosen: Option<usize>) {
    let Some(contact) =
        subject.selection.contacts().find(|contact| Some(contact.id) == chosen && !contact.notable)
    else {
        return;
    };
    let kind = if contact.kind == ContactKind::Bump { "bump" } else { "other" };
    subject.warn("not_notable", &message!("cli-not-notable", id = contact.id, kind));
}

/// What `part` is called in the name of a file.
pub fn name_in_file(analysis: &Analysis, part: Part) -> String {
    match part {
        Part::Contact(id) => format!("contact{id}"),
        Part::Ride(id) => format!("ride{id}"),
        Part::Jump(id) => format!("jump{id}"),
        Part::Stretch(start, end) => {
            let [first, last] =
                [start, end - 1].map(|index| analysis.frame(index).map_or(0, |frame| frame.number()));
            format!("frames{first}-{last}")
        }
    }
}
