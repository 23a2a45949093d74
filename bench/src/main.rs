//! Times Runner's step beside two baselines in one run, and checks the speed goals as ratios.
//!
//! From the repository's root: `cargo run --release --manifest-path bench/Cargo.toml`

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::process::Command;
use std::time::{Duration, Instant};

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};
use runner_core::{Input, Level, Setup, Tuning, World};

/// A shared machine's speed drifts, so each round times everything once, and a figure is the median of the rounds.
const ROUNDS: usize = 7;
const SAMPLE: Duration = Duration::from_millis(300);

const TICKS: u32 = 72_000;
const RATE: u32 = 120;
const TILES: u32 = 1000;
/// So that 1,000 tiles last the whole run at 300 px/s.
const TILE_WIDTH: f64 = 181.0;

/// The mean over at least [`SAMPLE`], in nanoseconds a tick. `work` returns the distance covered, as proof that it ran.
fn time(ticks: u32, work: impl Fn() -> f64) -> f64 {
    let (start, mut runs) = (Instant::now(), 0);
    while start.elapsed() < SAMPLE {
        let distance = black_box(work());
        assert!(distance > 0.9 * 2.5 * f64::from(ticks), "it stopped after {distance} px");
        runs += 1;
    }
    start.elapsed().as_secs_f64() * 1e9 / f64::from(ticks) / f64::from(runs)
}

fn tiled(tiles: u32) -> World {
    let tile =
        |index| format!("[[box]]\nx = {}\ny = 0\nwidth = {TILE_WIDTH}\nheight = 50\n", f64::from(index) * TILE_WIDTH);
    let text = format!("start = [10, 50]\n{}", (0..tiles).map(tile).collect::<String>());
    World::new(Setup::in_level(Tuning::default(), Level::parse("tiles", &text).unwrap())).unwrap()
}

fn ours(start: &World, ticks: u32) -> f64 {
    let mut world = start.clone();
    for tick in 0..ticks {
        black_box(world.step(Input { right: true, tap: tick % RATE == 0, ..Input::NONE }));
    }
    world.player().position.x
}

/// The same run in rapier's own units, 50 px to the metre.
fn rapier(world: &PhysicsWorld) -> f64 {
    let (controller, shape, queries) =
        (KinematicCharacterController::default(), Cuboid::new(Vector::new(0.25, 0.5)), world.query_pipeline());
    let (mut pose, mut speed_y, dt) = (Pose::from_translation(Vector::new(0.5, 1.52)), 0.0_f32, 1.0 / RATE as f32);
    for tick in 0..TICKS {
        speed_y = if tick % RATE == 0 { 16.0 } else { (speed_y - 64.0 * dt).max(-20.0) };
        let moved = controller.move_shape(dt, &queries, &shape, &pose, Vector::new(6.0, speed_y) * dt, |_| {});
        pose.translation += moved.translation;
        if moved.grounded && speed_y < 0.0 {
            speed_y = 0.0;
        }
    }
    assert!(pose.translation.y > 1.0, "it fell through the floor");
    f64::from(pose.translation.x) * 50.0
}

fn bare() -> f64 {
    let (mut x, mut y, mut speed_y, dt) = (0.0, 0.0_f64, 0.0, 1.0 / f64::from(RATE));
    for tick in 0..TICKS {
        speed_y = if tick % RATE == 0 { 800.0 } else { speed_y - 3200.0 * dt };
        (x, y) = black_box((x + 300.0 * dt, (y + speed_y * dt).max(0.0)));
    }
    x
}

/// The real command's seconds and ticks.
fn verify(seeds: &str) -> (f64, f64) {
    let start = Instant::now();
    let args = ["verify", "--seeds", seeds, "--platforms", "100", "--json"];
    let program =
        std::fs::canonicalize(format!("target/release/runner-headless{}", std::env::consts::EXE_SUFFIX)).unwrap();
    // Away from the checkout's tuning file, so that it takes the defaults.
    let output = Command::new(program).args(args).current_dir(std::env::temp_dir()).output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    (start.elapsed().as_secs_f64(), json["ticks"].as_f64().unwrap())
}

/// Nanoseconds a tick, unless the name says otherwise.
struct Round {
    ours: f64,
    rapier: f64,
    bare: f64,
    few_boxes: f64,
    many_boxes: f64,
    short_run: f64,
    long_run: f64,
    verify: f64,
    few_seeds_seconds: f64,
    many_seeds_seconds: f64,
}

/// Prints a figure's median, its range over the rounds and, if it has a goal, whether the median meets it.
fn report(rounds: &[Round], what: &str, goal: Option<RangeInclusive<f64>>, figure: fn(&Round) -> f64) {
    let mut values: Vec<_> = rounds.iter().map(figure).collect();
    values.sort_by(f64::total_cmp);
    let (median, range) = (values[ROUNDS / 2], format!("({:.2} to {:.2})", values[0], values[ROUNDS - 1]));
    let verdict = goal.map_or(String::new(), |goal| {
        let wanted = if goal.end().is_finite() {
            format!("{} or less", goal.end())
        } else {
            format!("{} or more", goal.start())
        };
        format!("goal {wanted}: {}", if goal.contains(&median) { "met" } else { "MISSED" })
    });
    println!("{what:<48}{median:>8.2} {range:<22}{verdict}");
}

fn main() {
    assert!(
        Command::new("cargo")
            .args(["build", "--quiet", "--release", "-p", "runner-headless"])
            .status()
            .unwrap()
            .success()
    );
    let mut physics = PhysicsWorld::new();
    for index in 0..TILES {
        let half = TILE_WIDTH as f32 / 100.0;
        physics.insert_collider(
            ColliderBuilder::cuboid(half, 0.5).translation(Vector::new((2 * index + 1) as f32 * half, 0.5)),
            None,
        );
    }
    physics.step();

    let [few, usual, many] = [100, TILES, 100_000].map(tiled);
    let each = |world: &World, ticks: u32| time(ticks, || ours(world, ticks));
    let round = |number| {
        eprintln!("round {number} of {ROUNDS}");
        let ((few_seeds_seconds, _), (many_seeds_seconds, ticks)) = (verify("0..100"), verify("0..1000"));
        Round {
            ours: each(&usual, TICKS),
            rapier: time(TICKS, || rapier(&physics)),
            bare: time(TICKS, bare),
            few_boxes: each(&few, TICKS / 10),
            many_boxes: each(&many, TICKS / 10),
            short_run: each(&many, TICKS),
            long_run: each(&many, 10 * TICKS),
            verify: many_seeds_seconds * 1e9 / ticks,
            few_seeds_seconds,
            many_seeds_seconds,
        }
    };
    let rounds: &[Round] = &(1..=ROUNDS).map(round).collect::<Vec<_>>();

    let (at_least, at_most) = (|least| Some(least..=f64::INFINITY), |most| Some(0.0..=most));
    report(rounds, "(a) our step, ns", None, |round| round.ours);
    report(rounds, "(b) rapier, ns", None, |round| round.rapier);
    report(rounds, "(c) bare loop, ns", None, |round| round.bare);
    report(rounds, "verify --seeds 0..1000 --platforms 100, s", None, |round| round.many_seeds_seconds);
    report(rounds, "(b) over (a)", at_least(50.0), |round| round.rapier / round.ours);
    report(rounds, "verify's ticks a second over (a)'s, on two cores", at_least(1.6), |round| {
        round.ours / round.verify
    });
    report(rounds, "a tick among 100,000 boxes over one among 100", at_most(2.0), |round| {
        round.many_boxes / round.few_boxes
    });
    report(rounds, "time for ten times the ticks", at_most(11.5), |round| 10.0 * round.long_run / round.short_run);
    report(rounds, "time for ten times the seeds", at_most(11.5), |round| {
        round.many_seeds_seconds / round.few_seeds_seconds
    });
}
