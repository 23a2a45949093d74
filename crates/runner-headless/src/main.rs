//! Runner without a window: the same core from a command line, for tests and CI.

mod award;
mod commands;
mod ending;
mod exam;
mod flight;
mod footwork;
mod inputs;
mod layout;
mod markup;
mod notes;
mod observer;
mod output;
mod plot;
mod progress;
mod ruler;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use runner_core::Problems;
use runner_io::say;

use crate::output::{Format, Status};

const EXAMPLES: &str = "\
Examples:
  runner-headless jump --set jumpHeight=120
  runner-headless run --bot --seed 7 --trace run.csv
  runner-headless replay run.replay --set fuel=0.1 --plot both.svg
  runner-headless verify --seeds 0..100
  runner-headless diff old.toml configs/tuning.toml --level configs/levels
  runner-headless test tests/scenarios --junit report.xml
  runner-headless import castle.tmx
  runner-headless export godot my-jump
  runner-headless fit --want full.height=64 --want tap.airTime=0.35
  runner-headless report hand-ins --html class.html

Exit status: 0 fine, 1 a check failed, 2 bad usage or input, 3 a search gave up.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object in place of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Measure the jump, beside what the tuning asks for
    Jump(commands::jump::Flags),
    /// Play a script or the bot until death, the goal or a number of ticks
    Run(commands::run::Flags),
    /// List a course's platforms and the window of each jump
    Course(commands::course::Flags),
    /// Play a recording and fail where it diverges, or play its keys under another tuning
    Replay(commands::replay::Flags),
    /// Prove courses fair, or levels winnable
    Verify(commands::verify::Flags),
    /// Show what a change of tuning does, and fail if it breaks a level
    Diff(commands::diff::Flags),
    /// Run scenarios and replays
    Test(commands::test::Flags),
    /// Print a Tiled, LDtk or text map as a level of plain parts
    Import(commands::import::Flags),
    /// Write the movement as code for Godot, or for Unity and other C# engines
    Export(commands::export::Flags),
    /// Find the tuning that gives wanted figures, or that follows another game's log
    Fit(commands::fit::Flags),
    /// Read Math Ninja hand-ins: who played, and what they missed
    Report(commands::report::Flags),
    /// Print a JSON Schema, for editors
    Schema(commands::schema::Flags),
}

impl Command {
    fn run(self, format: Format) -> Result<Status, Problems> {
        match self {
            Self::Jump(flags) => flags.run(format),
            Self::Run(flags) => flags.run(format),
            Self::Course(flags) => flags.run(format),
            Self::Replay(flags) => flags.run(format),
            Self::Verify(flags) => flags.run(format),
            Self::Diff(flags) => flags.run(format),
            Self::Test(flags) => flags.run(format),
            Self::Import(flags) => flags.run(format),
            Self::Export(flags) => flags.run(format),
            Self::Fit(flags) => flags.run(format),
            Self::Report(flags) => flags.run(format),
            Self::Schema(flags) => flags.run(format),
        }
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let format = if cli.json { Format::Json } else { Format::Text };
    match cli.command.run(format) {
        Ok(status) => status.into(),
        Err(problems) => {
            say!("{problems}");
            Status::BadInput.into()
        }
    }
}
