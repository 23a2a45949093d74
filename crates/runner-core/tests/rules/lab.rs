//! What the core does for a tuning lab: arcs, saving, and attempts.

use proptest::prelude::*;
use runner_core::check::{Press, Scenario};
use runner_core::{Bot, Event, Input, Key, Run, Script, Setup, Tuning};

use crate::room::{in_level, room, setup};
use crate::{assert_near, over, press, runner, seeded, tuning};

#[test]
fn a_drawn_arc_is_the_path_that_the_player_then_takes() {
    let right = Input { right: true, ..Input::NONE };
    let mut on_course = runner("tickRate=165", 3);
    for _ in 0..420 {
        on_course.step(Input::NONE);
    }
    for world in [on_course, in_level("", &room(&["box 150 200 300 20", "box 260 0 50 60"]))] {
        for kind in Press::ALL {
            let arc = kind.preview(&world, right);
            let hold = kind.hold_ticks(world.setup().tuning());
            let mut played = world.clone();
            for (tick, sample) in arc.path.iter().enumerate().skip(1) {
                let has_landed =
                    played.step(Input { right: true, ..press(tick as u64 - 1, hold) }).contains(Event::Landed);
                let player = played.player();
                assert!(player.state == sample.state && player.position.y == sample.position.y);
                assert!(
                    player.position.x == sample.position.x
                        || has_landed && tick + 1 == arc.path.len() && player.position.x - sample.position.x < 3.0
                );
            }
            assert_near(arc.flight.height, played.player().highest_y - world.player().position.y);
        }
    }
}

/// `text` after the lab has laid `settings` over it and saved.
fn saved(text: &str, settings: &str) -> String {
    let before = Tuning::parse("t", text).unwrap();
    let after = over(&before, settings).unwrap();
    let keys: Vec<_> = before.changes(&after).iter().map(|change| change.key).collect();
    after.written_into("t", text, &keys, &[]).unwrap()
}

#[test]
fn saving_changes_only_the_values_that_changed() {
    let odd = "\u{feff}# Größe\r\n[Jump]  # mine\r\nfuel\t= 0.20\r\njump_height =  100.0   # feel\r\n\r\n[course]\r\nrunSpeed=3_60";
    for (text, settings, expected) in [
        (odd, "", odd.to_owned()),
        (odd, "jumpHeight=125", odd.replace("100.0", "125.0")),
        (
            odd,
            "runSpeed=400 coyoteTime=0",
            odd.replace("3_60", "400").replace("mine\r\n", "mine\r\ncoyoteTime = 0\r\n"),
        ),
        (odd, "walkSpeed=200", odd.replace("# Größe", "walkSpeed = 200\r\n# Größe")),
        ("[jump]", "fuel=0", "[jump]\nfuel = 0".into()),
        ("jumpSpeed = 800\ngravity = 3200\n", "jumpHeight=90", "jumpSpeed = 720\ngravity = 2880\n".into()),
        ("fullJumpHeight = 260\n", "fuel=0.1", "fullJumpHeight = 180\n".into()),
        ("gravity = 3200\n", "timeToJumpApex=0.5", "gravity = 800\ntimeToJumpApex = 0.5\n".into()),
        (
            "# Mine\n\n[jump]\n",
            "walkSpeed=200 runSpeed=99",
            "# Mine\n\nwalkSpeed = 200\nrunSpeed = 99\n[jump]\n".into(),
        ),
        ("# Mine\nfuel = 0\n\n# Up\n[jump]", "lives=9", "# Mine\nfuel = 0\nlives = 9\n\n# Up\n[jump]".into()),
        ("[jump]", "fuel=0 airJumps=1", "[jump]\nfuel = 0\nairJumps = 1".into()),
        ("boostGravityScale = 0.5\nfull_jump_height = 164\n", "fuel=3", "boostGravityScale = 0.5\nfuel = 3\n".into()),
        ("tables = [\n  2, # two\n]\n", "tables=[7,8]", "tables = [7, 8]\n".into()),
    ] {
        assert_eq!(saved(text, settings), expected);
    }
}

/// The ones of `items` that are picked, each followed by `gap`.
fn picked(items: &[&str], picks: &[bool], gap: &str) -> String {
    let mut text = String::new();
    for (item, &is_picked) in items.iter().zip(picks) {
        if is_picked {
            text += item;
            text += gap;
        }
    }
    text
}

/// Lines that agree with each other, so that any choice of them is a good file.
const LINES: [&str; 8] = [
    "jumpHeight = 100",
    "timeToJumpApex = 0.25",
    "jumpSpeed = 800",
    "gravity = 3200",
    "fuel = 0.2",
    "fullJumpHeight = 260",
    "facts = ['2x2']",
    "tables = 3",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_saved_file_gives_the_saved_tuning_whichever_keys_it_uses(
        lines in any::<[bool; 8]>(),
        edits in any::<[bool; 6]>(),
        height in 20.0..90.0,
        time in 0.1..0.9,
    ) {
        let text = picked(&LINES, &lines, "\n");
        let height = format!("jumpHeight={height}");
        let time = format!("timeToJumpApex={time}");
        let settings = picked(&[&height, &time, "fuel=0.05", "facts=7x8", "tables=9", "operations=+"], &edits, " ");

        let before = Tuning::parse("t", &text).unwrap();
        let wanted = over(&before, &settings).unwrap();
        let got = Tuning::parse("t", &saved(&text, &settings)).unwrap();
        for key in [Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel] {
            assert_near(got[key], wanted[key]);
        }
        for key in [Key::Facts, Key::Tables, Key::Operations] {
            prop_assert_eq!(got.text(key), wanted.text(key));
        }
    }
}

fn played(setup: Setup, script: &str) -> Run {
    let mut run = Run::new(setup).unwrap();
    for input in Script::parse("s", &script.replace(';', "\n")).unwrap().inputs() {
        run.step(input);
    }
    run
}

#[test]
fn an_attempt_becomes_a_scenario_that_passes_and_guards_the_file() {
    let level = room(&["plank 200.1 60.2 99.9 0.1", "hazard 900 0 5 5", "goal 1900 0 50 50"]);
    let mut ninja = Run::new(Setup::ninja(tuning("jumpHeight=120 tables=7"), 5)).unwrap();
    for _ in 0..3000 {
        ninja.step(Bot::Perfect.input(ninja.world()));
    }
    for run in [played(setup("jumpHeight=120 fuel=0.1", &level), "20 right; 15 right jump; 400 right"), ninja] {
        let scenario =
            Scenario::parse("s", &Scenario::text_of(&run, "a \"feel\"", Some(("t.toml", &tuning("jumpHeight=120")))))
                .unwrap();
        let misses = |file: &str| {
            scenario.run(scenario.setup(&[""; 0], |_| Ok(("t.toml".into(), file.into()))).unwrap()).unwrap().len()
        };
        assert!(misses("jumpHeight = 120") == 0 && misses("jumpHeight = 119") > 0);
    }
}

#[test]
fn an_attempt_drops_the_standing_about_and_keeps_its_timing_at_another_tick_rate() {
    assert!(played(setup("", &room(&[])), "500").trimmed().is_none());
    let attempt = played(setup("", &room(&[])), "500; 40 right; 900 tap").trimmed().unwrap();
    assert_eq!(attempt.inputs().to_string(), "30\n40 right\n90 tap\n");
    assert_eq!(attempt.inputs().retimed(0.5).to_string(), "15\n20 right\n45 tap\n");
}
