use kzdem_physics::{Command, OpenAir, Settings, TRACE_GAP, step, theory};

use super::*;

#[test]
fn an_unstretched_frame_is_the_engines() {
    let settings = Settings { rounding: false, ..Settings::default() };
    let mut player = Player { velocity: DVec3::new(120.0, 380.0, -260.0), ..Player::default() };
    let normal = DVec3::new(0.6, 0.48, 0.64);
    for (along, side, is_clipped) in
        [(-20.0, 1.0, false), (12.0, -1.0, false), (45.0, 1.0, false), (9.0, 1.0, true)]
    {
        player.velocity.y = if is_clipped { 100.0 } else { 380.0 };
        let air = theory::Air::new(&settings, &player, 0.01);
        let plane = is_clipped.then_some(Plane { normal, distance: -0.1 });
        let frame = Frame {
            seconds: 0.01,
            half_gravity: 4.0,
            kept: 1.0,
            key: air.key,
            softness: 1e-6,
            push_angle: None,
            plane,
            earlier_normal: None,
            ends_stretch: false,
            flattens_turn: false,
            freedom: Freedom::Angle,
        };
        let mut variables = state_of(&player, 0.0, 0.0, 0.0, 0.0);
        variables[ALONG] = along;
        variables[SIDE] = side;
        let command = Command {
            msec: 10,
            forward: 250.0,
            yaw_deg: wish_angle(&variables).to_degrees(),
            ..Command::default()
        };
        let real = match is_clipped {
            true => step(&player, &command, &settings, &Plane { normal, distance: -0.1 - TRACE_GAP }),
            false => step(&player, &command, &settings, &OpenAir),
        };
        assert_eq!(real.events.clips().len(), usize::from(is_clipped));
        let expected = state_of(&real.player, 0.0, 0.0, 0.0, 0.01);
        let modelled = frame.advance(&variables);
        for index in [SPEED, HEADING, VZ, ORIGIN, ORIGIN + 1, ORIGIN + 2, TIME] {
            assert!(
                (modelled[index] - expected[index]).abs() < 1e-6,
                "{along} {index}: {modelled:?} {expected:?}"
            );
        }
    }
}

/// Some frames of every kind, in the air, on a plane and at a seam.
fn frames() -> impl Iterator<Item = Frame> {
    let normal = DVec3::new(0.6, 0.48, 0.64);
    let plane = Some(Plane { normal, distance: -0.1 });
    let key = theory::Air::new(&Settings::default(), &Player::default(), 0.01).key;
    let freedoms = [Freedom::Angle, Freedom::AngleAndStretch, Freedom::AngleStretchAndSide];
    freedoms.into_iter().flat_map(move |freedom| {
        [(None, None), (plane, None), (plane, Some(DVec3::new(0.64, 0.48, 0.6)))].map(
            |(plane, earlier_normal)| Frame {
                seconds: 0.01,
                half_gravity: 4.0,
                kept: if plane.is_none() { 0.96 } else { 1.0 },
                key,
                softness: 1.0,
                push_angle: Some(FRAC_PI_2),
                plane,
                earlier_normal,
                ends_stretch: plane.is_none(),
                flattens_turn: earlier_normal.is_none(),
                freedom,
            },
        )
    })
}

#[test]
fn the_slopes_of_a_frame_agree_with_differences() {
    const STEP: f64 = 1e-5;
    for frame in frames() {
        let (stretch, fixed): (f64, &[usize]) = match frame.freedom {
            Freedom::Angle => (1.0, &[STRETCH, SIDE]),
            Freedom::AngleAndStretch => (1.2, &[SIDE]),
            Freedom::AngleStretchAndSide => (1.2, &[]),
        };
        let variables = [160.0, 0.7, -260.0, stretch, 12.0, 1.0, 0.9, 0.3, -0.2, 0.1, 38.0, 1.5, 2.0];
        for result in 0..SIZE {
            let slopes = Quadratic::slopes_of(result, |cost| frame.pull_back(&variables, cost));
            // The view of a frame whose side is free has no limits.
            let is_view = |variable| variable == SIDE && [YAW, TURN, TURN_CHANGE].contains(&result);
            for variable in (0..SIZE).filter(|variable| !fixed.contains(variable) && !is_view(*variable)) {
                let [less, more] = [-STEP, STEP].map(|step| {
                    let mut moved = variables;
                    moved[variable] += step;
                    frame.advance(&moved)[result]
                });
                let (exact, approximate) = (slopes[variable], (more - less) / (2.0 * STEP));
                assert!(
                    (exact - approximate).abs() < 1e-5,
                    "{result} along {variable}: {exact} against {approximate} in {frame:?}"
                );
            }
        }
    }
}
