//! Every released flag of both programs.

use runner_tests::{Ran, Scratch};

use crate::scratch_with_inputs;

#[test]
fn runner_headless_takes_every_flag_and_writes_its_files() {
    let tuning = "--config tuning.toml --set fuel=0.25 --set lives=2";
    let lines = [
        format!("--json jump {tuning} --plot out.svg"),
        format!(
            "run {tuning} --mode ninja --seed 1 --bot --ticks 9 --trace out.csv --record out.replay --plot out.svg"
        ),
        format!("run {tuning} --level room.toml --script every-word.txt --trace -"),
        format!("course {tuning} --mode runner --seed 1 --platforms 3 --plot out.svg"),
        "replay level.replay --trace out.csv".to_owned(),
        format!("verify {tuning} --seeds 0..1 --mode ninja --platforms 3 --min-window 0.1"),
        format!("verify {tuning} --level room.toml --effort 1000000 --record out.replay --plot out.svg"),
        "diff tuning.toml floaty --set lives=2 --level room.toml ledge.toml --effort 1000000 --markdown --plot out.svg"
            .to_owned(),
        "test scenarios level.replay --set lives=2 --junit out.xml".to_owned(),
        "schema tuning --json".to_owned(),
        "help run".to_owned(),
    ];
    for line in lines {
        let scratch = scratch_with_inputs();
        scratch.headless(&line).exits(0);
        for file in line.split(' ').filter(|word| word.starts_with("out.")) {
            assert!(!scratch.read(file).is_empty(), "{line}");
        }
    }
}

fn run(program: &str, args: &str) -> Ran {
    Scratch::default().command(program, args).output().unwrap().into()
}

/// `--help` at the end stops the game once the flags before it are read, so this needs no display.
#[test]
fn runner_ggez_takes_every_flag() {
    for flags in [
        "--config floaty --set fuel=0 --set lives=2 --mode ninja --seed 7 --lab",
        "--mode runner --bot --record run.replay --ticks 600 --screenshot run.png",
        "--level 1-first-steps",
        "--replay run.replay",
    ] {
        run("runner-ggez", &format!("{flags} --help")).exits(0);
    }
    run("runner-ggez", "--no-such-flag --help").exits(2);
}

#[test]
fn both_programs_give_help_and_a_version() {
    for program in ["runner-headless", "runner-ggez"] {
        for flag in ["-h", "--help", "-V", "--version"] {
            run(program, flag).exits(0).says(&[program]);
        }
    }
}
