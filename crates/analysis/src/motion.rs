//! The words for what happened in a frame, and for how that is known.

use glam::DVec3;
use kzdem_physics::MIN_FLOOR_NORMAL_Z;

/// A plane whose normal has less z than this, either way, is a wall.
pub(crate) const MAX_WALL_NORMAL_Z: f64 = 0.01;
/// A wall may lean over the player by about 20°; beyond that it is a ceiling.
pub(crate) const MIN_WALL_NORMAL_Z: f64 = -0.35;

/// Where a frame's command comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Source {
    /// A network record holds it.
    Recorded,
    /// It was rebuilt from the mouse and key log, and its replay reaches the next stored state.
    Rebuilt,
    /// It is lost.
    Unknown,
}

/// Where a frame's origin and velocity come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Basis {
    /// The server's own state, truncated.
    Server,
    /// The client's prediction of it.
    Predicted,
    /// The replay between two stored states.
    Replayed,
    /// The positions of a server replay, which holds no velocity.
    Inferred,
}

/// What moved the player in a frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Motion {
    /// The command, gravity, walkable floors and any [push](crate::FrameWith::push) alone.
    Free,
    /// One plane clipped the velocity.
    Clipped,
    /// Several planes did.
    Corner,
    /// The player stopped dead beside a plane: a corner, or in the air a ramp bug.
    Stopped,
    /// The origin jumped.
    Teleport,
    /// Something pushed the player in a way that could not be replayed.
    Push,
    /// The player was on a ladder.
    Ladder,
    /// The player swam.
    Water,
    /// The player flew through walls.
    Noclip,
    /// The player was dead.
    Dead,
    /// The player was watching.
    Spectating,
    /// The game stood still.
    Paused,
    /// The command, or the state before it, is not known.
    Gap,
    /// Both are known, and nothing above leads to the state after it.
    Unexplained,
    /// Gravity was not the game's own. This makes a jump [invalid](crate::Jump::invalid), and is
    /// never a frame's motion.
    Gravity,
    /// A faster weapon was put away in a jump or its run-up. This too only makes a jump invalid.
    Weapon,
    /// A jump lay further out than the file can hold, so its distance is unknown. This too only makes it invalid.
    OutOfRange,
}

impl Motion {
    /// Whether the frame is accounted for as free movement or as a contact.
    pub fn is_explained(self) -> bool {
        matches!(self, Self::Free | Self::Clipped | Self::Corner | Self::Stopped)
    }
}

/// What clipped the velocity in a frame, walkable floors aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Surface {
    /// Nothing.
    None,
    /// An upright plane.
    Wall,
    /// A plane too steep to stand on.
    Slope,
    /// A plane that hangs over.
    Ceiling,
    /// Several planes.
    Multi,
    /// The data cannot tell.
    Unknown,
}

impl Surface {
    pub(crate) fn of_normal(normal: DVec3) -> Self {
        match normal.z {
            MIN_FLOOR_NORMAL_Z.. => Self::None,
            MAX_WALL_NORMAL_Z.. => Self::Slope,
            z if z > -MAX_WALL_NORMAL_Z => Self::Wall,
            _ => Self::Ceiling,
        }
    }
}

/// What the acceleration step did to the speed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Zone {
    /// No key was held, or opposed ones.
    NoKey,
    /// A key was held and added nothing: u was too small.
    Dead,
    /// It raised the speed.
    Gain,
    /// It lowered the speed: u was too large.
    Loss,
}

/// What became of the speed in a frame, after friction, the keys and any clip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Trend {
    /// It rose.
    Gain,
    /// It fell.
    Loss,
    /// It stayed as it was.
    Steady,
}
