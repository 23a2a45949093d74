//! Runner without a window: the same core from a command line, for tests and CI.

mod commands;
mod inputs;
mod report;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use runner_io::say;

const EXAMPLES: &str = "\
Examples:
  runner-headless jump --set jumpHeight=120
  runner-headless run --bot --seed 7 --trace run.csv
  runner-headless course --platforms 5 --json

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
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let report = match cli.command {
        Command::Jump(flags) => flags.run(),
        Command::Run(flags) => flags.run(),
        Command::Course(flags) => flags.run(),
    };
    match report.and_then(|report| report.print(cli.json)) {
        Ok(status) => ExitCode::from(status as u8),
        Err(problems) => {
            say!("{problems}");
            ExitCode::from(report::Status::BadInput as u8)
        }
    }
}
