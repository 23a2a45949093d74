//! `run`: steps a script or the bot.

use std::path::PathBuf;

use clap::Args;
use runner_core::check::{DEFAULT_EFFORT, Depth, examine};
use runner_core::{
    Bot, Controls, Key, Mode, Outcome, Problem, Problems, Replay, Run, Script, Setup, Signature, World, limits,
};
use runner_io::{FileKind, PlayFlags, TuningFlags, local_date, read_text, refuse_overwrite, shown, write_atomic};

use crate::ending::Ending;
use crate::observer::Observer;
use crate::output::{Format, Status};
use crate::plot::Trail;
use crate::{inputs, plot};

const DEFAULT_SECONDS: f64 = 60.0;
const EXAMPLES: &str = "\
Examples:
  runner-headless run --bot --seed 7 --plot run.svg
  runner-headless run --level 1-first-steps --script keys.txt --trace run.csv

A script has one step a line, TICKS [left] [right] [up] [down] [sprint] [jump] [tap] [answer=N]:
  120 right sprint   # sprint for 120 ticks
  24 right jump      # walk, and hold jump for 24
  60 tap             # press and let go in the first of 60 ticks
  90 up              # climb a ladder; away from one, jump
  10 down            # climb down, or drop through a one-way box
  120 answer=56      # type an answer, with --set answerBy=typing";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    #[command(flatten)]
    play: PlayFlags,
    /// The keys to press; with neither this nor --bot, none
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    script: Option<PathBuf>,
    /// Let the bot play; in a level, it follows the route that `verify` finds
    #[arg(long)]
    bot: bool,
    /// Stop after this many ticks [default: the script's length, else 60 s]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::TICKS))]
    ticks: Option<u64>,
    /// Write every tick as CSV
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Make the replay a Math Ninja hand-in, with this name and today's date
    #[arg(long, value_name = "NAME", requires = "record")]
    pupil: Option<String>,
    /// Draw the path as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let level = self.play.level_origin().map(inputs::level).transpose()?;
        let (tuning, origin) = match &level {
            Some(file) => inputs::tuning_of(file, &self.tuning)?,
            None => inputs::tuning(&self.tuning)?,
        };
        let of_level = level.iter().flat_map(|file| &file.paths).map(PathBuf::as_path);
        let read = [origin.path(), self.script.as_deref()].into_iter().flatten().chain(of_level);
        let written = [("--trace", &self.trace), ("--record", &self.record), ("--plot", &self.plot)];
        refuse_overwrite(read, &written)?;

        let level_origin = level.as_ref().map(|file| file.origin.clone());
        let setup = match level {
            Some(file) => Setup::in_level(tuning, file.level),
            None => self.play.course.setup(tuning),
        };
        let signature = self.signature(&setup)?;
        let script = self.read_script()?;
        let run = Run::new(setup).map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;
        if let Some(origin) = &level_origin {
            inputs::warn_of_doubtful_parts(origin, run.world());
        }
        let pilot = self.pilot(script, run.world().setup())?;
        format.print(&self.play(run, pilot, signature)?)
    }

    fn signature(&self, setup: &Setup) -> Result<Option<Signature>, Problems> {
        let Some(pupil) = &self.pupil else { return Ok(None) };
        if setup.mode() != Mode::Ninja {
            return Err(Problem::new("--pupil", "only Math Ninja is handed in", "add --mode ninja").into());
        }
        Signature::new(pupil, &local_date()).map(Some).map_err(|problems| problems.within("--pupil"))
    }

    fn read_script(&self) -> Result<Option<Script>, Problems> {
        let Some(path) = &self.script else { return Ok(None) };
        let file = read_text(path, FileKind::Script)?;
        Ok(Some(Script::parse(&shown(path), &file.text)?))
    }

    fn pilot(&self, script: Option<Script>, setup: &Setup) -> Result<Pilot, Problems> {
        Ok(match script {
            Some(script) => Pilot::following(script),
            None if self.bot && setup.level().is_some() => {
                Pilot::following(examine(setup, DEFAULT_EFFORT, Depth::Windows)?.into_route(setup)?)
            }
            None if self.bot => Pilot::Bot,
            None => Pilot::Nobody,
        })
    }

    /// Plays to the end, and writes the files that were asked for.
    fn play(&self, mut recording: Run, mut pilot: Pilot, signature: Option<Signature>) -> Result<Ending, Problems> {
        // A `Run` keeps its inputs and a `World` does not, so that without `--record` memory stays flat.
        let mut world = recording.world().clone();
        let ticks = self.ticks.unwrap_or(pilot.default_ticks(world.setup()));
        let mut observer = Observer::start(&world, self.trace.as_deref(), Trail::for_flag(&self.plot))?;

        while world.tick() < ticks && world.outcome() == Outcome::Running {
            let controls = pilot.controls(&world);
            let events = world.step_with(controls);
            observer.follow(&world, events)?;
            if self.record.is_some() {
                recording.step_with(controls);
            }
        }

        let observed = observer.finish(world)?;
        if let Some(path) = &self.record {
            let mut replay = Replay::of(&recording);
            if let Some(signature) = signature {
                replay = replay.signed(signature);
            }
            write_atomic(path, replay.to_string())?;
        }
        if let Some(path) = &self.plot {
            plot::save(path, plot::run(observed.for_plot(), None)?)?;
        }
        Ok(observed.ending)
    }
}

/// Who presses the keys.
enum Pilot {
    Script { controls: Box<dyn Iterator<Item = Controls>>, ticks: u64 },
    Bot,
    Nobody,
}

impl Pilot {
    fn following(script: Script) -> Self {
        Self::Script { ticks: script.ticks(), controls: Box::new(script.into_controls()) }
    }

    fn default_ticks(&self, setup: &Setup) -> u64 {
        match self {
            Self::Script { ticks, .. } => *ticks,
            Self::Bot | Self::Nobody => (DEFAULT_SECONDS * setup.tuning()[Key::TickRate]) as u64,
        }
    }

    fn controls(&mut self, world: &World) -> Controls {
        match self {
            Self::Script { controls, .. } => controls.next().unwrap_or(Controls::NONE),
            Self::Bot => Bot::Perfect.controls(world),
            Self::Nobody => Controls::NONE,
        }
    }
}
