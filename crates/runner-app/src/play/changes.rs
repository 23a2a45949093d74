//! Carrying a run through a change to its tuning or its level, and playing the last try again after one.

use std::sync::Arc;

use runner_core::{Level, Problem, Problems, Run, Setup, Tuning};

use super::{Attempt, Config, Play, Refit, Venue, demo};
use crate::host::{Reading, TuningId};
use crate::services::Services;
use crate::session::{Phase, Pilot, Session, Whose, inputs_of};
use crate::workbench::{Apply, Workbench};

impl Play {
    /// Lets `change` work on the workbench, and carries the run into each tuning that it puts in play.
    pub fn tune<T>(
        &mut self,
        services: &mut Services,
        change: impl FnOnce(&mut Workbench, &mut Services, Apply) -> T,
    ) -> T {
        let mut has_changed = false;
        let refit = if self.benches.in_play().history().is_dragging() { Refit::IfTooSmall } else { Refit::IfUseless };
        let result = change(self.benches.in_play_mut(), services, &mut |tuning| {
            if matches!(self.venue, Venue::Demo) {
                // It starts afresh, since this tuning may allow a course where the last did not, or the other way.
                let run = Run::new(demo::setup(tuning.clone(), self.session.world().setup().seed().unwrap_or(0)))?;
                self.session.begin(run, Pilot::Bot, Phase::Playing);
            } else if !refit_ground(&mut self.venue, &mut self.session, &mut self.attempt, tuning, refit) {
                let setup = self.session.world().setup().with_tuning(tuning.clone());
                carry(&mut self.session, &mut self.attempt, setup)?;
            }
            has_changed = true;
            Ok(())
        });
        if has_changed {
            self.look_up_records(services);
        }
        // A save changes no tuning, but it does change the one that the medals are for.
        self.judge_medals();
        result
    }

    /// Like [`Self::tune`], on the workbench of any file that has been played.
    pub(super) fn tune_file<T>(
        &mut self,
        id: &TuningId,
        services: &mut Services,
        change: impl FnOnce(&mut Workbench, &mut Services, Apply) -> T,
    ) -> T {
        match self.benches.waiting_mut(id) {
            Some(bench) => change(bench, services, &mut |_| Ok(())),
            None => self.tune(services, change),
        }
    }

    /// Until [`Self::end_drag`], all edits are one step to undo.
    pub fn begin_drag(&mut self) {
        self.benches.in_play_mut().begin_drag();
    }

    pub fn end_drag(&mut self) {
        if self.benches.in_play().history().is_dragging() {
            self.benches.in_play_mut().end_drag();
            self.refit_ground(Refit::IfUseless);
        }
    }

    /// Anywhere but on the practice ground, it does nothing.
    pub fn refit_ground(&mut self, refit: Refit) {
        refit_ground(&mut self.venue, &mut self.session, &mut self.attempt, self.benches.in_play().tuning(), refit);
    }

    /// Takes in a save of the level's file, and says what it did; `None` if it is nothing new.
    pub(super) fn reload_level(
        &mut self,
        reading: Reading,
        services: &mut Services,
    ) -> Option<Result<String, Problems>> {
        let Venue::Level { id, level, file, config } = &mut self.venue else { return None };
        if !file.is_new(&reading) {
            return None;
        }
        let outcome = reading.clone().and_then(|text| {
            let saved = Arc::new(Level::parse(file.name(), &text)?);
            let mut news = format!("level “{}”", saved.name());
            if saved.config() == level.config() {
                let setup = Setup::in_level(self.benches.in_play().tuning().clone(), saved.clone());
                carry(&mut self.session, &mut self.attempt, setup)?;
            } else {
                let new_config = Config::of(id, &saved, matches!(config, Config::Replaced(_)), &*services.host)?;
                let bench = self.benches.prepared(&new_config.source(services))?;
                carry(&mut self.session, &mut self.attempt, Setup::in_level(bench.tuning().clone(), saved.clone()))?;
                news += &format!(", played with {}", bench.name());
                self.benches.put_in_play(bench);
                if let Config::Own(own) = &new_config {
                    services.host.follow_level_tuning(own);
                }
                *config = new_config;
            }
            *level = saved;
            Ok(news)
        });
        let outcome = file.settle(reading, outcome);
        if outcome.is_ok() {
            self.look_up_records(services);
        }
        Some(outcome)
    }

    /// The run so far if the player has done anything in it, and otherwise the try before.
    pub fn last_attempt(&self) -> Option<Attempt> {
        Attempt::of(&self.session).or_else(|| self.attempt.clone())
    }

    /// Plays the keys of the last try with the tuning in play, beside its ghost.
    pub fn replay_attempt(&mut self) -> Result<(), Problems> {
        // A replayed attempt is still the same attempt, and keeps its first ghost.
        let is_replaying = self.session.ghost().is_some_and(|ghost| ghost.whose() == Whose::Before);
        if !is_replaying {
            self.attempt = self.last_attempt();
        }
        let Some(attempt) = self.attempt.as_ref().filter(|attempt| attempt.is_in_a_level()) else {
            let cure = "in a level or on the practice ground, make a jump first";
            return Err(Problem::new("", "there is no try to play again", cure).into());
        };
        let (mut run, inputs) = attempt.retuned(self.benches.in_play().tuning())?;
        run.make_practice();
        self.session.begin(run, Pilot::Attempt(inputs_of(&inputs)), Phase::Playing);
        self.session.race(attempt.ghost());
        Ok(())
    }
}

/// True if `venue` is a practice ground that was made anew. The session is then at its start, and no try is left.
fn refit_ground(
    venue: &mut Venue,
    session: &mut Session,
    attempt: &mut Option<Attempt>,
    tuning: &Tuning,
    refit: Refit,
) -> bool {
    if venue.follow(tuning, refit)
        && let Some(level) = venue.level()
        && let Ok(run) = Run::new(Setup::in_level(tuning.clone(), level.clone()))
    {
        session.begin(run, Pilot::Keys, if session.is_over() { Phase::Waiting } else { session.phase() });
        *attempt = None;
        return true;
    }
    false
}

/// Carries the session into `setup`. What the player had done until then becomes the last attempt.
fn carry(session: &mut Session, attempt: &mut Option<Attempt>, setup: Setup) -> Result<(), Problems> {
    let so_far = Attempt::of(session);
    session.carry_into(setup)?;
    if so_far.is_some() {
        *attempt = so_far;
    }
    Ok(())
}
