//! `replay --config` and `replay --set`: the same keys in the same place, under another tuning.

use std::fmt;

use runner_core::{Change, Key, Layers, Mode, Outcome, Problem, Problems, Replay, Script, Tuning, World, limits};
use runner_io::{TuningFlags, say, shown};
use serde::Serialize;

use super::Flags;
use crate::ending::Ending;
use crate::layout::write_table;
use crate::observer::{Observed, Observer};
use crate::output::Report;
use crate::plot::Trail;
use crate::{inputs, plot};

/// On a course, the recorded path is drawn for this long past the end of the new one. The rest has nothing beside it.
const PLOTTED_LONGER_SECONDS: f64 = 2.0;

impl Flags {
    pub(super) fn play_retuned(&self, replay: &Replay) -> Result<impl Report, Problems> {
        let file = shown(&self.file);
        let own_tuning = replay.setup().tuning();
        let tuning = self.other_tuning(own_tuning)?;
        let changes = own_tuning.changes(&tuning);
        let keys = retimed(replay.inputs(), tuning[Key::TickRate] / own_tuning[Key::TickRate])
            .map_err(|problems| problems.within(&file))?;
        let start = World::new(replay.setup_with(tuning)).map_err(|problems| problems.within(&file))?;

        let observer = Observer::start(&start, self.trace.as_deref(), Trail::for_flag(&self.plot))?;
        let (now, ran_out_of) = play(start, &keys, observer)?;
        let recorded = self.play_as_recorded(replay, now.world.seconds())?;
        if let Some(path) = &self.plot {
            plot::save(path, plot::run(now.for_plot(), Some(recorded.for_plot()))?)?;
        }
        Ok(Retuned { now: now.ending, ran_out_of, recorded: recorded.ending, changes, mode: replay.setup().mode() })
    }

    /// Without `--config`, the settings go over the replay's `own` tuning, whatever file lies in the working directory.
    fn other_tuning(&self, own: &Tuning) -> Result<Tuning, Problems> {
        if self.config.is_some() {
            let flags = TuningFlags { config: self.config.clone(), settings: self.settings.clone() };
            let (tuning, _origin) = inputs::tuning(&flags)?;
            return Ok(tuning);
        }
        let layers = Layers::over(own.clone()).settings(&self.settings);
        for warning in layers.warnings() {
            say!("warning: {warning}");
        }
        let tuning = layers.finish()?;
        say!("tuning: that of {}{}", shown(&self.file), inputs::tuning_words(None, &self.settings));
        Ok(tuning)
    }

    fn play_as_recorded(&self, replay: &Replay, seconds_now: f64) -> Result<Observed, Problems> {
        // What the report calls recorded is played afresh, so it is the truth only if the checkpoints agree.
        if let (_, Some(divergence)) = replay.play(|_, _| Ok(()))? {
            say!("warning: under its own tuning, {} {divergence}", shown(&self.file));
        }
        let mut trail = Trail::for_flag(&self.plot);
        if replay.setup().mode() != Mode::Level {
            trail = trail.until(seconds_now + PLOTTED_LONGER_SECONDS);
        }
        let observer = Observer::start(replay.start(), None, trail)?;
        let (recorded, _) = play(replay.start().clone(), replay.inputs(), observer)?;
        Ok(recorded)
    }
}

/// `keys` at their times, for a `tickRate` that is `ratio` times their own.
fn retimed(keys: &Script, ratio: f64) -> Result<Script, Problems> {
    if keys.ticks() as f64 * ratio > limits::TICKS as f64 {
        let fault = format!("at this `tickRate` the run passes the limit of {} ticks", limits::TICKS);
        return Err(Problem::new("", fault, "lower `tickRate`").into());
    }
    Ok(keys.retimed(ratio))
}

/// Plays until the run is over, or the recording has no more of something that it needs.
fn play(mut world: World, keys: &Script, mut observer: Observer) -> Result<(Observed, Option<Supply>), Problems> {
    // Past the last platform that a replay lists, the player would fall where the real course goes on.
    let last_edge = world.setup().course()?.last().map_or(f64::INFINITY, |section| section.platform.right);
    let last_x = last_edge - world.setup().tuning()[Key::PlayerWidth];
    let mut keys = keys.controls();
    let ran_out_of = loop {
        if world.outcome() != Outcome::Running {
            break None;
        }
        if world.player().position.x >= last_x {
            break Some(Supply::Platforms);
        }
        if world.quiz().is_some_and(|quiz| quiz.asked() > 0 && quiz.question().is_none()) {
            break Some(Supply::Questions);
        }
        let Some(controls) = keys.next() else { break Some(Supply::Keys) };
        let events = world.step_with(controls);
        observer.follow(&world, events)?;
    };
    Ok((observer.finish(world)?, ran_out_of))
}

/// What a recording holds only so much of.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum Supply {
    Keys,
    Platforms,
    Questions,
}

impl Supply {
    fn name(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Platforms => "platforms",
            Self::Questions => "questions",
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Retuned {
    #[serde(flatten)]
    now: Ending,
    /// `None` if the run is over.
    ran_out_of: Option<Supply>,
    recorded: Ending,
    #[serde(skip)]
    changes: Vec<Change>,
    #[serde(skip)]
    mode: Mode,
}

impl Report for Retuned {}

impl fmt::Display for Retuned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.changes.is_empty() {
            writeln!(f, "No key changed.")?;
        }
        for change in &self.changes {
            writeln!(f, "{change}")?;
        }
        writeln!(f)?;
        write_table(f, &Ending::side_by_side(&self.recorded, &self.now))?;
        let kept = match self.mode {
            Mode::Runner => "platforms and hazards",
            Mode::Ninja => "platforms, numbers and questions",
            _ => "level",
        };
        writeln!(f, "\nBoth play the recorded keys on the recorded {kept}.")?;
        if let Some(supply) = self.ran_out_of {
            writeln!(f, "The run is not over now: it stops where the recording has no more {}.", supply.name())?;
        }
        Ok(())
    }
}
