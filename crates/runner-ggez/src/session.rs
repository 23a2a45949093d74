//! One run as it is played in real time: who steers it, how fast it goes, and what is drawn of it.

use runner_core::check::route;
use runner_core::{Bot, Button, Clock, Event, Events, Input, Latch, Outcome, Problems, Reply, Run, Script, World};

use crate::audio::Sound;
use crate::view::{Looks, Scene};

type Inputs = Box<dyn Iterator<Item = Input>>;

/// Who gives the inputs.
pub enum Pilot {
    Keys,
    Bot,
    /// A replay, or the bot's route through a level.
    Script(Inputs),
    /// The lab's last attempt over again. The keys take over when it ends, or at any press.
    Attempt(Inputs),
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
    /// A breath before a retry starts by itself.
    Ready {
        seconds_left: f64,
    },
    Playing,
    /// Stopped by the lab, which can step and rewind it.
    Held,
    Over,
}

/// An earlier run, played beside this one.
pub struct Ghost {
    pub world: World,
    inputs: Inputs,
}

impl Ghost {
    pub fn new(start: &World, inputs: &Script) -> Self {
        Self { world: start.clone(), inputs: Box::new(inputs.clone().into_inputs()) }
    }
}

pub struct Session {
    run: Run,
    pub pilot: Pilot,
    pub phase: Phase,
    pub ghost: Option<Ghost>,
    pub latch: Latch,
    pub scene: Scene,
    clock: Clock,
    /// What the ticks since the last look should sound like.
    pub sounds: Vec<Sound>,
}

impl Session {
    pub fn new(run: Run, pilot: Pilot, phase: Phase) -> Self {
        let (scene, clock) = (Scene::new(run.world()), Clock::new(run.world().setup().tuning()));
        Self { run, pilot, phase, ghost: None, latch: Latch::default(), scene, clock, sounds: Vec::new() }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn is_played_by_keys(&self) -> bool {
        matches!(self.pilot, Pilot::Keys)
    }

    pub fn dropped_ticks(&self) -> u64 {
        self.clock.dropped_ticks()
    }

    pub fn make_practice(&mut self) {
        self.run.make_practice();
    }

    /// Swaps in another run. Keys that are down stay down.
    pub fn replace(&mut self, run: Run, phase: Phase) {
        self.clock.retune(run.world().setup().tuning());
        self.scene.cut_to(run.world());
        (self.run, self.phase, self.ghost) = (run, phase, None);
    }

    pub fn press(&mut self, button: Button) {
        self.latch.press(button);
        if matches!(self.pilot, Pilot::Attempt(_)) {
            self.pilot = Pilot::Keys;
        }
        if matches!(self.phase, Phase::Waiting | Phase::Ready { .. }) {
            self.phase = Phase::Playing;
        }
    }

    /// Plays the ticks that `seconds` of game time hold, but none past `last_tick`.
    pub fn advance(&mut self, seconds: f64, last_tick: u64, looks: Looks) {
        match self.phase {
            Phase::Playing => {
                for _ in 0..self.clock.advance(seconds) {
                    if self.phase == Phase::Playing && self.world().tick() < last_tick {
                        self.step();
                    }
                }
            }
            Phase::Ready { seconds_left } if seconds_left > seconds => {
                self.phase = Phase::Ready { seconds_left: seconds_left - seconds }
            }
            Phase::Ready { .. } => self.phase = Phase::Playing,
            Phase::Waiting | Phase::Held | Phase::Over => {}
        }
        let is_between_ticks = self.phase == Phase::Playing && self.world().tick() < last_tick;
        let blend = if is_between_ticks { self.clock.blend() } else { 1.0 };
        let seconds = if self.phase == Phase::Held { 0.0 } else { seconds.min(0.1) as f32 };
        self.scene.animate(self.run.world(), self.ghost.as_ref().map(|ghost| &ghost.world), blend, seconds, looks);
    }

    pub fn step(&mut self) {
        let keys = self.latch.take();
        let input = match &mut self.pilot {
            Pilot::Keys => keys,
            Pilot::Bot => Bot::Perfect.input(self.run.world()),
            Pilot::Attempt(inputs) => inputs.next().unwrap_or_else(|| {
                self.pilot = Pilot::Keys;
                keys
            }),
            Pilot::Script(inputs) => match inputs.next() {
                Some(input) => input,
                None => return self.phase = Phase::Over,
            },
        };
        self.scene.remember(self.run.world(), self.ghost.as_ref().map(|ghost| &ghost.world));
        let events = self.run.step(input);
        self.scene.react(self.run.world(), events);
        self.listen(events);
        while let Some(ghost) = &mut self.ghost
            && ghost.world.seconds() < self.run.world().seconds()
            && let Some(input) = ghost.inputs.next()
        {
            ghost.world.step(input);
        }
        if self.world().outcome() != Outcome::Running {
            self.phase = Phase::Over;
        }
    }

    fn listen(&mut self, events: Events) {
        let world = self.run.world();
        self.sounds.extend(events.iter().filter_map(Sound::of));
        let question = world.quiz().and_then(|quiz| quiz.question());
        if events.contains(Event::PlayerActionEvaluated)
            && question.is_some_and(|question| question.reply == Reply::Missed)
        {
            self.sounds.push(Sound::Wrong);
        }
        let mut windows =
            world.features().filter(|feature| feature.target.is_demanded()).filter_map(|feature| feature.window);
        if windows.any(|window| window.first_tick == world.tick()) {
            self.sounds.push(Sound::Cue);
        }
    }
}
