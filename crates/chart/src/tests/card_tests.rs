//! The cards of a run and of a session.

use kzdem_analysis::Selection;
use kzdem_coach::{Effort, Habits, Review, Training};
use kzdem_report::document::{habits, remedy};

use super::*;

/// The texts of the English card, once that of every language is seen to be legible.
fn legible(analysis: &Analysis, card: impl Fn(&Subject<'_>) -> Chart) -> Vec<String> {
    let subject = Subject::new("a.dem", analysis);
    for &language in Language::ALL {
        assert_legible(&card(&Subject { language, ..subject.clone() }), &Look::CARD);
    }
    texts(&card(&subject), &Look::CARD)
}

#[test]
fn a_runs_card_has_its_times_its_places_and_what_to_do() {
    let analysis = scene("course");
    let review = Review::of(&analysis, &analysis.runs()[0]);
    let review = review.with_places(&analysis, Effort::FIRST_LOOK, &Default::default());
    let shown = legible(&analysis, |subject| Chart::card_of_run(subject, &review));
    let first = &review.places()[0];
    for text in [
        format!("{:.2}", review.run.time_s),
        format!("within reach: {:.2} s", review.allowed_s()),
        format!("{:.2}", first.cost),
    ] {
        assert!(shown.contains(&text), "{text} is not in {shown:?}");
    }
    assert!(shown.join(" ").contains(&remedy::of(Language::English, first)));
}

#[test]
fn a_sessions_card_has_its_jumps_and_its_habit_or_else_its_tries() {
    let of = |name: &str| {
        let analysis = scene(name);
        let training = Training::of([Selection::whole("a.dem", &analysis)]);
        let habits = Habits::of(&training);
        let card = |subject: &Subject<'_>| Chart::card_of_session(subject, &training, &habits).unwrap();
        (legible(&analysis, card), card(&Subject::new("a.dem", &analysis)).0.card.unwrap(), habits)
    };
    let (shown, card, habits) = of("habits");
    let mean = card.bars.iter().filter_map(|bar| bar.value).sum::<f64>() / 20.0;
    assert_eq!((card.bars.len(), card.value), (20, format!("{mean:.1}")));
    assert!(shown.join(" ").contains(&habits::sentence(Language::English, &habits.named[0])));

    let (_, card, _) = of("practice");
    assert_eq!((&*card.value, card.bars.len()), ("2/5", 5));
    assert!(card.bars.iter().all(|bar| (bar.ink == Ink::Optimum) == (bar.value >= Some(0.0))));
}
