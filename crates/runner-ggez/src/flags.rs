//! The command line.

use std::path::PathBuf;

use clap::Parser;
use runner_core::limits;
use runner_io::{PlayFlags, TuningFlags};

const EXAMPLES: &str = "\
Examples:
  runner-ggez
  runner-ggez --config floaty --seed 7
  runner-ggez --mode ninja --set tables=7
  runner-ggez --lab
  runner-ggez --bot --ticks 600 --screenshot run.png

Space, Up or W jumps; hold it to go higher. Arrows or A and D walk, and Shift sprints.
Esc pauses. Tab opens the lab. Save the tuning file while the game runs, and the jump changes at once.";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    pub tuning: TuningFlags,
    #[command(flatten)]
    pub play: PlayFlags,
    /// Start in the tuning lab, on its practice ground unless a mode, seed or level is named
    #[arg(long)]
    pub lab: bool,
    /// Watch the bot play
    #[arg(long)]
    pub bot: bool,
    /// Watch a recording
    #[arg(long, value_name = "FILE", conflicts_with_all = ["bot", "mode", "level", "seed", "config", "settings"])]
    pub replay: Option<PathBuf>,
    /// Open on the homework that a teacher has set, with the lab locked
    #[arg(long, value_name = "FILE", conflicts_with_all = ["bot", "lab", "replay", "mode", "level", "seed", "config", "settings"])]
    pub homework: Option<PathBuf>,
    /// Save the last run as a replay, each time that one ends
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Quit after this many ticks, or when the run ends
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::TICKS))]
    pub ticks: Option<u64>,
    /// Save the last frame as a PNG on quitting
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
}
