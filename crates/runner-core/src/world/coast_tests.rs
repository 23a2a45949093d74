//! Coasting and cruising are only short cuts: a body that takes them and one that sweeps every tick must agree to the bit.

use std::cell::Cell;

use super::{Bot, Outcome, Setup, World};
use crate::level::{Level, Map, Nearby};
use crate::motion::{Block, Body, Controls, Fixture, Input, Moved, Physics, Side, Terrain, Walls};
use crate::random::{Purpose, Stream, between};
use crate::rect::Rect;
use crate::tuning::Tuning;

const SEEDS: u32 = 56;
const TICKS: u64 = 2000;
const TUNINGS: [&[&str]; 7] = [
    &["airJumps=1"],
    &["tickRate=30", "cornerCorrection=12", "walkSpeed=700"],
    &["tickRate=165", "jumpHeight=61.7", "timeToJumpApex=0.31", "fallGravityScale=1.7", "playerWidth=33.3"],
    &["fuel=0", "terminalVelocity=333", "cornerCorrection=0"],
    &["boostGravityScale=0.4", "boostSpeedScale=1.3", "apexSpeed=200", "apexGravityScale=0.5", "dropThrough=true"],
    &["timeToTopSpeed=0.3", "timeToStop=0.2", "timeToTurn=0.1", "sprintSpeed=450", "jumpBoost=80", "wallJumpSpeed=400"],
    &["timeToTopSpeed=0.1", "airControl=0", "runningJumpScale=1.2", "wallSlideSpeed=150", "wallJumpSpeed=200"],
];

const PARTS: [&str; 7] = [
    "[[slope]]\nrises = 'right'",
    "[[ladder]]",
    "[[box]]\noneWay = true\nmoveBy = [150, 0]\nperiod = 3",
    "[[slope]]\nrises = 'left'",
    "[[spring]]\nbounceHeight = 120",
    "[[box]]\noneWay = true\nmoveBy = [-40, 130]\nperiod = 2.3",
    "[[coin]]",
];

/// Another terrain, which notes whether anything looked at its blocks. A sweep always does.
struct Watched<'a, T> {
    terrain: &'a T,
    allows_coasting: bool,
    was_looked_at: Cell<bool>,
}

impl<T: Terrain> Terrain for Watched<'_, T> {
    const WALLS: Walls = T::WALLS;

    fn blocks(&self, visit: impl FnMut(&Block)) {
        self.was_looked_at.set(true);
        self.terrain.blocks(visit);
    }

    fn fixtures(&self, visit: impl FnMut(&Fixture)) {
        self.terrain.fixtures(visit);
    }

    /// The sweeping twin always takes the way that is ready for fixtures.
    fn has_fixtures(&self) -> bool {
        self.terrain.has_fixtures() || !self.allows_coasting
    }

    fn ticks_gone(&self) -> u64 {
        self.terrain.ticks_gone()
    }

    /// A body coasts only where the terrain vouches for having left nothing out.
    fn extent(&self) -> Rect {
        if self.allows_coasting { self.terrain.extent() } else { Rect::NOWHERE }
    }
}

/// How many ticks were compared, and how many of them were of each kind that makes the comparison worth something.
#[derive(Debug, Default)]
struct Counts {
    ticks: u64,
    coasted: u64,
    eventful: u64,
}

impl Counts {
    fn assert_both_ways_ran(&self, least_coasted_percent: u64) {
        assert!(self.coasted * 100 >= self.ticks * least_coasted_percent && self.eventful > 1000, "{self:?}");
    }
}

/// Two bodies that take the same keys.
struct Twins {
    physics: Physics,
    coasting: Body,
    sweeping: Body,
}

impl Twins {
    fn of(world: &World) -> Self {
        Self { physics: *world.physics(), coasting: *world.body(), sweeping: *world.body() }
    }

    /// Steps both and compares them. `to_x` is for a course. False once something has stopped them.
    fn step(&mut self, controls: Controls, to_x: Option<f64>, terrain: &impl Terrain, counts: &mut Counts) -> bool {
        let open = Watched { terrain, allows_coasting: true, was_looked_at: Cell::new(false) };
        let closed = Watched { terrain, allows_coasting: false, was_looked_at: Cell::new(false) };
        let step = |body: &mut Body, terrain| match to_x {
            Some(to_x) => body.run(&self.physics, controls.input(), to_x, terrain),
            None if body.cruise(&self.physics, controls) => Moved::default(),
            None => body.walk(&self.physics, controls, terrain, &mut |_| {}),
        };
        let coasted = step(&mut self.coasting, &open);
        let swept = step(&mut self.sweeping, &closed);
        assert!(closed.was_looked_at.get(), "the sweeping twin coasted");
        assert_eq!(self.describe(&self.coasting, coasted), self.describe(&self.sweeping, swept));

        counts.ticks += 1;
        counts.coasted += u64::from(!open.was_looked_at.get());
        counts.eventful += u64::from(!swept.events.is_empty());
        swept.stopped_by.is_none()
    }

    /// All that can be seen of a body. Numbers print in full, so equal text is equal bits.
    fn describe(&self, body: &Body, moved: Moved) -> String {
        let jump = &self.physics.jump;
        let place = [body.position.x, body.position.y, body.speed_x, body.momentum, body.speed_y(), body.highest_y];
        let stint = [body.ticks_in_phase(), body.phase_began_at_y(), body.lock_ticks(), body.fuel_ticks(jump)];
        let sides = [Side::Left, Side::Right, Side::Floor, Side::Ceiling].map(|side| body.touches(side));
        format!("{:?} {place:?} {stint:?} {sides:?} {} {moved:?}", body.state(), body.jumps_left(&self.physics))
    }
}

fn tuning_for(seed: u32) -> Tuning {
    Tuning::default().with(TUNINGS[seed as usize % TUNINGS.len()]).unwrap()
}

/// A closed room of boxes and `other_parts`. Half of the boxes lie on a lattice, so that seams and flush faces are common.
fn room(stream: &mut Stream, other_parts: usize) -> Level {
    let piece = |x: f64, y: f64, width: f64, height: f64, one_way: bool| {
        format!("[[box]]\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\noneWay = {one_way}\n")
    };
    let mut text = "start = [300, 450]\n".to_owned();
    text += &piece(0.0, -20.0, 1000.0, 20.0, false);
    text += &piece(1000.0, -20.0, 1.0, 1e5, false);
    for index in 0..5 + stream.below(40) {
        let mut draw = |least: f64, most: f64| {
            let pixels = between(least, most, stream.unit());
            if index % 2 == 0 { (pixels / 25.0).ceil() * 25.0 } else { pixels }
        };
        text += &piece(draw(0.0, 800.0), draw(0.0, 300.0), draw(1.0, 120.0), draw(1.0, 50.0), index % 5 == 0);
    }
    for extra in &PARTS[..other_parts] {
        let mut tiles = |most: usize| 25 * (1 + stream.below(most));
        text += &format!(
            "{extra}\nx = {}\ny = {}\nwidth = {}\nheight = {}\n",
            tiles(32),
            tiles(4) - 25,
            tiles(4),
            tiles(2)
        );
    }
    Level::parse("room", &text).unwrap()
}

/// Mostly the same keys as in the last tick.
fn next_keys(last: Input, stream: &mut Stream) -> Input {
    let mut one_in = |count: usize| stream.below(count) == 0;
    if one_in(20) {
        Input { left: one_in(3), right: one_in(2), jump: one_in(3), tap: one_in(5) }
    } else {
        Input { tap: false, ..last }
    }
}

#[test]
fn coasting_gives_the_bits_of_a_sweep_in_levels() {
    follow_levels(0).assert_both_ways_ran(60);
}

#[test]
fn coasting_gives_the_bits_of_a_sweep_among_slopes_ladders_and_platforms() {
    follow_levels(PARTS.len()).assert_both_ways_ran(30);
}

fn follow_levels(other_parts: usize) -> Counts {
    let mut counts = Counts::default();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut stream = Stream::new(seed, Purpose::Gaps);
        let level = room(&mut stream, other_parts);
        let tuning = tuning_for(seed);
        let mut world = World::new(Setup::in_level(tuning, level.clone())).unwrap();
        let mut twins = Twins::of(&world);
        let map = Map::new(&level, &twins.physics);
        let mut nearby = Nearby::new();
        let mut input = Input::NONE;
        for tick in 0..TICKS {
            input = next_keys(input, &mut stream);
            let controls = Controls::from(input).with_sprint(tick % 300 > 150).with_down(tick % 200 < 10);
            let controls = controls.with_up(tick % 170 > 150);
            let position = twins.sweeping.position;
            // Further than any of the tunings moves in a tick.
            let terrain = nearby.terrain(&map, Rect::point(position).grown(50.0), tick);
            assert!(twins.step(controls, None, &terrain, &mut counts));
            world.step_with(controls);
            assert_eq!(world.body().position, twins.sweeping.position, "the twins left the real game");
        }
    }
    counts
}

#[test]
fn coasting_gives_the_bits_of_a_sweep_on_courses() {
    let mut counts = Counts::default();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        for setup in [Setup::runner(tuning_for(seed), seed), Setup::ninja(tuning_for(seed), seed)] {
            follow_course(World::new(setup).unwrap(), seed, &mut counts);
        }
    }
    counts.assert_both_ways_ran(85);
}

/// The bot plays, and then random keys do, until they crash.
fn follow_course(mut world: World, seed: u32, counts: &mut Counts) {
    let mut stream = Stream::new(seed, Purpose::Gaps);
    let mut twins = Twins::of(&world);
    let mut track = world.track().unwrap().clone();
    let mut input = Input::NONE;
    while world.outcome() == Outcome::Running && !world.is_carrying() {
        assert_eq!(world.body().position, twins.sweeping.position, "the twins left the real game");
        input = if world.tick() < TICKS { Bot::Perfect.input(&world) } else { next_keys(input, &mut stream) };
        world.step(input);
        let to_x = track.pace.x(world.tick() as f64);
        track.reach(twins.sweeping.position.x, to_x);
        if !twins.step(input.into(), Some(to_x), &track, counts) {
            return;
        }
    }
}
