//! What is drawn of a run, with no game around it.

mod course;
mod parts;

use runner_core::{Bot, Input, Key, Level, Outcome, Setup, Tuning, World};

use super::palette::STONE;
use super::{Looks, Scene, Stunt};
use crate::picture::{Color, Layer, Picture, SCREEN, VIEW_SIZE, Viewport};
use crate::view::score;

const RIGHT: Input = Input { right: true, ..Input::NONE };
const LEFT: Input = Input { left: true, ..Input::NONE };
const WALLS: &str = "wallSlideSpeed=100 wallJumpSpeed=400";

fn tuning(settings: &str) -> Tuning {
    Tuning::default().with(&settings.split_whitespace().collect::<Vec<_>>()).unwrap()
}

/// The same game, with every length multiplied by `factor`.
fn scaled(tuning: &Tuning, factor: f64) -> Tuning {
    let is_derived = |key: &&Key| matches!(key, Key::JumpHeight | Key::FullJumpHeight);
    let lengths = Key::ALL.iter().filter(|key| key.unit().starts_with("px") && !is_derived(key));
    let settings: Vec<_> = lengths.map(|&key| format!("{}={}", key.name(), factor * tuning[key])).collect();
    tuning.with(&settings).unwrap()
}

/// A yard with two boxes that abut, a plank, spikes, a gate and a high wall whose face is at x = 900.
fn yard(tuning: Tuning) -> Setup {
    let unit = tuning.view_scale();
    let place = |[x, y, width, height]: [f64; 4]| {
        format!("x = {}\ny = {}\nwidth = {}\nheight = {}\n", x * unit, y * unit, width * unit, height * unit)
    };
    let pieces = [
        ("[[box]]", [0.0, 0.0, 400.0, 120.0]),
        ("[[box]]", [400.0, 0.0, 1600.0, 120.0]),
        ("[[box]]", [900.0, 120.0, 80.0, 1600.0]),
        ("[[box]]\noneWay = true", [200.0, 560.0, 200.0, 16.0]),
        ("[[hazard]]", [1040.0, 120.0, 80.0, 24.0]),
        ("[goal]", [1160.0, 120.0, 80.0, 112.0]),
    ];
    let pieces = pieces.map(|(header, area)| format!("{header}\n{}", place(area))).concat();
    let text = format!("start = [{}, {}]\n{pieces}", 100.0 * unit, 120.0 * unit);
    Setup::in_level(tuning, Level::parse("yard.toml", &text).unwrap())
}

struct Stage {
    world: World,
    scene: Scene,
    stunts: Vec<Stunt>,
}

impl Stage {
    fn new(setup: Setup) -> Self {
        let world = World::new(setup).unwrap();
        Self { scene: Scene::new(&world), world, stunts: Vec::new() }
    }

    fn play(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.scene.remember(&self.world, None);
            let events = self.world.step(input);
            self.stunts.extend(self.scene.react(&self.world, events));
            self.scene.animate(&self.world, None, 1.0, 1.0 / 120.0, Looks::default());
        }
        self
    }

    fn draw(&self) -> Vec<Layer> {
        let mut picture = Picture::new(Viewport::fit(VIEW_SIZE, SCREEN).unwrap());
        self.scene.draw_ground(&mut picture, &self.world);
        self.scene.draw_figures(&mut picture, &self.world, None);
        picture.into_layers()
    }
}

/// Plays a game and the same game at a quarter of the size, and compares their pictures ten times a second.
fn check_scaling(settings: &str, setup: impl Fn(Tuning) -> Setup, keys: impl Fn(&World) -> Input) -> World {
    let full = tuning(settings);
    let mut stages = [scaled(&full, 0.25), full].map(|tuning| Stage::new(setup(tuning)));
    for tick in 0..1500 {
        let input = keys(&stages[1].world);
        for stage in &mut stages {
            stage.play(input, 1);
        }
        if tick % 12 == 0 {
            let [small, large] = [stages[0].draw(), stages[1].draw()];
            assert_eq!(small.len(), large.len(), "tick {tick}");
            for (small, large) in small.iter().zip(large) {
                assert_eq!((small.vertices.len(), &small.labels), (large.vertices.len(), &large.labels), "tick {tick}");
                for (a, b) in small.vertices.iter().zip(&large.vertices) {
                    assert!(a.position.distance(b.position) < 0.01 && a.color == b.color, "tick {tick}: {a:?} {b:?}");
                }
            }
        }
    }
    let [small, large] = stages.map(|stage| stage.world);
    let distance =
        |world: &World| score::of_mode(&Setup::runner(world.setup().tuning().clone(), 0), world.player().position.x);
    assert_eq!(distance(&small), distance(&large));
    large
}

#[test]
fn a_course_at_a_quarter_of_the_size_draws_the_same_picture() {
    let run_then_give_up = |world: &World| if world.tick() < 700 { Bot::Perfect.input(world) } else { Input::NONE };
    assert_eq!(check_scaling("", |tuning| Setup::runner(tuning, 3), run_then_give_up).outcome(), Outcome::Died);
    check_scaling("", |tuning| Setup::ninja(tuning, 3), run_then_give_up);
}

#[test]
fn a_level_at_a_quarter_of_the_size_draws_the_same_picture() {
    let keys = |world: &World| Input { jump: world.tick() % 100 < 40, ..RIGHT };
    assert!(check_scaling(WALLS, yard, keys).player().highest_y > 720.0);
}

/// The colour of the last opaque triangle over a point of the world.
fn color_at(stage: &Stage, x: f64, y: f64) -> Color {
    let point = stage.scene.lens().point(glam::DVec2::new(x, y));
    let ground = &stage.draw()[0];
    let triangles = ground.indices.chunks(3).map(|corners| [0, 1, 2].map(|at| ground.vertices[corners[at] as usize]));
    let mut covering = triangles.filter(|corners| {
        let sides = [0, 1, 2].map(|at| (corners[at].position - point).perp_dot(corners[(at + 1) % 3].position - point));
        corners[0].color.a == 1.0 && (sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0))
    });
    covering.next_back().unwrap()[0].color
}

#[test]
fn open_faces_have_a_bright_edge_and_boxes_that_abut_have_no_seam() {
    let stage = Stage::new(yard(tuning("")));
    let is_bright = |x: f64, y: f64| color_at(&stage, x, y).g > 4.0 * STONE.g;
    assert!(is_bright(600.0, 121.0) && is_bright(899.0, 600.0) && is_bright(981.0, 600.0));
    for (x, y) in [(399.0, 61.0), (401.0, 61.0), (930.0, 119.0), (930.0, 121.0)] {
        assert!(!is_bright(x, y), "a seam at {x}, {y}");
    }
}

#[test]
fn a_slide_faces_away_from_the_wall_and_only_a_jump_off_it_is_a_kick() {
    let mut stage = Stage::new(yard(tuning(&format!("{WALLS} airJumps=1"))));
    stage.play(RIGHT, 400).play(Input { jump: true, ..RIGHT }, 1);
    assert_eq!((stage.stunts.len(), stage.scene.facing()), (0, 1.0));
    stage.play(RIGHT, 70);
    assert_eq!((&stage.stunts[..], stage.scene.facing()), (&[Stunt::Slide][..], -1.0));
    stage.play(Input::JUMP, 1).play(Input::NONE, 5).play(Input::JUMP, 1);
    assert_eq!((&stage.stunts[..], stage.scene.facing()), (&[Stunt::Slide, Stunt::WallJump][..], -1.0));
}

#[test]
fn a_hard_turn_is_a_skid_and_running_on_to_a_stop_is_not() {
    let stunts_of = |settings: &str, then: Input| {
        let mut stage = Stage::new(yard(tuning(settings)));
        stage.play(RIGHT, 60).play(then, 20);
        (stage.stunts, stage.scene.facing())
    };
    let (stunts, facing) = stunts_of("timeToStop=2 timeToTurn=0.25", LEFT);
    let [Stunt::Skid { seconds_left }] = stunts[..] else { panic!("{stunts:?}") };
    assert!((seconds_left - (0.25 - 1.0 / 120.0)).abs() < 1e-6 && facing == 1.0);
    assert_eq!(stunts_of("timeToStop=2 timeToTurn=0.25", Input::NONE), (Vec::new(), 1.0));
    assert_eq!(stunts_of("", LEFT), (Vec::new(), -1.0));
}
