//! What the server says in words: its build, who is playing with what, and what the timer does.
//!
//! The words are kept as bytes until the demo ends, because their encoding is guessed from all of them.

use kzdem_demo::{Channel, Message, Text, TextSample, UserInfo};

use super::info::{DemoInfo, DemoKind};
use super::setup::{Setup, SetupLog};
use super::timer::{self, Roster, Signal};

/// A message that bears on the timer.
#[derive(Debug)]
enum Heard {
    /// The name of the player in a slot. It is empty if the player left.
    Name(u8, Vec<u8>),
    OwnSlot(u8),
    /// A line of text, with the index of its frame.
    Line(usize, Vec<u8>),
    Signal(usize, Signal),
}

/// Hears every message of a demo but the player's state.
#[derive(Debug, Default)]
pub(super) struct Listener {
    sample: TextSample,
    heard: Vec<Heard>,
    own_slot: Option<u8>,
    own_name: Option<Vec<u8>>,
    /// The name of each level's map, with the index of its first frame.
    maps: Vec<(usize, Vec<u8>)>,
    setup: SetupLog,
}

impl Listener {
    /// `index` is that of the current frame; there is none while the level loads.
    pub fn hear(&mut self, message: &Message<'_>, index: Option<usize>, info: &mut DemoInfo) {
        let from = index.unwrap_or(0);
        match message {
            Message::Text(text) => {
                info.server_build = info.server_build.or_else(|| server_build(text));
                text.bytes.split(|&byte| byte == 0).for_each(|string| self.sample.add(string));
                self.setup.hear_text(from, text);
                let index = index.filter(|_| timer::may_be_timer_line(text));
                self.heard.extend(index.map(|index| Heard::Line(index, text.bytes.into())));
            }
            Message::User { name, payload } => {
                self.setup.hear_user_message(from, name, payload);
                let signal = index.zip(Signal::of_user_message(name, payload));
                self.heard.extend(signal.map(|(index, signal)| Heard::Signal(index, signal)));
            }
            Message::UserInfo(user) => self.meet(user, from, info),
            Message::Cheats(is_on) => self.setup.set_cheats(from, u8::from(*is_on).into()),
            Message::ServerInfo(server) => {
                self.sample.add(server.host_name);
                self.sample.add(server.map());
                self.maps.push((from, server.map().into()));
                self.own_slot = Some(server.own_slot);
                self.heard.push(Heard::OwnSlot(server.own_slot));
            }
            Message::Time(_) | Message::Hltv | Message::ClientData(_) => {}
        }
    }

    fn meet(&mut self, user: &UserInfo<'_>, index: usize, info: &mut DemoInfo) {
        let name = user.name().unwrap_or_default();
        self.sample.add(name);
        self.heard.push(Heard::Name(user.slot, name.into()));
        if Some(user.slot) == self.own_slot {
            self.own_name = user.name().map(Vec::from).or(self.own_name.take());
            info.steam_id = user.steam_id().or(info.steam_id);
            self.setup.hear_own_info(index, user);
        }
    }

    /// Decodes the text. Returns the timer's signals, each with the index of its frame, and the changes of the
    /// setup.
    pub fn finish(self, info: &mut DemoInfo) -> (Vec<(usize, Signal)>, SetupLog) {
        let encoding = self.sample.guess();
        info.player = self.own_name.map(|name| encoding.decode(&name).into());
        for (first_index, map) in &self.maps {
            if let Ok(at) = info.segments.binary_search_by_key(first_index, |segment| segment.first_index) {
                info.segments[at].map = encoding.decode(map).into();
            }
        }
        info.map.clone_from(&info.segments[0].map);
        info.setup = self.setup.during(&(0..usize::MAX));
        if info.kind == DemoKind::Hltv {
            // The rest is the proxy's own.
            (info.player, info.steam_id) = (None, None);
            info.setup = Setup { sv_cheats: std::mem::take(&mut info.setup.sv_cheats), ..Setup::default() };
        }

        let mut roster = Roster::new(encoding);
        let mut signals = Vec::new();
        for heard in self.heard {
            match heard {
                Heard::Name(slot, name) => roster.set_name(slot, name),
                Heard::OwnSlot(slot) => roster.own_slot = Some(slot),
                Heard::Line(index, line) => {
                    signals.extend(timer::read(&line, &roster).map(|signal| (index, signal)))
                }
                Heard::Signal(index, signal) => signals.push((index, signal)),
            }
        }
        (signals, self.setup)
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
