//! What a demo is.

use kzdem_demo::Header;

use super::Setup;

/// Who recorded a demo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum DemoKind {
    /// A player, with every command.
    Pov,
    /// A spectator proxy, with no commands.
    Hltv,
    /// A server, with only positions, views and buttons. The rest is inferred.
    ServerReplay,
}

/// What a demo is.
#[derive(Debug, Clone, PartialEq)]
pub struct DemoInfo {
    /// The first map.
    pub map: String,
    /// The game's folder, such as `cstrike`.
    pub game: String,
    /// The recorder's last name in the demo. Untrusted text, like the map and the game.
    pub player: Option<String>,
    /// The recorder's 64-bit Steam id, where the server told it.
    pub steam_id: Option<u64>,
    /// The build of the server's engine, where it told it.
    pub server_build: Option<u32>,
    /// 47 or 48. A server replay has none.
    pub network_protocol: Option<i32>,
    /// Who recorded it.
    pub kind: DemoKind,
    /// Whether the server answered late, as the player's own (New Game) never does.
    pub is_remote: bool,
    /// The number of client frames.
    pub frames: usize,
    /// How many of them have a network record.
    pub recorded_frames: usize,
    /// Its length in seconds.
    pub duration_s: f64,
    /// One for each map played.
    pub segments: Vec<Segment>,
    /// `sv_cheats`, the client's public settings and the weapons, over the whole demo.
    pub setup: Setup,
}

/// The part of a demo that was played on one map.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segment {
    /// The map's name.
    pub map: String,
    /// The map's checksum, or 0 if unknown.
    pub map_checksum: u32,
    /// Its first frame.
    pub first_frame: i32,
    /// Its last frame.
    pub last_frame: i32,
    pub(crate) first_index: usize,
}

impl DemoInfo {
    /// What the header tells, before any record is read.
    pub(crate) fn new(header: &Header) -> Self {
        let segment = Segment {
            map: header.map.clone(),
            map_checksum: header.map_checksum,
            first_frame: 0,
            last_frame: 0,
            first_index: 0,
        };
        Self {
            map: header.map.clone(),
            game: header.game.clone(),
            player: None,
            steam_id: None,
            server_build: None,
            network_protocol: Some(header.network_protocol),
            kind: DemoKind::Pov,
            is_remote: false,
            frames: 0,
            recorded_frames: 0,
            duration_s: 0.0,
            segments: vec![segment],
            setup: Setup::default(),
        }
    }
}
