//! `replay`: plays a recording and checks it against its checkpoints.

use std::fmt;
use std::path::PathBuf;

use clap::Args;
use runner_core::{Divergence, Events, Problems};
use runner_io::{read_replay, refuse_overwrite, shown};
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::ending::Ending;
use crate::output::{Format, Report, Status};
use crate::trace::Trace;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  runner-headless run --bot --record bot.replay\n  runner-headless replay bot.replay --trace bot.csv"
)]
pub struct Flags {
    /// A file that --record wrote
    file: PathBuf,
    /// Write every tick as CSV
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        refuse_overwrite([self.file.as_path()], &[("--trace", &self.trace)])?;
        let replay = read_replay(&self.file)?;
        let mut trace = Trace::start(self.trace.as_deref(), replay.start())?;
        let mut last_events = Events::default();
        let (world, divergence) = replay.play(|world, events| {
            last_events = events;
            trace.row(world, events)
        })?;
        trace.finish()?;

        let ending = Ending::of(&world, last_events);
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
