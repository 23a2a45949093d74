//! `replay`: plays a recording and checks it against its checkpoints, or plays its keys under another tuning.

mod retuned;

use std::fmt;
use std::path::PathBuf;

use clap::Args;
use runner_core::{Divergence, Problems, Replay};
use runner_io::{Origin, PRESETS, read_replay, refuse_overwrite, shown};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::ending::Ending;
use crate::observer::Observer;
use crate::output::{Format, Report, Status};
use crate::plot::{self, Trail};

const EXAMPLES: &str = "\
Examples:
  runner-headless run --bot --record bot.replay
  runner-headless replay bot.replay --trace bot.csv
  runner-headless replay bot.replay --set jumpHeight=90 --plot both.svg

With --config or --set, the same keys are played on the same platforms under that tuning. The report
then shows how the run ends now beside how it was recorded, and the exit status is 0.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    /// A file that --record wrote
    file: PathBuf,
    /// Play its keys under this tuning file or preset, in place of its own tuning
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Set one tuning key, over its own tuning or --config; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    /// Write every tick as CSV
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Draw the path as SVG; under another tuning, both paths
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let config = self.config.as_ref().map(|path| Origin::find(path, PRESETS));
        let read = [Some(self.file.as_path()), config.as_ref().and_then(Origin::path)];
        refuse_overwrite(read.into_iter().flatten(), &[("--trace", &self.trace), ("--plot", &self.plot)])?;
        let replay = read_replay(&self.file)?;
        if config.is_some() || !self.settings.is_empty() {
            format.print(&self.play_retuned(&replay)?)
        } else {
            self.check(&replay, format)
        }
    }

    fn check(&self, replay: &Replay, format: Format) -> Result<Status, Problems> {
        let mut observer = Observer::start(replay.start(), self.trace.as_deref(), Trail::for_flag(&self.plot))?;
        let (world, divergence) = replay.play(|world, events| observer.follow(world, events))?;
        let observed = observer.finish(world)?;
        if let Some(path) = &self.plot {
            plot::save(path, plot::run(observed.for_plot(), None)?)?;
        }

        let ending = observed.ending;
        match divergence {
            None => format.print(&ending),
            Some(divergence) => format.print(&Diverged { file: shown(&self.file), ending, divergence }),
        }
    }
}

#[derive(Serialize)]
struct Diverged {
    #[serde(skip)]
    file: String,
    #[serde(flatten)]
    ending: Ending,
    #[serde(serialize_with = "serialize_divergence")]
    divergence: Divergence,
}

fn serialize_divergence<S: Serializer>(divergence: &Divergence, serializer: S) -> Result<S::Ok, S::Error> {
    let Divergence { tick, field, recorded, played, .. } = divergence;
    json!({ "tick": tick, "field": field, "recorded": recorded, "played": played }).serialize(serializer)
}

impl Report for Diverged {
    fn status(&self) -> Status {
        Status::Failed
    }
}

impl fmt::Display for Diverged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.file, self.divergence)?;
        writeln!(f, "The file was edited, or the rules of play have changed.")
    }
}
