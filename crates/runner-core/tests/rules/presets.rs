//! The three platformer presets against the games that they follow.
//!
//! The figures come from stepping each game's published rules frame by frame, at 60 frames a second.

use runner_core::check::{Approach, Press, route, verify_course};
use runner_core::{Event, Key, Layers, Level, Outcome, Setup, Tuning, World};

use crate::room::room;
use crate::{play, ticks_of};

const HOLDS: usize = 32;

struct Game {
    preset: &'static str,
    level: &'static str,
    /// Of a standing jump that is held for 1 frame, 2 frames and so on.
    heights: [f64; HOLDS],
    frames: [u8; HOLDS],
    running: Option<Running>,
}

struct Running {
    height: f64,
    frames: f64,
    distance: f64,
}

const CELESTE: Game = Game {
    preset: include_str!("../../../../configs/presets/celeste-like.toml"),
    level: include_str!("../../../../configs/showcase/chimney.toml"),
    heights: [
        7.0, 8.75, 10.5, 12.25, 14.0, 15.75, 17.5, 19.25, 21.0, 22.75, 24.5, 26.25, 26.25, 26.25, 26.25, 26.25, 26.25,
        26.5, 26.63, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75, 26.75,
    ],
    frames: [
        15, 17, 19, 21, 22, 24, 26, 27, 29, 31, 32, 34, 34, 34, 34, 34, 34, 35, 35, 36, 36, 37, 37, 38, 38, 38, 39, 39,
        39, 39, 39, 39,
    ],
    running: Some(Running { height: 26.75, frames: 39.0, distance: 61.9 }),
};

const MARIO: Game = Game {
    preset: include_str!("../../../../configs/presets/mario-like.toml"),
    level: include_str!("../../../../configs/showcase/run-up.toml"),
    heights: [
        24.0, 26.0, 29.0, 31.0, 34.0, 36.0, 39.0, 41.0, 43.0, 45.0, 47.0, 49.0, 50.0, 52.0, 54.0, 55.0, 56.0, 58.0,
        59.0, 60.0, 61.0, 62.0, 63.0, 64.0, 64.0, 65.0, 65.0, 66.0, 66.0, 66.0, 66.0, 66.0,
    ],
    frames: [
        21, 23, 24, 25, 27, 28, 29, 30, 31, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 50,
        51, 52, 53, 53,
    ],
    running: Some(Running { height: 83.0, frames: 57.0, distance: 142.5 }),
};

/// Its running jump has air drag, which no key gives.
const SONIC: Game = Game {
    preset: include_str!("../../../../configs/presets/sonic-like.toml"),
    level: include_str!("../../../../configs/showcase/long-jump.toml"),
    heights: [
        38.59, 45.09, 51.38, 57.44, 63.28, 68.91, 74.31, 79.5, 84.47, 89.22, 93.75, 98.06, 99.84, 99.84, 99.84, 99.84,
        99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84, 99.84,
    ],
    frames: [
        39, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 61, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62,
        62, 62, 62, 62,
    ],
    running: None,
};

const GAMES: [Game; 3] = [CELESTE, MARIO, SONIC];

impl Game {
    fn tuning(&self) -> Tuning {
        let layers = Layers::default().file("preset", self.preset);
        assert_eq!(layers.warnings(), [""; 0]);
        layers.finish().unwrap()
    }
}

#[test]
fn every_length_of_hold_is_within_a_pixel_and_a_frame_and_a_half() {
    // So that the moment of the landing shows to a tenth of a frame.
    const TICKS_A_FRAME: usize = 10;
    for game in GAMES {
        let tuning = game.tuning().with_numbers(&[(Key::TickRate, 60.0 * TICKS_A_FRAME as f64)]).unwrap();
        let start = World::new(Setup::in_level(tuning, Level::parse("room", &room(&[])).unwrap())).unwrap();
        for (held, (height, frames)) in (1..).zip(game.heights.into_iter().zip(game.frames)) {
            let rows = play(&mut start.clone(), &format!("{} jump; 1000", held * TICKS_A_FRAME));
            let peak = rows.last().unwrap().0.highest_y;
            let in_the_air = ticks_of(&rows, Event::Landed)[0] as f64 / TICKS_A_FRAME as f64;
            assert!((peak - height).abs() <= 1.0, "held {held}: {peak} px, not {height}");
            assert!((in_the_air - f64::from(frames)).abs() <= 1.5, "held {held}: {in_the_air} frames, not {frames}");
        }
    }
}

#[test]
fn the_running_jump_is_as_near_and_within_three_percent_of_the_distance() {
    for game in GAMES {
        let Some(wanted) = &game.running else { continue };
        let flight = Press::Full.measure_on_foot(&game.tuning(), Approach::Running).flight;
        assert!((flight.height - wanted.height).abs() <= 1.0, "{flight:?}");
        assert!((flight.air_time * 60.0 - wanted.frames).abs() <= 1.5, "{flight:?}");
        assert!((flight.distance / wanted.distance - 1.0).abs() <= 0.03, "{flight:?}");
    }
}

#[test]
fn each_has_a_fair_course_a_fair_quiz_and_a_level_that_can_be_won() {
    for game in GAMES {
        let tuning = game.tuning();
        for course in [Setup::runner(tuning.clone(), 5), Setup::ninja(tuning.clone(), 5)] {
            let verified = verify_course(&course, 60, tuning[Key::MinJumpWindow]).unwrap();
            assert!(verified.failure.is_none() && verified.jumps >= 59, "{verified:?}");
        }
        let setup = Setup::in_level(tuning, Level::parse("level", game.level).unwrap());
        let mut world = World::new(setup.clone()).unwrap();
        play(&mut world, &route(&setup).unwrap().to_string());
        assert_eq!(world.outcome(), Outcome::Finished);
    }
}
