//! `replay`: plays a recording and checks it against its checkpoints.

use std::path::PathBuf;

use clap::Args;
use runner_core::{Events, Problems};
use runner_io::{read_replay, refuse_overwrite, shown};
use serde_json::json;

use super::run::ending;
use crate::report::{Report, Status};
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
    pub fn run(self) -> Result<Report, Problems> {
        refuse_overwrite([self.file.as_path()], &[("--trace", &self.trace)])?;
        let replay = read_replay(&self.file)?;
        let mut trace = self.trace.map(|path| Trace::create(&path, replay.start())).transpose()?;
        let mut last_events = Events::default();
        let (world, divergence) = replay.play(|world, events| {
            last_events = events;
            trace.iter_mut().try_for_each(|trace| trace.row(world, events))
        })?;
        trace.map(Trace::finish).transpose()?;

        let (text, mut json) = ending(&world, last_events);
        let Some(divergence) = divergence else { return Ok(Report::new(text, json)) };
        json["divergence"] = json!({ "tick": divergence.tick, "field": divergence.field, "recorded": divergence.recorded, "played": divergence.played });
        Ok(Report::new(
            format!("{} {divergence}\nThe file was edited, or the rules of play have changed.", shown(&self.file)),
            json,
        )
        .with(Status::Failed))
    }
}
