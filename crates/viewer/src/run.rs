//! What a timed run opens on: its times, its places and its race.

use std::collections::BTreeMap;

use kzdem_coach::{Review, Setback};
use kzdem_report::document::{remedy, review};
use kzdem_report::{Language, Subject, say, words};
use serde::Serialize;
use ts_rs::TS;

use crate::answer::Figure;
use crate::contest::{self, Contest};

#[derive(Serialize, TS)]
pub(super) struct RunSheet {
    contest: Contest,
    /// In every language, so that a change of language need not wait for a search.
    #[ts(type = "Record<Language, RunWords>")]
    words: BTreeMap<Language, RunWords>,
    /// For each place, whether it has a line to export.
    has_lines: Vec<bool>,
}

#[derive(Serialize, TS)]
pub(super) struct RunWords {
    /// The time within reach, and then that with perfect input if it is known.
    figures: Vec<Figure>,
    /// The same in the terminal's words.
    sentences: Vec<String>,
    places: Vec<PlaceWords>,
}

#[derive(Serialize, TS)]
struct PlaceWords {
    cost: String,
    time: String,
    remedy: String,
    tips: Vec<String>,
}

fn in_words(subject: &Subject<'_>, review: &Review) -> RunWords {
    let language = subject.language;
    let figures = [
        Some(Figure::of_time(language, say!(language, "viewer-same-hand"), review.allowed_s())),
        review
            .engine_time()
            .map(|time| Figure::of_time(language, say!(language, "viewer-engine"), time.seconds)),
    ];
    let place = |place: &Setback| PlaceWords {
        cost: words::clock(language, place.cost),
        time: say!(language, "viewer-at", time = words::clock(language, place.place.timer_s)),
        remedy: remedy::of(language, place),
        tips: place.tips.iter().map(|tip| remedy::tip(language, tip)).collect(),
    };
    RunWords {
        figures: figures.into_iter().flatten().collect(),
        sentences: review::times(subject, review),
        places: review.places().iter().map(place).collect(),
    }
}

pub(super) fn of(subject: &Subject<'_>, review: &Review) -> RunSheet {
    let said = |&language: &Language| (language, in_words(&Subject { language, ..subject.clone() }, review));
    RunSheet {
        contest: contest::of_run(subject.analysis(), review),
        words: Language::ALL.iter().map(said).collect(),
        has_lines: review.places().iter().map(|place| place.line.is_some()).collect(),
    }
}
