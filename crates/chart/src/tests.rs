//! What the charts show.

mod article_tests;
mod card_tests;

use kzdem_analysis::{Analysis, Recording};
use kzdem_coach::Objective;
use kzdem_physics::Buttons;
use kzdem_simulate::{Aim, Brush, Recorder, Scene, Stage, Take};

use super::figure::{Layer, Panel, Shape, Span};
use super::theme::Ink;
use super::*;
use kzdem_report::{Language, Topic};

const KINDS: [Kind; 8] = [
    Kind::Sheet,
    Kind::Sectors,
    Kind::Slide,
    Kind::Gain,
    Kind::Path,
    Kind::Overview,
    Kind::Optimum,
    Kind::Frame,
];

fn analyse(take: &Take, player: &str) -> Analysis {
    let recorder = Recorder { player: player.into(), ..Recorder::default() };
    let map = kzdem_map::Map::parse(take.bsp()).unwrap();
    Analysis::with_maps(Recording::read(&recorder.record(take)).unwrap(), |_| Some(map.clone().into()))
        .unwrap()
}

fn scene(name: &str) -> Analysis {
    analyse(&Scene::named(name).unwrap().play(), "Игрок")
}

fn chart(analysis: &Analysis, kind: Kind) -> Chart {
    charts(analysis, &[kind], &[Language::English]).remove(0)
}

/// Of the last contact.
fn charts(analysis: &Analysis, kinds: &[Kind], languages: &[Language]) -> Vec<Chart> {
    let contact = analysis.contacts().last().unwrap();
    let comparisons = Vec::from_iter(Comparison::of(analysis, contact, Objective::Speed));
    let mut subject = Subject::new("a.dem", analysis);
    let mut charts = Vec::new();
    for &language in languages {
        subject.language = language;
        charts.extend(
            kinds.iter().map(|&kind| {
                Chart::of_frames(&subject, contact.indices.clone(), kind, &comparisons).unwrap()
            }),
        );
    }
    charts
}

fn panel<'a>(chart: &'a Chart, title: &str) -> &'a Panel {
    chart
        .0
        .columns
        .iter()
        .flat_map(|(_, panels)| panels)
        .find(|panel| panel.title.starts_with(title))
        .expect(title)
}

fn layer<'a>(panel: &'a Panel, name: &str) -> &'a Layer {
    panel.layers.iter().find(|layer| layer.name == name).expect(name)
}

fn mark(panel: &Panel, word: &str) -> glam::DVec2 {
    panel
        .layers
        .iter()
        .find(|layer| matches!(&layer.shape, Shape::Mark(text) if text.contains(word)))
        .expect(word)
        .points[0]
}

fn extent(layer: &Layer, axis: usize) -> Span {
    Span::around(layer.points.iter().map(|point| point[axis]), 0.0)
}

fn assert_legible(chart: &Chart, look: &Look) {
    let (texts, page) = paint::paint(&chart.0, look).texts;
    for (at, (text, place)) in texts.iter().enumerate() {
        assert!(
            !text.ends_with('…') && page.contains(place.min) && page.contains(place.max),
            "{}: {text} is cut off",
            chart.0.title
        );
        // A measured width is a little more than the real one.
        let other = texts[..at].iter().find(|(_, other)| other.overlaps(&place.grown(-1.0)));
        assert!(other.is_none(), "{}: {text} covers {other:?}", chart.0.title);
    }
}

#[test]
fn a_slide_is_marked_at_its_own_frames() {
    let take = Scene::named("slide_lj").unwrap().play();
    let analysis = analyse(&take, "a");
    let (chart, slide) = (chart(&analysis, Kind::Slide), &analysis.contacts()[0]);
    let speed = panel(&chart, "Speed");
    let truth = |index: usize| take.shots()[index].step.player;
    let lowest =
        slide.indices.clone().min_by(|&a, &b| truth(a).origin.z.total_cmp(&truth(b).origin.z)).unwrap();
    let jump = take.shots().iter().position(|shot| shot.command.buttons.contains(Buttons::JUMP)).unwrap();
    let landing = (slide.indices.end..).find(|&index| truth(index).on_ground).unwrap();
    for (word, index) in [
        ("take-off", jump),
        ("touch", slide.indices.start),
        ("lowest", lowest),
        ("exit", slide.indices.end - 1),
        ("landing", landing),
    ] {
        assert!(mark(speed, word).abs_diff_eq([index as f64, truth(index).speed()].into(), 0.1), "{word}");
    }
    assert_eq!(
        extent(layer(speed, "contact"), 0),
        Span::new(f64::from(slide.first_frame) - 0.5, f64::from(slide.last_frame) + 0.5)
    );
}

#[test]
fn the_fan_of_a_corner_has_two_gray_stretches_and_then_steady_gain() {
    let analysis = scene("corner");
    let chart = chart(&analysis, Kind::Sectors);
    let fan = panel(&chart, "Each frame");
    let clockwise = |point: glam::DVec2| point.x.atan2(point.y);
    let is_sector =
        |layer: &&Layer| window::zone_inks(Language::English).iter().any(|(_, name)| *name == layer.name);
    let mut sectors: Vec<_> = (fan.layers.iter().filter(is_sector))
        .flat_map(|layer| {
            layer.pieces().map(|piece| {
                (Span::around(piece.iter().copied().map(clockwise), 0.0), layer.ink == Ink::Gain)
            })
        })
        .collect();
    sectors.sort_by(|a, b| a.0.low.total_cmp(&b.0.low));
    assert!(
        sectors.windows(2).all(|pair| pair[0].0.length() > 0.02 && pair[0].0.high < pair[1].0.low),
        "each has a width of its own"
    );

    let flight = clockwise(mark(fan, "take-off"))..clockwise(mark(fan, "landing"));
    sectors.retain(|(span, _)| flight.contains(&span.low));
    let stretches: Vec<bool> =
        sectors.chunk_by(|a, b| a.1 == b.1).filter(|run| run.len() > 3).map(|run| run[0].1).collect();
    // The push from one wall to the other parts the gray, and is too short to be a stretch.
    assert_eq!(stretches, [false, false, true]);
    assert!(clockwise(mark(fan, "left wall")) < clockwise(mark(fan, "right wall")));
}

#[test]
fn the_range_that_gains_along_a_wall_moves_with_the_speed() {
    let analysis = scene("corridor");
    let chart = chart(&analysis, Kind::Sheet);
    let u = panel(&chart, "u in the air");
    for frame in analysis.frames_in(analysis.contacts()[1].indices.clone()).skip(2).take(50) {
        let at = |name: &str| {
            Span::around(
                layer(u, name)
                    .points
                    .iter()
                    .filter(|point| point.x == f64::from(frame.number()))
                    .map(|point| point.y),
                0.0,
            )
        };
        let angle =
            |along: f64| (along / frame.previous().unwrap().speed().unwrap().value).acos().to_degrees();
        assert!(
            (at("where the key adds speed").low - angle(30.0)).abs() < 0.01
                && at("where the key adds speed").high == 90.0
        );
        assert!((at("peak gain").low - angle(15.0)).abs() < 0.01 && u.y.contains(at("gain").low));
    }
}

#[test]
fn the_gain_stays_under_its_ceiling_and_the_stored_values_lie_behind_it() {
    let analysis = scene("slide_lj");
    let chart = chart(&analysis, Kind::Gain);
    let gain = panel(&chart, "Vertical gain");
    let (ceiling, curve) = (layer(gain, "ceiling"), layer(gain, "gain, with its bounds"));
    let pairs: Vec<_> = ceiling
        .points
        .iter()
        .zip(&curve.points)
        .filter(|(top, own)| top.is_finite() && own.is_finite())
        .collect();
    assert!(pairs.len() > 50 && pairs.iter().all(|(top, own)| own.y <= top.y + 0.02 && top.y <= 7.84));
    assert!(layer(gain, "as stored").pieces().flatten().all(|point| (point.y * 8.0).fract() == 0.0));
}

#[test]
fn a_steep_slide_shows_the_turn_away_after_the_top() {
    let chart = chart(&scene("steep"), Kind::Slide);
    let [top, exit] = ["top", "exit"].map(|word| mark(panel(&chart, "Speed"), word).x);
    let view = |x: f64| {
        panel(&chart, "View").layers.last().unwrap().points.iter().find(|point| point.x == x).unwrap().y
    };
    assert!(view(top - 40.0) > view(top) && view(exit) < view(top) - 3.0);
}

#[test]
fn a_path_has_the_ramp_the_optimum_and_both_walls() {
    let slide = chart(&scene("slide_lj"), Kind::Path);
    let face = panel(&slide, "Height on the ramp");
    assert!((extent(layer(face, "ramp"), 0).length() - (320.0 + 32.0)).abs() < 1.0);
    assert!(extent(layer(face, "optimum"), 1).low > mark(face, "lowest").y - 0.5);

    let corridor = chart(&scene("corridor"), Kind::Path);
    let walls = layer(panel(&corridor, "From above"), "wall");
    let sides: Vec<Span> =
        walls.pieces().map(|wall| Span::around(wall.iter().map(|point| point.y), 0.0)).collect();
    assert!((sides[1].low - sides[0].high - 36.0).abs() < 0.2, "{sides:?}");
}

#[test]
fn an_overview_numbers_the_contacts() {
    let analysis = scene("practice");
    let chart =
        Chart::of_frames(&Subject::new("a.dem", &analysis), 0..usize::MAX, Kind::Overview, &[]).unwrap();
    let texts = paint::paint(&chart.0, &Look::default()).texts.0;
    let numbers: Vec<usize> =
        texts.iter().filter_map(|(text, _)| text.strip_prefix('#')?.parse().ok()).collect();
    let slides: Vec<_> = analysis.contacts().iter().filter(|contact| contact.is_slide()).collect();
    assert!(slides.len() == 5 && slides.iter().all(|slide| numbers.contains(&slide.id)));
    let shades: Vec<_> = layer(panel(&chart, "Speed"), "slide").pieces().collect();
    assert!(
        shades.len() == 5
            && slides.iter().all(|slide| shades.iter().any(|shade| shade[0].x == slide.start_s))
    );
}

#[test]
fn the_theory_marks_the_articles_angles() {
    for (topic, word, u_deg) in [
        (Topic::WallRun, "278.0", 27.2),
        (Topic::WallSlide, "250", 86.56),
        (Topic::Slide, "250", 85.23),
        (Topic::Prestrafe, "278.8", 27.45),
        (Topic::Air, "250", 88.85),
    ] {
        let chart = Chart::of_theory(&Theory::new(topic));
        assert!((mark(panel(&chart, "u"), word).y - u_deg).abs() < 0.05);
        for &language in Language::ALL {
            assert_legible(&Chart::of_theory(&Theory { language, ..Theory::new(topic) }), &Look::default());
        }
    }
}

#[test]
fn no_text_covers_another_or_is_cut_off() {
    let looks =
        [(1600, 1000), (800, 450), (900, 1200)].map(|(width, height)| Look::sized(width, height).unwrap());
    for name in ["corridor", "corner", "countjump", "slide_lj", "steep", "climb", "surf"] {
        let analysis = scene(name);
        for chart in charts(&analysis, &KINDS, Language::ALL) {
            looks.iter().for_each(|look| assert_legible(&chart, look));
        }
    }
}

#[test]
fn one_frame_is_drawn_with_its_surroundings_and_no_frame_is_refused() {
    let analysis = scene("slide_lj");
    let (subject, count) = (Subject::new("a.dem", &analysis), analysis.frames().len());
    for (index, kind) in [0, 230, count - 1].into_iter().flat_map(|index| KINDS.map(|kind| (index, kind))) {
        match Chart::of_frames(&subject, index..index + 1, kind, &[]) {
            Ok(chart) => assert_legible(&chart, &Look::default()),
            // Nothing is known of what came before the first frame.
            Err(error) => assert_eq!((index, kind, error), (0, Kind::Frame, ChartError::UnknownFrame)),
        }
    }
    let chart = Chart::of_frames(&subject, 230..231, Kind::Slide, &[]).unwrap();
    assert!(
        chart.0.subtitle.ends_with("frame 230") && panel(&chart, "Speed").x.padded(-0.05).contains(230.0)
    );
    assert_eq!(
        Chart::of_frames(&subject, count..count + 5, Kind::Sheet, &[]).err(),
        Some(ChartError::NoFrames)
    );
}

#[test]
fn a_slide_with_no_key_says_why_it_has_no_u() {
    let stage = Stage::new([Brush::ramp([-500.0, 0.0, 0.0], [500.0, 0.0, 0.0], 1000.0, 800.0)]);
    let mut player = kzdem_physics::Player::default();
    (player.origin, player.velocity.x) = ([0.0, -600.0, 830.0].into(), 100.0);
    let mut take = Take::new(&stage, Default::default(), player);
    take.hold(90, Buttons::empty(), Aim::Yaw(0.0));
    let chart = chart(&analyse(&take, "a"), Kind::Sheet);
    let u = panel(&chart, "u in the air");
    assert_eq!(u.excuse.as_deref(), Some("no move key held, so no u"));
    assert!(!u.layers.iter().any(|layer| matches!(layer.shape, Shape::Dots(_))));
    assert_legible(&chart, &Look::default());
}

#[test]
fn a_name_made_of_markup_stays_text() {
    let analysis = analyse(&Scene::named("corner").unwrap().play(), "</text><script>&\"'\u{1}]]>");
    let svg = chart(&analysis, Kind::Sheet).svg(&Look::default());
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    assert!(
        document
            .descendants()
            .filter_map(|node| node.text())
            .any(|text| text.contains("</text><script>&\"'\u{fffd}]]>"))
    );
}

#[test]
fn the_pixels_have_the_themes_colours_and_a_title_in_any_of_the_languages() {
    let (look, mut chart) =
        (Look::sized(800, 500).unwrap().dark(true), chart(&scene("corner"), Kind::Sectors));
    let pixels = raster::pixels(&chart.svg(&look), &look);
    assert_eq!((pixels.len(), pixels[0]), (800 * 500, Ink::Paper.rgb(true)));
    assert!(pixels.iter().filter(|&&pixel| pixel == Ink::Gain.rgb(true)).count() > 5000);
    // Letters that the font lacked would all be drawn alike.
    let mut titled = |title: &str| {
        chart.0.title = title.into();
        chart.png(&look)
    };
    assert_ne!(titled("Жук"), titled("Щит"));
    // The ligature in "fi" gives the two fonts different numbers of glyphs.
    assert_ne!(titled("fin 滑坡"), titled("fin 速度"));
}

/// The long jump of a scene beside its lines. Each search is shared, since it takes a while.
fn long_jump() -> &'static (Analysis, JumpComparison) {
    static JUMP: std::sync::OnceLock<(Analysis, JumpComparison)> = std::sync::OnceLock::new();
    JUMP.get_or_init(|| {
        let analysis = scene("early_duck");
        let best = JumpComparison::of(&analysis, &analysis.jumps()[0], Objective::Distance).unwrap();
        (analysis, best)
    })
}

fn texts(chart: &Chart, look: &Look) -> Vec<String> {
    paint::paint(&chart.0, look).texts.0.into_iter().map(|(text, _)| text).collect()
}

#[test]
fn a_jump_is_drawn_beside_its_line_with_each_tip_over_its_frames() {
    let (analysis, best) = long_jump();
    let chart = Chart::of_jump(&Subject::new("a.dem", analysis), best).unwrap();
    let above = panel(&chart, "From above");
    let side = panel(&chart, "From the side");
    for (name, distance) in
        [("you", best.player), ("within reach", best.human.value), ("perfect input", best.engine.value)]
    {
        // A path ends with a whole frame, a little past where the measuring does.
        let past = layer(above, name).points.last().unwrap().length() + 32.0 - distance;
        assert!((-0.1..4.5).contains(&past), "{name}: {past}");
        let seen = layer(above, name);
        let twin = side.layers.iter().find(|twin| twin.ink == seen.ink && twin.shape == seen.shape).unwrap();
        assert!((twin.points.last().unwrap().x - seen.points.last().unwrap().length()).abs() < 1e-6);
    }

    let view = panel(&chart, "View");
    let at = |name: &str, frame: i32| {
        layer(view, name).points.iter().find(|point| point.x == f64::from(frame)).unwrap().y
    };
    let [first, second] = [10, 11].map(|at| best.human.frames[at]);
    let turn_deg = (second.command.yaw_deg - first.command.yaw_deg + 540.0) % 360.0 - 180.0;
    assert!((at("within reach", second.frame) - at("within reach", first.frame) - turn_deg).abs() < 1e-6);
    let rates =
        &panel(&chart, "Rate of turn").layers.iter().find(|layer| layer.ink == Ink::Optimum).unwrap().points;
    assert!((rates[10].y - turn_deg * 100.0).abs() < 1e-6);

    assert!(!best.tips.is_empty() && chart.0.notes.len() == best.tips.len());
    for (number, tip) in (1..).zip(&best.tips) {
        let is_its =
            |layer: &&Layer| matches!(&layer.shape, Shape::Note(text) if text.trim() == format!("{number}"));
        let place = view.layers.iter().find(is_its).unwrap().points[0];
        let ends = [f64::from(tip.first_frame) - 1.0, tip.last_frame.into()];
        let is_its_bar = |layer: &Layer| {
            let [x, y] = [0, 1].map(|axis| extent(layer, axis));
            matches!(layer.shape, Shape::Area(_)) && [x.low, x.high] == ends && y.contains(place.y)
        };
        assert!(view.layers.iter().any(is_its_bar) && view.y.contains(place.y));
        assert!(
            Span::new(ends[0], ends[1])
                .at_least(ends[1] - ends[0] + 0.21 * view.x.length())
                .contains(place.x)
        );
    }
}

#[test]
fn tips_on_the_same_frames_all_keep_their_numbers() {
    let (analysis, best) = long_jump();
    let mut best = best.clone();
    best.tips = vec![best.tips[0].clone(); 3];
    let shown = texts(&Chart::of_jump(&Subject::new("a.dem", analysis), &best).unwrap(), &Look::default());
    assert!(["1", "2", "3"].iter().all(|number| shown.iter().any(|text| text == number)), "{shown:?}");
}

#[test]
fn a_jump_its_card_and_each_panel_alone_are_legible_in_every_language() {
    let (analysis, best) = long_jump();
    let mut subject = Subject::new("a.dem", analysis);
    for &language in Language::ALL {
        subject.language = language;
        let chart = Chart::of_jump(&subject, best).unwrap();
        assert_legible(&chart, &Look::default());
        (1..=5).for_each(|number| assert_legible(&chart.clone().panel(number).unwrap(), &Look::default()));
        for comparison in [Some(best), None] {
            let card = Chart::card(&subject, &analysis.jumps()[0], comparison);
            [Look::CARD, Look::ANIMATION].iter().for_each(|look| assert_legible(&card, look));
        }
    }
}

#[test]
fn a_card_has_the_distance_the_lines_the_strafes_and_the_first_tip() {
    let (analysis, best) = long_jump();
    let jump = &analysis.jumps()[0];
    let card = Chart::card(&Subject::new("a.dem", analysis), jump, Some(best));
    let shown = texts(&card, &Look::CARD).join(" ");
    let tip = &kzdem_report::advice::of_jump(Language::English, best)[0];
    assert!(shown.contains(&kzdem_report::digits::shown(jump.distance, 2)), "{shown}");
    let values = [best.human.value, best.engine.value, jump.strafes[1].gain];
    assert!(
        shown.contains(tip) && values.iter().all(|value| shown.contains(&format!("{value:.1}"))),
        "{shown}"
    );
}

#[test]
fn a_panel_alone_keeps_its_axis_and_legend_under_the_given_title() {
    let (analysis, best) = long_jump();
    let chart = Chart::of_jump(&Subject::new("a.dem", analysis), best).unwrap();
    let shown = texts(&chart.clone().titled("Mine\n").panel(2).unwrap(), &Look::default());
    let has = |start: &str| shown.iter().any(|text| text.starts_with(start));
    assert!(
        ["Mine\u{fffd}", "Rate of turn", "within reach", "frame ("].into_iter().all(has) && !has("View"),
        "{shown:?}"
    );
    for number in [0, 6] {
        assert_eq!(chart.clone().panel(number).err(), Some(super::NoPanel { count: 5 }));
    }
}

#[test]
fn a_count_jump_shows_its_ducks_and_only_its_own_landing() {
    let analysis = &scene("countjump");
    let jump = &analysis.jumps()[0];
    let chart =
        Chart::of_frames(&Subject::new("a.dem", analysis), jump.indices.clone(), Kind::Slide, &[]).unwrap();
    let marks = |word: &str| {
        let is_named = |layer: &&Layer| matches!(&layer.shape, Shape::Mark(text) if text.contains(word));
        panel(&chart, "Speed")
            .layers
            .iter()
            .filter(is_named)
            .map(|layer| layer.points[0].x)
            .collect::<Vec<_>>()
    };
    assert!(!jump.duck_speeds.is_empty() && marks("duck").len() == jump.duck_speeds.len());
    assert_eq!(marks("landing"), [f64::from(jump.landing_frame)]);
}

#[test]
fn on_a_slope_a_losing_u_is_on_the_scale_and_no_line_but_the_optimum_is_offered() {
    let stage = Stage::new([Brush::ramp([-500.0, 0.0, 0.0], [1500.0, 0.0, 0.0], 1000.0, 800.0)]);
    let mut player = kzdem_physics::Player::default();
    (player.origin, player.velocity.x) = ([0.0, -600.0, 830.0].into(), 400.0);
    let mut take = Take::new(&stage, Default::default(), player);
    take.hold(40, Buttons::empty(), Aim::Yaw(0.0));
    for (frames, u_deg) in [(30, 88.0), (3, 100.0), (30, 88.0)] {
        take.hold(frames, Buttons::RIGHT, Aim::U(-u_deg));
    }
    let analysis = analyse(&take, "a");
    let chart = chart(&analysis, Kind::Optimum);
    let u = panel(&chart, "u in the air");
    assert!(u.y.contains(100.5) && (extent(layer(u, "loss"), 1).high - 100.0).abs() < 0.5, "{:?}", u.y);
    let slide = analysis.contacts().last().unwrap();
    let peaks = u.layers.iter().filter(|layer| layer.name == "peak gain").flat_map(Layer::pieces).flatten();
    assert!(
        peaks.into_iter().all(|point| !(slide.first_frame..=slide.last_frame).contains(&(point.x as i32)))
    );
}

#[test]
fn lines_keep_fractions_of_a_pixel_in_an_svg_of_the_looks_size() {
    let svg = chart(&scene("corner"), Kind::Slide).svg(&Look::default());
    let document = roxmltree::Document::parse(&svg).unwrap();
    let root = document.root_element();
    assert_eq!([root.attribute("width"), root.attribute("viewBox")], [Some("1600"), Some("0 0 1600 1000")]);
    let longest =
        root.children().filter_map(|node| node.attribute("points")).max_by_key(|points| points.len());
    let numbers: Vec<f64> =
        longest.unwrap().split([' ', ',']).filter_map(|number| number.parse().ok()).collect();
    assert!(numbers.iter().filter(|number| number.fract() != 0.0).count() > numbers.len() / 2);
}

#[test]
fn reviews_practice_and_races_are_legible_in_every_language() {
    let [slow, fast, slides, jumps] = ["slow_run", "run", "practice", "lj_practice"].map(scene);
    let review = kzdem_coach::Review::of(&slow, &slow.runs()[0]);
    let race =
        kzdem_coach::Race::aligned([&slow, &fast], [slow.runs().first(), fast.runs().first()]).unwrap();
    for &language in Language::ALL {
        let subjects = [&slow, &fast, &slides, &jumps, &jumps].map(|analysis| {
            let mut subject = Subject::new("a.dem", analysis);
            subject.language = language;
            subject
        });
        let pairing = Pairing { subjects: [&subjects[0], &subjects[1]], race: &race };
        let training =
            kzdem_coach::Training::of(subjects[2..].iter().map(|subject| subject.selection.clone()));
        assert_eq!(training.obstacles.len(), 2);
        let tries =
            training.obstacles.iter().map(|obstacle| Chart::of_practice(language, &training, obstacle));
        let strafes = Chart::of_strafes(language, &training, &kzdem_coach::Habits::of(&training)).unwrap();
        for chart in tries.chain([strafes, Chart::of_review(&subjects[0], &review), Chart::of_race(&pairing)])
        {
            assert_legible(&chart, &Look::default());
        }
    }
}
