//! What timer plugins tell the player.

use std::sync::LazyLock;

use kzdem_demo::{Channel, Text};
use regex_lite::Regex;

const START_PHRASES: [&str; 6] =
    ["timer started", "timer has started", "time started", "timer restarted", "таймер запущен", "计时开始"];
const FINISH_PHRASES: [&str; 7] = ["finish", "completed", "закончил", "завершил", "прошел", "прошёл", "完成"];
/// How a finish line names the recorder, if not by name.
const YOU: [&str; 4] = ["you ", "вы ", "ты ", "你"];
/// How the game marks what a player typed.
const PLAYER_CHAT: [&str; 2] = ["#cstrike_chat", " :  "];

static CLOCK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\d{1,3}):(\d\d[.,]\d{1,6})").expect("a valid pattern"));

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Signal {
    Start,
    /// The round clock was set to 1, as some timers do at a start.
    ClockReset,
    Finish {
        time_s: f64,
    },
}

impl Signal {
    /// Text that stays on the screen is sent in every frame, and is no event.
    pub fn of_text(text: &Text<'_>, player: Option<&str>) -> Option<Self> {
        let line = (text.channel != Channel::Hud).then(|| text.to_plain().to_lowercase())?;
        let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
        if has_any(&PLAYER_CHAT) {
            return None;
        }
        if has_any(&START_PHRASES) {
            return Some(Self::Start);
        }
        let is_own = has_any(&YOU) || player.is_some_and(|name| line.contains(&name.to_lowercase()));
        let clock = (is_own && has_any(&FINISH_PHRASES)).then(|| CLOCK.captures(&line))??;
        let (minutes, seconds): (f64, f64) =
            (clock[1].parse().ok()?, clock[2].replace(',', ".").parse().ok()?);
        Some(Self::Finish { time_s: 60.0 * minutes + seconds })
    }

    pub fn of_user_message(name: &[u8], payload: &[u8]) -> Option<Self> {
        (name == b"RoundTime" && payload == [1, 0]).then_some(Self::ClockReset)
    }
}
