//! Compares a surf ride, across its planes and seams, with the best that was possible.

use glam::DVec3;
use kzdem_analysis::{Analysis, Contact, Frame, Motion};
use kzdem_physics::Player;

use crate::divergence::Divergence;
use crate::line::direction::MIN_HEADING_SPEED;
use crate::line::goals::gate::Gate;
use crate::line::goals::rejoin::Rejoin;
use crate::line::plan::Outset;
use crate::line::played::Foul;
use crate::line::search::{self, FairLine, Scope, line_or_own};
use crate::line::task::Task;
use crate::line::{Hand, Line, Objective, Origin};
use crate::refusal::{MAX_LINE_FRAMES, NotComparable};
use crate::tips::{self, Tip};

/// A ride's lines start this long before its first touch, if the player was in the air by then.
const APPROACH_S: f64 = 0.3;
const MIN_FRAMES: usize = 4;
/// If the whole ride has no better line, lines start after these shares of its frames on the ramps, in turn.
const LATER_STARTS: [f64; 5] = [0.0, 0.3, 0.55, 0.75, 0.9];
/// A line that gains less than this many u/s is no better for a player.
const MIN_GAIN: f64 = 0.1;
/// The same in seconds.
const MIN_GAIN_S: f64 = 0.01;
/// A line keeps this share of the player's lowest speed. Without that it would stall on purpose, since keys add
/// most to a slow player.
const LEAST_SPEED_SHARE: f64 = 0.6;
/// The player's own commands stand in for a line if they repeat the exit speed this closely, in u/s.
const REPEAT_TOLERANCE: f64 = 0.5;

/// A ride beside its best lines. Each leaves within 16 units of where the player left, heading within 5° of
/// the same way, as fast or as soon as it can.
#[derive(Debug, Clone, PartialEq)]
pub struct RideComparison {
    /// Its number, as in [`Contact::ride`].
    pub ride: usize,
    /// [`Objective::Speed`] or [`Objective::Time`].
    pub objective: Objective,
    /// The first frame that the lines steer.
    pub first_frame: i32,
    /// The lines take over from the player on the way: after a push without the map, or because the whole ride
    /// gave no better line.
    pub is_shortened: bool,
    /// The frame in which the player left.
    pub last_frame: i32,
    /// The state before the first frame.
    pub start: Player,
    /// The player's own objective: the 3-D speed at the exit, or no seconds won.
    pub player: f64,
    /// How long the frames that its lines stand in for took the player.
    pub time_s: f64,
    /// The limits of the `human` line.
    pub hand: Hand,
    /// The best line that asks no more of a hand than the player's own did. Absent if none was found, and
    /// lost frames keep the player's own from being replayed.
    pub human: Option<Line>,
    /// Why `human` does not beat the player, if it does not.
    pub reason: Option<NotComparable>,
    /// The best line with any key and view in any frame.
    pub engine: Option<Line>,
    /// At most three, the best first. They may start before a shortened ride's lines do.
    pub tips: Vec<Tip>,
    /// How the `human` line differs from the player's, in the order of the ride.
    pub divergences: Vec<Divergence>,
    /// The outline of each ramp as far as it is known, where the origin of a standing player meets it.
    pub surfaces: Vec<Vec<DVec3>>,
}

impl RideComparison {
    /// The numbers of the rides that hold a slide, in order.
    pub fn rides(analysis: &Analysis) -> Vec<usize> {
        let mut rides: Vec<usize> = analysis
            .contacts()
            .iter()
            .filter(|contact| contact.is_slide())
            .map(|contact| contact.ride)
            .collect();
        rides.dedup();
        rides
    }

    /// Finds the best lines of the ride with this number.
    ///
    /// # Errors
    /// If it has no slide, or the states at its ends are not known.
    pub fn of(analysis: &Analysis, ride: usize) -> Result<Self, NotComparable> {
        Self::aiming_at(analysis, ride, Objective::Speed)
    }

    /// The same for [`Objective::Time`], or else for the speed.
    ///
    /// # Errors
    /// As [`of`](Self::of).
    pub fn aiming_at(analysis: &Analysis, ride: usize, objective: Objective) -> Result<Self, NotComparable> {
        let extent = Extent::of(analysis, ride)?;
        let best = Self::lines(analysis, ride, objective, &extent)?;
        let tips = if objective == Objective::Time { Vec::new() } else { extent.tips(analysis, ride) };
        Ok(Self { tips, ..best })
    }

    /// Its tips, with no search for a line.
    ///
    /// # Errors
    /// As for [`of`](Self::of).
    pub fn quick_tips(analysis: &Analysis, ride: usize) -> Result<Vec<Tip>, NotComparable> {
        Ok(Extent::of(analysis, ride)?.tips(analysis, ride))
    }

    pub(crate) fn is_possible(analysis: &Analysis, ride: usize) -> bool {
        Extent::of(analysis, ride).is_ok_and(|Extent { start, exit_frame, .. }| {
            (MIN_FRAMES..=MAX_LINE_FRAMES).contains(&exit_frame.index().saturating_sub(start.index()))
        })
    }

    fn lines(
        analysis: &Analysis,
        ride: usize,
        objective: Objective,
        extent: &Extent<'_>,
    ) -> Result<Self, NotComparable> {
        let &Extent { before, start, on_ramp_from, exit_frame } = extent;
        let (objective, min_gain) =
            if objective == Objective::Time { (objective, MIN_GAIN_S) } else { (Objective::Speed, MIN_GAIN) };
        let whole = Self {
            is_shortened: start.index() > before.index(),
            ..Self::after(analysis, ride, objective, start, exit_frame)?
        };
        let has_line =
            |best: &Self| best.human.as_ref().is_some_and(|line| line.value >= best.player + min_gain);
        if has_line(&whole) {
            return Ok(whole);
        }
        // One bad seam or one rough touch can spoil a whole search, so the lines take over later and later.
        let on_ramp = on_ramp_from..exit_frame.index();
        let later = LATER_STARTS.into_iter().filter_map(|share| {
            let index = on_ramp.start + (on_ramp.len() as f64 * share) as usize;
            let before = analysis
                .frames_in(index..on_ramp.end)
                .find(is_known)
                .filter(|frame| frame.index() > start.index())?;
            Self::after(analysis, ride, objective, before, exit_frame).ok()
        });
        Ok(later.map(|best| Self { is_shortened: true, ..best }).find(has_line).unwrap_or(whole))
    }

    /// The lines that steer the frames after `before`, up to `exit_frame`.
    fn after(
        analysis: &Analysis,
        ride: usize,
        objective: Objective,
        before: Frame<'_>,
        exit_frame: Frame<'_>,
    ) -> Result<Self, NotComparable> {
        let exit = exit_frame.player().ok_or(NotComparable::UnknownFrames)?;
        let indices = before.index() + 1..exit_frame.index() + 1;
        match indices.len() {
            0..MIN_FRAMES => return Err(NotComparable::TooShort),
            MIN_FRAMES..=MAX_LINE_FRAMES => {}
            _ => return Err(NotComparable::TooLong),
        }

        let speeds = analysis.frames_in(before.index()..indices.end).filter_map(|frame| frame.speed());
        let least_speed = LEAST_SPEED_SHARE * speeds.map(|speed| speed.value).fold(exit.speed(), f64::min);
        let goal = Gate::at(&exit, least_speed);
        let scene = analysis.timeline().scene_at(indices.start);
        let (task, _) =
            Task::of_frames(analysis, indices, scene, |_| goal).ok_or(NotComparable::UnknownFrames)?;
        let player = exit.velocity.length();
        let first_frame = before.number().wrapping_add(1);
        let own = task.replay(&task.own);
        let repeats = (own.value - player).abs() <= REPEAT_TOLERANCE;
        let (task, player) = match objective == Objective::Time {
            true if exit.speed() < MIN_HEADING_SPEED => return Err(NotComparable::Standstill),
            true => (task.with_goal(Rejoin::new(&task.start, &task.own, exit, least_speed)), 0.0),
            false => (task, player),
        };
        let line = |found: Option<FairLine>| {
            Some(line_or_own(found.as_ref(), &own, player, first_frame))
                .filter(|line| line.origin.is_better() || repeats)
        };
        let lines = search::lines(&task, Outset::at_start(&task), Scope::Both, player);
        let has_map = task.terrain.scene().is_some();
        let found = lines.human.as_ref().map(|found| found.played.value);
        let reason = match (Origin::of_own(found, player, player), lines.foul) {
            (Origin::Player, _) if has_map => NotComparable::NothingBetter,
            (Origin::Player, _) | (_, Some(Foul::OffSurface | Foul::OutOfRoom)) => NotComparable::NoRoom,
            (_, Some(Foul::Hazard)) => NotComparable::Trigger,
            (_, Some(Foul::Unsteady)) => NotComparable::Unsteady,
            (
                _,
                Some(Foul::OtherSlope | Foul::Spin | Foul::Loitering | Foul::BeyondHand | Foul::Unfinished)
                | None,
            ) => NotComparable::SearchFailed,
        };
        let divergences = lines.human.as_ref().map(|found| Divergence::all(&task, &found.played));
        let human = line(lines.human);
        let is_better = human.as_ref().is_some_and(|line| line.origin.is_better());
        Ok(Self {
            reason: (!is_better).then_some(reason),
            divergences: divergences.filter(|_| is_better).unwrap_or_default(),
            ride,
            objective,
            time_s: task.own_s(),
            first_frame,
            is_shortened: false,
            last_frame: exit_frame.number(),
            start: task.start,
            player,
            hand: task.line_hand.stretched_to(&human.as_ref().map(Line::commands).unwrap_or_default()),
            human,
            engine: line(lines.engine),
            tips: Vec::new(),
            surfaces: task.terrain.surfaces.iter().map(|surface| surface.corners.clone()).collect(),
        })
    }
}

/// The frames of a ride that can be steered.
struct Extent<'a> {
    /// The frame before the approach.
    before: Frame<'a>,
    /// That after which the lines start.
    start: Frame<'a>,
    /// The index of the first frame on a ramp that no push follows.
    on_ramp_from: usize,
    exit_frame: Frame<'a>,
}

impl<'a> Extent<'a> {
    fn of(analysis: &'a Analysis, ride: usize) -> Result<Self, NotComparable> {
        let exit_frame = exit_of_ride(analysis, ride)?;
        let first = analysis
            .ride(ride)
            .iter()
            .find(|contact| contact.is_on_slope())
            .ok_or(NotComparable::TooShort)?;
        let before = start_frame(analysis, first).ok_or(NotComparable::UnknownFrames)?;
        // Only the map tells where a push would act on another line, so without it the lines start after the last.
        let has_map = analysis.timeline().scene_at(before.index()).is_some();
        let pushed = analysis.frames_in(before.index() + 1..exit_frame.index() + 1).rfind(Frame::is_pushed);
        let past_push =
            pushed.map(|pushed| analysis.frames_in(pushed.index()..exit_frame.index()).find(is_known));
        let start = past_push.filter(|_| !has_map).unwrap_or(Some(before)).ok_or(NotComparable::Pushed)?;
        let on_ramp_from = first.indices.start.max(past_push.flatten().unwrap_or(before).index());
        Ok(Self { before, start, on_ramp_from, exit_frame })
    }

    fn tips(&self, analysis: &Analysis, ride: usize) -> Vec<Tip> {
        let indices = self.start.index() + 1..self.exit_frame.index() + 1;
        let is_comparable = (1..=MAX_LINE_FRAMES).contains(&indices.len());
        if is_comparable { tips::ride::find(analysis, indices, ride, None) } else { Vec::new() }
    }
}

/// The frame in which the player left the last ramp of `ride`.
pub(crate) fn exit_of_ride(analysis: &Analysis, ride: usize) -> Result<Frame<'_>, NotComparable> {
    let slides = || analysis.ride(ride).iter().filter(|contact| contact.is_slide());
    slides().next().ok_or(NotComparable::TooShort)?;
    // A ride that the recording cuts off is compared up to the last ramp that it left.
    let last = slides().rfind(|contact| contact.has_exit).ok_or(NotComparable::Incomplete)?;
    let is_clean = |frame: &Frame<'_>| frame.motion() == Motion::Clipped && frame.on_ground() == Some(false);
    analysis.frames_in(last.indices.clone()).rfind(is_clean).ok_or(NotComparable::UnknownFrames)
}

/// Whether a line can start after `frame`.
fn is_known(frame: &Frame<'_>) -> bool {
    frame.command().is_some() && frame.player().is_some_and(|player| !player.on_ground)
}

/// The earliest known frame of the approach to `first` or, if there is none, the first known one on it.
fn start_frame<'a>(analysis: &'a Analysis, first: &Contact) -> Option<Frame<'a>> {
    let mut start = analysis.frames_in(first.indices.clone()).find(is_known);
    let mut frame = analysis.frame(first.indices.start)?;
    // The frame that a line starts after may be anything. Those that it steers must be plain flight.
    let is_flight = |frame: &Frame<'_>| {
        matches!(frame.motion(), Motion::Free | Motion::Gap)
            && !frame.jumped()
            && frame.on_ground() != Some(true)
            && frame.contact().is_none()
    };
    while let Some(earlier) =
        frame.previous().filter(|earlier| first.start_s - earlier.time_s() <= APPROACH_S + 1e-3)
    {
        start = Some(earlier).filter(is_known).or(start);
        if !is_flight(&earlier) {
            break;
        }
        frame = earlier;
    }
    start
}
