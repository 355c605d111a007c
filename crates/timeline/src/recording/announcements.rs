//! What the server says in words: who is playing, and what the timer does.

use kzdem_demo::Message;

use super::DemoInfo;
use super::timer::Signal;

/// Hears every message of a demo but the player's state.
#[derive(Debug, Default)]
pub(super) struct Listener {
    own_slot: Option<u8>,
    /// Each with the index of its frame.
    signals: Vec<(usize, Signal)>,
}

impl Listener {
    /// `index` is that of the current frame; there is none while the level loads.
    pub fn hear(&mut self, message: &Message<'_>, index: Option<usize>, info: &mut DemoInfo) {
        match message {
            Message::Text(text) => {
                self.signals.extend(index.zip(Signal::of_text(text, info.player.as_deref())))
            }
            Message::User { name, payload } => {
                self.signals.extend(index.zip(Signal::of_user_message(name, payload)))
            }
            Message::UserInfo(user) if Some(user.slot) == self.own_slot => {
                info.player = user.name().map(String::from).or(info.player.take());
            }
            Message::ServerInfo(server) => self.own_slot = Some(server.own_slot),
            _ => {}
        }
    }

    /// The timer's signals, each with the index of its frame.
    pub fn finish(self, _info: &mut DemoInfo) -> Vec<(usize, Signal)> {
        self.signals
    }
}
