//! Carrying on in a new tuning or an edited level, from where the player had got to.

use super::Run;
use crate::events::Event;
use crate::text::Problems;
use crate::world::{Bot, Mode, Outcome, Setup, World};

/// In the opening run-up, the player needs no landing to take over, only this long before the first window.
const WARNING_SECONDS: f64 = 0.5;

impl Run {
    /// A run of `setup` in which the player carries on from this one, as practice.
    ///
    /// In a level it starts where the player last stood. On a course, the bot plays the new one up to the same moment
    /// and hands over at a landing. A course that is over, a level that is won, and a run not yet begun start afresh.
    pub fn carried_into(&self, setup: Setup) -> Result<Self, Problems> {
        if setup.mode() == Mode::Level {
            // Whoever moves the start wants to see it.
            let start_of = |setup: &Setup| setup.level().map(|level| level.start());
            let goes_on = start_of(self.world.setup()) == start_of(&setup) && self.world.outcome() != Outcome::Finished;
            let start = if goes_on { self.last_stood } else { None };
            return Self::new(setup.starting_from(start));
        }
        let mut run = Self::new(setup)?;
        if self.world.tick() > 0 && self.world.outcome() == Outcome::Running {
            run.catch_up(self.world.seconds() - self.lead_seconds);
            run.is_practice = true;
        }
        Ok(run)
    }

    /// Has the bot play for `seconds`, and on to a moment at which the player can take over.
    fn catch_up(&mut self, seconds: f64) {
        let mut hand_over = HandOver::new(&self.world, seconds);
        // A drag in the lab does this every frame, so the bot is asked only when its keys can change.
        while !hand_over.is_due(&self.world) {
            let controls = Bot::Perfect.controls(&self.world);
            let first_tick = self.world.tick();
            let end_tick = first_tick + Bot::steady_ticks(&self.world);
            while self.world.tick() < end_tick && !hand_over.is_due(&self.world) {
                let events = self.world.step_with(controls);
                if events.contains(Event::Landed) && self.world.outcome() == Outcome::Running {
                    hand_over.last_landing_tick = self.world.tick();
                }
            }
            self.inputs.hold(controls, (self.world.tick() - first_tick) as u32);
        }
        if self.world.outcome() != Outcome::Running {
            *self = self.rewound(hand_over.last_landing_tick);
        }
        self.lead_seconds = (self.world.seconds() - seconds).max(0.0);
    }
}

/// When the bot stops playing.
struct HandOver {
    earliest_tick: u64,
    needs_landing: bool,
    last_landing_tick: u64,
}

impl HandOver {
    fn new(start: &World, seconds: f64) -> Self {
        let rate = start.physics().tick_rate;
        let earliest_tick = (seconds * rate).round() as u64;
        let warning_ticks = (WARNING_SECONDS * rate) as u64;
        let first_window = start.features().find_map(|feature| feature.window);
        let needs_landing = first_window.is_some_and(|window| window.first_tick <= earliest_tick + warning_ticks);
        Self { earliest_tick, needs_landing, last_landing_tick: 0 }
    }

    fn is_due(&self, world: &World) -> bool {
        let last_chance = if self.needs_landing { self.last_landing_tick } else { world.tick() };
        last_chance >= self.earliest_tick || world.outcome() != Outcome::Running
    }
}
