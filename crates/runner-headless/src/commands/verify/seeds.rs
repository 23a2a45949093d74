//! `verify --seeds`.

use std::ops::Range;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use runner_core::check::{Failure, verify_course};
use runner_core::{Key, Problems};
use serde_json::json;

use super::Flags;
use crate::inputs;
use crate::report::{Report, Status};

/// Only the lowest seeds' failures are kept, so that memory does not grow with the range.
const MOST_FAILURES: usize = 20;

#[derive(Default)]
struct Totals {
    jumps: u64,
    answers: u64,
    ticks: u64,
    failed_seeds: u64,
    failures: Vec<(u32, Failure)>,
}

impl Totals {
    /// The same whichever way the seeds were shared among threads.
    fn plus(self, other: Self) -> Self {
        let mut failures = [self.failures, other.failures].concat();
        failures.sort_by_key(|(seed, _)| *seed);
        failures.truncate(MOST_FAILURES);
        let failed_seeds = self.failed_seeds + other.failed_seeds;
        Self {
            jumps: self.jumps + other.jumps,
            answers: self.answers + other.answers,
            ticks: self.ticks + other.ticks,
            failed_seeds,
            failures,
        }
    }
}

impl Flags {
    pub(super) fn verify_seeds(&self, seeds: Range<u64>) -> Result<Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        let window = self.min_window.unwrap_or(tuning[Key::MinJumpWindow]);
        let (setup, count) = (self.mode.unwrap_or_default().setup(tuning, 0), seeds.end - seeds.start);

        // It draws only when stderr is a terminal.
        let progress = ProgressBar::new(count).with_style(
            ProgressStyle::with_template("{wide_bar} {pos}/{len} seeds, {eta} left").expect("the template is valid"),
        );
        let totals = seeds.into_par_iter().map(|seed| {
            let verified = verify_course(&setup.with_seed(seed as u32), self.platforms as usize, window)?;
            progress.inc(1);
            let failures = Vec::from_iter(verified.failure.map(|failure| (seed as u32, failure)));
            Ok(Totals {
                jumps: verified.jumps,
                answers: verified.answers,
                ticks: verified.ticks,
                failed_seeds: failures.len() as u64,
                failures,
            })
        });
        let totals: Result<Totals, Problems> = totals.try_reduce(Totals::default, |a, b| Ok(a.plus(b)));
        progress.finish_and_clear();
        let totals = totals.map_err(|problems| problems.within(&self.tuning.describe(&origin)))?;

        let (mut text, mut failures) = (String::new(), Vec::new());
        let mut flags = format!(
            " --mode {}{}",
            setup.mode().name(),
            inputs::tuning_words(self.tuning.config.as_deref(), &self.tuning.settings)
        );
        flags.extend(self.min_window.map(|seconds| format!(" --min-window {seconds}")));
        for (seed, Failure { platform, jump, tick, reason, .. }) in &totals.failures {
            let command = format!(
                "runner-headless verify --seeds {seed}..{} --platforms {}{flags}",
                u64::from(*seed) + 1,
                platform + 2
            );
            text += &format!(
                "FAIL seed {seed}, jump {jump} (from platform {platform}), tick {tick}: {reason}\n     see it again: {command}\n"
            );
            failures.push(json!({ "seed": seed, "jump": jump, "platform": platform, "tick": tick, "reason": reason, "command": command }));
        }
        let Totals { jumps, answers, ticks, failed_seeds, .. } = totals;
        let answered = if answers > 0 { format!(" and {answers} right answers") } else { String::new() };
        let verdict =
            if failed_seeds == 0 { "every window holds".to_owned() } else { format!("{failed_seeds} failed") };
        text += &format!("{count} seeds, {jumps} jumps{answered}, {ticks} ticks played: {verdict}");
        let json = json!({ "seeds": count, "jumps": jumps, "answers": answers, "ticks": ticks, "failedSeeds": failed_seeds, "failures": failures });
        Ok(Report::new(text, json).with(if failed_seeds == 0 { Status::Fine } else { Status::Failed }))
    }
}
