//! Parts in level files, scenarios and replays.

use runner_core::check::{Scenario, route, warnings};
use runner_core::{Level, Material, Medal, Outcome, Rect, Replay, Run, Scenery, Setup, Tuning, World};

use crate::room::{room, setup};

const EVERY_PART: &str = include_str!("../../../../../tests/levels/every-part.toml");

/// `text` comes before a start and a floor, and must give one problem, on `line`.
#[track_caller]
fn check_refused(text: &str, line: usize, fault: &str, cure: &str) {
    let text = format!("{text}\n{}", room(&[]));
    let world = Level::parse("l.toml", &text).and_then(|level| World::new(Setup::in_level(Tuning::default(), level)));
    let problems = world.expect_err("it was accepted");
    let [problem] = problems.iter().collect::<Vec<_>>()[..] else { panic!("{problems}") };
    assert!(
        problem.line() == Some(line) && problem.fault().contains(fault) && problem.cure().contains(cure),
        "{problems}"
    );
}

#[test]
fn each_mistake_in_a_part_names_its_line_and_its_cure() {
    for (list, keys, fault, cure) in [
        ("slope", "", "no `rises`", "rises = \"right\""),
        ("slope", ", rises = 'up'", "unknown direction `up`", "right"),
        ("slope", ", rises = true", "`rises` cannot be", "quotes"),
        ("slope", ", rises = 'left'", "too steep", "`height` 20 or less, or `width` 15 or more"),
        ("spring", "", "no `bounceHeight`", "bounceHeight = 300"),
        ("spring", ", bounceHeight = 0", "out of range", "from 0.1"),
        ("spring", ", bounceHight = 9", "unknown key", "bounceHeight"),
        ("ladder", ", bounceHeight = 9", "a ladder cannot have", "only a [[spring]]"),
        ("coin", ", moveBy = [1, 1]", "a coin cannot have", "one-way box or a hazard"),
        ("hazard", ", moveBy = [1, 1]", "no `period`", "period = 4"),
        ("hazard", ", period = 2", "no `moveBy`", "moveBy = [200, 0]"),
        ("hazard", ", moveBy = 5, period = 2", "not two numbers", "moveBy = [100, 100]"),
        ("hazard", ", moveBy = [1, 1], period = 0", "out of range", "from 0.01"),
        ("hazard", ", moveBy = [1e8, 0], period = 1", "passes the limit", "nearer"),
    ] {
        check_refused(&format!("{list} = [\n{{ x = 500, y = 0, width = 10, height = 30{keys} }}]"), 2, fault, cure);
    }
    check_refused("coin = [100, 60]", 1, "`coin` cannot be a number", "{ x = 100, y = 60 }");
    check_refused("medals = [10, 20]", 1, "not list three times", "gold, silver and bronze");
    check_refused("medals = [30, 20, 10]", 1, "out of order", "shortest first");
    check_refused("scenery = 'mines'", 1, "unknown scenery", "mine");
    check_refused("tuning = 'feel.toml'", 1, "unknown key", "`config`");
    check_refused("enemy = []", 1, "unknown key", "[[hazard]]");
    check_refused("walkSpeed = 200", 1, "unknown key", "tuning file");
    check_refused("scenery = mine", 1, "no quotes", "straight quotes");
    check_refused("config = ''", 1, "empty", "preset");
}

#[test]
fn a_solid_box_cannot_move() {
    let problems = Level::parse("l", &room(&["box 0 90 9 9 moveBy=[1,1] period=1"])).unwrap_err().to_string();
    assert!(problems.contains("a solid box cannot move") && problems.contains("oneWay = true"), "{problems}");
}

#[test]
fn a_start_or_a_checkpoint_with_no_safe_place_is_refused() {
    let slope = "slope = { x = 75, y = 0, width = 100, height = 40, rises = 'right', name = 'ramp' }";
    check_refused(slope, 2, "inside the slope `ramp`", "y = 20");
    let saw = "hazard = { x = 90, y = 0, width = 40, height = 40, moveBy = [300, 0], period = 2 }";
    check_refused(saw, 2, "inside the hazard", "y = 40");
    let spikes = "hazard = { x = 480, y = 0, width = 80, height = 20 }";
    let checkpoint = "checkpoint = { x = 500, y = 0, width = 40, height = 90 }";
    check_refused(&format!("{spikes}\n{checkpoint}"), 2, "no safe place at the checkpoint", "clear of hazards");
}

#[test]
fn a_table_after_a_list_of_its_kind_is_not_called_a_copy() {
    let text = format!("coin = [{{ x = 1, y = 2 }}]\n{}", room(&["coin 5 5 5 5"]));
    let problems = Level::parse("l", &text).unwrap_err().to_string();
    assert!(problems.contains("move this part into that list"), "{problems}");
}

#[test]
fn a_deadly_checkpoint_or_a_buried_part_gets_a_warning() {
    let faults = |pieces: &[&str]| -> String {
        let world = World::new(setup("", &room(pieces))).unwrap();
        warnings(&world).iter().map(|warning| warning.fault().to_owned()).collect()
    };
    assert!(faults(&["checkpoint 2100 0 40 90"]).contains("over a pit"));
    assert!(faults(&["checkpoint 500 99 40 90", "hazard 480 0 80 20"]).contains("over a pit or a hazard"));
    assert!(faults(&["checkpoint 500 0 40 90", "hazard 700 0 20 20 moveBy=[-300,0] period=2"]).contains("path"));
    assert!(faults(&["coin 500 -30 20 20 name='lost'"]).contains("the coin `lost` at x = 500, y = -30 is buried"));
    // The saw's path passes over the player's head, though the rectangle around it does not.
    let fine = [
        "checkpoint 500 99 40 90",
        "hazard 200 0 20 20 moveBy=[400,400] period=2",
        "spring 800 -20 50 20 bounceHeight=9",
    ];
    assert_eq!(faults(&fine), "");
}

#[test]
fn a_coin_needs_no_size() {
    let coins = "coin = [{ x = 1, y = 2 }, { x = 1, y = 2, width = 8 }, { x = 1, y = 2, width = 8, height = 9 }]\n";
    let level = Level::parse("l", &(coins.to_owned() + &room(&[]))).unwrap();
    let areas: Vec<_> = level.pieces()[1..].iter().map(|piece| piece.area).collect();
    assert_eq!(areas, [(20.0, 20.0), (8.0, 8.0), (8.0, 9.0)].map(|(width, height)| Rect::new(1.0, 2.0, width, height)));
}

#[test]
fn a_level_gives_its_config_and_medals() {
    let level = Level::parse("l", EVERY_PART).unwrap();
    assert_eq!((level.config(), level.count(Material::Coin)), (Some("campaign"), 3));
    let earned = [12.0, 12.01, 30.0, 30.01].map(|seconds| level.medals().unwrap().earned(seconds));
    assert_eq!(earned, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]);
}

fn finished_run() -> Run {
    let setup = setup("", &format!("scenery = 'mine'\n{EVERY_PART}"));
    let mut run = Run::new(setup.clone()).unwrap();
    for controls in route(&setup).unwrap().controls() {
        run.step_with(controls);
    }
    assert_eq!(run.world().outcome(), Outcome::Finished);
    run
}

#[test]
fn a_replay_and_a_saved_scenario_hold_every_part() {
    let run = finished_run();
    let level = run.world().setup().level().unwrap();
    let text = Replay::of(&run).to_string();
    assert!(text.contains("format = 2\n"));
    let replay = Replay::parse("r", &text).unwrap();
    let (end, divergence) = replay.play(|_, _| Ok(())).unwrap();
    assert_eq!((divergence, end.coins()), (None, run.world().coins()));

    let scenario = Scenario::parse("s", &Scenario::text_of(&run, "all", None)).unwrap();
    let saved = scenario.setup(&[""; 0], |_| panic!("it needs no file")).unwrap();
    for copy in [replay.setup().level().unwrap(), saved.level().unwrap()] {
        assert_eq!((copy.pieces(), copy.scenery()), (level.pieces(), Scenery::Mine));
    }
    assert_eq!(scenario.run(saved).unwrap(), []);
}

#[test]
fn a_record_belongs_to_the_parts_and_not_to_their_names_or_the_medals() {
    let fingerprint = |from: &str, to: &str| setup("", &EVERY_PART.replace(from, to)).fingerprint();
    let whole = setup("", EVERY_PART).fingerprint();
    for (from, to) in [("\"ferry\"", "\"raft\""), ("[12, 18", "[13, 18")] {
        assert_eq!(fingerprint(from, to), whole);
    }
    for (from, to) in
        [("period = 6", "period = 5"), ("= 360", "= 361"), ("\"left\"", "\"right\""), ("[200, 0]", "[200, 1]")]
    {
        assert_ne!(fingerprint(from, to), whole, "{from}");
    }
}
