//! The longest that a search or an advice keeps the thread.

use std::task::Poll;
use std::time::Instant;

use runner_core::check::{Adviser, DEFAULT_EFFORT, Searcher};
use runner_core::{Bot, Input, Level, Outcome, Run, Setup, Tuning};

/// A job's slices are the same each time, so the least of each one's times leaves out the machine's interruptions.
const REPEATS: usize = 3;
const HOUR_SECONDS: f64 = 3600.0;

/// The goal is out of reach, and the floor has more places than a search may visit.
const LONG_FLOOR: &str = "start = [10, 50]
goal = { x = 0, y = 900, width = 9, height = 9 }
box = { x = 0, y = 0, width = 20000, height = 50 }";

/// The worst slice of a search that uses all its effort, in nanoseconds.
pub fn worst_of_search() -> f64 {
    let setup = Setup::in_level(Tuning::default(), Level::parse("floor", LONG_FLOOR).unwrap());
    worst_slice(|| {
        let mut searcher = Searcher::new(&setup, DEFAULT_EFFORT).unwrap();
        move || searcher.advance().map(|search| assert!(search.places > DEFAULT_EFFORT))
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
