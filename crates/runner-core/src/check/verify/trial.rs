//! Plays one press of a window.

use crate::course::{Coin, Feature, Platform, Target, Window};
use crate::events::Event;
use crate::motion::{Input, State};
use crate::quiz::Reply;
use crate::tuning::Key;
use crate::world::{Outcome, World};

/// Where a jump must come down, and what the player then does until the next window.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    /// It stays on its feet.
    On(Platform),
    /// It runs off the end, and is on its feet again in time.
    OnAndOff(Platform),
}

impl Landing {
    pub fn platform(self) -> Platform {
        let (Self::On(platform) | Self::OnAndOff(platform)) = self;
        platform
    }
}

/// What every press in a window must lead to.
pub(super) struct Promise<'a> {
    pub feature: &'a Feature,
    pub window: Window,
    pub landing: Landing,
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

    /// Flies the arc of those `coins` that lie along a jump of this window, and counts them. `world` is at its opening.
    pub fn take_coins(&self, world: &World, coins: &[Coin]) -> Result<u64, &'static str> {
        let Window { first_tick, last_tick, hold_ticks } = self.window;
        let tuning = world.setup().tuning();
        let holds = hold_ticks..=hold_ticks + tuning.ticks(tuning[Key::MinJumpWindow]).max(1);
        let mut arcs = coins.iter().filter_map(|coin| coin.arc);
        let Some(arc) =
            arcs.find(|arc| (first_tick..=last_tick).contains(&arc.press_tick) && holds.contains(&arc.hold_ticks))
        else {
            return Ok(0);
        };
        let mut world = world.clone();
        while world.tick() < arc.press_tick && world.outcome() == Outcome::Running {
            world.step(Input::NONE);
        }
        self.fly(&mut world, arc.hold_ticks).map_err(|_| "the jump along an arc of coins does not end well")?;
        let along_it = || coins.iter().filter(|coin| coin.arc == Some(arc));
        if !along_it().all(|coin| world.tally().is_some_and(|tally| tally.has_taken(coin))) {
            return Err("the jump along an arc of coins misses one");
        }
        Ok(along_it().count() as u64)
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
        let platform = self.landing.platform();
        if player.bottom != platform.top || player.right < platform.left || player.left > platform.right {
            return Err("lands on the wrong platform");
        }
        match self.feature.target {
            Target::Number(number) if touched != Some(number) => Err("misses its number"),
            target if target.is_demanded() && touched.is_some() => Err("touches a number"),
            _ => Ok(()),
        }
    }

    fn run_on(&self, world: &mut World) -> Result<(), &'static str> {
        while world.tick() < self.deadline {
            world.step(Input::NONE);
            let may_be_falling = matches!(self.landing, Landing::OnAndOff(_)) && world.tick() < self.deadline;
            if world.outcome() != Outcome::Running || !is_running_along(world) && !may_be_falling {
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
