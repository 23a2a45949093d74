//! Shares a long job among the cores, and shows on stderr how far it has got.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use runner_core::Problems;
use runner_io::say;

/// Where there is no terminal to draw a bar on, a line is written no more often than this.
const BETWEEN_LINES: Duration = Duration::from_secs(2);

/// It draws only when stderr is a terminal. `things` is what it counts, in the plural.
pub fn bar(count: u64, things: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left"));
    ProgressBar::new(count).with_style(style.expect("the template is valid"))
}

/// The results are in the order of `levels`, and an error is that of the first level that has one.
pub fn for_each_level<T: Send, R: Send>(
    levels: Vec<T>,
    check: impl Fn(T) -> Result<R, Problems> + Sync,
) -> Result<Vec<R>, Problems> {
    let count = levels.len() as u64;
    let progress = bar(count, "levels");
    progress.tick();
    let last_line = Mutex::new(Instant::now());
    let check_and_count = |level: T| {
        let result = check(level);
        progress.inc(1);
        if let Ok(mut last_line) = last_line.lock()
            && progress.is_hidden()
            && progress.position() < count
            && last_line.elapsed() >= BETWEEN_LINES
        {
            say!("checked {} of {count} levels", progress.position());
            *last_line = Instant::now();
        }
        result
    };
    // One level is a task, as they differ much in length.
    let results: Vec<_> = levels.into_par_iter().with_max_len(1).map(check_and_count).collect();
    progress.finish_and_clear();
    results.into_iter().collect()
}
