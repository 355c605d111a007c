//! The path, from above and on its ramp.

use super::*;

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
