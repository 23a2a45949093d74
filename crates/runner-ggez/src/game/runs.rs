//! Starting runs and ending them.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use runner_core::check::advice;
use runner_core::{Level, Outcome, Problems, Run, Setup, Tuning};
use runner_io::FileKind;

use super::{Choice, Game};
use crate::audio::Sound;
use crate::lab::PRACTICE_GROUND;
use crate::menu::Page;
use crate::menu::words::Standing;
use crate::session::{Ghost, Phase, Pilot};
use crate::source::Source;

const RETRY_PAUSE_SECONDS: f64 = 0.45;

impl Choice {
    pub(super) fn practice_ground() -> Self {
        Self::PracticeGround(Level::parse("practice ground", PRACTICE_GROUND).expect("the level is built in").into())
    }

    pub(super) fn level(&self) -> Option<&Arc<Level>> {
        if let Self::Level(level) | Self::PracticeGround(level) = self { Some(level) } else { None }
    }

    pub(super) fn setup(&self, tuning: &Tuning) -> Setup {
        // Short enough to read out to a friend.
        let (tuning, fresh_seed) = (tuning.clone(), (RandomState::new().hash_one(0) % 1_000_000) as u32);
        match self {
            Self::Demo => Setup::runner(tuning, fresh_seed),
            Self::PickedQuiz => Setup::ninja(tuning, fresh_seed),
            Self::Course(mode, seed) => mode.setup(tuning, seed.unwrap_or(fresh_seed)),
            Self::Level(level) | Self::PracticeGround(level) => Setup::in_level(tuning, level.clone()),
            Self::Replay(replay) => replay.setup().clone(),
        }
    }
}

impl Game {
    /// Plays something else, or says why it cannot be played and stays as it is.
    pub(super) fn start(&mut self, choice: Choice, level_file: Option<Source>, phase: Phase) {
        let started =
            self.tunings_for(&choice).and_then(|(base, tuning)| Ok((Run::new(choice.setup(&tuning))?, base, tuning)));
        let result = started.and_then(|(run, base, tuning)| {
            self.leave_run();
            (self.choice, self.level_file, self.base, self.tuning) = (choice, level_file, base, tuning);
            (self.lab.attempt, self.lab.solver) = (None, None);
            self.begin(run, phase)
        });
        if let Err(problems) = result {
            self.warn(problems);
        }
    }

    pub(super) fn start_level(&mut self, origin: runner_io::Origin) {
        match Source::open(origin, FileKind::Level).and_then(|file| Ok((file.level()?, file))) {
            Ok((level, file)) => self.start(Choice::Level(level.into()), Some(file), Phase::Waiting),
            Err(problems) => self.warn(problems),
        }
    }

    pub(super) fn start_again(&mut self) {
        let run = Run::new(self.choice.setup(&self.tuning)).unwrap_or_else(|_| self.session.run().restarted());
        // A level's clock should not run before the player does.
        let phase = if self.choice.level().is_some() && !self.lab.is_open { Phase::Waiting } else { Phase::Playing };
        self.leave_run();
        if let Err(problems) = self.begin(run, phase) {
            self.warn(problems);
        }
    }

    /// Puts `run` in play from its start, with its pilot and its ghost.
    pub(super) fn begin(&mut self, run: Run, phase: Phase) -> Result<(), Problems> {
        self.session.pilot = match &self.choice {
            Choice::Replay(replay) => Pilot::script(replay.inputs()),
            Choice::Demo => Pilot::Bot,
            _ if self.flags.bot => Pilot::bot(run.world())?,
            _ => Pilot::Keys,
        };
        let is_keys = self.session.is_played_by_keys();
        let ghost = is_keys.then(|| self.store.ghost(run.world().setup())).flatten();
        self.menus.close();
        self.swap_in(run, if is_keys { phase } else { Phase::Playing });
        self.session.ghost = ghost.map(|(replay, _)| Ghost::new(replay.start(), replay.inputs()));
        Ok(())
    }

    /// Puts `run` in play as it stands.
    pub(super) fn swap_in(&mut self, run: Run, phase: Phase) {
        if self.menus.top() == Some(Page::Over) {
            self.menus.back();
        }
        (self.ending, self.best) = (None, self.store.best(run.world().setup()));
        self.session.replace(run, phase);
    }

    pub(super) fn retry_jump(&mut self) {
        match &self.ending {
            Some((_, Some(advice))) => self.swap_in(
                self.session.run().rewound(advice.retry_tick),
                Phase::Ready { seconds_left: RETRY_PAUSE_SECONDS },
            ),
            _ => self.start_again(),
        }
    }

    /// Saves the run, if a person played it. True for a new best.
    fn bank(&mut self) -> bool {
        if let Err(problems) = self.record() {
            self.warn(problems);
        }
        self.session.is_played_by_keys() && self.session.world().tick() > 0 && self.store.keep(self.session.run())
    }

    /// Call before a run is given up: its distance still counts.
    pub(super) fn leave_run(&mut self) {
        self.note_attempt();
        if self.ending.is_none() {
            self.bank();
        }
    }

    pub(super) fn end_run(&mut self) {
        let is_best = self.bank();
        let (run, is_keys) = (self.session.run(), self.session.is_played_by_keys());
        let standing = match self.best {
            _ if is_best => Standing::NewBest,
            _ if is_keys && run.is_practice() => Standing::Practice,
            Some(best) if is_keys => Standing::Behind(best),
            _ => Standing::Unranked,
        };
        self.ending =
            Some((standing, (is_keys && run.world().outcome() == Outcome::Died).then(|| advice(run)).flatten()));
        self.session.sounds.extend(is_best.then_some(Sound::NewBest));
        self.menus.open(Page::Over);
    }
}
