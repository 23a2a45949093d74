//! Times the real `verify` command.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

pub struct Timed {
    pub seconds: f64,
    pub ticks: f64,
}

pub fn build() {
    let status = Command::new("cargo").args(["build", "--quiet", "--release", "-p", "runner-headless"]).status();
    assert!(status.unwrap().success());
}

/// The release build of the checkout in `folder`.
pub fn program_in(folder: &str) -> PathBuf {
    std::fs::canonicalize(format!("{folder}/target/release/runner-headless{}", std::env::consts::EXE_SUFFIX)).unwrap()
}

/// The seconds that `command` takes, and the JSON that it prints.
pub fn timed(mut command: Command) -> (f64, serde_json::Value) {
    // Away from the checkout's tuning file, so that it takes the defaults.
    command.current_dir(std::env::temp_dir());
    let start = Instant::now();
    let output = command.output().unwrap();
    (start.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout).unwrap())
}

pub fn time(seeds: &str) -> Timed {
    let mut command = Command::new(program_in("."));
    command.args(["verify", "--seeds", seeds, "--platforms", "100", "--json"]);
    let (seconds, json) = timed(command);
    Timed { seconds, ticks: json["ticks"].as_f64().unwrap() }
}
