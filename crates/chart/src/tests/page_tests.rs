//! What every kind of chart keeps to: legible text, any frames, and a sound SVG and PNG.

use super::*;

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
