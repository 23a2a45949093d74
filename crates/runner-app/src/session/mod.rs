//! One run as it is played in real time: who steers it, how fast it goes, and what is drawn of it.

mod ghost;
mod hearing;
mod pilot;
mod up;

pub use ghost::{Ghost, Whose};
pub use pilot::{Pilot, examining, inputs_of};
use runner_core::{
    Answer, Button, Clock, Controls, Keypad, Latch, Outcome, PadKey, Problems, Run, Script, Setup, World,
};

use self::up::UpGate;
use crate::host::Host;
use crate::picture::Picture;
use crate::sound::Sound;
use crate::view::{Looks, Scene};

/// A breath before a retry starts by itself.
const RETRY_PAUSE_SECONDS: f64 = 0.45;
/// After a stall, dust and scarves move on by no more than this.
const LONGEST_ANIMATION_SECONDS: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    /// For the first press.
    Waiting,
    /// A retry is about to start.
    Ready {
        seconds_left: f64,
    },
    Playing,
    /// Stopped by the lab, which can step and rewind it.
    Held,
    /// Over, and nothing has been made of that yet.
    Ending,
    Over,
}

/// What a run counts for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// A person played it straight through, so it may set a record.
    Ranked,
    /// A person played it, with a retry, a rewind, slow motion or a change of tuning.
    Practice,
    /// The bot or a recording played it.
    Watched,
}

/// How to play the time of one frame.
#[derive(Debug, Clone, Copy)]
pub struct Tempo {
    /// Of game time.
    pub seconds: f64,
    /// No tick past this is played.
    pub last_tick: u64,
    pub looks: Looks,
    /// How early to sound the cue for a window, in game time; `None` is no cue.
    pub cue_lead_seconds: Option<f64>,
}

pub struct Session {
    run: Run,
    pilot: Pilot,
    phase: Phase,
    ghost: Option<Ghost>,
    latch: Latch,
    keypad: Keypad,
    /// How many of the run's answers have been taken.
    answers_taken: usize,
    /// A person's, until it is taken.
    miss: Option<Answer>,
    up_gate: UpGate,
    clock: Clock,
    scene: Scene,
    /// What the ticks since the last look should sound like.
    sounds: Vec<Sound>,
}

impl Session {
    pub fn new(run: Run) -> Self {
        Self {
            pilot: Pilot::Keys,
            phase: Phase::Waiting,
            ghost: None,
            latch: Latch::default(),
            keypad: Keypad::default(),
            answers_taken: 0,
            miss: None,
            up_gate: UpGate::default(),
            clock: Clock::new(run.world().setup().tuning()),
            scene: Scene::new(run.world()),
            sounds: Vec::new(),
            run,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn pilot(&self) -> &Pilot {
        &self.pilot
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over)
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn dropped_ticks(&self) -> u64 {
        self.clock.dropped_ticks()
    }

    /// The one place that decides whether a run may set a record.
    pub fn worth(&self) -> Worth {
        match self.pilot {
            Pilot::Keys if self.run.is_practice() => Worth::Practice,
            Pilot::Keys => Worth::Ranked,
            _ => Worth::Watched,
        }
    }

    /// Swaps in another run, with no ghost. Keys that are down stay down, and only they wait for a first press.
    pub fn begin(&mut self, run: Run, pilot: Pilot, phase: Phase) {
        self.clock.retune(run.world().setup().tuning());
        self.scene.cut_to(run.world());
        self.phase = if phase == Phase::Waiting && !matches!(pilot, Pilot::Keys) { Phase::Playing } else { phase };
        self.run = run;
        self.pilot = pilot;
        self.ghost = None;
        self.keypad = Keypad::default();
        self.answers_taken = 0;
        self.miss = None;
        self.up_gate.close();
    }

    pub fn race(&mut self, ghost: Ghost) {
        self.ghost = Some(ghost);
    }

    /// Carries the run on into `setup`, or leaves everything as it is.
    pub fn carry_into(&mut self, setup: Setup) -> Result<(), Problems> {
        let mut run = self.run.carried_into(setup)?;
        let pilot = match self.pilot {
            Pilot::Bot => Pilot::Bot,
            // The bot's route begins at the start.
            Pilot::Planning(_) | Pilot::Route(_) => {
                run = run.restarted();
                Pilot::bot(run.world().setup())
            }
            Pilot::Keys | Pilot::Replay(_) | Pilot::Attempt(_) => Pilot::Keys,
        };
        self.begin(run, pilot, if self.is_over() { Phase::Waiting } else { self.phase });
        Ok(())
    }

    /// Goes back to `tick` for another try, which starts by itself after a breath.
    pub fn retry_from(&mut self, tick: u64) {
        self.begin(self.run.rewound(tick), Pilot::Keys, Phase::Ready { seconds_left: RETRY_PAUSE_SECONDS });
    }

    /// Goes back to `tick`, and holds time there.
    pub fn rewind_to(&mut self, tick: u64) {
        let pilot = if matches!(self.pilot, Pilot::Bot) { Pilot::Bot } else { Pilot::Keys };
        self.begin(self.run.rewound(tick), pilot, Phase::Held);
    }

    pub fn make_practice(&mut self) {
        self.run.make_practice();
    }

    /// Stops time, unless the run is over.
    pub fn hold(&mut self) {
        if !self.is_over() {
            self.phase = Phase::Held;
        }
    }

    /// If time is held, goes on to `phase`.
    pub fn unhold(&mut self, phase: Phase) {
        if self.phase == Phase::Held {
            self.phase = phase;
        }
    }

    /// Starts a run that waits for its first press.
    pub fn wake(&mut self) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Playing;
        }
    }

    /// True once for each run, when it has ended.
    pub fn take_ending(&mut self) -> bool {
        let has_just_ended = self.phase == Phase::Ending;
        if has_just_ended {
            self.phase = Phase::Over;
        }
        has_just_ended
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// Those since the last call, and whether they are the run's first.
    pub fn take_answers(&mut self) -> (bool, Vec<Answer>) {
        let first = std::mem::replace(&mut self.answers_taken, self.run.answers().len());
        (first == 0, self.run.answers()[first..].to_vec())
    }

    pub fn take_miss(&mut self) -> Option<Answer> {
        self.miss.take()
    }

    /// What stands in the open question's blank.
    pub fn typed(&self) -> &str {
        self.keypad.text()
    }

    pub fn type_key(&mut self, key: PadKey) {
        match self.phase {
            // If a digit began the game, the next would answer a sum that nobody has read.
            Phase::Waiting if key == PadKey::Enter => self.wake(),
            Phase::Waiting => {}
            _ => self.keypad.press(key, self.run.world()),
        }
    }

    pub fn press(&mut self, button: Button) {
        self.latch.press(button);
        // It moves nobody by itself, and is held in readiness.
        if button == Button::Sprint {
            return;
        }
        if matches!(self.pilot, Pilot::Attempt(_)) {
            self.pilot = Pilot::Keys;
        }
        if matches!(self.phase, Phase::Waiting | Phase::Ready { .. }) {
            self.phase = Phase::Playing;
        }
    }

    /// Whether [`Button::Up`] jumps where there is no ladder to climb.
    pub fn let_up_jump(&mut self, may_jump: bool) {
        self.up_gate.may_jump = may_jump;
    }

    pub fn release(&mut self, button: Button) {
        self.latch.release(button);
    }

    pub fn release_all(&mut self) {
        self.latch.clear();
    }

    /// Gives the bot its route once that is found. If there is none, says why and hands the run to the keys.
    pub fn follow_plan(&mut self, host: &mut dyn Host) -> Result<(), Problems> {
        let Pilot::Planning(task) = &mut self.pilot else { return Ok(()) };
        match task.poll(host).cloned() {
            Some(route) => self.take_route(route),
            None => Ok(()),
        }
    }

    /// Like [`Self::follow_plan`], however long the search takes.
    pub fn finish_plan(&mut self) -> Result<(), Problems> {
        let Pilot::Planning(task) = &self.pilot else { return Ok(()) };
        match task.finish().cloned() {
            Some(route) => self.take_route(route),
            None => Ok(()),
        }
    }

    fn take_route(&mut self, route: Result<Script, Problems>) -> Result<(), Problems> {
        match route {
            Ok(route) => {
                self.pilot = Pilot::Route(inputs_of(&route));
                Ok(())
            }
            Err(problems) => {
                self.pilot = Pilot::Keys;
                self.phase = Phase::Waiting;
                Err(problems)
            }
        }
    }

    /// Plays the ticks that one frame holds.
    pub fn advance(&mut self, tempo: Tempo) {
        let goes_on = |session: &Self| session.phase == Phase::Playing && session.world().tick() < tempo.last_tick;
        match self.phase {
            Phase::Playing => {
                for _ in 0..self.clock.advance(tempo.seconds) {
                    if goes_on(self) {
                        self.step(tempo.cue_lead_seconds);
                    }
                }
            }
            Phase::Ready { seconds_left } if seconds_left > tempo.seconds => {
                self.phase = Phase::Ready { seconds_left: seconds_left - tempo.seconds };
            }
            Phase::Ready { .. } => self.phase = Phase::Playing,
            Phase::Waiting | Phase::Held | Phase::Ending | Phase::Over => {}
        }
        let blend = if goes_on(self) { self.clock.blend() } else { 1.0 };
        let seconds = if self.phase == Phase::Held { 0.0 } else { tempo.seconds.min(LONGEST_ANIMATION_SECONDS) };
        self.scene.animate(self.run.world(), self.ghost.as_ref().map(Ghost::world), blend, seconds as f32, tempo.looks);
    }

    /// Holds time, and plays one tick as practice.
    pub fn step_once(&mut self) {
        if !self.is_over() {
            self.hold();
            self.make_practice();
            self.step(None);
        }
    }

    fn step(&mut self, cue_lead_seconds: Option<f64>) {
        if matches!(self.pilot, Pilot::Planning(_)) {
            return;
        }
        let keys = self.take_keys();
        let Some(controls) = self.pilot.controls(self.run.world(), keys) else {
            self.phase = Phase::Ending;
            return;
        };
        self.scene.remember(self.run.world(), self.ghost.as_ref().map(Ghost::world));
        let before = self.run.world().player();
        let answered = self.run.answers().len();
        let events = self.run.step_with(controls);
        if let Some(&miss) = self.run.answers().get(answered).filter(|answer| !answer.is_right())
            && matches!(self.pilot, Pilot::Keys)
        {
            self.miss = Some(miss);
        }
        let world = self.run.world();
        self.sounds.extend(self.scene.react(world, events).and_then(hearing::sound_of));
        hearing::listen(&before, world, events, cue_lead_seconds, &mut self.sounds);
        if let Some(ghost) = &mut self.ghost {
            ghost.catch_up(world.seconds());
        }
        if world.outcome() != Outcome::Running {
            self.phase = Phase::Ending;
        }
    }

    /// Where answers are typed, no button counts, so that none lengthens a hand-in.
    fn take_keys(&mut self) -> Controls {
        let world = self.run.world();
        let buttons = self.up_gate.pass(self.latch.take_controls(), world);
        if world.runs_by_itself() { Controls::NONE.with_answer(self.keypad.take(world)) } else { buttons }
    }

    /// How the run stands, with its checksum.
    pub fn summary(&self) -> String {
        let world = self.world();
        let at = world.player().position;
        let standing =
            format!("{} after {} ticks at x = {:.3}, y = {:.3}", world.outcome().name(), world.tick(), at.x, at.y);
        format!("{standing}\nchecksum {}\ndropped ticks {}", world.checksum(), self.dropped_ticks())
    }

    pub fn draw_ground(&self, picture: &mut Picture) {
        self.scene.draw_ground(picture, self.world());
    }

    pub fn draw_figures(&self, picture: &mut Picture) {
        self.scene.draw_figures(picture, self.world(), self.ghost.as_ref().map(Ghost::world));
    }
}
