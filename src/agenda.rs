//! Searches a demo's jumps, rides and contacts for their best lines.

use kzdem_analysis::{Contact, Jump};
use kzdem_coach::{JumpComparison, NotComparable, Objective, RideComparison};
use kzdem_report::{Coaching, Subject};

use crate::{Analysed, SearchCount};

/// A longer ride is surf, and is worth its own answer even inside a jump.
const MAX_SLIDE_OF_JUMP_S: f64 = 2.0;

/// What [`Analysed::coach`] searches. The default is nothing.
///
/// ```
/// use kzdem::{Agenda, Language, Reader};
///
/// let demo = Reader::new().open("fixtures/corridor.dem")?;
/// let subject = demo.subject(Language::English);
/// let coaching = demo.coach(&Agenda::notable(&subject));
/// let jump = &coaching.jumps[0];
/// assert!(jump.player <= jump.human.value && jump.human.value <= jump.engine.value);
/// println!("{}", kzdem::report::text::coaching(&subject, &coaching));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Agenda<'a> {
    /// The jumps, the most wanted first.
    pub jumps: Vec<&'a Jump>,
    /// The numbers of the rides, the most wanted first.
    pub rides: Vec<usize>,
    /// The contacts, in the order of the demo.
    pub contacts: Vec<&'a Contact>,
    /// Only so many of `jumps` are searched.
    pub max_jumps: Option<usize>,
    /// Only so many of `rides` are.
    pub max_rides: Option<usize>,
    /// A search takes time for each frame, so the jumps that are searched last no longer than this in all,
    /// nor do the rides, and the contacts twice that. The most wanted of each is searched whatever its length.
    pub max_frames: Option<usize>,
    /// Absent, it is the distance for a jump and the speed for a contact. A ride's is always the speed.
    pub objective: Option<Objective>,
    /// Leaves out a short ride that lies inside a compared jump, whose lines answer for it.
    pub skips_rides_in_jumps: bool,
}

impl<'a> Agenda<'a> {
    /// [`Agenda::notable`] searches at most this many jumps. Each may take a second or two.
    pub const MAX_JUMPS: usize = 10;
    /// And this many rides.
    pub const MAX_RIDES: usize = 12;
    /// The [`max_frames`](Self::max_frames) of `kzdem report`, which then takes seconds on a demo of any length.
    pub const REPORT_FRAMES: usize = 1000;

    /// The notable jumps, rides and contacts of `subject`, with the best jumps and rides first.
    pub fn notable(subject: &Subject<'a>) -> Self {
        Self {
            jumps: subject.notable_jumps(),
            rides: rides_of(subject.notable_contacts()),
            contacts: subject.contacts().filter(|contact| contact.notable).collect(),
            max_jumps: Some(Self::MAX_JUMPS),
            max_rides: Some(Self::MAX_RIDES),
            ..Self::default()
        }
    }

    /// Every valid jump, every ride and every contact but the bumps, with no limit.
    pub fn everything(subject: &Subject<'a>) -> Self {
        let mut jumps: Vec<&Jump> = subject.jumps().filter(|jump| jump.invalid.is_none()).collect();
        jumps.sort_by(|a, b| b.is_notable().cmp(&a.is_notable()).then(a.best_first(b)));
        Self {
            jumps,
            rides: rides_of(subject.main_contacts()),
            contacts: subject.main_contacts().collect(),
            ..Self::default()
        }
    }
}

/// The ride of each slide among `contacts`, once.
fn rides_of<'a>(contacts: impl IntoIterator<Item = &'a Contact>) -> Vec<usize> {
    let mut seen = std::collections::HashSet::new();
    let slides = contacts.into_iter().filter(|contact| contact.is_slide());
    slides.map(|contact| contact.ride).filter(|ride| seen.insert(*ride)).collect()
}

/// The comparison of each of `items` in their order, and the id of each that has none.
pub(crate) fn compare_each<T: Sync, C: Send>(
    count: &SearchCount,
    items: &[T],
    id: impl Fn(&T) -> usize,
    compare: impl Fn(&T) -> Result<C, NotComparable> + Sync + Send,
) -> (Vec<C>, Vec<(usize, NotComparable)>) {
    let outcomes = count.search_each(items, compare);
    let mut comparisons = Vec::new();
    let mut skipped = Vec::new();
    for (item, outcome) in items.iter().zip(outcomes) {
        match outcome {
            Ok(comparison) => comparisons.push(comparison),
            Err(reason) => skipped.push((id(item), reason)),
        }
    }
    (comparisons, skipped)
}

/// The first of `items`, no more than `most` and no longer than `most_frames`, and the rest.
fn limited<T>(
    items: &[T],
    most: Option<usize>,
    most_frames: Option<usize>,
    frames_of: impl Fn(&T) -> usize,
) -> (&[T], &[T]) {
    let mut frames = 0;
    let fits = |&(at, item): &(usize, &T)| {
        frames += frames_of(item);
        most.is_none_or(|most| at < most) && (at == 0 || most_frames.is_none_or(|most| frames <= most))
    };
    items.split_at(items.iter().enumerate().take_while(fits).count())
}

impl Analysed {
    /// The best lines of `jump`, in its map if that was found.
    ///
    /// # Errors
    /// If the jump cannot be replayed.
    pub fn compare_jump(&self, jump: &Jump, objective: Objective) -> Result<JumpComparison, NotComparable> {
        JumpComparison::of(self.analysis(), jump, objective)
    }

    /// The best lines of the ride with this number, in its map if that was found.
    ///
    /// # Errors
    /// If it has no slide, or cannot be replayed.
    pub fn compare_ride(&self, ride: usize) -> Result<RideComparison, NotComparable> {
        RideComparison::of(self.analysis(), ride)
    }

    /// Everything on `agenda` beside its best lines.
    pub fn coach(&self, agenda: &Agenda<'_>) -> Coaching {
        let mut coaching = Coaching::default();
        let (jumps, other_jumps) = limited(&agenda.jumps, agenda.max_jumps, agenda.max_frames, |jump| {
            jump.finish_index + 1 - jump.indices.start
        });
        let objective = agenda.objective.unwrap_or(Objective::Distance);
        (coaching.jumps, coaching.skipped_jumps) = compare_each(
            &self.search_count,
            jumps,
            |jump| jump.id,
            |jump| self.compare_jump(jump, objective),
        );
        coaching.unsearched_jumps = other_jumps.iter().map(|jump| jump.id).collect();

        let is_compared = |jump: &&&Jump| coaching.skipped_jumps.iter().all(|(id, _)| *id != jump.id);
        let covering: Vec<&Jump> = jumps.iter().filter(is_compared).copied().collect();
        let mut rides = agenda.rides.clone();
        rides.retain(|&ride| !(agenda.skips_rides_in_jumps && self.is_slide_of(ride, &covering)));
        let (rides, other_rides) = limited(&rides, agenda.max_rides, agenda.max_frames, |&ride| {
            self.contacts_of(ride).iter().map(|contact| contact.indices.len()).sum()
        });
        (coaching.rides, coaching.skipped_rides) =
            compare_each(&self.search_count, rides, |&ride| ride, |&ride| self.compare_ride(ride));
        coaching.rides.sort_by_key(|ride| ride.ride);
        coaching.unsearched_rides = other_rides.into();

        // A jump's or a ride's answer draws on its contacts, so those come first.
        let is_drawn_on = |contact: &Contact| {
            rides.contains(&contact.ride) || covering.iter().any(|jump| jump.contacts.contains(&contact.id))
        };
        let mut contacts = agenda.contacts.clone();
        if let Some(frames) = agenda.max_frames {
            contacts.sort_by(|a, b| is_drawn_on(b).cmp(&is_drawn_on(a)).then(a.best_first(b)));
            let most = Some(frames.saturating_mul(2));
            let count = limited(&contacts, None, most, |contact| contact.indices.len()).0.len();
            coaching.unsearched_contacts = contacts.drain(count..).map(|contact| contact.id).collect();
            contacts.sort_by_key(|contact| contact.id);
        }
        (coaching.contacts, coaching.skipped_contacts) =
            self.compare(contacts, agenda.objective.unwrap_or(Objective::Speed));
        coaching
    }

    fn contacts_of(&self, ride: usize) -> &[Contact] {
        let all = self.analysis().contacts();
        &all[all.partition_point(|contact| contact.ride < ride)
            ..all.partition_point(|contact| contact.ride <= ride)]
    }

    /// Whether `ride` is short, and is measured as part of one of `jumps`.
    fn is_slide_of(&self, ride: usize, jumps: &[&Jump]) -> bool {
        let contacts = self.contacts_of(ride);
        let holds = |jump: &&Jump| {
            contacts
                .iter()
                .all(|contact| (jump.indices.start..=jump.finish_index).contains(&contact.indices.start))
        };
        contacts.iter().map(|contact| contact.duration_s).sum::<f64>() <= MAX_SLIDE_OF_JUMP_S
            && jumps.iter().any(holds)
    }
}
