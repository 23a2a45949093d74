//! How much a long job does before it hands the thread back.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// About 0.2 ms of stepping.
const TICKS_IN_A_SLICE: usize = 6000;

/// What one step among the parts of a level is charged as: one that is only written down, one of a planned move, one
/// that is looked at, and one that is steered by eye. Practice stops by this count, so the routes found depend on it.
pub(super) const TICKS_TO_RECORD_A_STEP: usize = 2;
pub(super) const TICKS_TO_PLAY_A_STEP: usize = 3;
pub(super) const TICKS_TO_WATCH_A_STEP: usize = 4;
pub(super) const TICKS_TO_STEER_A_STEP: usize = 6;

/// The work left to one call of `advance`. It is counted, not timed, so a job stops at the same points everywhere.
///
/// The unit is one tick of [`World::step`](crate::World::step). Other work is charged as the ticks that take as long.
#[derive(Debug)]
pub(super) struct Slice {
    ticks_left: usize,
    /// Over any number of slices, for work that can be done without.
    budget_left: usize,
}

impl Slice {
    pub fn new() -> Self {
        Self { ticks_left: TICKS_IN_A_SLICE, budget_left: 0 }
    }

    pub fn has_room(&self) -> bool {
        self.ticks_left > 0
    }

    pub fn spend(&mut self, ticks: usize) {
        self.ticks_left = self.ticks_left.saturating_sub(ticks);
        self.budget_left = self.budget_left.saturating_sub(ticks);
    }

    /// In a [`Job`], hands the thread back if there is no room, and goes on as the next slice.
    pub async fn pause(&mut self) {
        if !self.has_room() {
            self.begin_the_next().await;
        }
    }

    async fn begin_the_next(&mut self) {
        let mut has_paused = false;
        std::future::poll_fn(
            |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
        self.ticks_left = TICKS_IN_A_SLICE;
    }

    pub fn set_budget(&mut self, ticks: usize) {
        self.budget_left = ticks;
    }

    pub fn is_within_budget(&self) -> bool {
        self.budget_left > 0
    }

    /// [`Self::pause`], or `None` once the budget is spent.
    pub async fn pause_within_budget(&mut self) -> Option<()> {
        self.pause().await;
        self.is_within_budget().then_some(())
    }

    /// In a [`Job`], gives `advance` one slice after another until it is ready.
    pub async fn finish<T>(&mut self, mut advance: impl FnMut(&mut Self) -> Poll<T>) -> T {
        loop {
            match advance(self) {
                Poll::Ready(result) => return result,
                Poll::Pending => self.begin_the_next().await,
            }
        }
    }
}

/// Long work, written as an `async` block only so that it can stop wherever it calls [`Slice::pause`]. It waits for nothing.
pub(super) struct Job<T>(Pin<Box<dyn Future<Output = T> + Send + Sync>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one slice. It must not be called again after the result.
    pub fn advance(&mut self) -> Poll<T> {
        self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()))
    }

    pub fn finish(mut self) -> T {
        loop {
            if let Poll::Ready(result) = self.advance() {
                return result;
            }
        }
    }
}

// A job shares nothing that a panic could leave half changed.
impl<T> UnwindSafe for Job<T> {}
impl<T> RefUnwindSafe for Job<T> {}

impl<T> fmt::Debug for Job<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Job")
    }
}
