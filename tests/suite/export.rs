//! `export`: each file is played from its first row, in the map.

use glam::DVec3;
use hltas::HLTAS;
use hltas::types::AutoMovement;
use kzdem_demo::server_replay::ServerReplay;
use kzdem_map::Map;
use kzdem_physics::{Buttons, Command, Player, Settings, step};
use kzdem_simulate::{Brush, Recorder, Stage, Take};

use crate::fastest::walk;
use crate::program::{Desk, demo, map};
use crate::scenes::*;

/// Round a corner with a deadly inside, and up a stair.
fn take() -> Take {
    let stage = Stage::new([floor(), Brush::block([200.0, 150.0, 0.0], [600.0, 600.0, 16.0])]).with_entity(
        Brush::block([60.0, 40.0, 0.0], [260.0, 240.0, 300.0]),
        &[("classname", "trigger_hurt"), ("dmg", "1000")],
    );
    walk(&stage, &[[300.0, 0.0], [300.0, 300.0]])
}

fn desk(take: &Take) -> Desk {
    Desk::with(&[("a.dem", &Recorder::default().record(take)), ("maps/a.bsp", take.bsp())])
}

/// The state after each of `commands`.
fn played(bsp: &[u8], start: Player, commands: &[Command]) -> Vec<Player> {
    let map = Map::parse(bsp).unwrap();
    let scene = map.scene();
    let next = |player: &mut Player, command| {
        *player = step(player, command, &Settings::default(), &scene).player;
        Some(*player)
    };
    commands.iter().scan(start, next).collect()
}

/// Exports the line of the take to `file`, and plays what `read` makes of that.
#[track_caller]
fn assert_arrives(file: &str, read: fn(&[u8]) -> (Player, Vec<Command>)) {
    let take = take();
    let desk = desk(&take);
    let export = desk.run(&format!("export a.dem --map maps/a.bsp --frames 1-999 --line engine -o {file}"));
    let (start, commands) = read(&desk.get(file));
    let seconds: f64 = commands.iter().map(Command::seconds).sum();
    export.says(0, &[&format!("perfect input: {seconds:.2} s."), file]);
    assert!(seconds < 0.85 * take.shots().len() as f64 / 100.0, "{seconds}");

    let states = played(take.bsp(), start, &commands);
    let route: Vec<DVec3> = take.shots().iter().map(|shot| shot.step.player.origin).collect();
    assert!(start.origin.distance(route[0]) < 0.1);
    assert!(states.last().unwrap().origin.distance(take.player().origin) < 32.1);
    let map = Map::parse(take.bsp()).unwrap();
    let mut beside = 0;
    for player in &states {
        beside += route[beside..].iter().position(|point| point.distance(player.origin) < 128.1).unwrap();
        assert_eq!(map.scene().hazards(player.origin, player.hull()).count(), 0);
    }
}

fn csv_rows(file: &[u8]) -> Vec<(Command, Player)> {
    let text = std::str::from_utf8(file).unwrap();
    assert_eq!(text.lines().next(), Some("msec,yaw,pitch,forward,side,buttons,x,y,z,vx,vy,vz"));
    let row = |line: &str| {
        let cells: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
        let [msec, yaw_deg, pitch_deg, forward, side, buttons, x, y, z, vx, vy, vz] = cells[..] else {
            panic!("{line}")
        };
        let buttons = Buttons::from_bits_retain(buttons as u16);
        (
            Command { msec: msec as u8, yaw_deg, pitch_deg, forward, side, up: 0.0, buttons },
            Player { previous_buttons: buttons, ..flying(DVec3::new(x, y, z), DVec3::new(vx, vy, vz)) },
        )
    };
    text.lines().skip(1).map(row).collect()
}

#[test]
fn a_table_arrives_in_its_time() {
    assert_arrives("line.csv", |file| {
        let rows = csv_rows(file);
        (rows[0].1, rows[1..].iter().map(|row| row.0).collect())
    });
}

#[test]
fn a_script_arrives_in_its_time() {
    assert_arrives("line.hltas", |file| {
        let script = HLTAS::from_str(std::str::from_utf8(file).unwrap()).unwrap();
        let mut start = Player::default();
        let (mut key_speed, mut was_down) = (400.0, false);
        let mut commands = Vec::new();
        for bulk in script.frame_bulks() {
            for console in bulk.console_command.iter().flat_map(|line| line.split(';')) {
                let (name, values) = console.split_once(' ').unwrap();
                let values: Vec<f64> = values.split(' ').map(|value| value.parse().unwrap()).collect();
                match name {
                    "bxt_ch_set_pos" => start.origin = DVec3::from_slice(&values),
                    "bxt_ch_set_vel" => start.velocity = DVec3::from_slice(&values),
                    "cl_forwardspeed" => key_speed = values[0],
                    _ => assert!(name.starts_with("cl_")),
                }
            }
            let Some(AutoMovement::SetYaw(yaw_deg)) = bulk.auto_actions.movement else { panic!("{bulk:?}") };
            assert!(bulk.movement_keys.forward && bulk.frame_count.get() == 1);
            let mut buttons = W;
            buttons.set(JUMP, bulk.action_keys.jump);
            buttons.set(DUCK, bulk.action_keys.duck);
            commands.push(Command {
                msec: (bulk.frame_time.parse::<f64>().unwrap() * 1000.0) as u8,
                yaw_deg: yaw_deg.into(),
                forward: if std::mem::replace(&mut was_down, true) { key_speed } else { key_speed / 2.0 },
                buttons,
                ..Command::default()
            });
        }
        (start, commands)
    });
}

#[test]
fn a_server_replay_arrives_in_its_time() {
    assert_arrives("line.dat", |file| {
        let frames = ServerReplay::parse(file).unwrap().frames;
        let commands = frames.windows(2).enumerate().map(|(at, pair)| Command {
            msec: ((pair[1].time_s - pair[0].time_s) * 1000.0).round() as u8,
            yaw_deg: pair[1].yaw_deg.into(),
            forward: if at == 0 { 200.0 } else { 250.0 },
            buttons: Buttons::from_bits_retain(pair[0].next_buttons),
            ..Command::default()
        });
        (flying(glam::Vec3::from(frames[0].origin).into(), DVec3::ZERO), commands.collect())
    });
}

#[test]
fn the_lines_of_a_jump_and_a_ride_pass_through_their_rows() {
    let desk = Desk::with(&[("a.dem", &demo("slide_lj")), ("a.bsp", &map("slide_lj"))]);
    for part in ["--line human --jump 1", "--line engine --ride 1"] {
        desk.run(&format!("export a.dem --map a.bsp {part} -o line.csv")).says(0, &["line.csv"]);
        let rows = csv_rows(&desk.get("line.csv"));
        let commands: Vec<Command> = rows[1..].iter().map(|row| row.0).collect();
        let states = played(&map("slide_lj"), rows[0].1, &commands);
        assert!(states.len() > 100);
        for (state, (_, row)) in states.iter().zip(&rows[1..]).take(100) {
            assert!(state.origin.distance(row.origin) < 0.01, "{part}: {state:?} {row:?}");
        }
    }
}

#[test]
fn what_cannot_be_exported_is_refused_and_nothing_is_written() {
    let take = take();
    let desk = desk(&take);
    desk.put("run.dat", &take.server_replay());
    let before = desk.list("");
    desk.run("export a.dem --map maps/a.bsp -o line.dem").says(2, &[".csv, .hltas, .dat"]);
    desk.run("export a.dem --map maps/a.bsp --line human -o line.csv").says(2, &["--jump"]);
    desk.run("export a.dem -o line.csv").says(1, &["kzdem_stage.bsp", "--map"]);
    desk.run("export a.dem --jump 7 -o line.csv").says(1, &["jump 7"]);
    desk.run("export run.dat --map maps/a.bsp -o run.dat").says(1, &["one of the inputs"]);
    assert_eq!((desk.list(""), desk.get("run.dat")), (before, take.server_replay()));
}
