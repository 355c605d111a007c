//! Reviews a run, with the best lines of its jumps and rides.

use kzdem_analysis::Run;
use kzdem_coach::{Review, Study};

use crate::Analysed;

impl Analysed {
    /// Where the time and the speed of `run` went. Best lines are searched for within the budget of
    /// [`Review::MAX_PLAIN_JUMPS`] and its neighbours, which may take some seconds.
    ///
    /// ```
    /// use kzdem::analysis::Run;
    /// use kzdem::report::{document, text};
    /// use kzdem::{Language, Reader};
    ///
    /// let demo = Reader::new().open("fixtures/corridor.dem")?;
    /// let run = Run::manual(demo.analysis(), 0..demo.analysis().frames().len()).ok_or("no frames")?;
    /// let review = demo.review(&run);
    /// assert!(review.allowed_s() <= run.time_s);
    /// println!("{}", text::render(&document::review(&demo.subject(Language::English), &review, false)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self, run: &Run) -> Review {
        let review = Review::of(self.analysis(), run);
        self.studied(review.studies.clone(), review)
    }

    /// The same with no budget.
    pub fn review_fully(&self, run: &Run) -> Review {
        let review = Review::of(self.analysis(), run);
        self.studied([&review.studies[..], &review.over_budget].concat(), review)
    }

    fn studied(&self, studies: Vec<Study>, mut review: Review) -> Review {
        review.add(self.search_count.search_each(&studies, |study| study.work_out(self.analysis())));
        review
    }
}
