//! What a line is for. A goal owns its reward, its limits and its verdict, and has a file in `goals`.

use std::fmt::Debug;

use kzdem_physics::{Hull, Plane, Player, Settings};
use kzdem_solver::{Limit, SIZE, Sloped, Vector};

use super::played::{Foul, Played};
use super::terrain::{Floor, Terrain};

pub(crate) trait Goal: Debug {
    /// What the solver makes largest, from the model's state after the last frame.
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped;

    /// Visits the limits on the state after every frame, always in the same order.
    fn limits_on_the_way(&self, _after: &Vector, _visit: &mut dyn FnMut(Limit)) {}

    /// The same for the state after the last frame.
    fn end_limits(&self, ending: &Ending, after: &Vector, visit: &mut dyn FnMut(Limit));

    /// A judge for one play of a line.
    fn judge<'a>(&'a self, terrain: &'a Terrain<'a>, settings: &'a Settings) -> Box<dyn Judge + 'a>;

    fn tactics(&self) -> Tactics {
        PLAIN
    }

    /// Present if a line runs on the ground throughout. With a map, the map's own floor is used.
    fn floor(&self) -> Option<Floor> {
        None
    }

    /// Present if a line ends in a free fall. Its strafes then matter, and so does where its last ramp ends.
    fn landing(&self) -> Option<&dyn Landing> {
        None
    }
}

/// How a goal wants to be searched for.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tactics {
    /// How far inside the edges of a surface a plan stays at first, in units.
    pub margin: f64,
    /// A plan keeps its limits if it passes none by more than this.
    pub kept: f64,
    /// One that stays further from them than this, and comes no nearer, is given up.
    pub hopeless: f64,
    /// A line ducks exactly when the player did.
    pub copies_duck: bool,
    /// A plan has no time to spare, so its times are rounded up to whole frames rather than down.
    pub is_in_a_hurry: bool,
    /// A line that gains less is no better for a player.
    pub least_gain: f64,
}

pub(crate) const PLAIN: Tactics = Tactics {
    margin: 0.0,
    kept: 0.03,
    hopeless: 0.03,
    copies_duck: false,
    is_in_a_hurry: false,
    least_gain: 0.1,
};

/// How a plan ends, for its goal's limits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ending {
    pub rides_slope: bool,
    /// Its frames may still stretch.
    pub is_elastic: bool,
    pub hull: Hull,
    /// The time after the last frame if no frame is stretched, and that frame's length.
    pub time_s: f64,
    pub frame_s: f64,
    /// The plane that the last frame is on.
    pub plane: Option<Plane>,
    /// A plane that the plan has to stay in front of after it has left it.
    pub endless: Option<Plane>,
    /// The plan's margin from edges.
    pub margin: f64,
}

/// The end of a line that is a free fall.
pub(crate) trait Landing {
    /// Whether the fall is over for `player`, who ends it with `hull`.
    fn is_reached(&self, player: &Player, hull: Hull) -> bool;

    /// Whether a line ducks to land, if its hand has a change of keys to spare for that.
    fn ends_ducked(&self) -> bool;

    /// Whether a plan that ends at `after` has flown on for too long.
    fn is_overshot(&self, ending: &Ending, after: &Vector) -> bool;

    /// Whether a player who started ducked has room to stand up at `state`.
    fn has_room_to_stand(&self, state: &Vector) -> bool;

    /// Whether the last duck has to be down in the frame that ends at `after`, with `frames_left` to follow.
    fn is_duck_due(&self, after: &Vector, frames_left: usize) -> bool;
}

/// Follows one play of a line for its goal.
pub(crate) trait Judge {
    /// Whether the line is over after `frames`, whatever commands are left.
    fn is_over(&self, _frames: usize, player: &Player) -> bool {
        player.on_ground
    }

    /// Whether the line may stop here if it has no more commands.
    fn may_end(&self, _player: &Player) -> bool {
        true
    }

    /// Without a map: the floor that the next frame has to reckon with.
    fn floor(&self, _player: &Player) -> Option<Floor> {
        None
    }

    /// Sees the last frame of `played`, which started from `before`.
    fn watch(&mut self, _before: &Player, _played: &Played) {}

    /// For a line that is over and ended with `end`: how many of its frames count, and its value.
    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul>;
}
