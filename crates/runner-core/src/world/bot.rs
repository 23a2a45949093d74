//! A player that follows the course's windows.

use super::World;
use crate::course::{Feature, Target};
use crate::motion::Input;

/// Plays a course by pressing in the middle of each window. It keeps no state, so it can take over any run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Makes every jump, and in Math Ninja gives every right answer.
    #[default]
    Perfect,
    /// Makes only the jumps that the course demands, and so never answers.
    Silent,
}

impl Bot {
    /// The keys for the next step of `world`. In a level, which has no windows, none.
    pub fn input(self, world: &World) -> Input {
        let is_wanted = |feature: &&Feature| match feature.target {
            Target::Number(number) => self == Self::Perfect && world.quiz().is_some_and(|quiz| quiz.wants(number)),
            _ => true,
        };
        let opened = world
            .road()
            .filter(is_wanted)
            .filter_map(|feature| feature.window)
            .take_while(|window| window.first_tick <= world.tick());
        opened.last().map_or(Input::NONE, |window| window.input(world.tick()))
    }

    /// For how many ticks from now [`Bot::input`] is sure to stay the same.
    pub(crate) fn steady_ticks(world: &World) -> u64 {
        let windows = world.features().filter_map(|feature| feature.window);
        let mut changes = windows.flat_map(|window| [window.middle(), window.middle() + window.hold_ticks.max(1)]);
        changes.find(|&tick| tick > world.tick()).map_or(1, |tick| tick - world.tick())
    }
}
