//! The obstacles, coins and districts of the endless run.

mod asks;
mod deaths;
mod missions;
mod programme;
mod tally;

use runner_core::{Feature, Input, Obstacle, ObstacleKind, Outcome, Section, Setup, Window, World};

use crate::{bot_until, over, press, tuning};

const EVERYTHING: &str = "obstacleChance=0.65 coinChance=0.35 districtTime=36 closeCallDistance=16";
const RATE: u64 = 120;
/// With the default `fuel`.
const FULL_HOLD: u64 = 24;

fn setup(settings: &str, seed: u32) -> Setup {
    Setup::runner(over(&tuning(EVERYTHING), settings).unwrap(), seed)
}

/// Every kind but those that any course has.
fn added_kinds() -> impl Iterator<Item = ObstacleKind> {
    ObstacleKind::ALL.iter().copied().filter(|kind| !matches!(kind, ObstacleKind::Gap | ObstacleKind::Hazard))
}

/// An obstacle that has its platform to itself, and the jump that deals with it or follows it.
struct Meeting {
    setup: Setup,
    section: Section,
    obstacle: Obstacle,
    feature: Feature,
    window: Window,
}

impl Meeting {
    /// The first on this seed after its debut.
    fn with(kind: ObstacleKind, seed: u32) -> Self {
        let setup = setup("", seed);
        let sections: Vec<_> = setup.course().unwrap().take(2000).collect();
        let is_it = |section: &Section| matches!(section.obstacles(), [only] if only.kind == kind && !only.is_first);
        let index = sections.iter().position(is_it).unwrap_or_else(|| panic!("seed {seed} has no {kind:?}"));
        let section = sections[index].clone();
        let feature = if kind == ObstacleKind::Hall {
            *sections[index - 1].features.last().unwrap()
        } else {
            section.features[0]
        };
        Self { setup, obstacle: section.obstacles()[0].clone(), section, feature, window: feature.window.unwrap() }
    }

    /// The bot's run up to `tick`, without the jump of this window.
    fn world_at(&self, tick: u64) -> World {
        let mut world = World::new(self.setup.clone()).unwrap();
        bot_until(&mut world, tick.min(self.window.first_tick));
        while world.tick() < tick && world.outcome() == Outcome::Running {
            world.step(Input::NONE);
        }
        world
    }

    /// The world when a jump made at `tick` has landed, or killed.
    fn after_jump(&self, tick: u64, hold: u64) -> World {
        jump(self.world_at(tick), hold)
    }
}

fn jump(mut world: World, hold: u64) -> World {
    let tick = world.tick();
    while world.outcome() == Outcome::Running
        && !world.step(press(world.tick() - tick, hold)).contains(runner_core::Event::Landed)
    {}
    world
}
