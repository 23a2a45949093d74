//! Times Runner's step beside two baselines in one run, and checks the speed goals as ratios.
//!
//! From the repository's root: `cargo run --release --manifest-path bench/Cargo.toml`

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::{ColliderBuilder, Cuboid, PhysicsWorld, Pose, Vector};
use runner_core::{Input, Level, Setup, Tuning, World};

const TICKS: u32 = 72_000;
const RATE: u32 = 120;
const TILES: u32 = 1000;
/// So that 1,000 tiles last the whole run at 300 px/s.
const TILE_WIDTH: f64 = 181.0;

/// The best of several tries, in nanoseconds a tick. `work` returns the distance covered, as proof that it ran.
fn time(tries: u32, ticks: u32, work: impl Fn() -> f64) -> f64 {
    let one = |_| {
        let start = Instant::now();
        let distance = black_box(work());
        assert!(distance > 0.9 * 2.5 * f64::from(ticks), "it stopped after {distance} px");
        start.elapsed().as_secs_f64() * 1e9 / f64::from(ticks)
    };
    (0..tries).map(one).fold(f64::MAX, f64::min)
}

fn tiled(tiles: u32) -> World {
    let tile = |index| format!("[[box]]\nx = {}\ny = 0\nwidth = {TILE_WIDTH}\nheight = 50\n", f64::from(index) * TILE_WIDTH);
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
    let (controller, shape, queries) = (KinematicCharacterController::default(), Cuboid::new(Vector::new(0.25, 0.5)), world.query_pipeline());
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
    let program = std::fs::canonicalize(format!("target/release/runner-headless{}", std::env::consts::EXE_SUFFIX)).unwrap();
    // In an empty folder, so that it takes the defaults.
    let output = Command::new(program).args(args).current_dir(std::env::temp_dir()).output().unwrap();
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    (start.elapsed().as_secs_f64(), json["ticks"].as_f64().unwrap())
}

fn goal(what: &str, ratio: f64, is_met: bool, wanted: &str) {
    println!("{what:<44}{ratio:>8.2}   goal {wanted}: {}", if is_met { "met" } else { "MISSED" });
}

fn main() {
    assert!(Command::new("cargo").args(["build", "--quiet", "--release", "-p", "runner-headless"]).status().unwrap().success());
    let mut physics = PhysicsWorld::new();
    for index in 0..TILES {
        let half = TILE_WIDTH as f32 / 100.0;
        physics.insert_collider(ColliderBuilder::cuboid(half, 0.5).translation(Vector::new((2 * index + 1) as f32 * half, 0.5)), None);
    }
    physics.step();

    let [few, usual, many] = [100, TILES, 100_000].map(tiled);
    let (a, b, c) = (time(50, TICKS, || ours(&usual, TICKS)), time(10, TICKS, || rapier(&physics)), time(50, TICKS, bare));
    println!("(a) our step {a:.1} ns, (b) rapier {b:.0} ns, (c) bare loop {c:.1} ns a tick\n");
    goal("(b) over (a)", b / a, b / a >= 50.0, "50 or more");

    let each = |world: &World, ticks: u32| time(50, ticks, || ours(world, ticks));
    let boxes = each(&many, TICKS / 10) / each(&few, TICKS / 10);
    goal("a tick among 100,000 boxes over one among 100", boxes, boxes <= 2.0, "2 or less");
    let longer = 10.0 * each(&many, 10 * TICKS) / each(&many, TICKS);
    goal("time for ten times the ticks", longer, longer < 11.5, "about 10");

    let ((tenth, _), (seconds, ticks)) = (verify("0..100"), verify("0..1000"));
    let rate = ticks / seconds / (1e9 / a);
    goal("verify's ticks a second over (a)'s", rate, rate >= 1.6, "1.6 or more on two cores");
    goal("time for ten times the seeds", seconds / tenth, seconds / tenth < 11.5, "about 10");
    println!("\nverify --seeds 0..1000 --platforms 100: {seconds:.1} s for {:.0} million ticks", ticks / 1e6);
}
