//! The kinds of deviation, as a moderator's sheet names them. They are measurements, never verdicts.

use std::collections::BTreeSet;

use crate::{Deviation, DeviationKind};

/// A kind of thing that differs from the rules of records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Flag {
    /// The timer's time is not that of the file's name, or of the demo's own clock.
    TimeMismatch,
    /// A setting of the server or the client, the weapon, or a rule of movement.
    Settings,
    /// The server's gravity or the player's.
    Gravity,
    /// The frame rate.
    Fps,
    /// The player was teleported.
    Teleport,
    /// The game or the timer stood still.
    Pause,
    /// The file is damaged.
    Damaged,
    /// It was not recorded on the player's own server.
    Remote,
    /// It was recorded by an older game than Steam's.
    Protocol,
}

impl Flag {
    /// Those of `deviations`, each once and in order.
    pub fn of(deviations: &[Deviation]) -> Vec<Self> {
        let flags: BTreeSet<Self> = deviations.iter().flat_map(Deviation::flags).copied().collect();
        flags.into_iter().collect()
    }
}

impl Deviation {
    /// The flags that it raises.
    pub fn flags(&self) -> &'static [Flag] {
        use DeviationKind as Kind;
        match self.kind {
            Kind::FileName { .. } | Kind::DemoClock(_) => &[Flag::TimeMismatch],
            Kind::Setting(setting) if setting.name == "sv_gravity" => &[Flag::Settings, Flag::Gravity],
            Kind::Setting(_)
            | Kind::Friction(_)
            | Kind::AutoBhop
            | Kind::NoJumpCap
            | Kind::NoStamina
            | Kind::Noclip
            | Kind::Weapons(_)
            | Kind::SpeedLimit(_) => &[Flag::Settings],
            Kind::Gravity(_) => &[Flag::Gravity],
            Kind::MeanFps(_) | Kind::BriefFps(..) => &[Flag::Fps],
            Kind::Teleports => &[Flag::Teleport],
            Kind::GamePaused | Kind::TimerPaused(_) => &[Flag::Pause],
            Kind::Remote => &[Flag::Remote],
            Kind::OldProtocol(_) => &[Flag::Protocol],
            Kind::Damage(_) => &[Flag::Damaged],
        }
    }

    /// How many pauses it stands for. A timer tells only the sum of its pauses, which counts as one.
    pub fn pauses(&self) -> usize {
        match self.kind {
            DeviationKind::GamePaused => self.frames.len(),
            DeviationKind::TimerPaused(_) => 1,
            _ => 0,
        }
    }
}
