//! What the server says in words: its build, who is playing with what, and what the timer does.

use kzdem_demo::{Channel, Message, Text, UserInfo};

use super::info::{DemoInfo, DemoKind};
use super::setup::{Setup, SetupLog};
use super::timer::{Roster, Signal, TimerReader};

/// Hears every message of a demo but the player's state.
#[derive(Debug, Default)]
pub(super) struct Listener {
    roster: Roster,
    timer: TimerReader,
    setup: SetupLog,
    /// Each with the index of its frame.
    signals: Vec<(usize, Signal)>,
}

impl Listener {
    /// `index` is that of the current frame; there is none while the level loads.
    pub fn hear(&mut self, message: &Message<'_>, index: Option<usize>, info: &mut DemoInfo) {
        let from = index.unwrap_or(0);
        match message {
            Message::Text(text) => {
                info.server_build = info.server_build.or_else(|| server_build(text));
                self.setup.hear_text(from, text);
                self.signals.extend(index.zip(self.timer.read(text, &self.roster)));
            }
            Message::User { name, payload } => {
                self.setup.hear_user_message(from, name, payload);
                self.signals.extend(index.zip(Signal::of_user_message(name, payload)))
            }
            Message::UserInfo(user) => self.meet(user, from, info),
            Message::Cheats(is_on) => self.setup.set_cheats(from, u8::from(*is_on).into()),
            Message::ServerInfo(server) => self.roster.own_slot = Some(server.own_slot),
            _ => {}
        }
    }

    fn meet(&mut self, user: &UserInfo<'_>, index: usize, info: &mut DemoInfo) {
        self.roster.set_name(user.slot, user.name_bytes());
        if Some(user.slot) == self.roster.own_slot {
            info.player = user.name().map(String::from).or(info.player.take());
            info.steam_id = user.steam_id().or(info.steam_id);
            self.setup.hear_own_info(index, user);
        }
    }

    /// The timer's signals, each with the index of its frame, and the changes of the setup.
    pub fn finish(self, info: &mut DemoInfo) -> (Vec<(usize, Signal)>, SetupLog) {
        info.setup = self.setup.during(&(0..usize::MAX));
        if info.kind == DemoKind::Hltv {
            // The rest is the proxy's own.
            info.steam_id = None;
            info.setup = Setup { sv_cheats: std::mem::take(&mut info.setup.sv_cheats), ..Setup::default() };
        }
        (self.signals, self.setup)
    }
}

/// A server greets a client with a line such as `BUILD 8684 SERVER (0 CRC)`.
fn server_build(text: &Text<'_>) -> Option<u32> {
    if text.channel != Channel::Console {
        return None;
    }
    let start = text.bytes.iter().position(u8::is_ascii_alphanumeric)?;
    let greeting = std::str::from_utf8(text.bytes[start..].strip_prefix(b"BUILD ")?).ok()?;
    greeting.split_once(" SERVER")?.0.parse().ok()
}
