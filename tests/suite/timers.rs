//! What the server says in words: whose finish it is, when the run began, and who is playing.

use encoding_rs::{GBK, UTF_8, WINDOWS_1251};
use kzdem_analysis::{Analysis, Run, RunSource};
use kzdem_demo::{Body, Demo, DemoWriter, NetworkFrame, PacketWriter, UserInfo};
use kzdem_report::Subject;
use kzdem_simulate::{Aim, Recorder, Stage, Take};

use crate::corpus;
use crate::corpus::analyse;
use crate::program::Desk;
use crate::scenes::*;

const SAY_TEXT: u8 = 90;
const ROUND_TIME: u8 = 91;

/// The messages that a server adds to a walk of ten seconds, by frame.
pub struct Server(Vec<(i32, Vec<u8>)>);

impl Server {
    /// The recorder has the first name.
    pub fn with(names: &[&[u8]]) -> Self {
        Self(Vec::new()).sends(1, |packet| {
            packet.declare_user_message(SAY_TEXT, "SayText");
            packet.declare_user_message(ROUND_TIME, "RoundTime");
            for (slot, name) in (0..).zip(names) {
                packet.user_info(&UserInfo { slot, info: &[b"\\name\\", *name].concat() });
            }
        })
    }

    pub fn sends(mut self, frame: i32, write: impl FnOnce(&mut PacketWriter)) -> Self {
        let mut packet = PacketWriter::new();
        write(&mut packet);
        self.0.push((frame, packet.finish()));
        self
    }

    pub fn says(self, frame: i32, line: impl AsRef<[u8]>) -> Self {
        self.sends(frame, |packet| packet.user_message(SAY_TEXT, &[&[1], line.as_ref(), &[0]].concat()))
    }

    pub fn sets_clock(self, readings: &[(i32, u16)]) -> Self {
        readings.iter().fold(self, |server, &(frame, value)| {
            server.sends(frame, |packet| packet.user_message(ROUND_TIME, &value.to_le_bytes()))
        })
    }

    pub fn demo(&self) -> Vec<u8> {
        let mut take = Take::standing(&Stage::new([floor()]), [0.0; 3]);
        let plain = Recorder::default().record(take.hold(1000, W, Aim::Still));
        let demo = Demo::parse(&plain).unwrap();
        let mut writer = DemoWriter::new(demo.header());
        for record in demo.records().map(Result::unwrap) {
            let Body::Network(frame) = record.body else {
                writer.record(record.time_s, record.frame, &record.body);
                continue;
            };
            let added =
                self.0.iter().filter(|(number, _)| *number == record.frame).flat_map(|(_, bytes)| bytes);
            let messages: Vec<u8> = frame.messages.iter().chain(added).copied().collect();
            writer.record(
                record.time_s,
                record.frame,
                &Body::Network(NetworkFrame { messages: &messages, ..frame }),
            );
        }
        writer.finish()
    }

    fn analysis(&self) -> Analysis {
        let analysis = analyse(&self.demo());
        assert_eq!(analysis.timeline().warnings(), []);
        analysis
    }

    fn run(&self) -> Option<Run> {
        self.analysis().runs().first().cloned()
    }
}

fn time_s(names: &[&str], line: &str) -> Option<f64> {
    let names: Vec<&[u8]> = names.iter().map(|name| name.as_bytes()).collect();
    Server::with(&names).says(500, line).run().map(|run| run.time_s)
}

#[test]
fn the_recorders_finish_is_found_in_each_wording() {
    for line in [
        "\x04[KZ] \x01Bob finished the map. Time: 00:02.00 (0/0). Weapon: usp",
        "\x04[KZ] \x01Bob закончил карту. Время: 00:02.00 (0/0). Оружие: usp",
        "\x01[KZ] Bob 到达终点. 用时: 00:02.00 (0/0). 武器: usp",
        "\x04[KZ]\x03Bob \x01has finished the map in \x0400:02.00 \x01(CPs: 0)",
        "\x03\x04[KZ Demo]\x01 You finished kz_a in\x04 00:02.00\x01 msec (-00:00.25\x03 WR!!!\x01)",
        "[KZ] Игрок Bob прошел карту за 00:02,00",
        "恭喜你完成了地图，用时 00:02.00",
    ] {
        assert_eq!(time_s(&["Bob", "Alice", "Time", "finished", "[KZ]"], line), Some(2.0), "{line}");
    }
    assert_eq!(time_s(&["0", "Bob"], "[KZ] 0 finished the map. Time: 00:02.00"), Some(2.0));
    assert_eq!(time_s(&["0:01.00"], "[KZ] 0:01.00 finished the map. Time: 00:02.00"), Some(2.0));
}

#[test]
fn a_time_is_read_in_each_spelling() {
    for (line, wanted_s) in [
        ("[100 FPS] Time: 0:02.300s!", 2.3),
        ("[KZ] Bob just beat the map in 0:2:5 (Used 3 Checkpoints)", 2.05),
        ("Bob finished the map in 2.30 seconds (WR 0:01.00)", 2.3),
        ("You finished kz_1.6 in 2.3s", 2.3),
        ("You finished kz_a in \x042.30\x01!", 2.3),
        ("You finished the map. Time: 2.300", 2.3),
        ("Bob прошел карту за 2,30 сек.", 2.3),
        ("Bob прошел карту за 0 мин. 2.30 с", 2.3),
        ("恭喜你完成了地图，用时2.30秒", 2.3),
    ] {
        assert_eq!(time_s(&["Bob", "Alice"], line), Some(wanted_s), "{line}");
    }
    for minutes in ["1 min 2.50 sec", "1m 2.50s", "1 minute and 2.50 seconds", "1分2.50秒", "62.50 s"] {
        let server =
            Server::with(&[b"Bob"]).says(1, "Timer started").says(500, format!("You finished in {minutes}"));
        assert_eq!(server.run().map(|run| run.time_s), Some(62.5), "{minutes}");
    }
    for line in
        ["\x02Alice : [100 FPS] Time: 0:02.300s!", "Alice: Time: 0:02.300s!", "You finished kz_1.6 (-0.25s)"]
    {
        assert_eq!(time_s(&["Bob", "Alice"], line), None, "{line}");
    }
    assert_eq!(time_s(&["Bob", "[100 FPS] Time"], "[100 FPS] Time: 0:02.300s!"), None);
}

#[test]
fn a_stage_or_a_bonus_is_not_the_run() {
    for (start, finish) in [
        ("Stage 2 timer started", "[Surf] You finished stage 2 in 00:01.00"),
        ("[Bonus] Timer started", "[Bonus] You finished in 00:01.00"),
        ("", "Bob finished the map (Bonus1) in 1.00 s"),
        ("", "Bob прошел 2 этап за 00:01.00"),
        ("", "Bob 完成了第2关，用时 00:01.00"),
    ] {
        let server = Server::with(&[b"Bob"]).says(100, "Timer started").says(200, start).says(300, finish);
        let analysis =
            server.says(500, "You finished surf_stage-bonus in 00:04.00 (bonus: 5 points)").analysis();
        let runs = analysis.runs().iter().map(|run| (run.start_frame, run.time_s));
        assert_eq!(Vec::from_iter(runs), [(100, 4.0)], "{finish}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_stages_pauses_and_console_finishes_are_read() {
    let desk = Desk::with(&[]);
    let analysis = |name: &str| {
        desk.put("a.dem", &corpus!().bytes(&format!("faults/{name}.dem")));
        desk.run("a.dem --json").json()
    };
    let [stages, paused, speedrun] = ["stage-timer", "timer-paused", "finish-speedrun"].map(analysis);
    let run = |all: &serde_json::Value, keys: &[&str]| {
        assert_eq!(all["runs"].as_array().unwrap().len(), 1);
        Vec::from_iter(keys.iter().map(|key| all["runs"][0][key].as_f64().unwrap()))
    };
    assert_eq!(run(&stages, &["time_s", "start_frame", "finish_frame"]), [3.9, 9.0, 399.0]);
    assert_eq!(run(&paused, &["time_s", "paused_s"]), [10.9, 1.4]);
    assert_eq!(paused["flags"], serde_json::json!(["teleport", "pause"]));
    assert_eq!(run(&speedrun, &["time_s"]), [12.3]);
}

#[test]
fn another_players_finish_is_not_the_recorders() {
    let finish = |name: &str| format!("\x04[KZ] \x01{name} finished the map. Time: 00:02.00 (0/0)");
    for other in [
        "(1)Bob",
        "Bobby",
        "Bob 2",
        "big Bob",
        "Bob finished",
        "you rock",
        "love you",
        "bayou",
        "[a] Bob",
        "you",
    ] {
        assert_eq!(time_s(&["Bob", other], &finish(other)), None, "{other}");
    }
    // A lost packet can hide that a player joined.
    for other in ["(1)Bob", "Bobby", "Bob 2", "big Bob", "you rock", "love you"] {
        assert_eq!(time_s(&["Bob"], &finish(other)), None, "{other}");
    }
    assert_eq!(time_s(&["Bob", "Alice"], "Alice finished in 00:02.00, ahead of Bob"), None);
}

#[test]
fn what_a_player_types_is_neither_a_finish_nor_a_start() {
    for (before, after) in [
        ("#Cstrike_Chat_All\0Alice\0", "\n"),
        ("\x02Alice: ", "\n"),
        ("\x02Alice :  ", ""),
        ("\x04[VIP] \x03Alice\x01 : \x04", ""),
        ("\x03Bob\x01 : ", ""),
    ] {
        for typed in ["you finished in 00:02.00", "Bob finished in 00:02.00", "finished in 00:02.00"] {
            assert_eq!(
                time_s(&["Bob", "Alice"], &format!("{before}{typed}{after}")),
                None,
                "{before}{typed}"
            );
        }
        let server = Server::with(&[b"Bob", b"Alice"]).says(100, "Timer started");
        let server = server.says(200, format!("{before}timer started{after}"));
        assert_eq!(server.says(500, "You finished in 00:04.00").run().unwrap().start_frame, 100, "{before}");
    }
}

#[test]
fn a_name_from_steam_is_utf8_whatever_the_plugins_words_are_in() {
    for (encoding, name, words) in [
        (WINDOWS_1251, "Вася Пупкин", " прошел карту за 00:02.00"),
        (GBK, "跳跃高手", " 到达终点. 用时: 00:02.00"),
    ] {
        let line = [b"[KZ] ", name.as_bytes(), &encoding.encode(words).0].concat();
        let analysis = Server::with(&[name.as_bytes()]).says(500, line).analysis();
        assert_eq!((analysis.timeline().info().player.as_deref(), analysis.runs().len()), (Some(name), 1));
    }
}

#[test]
fn a_short_name_is_read_in_the_encoding_of_the_demos_other_text() {
    for (encoding, names, words) in [
        (WINDOWS_1251, ["Дима", "Ян", "kz_Оля"], " прошел карту за 00:02.00"),
        (GBK, ["小明", "飞", "跳跃高手"], " 到达终点. 用时: 00:02.00"),
        (UTF_8, ["Дима", "飞", "Zoë"], " закончил карту. Время: 00:02.00"),
    ] {
        for name in names {
            let line = format!("[KZ] {name}{words}");
            let analysis =
                Server::with(&[&encoding.encode(name).0]).says(500, encoding.encode(&line).0).analysis();
            assert_eq!(
                (analysis.timeline().info().player.as_deref(), analysis.runs().len()),
                (Some(name), 1)
            );
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_corpus_finishes_and_names_are_read() {
    let analysis = |name: &str| corpus!().analyse(&format!("faults/{name}.dem"));
    for (name, times_s) in
        [("finish-other-player", &[][..]), ("finish-chinese", &[2.0]), ("finish-cp1251", &[2.0])]
    {
        assert_eq!(analysis(name).runs().iter().map(|run| run.time_s).collect::<Vec<_>>(), times_s, "{name}");
    }
    assert_eq!(analysis("name-cp1251").timeline().info().player.as_deref(), Some("Вася Пупкин"));
    let builds =
        [corpus::SLIDE, corpus::JUMP].map(|name| corpus!().analyse(name).timeline().info().server_build);
    assert_eq!(builds, [Some(5999), Some(8308)]);
}

/// The start of a run of 4.50 s that ends in frame `finish`.
fn start_by_clock(readings: &[(i32, u16)], finish: i32) -> (i32, RunSource, Option<f64>) {
    let server = Server::with(&[b"Bob"]).sets_clock(readings);
    let run = server.says(finish, "[KZ] Bob finished the map. Time: 00:04.50").run().unwrap();
    (run.start_frame, run.source, run.paused_s.map(|paused_s| (paused_s * 100.0).round() / 100.0))
}

#[test]
fn a_repeated_clock_reset_does_not_move_the_start() {
    for delay in [3, 20, 90] {
        let beats = (0..4).map(|beat| (100 + delay + 100 * beat, beat as u16 + 1));
        let readings: Vec<_> = [(60, 1), (100, 1)].into_iter().chain(beats).collect();
        assert_eq!(start_by_clock(&readings, 550), (100, RunSource::RoundClock, None), "{delay}");
    }
    // The reset is sent unreliably, and the game sets the clock for its rounds too.
    assert_eq!(
        start_by_clock(&[(120, 1), (220, 2), (320, 3), (420, 4)], 550),
        (100, RunSource::FinishText, None)
    );
    assert_eq!(start_by_clock(&[(10, 1), (20, 300)], 550), (100, RunSource::FinishText, None));
}

#[test]
fn a_pause_does_not_move_the_start() {
    let paused_later =
        [(100, 1), (120, 1), (220, 2), (320, 2), (420, 2), (520, 2), (620, 3), (720, 4), (820, 5)];
    assert_eq!(start_by_clock(&paused_later, 850), (100, RunSource::RoundClock, Some(3.0)));
    let paused_at_once =
        [(70, 1), (100, 1), (120, 1), (220, 1), (320, 1), (420, 2), (520, 3), (620, 4), (720, 5)];
    assert_eq!(start_by_clock(&paused_at_once, 750), (100, RunSource::RoundClock, Some(2.0)));
}

#[test]
fn the_servers_build_and_the_steam_id_are_told_but_no_report_holds_the_id() {
    let id = "76561197960265729";
    let server = Server::with(&[]).sends(2, |packet| {
        packet.print(b"\x02\nBUILD 8684 SERVER (0 CRC)\nServer # 1\n");
        packet.user_info(&UserInfo { slot: 0, info: format!("\\name\\Bob\\*sid\\{id}").as_bytes() });
        packet.user_info(&UserInfo { slot: 1, info: b"\\name\\Alice\\*sid\\76561197960265730" });
    });
    let desk = Desk::with(&[("a.dem", &server.demo())]);
    desk.run("info a.dem").says(0, &["Server build 8684", id]);
    desk.run("info a.dem --json").says(0, &[r#""server_build":8684"#, &format!(r#""steam_id":"{id}""#)]);
    let report = crate::viewer::report(&Subject::new("a.dem", &server.analysis()));
    let stored = crate::viewer::Stored::of(report.as_bytes());
    assert!(report.contains("Bob") && !report.contains(id) && stored.mentions("Bob") && !stored.mentions(id));
}
