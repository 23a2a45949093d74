//! `verify`: proves a course fair, or a level winnable, on the real step.

pub mod levels;
mod seeds;

use std::ops::Range;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use runner_core::{Problems, limits};
use runner_io::{CourseMode, TuningFlags};

use crate::report::Report;

const EXAMPLES: &str = "\
Examples:
  runner-headless verify --seeds 0..100
  runner-headless verify --seeds 0..20 --mode ninja --config floaty
  runner-headless verify --level configs/levels --plot levels.svg
  runner-headless verify --level 4-scaffold --record route.replay";

#[derive(Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("what").required(true).args(["seeds", "level"])))]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    /// Play every window of these courses; B is excluded
    #[arg(long, value_name = "A..B", value_parser = seed_range)]
    seeds: Option<Range<u64>>,
    /// Which game's courses [default: runner]
    #[arg(long, ignore_case = true, conflicts_with = "level")]
    mode: Option<CourseMode>,
    /// How many platforms of each course
    #[arg(long, value_name = "N", default_value_t = 100, conflicts_with = "level", value_parser = clap::value_parser!(u64).range(2..=limits::PLATFORMS as u64))]
    platforms: u64,
    /// Demand windows this long, whatever the tuning says, to catch a lowered minJumpWindow [default: minJumpWindow]
    #[arg(long, value_name = "SECONDS", conflicts_with = "level", value_parser = window_seconds)]
    min_window: Option<f64>,
    /// Search these levels, or folders of them, for a route to the goal
    #[arg(long, value_name = "PATH", num_args = 1..)]
    level: Vec<PathBuf>,
    #[command(flatten)]
    effort: levels::Effort,
    /// Write the route through one level as a replay
    #[arg(long, value_name = "FILE", conflicts_with = "seeds")]
    record: Option<PathBuf>,
    /// Draw each level's route, or the part that can be reached, as SVG
    #[arg(long, value_name = "FILE", conflicts_with = "seeds")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self) -> Result<Report, Problems> {
        match self.seeds.clone() {
            Some(seeds) => self.verify_seeds(seeds),
            None => self.verify_levels(),
        }
    }
}

fn seed_range(text: &str) -> Result<Range<u64>, String> {
    let ends = text.split_once("..").and_then(|(from, to)| Some(from.trim().parse().ok()?..to.trim().parse().ok()?));
    match ends.ok_or("write it like 0..100, which is seeds 0 to 99")? {
        range if range.is_empty() => {
            Err("that is no seeds, since the second number is excluded; 7..8 is seed 7".to_owned())
        }
        range if range.end > 1 << 32 => Err("the last seed is 4294967295".to_owned()),
        range => Ok(range),
    }
}

fn window_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.01..=2.0).contains(seconds)).ok_or("give seconds from 0.01 to 2, like 0.15")
}
