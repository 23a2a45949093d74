use runner_core::check::{
    Advice, DEFAULT_EFFORT, Demands, Failure, Finding, Flight, Grid, Measured, Miss, Press, Sample, Scenario, Search,
    Verified, Wanted, advice, route, search, verify_course,
};
use runner_core::{DVec2, Input, Outcome, Problems, Rect, Run, Script, Setup, State, Tuning, World};

use super::assert_near;
use crate::{frozen, level, tuning};

const NO_SETTINGS: &[&str] = &[];

#[test]
fn signatures() {
    let _: fn(Press) -> &'static str = Press::name;
    let _: fn(Press, &Tuning) -> u64 = Press::hold_ticks;
    let _: fn(Press, &Tuning) -> Flight = Press::asked;
    let _: fn(Press, &Tuning) -> Measured = Press::measure;
    let _: fn(Press, &World, Input) -> Measured = Press::preview;
    let _: fn(&World) -> Sample = Sample::of;
    let _: fn(World, &Script) -> Vec<Sample> = Sample::path;

    let _: fn(&Run) -> Option<Advice> = advice;
    let _: fn(&Tuning) -> Result<Demands, Problems> = Demands::of;
    let _: fn(&Setup, usize, f64) -> Result<Verified, Problems> = verify_course;
    let _: fn(&Setup, usize, fn() -> bool) -> Result<Search, Problems> = search;
    let _: fn(&Setup) -> Result<Script, Problems> = route;
    let _: fn(&Search) -> Option<bool> = Search::winnable;

    type Open = fn(Wanted) -> Result<(String, String), Problems>;
    let _: fn(&str) -> bool = Scenario::is_meant;
    let _: fn(&str, &str) -> Result<Scenario, Problems> = Scenario::parse;
    let _: fn(&Scenario) -> Option<&str> = Scenario::name;
    let _: fn(&Scenario, &[String], Open) -> Result<Setup, Problems> = Scenario::setup;
    let _: fn(&Scenario, Setup) -> Result<Vec<Miss>, Problems> = Scenario::run;
    let _: fn(&Run, &str, Option<(&str, &Tuning)>) -> String = Scenario::text_of;
}

fn played(setup: &Setup, script: &Script) -> Run {
    let mut run = Run::new(setup.clone()).unwrap();
    for input in script.inputs() {
        run.step(input);
    }
    run
}

#[test]
fn the_three_presses_make_the_jumps_in_the_docs() {
    let presses: [Press; 3] = Press::ALL;
    assert_eq!(presses, [Press::Tap, Press::Short, Press::Full]);
    let defaults = Tuning::default();
    let world = World::new(Setup::in_level(tuning(""), level("room"))).unwrap();
    for press in presses {
        let (name, hold_ticks, height, time_to_apex, air_time) = match press {
            Press::Tap => ("tap", 0, 100.0, 0.25, 0.5),
            Press::Short => ("short", 12, 180.0, 0.35, 0.68625),
            Press::Full => ("full", 24, 260.0, 0.45, 0.86625),
        };
        assert_eq!((press.name(), press.hold_ticks(&defaults)), (name, hold_ticks));
        let measured = press.measure(&defaults);
        let standing = press.preview(&world, Input::NONE);
        for (flight, speed) in [(press.asked(&defaults), 360.0), (measured.flight, 360.0), (standing.flight, 0.0)] {
            assert_near(flight.height, height);
            assert_near(flight.time_to_apex, time_to_apex);
            assert_near(flight.air_time, air_time);
            assert_near(flight.distance, speed * air_time);
        }
        let path: Vec<Sample> = measured.path;
        assert_near(path.last().unwrap().seconds, air_time);
    }
}

#[test]
fn a_path_has_a_sample_for_each_tick() {
    let world = World::new(Setup::in_level(tuning(""), level("room"))).unwrap();
    let path = Sample::path(world.clone(), &Script::parse("s.txt", "60 tap").unwrap());
    assert_eq!((path.len(), path[0]), (61, Sample::of(&world)));
    assert_eq!((path[15].seconds, path[15].state), (0.125, State::Rising));
    assert_eq!(path[30].position, DVec2::new(100.0, 200.0));
}

#[test]
fn a_course_keeps_its_promise_and_no_more() {
    let setup = Setup::runner(tuning(""), 7);
    let verified = verify_course(&setup, 20, 0.15).unwrap();
    let [jumps, answers, ticks]: [u64; 3] = [verified.jumps, verified.answers, verified.ticks];
    assert!(jumps >= 19 && answers == 0 && ticks > 0, "{verified:?}");
    assert_eq!(verified.failure, None);

    let failure: Failure = verify_course(&setup, 20, 1.5).unwrap().failure.unwrap();
    let (platform, jump, tick, reason): (usize, u64, u64, String) =
        (failure.platform, failure.jump, failure.tick, failure.reason);
    assert!(platform == 0 && jump == 0 && tick >= 240 && !reason.is_empty());

    let demands = Demands::of(setup.tuning()).unwrap();
    let [window, hold]: [f64; 2] = [demands.hardest_window_seconds, demands.longest_hold_seconds];
    let [gap, step]: [f64; 2] = [demands.widest_gap, demands.highest_step];
    assert!((0.15..0.2).contains(&window) && hold == 0.2, "{demands:?}");
    assert!(gap < 720.0 * 1.2 && (90.0..=100.0).contains(&step), "{demands:?}");
}

#[test]
fn a_search_finds_a_route_that_finishes() {
    let setup = Setup::in_level(tuning(""), level("ledge"));
    let found = search(&setup, DEFAULT_EFFORT, || true).unwrap();
    assert_eq!(found.winnable(), Some(true));
    let Finding::Route(script) = found.finding else { panic!("{:?}", found.finding) };
    assert_eq!(played(&setup, &script).world().outcome(), Outcome::Finished);
    assert_eq!(played(&setup, &route(&setup).unwrap()).world().outcome(), Outcome::Finished);
}

#[test]
fn a_search_says_why_it_has_no_route() {
    let too_high = Setup::in_level(tuning("fuel=0"), level("ledge"));
    // The closure may borrow and change its caller's state.
    let mut times_asked = 0;
    let keep_going = || {
        times_asked += 1;
        true
    };
    let found = search(&too_high, DEFAULT_EFFORT, keep_going).unwrap();
    assert_eq!((&found.finding, found.winnable()), (&Finding::NoRoute, Some(false)));
    assert!(route(&too_high).is_err());

    // These values may change with the way of searching.
    let grid: Grid = found.grid;
    let _: (DVec2, u32, String) = (grid.cell, grid.ticks, grid.to_string());
    let _: (usize, DVec2, DVec2, Vec<Rect>) = (found.places, found.nearest, found.nearest_standing, found.reached);

    let tired = search(&Setup::in_level(tuning(""), level("levels/4-scaffold")), 1, || true).unwrap();
    assert_eq!((&tired.finding, tired.winnable()), (&Finding::GaveUp, None));
    let aimless = search(&Setup::in_level(tuning(""), level("levels/workshop")), DEFAULT_EFFORT, || true).unwrap();
    assert_eq!((&aimless.finding, aimless.winnable()), (&Finding::NoGoal, None));
}

#[test]
fn advice_survives_the_jump_that_was_not_made() {
    let setup = Setup::runner(tuning(""), 7);
    let run = played(&setup, &Script::parse("s.txt", "1200").unwrap());
    assert_eq!(run.world().outcome(), Outcome::Died);

    let advice = advice(&run).unwrap();
    let (late, _): (Option<f64>, f64) = (advice.late_seconds, advice.hold_longer_seconds);
    assert_eq!(late, None);
    assert!(advice.retry_tick < run.world().tick() && !advice.to_string().is_empty());
    let saved = played(&setup, &advice.inputs);
    assert_eq!((saved.world().outcome(), saved.world().player().state), (Outcome::Running, State::Grounded));
    let path: Vec<Sample> = advice.path;
    assert_eq!(path.last().unwrap().position, saved.world().player().position);
}

#[test]
fn a_scenario_asks_for_its_files_and_lists_its_misses() {
    let text = frozen("inputs/scenarios/files.toml");
    assert!(Scenario::is_meant(&text) && !Scenario::is_meant(&frozen("inputs/room.toml")));
    let scenario = Scenario::parse("files.toml", &text).unwrap();
    assert_eq!(scenario.name(), Some("A tuning and a level by their paths"));

    let mut opened = Vec::new();
    let mut open = |wanted: Wanted| {
        let (Wanted::Tuning(path) | Wanted::Level(path)) = wanted else { panic!("{wanted:?}") };
        opened.push(path.to_owned());
        Ok((path.to_owned(), frozen(&format!("inputs/scenarios/{path}"))))
    };
    assert_eq!(scenario.run(scenario.setup(NO_SETTINGS, &mut open).unwrap()), Ok(Vec::new()));

    let misses = scenario.run(scenario.setup(&["walkSpeed=240"], &mut open).unwrap()).unwrap();
    let places: Vec<(usize, u64, &'static str)> =
        misses.iter().map(|miss| (miss.line, miss.tick, miss.field)).collect();
    assert_eq!(places, [(8, 30, "x"), (10, 30, "vx")]);
    let [expected, actual]: [&String; 2] = [&misses[1].expected, &misses[1].actual];
    assert!(expected.contains("300") && actual.contains("240") && misses[1].to_string().contains("vx"));
    assert_eq!(opened[..2], ["../tuning.toml", "../room.toml"]);
}

#[test]
fn a_run_becomes_a_scenario_that_passes() {
    let setup = Setup::in_level(tuning("jumpHeight=120"), level("room"));
    let run = played(&setup, &Script::parse("s.txt", "70 tap").unwrap());
    let scenario = Scenario::parse("s.toml", &Scenario::text_of(&run, "Mine", None)).unwrap();
    let its_setup = scenario.setup(NO_SETTINGS, |wanted| panic!("{wanted:?}")).unwrap();
    assert_eq!(scenario.run(its_setup), Ok(Vec::new()));
    assert_ne!(scenario.run(setup.with_tuning(tuning(""))), Ok(Vec::new()));
}
