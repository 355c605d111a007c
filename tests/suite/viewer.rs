//! What a report holds for its viewer, and the map as the viewer draws it. `web/tests` drives the viewer itself.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::DVec3;
use kzdem_map::{Drawing, Map};
use kzdem_physics::{Contents, World};
use serde_json::{Value, json};

use crate::corpus::Corpus;
use crate::program::{Desk, demo, map};

/// A report with no best lines.
pub fn report(subject: &kzdem_report::Subject<'_>) -> String {
    kzdem_viewer::report(subject, None, &kzdem_coach::Agenda::of([]), &Default::default()).unwrap()
}

/// The answers in a report, unpacked.
pub struct Stored {
    pub all: Vec<u8>,
    answers: Vec<Value>,
    first_byte: usize,
}

impl Stored {
    pub fn of(page: &[u8]) -> Self {
        let page = std::str::from_utf8(page).unwrap();
        let packed = page.split(r#"<script id="answers" type="text/plain">"#).nth(1).unwrap();
        let packed = BASE64_STANDARD.decode(packed.split('<').next().unwrap()).unwrap();
        let mut all = Vec::new();
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut all).unwrap();
        let end = all.iter().position(|&byte| byte == b'\n').unwrap();
        let contents: Value = serde_json::from_slice(&all[..end]).unwrap();
        Self { answers: contents["answers"].as_array().unwrap().clone(), first_byte: end + 1, all }
    }

    pub fn mentions(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.all).contains(text)
    }

    /// The value and the bytes of the first answer whose question has these keys.
    fn answer(&self, question: Value) -> (&Value, &[u8]) {
        let keys = question.as_object().unwrap();
        let is_it = |answer: &&Value| keys.iter().all(|(key, value)| &answer["question"][key] == value);
        let answer = self.answers.iter().find(is_it).unwrap_or_else(|| panic!("no answer to {question}"));
        (&answer["value"], spanned(&self.all[self.first_byte..], &answer["bytes"]))
    }

    /// One column of the first chunk of frames.
    fn column(&self, name: &str) -> Vec<f32> {
        let (value, bytes) = self.answer(json!({ "ask": "frames", "chunk": 0 }));
        let at = value["columns"].as_array().unwrap().iter().position(|column| column == name).unwrap();
        let count = bytes.len() / 4;
        let changes =
            (0..count).map(|at| u32::from_le_bytes([0, 1, 2, 3].map(|byte| bytes[byte * count + at])));
        let all = changes.scan(0_u32, |bits, change| {
            *bits = bits.wrapping_add(change);
            Some(f32::from_bits(*bits))
        });
        all.skip(at * whole(&value["count"])).take(whole(&value["count"])).collect()
    }
}

fn whole(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn spanned<'a>(bytes: &'a [u8], span: &Value) -> &'a [u8] {
    &bytes[whole(&span[0])..][..whole(&span[1])]
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&float| f32::from_le_bytes(float)).collect()
}

#[test]
fn a_ghost_starts_beside_the_player_and_a_tips_line_is_the_players_until_the_tip() {
    let desk = Desk::with(&[("a.dem", &demo("slide_lj"))]);
    desk.run("report a.dem").says(0, &[]);
    let stored = Stored::of(&desk.get("a-report.html"));
    let best = &desk.run("compare a.dem --json").json()["jumps"][0];
    let (optimum, _) = stored.answer(json!({ "ask": "optimum", "part": "jump-1", "language": "en" }));
    let human = optimum["ladder"][1]["amount"].as_f64().unwrap();
    assert!((human - best["lines"]["human"]["value"].as_f64().unwrap()).abs() < 0.02);
    assert_eq!(optimum["tips"][0]["text"], best["tips"][0]["text"]);

    // A frame's step is over 2 units, so a line that is one frame off fails.
    let own = ["x", "y", "z"].map(|axis| stored.column(axis));
    let apart = |line: &Value, index: usize| {
        let ghost = ["x", "y", "z"].map(|axis| line[axis][index - whole(&line["first"])].as_f64().unwrap());
        DVec3::from(ghost).distance(own.each_ref().map(|axis| f64::from(axis[index])).into())
    };
    let (ghost, tip) = (&optimum["ghosts"][0]["line"], &optimum["tips"][0]);
    assert!(apart(ghost, whole(&ghost["first"])) < 0.7);
    assert!(apart(&tip["line"], whole(&tip["stretch"][0])) < 0.7);
}

#[test]
fn that_many_frames_were_rebuilt_is_said_beside_the_result() {
    let take = kzdem_simulate::Scene::named("wallrun").unwrap().play();
    for missing_share in [0.0, 0.5] {
        let file = kzdem_simulate::Recorder { missing_share, ..Default::default() }.record(&take);
        let analysis = kzdem_analysis::Analysis::of(kzdem_analysis::Recording::read(&file).unwrap()).unwrap();
        let subject = kzdem_report::Subject::new("a.dem", &analysis);
        let stored = Stored::of(report(&subject).as_bytes());
        let doubts = stored.answer(json!({ "ask": "summary", "language": "en" })).0["doubts"].to_string();
        let coverage = subject.selection.coverage();
        let share = 100.0 * coverage.rebuilt as f64 / coverage.frames as f64;
        let is_said = doubts.contains(&format!("{share:.0}% of the frames were rebuilt"));
        assert_eq!(is_said, missing_share > 0.0, "{doubts}");
    }
}

#[test]
fn a_report_has_its_charts_in_every_language_and_both_themes() {
    let desk = Desk::with(&[("a.dem", &demo("wallrun"))]);
    desk.run("report a.dem").says(0, &[]);
    let stored = Stored::of(&desk.get("a-report.html"));
    for language in ["en", "ru", "zh"] {
        let drawing = json!({ "kind": "overview" });
        let [light, dark] = [false, true]
            .map(|dark| stored.answer(json!({ "drawing": drawing, "language": language, "dark": dark })).1);
        let dark: Vec<u8> = dark.iter().zip(light).map(|(dark, light)| dark ^ light).collect();
        desk.run(&format!("chart a.dem --kind overview --dark --lang {language} -o {language}.svg"))
            .says(0, &[]);
        assert!(dark == desk.get(&format!("{language}.svg")), "{language}");
    }
}

#[test]
fn a_report_names_no_folder_even_in_a_warning_about_a_wrong_map() {
    let desk = Desk::with(&[("carol/a.dem", &demo("corner")), ("carol/kzdem_stage.bsp", &map("wallrun"))]);
    desk.run("report carol/a.dem -o a.html").says(0, &["carol"]);
    let page = desk.get("a.html");
    let stored = Stored::of(&page);
    assert!(stored.mentions("kzdem_stage.bsp") && stored.mentions("a.dem"));
    assert!(!stored.mentions("carol") && !String::from_utf8_lossy(&page).contains("carol"));
}

#[test]
fn without_the_map_the_revealed_ramp_lies_on_the_real_one() {
    let desk = Desk::with(&[("a.dem", &demo("steep"))]);
    desk.run("report a.dem").says(0, &[]);
    let stored = Stored::of(&desk.get("a-report.html"));
    let (scenery, bytes) = stored.answer(json!({ "ask": "scenery", "level": 0 }));
    assert_eq!(scenery["is_revealed"], true);
    let vertices = floats(spanned(bytes, &scenery["vertices"]));
    let ramp: Vec<DVec3> =
        vertices.chunks(7).take(4).map(|vertex| glam::Vec3::from_slice(vertex).into()).collect();
    let (centre, normal) =
        (ramp[0].midpoint(ramp[2]), (ramp[1] - ramp[0]).cross(ramp[2] - ramp[0]).normalize());
    assert!((normal.z.acos().to_degrees() - 72.662).abs() < 0.1, "{normal}");
    let map = Map::parse(&map("steep")).unwrap();
    let sides = [1.0, -1.0].map(|side| map.scene().contents(centre + side * normal));
    assert_eq!(sides, [Contents::Air, Contents::Solid]);
}

/// The share of the triangles, slivers aside, that have air in front.
fn share_facing_air(map: &Map, drawing: &Drawing) -> f64 {
    let scene = map.scene();
    let faces_air = |triangle: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|at| drawing.vertices[triangle[at] as usize].position);
        let normal = Some((b - a).cross(c - a)).filter(|normal| normal.length() > 50.0)?.normalize();
        Some(scene.contents((a + b + c) / 3.0 + 0.5 * normal) != Contents::Solid)
    };
    let all: Vec<bool> =
        drawing.batches.iter().flat_map(|batch| batch.indices.chunks(3)).filter_map(faces_air).collect();
    assert!(all.len() >= 12);
    all.iter().filter(|faces_air| **faces_air).count() as f64 / all.len() as f64
}

#[test]
fn a_map_with_only_hulls_is_drawn_from_its_solids() {
    let map = Map::parse(&map("slide_lj")).unwrap();
    assert_eq!(share_facing_air(&map, &map.drawing()), 1.0);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn real_maps_face_the_air_and_are_lit() {
    let corpus = Corpus::open();
    for name in ["bkz_goldbhop", "de_dust2", "surf_ski_2"] {
        let map = Map::parse(&corpus.bytes(&format!("maps/{name}.bsp"))).unwrap();
        let drawing = map.drawing();
        assert!(share_facing_air(&map, &drawing) > 0.85, "{name}");
        let count = |is_lit: bool| -> usize {
            drawing
                .batches
                .iter()
                .filter(|batch| batch.is_lit == is_lit)
                .map(|batch| batch.indices.len())
                .sum()
        };
        assert!(count(true) > 5 * count(false), "{name}");
        let is_inside = |place: glam::DVec2| place.min_element() >= 0.0 && place.max_element() < 1.0;
        assert!(drawing.vertices.iter().all(|vertex| is_inside(vertex.on_lightmap)), "{name}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn damage_to_what_is_only_drawn_costs_only_faces() {
    let whole = Corpus::open().bytes("maps/surf_egypt.bsp");
    let mut random = fastrand::Rng::with_seed(16);
    // Textures, vertices, their mapping, faces, edges and the faces' edges.
    for lump in [2, 3, 6, 7, 12, 13] {
        let [offset, length] =
            [4, 8].map(|at| u32::from_le_bytes(*whole[8 * lump + at..].first_chunk().unwrap()) as usize);
        let mut file = whole.clone();
        for _ in 0..400 {
            file[offset + random.usize(..length.min(4000))] = random.u8(..);
        }
        let drawing = Map::parse(&file).unwrap().drawing();
        assert!(
            drawing.vertices.len() > 100 && drawing.vertices.iter().all(|vertex| vertex.position.is_finite())
        );
    }
}

fn numbers(values: &Value) -> Vec<f64> {
    values.as_array().unwrap().iter().map(|value| value.as_f64().unwrap_or(f64::NAN)).collect()
}

/// The points of a ghost's line, which has no jump but a teleport.
fn path(line: &Value) -> Vec<DVec3> {
    let [x, y, z] = ["x", "y", "z"].map(|axis| numbers(&line[axis]));
    (0..x.len()).map(|at| DVec3::new(x[at], y[at], z[at])).collect()
}

#[test]
fn a_runs_ghosts_finish_in_the_reviews_times_and_each_place_wins_its_seconds() {
    let desk = Desk::with(&[("a.dem", &demo("course")), ("a.bsp", &map("course"))]);
    desk.run("report a.dem --map a.bsp").says(0, &[]);
    let review = desk.run("review a.dem --map a.bsp --json").json();
    let stored = Stored::of(&desk.get("a-report.html"));
    let contest = &stored.answer(json!({ "ask": "run" })).0["contest"];
    let timer = numbers(&contest["timer"]);
    let seconds = |key: &str| review[key].as_f64().unwrap();
    assert!(timer.is_sorted() && timer[0] == 0.0);
    let time_s = timer[timer.len() - 1];

    let mut ends = Vec::new();
    for (at, key) in ["engine_s", "allowed_s"].into_iter().enumerate() {
        let line = &contest["ghosts"][at]["line"];
        let (path, behind) = (path(line), numbers(&line["behind"]));
        assert!((timer[path.len() - 1] - seconds(key)).abs() < 0.016, "{key}: {}", timer[path.len() - 1]);
        assert!(behind.len() == timer.len() && behind[0].abs() < 0.011);
        assert!((time_s - behind[behind.len() - 1] - seconds(key)).abs() < 0.006, "{key}");
        // Only where a retry is cut out does it leap, and then by no more than a retry's two ends may be apart.
        assert!(path.windows(2).all(|step| step[0].distance(step[1]) < 70.0), "{key}");
        ends.push(path[path.len() - 1]);
    }
    assert!(ends[0].distance(ends[1]) < 65.0);

    let places = contest["places"].as_array().unwrap();
    assert!(places.len() >= 4);
    for (place, wanted) in places.iter().zip(review["places"].as_array().unwrap()) {
        let behind = numbers(&place["line"]["behind"]);
        assert_eq!(behind[0], 0.0);
        assert!((behind[behind.len() - 1] - wanted["seconds"].as_f64().unwrap()).abs() < 0.006, "{wanted}");
    }
}

#[test]
fn the_costliest_loss_of_two_runs_is_played_from_the_failed_take_off_until_its_time_is_lost() {
    let desk = Desk::with(&[("a.dem", &demo("slow_run")), ("b.dem", &demo("run"))]);
    desk.run("report a.dem b.dem -o a.html").says(0, &[]);
    let stored = Stored::of(&desk.get("a.html"));
    let contest = stored.answer(json!({ "ask": "rival" })).0;
    let gap_at_end = |line: &Value| *numbers(&line["behind"]).last().unwrap();
    assert!((gap_at_end(&contest["ghosts"][0]["line"]) - 4.18).abs() < 0.006);

    let fall = &contest["losses"][0];
    let heights = stored.column("z");
    let lowest = |frames: &[f32]| frames.iter().copied().fold(f32::MAX, f32::min);
    assert_eq!(lowest(&heights[whole(&fall["stretch"][0])..whole(&fall["stretch"][1])]), lowest(&heights));
    assert!(numbers(&fall["line"]["behind"])[0].abs() < 0.1 && gap_at_end(&fall["line"]) > 2.5);
}
