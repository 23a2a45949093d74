//! An error points at the mistake, and its cure would mend it.

use runner_core::{Level, Problems, Replay, Run, Setup, Signature, Tuning};

#[track_caller]
fn check<T: std::fmt::Debug>(read: Result<T, Problems>, quoted: &str, fault: &str, cure: &str) {
    let problems = read.unwrap_err();
    let first = problems.iter().next().unwrap();
    let is_right = first.to_string().contains(quoted) && first.fault().contains(fault) && first.cure().ends_with(cure);
    assert!(is_right, "{problems}");
}

#[test]
fn a_level_is_told_the_cure_of_its_own_mistake() {
    let level = |text: &str| Level::parse("f", text);
    check(level("[zone]\nx = 0\n[zone]\nx = 1"), "[zone]", "given twice", "like [[box]]");
    check(level("map = 'a.txt'\n[roles]\ntileSize = 16"), "tileSize", "does not belong", "of the file");
    check(level("[Jump]\njumpHeight = 80"), "", "tuning file", "");
}

#[test]
fn a_number_in_a_cure_has_no_rounding_error() {
    check(Tuning::parse("f", "airControl = 33.3%"), "airControl", "has a unit", "share: 0.333");
    check(Tuning::parse("f", "fuel = 33.3ms"), "fuel", "has a unit", "write 0.0333");
}

#[test]
fn a_damaged_replay_quotes_the_line_at_fault() {
    let run = Run::new(Setup::ninja(Tuning::default(), 1)).unwrap();
    let text = Replay::of(&run).signed(Signature::new("Ada", "2026-12-29").unwrap()).to_string();
    let edited = |old: &str, new: &str| Replay::parse("f", &text.replace(old, new));
    check(edited("2026-12-29", "tomorrow"), "date = ", "is not a date", "record it again");
    check(edited("Ada", ""), "pupil = ", "is empty", "record it again");

    let checkpoints = &text[text.find("checkpoints = ").unwrap()..text.find("checksum = ").unwrap()];
    check(edited(checkpoints, "checkpoints = ''\n"), "checkpoints = ", "is empty", "record it again");
}
