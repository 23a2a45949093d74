//! `verify`: proves a course fair, or a level winnable, on the real step.

mod level;
mod levels;
mod moves;
mod parts;
mod seeds;

use std::ops::Range;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use runner_core::{Problems, limits};
use runner_io::{CourseMode, TuningFlags};

use crate::exam::{Effort, Standards};
use crate::output::{Format, Status};

const EXAMPLES: &str = "\
Examples:
  runner-headless verify --seeds 0..100
  runner-headless verify --seeds 0..20 --mode ninja --config floaty
  runner-headless verify --level configs/levels --plot levels.svg
  runner-headless verify --level configs/campaign --medals --min-window 0.1 --no-traps
  runner-headless verify --level castle.tmx 'world.ldtk#*'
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
    /// Check these levels, maps or folders for a route, its windows, and traps; 'world.ldtk#*' is each level of a project
    #[arg(long, value_name = "PATH", num_args = 1..)]
    level: Vec<PathBuf>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    standards: Standards,
    /// Fail for a level with `medals` unless the quickest route found earns gold
    #[arg(long, conflicts_with = "seeds")]
    medals: bool,
    /// Fail for a level with no start or no goal, and for anything in a map that was left out and not under `ignore`
    #[arg(long, conflicts_with = "seeds")]
    strict: bool,
    /// Write the most forgiving route through one level as a replay
    #[arg(long, value_name = "FILE", conflicts_with = "seeds")]
    record: Option<PathBuf>,
    /// Draw each level's route and traps, or the part that can be reached, as SVG
    #[arg(long, value_name = "FILE", conflicts_with = "seeds")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        self.effort.warn_if_unused(&self.level);
        self.standards.check_against(&self.level)?;
        match self.seeds.clone() {
            Some(seeds) => format.print(&self.verify_seeds(seeds)?),
            None => format.print(&self.verify_levels()?),
        }
    }
}

/// The range is of `u64` because its end, which is excluded, may be one past the last seed.
fn seed_range(text: &str) -> Result<Range<u64>, String> {
    let Some(range) = parse_range(text) else {
        return Err("write it like 0..100, which is seeds 0 to 99".to_owned());
    };
    if range.is_empty() {
        return Err("that is no seeds, since the second number is excluded; 7..8 is seed 7".to_owned());
    }
    if range.end - 1 > u64::from(u32::MAX) {
        return Err(format!("the last seed is {}", u32::MAX));
    }
    Ok(range)
}

fn parse_range(text: &str) -> Option<Range<u64>> {
    let (start, end) = text.split_once("..")?;
    Some(start.trim().parse().ok()?..end.trim().parse().ok()?)
}
