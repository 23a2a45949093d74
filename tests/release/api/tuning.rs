use std::ops::RangeInclusive;

use runner_core::Takes::{List, Number, Whole};
use runner_core::{Change, Fact, Group, Key, Layers, Operation, Problems, Takes, Tuning};

use super::{assert_keeps, assert_near};
use crate::{frozen, tuning};

/// Each key with its name, table, unit, range and default. For a list, the default is its length.
const KEYS: [(Key, &str, Group, &str, Takes, f64); 32] = [
    (Key::JumpHeight, "jumpHeight", Group::Jump, "px", Number(1.0..=5000.0), 100.0),
    (Key::TimeToJumpApex, "timeToJumpApex", Group::Jump, "s", Number(0.02..=5.0), 0.25),
    (Key::Fuel, "fuel", Group::Jump, "s", Number(0.0..=5.0), 0.2),
    (Key::TerminalVelocity, "terminalVelocity", Group::Jump, "px/s", Number(5.0..=100_000.0), 1000.0),
    (Key::JumpSpeed, "jumpSpeed", Group::Jump, "px/s", Number(0.4..=500_000.0), 800.0),
    (Key::Gravity, "gravity", Group::Jump, "px/s²", Number(0.08..=25_000_000.0), 3200.0),
    (Key::FullJumpHeight, "fullJumpHeight", Group::Jump, "px", Number(1.0..=2_505_000.0), 260.0),
    (Key::FallGravityScale, "fallGravityScale", Group::Jump, "", Number(0.1..=10.0), 1.0),
    (Key::CoyoteTime, "coyoteTime", Group::Jump, "s", Number(0.0..=1.0), 0.08),
    (Key::JumpBuffer, "jumpBuffer", Group::Jump, "s", Number(0.0..=1.0), 0.1),
    (Key::AirJumps, "airJumps", Group::Jump, "", Whole(0.0..=20.0), 0.0),
    (Key::CornerCorrection, "cornerCorrection", Group::Jump, "px", Number(0.0..=50.0), 4.0),
    (Key::PlayerWidth, "playerWidth", Group::Player, "px", Number(1.0..=500.0), 25.0),
    (Key::PlayerHeight, "playerHeight", Group::Player, "px", Number(1.0..=500.0), 50.0),
    (Key::WalkSpeed, "walkSpeed", Group::Player, "px/s", Number(10.0..=20_000.0), 300.0),
    (Key::RunSpeed, "runSpeed", Group::Course, "px/s", Number(10.0..=20_000.0), 360.0),
    (Key::MaxRunSpeed, "maxRunSpeed", Group::Course, "px/s", Number(10.0..=20_000.0), 720.0),
    (Key::RunAcceleration, "runAcceleration", Group::Course, "px/s²", Number(0.0..=10_000.0), 4.0),
    (Key::MinJumpWindow, "minJumpWindow", Group::Course, "s", Number(0.01..=2.0), 0.15),
    (Key::MinPlatformHeight, "minPlatformHeight", Group::Course, "px", Number(1.0..=719.0), 80.0),
    (Key::MaxPlatformHeight, "maxPlatformHeight", Group::Course, "px", Number(1.0..=719.0), 400.0),
    (Key::HazardChance, "hazardChance", Group::Course, "", Number(0.0..=1.0), 0.3),
    (Key::UpdateFrequency, "updateFrequency", Group::Quiz, "s", Number(0.01..=30.0), 1.0),
    (Key::UpdateDuration, "updateDuration", Group::Quiz, "s", Number(0.1..=300.0), 10.0),
    (Key::DisplayDelay, "displayDelay", Group::Quiz, "s", Number(0.0..=60.0), 2.0),
    (Key::Lives, "lives", Group::Quiz, "", Whole(1.0..=1000.0), 3.0),
    (Key::Questions, "questions", Group::Quiz, "", Whole(0.0..=10_000.0), 20.0),
    (Key::QuizRunSpeed, "quizRunSpeed", Group::Quiz, "px/s", Number(10.0..=20_000.0), 280.0),
    (Key::Operations, "operations", Group::Quiz, "", List(""), 1.0),
    (Key::Tables, "tables", Group::Quiz, "", List(""), 11.0),
    (Key::Facts, "facts", Group::Quiz, "", List(""), 0.0),
    (Key::TickRate, "tickRate", Group::Simulation, "ticks/s", Whole(30.0..=1000.0), 120.0),
];

#[test]
fn signatures() {
    let _: fn(&str, &str) -> Result<Tuning, Problems> = Tuning::parse;
    let _: fn(&Tuning, &[String]) -> Result<Tuning, Problems> = Tuning::with;
    let _: fn(&Tuning, Key) -> String = Tuning::text;
    let _: fn(&Tuning, &Tuning) -> Vec<Change> = Tuning::changes;
    let _: fn(&Tuning) -> &[Operation] = Tuning::operations;
    let _: fn(&Tuning) -> &[i32] = Tuning::tables;
    let _: fn(&Tuning) -> &[Fact] = Tuning::facts;
    let _: fn(&Tuning, &[Key]) -> Vec<String> = Tuning::settings;
    let _: fn(&Tuning, &str, &str, &[Key], &[Key]) -> Result<String, Problems> = Tuning::written_into;
    let _: fn() -> String = Tuning::commented_file;

    let _: fn(Tuning) -> Layers = Layers::over;
    let _: fn(Layers, &str, &str) -> Layers = Layers::file;
    let _: fn(Layers, &[String]) -> Layers = Layers::settings;
    let _: fn(Layers) -> Result<Tuning, Problems> = Layers::finish;

    let _: &'static [Key] = Key::ALL;
    let _: fn(&str) -> Option<Key> = Key::named;
    let _: [fn(Key) -> &'static str; 3] = [Key::name, Key::unit, Key::meaning];
    let _: fn(Key) -> Group = Key::group;
    let _: fn(Key) -> Takes = Key::takes;
    let _: fn(Key) -> bool = Key::is_derived;
    let _: fn(Key) -> String = Key::range_in_words;

    let _: &'static [Group] = Group::ALL;
    let _: fn(Group) -> &'static str = Group::name;
    let _: &'static [Operation] = Operation::ALL;
    let _: fn(Operation) -> &'static str = Operation::ascii;
    let _: fn(Fact) -> i32 = Fact::answer;
}

fn covers(range: &RangeInclusive<f64>, released: &RangeInclusive<f64>) -> bool {
    range.contains(released.start()) && range.contains(released.end())
}

#[test]
fn every_key_keeps_its_name_and_default_and_takes_what_it_took() {
    assert_keeps(Key::ALL, &KEYS.map(|(key, ..)| key));
    for (key, name, group, unit, takes, default) in KEYS {
        assert_eq!((key.name(), key.group(), key.unit()), (name, group, unit));
        assert_eq!(key.to_string(), name);
        assert_eq!(Key::named(name), Some(key));
        assert_eq!(Tuning::default()[key], default, "{name}");
        assert_eq!(key.is_derived(), matches!(key, Key::JumpSpeed | Key::Gravity | Key::FullJumpHeight));
        assert!(group.keys().any(|member: Key| member == key), "{name}");
        assert!(!key.meaning().is_empty() && !key.range_in_words().is_empty(), "{name}");
        match (key.takes(), takes) {
            (Number(range), Number(released)) | (Whole(range), Whole(released)) => {
                assert!(covers(&range, &released), "{name} takes {range:?}, and took {released:?}");
            }
            (List(items), List(_)) => assert!(!items.is_empty()),
            (now, released) => panic!("{name} takes {now:?}, and took {released:?}"),
        }
    }
    assert_eq!(Key::named("JUMP_height"), Some(Key::JumpHeight));
    assert_eq!(Key::named("noSuchKey"), None);
}

#[test]
fn groups_keep_their_names() {
    let groups = [Group::Jump, Group::Player, Group::Course, Group::Quiz, Group::Simulation];
    assert_keeps(Group::ALL, &groups);
    assert_eq!(groups.map(Group::name), ["jump", "player", "course", "quiz", "simulation"]);
}

#[test]
fn speed_and_gravity_follow_from_height_and_time() {
    let parsed = Tuning::parse("t.toml", "jumpHeight = 120\ntimeToJumpApex = 0.3").unwrap();
    assert_near(parsed[Key::Gravity], 2.0 * 120.0 / (0.3 * 0.3));
    assert_near(parsed[Key::JumpSpeed], 800.0);
    assert_near(parsed[Key::FullJumpHeight], 120.0 + 800.0 * 0.2);

    assert_near(tuning("jumpHeight=50 jumpSpeed=600")[Key::TimeToJumpApex], 1.0 / 6.0);
    assert_near(tuning("jumpHeight=100 gravity=800")[Key::TimeToJumpApex], 0.5);
    assert_near(tuning("fullJumpHeight=180")[Key::Fuel], 0.1);
}

#[test]
fn the_released_file_and_the_commented_one_give_the_defaults() {
    assert_eq!(Tuning::parse("t.toml", &frozen("inputs/tuning.toml")), Ok(Tuning::default()));
    assert_eq!(Tuning::parse("t.toml", &Tuning::commented_file()), Ok(Tuning::default()));
}

#[test]
fn a_later_layer_wins() {
    let layers = Layers::over(tuning("lives=5 fuel=1")).file("t.toml", "fuel = 0.5\nwalkSpeed = 200");
    assert_eq!(layers.settings(&["walkSpeed=250"]).finish(), Ok(tuning("lives=5 fuel=0.5 walkSpeed=250")));
    assert_eq!(Layers::default().finish(), Ok(Tuning::default()));
}

#[test]
fn a_change_is_listed_and_written_back() {
    let new = tuning("jumpHeight=120");
    let changes = Tuning::default().changes(&new);
    let [change] = &changes[..] else { panic!("{changes:?}") };
    let (key, old_text, new_text): (Key, &String, &String) = (change.key, &change.old, &change.new);
    assert_eq!((key, old_text.as_str(), new_text.as_str()), (Key::JumpHeight, "100", "120"));
    assert_eq!(change.to_string(), "jumpHeight 100 → 120");

    assert_eq!(new.text(key), "120");
    assert_eq!(Tuning::default().with(&new.settings(&[key])).as_ref(), Ok(&new));
    let written = new.written_into("t.toml", "[jump]\njumpHeight = 90 # mine\n", &[key], &[]).unwrap();
    assert_eq!(written, "[jump]\njumpHeight = 120 # mine\n");
}

#[test]
fn the_quiz_lists_are_read() {
    let operations = [Operation::Add, Operation::Subtract, Operation::Multiply, Operation::Divide];
    assert_keeps(Operation::ALL, &operations);
    assert_eq!(operations.map(Operation::ascii), ["+", "-", "*", "/"]);
    assert_eq!(operations.map(|operation| operation.to_string()), ["+", "−", "×", "÷"]);

    let text = "tables = [3, 4]\noperations = ['x', '/']\nfacts = ['7 x 8', '56 ÷ 7', '3 - 8', '2 + 2']";
    let quiz = Tuning::parse("t.toml", text).unwrap();
    assert_eq!(quiz.tables(), [3, 4]);
    assert_eq!(quiz.operations(), [Operation::Multiply, Operation::Divide]);
    assert_eq!(quiz.text(Key::Tables), "[3, 4]");
    let mut sums: Vec<_> = quiz.facts().iter().map(|fact| format!("{fact} = {}", fact.answer())).collect();
    sums.sort();
    assert_eq!(sums, ["2 + 2 = 4", "3 − 8 = -5", "56 ÷ 7 = 8", "7 × 8 = 56"]);
}
