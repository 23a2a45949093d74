//! One run as it is played in real time: who steers it, how fast it goes, and what is drawn of it.

use runner_core::check::route;
use runner_core::{Bot, Button, Clock, Input, Latch, Outcome, Problems, Run, Script, World};

use crate::view::Scene;

/// Who gives the inputs.
pub enum Pilot {
    Keys,
    Bot,
    /// A replay, or the bot's route through a level.
    Script(Box<dyn Iterator<Item = Input>>),
}

impl Pilot {
    pub fn script(script: &Script) -> Self {
        Self::Script(Box::new(script.clone().into_inputs()))
    }

    /// The bot for `world`, from its start.
    pub fn bot(world: &World) -> Result<Self, Problems> {
        Ok(if world.setup().level().is_some() { Self::script(&route(world.setup())?) } else { Self::Bot })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    /// For the first press.
    Waiting,
    Playing,
    Paused,
    Over {
        seconds: f64,
    },
}

pub struct Session {
    run: Run,
    pub pilot: Pilot,
    pub phase: Phase,
    pub latch: Latch,
    pub scene: Scene,
    clock: Clock,
}

impl Session {
    pub fn new(run: Run, pilot: Pilot, phase: Phase) -> Self {
        let (scene, clock) = (Scene::new(run.world()), Clock::new(run.world().setup().tuning()));
        Self { run, pilot, phase, latch: Latch::default(), scene, clock }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn dropped_ticks(&self) -> u64 {
        self.clock.dropped_ticks()
    }

    /// Swaps in another run. Keys that are down stay down.
    pub fn replace(&mut self, run: Run) {
        self.clock.retune(run.world().setup().tuning());
        self.scene.remember(run.world());
        self.run = run;
        if matches!(self.phase, Phase::Over { .. }) {
            self.phase = Phase::Waiting;
        }
    }

    pub fn press(&mut self, button: Button) {
        self.latch.press(button);
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
        }
    }

    /// Plays the ticks that `seconds` hold, but none past `last_tick`.
    pub fn advance(&mut self, seconds: f64, last_tick: u64) {
        match &mut self.phase {
            Phase::Playing => {
                for _ in 0..self.clock.advance(seconds) {
                    if self.phase == Phase::Playing && self.world().tick() < last_tick {
                        self.step();
                    }
                }
            }
            Phase::Over { seconds: since } => *since += seconds,
            Phase::Waiting | Phase::Paused => {}
        }
        let is_between_ticks = self.phase == Phase::Playing && self.world().tick() < last_tick;
        let blend = if is_between_ticks { self.clock.blend() } else { 1.0 };
        self.scene.animate(
            self.run.world(),
            blend,
            if self.phase == Phase::Paused { 0.0 } else { seconds.min(0.1) as f32 },
        );
    }

    fn step(&mut self) {
        let keys = self.latch.take();
        let input = match &mut self.pilot {
            Pilot::Keys => keys,
            Pilot::Bot => Bot::Perfect.input(self.run.world()),
            Pilot::Script(inputs) => match inputs.next() {
                Some(input) => input,
                None => return self.phase = Phase::Over { seconds: 0.0 },
            },
        };
        self.scene.remember(self.run.world());
        let events = self.run.step(input);
        self.scene.react(self.run.world(), events);
        if self.world().outcome() != Outcome::Running {
            self.phase = Phase::Over { seconds: 0.0 };
        }
    }
}
