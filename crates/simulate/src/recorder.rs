//! Writes a take as the game would have recorded it.

use glam::DVec3;
use kzdem_demo::{
    Body, ClientData, DemoWriter, Entity, Header, Info, MoveVars, NetworkFrame, PacketWriter, Sequences,
    ServerInfo, UserCommand, UserInfo, View,
};
use kzdem_physics::{Buttons, Command, Game, Player, Pushed, Settings, Step, step};

use crate::rounded::Rounded;
use crate::{Shot, Take};

const CURRENT_WEAPON: u8 = 66;
const WEAPON_LIST: u8 = 75;
const SAY_TEXT: u8 = 76;
/// The number of the command of frame 0.
const FIRST_COMMAND: i32 = 100;
const KEY_NAMES: [(Buttons, &str); 7] = [
    (Buttons::FORWARD, "forward"),
    (Buttons::BACK, "back"),
    (Buttons::LEFT, "moveleft"),
    (Buttons::RIGHT, "moveright"),
    (Buttons::JUMP, "jump"),
    (Buttons::DUCK, "duck"),
    (Buttons::USE, "use"),
];

/// How a take is recorded. The default is a listen server: every frame, and no latency.
#[derive(Debug, Clone, PartialEq)]
pub struct Recorder {
    /// The map's name.
    pub map: String,
    /// The player's name, in any encoding.
    pub player: Vec<u8>,
    /// The share of frames that get no network record.
    pub missing_share: f64,
    /// How many commands the server is behind.
    pub latency_frames: usize,
    /// Chooses the frames that are missing, and the predictions that stall.
    pub seed: u64,
    /// The share of predictions that stay at the server's last state, as they do when that lies in a solid.
    pub stalled_share: f64,
    /// For this many frames the server's settings have not arrived, and are all zero.
    pub late_settings_frames: usize,
    /// The game's folder. Without one it is `cstrike` or `valve`, by the take's rules.
    pub game_folder: Option<String>,
    /// 47 or 48.
    pub network_protocol: i32,
    /// The player's public settings beside the name, such as `rate`, each with its value.
    pub user_settings: Vec<(String, String)>,
    /// What the server says of `sv_cheats`, if anything.
    pub cheats: Option<bool>,
    /// Each weapon that is drawn, such as `usp`, after the frame that tells of it. It changes no speed.
    pub weapons: Vec<(usize, String)>,
}

impl Default for Recorder {
    fn default() -> Self {
        Self {
            map: "kzdem_stage".into(),
            player: b"simulated".into(),
            missing_share: 0.0,
            latency_frames: 0,
            seed: 0,
            stalled_share: 0.0,
            late_settings_frames: 0,
            game_folder: None,
            network_protocol: 48,
            user_settings: Vec::new(),
            cheats: None,
            weapons: Vec::new(),
        }
    }
}

impl Recorder {
    /// The demo file. Frame N holds shot N.
    pub fn record(&self, take: &Take) -> Vec<u8> {
        let shots = take.shots();
        let game = if take.settings.game == Game::CounterStrike { "cstrike" } else { "valve" };
        let header = Header {
            network_protocol: self.network_protocol,
            map: self.map.clone(),
            game: self.game_folder.as_deref().unwrap_or(game).into(),
            map_checksum: take.map.checksum(),
        };
        let mut demo = DemoWriter::new(&header);
        let mut packet = PacketWriter::new();
        self.sign_on(&mut packet, &header);
        if let Some(shot) = shots.first() {
            packet.client_data(&client_data(&shot.step), None);
        }
        let info = Info::default().to_bytes();
        let loading =
            NetworkFrame { info: &info, sequences: Sequences::default(), messages: &packet.finish() };
        for body in [Body::Loading(loading), Body::SectionEnd, Body::PlaybackStart] {
            demo.record(0.0, 0, &body);
        }

        let mut random = fastrand::Rng::with_seed(self.seed);
        // The packet last received, and the shot whose state it held.
        let mut incoming = 0;
        let mut known = 0;
        let mut time_ms = 0.0;
        for (index, Shot { command, .. }) in shots.iter().enumerate() {
            let frame = index as i32;
            let time_s = time_ms as f32 / 1000.0;
            let buttons = shots.get(index + 1).map_or(command.buttons, |next| next.command.buttons);
            for (key, name) in
                KEY_NAMES.into_iter().filter(|(key, _)| (buttons ^ command.buttons).contains(*key))
            {
                let sign = if buttons.contains(key) { '+' } else { '-' };
                demo.record(time_s, frame, &Body::ConsoleCommand(format!("{sign}{name}").as_bytes()));
            }
            let origin = truncated(&shots[known].step.player).origin.as_vec3().into();
            let angles = angles(command);
            demo.record(time_s, frame, &Body::ClientFrame { origin, angles, weapon_bits: 0, fov_deg: 90.0 });
            // A command lasts as long as the frame before it did.
            let msec = shots.get(index + 2).map_or(take.msec, |shot| shot.command.msec);
            time_ms += take.fps.map_or(msec.into(), |fps| 1000.0 / fps);
            if index > 0 && random.f64() < self.missing_share {
                continue;
            }

            let acknowledged = (index + 1).saturating_sub(self.latency_frames).min(shots.len() - 1);
            let Step { player, events, .. } = &shots[acknowledged].step;
            packet.time(time_s);
            packet.client_data(
                &client_data(&shots[acknowledged].step),
                Some((incoming, &client_data(&shots[known].step))),
            );
            packet.entities(&[own_entity(
                player,
                events.climbed && !shots[acknowledged].command.buttons.contains(Buttons::JUMP),
            )]);
            for text in shots[known + 1..=acknowledged].iter().filter_map(|shot| shot.chat.as_ref()) {
                packet.user_message(SAY_TEXT, &[&[1], text.as_bytes(), &[0]].concat());
            }
            for (id, _) in (1..=u8::MAX).zip(&self.weapons).filter(|(_, (frame, _))| *frame == index) {
                packet.user_message(CURRENT_WEAPON, &[1, id, 0]);
            }
            incoming += 1;
            let sequences = Sequences {
                incoming,
                acknowledged: FIRST_COMMAND + acknowledged as i32,
                outgoing: FIRST_COMMAND + frame + 2,
            };
            let base = known.min(index);
            let has_stalled = self.stalled_share > 0.0 && random.f64() < self.stalled_share;
            let shown = predicted(take, base, if has_stalled { base } else { index });
            let mut info = info_block(&shown, command, &take.settings);
            if index < self.late_settings_frames {
                info.move_vars = MoveVars::default();
            }
            let info = info.to_bytes();
            demo.record(
                time_s,
                frame,
                &Body::Network(NetworkFrame { info: &info, sequences, messages: &packet.finish() }),
            );
            known = acknowledged;
        }
        demo.record(time_ms as f32 / 1000.0, shots.len() as i32, &Body::SectionEnd);
        demo.finish()
    }

    fn sign_on(&self, packet: &mut PacketWriter, header: &Header) {
        packet.start_level(&ServerInfo {
            map_checksum: header.map_checksum,
            max_clients: 1,
            own_slot: 0,
            game: header.game.as_bytes(),
            host_name: b"kzdem simulate",
            map_path: format!("maps/{}.bsp", self.map).as_bytes(),
        });
        packet.declare_user_message(SAY_TEXT, "SayText");
        let settings: String =
            self.user_settings.iter().map(|(key, value)| format!("\\{key}\\{value}")).collect();
        let info = [settings.as_bytes(), b"\\name\\", &self.player].concat();
        packet.user_info(&UserInfo { slot: 0, info: &info });
        if let Some(is_on) = self.cheats {
            packet.cheats(is_on);
        }
        if !self.weapons.is_empty() {
            packet.declare_user_message(CURRENT_WEAPON, "CurWeapon");
            packet.declare_user_message(WEAPON_LIST, "WeaponList");
        }
        for (id, (_, name)) in (1..=u8::MAX).zip(&self.weapons) {
            packet.user_message(WEAPON_LIST, &[b"weapon_", name.as_bytes(), &[0; 7], &[id, 0]].concat());
        }
    }
}

/// The state as a stock server sends it.
fn truncated(player: &Player) -> Player {
    let mut sent = *player;
    let field = |vector: DVec3, steps: f64, bits: i32| {
        let most = DVec3::splat(2_f64.powi(bits) - 1.0);
        (vector * steps).trunc().clamp(-most, most) / steps
    };
    sent.origin = field(sent.origin, 128.0, 20);
    sent.velocity = field(sent.velocity, 8.0, 15);
    sent.base_velocity = field(sent.base_velocity, 8.0, 15);
    sent.stamina_ms = sent.stamina_ms.trunc();
    sent.friction_factor = (sent.friction_factor * 8.0).trunc() / 8.0;
    // The engine takes a gravity factor of 0 for 1.
    sent.gravity_factor =
        Some((sent.gravity_factor * 32.0).trunc() / 32.0).filter(|&factor| factor != 0.0).unwrap_or(1.0);
    sent
}

/// The client's idea of the state after shot `index`, when it last heard of shot `known`.
fn predicted(take: &Take, known: usize, index: usize) -> Player {
    let shots = take.shots();
    let scene = take.map.scene();
    let scene = Rounded { world: &scene, is_on: take.has_ramp_bugs };
    // The client knows nothing of plugins or triggers. It keeps the base velocity that it was sent.
    let settings = Settings { auto_bhop: false, ..take.settings };
    let run = |player: Player, shot: &Shot| {
        step(&player, &shot.command, &settings, &Pushed { world: &scene, push: Some(player.base_velocity) })
            .player
    };
    shots[known + 1..=index].iter().fold(truncated(&shots[known].step.player), run)
}

fn angles(command: &Command) -> [f32; 3] {
    [command.pitch_deg as f32, command.yaw_deg as f32, 0.0]
}

fn client_data(Step { player, events, .. }: &Step) -> ClientData {
    ClientData {
        origin: player.origin.as_vec3().into(),
        velocity: player.velocity.as_vec3().into(),
        flags: ClientData::ON_GROUND * u32::from(player.on_ground)
            + ClientData::DUCKED * u32::from(player.ducked),
        max_speed: player.max_speed as f32,
        health: 100.0,
        duck_under_way: player.duck_under_way,
        duck_timer_ms: player.duck_timer_ms as f32,
        stamina_ms: player.stamina_ms as f32,
        long_jump: player.long_jump,
        water_level: if events.swam { 2 } else { 0 },
        ..ClientData::default()
    }
}

fn own_entity(player: &Player, is_on_ladder: bool) -> Entity {
    Entity {
        number: 1,
        move_type: if is_on_ladder { 5 } else { 3 },
        base_velocity: player.base_velocity.as_vec3().into(),
        gravity_factor: player.gravity_factor as f32,
        friction_factor: player.friction_factor as f32,
        ..Entity::default()
    }
}

fn info_block(player: &Player, command: &Command, settings: &Settings) -> Info {
    let view = View {
        origin: player.origin.as_vec3().into(),
        velocity: player.velocity.as_vec3().into(),
        on_ground: player.on_ground,
        angles: angles(command),
        health: 100,
        frame_time_s: command.seconds() as f32,
        ..View::default()
    };
    Info { view, command: user_command(command), move_vars: move_vars(settings) }
}

fn user_command(command: &Command) -> UserCommand {
    UserCommand {
        msec: command.msec,
        angles: angles(command),
        buttons: command.buttons.bits(),
        forward: command.forward as f32,
        side: command.side as f32,
        up: command.up as f32,
    }
}

fn move_vars(settings: &Settings) -> MoveVars {
    MoveVars {
        gravity: settings.gravity as f32,
        stop_speed: settings.stop_speed as f32,
        max_speed: settings.max_speed as f32,
        max_velocity: settings.max_velocity as f32,
        accelerate: settings.accelerate as f32,
        air_accelerate: settings.air_accelerate as f32,
        friction: settings.friction as f32,
        edge_friction: settings.edge_friction as f32,
        bounce: settings.bounce as f32,
        step_size: settings.step_size as f32,
        roll_angle: settings.roll_angle_deg as f32,
        roll_speed: settings.roll_speed as f32,
        water_accelerate: 10.0,
        water_friction: 1.0,
        spectator_max_speed: 500.0,
    }
}
