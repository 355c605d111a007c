//! What a decoder gives.

use super::client_data::ClientData;
use super::sign_on::{ServerInfo, UserInfo};
use super::text::Text;

/// A decoded message.
#[derive(Debug, Clone, PartialEq)]
pub enum Message<'a> {
    /// The server's clock, in seconds.
    Time(f32),
    /// A level starts. A second one in a demo is a level change.
    ServerInfo(ServerInfo<'a>),
    /// A player joined, left or changed a setting.
    UserInfo(UserInfo<'a>),
    /// The demo was recorded by an HLTV proxy, and holds no player input.
    Hltv,
    /// The recorder's state after the command that the packet acknowledges.
    ClientData(ClientData),
    /// Text shown to the recorder.
    Text(Text<'a>),
    /// A message of the game rather than the engine.
    User {
        /// The name it was registered under.
        name: &'a [u8],
        /// Its bytes.
        payload: &'a [u8],
    },
    /// Whether `sv_cheats` is on as a level starts.
    Cheats(bool),
}
