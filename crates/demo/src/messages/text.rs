//! Text that the server shows to the player: chat, console, and timers on screen.

use crate::plain::until_nul;

/// Where text is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Channel {
    /// The console.
    Console,
    /// The chat area, written by the server.
    Chat,
    /// The chat area, in the name of this player entity. Plugins use it too, for its colours.
    Say(u8),
    /// The middle of the screen.
    Center,
    /// Anywhere on the screen.
    Hud,
}

/// One piece of text. It is untrusted: escape it before showing it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text<'a> {
    /// Where it is shown.
    pub channel: Channel,
    /// One or more strings separated by NULs: the text, then its arguments.
    pub bytes: &'a [u8],
}

impl<'a> Text<'a> {
    pub(crate) fn from_user_message(name: &[u8], payload: &'a [u8]) -> Option<Self> {
        let (&first, bytes) = payload.split_first()?;
        let channel = match (name, first) {
            (b"SayText", sender) => Channel::Say(sender),
            (b"TextMsg", 3) => Channel::Chat,
            (b"TextMsg", 4) => Channel::Center,
            (b"TextMsg", _) => Channel::Console,
            _ => return None,
        };
        Some(Self { channel, bytes })
    }

    pub(crate) fn from_director(payload: &'a [u8]) -> Option<Self> {
        // The command, an effect, a colour, a position and four times come first.
        let bytes = payload.strip_prefix(&[6])?.get(1 + 4 + 8 + 16..)?;
        Some(Self { channel: Channel::Hud, bytes: until_nul(bytes) })
    }
}
