use runner_core::check::Scenario;
use runner_core::{Bot, Controls, Divergence, Input, Level, Replay, Run, Setup, limits};

use crate::room::{room, setup};
use crate::tuning;

/// Twenty seconds of the bot, with a slip now and then; in a level, of walking and hopping.
fn played(mut run: Run) -> Run {
    for tick in 0..2400 {
        let slip = run.world().quiz().is_some() && tick % 700 == 260;
        let input = if run.world().setup().level().is_some() {
            Input { right: true, jump: tick % 90 < 9, ..Input::NONE }
        } else {
            Bot::Perfect.input(run.world())
        };
        run.step(if slip { Input::TAP } else { input });
    }
    run
}

fn runs() -> [Run; 4] {
    let level =
        setup("walkSpeed=77.7", &room(&["plank 300.1 60.2 33.3 0.1", "hazard 1500 0 5 5", "goal 1900 0 50 50"]));
    let [runner, ninja, level] =
        [Setup::runner(tuning("gravity=3333 jumpSpeed=777"), 3), Setup::ninja(tuning("operations=[-,/]"), 3), level]
            .map(|setup| played(Run::new(setup).unwrap()));
    let carried = played(level.rewound(500).carried_into(level.world().setup().clone()).unwrap());
    [runner, ninja, level, carried]
}

fn replayed(text: &str) -> Result<(String, Option<Divergence>), String> {
    let replay = Replay::parse("r.replay", text).map_err(|problems| problems.to_string())?;
    let (world, divergence) = replay.play(|_, _| Ok(())).unwrap();
    Ok((world.checksum(), divergence))
}

#[test]
fn a_replay_ends_where_its_run_did_in_every_mode() {
    for run in runs() {
        let text = Replay::of(&run).to_string();
        assert_eq!(replayed(&text), Ok((run.world().checksum(), None)));
        assert_eq!(Replay::parse("r", &text).unwrap().to_string(), text);
    }
}

#[test]
fn a_replay_needs_no_generator() {
    for run in &runs()[..2] {
        let text = Replay::of(run)
            .to_string()
            .replace("seed = 3", "seed = 4")
            .replace("hazardChance = 0.3", "hazardChance = 1");
        assert!(text.contains("seed = 4") && text.contains("hazardChance = 1"));
        assert_eq!(replayed(&text), Ok((run.world().checksum(), None)));
    }
}

#[test]
fn a_replay_cut_anywhere_says_so() {
    let text = Replay::of(&runs()[1]).to_string();
    for length in 0..text.trim_end().len() {
        let error = replayed(&text[..length]).unwrap_err();
        assert!(error.contains("cut short"), "after {length} bytes: {error}");
    }
}

#[test]
fn a_wrong_edit_or_a_later_format_says_so() {
    let text = Replay::of(&runs()[0]).to_string();
    for (from, to, message) in [
        ("format = 1", "format = 2\n<new syntax>", "format version 2"),
        ("format = 1", "format = 3\n<new syntax>", "format version 3, later than"),
        ("fuel = 0.2", "fool = 0.2", "format version 1"),
        ("\nplatform -2000", "\nplatform x", "`x` is not a usable number"),
        (" grounded 0.2 running\n", " grounded\n", "a checkpoint has 8 fields"),
        ("mode = \"runner\"", "", "no `mode`"),
        ("fuel = 0.2", "fuel = 20", "`fuel`"),
    ] {
        let error = replayed(&text.replacen(from, to, 1)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    let (_, longer) = replayed(&text.replace("'''\n# tick x", "5\n'''\n# tick x")).unwrap();
    assert_eq!(longer.map(|divergence| (divergence.field, divergence.played)), Some(("tick", "2405".into())));
}

#[test]
fn only_a_replay_with_a_later_key_or_word_is_format_2() {
    let right = Controls::from(Input { right: true, ..Input::NONE });
    let cases = [
        ("", right, 1),
        ("", right.with_down(true), 2),
        ("sprintSpeed=500 timeToTopSpeed=0.3", right.with_sprint(true), 2),
    ];
    for (settings, controls, format) in cases {
        let mut run = Run::new(setup(settings, &room(&[]))).unwrap();
        for _ in 0..200 {
            run.step_with(controls);
        }
        let text = Replay::of(&run).to_string();
        assert!(text.contains(&format!("\nformat = {format}\n")), "{text}");
        assert_eq!(text.contains("sprintSpeed"), format == 2, "the first release refuses a key that it does not know");
        assert_eq!(replayed(&text), Ok((run.world().checksum(), None)));
        assert_eq!(run.rewound(200).world().checksum(), run.world().checksum());
    }
}

/// The replay of a few steps from where `run` stands.
fn replay_of_a_walk(mut run: Run) -> String {
    for _ in 0..10 {
        run.step(Input { right: true, ..Input::NONE });
    }
    let text = Replay::of(&run).to_string();
    assert_eq!(replayed(&text), Ok((run.world().checksum(), None)));
    text
}

#[test]
fn a_level_comes_back_the_same_from_a_replay_and_from_a_scenario() {
    let pieces = ["goal 1900 0 50 50", "hazard 1500 0 5 5", "plank 300.1 60.2 33.3 0.1", "box -7.7 900 0.1 0.2"];
    let original = setup("", &format!("name = 'a \"b\"'\n{}", room(&pieces)));
    let run = Run::new(original.clone()).unwrap();
    let from_replay = Replay::parse("r", &replay_of_a_walk(run.clone())).unwrap().setup().clone();
    let scenario = Scenario::parse("s", &Scenario::text_of(&run, "s", None)).unwrap();
    let from_scenario = scenario.setup(&[""; 0], |wanted| panic!("{wanted:?}")).unwrap();

    let level = original.level().unwrap();
    for copy in [from_replay, from_scenario] {
        let copy = copy.level().unwrap();
        assert_eq!(copy.name(), level.name());
        assert_eq!(copy.start(), level.start());
        assert_eq!(copy.pieces(), level.pieces());
    }
}

#[test]
fn whatever_a_level_file_can_lead_to_plays_as_a_replay() {
    let sliver = room(&["box 110 0 1e-12 1e-12"]);
    let long_name = format!("name = \"{}\"\n{}", "\\u0001".repeat(200), room(&[]));
    for text in [sliver, long_name] {
        replay_of_a_walk(Run::new(setup("", &text)).unwrap());
    }

    let widest = setup("", "start = [1e8, 1]\nbox = { x = 1e8, y = 0, width = 1e8, height = 1 }");
    let past_the_limit = played(Run::new(widest.clone()).unwrap()).carried_into(widest).unwrap();
    assert!(past_the_limit.world().player().position.x > limits::COORDINATE);
    replay_of_a_walk(past_the_limit);

    let high_floor = "start = [100, 501]\nbox = { x = 0, y = 500, width = 200, height = 1 }";
    let both_floors = high_floor.replace("box = ", "box = [{ x = 0, y = 0, width = 9000, height = 1 }, ") + "]";
    let on_the_low_floor = played(Run::new(setup("", &both_floors)).unwrap());
    let below_every_box = on_the_low_floor.carried_into(setup("", high_floor)).unwrap();
    assert_eq!(below_every_box.world().player().position.y, 1.0);
    replay_of_a_walk(below_every_box);
}

#[test]
fn what_a_level_file_may_not_hold_a_replay_may_not_either() {
    struct Case {
        /// The file's pieces.
        tables: &'static str,
        /// The replay's.
        records: &'static str,
        start: &'static str,
        file_fault: &'static str,
        replay_fault: &'static str,
    }
    const FLOOR: Case = Case {
        tables: "box = { x = 0, y = -50, width = 2000, height = 50 }",
        records: "box 0 2000 -50 0\n",
        start: "[100.0, 0.0]",
        file_fault: "",
        replay_fault: "",
    };
    let cases = [
        Case {
            tables: "hazard = { x = 0, y = 0, width = 1, height = 1 }",
            records: "hazard 0 1 0 1\n",
            file_fault: "no box to stand on",
            replay_fault: "no box to stand on",
            ..FLOOR
        },
        Case {
            tables: "box = { x = 9, y = 0, width = -1, height = 1 }",
            records: "box 9 8 0 1\n",
            file_fault: "no area",
            replay_fault: "inside out",
            ..FLOOR
        },
        Case {
            tables: "box = { x = 0, y = -3e8, width = 1, height = 1 }",
            records: "box 0 1 -3e8 0\n",
            file_fault: "to 100000000",
            replay_fault: "limit of 100000000",
            ..FLOOR
        },
        Case {
            tables: "box = { x = 0, y = 0, width = 1, height = 1 }\n\
                goal = { x = 0, y = 0, width = 1, height = 1 }\nGoal = { x = 0, y = 0, width = 1, height = 1 }",
            records: "box 0 1 0 1\ngoal 0 1 0 1\ngoal 0 1 0 1\n",
            file_fault: "given twice",
            replay_fault: "second goal",
            ..FLOOR
        },
        Case { start: "[3e8, 0]", file_fault: "out of range", replay_fault: "out of range", ..FLOOR },
        Case { start: "[100, -9]", file_fault: "inside the box", replay_fault: "inside the box", ..FLOOR },
    ];
    let good_replay = replay_of_a_walk(Run::new(setup("", &room(&[]))).unwrap());
    for case in cases {
        let level = Level::parse("l", &format!("start = {}\n{}", case.start, case.tables));
        let error = level.and_then(|level| Run::new(Setup::in_level(tuning(""), level))).unwrap_err().to_string();
        assert!(error.contains(case.file_fault), "{error}");

        let replay = good_replay.replace(FLOOR.records, case.records).replace(FLOOR.start, case.start);
        let error = replayed(&replay).unwrap_err();
        assert!(error.contains(case.replay_fault), "{error}");
    }

    let too_many = "limit of 200000 boxes and other parts";
    let error = Level::parse("l", &"[[box]]\n".repeat(limits::BOXES + 1)).unwrap_err();
    assert!(error.to_string().contains(too_many), "{error}");
    let error = replayed(&good_replay.replace(FLOOR.records, &FLOOR.records.repeat(limits::BOXES + 1))).unwrap_err();
    assert!(error.contains(too_many), "{error}");
}
