//! Plays one press of a window.

use crate::course::{Feature, Platform, Target, Window};
use crate::events::Event;
use crate::motion::{Input, State};
use crate::quiz::Reply;
use crate::world::{Outcome, World};

/// What every press in a window must lead to.
pub(super) struct Promise<'a> {
    pub feature: &'a Feature,
    pub window: Window,
    pub lands_on: Platform,
    /// The tick at which the next window opens, or `u64::MAX` if there is none.
    pub deadline: u64,
    /// Whether the feature is a number that answers the question.
    pub is_answer: bool,
}

impl Promise<'_> {
    /// Presses now, and follows the jump. An error finishes the sentence "a press held for so long…".
    pub fn try_press(&self, world: &mut World, hold_ticks: u64) -> Result<(), &'static str> {
        let press_tick = world.tick();
        if !is_running_along(world) {
            return Err("comes after the player has left the ground");
        }
        if press_tick + hold_ticks > self.deadline {
            return Err("is still down when the next window opens");
        }
        let touched = self.fly(world, hold_ticks)?;
        self.check_landing(world, touched)?;
        // The earliest landing also runs on to the next window; every later one follows in its steps.
        if press_tick == self.window.first_tick && self.deadline != u64::MAX {
            self.run_on(world)?;
        }
        Ok(())
    }

    /// Plays up to the landing, and gives the first number touched.
    fn fly(&self, world: &mut World, hold_ticks: u64) -> Result<Option<u32>, &'static str> {
        let press_tick = world.tick();
        let is_ninja = world.quiz().is_some();
        let mut touched = None;
        loop {
            let events = world.step(Input::of_press(world.tick() - press_tick, hold_ticks));
            if is_ninja && touched.is_none() {
                touched = world.touched_number();
                if self.is_answer && touched.is_some() && !has_answered_right(world) {
                    return Err("does not give the right answer in time");
                }
            }
            if world.tick() > self.deadline {
                return Err("has not landed when the next window opens");
            }
            if events.is_empty() {
                continue;
            }
            if events.contains(Event::Died) || events.contains(Event::Carried) {
                return Err("crashes");
            }
            if events.contains(Event::Nudged) {
                return Err("needs corner correction");
            }
            if events.contains(Event::Landed) {
                return Ok(touched);
            }
        }
    }

    fn check_landing(&self, world: &World, touched: Option<u32>) -> Result<(), &'static str> {
        let player = world.player().area();
        let platform = self.lands_on;
        if player.bottom != platform.top || player.right < platform.left || player.left > platform.right {
            return Err("lands on the wrong platform");
        }
        match self.feature.target {
            Target::Number(number) if touched != Some(number) => Err("misses its number"),
            Target::Hazard | Target::Gap if touched.is_some() => Err("touches a number"),
            _ => Ok(()),
        }
    }

    fn run_on(&self, world: &mut World) -> Result<(), &'static str> {
        while world.tick() < self.deadline {
            world.step(Input::NONE);
            if !is_running_along(world) {
                return Err("lands, but does not reach the next window");
            }
        }
        Ok(())
    }
}

fn is_running_along(world: &World) -> bool {
    world.body().state() == State::Grounded && world.outcome() == Outcome::Running
}

fn has_answered_right(world: &World) -> bool {
    let question = world.quiz().and_then(|quiz| quiz.question());
    question.is_some_and(|question| matches!(question.reply, Reply::Right(_)))
}
