//! What is called the best in a demo is a technique, and is not behind another by the figure that is shown.

use kzdem_analysis::{Analysis, Selection};
use kzdem_coach::Conclusion;
use kzdem_simulate::{Aim, Brush, Stage, Take};

use crate::corpus;
use crate::scenes::*;

fn best_exit(analysis: &Analysis) -> Option<f64> {
    Conclusion::of(&Selection::whole("", analysis)).contact.map(|contact| contact.exit_speed_3d.value)
}

#[test]
fn a_run_up_that_brushes_a_wall_is_no_wall_run() {
    let run = |yaw_deg: f64| {
        let wall = Stage::new([floor(), Brush::block([-3000.0, -50.0, 0.0], [3000.0, -18.0, 300.0])]);
        let mut take = Take::standing(&wall, [0.0; 3]);
        analysis_of(take.hold(200, W, Aim::Yaw(yaw_deg)).hold(20, NONE, Aim::Still))
    };
    let brush = run(-5.0);
    assert!((250.5..253.0).contains(&brush.contacts()[0].fastest.speed.value), "{:?}", brush.contacts());
    assert_eq!(best_exit(&brush), None);
    assert!(best_exit(&run(-27.0)) > Some(270.0));
}

#[test]
fn a_short_fast_slide_comes_before_a_long_slow_one() {
    let mut slides = analysis_of(&scene("practice")).contacts().to_vec();
    slides.retain(|contact| contact.notable);
    slides.sort_by(|a, b| a.best_first(b));
    slides[0].duration_s = 0.1;
    assert!(slides.is_sorted_by(|a, b| a.best_first(b).is_le()));
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs KZDEM_CORPUS")]
fn the_best_exit_of_a_real_demo_is_its_fastest() {
    let exit = best_exit(&corpus!().analyse_with_map("labelled/dust2_duck.dem")).unwrap();
    assert!((exit - 369.9).abs() < 0.1, "{exit}");
}
