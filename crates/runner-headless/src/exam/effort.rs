//! `--effort`.

use std::path::PathBuf;

use clap::Args;
use runner_core::check::DEFAULT_EFFORT;
use runner_core::limits;
use runner_io::warn_ignored;

#[derive(Args)]
pub struct Effort {
    // Not clap's own default, which would hide whether the flag was given.
    #[arg(
        long,
        value_name = "N",
        help = format!("Give up a level's search after this many places [default: {DEFAULT_EFFORT}]"),
        value_parser = clap::value_parser!(u64).range(1..=limits::SEARCH_PLACES as u64)
    )]
    effort: Option<u64>,
}

impl Effort {
    pub fn places(&self) -> usize {
        self.effort.map_or(DEFAULT_EFFORT, |places| places as usize)
    }

    /// `levels` is the value of `--level`.
    pub fn warn_if_unused(&self, levels: &[PathBuf]) {
        if self.effort.is_some() && levels.is_empty() {
            warn_ignored("--effort", "without --level, as only a level is searched");
        }
    }
}
