//! What a user asked about: a whole demo, or a stretch of it.

use std::cmp::Ordering;
use std::ops::Range;

use kzdem_demo::server_replay::ReplayName;

use crate::{
    Analysis, Bug, Contact, ContactKind, Coverage, DemoKind, Deviation, DeviationKind, Jump, NamedTime, Run,
    Warning,
};

/// A demo, or the stretch of it that the user chose.
#[derive(Debug, Clone)]
pub struct Selection<'a> {
    /// The analysis of the whole demo.
    pub analysis: &'a Analysis,
    /// The name of its file, which may give the run's time. Untrusted text.
    pub file: String,
    /// A stretch that the user chose. Only what overlaps it is listed, and it counts as the run.
    pub stretch: Option<Run>,
}

impl<'a> Selection<'a> {
    /// The whole of `analysis`, read from the file called `file`.
    pub fn whole(file: &str, analysis: &'a Analysis) -> Self {
        Self { analysis, file: file.into(), stretch: None }
    }

    fn lists(&self, indices: &Range<usize>) -> bool {
        self.stretch
            .as_ref()
            .is_none_or(|run| indices.start < run.indices.end && run.indices.start < indices.end)
    }

    /// The contacts that are listed, bumps too.
    pub fn contacts(&self) -> impl Iterator<Item = &'a Contact> + Clone {
        self.analysis.contacts().iter().filter(|contact| self.lists(&contact.indices))
    }

    /// Those that are not bumps.
    pub fn main_contacts(&self) -> impl Iterator<Item = &'a Contact> + Clone {
        self.contacts().filter(|contact| contact.kind != ContactKind::Bump)
    }

    /// Those that are a technique, best first.
    pub fn notable_contacts(&self) -> Vec<&'a Contact> {
        let mut contacts: Vec<&Contact> = self.contacts().filter(|contact| contact.notable).collect();
        contacts.sort_by(|a, b| a.best_first(b));
        contacts
    }

    /// The listed jumps that are more than a hop, best first.
    pub fn notable_jumps(&self) -> Vec<&'a Jump> {
        let mut jumps: Vec<&Jump> = self.jumps().filter(|jump| jump.is_notable()).collect();
        jumps.sort_by(|a, b| a.best_first(b));
        jumps
    }

    /// The jumps that are listed, hops too.
    pub fn jumps(&self) -> impl Iterator<Item = &'a Jump> + Clone {
        self.analysis.jumps().iter().filter(|jump| self.lists(&jump.indices))
    }

    /// The timed runs, or the chosen stretch as the only one.
    pub fn runs(&self) -> &[Run] {
        self.stretch.as_ref().map_or(self.analysis.runs(), std::slice::from_ref)
    }

    /// The fastest run, or the chosen stretch.
    pub fn best_run(&self) -> Option<&Run> {
        self.runs().iter().min_by(|a, b| a.time_s.total_cmp(&b.time_s))
    }

    /// The indices of the frames that are reported on: the chosen stretch, or all.
    pub fn indices(&self) -> Range<usize> {
        self.stretch.as_ref().map_or(0..self.analysis.frames().len(), |run| run.indices.clone())
    }

    /// How much of those frames could be checked.
    pub fn coverage(&self) -> Coverage {
        self.analysis.timeline().coverage_in(self.indices())
    }

    /// The edge bugs and jump bugs in them.
    pub fn bugs(&self) -> Vec<Bug> {
        let mut bugs = self.analysis.bugs();
        bugs.retain(|bug| {
            self.stretch.as_ref().is_none_or(|run| (run.start_frame..=run.finish_frame).contains(&bug.frame))
        });
        bugs
    }

    /// The run that is held against the rules: the one whose time the file's name gives, or else the fastest.
    pub fn judged_run(&self) -> Option<&Run> {
        let named = self.named_time().and_then(|time| self.runs().iter().find(|run| time.agrees_with(run)));
        named.or(self.best_run())
    }

    /// Its frames or, without one, all.
    pub fn judged_indices(&self) -> Range<usize> {
        self.judged_run().map_or(self.indices(), |run| run.indices.clone())
    }

    /// The name of its file without the folders, which may hold the user's name, and without the Steam ID that a
    /// server puts into a replay's.
    pub fn file_name(&self) -> String {
        let name = self.file.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or_default();
        match self.analysis.timeline().info().kind {
            DemoKind::ServerReplay => ReplayName::of(name).anonymous,
            DemoKind::Pov | DemoKind::Hltv => name.into(),
        }
    }

    /// Puts files in the order in which people number them: `day2` before `day10`, whatever the case.
    pub fn by_name(&self, other: &Self) -> Ordering {
        let key = |file: &str| {
            let letters: Vec<char> = file.to_lowercase().chars().collect();
            let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
            let piece = |run: &[char]| {
                let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
                if run[0].is_ascii_digit() { ('0', digits.len(), digits) } else { (run[0], 0, String::new()) }
            };
            runs.map(piece).collect::<Vec<_>>()
        };
        key(&self.file).cmp(&key(&other.file))
    }

    /// The time in the file's name, which says nothing about a stretch that was chosen by hand.
    pub fn named_time(&self) -> Option<NamedTime> {
        // The digits in the name of a map or a player are no time.
        let info = self.analysis.timeline().info();
        let has_letters = |name: &&String| name.contains(char::is_alphabetic);
        let names = [Some(&info.map), info.player.as_ref()].into_iter().flatten().filter(has_letters);
        let with_digits = names.filter(|name| name.contains(|letter: char| letter.is_ascii_digit()));
        let rest = with_digits.fold(self.file_name(), |rest, name| rest.replacen(name, "x", 1));
        // Nor is the count of frames that ends the name of a cup's replay.
        let may_have_time = self.stretch.is_none() && info.kind != DemoKind::ServerReplay;
        NamedTime::find(&rest, self.analysis.runs()).filter(|_| may_have_time)
    }

    /// All that sets it apart from a record demo: its name's time, the rules during its run, and any damage.
    pub fn deviations(&self) -> Vec<Deviation> {
        let (timeline, run) = (self.analysis.timeline(), self.judged_run());
        let misnamed = self.named_time().zip(run).filter(|(named, run)| !named.agrees_with(run));
        let misnamed = misnamed.map(|(named, run)| Deviation {
            kind: DeviationKind::FileName { named_s: named.time_s, time_s: run.time_s },
            frames: vec![run.start_frame..=run.finish_frame],
        });
        let last_frame = timeline.frames().next_back().map(|frame| frame.number()..=frame.number());
        let damage = |warning: &Warning| Deviation {
            kind: DeviationKind::Damage(warning.clone()),
            frames: Vec::from_iter(
                last_frame.clone().filter(|_| matches!(warning, Warning::Truncated { .. })),
            ),
        };
        misnamed
            .into_iter()
            .chain(timeline.deviations(run))
            .chain(timeline.warnings().iter().map(damage))
            .collect()
    }
}
