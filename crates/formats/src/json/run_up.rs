//! The lines of a jump that start on the ground.

use kzdem_coach as coach;
use schemars::JsonSchema;
use serde::Serialize;

use super::line::{DECIMALS, Lines, Start};
use kzdem_report::digits::round;

#[derive(Serialize, JsonSchema)]
pub(super) struct RunUp {
    /// The state before the first command of its lines.
    start: Start,
    /// In a hop: the speed at the landing before it.
    landing_speed: Option<f64>,
    /// In a hop: that speed less the player's after the take-off.
    lost: Option<f64>,
    /// Its `human` line less the one that starts after the player's take-off.
    worth: Option<f64>,
    takeoffs: TakeOffs,
    /// Each is null unless it beats the line of its kind that starts after the player's take-off.
    lines: Lines,
}

#[derive(Serialize, JsonSchema)]
struct TakeOffs {
    player: TakeOff,
    human: Option<TakeOff>,
    engine: Option<TakeOff>,
}

#[derive(Serialize, JsonSchema)]
struct TakeOff {
    frame: i32,
    /// The last place on the ground, at the height of the feet. Its line's distance is measured from it.
    place: [f64; 3],
    /// The speed before `frame`.
    prestrafe: f64,
    /// The speed after it.
    speed: f64,
    /// In a hop: the frames on the ground.
    fog: Option<usize>,
    /// The bhop limit cut its speed.
    capped: bool,
}

impl From<coach::TakeOff> for TakeOff {
    fn from(coach::TakeOff { frame, place, prestrafe, speed, fog, is_capped }: coach::TakeOff) -> Self {
        Self {
            frame,
            place: place.into(),
            prestrafe: round(prestrafe, 2),
            speed: round(speed, 2),
            fog,
            capped: is_capped,
        }
    }
}

impl RunUp {
    pub fn of(best: &coach::JumpComparison) -> Option<Self> {
        let run_up = best.run_up.as_ref()?;
        let found = [run_up.human.as_ref(), run_up.engine.as_ref()];
        let [human, engine] = found.map(|found| Some(&found?.line));
        let [by_hand, free] = found.map(|found| Some(found?.takeoff.into()));
        Some(Self {
            start: (&run_up.start).into(),
            landing_speed: run_up.landing_speed.map(|speed| round(speed, 2)),
            lost: run_up.landing_speed.map(|speed| round(speed - run_up.player.speed, 2)),
            worth: human.map(|line| round(line.value - best.human.value, DECIMALS)),
            takeoffs: TakeOffs { player: run_up.player.into(), human: by_hand, engine: free },
            lines: Lines::new(human, engine),
        })
    }
}
