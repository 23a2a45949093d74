//! A player that follows the course's windows.

use super::World;
use crate::course::{Feature, Target};
use crate::motion::{Controls, Input};
use crate::quiz::Quiz;
use crate::tuning::AnswerBy;

/// How long the bot takes to type an answer, if the question lasts twice that.
const TYPING_SECONDS: f64 = 0.75;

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
    /// The keys for the next step of `world`. In a level, which has no windows, none. It types nothing.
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

    /// [`Bot::input`], or in a quiz that is typed, the answer when it is time for that.
    pub fn controls(self, world: &World) -> Controls {
        let tuning = world.setup().tuning();
        let Some(quiz) = typed_quiz(world) else { return self.input(world).into() };
        let question = quiz.open_question().filter(|question| {
            let thinking_ticks = tuning.ticks(TYPING_SECONDS).min((question.last_tick - question.first_tick) / 2);
            self == Self::Perfect && world.tick() + 1 >= question.first_tick + thinking_ticks
        });
        Controls::NONE.with_answer(question.map(|question| question.fact.answer()))
    }

    /// For how many ticks from now [`Bot::controls`] is sure to stay the same.
    pub(crate) fn steady_ticks(world: &World) -> u64 {
        if typed_quiz(world).is_some() {
            return 1;
        }
        let windows = world.features().filter_map(|feature| feature.window);
        let mut changes = windows.flat_map(|window| [window.middle(), window.middle() + window.hold_ticks.max(1)]);
        changes.find(|&tick| tick > world.tick()).map_or(1, |tick| tick - world.tick())
    }
}

fn typed_quiz(world: &World) -> Option<&Quiz> {
    world.quiz().filter(|_| world.setup().tuning().answer_by() == AnswerBy::Typing)
}
