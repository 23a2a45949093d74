//! The longest that a search, an examination or an advice keeps the thread.

use std::task::Poll;
use std::time::Instant;

use runner_core::check::{Adviser, DEFAULT_EFFORT, Depth, Examiner, Searcher};
use runner_core::{Bot, Input, Level, Outcome, Run, Setup, Tuning};

/// A job's slices are the same each time, so the least of each one's times leaves out the machine's interruptions.
const REPEATS: usize = 3;
const HOUR_SECONDS: f64 = 3600.0;

/// A roof cuts short the jump over the last gap, which no proof allows for. The floor has more places than a search may visit.
const LONG_FLOOR: &str = "start = [10, 50]
goal = { x = 20300, y = 50, width = 9, height = 9 }
box = [
    { x = 0, y = 0, width = 20000, height = 50 },
    { x = 19700, y = 110, width = 900, height = 9000 },
    { x = 20250, y = 0, width = 99, height = 50 },
]";

/// The worst slice of a search that uses all its effort, in nanoseconds.
pub fn worst_of_search() -> f64 {
    let setup = Setup::in_level(Tuning::default(), Level::parse("floor", LONG_FLOOR).unwrap());
    worst_slice(|| {
        let mut searcher = Searcher::new(&setup, DEFAULT_EFFORT).unwrap();
        move || searcher.advance().map(|search| assert!(search.places > DEFAULT_EFFORT))
    })
}

/// The worst slice of finding the windows, traps and coins of a level with every kind of part, in nanoseconds.
pub fn worst_of_examination() -> f64 {
    let tuning = Tuning::parse("campaign", include_str!("../../configs/presets/campaign.toml")).unwrap();
    let level = Level::parse("keep", include_str!("../../configs/campaign/12-the-keep.toml")).unwrap();
    let setup = Setup::in_level(tuning, level);
    worst_slice(|| {
        let mut examiner = Examiner::new(&setup, DEFAULT_EFFORT, Depth::Whole).unwrap();
        move || examiner.advance().map(|exam| assert!(exam.route.is_some()))
    })
}

/// The worst slice of the advice on an hour-long run, in nanoseconds.
pub fn worst_of_advice() -> f64 {
    let mut run = Run::new(Setup::runner(Tuning::default(), 0)).unwrap();
    while run.world().outcome() == Outcome::Running {
        let is_playing = run.world().seconds() < HOUR_SECONDS;
        run.step(if is_playing { Bot::Perfect.input(run.world()) } else { Input::NONE });
    }
    worst_slice(|| {
        let mut adviser = Adviser::new(&run);
        move || adviser.advance().map(|advice| assert!(advice.is_some()))
    })
}

fn worst_slice<Job: FnMut() -> Poll<()> + Send>(new_job: impl Fn() -> Job) -> f64 {
    let mut least = slice_times(new_job());
    for _ in 1..REPEATS {
        for (least, time) in least.iter_mut().zip(slice_times(new_job())) {
            *least = least.min(time);
        }
    }
    least.into_iter().fold(0.0, f64::max)
}

/// On a thread of its own, as the desktop runs a job.
fn slice_times(advance: impl FnMut() -> Poll<()> + Send) -> Vec<f64> {
    std::thread::scope(|scope| scope.spawn(|| time_each(advance)).join().unwrap())
}

fn time_each(mut advance: impl FnMut() -> Poll<()>) -> Vec<f64> {
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let progress = advance();
        times.push(start.elapsed().as_nanos() as f64);
        if progress.is_ready() {
            return times;
        }
    }
}
