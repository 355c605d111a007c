//! The charts of a review, a practice and a race.

use super::*;

#[test]
fn reviews_practice_and_races_are_legible_in_every_language() {
    let [slow, fast, slides, jumps] = ["slow_run", "run", "practice", "lj_practice"].map(scene);
    let review = kzdem_coach::Review::of(&slow, &slow.runs()[0]);
    let race =
        kzdem_coach::Race::aligned([&slow, &fast], [slow.runs().first(), fast.runs().first()]).unwrap();
    for &language in Language::ALL {
        let subjects = [&slow, &fast, &slides, &jumps, &jumps].map(|analysis| {
            let mut subject = Subject::new("a.dem", analysis);
            subject.language = language;
            subject
        });
        let pairing = Pairing { subjects: [&subjects[0], &subjects[1]], race: &race };
        let training =
            kzdem_coach::Training::of(subjects[2..].iter().map(|subject| subject.selection.clone()));
        assert_eq!(training.obstacles.len(), 2);
        let tries =
            training.obstacles.iter().map(|obstacle| Chart::of_practice(language, &training, obstacle));
        let strafes = Chart::of_strafes(language, &training, &kzdem_coach::Habits::of(&training)).unwrap();
        for chart in tries.chain([strafes, Chart::of_review(&subjects[0], &review), Chart::of_race(&pairing)])
        {
            assert_legible(&chart, &Look::default());
        }
    }
}
