use runner_core::check::Scenario;
use runner_core::{Key, Layers, Level, Problems, Tuning};

use crate::{assert_near, tuning};

fn parse(text: &str) -> Tuning {
    Tuning::parse("t.toml", text).unwrap_or_else(|problems| panic!("{problems}"))
}

#[test]
fn any_two_jump_keys_give_the_other_two() {
    let jump = [("jumpHeight", 80.0), ("timeToJumpApex", 0.4), ("jumpSpeed", 400.0), ("gravity", 1000.0)];
    for chosen in (0..16_u32).filter(|chosen| chosen.count_ones() >= 2) {
        let lines = jump.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        let tuning = parse(&lines.map(|(_, (name, value))| format!("{name} = {value}\n")).collect::<String>());
        for (name, value) in jump {
            assert_near(tuning[Key::named(name).unwrap()], value);
        }
    }
}

#[test]
fn one_jump_key_keeps_the_time_of_the_layer_below() {
    for (setting, height, time) in [
        ("jumpHeight=40", 40.0, 0.4),
        ("gravity=500", 40.0, 0.4),
        ("jumpSpeed=200", 40.0, 0.4),
        ("timeToJumpApex=0.2", 80.0, 0.2),
    ] {
        let tuning =
            Layers::default().file("t.toml", "jumpSpeed = 400\ngravity = 1000").settings(&[setting]).finish().unwrap();
        assert_near(tuning[Key::JumpHeight], height);
        assert_near(tuning[Key::TimeToJumpApex], time);
    }
}

#[test]
fn full_jump_height_gives_the_fuel() {
    assert_near(parse("fullJumpHeight = 180")[Key::Fuel], 0.1);
    assert_eq!(parse("fullJumpHeight = 100")[Key::Fuel], 0.0);
    assert_eq!(parse("fullJumpHeight = 260.1\nfuel = 0.2"), Tuning::default());
}

#[test]
fn keys_are_checked_against_each_other_only_after_the_last_layer() {
    assert!(Layers::default().file("t.toml", "runSpeed = 800").settings(&["maxRunSpeed=900"]).finish().is_ok());
}

#[test]
fn every_spelling_and_place_of_a_key_is_the_same() {
    let clean = tuning("jumpHeight=80 fuel=1");
    assert_eq!((clean[Key::JumpHeight], clean[Key::Fuel]), (80.0, 1.0));
    for text in [
        "[jump]\njumpHeight = 80.0\nfuel = 1.0\n",
        "jump_height = 80\nFUEL = 1",
        "\u{feff}[Jump]\r\njump-height\t=\t80  \r\nfuel = 1 # Füllung\r\n",
        "jump.JumpHeight = 8e1\njump.fuel = +1",
        "jump = { jumpHeight = 80, fuel = 1 }",
    ] {
        assert_eq!(parse(text), clean, "{text:?}");
    }
    assert_eq!(tuning("jump.jump_height=80 fuel=.5 fuel=1"), clean);
}

#[test]
fn the_commented_file_gives_the_defaults_and_opens_with_the_four_main_keys() {
    let text = Tuning::commented_file();
    assert_eq!(parse(&text), Tuning::default());
    let keys: Vec<_> =
        text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| Some(line.split_once(" = ")?.0)).collect();
    assert_eq!(keys[..4], ["jumpHeight", "timeToJumpApex", "fuel", "terminalVelocity"]);
}

#[test]
fn each_fault_names_its_line_and_cure() {
    let faults: &[(&str, &[&str])] = &[
        ("fuel = 0,2", &["decimal comma", "0.2"]),
        ("terminalVelocity = 1,000", &["comma", "1000"]),
        ("fuel = 0,2 s", &["decimal comma", "0.2"]),
        ("gravity = 1,000,000", &["comma", "write 1000000"]),
        ("fuel = ,0.2", &["comma", "write 0.2"]),
        ("fuel = 0.2,", &["ends in a comma", "write 0.2"]),
        ("fuel = 0, 2", &["several values", "a point for decimals"]),
        ("tables = 2-5", &["range", "[2, 3, 4, 5]"]),
        ("tables = [2..5]", &["range", "[2, 3, 4, 5]"]),
        ("fuel = 20", &["0 to 5 s", "frames"]),
        ("jumpHieght = 80", &["`jumpHieght`", "did you mean `jumpHeight`"]),
        ("timeToJumpApex = 0", &["0.02 to 5 s"]),
        ("jumpHeight = nan", &["1 to 5000 px"]),
        ("jumpHeight = inf", &["1 to 5000 px"]),
        ("gravity = -3200", &["no minus"]),
        ("gravity = 9.8", &["`jumpHeight` would be", "px/s²"]),
        ("tickRate = 60.5", &["whole"]),
        ("fuel = \"0.2\"", &["remove the quotes"]),
        ("fuel = 0.2s", &["unit"]),
        ("fuel = 200 ms", &["unit", "0.2"]),
        ("jumpHeight = 100 px", &["unit"]),
        ("fuel = .5", &["write 0.5"]),
        ("fuel = 1/3", &["calculation"]),
        ("fuel: 0.2", &["key = value"]),
        ("fuel =", &["no value"]),
        ("fuel = true", &["a number"]),
        ("fuel\u{a0}= 0.2", &["no-break space"]),
        ("facts = [“7 x 8”]", &["curly quotes"]),
        ("facts = [\"7 / 2\"]", &["whole"]),
        ("operations = [\"%\"]", &["unknown sign"]),
        ("tables = []", &["nothing to ask"]),
        ("fuel = 0.1\nfuel = 0.2", &["twice"]),
        ("jump_height = 1\njumpHeight = 2", &["twice", "t.toml:2"]),
        ("[course]\nfuel = 0.1", &["[course]", "under [jump]"]),
        ("[jmup]", &["did you mean `jump`"]),
        ("runSpeed = 800", &["`runSpeed`", "`maxRunSpeed`"]),
        ("fullJumpHeight = 50", &["below `jumpHeight`"]),
        ("fuel = 0.1\nfullJumpHeight = 260", &["`fuel`", "`fullJumpHeight`", "180"]),
        (
            "jumpHeight = 100\ntimeToJumpApex = 0.25\ngravity = 3210",
            &["`jumpHeight`", "`timeToJumpApex`", "`gravity`", "3200"],
        ),
    ];
    for (text, parts) in faults {
        let problems = Tuning::parse("t.toml", &format!("# a comment\n{text}\n")).expect_err(text);
        let message = problems.to_string();
        assert_eq!(problems.iter().count(), 1, "{message}");
        assert!(message.contains(&format!("t.toml:{}: ", 1 + text.lines().count())), "{message}");
        for part in *parts {
            assert!(message.contains(part), "no {part:?} in {message}");
        }
    }
}

#[track_caller]
fn only_cure<T: std::fmt::Debug>(result: Result<T, Problems>) -> String {
    let problems = result.unwrap_err();
    let [problem] = problems.iter().collect::<Vec<_>>()[..] else { panic!("{problems}") };
    problem.cure().to_owned()
}

#[test]
fn a_list_with_no_brackets_is_shown_with_them() {
    for (key, written, list) in [
        ("tables", "6, 7", "[6, 7]"),
        ("tables", "6,7", "[6, 7]"),
        ("tables", "6,7,8 # this week", "[6, 7, 8]"),
        ("tables", "6 7", "[6, 7]"),
        ("tables", "6,", "[6]"),
        ("quiz.Tables", "(6, 7)", "[6, 7]"),
        ("[quiz]\ntables", "6,7\r", "[6, 7]"),
        ("operations", r#""+", "-""#, r#"["+", "-"]"#),
        ("operations", "+, -", r#"["+", "-"]"#),
        ("facts", r#""7 x 8", "6 x 9""#, r#"["7 x 8", "6 x 9"]"#),
        ("facts", "7 x 8, 9-6", r#"["7 x 8", "9-6"]"#),
        ("facts", "56/7", r#"["56/7"]"#),
    ] {
        let cure = only_cure(Tuning::parse("t.toml", &format!("{key} = {written}\n")));
        assert_eq!(cure, format!("write {list}"), "{key} = {written}");
        parse(&format!("{key} = {list}"));
    }
}

#[test]
fn a_list_with_no_brackets_is_shown_with_them_in_levels_and_scenarios() {
    let floor = "[[box]]\nx = 0\ny = -50\nwidth = 500\nheight = 50\n";
    for (written, list) in [("100, 100", "[100, 100]"), ("100,100", "[100, 100]"), ("(0.5, -2)", "[0.5, -2]")] {
        assert_eq!(only_cure(Level::parse("l.toml", &format!("start = {written}\n{floor}"))), format!("write {list}"));
    }
    let scenario = |rest: &str| Scenario::parse("s.toml", &format!("script = '9'\n[[expect]]\ntick = 1\n{rest}\n"));
    assert_eq!(only_cure(scenario("x = 3\n[tuning]\ntables = 6,7")), "write [6, 7]");
    assert!(only_cure(scenario("event = 'jumped', 'apex'")).ends_with("write ['jumped', 'apex']"));
}

#[test]
fn every_error_comes_at_once() {
    let text =
        "[jump]\nfuel = 0,2\njumpHieght = 80\ntimeToJumpApex = 0\ncoyoteTime = 80 ms\n[course]\nrunSpeed = 900\n";
    let problems = Layers::default().file("t.toml", text).settings(&["lives=0", "nonsense"]).finish().unwrap_err();
    let mut lines: Vec<_> = problems.iter().map(|problem| problem.line()).collect();
    lines.sort();
    assert_eq!(lines, [None, None, Some(2), Some(3), Some(4), Some(5), Some(7)], "{problems}");
}

#[test]
fn a_key_that_the_others_leave_with_no_effect_gets_a_warning() {
    let cases = [
        (Key::Fuel, "fuel=1 boostGravityScale=1", "boostSpeedScale=2"),
        (Key::BoostSpeedScale, "boostSpeedScale=2 fuel=0", "fuel=0.1"),
        (Key::ApexSpeed, "apexSpeed=50", "apexGravityScale=0.5"),
        (Key::ApexGravityScale, "apexGravityScale=0.5", "apexSpeed=50"),
        (Key::SprintSpeed, "sprintSpeed=300", "walkSpeed=200"),
        (Key::AirControl, "airControl=0.5", "timeToTurn=0.1"),
        (Key::AirFriction, "airFriction=0.5", "timeToStop=0.1"),
        (Key::OverspeedFriction, "overspeedFriction=0.5 timeToStop=1", "sprintSpeed=400"),
        (Key::JumpBoost, "jumpBoost=50", "timeToStop=0.1"),
        (Key::WallSlideSpeed, "wallSlideSpeed=1000", "terminalVelocity=1200"),
        (Key::WallJumpLock, "wallJumpLock=0.3", "wallJumpSpeed=200"),
    ];
    for (key, idle, cure) in cases {
        let layers = Layers::default().settings(&idle.split(' ').collect::<Vec<_>>());
        let warnings = layers.warnings();
        assert!(warnings.len() == 1 && warnings[0].contains(&format!("`{key}` has no effect")), "{warnings:?}");
        assert_eq!(layers.settings(&[cure]).warnings(), [""; 0]);
    }
    assert_eq!(Layers::default().settings(&["airControl=0", "airFriction=0"]).warnings(), [""; 0]);
    assert_eq!(Layers::default().file("t", &Tuning::commented_file()).warnings(), [""; 0]);
}

#[test]
fn a_name_from_another_engine_gets_ours() {
    let cases = [
        ("acceleration", "`timeToTopSpeed`"),
        ("FRICTION", "`timeToStop`"),
        ("jump_cut", "`boostGravityScale`"),
        ("wallJump", "`wallJumpSpeed`"),
    ];
    for (theirs, ours) in cases {
        let in_a_file = Tuning::parse("t.toml", &format!("[player]\n{theirs} = 1"));
        for refused in [in_a_file, Tuning::default().with(&[format!("{theirs}=1")])] {
            assert!(refused.unwrap_err().to_string().contains(ours), "{theirs}");
        }
    }
}

#[test]
fn a_switch_is_read_listed_and_saved_as_true_or_false() {
    let on = tuning("dropThrough=true");
    assert_eq!(Tuning::default().changes(&on)[0].to_string(), "dropThrough false → true");
    let saved = on.written_into("t", "[player]\ndropThrough = false # mine\n", &[Key::DropThrough], &[]).unwrap();
    assert_eq!(saved, "[player]\ndropThrough = true # mine\n");
    assert!(Tuning::parse("t", "dropThrough = 1").unwrap_err().to_string().contains("true or false"));
}
