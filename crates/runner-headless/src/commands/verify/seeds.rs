//! `verify --seeds`.

use std::fmt;
use std::ops::Range;

use rayon::prelude::*;
use runner_core::check::{Failure, Verified, obstacles_left_out, verify_course};
use runner_core::{Key, Mode, ObstacleKind, Problems, counted};
use serde::Serialize;

use super::Flags;
use crate::output::{Report, Status};
use crate::{inputs, progress};

/// Only the lowest seeds' failures are kept, so that memory does not grow with the range.
const MOST_FAILURES: usize = 20;

impl Flags {
    pub(super) fn verify_seeds(&self, seeds: Range<u64>) -> Result<impl Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        let window_seconds = self.standards.min_window.unwrap_or(tuning[Key::MinJumpWindow]);
        let setup = self.mode.unwrap_or_default().setup(tuning, 0);
        let flags = self.flags_to_repeat(setup.mode().name());

        let progress = progress::bar(seeds.end - seeds.start, "seeds");
        let verify_seed = |seed: u64| -> Result<Totals, Problems> {
            let verified = verify_course(&setup.with_seed(seed as u32), self.platforms as usize, window_seconds)?;
            progress.inc(1);
            Ok(Totals::of_seed(seed, verified, &flags))
        };
        let totals = seeds.into_par_iter().map(verify_seed).try_reduce(Totals::default, |a, b| Ok(a.plus(b)));
        progress.finish_and_clear();
        let mut totals = totals.map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;
        if setup.mode() == Mode::Runner {
            totals.left_out = obstacles_left_out(setup.tuning())?.into_iter().map(ObstacleKind::name).collect();
        }
        Ok(totals)
    }

    /// What a command needs, besides the seed and the platforms, to fail in the same way.
    fn flags_to_repeat(&self, mode: &str) -> String {
        let mut flags = format!("--mode {mode}");
        flags += &inputs::tuning_words(self.tuning.config.as_deref(), &self.tuning.settings);
        if let Some(seconds) = self.standards.min_window {
            flags += &format!(" --min-window {seconds}");
        }
        flags
    }
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Totals {
    seeds: u64,
    jumps: u64,
    answers: u64,
    high_road_jumps: u64,
    coins: u64,
    ticks: u64,
    failed_seeds: u64,
    failures: Vec<FailedSeed>,
    /// The kinds of obstacle that this jump cannot clear fairly.
    left_out: Vec<&'static str>,
}

impl Totals {
    fn of_seed(seed: u64, verified: Verified, flags: &str) -> Self {
        let Verified { jumps, answers, high_road_jumps, coins, ticks, failure, .. } = verified;
        let mut totals = Self { seeds: 1, jumps, answers, high_road_jumps, coins, ticks, ..Self::default() };
        if let Some(failure) = failure {
            totals.failed_seeds = 1;
            totals.failures.push(FailedSeed::new(seed, failure, flags));
        }
        totals
    }

    /// The same whichever way the seeds were shared among threads.
    fn plus(mut self, other: Self) -> Self {
        self.seeds += other.seeds;
        self.jumps += other.jumps;
        self.answers += other.answers;
        self.high_road_jumps += other.high_road_jumps;
        self.coins += other.coins;
        self.ticks += other.ticks;
        self.failed_seeds += other.failed_seeds;
        self.failures.extend(other.failures);
        self.failures.sort_by_key(|failure| failure.seed);
        self.failures.truncate(MOST_FAILURES);
        self
    }
}

impl Report for Totals {
    fn status(&self) -> Status {
        if self.failed_seeds == 0 { Status::Fine } else { Status::Failed }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for FailedSeed { seed, jump, platform, tick, reason, command } in &self.failures {
            writeln!(f, "FAIL seed {seed}, jump {jump} (from platform {platform}), tick {tick}: {reason}")?;
            writeln!(f, "     see it again: {command}")?;
        }
        if !self.left_out.is_empty() {
            writeln!(f, "left out, since this jump cannot clear them fairly: {}", self.left_out.join(", "))?;
        }
        write!(f, "{}, {}", counted(self.seeds, "seed"), counted(self.jumps, "jump"))?;
        if self.answers > 0 {
            write!(f, " and {}", counted(self.answers, "right answer"))?;
        }
        if self.high_road_jumps > 0 {
            write!(f, ", {} more on high roads", self.high_road_jumps)?;
        }
        if self.coins > 0 {
            write!(f, ", {} taken", counted(self.coins, "coin"))?;
        }
        write!(f, ", {} ticks played: ", self.ticks)?;
        match self.failed_seeds {
            0 => writeln!(f, "every window holds"),
            failed => writeln!(f, "{failed} failed"),
        }
    }
}

#[derive(Serialize)]
struct FailedSeed {
    seed: u64,
    jump: u64,
    platform: usize,
    tick: u64,
    reason: String,
    /// It shows this failure again.
    command: String,
}

impl FailedSeed {
    fn new(seed: u64, failure: Failure, flags: &str) -> Self {
        let Failure { platform, jump, tick, reason, .. } = failure;
        let landing_platform = platform + 1;
        let platforms = landing_platform + 1;
        let command = format!("runner-headless verify --seeds {seed}..{} --platforms {platforms} {flags}", seed + 1);
        Self { seed, jump, platform, tick, reason, command }
    }
}
