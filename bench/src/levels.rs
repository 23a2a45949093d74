//! Times `verify --level` beside that of the first release, which it builds from the repository's history.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::report::{Goal, report};
use crate::verify::{build, program_in, timed};

const RELEASE: &str = "1f16e79";
const FOLDER: &str = "target/first-release";
const RELEASED_LEVELS: [&str; 5] = ["1-first-steps", "2-hold-on", "3-mind-your-head", "4-scaffold", "5-needlework"];
/// The first release takes many seconds over a long level, and milliseconds over its own.
const FEW_ROUNDS: usize = 3;
const MANY_ROUNDS: usize = 21;

const TILE: u32 = 32;
const ROWS: u32 = 15;

/// What stands between the player and the goal. A jump climbs 264 px, and crosses 309.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Open,
    WalledGoal,
    WideGap,
    HighLedge,
}

/// Ground with gaps, pillars and floating rows, as a box for each tile.
fn level(columns: u32, ending: Ending) -> String {
    let is_solid = |column: u32, row: u32| match (columns - column, ending) {
        (1 | 5, Ending::WalledGoal) => row <= 6,
        (2..5, Ending::WalledGoal) => row < 2 || row == 6,
        (6..18, Ending::WideGap) => false,
        (..6, Ending::HighLedge) => row < 11,
        (..32, _) => row < 2,
        _ => match (column + column / 23) % 23 {
            6..9 => false,
            13 | 14 => row < 4 + column / 46 % 3,
            18..22 => row < 2 || row == 6,
            _ => row < 2,
        },
    };
    let goal_row = if ending == Ending::HighLedge { ROWS - 1 } else { 2 };
    let tile =
        |column, row| format!("{{ x = {}, y = {}, width = {TILE}, height = {TILE} }}", column * TILE, row * TILE);
    let cells = (0..columns).flat_map(|column| (0..ROWS).map(move |row| (column, row)));
    let boxes: Vec<_> =
        cells.filter(|&(column, row)| is_solid(column, row)).map(|(column, row)| tile(column, row)).collect();
    format!("start = [64, 64]\ngoal = {}\nbox = [\n{}\n]\n", tile(columns - 3, goal_row), boxes.join(",\n"))
}

fn written(name: &str, text: &str) -> PathBuf {
    let path = Path::new(FOLDER).join(format!("{name}.toml"));
    std::fs::write(&path, text).unwrap();
    path
}

fn build_the_first_release() -> PathBuf {
    let run = |program: &str, args: &[&str], folder: &str| {
        assert!(Command::new(program).args(args).current_dir(folder).status().unwrap().success(), "{program} {args:?}");
    };
    std::fs::create_dir_all(FOLDER).unwrap();
    run("git", &["archive", "--output", &format!("{FOLDER}/source.tar"), RELEASE], ".");
    run("tar", &["xf", "source.tar"], FOLDER);
    run("cargo", &["build", "--quiet", "--release", "-p", "runner-headless"], FOLDER);
    program_in(FOLDER)
}

/// The seconds that it takes, and its report on the level.
fn verify(program: &Path, level: &Path, flags: &[&str]) -> (f64, serde_json::Value) {
    let mut command = Command::new(program);
    command.args(["verify", "--json", "--level"]).arg(std::fs::canonicalize(level).unwrap()).args(flags);
    let (seconds, json) = timed(command);
    (seconds, json["levels"][0].clone())
}

/// `own_levels` are timed too, each under its own `config`.
pub fn compare(own_levels: &[String]) {
    build();
    let released = build_the_first_release();
    let ours = program_in(".");
    let time = |level: &Path, flags: &[&str], field: &str| {
        let (seconds, found) = verify(&ours, level, flags);
        assert_eq!(found[field], true, "{}", level.display());
        seconds
    };
    let quick = |level: &Path| time(level, &["--quick"], "winnable");
    let whole = |level: &Path| time(level, &[], "winnable");
    let proof = |level: &Path| time(level, &[], "proved");
    let beside_the_release = |what: &str, level: &Path, ours: &dyn Fn(&Path) -> f64, count: usize, goal: f64| {
        let rounds: Vec<_> = (0..count).map(|_| (verify(&released, level, &[]).0, ours(level))).collect();
        report(&rounds, &format!("{what}, ms"), Goal::None, |(_, ours)| 1000.0 * ours);
        report(&rounds, "    the first release over that", Goal::AtLeast(goal), |(released, ours)| released / ours);
    };

    let [short, long] =
        [200, 2000].map(|columns| written(&format!("{columns}-columns"), &level(columns, Ending::Open)));
    beside_the_release("--quick on 2,000 × 15 tiles", &long, &quick, FEW_ROUNDS, 20.0);
    for name in RELEASED_LEVELS {
        let level = Path::new(FOLDER).join(format!("configs/levels/{name}.toml"));
        beside_the_release(&format!("--quick on {name}"), &level, &quick, MANY_ROUNDS, 1.0);
    }
    for (name, ending) in
        [("a walled goal", Ending::WalledGoal), ("a wide gap", Ending::WideGap), ("a high ledge", Ending::HighLedge)]
    {
        let level = written(name, &level(200, ending));
        beside_the_release(&format!("the proof for {name}, 200 × 15 tiles"), &level, &proof, FEW_ROUNDS, 30.0);
    }
    for (name, time) in [("--quick", &quick as &dyn Fn(&Path) -> f64), ("the whole report", &whole)] {
        let rounds: Vec<_> = (0..FEW_ROUNDS).map(|_| (time(&short), time(&long))).collect();
        report(&rounds, &format!("{name} on 200 × 15 tiles, s"), Goal::None, |round| round.0);
        report(&rounds, "    ten times the length over that", Goal::AtMost(13.0), |(short, long)| long / short);
    }
    for level in own_levels.iter().map(Path::new) {
        let rounds: Vec<_> = (0..FEW_ROUNDS).map(|_| (quick(level), whole(level))).collect();
        report(&rounds, &format!("--quick on {}, s", level.display()), Goal::None, |round| round.0);
        report(&rounds, "    the whole report, s", Goal::None, |round| round.1);
    }
}
