//! The flags that say how closely a level is examined, and what it must live up to.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use runner_core::check::{Depth, Move};
use runner_core::{Problem, Problems, counted};
use runner_io::warn_ignored;

use super::Exam;
use super::words::window;

const WINDOW_SECONDS: RangeInclusive<f64> = 0.01..=2.0;
const LONGEST_IN_A_LEVEL: f64 = Move::LONGEST_WINDOW_SECONDS;
/// A window of 12 ticks at 120 a second is no less than 0.1 s.
const ROUNDING: f64 = 1e-9;

#[derive(Args)]
pub struct Standards {
    /// Fail for a window shorter than this; on a course, it goes over minJumpWindow
    #[arg(long, value_name = "SECONDS", value_parser = window_seconds)]
    pub min_window: Option<f64>,
    /// Fail for a level with a foothold that can be reached, and from which the goal cannot
    #[arg(long)]
    no_traps: bool,
    /// Ask only whether each level has a route: no windows, traps, coins or zones
    #[arg(long, conflicts_with_all = ["min_window", "no_traps"])]
    quick: bool,
}

impl Standards {
    pub fn depth(&self) -> Depth {
        if self.quick { Depth::Quick } else { Depth::Whole }
    }

    /// `levels` is the value of `--level`.
    pub fn check_against(&self, levels: &[PathBuf]) -> Result<(), Problems> {
        for (flag, is_given) in [("--no-traps", self.no_traps), ("--quick", self.quick)] {
            if is_given && levels.is_empty() {
                warn_ignored(flag, "without --level");
            }
        }
        if !levels.is_empty() && self.min_window.is_some_and(|seconds| seconds > LONGEST_IN_A_LEVEL) {
            let fault = format!("a level's windows are counted only up to {LONGEST_IN_A_LEVEL} s");
            return Err(Problem::new("--min-window", fault, "ask for less, such as 0.1").into());
        }
        Ok(())
    }

    /// How the level falls short, in words.
    pub fn shortfalls(&self, exam: &Exam) -> Vec<String> {
        let mut shortfalls = Vec::new();
        if let (Some(least), Some(seconds)) = (self.min_window, exam.window_seconds())
            && seconds < least - ROUNDING
        {
            shortfalls.push(format!("its window of {} is under the {least} s of --min-window", window(seconds)));
        }
        if self.no_traps && !exam.traps().is_empty() {
            shortfalls.push(format!("it has {}, and --no-traps allows none", counted(exam.traps().len(), "trap")));
        }
        shortfalls
    }

    /// How it falls short by having no route, if a flag asks for what only a route can have.
    pub fn lack_of_a_route(&self, exam: &Exam) -> Option<String> {
        let flags = match (self.min_window.is_some(), self.no_traps) {
            (true, true) => "--min-window and --no-traps",
            (true, false) => "--min-window",
            (false, true) => "--no-traps",
            (false, false) => return None,
        };
        (exam.search.winnable() == Some(false)).then(|| format!("it cannot be won, so it falls short of {flags}"))
    }

    /// Whether it may fall short in a way that a search gave up on.
    pub fn are_in_doubt(&self, exam: &Exam) -> bool {
        self.no_traps && exam.may_have_more_traps()
    }
}

fn window_seconds(text: &str) -> Result<f64, String> {
    match text.parse() {
        Ok(seconds) if WINDOW_SECONDS.contains(&seconds) => Ok(seconds),
        _ => {
            let (least, most) = WINDOW_SECONDS.into_inner();
            Err(format!("give seconds from {least} to {most}, like 0.15; for a level, up to {LONGEST_IN_A_LEVEL}"))
        }
    }
}
