//! Long work, done in slices so that it never holds up a frame.

use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::task::Poll;

use super::Host;

/// Most work is done within this many slices, and then its result shows in the same frame.
const SLICES_IN_THE_FRAME: usize = 4;

type Work<T> = Box<dyn FnMut() -> Poll<T> + Send>;

struct Progress<T> {
    /// `None` once it is done, which frees its memory.
    work: Mutex<Option<Work<T>>>,
    result: OnceLock<T>,
}

trait Advance: Send + Sync {
    fn advance(&self) -> Poll<()>;
}

impl<T: Send + Sync> Advance for Progress<T> {
    fn advance(&self) -> Poll<()> {
        let Ok(mut slot) = self.work.lock() else { return Poll::Ready(()) };
        let Some(work) = slot.as_mut() else { return Poll::Ready(()) };
        let Poll::Ready(result) = work() else { return Poll::Pending };
        _ = self.result.set(result);
        *slot = None;
        Poll::Ready(())
    }
}

/// The host's end of some long work.
pub struct Job(Weak<dyn Advance>);

impl Job {
    /// Works for well under a millisecond. Ready once the job is done, or the game no longer wants it.
    pub fn advance(&self) -> Poll<()> {
        self.0.upgrade().map_or(Poll::Ready(()), |progress| progress.advance())
    }
}

/// The game's end of some long work. Dropping it stops the work.
pub struct Task<T> {
    progress: Arc<Progress<T>>,
    has_started: bool,
}

impl<T: Send + Sync + 'static> Task<T> {
    /// `work` does one short slice each time that it is called. Nothing is done before the first [`Task::poll`].
    pub fn new(work: impl FnMut() -> Poll<T> + Send + 'static) -> Self {
        let progress = Progress { work: Mutex::new(Some(Box::new(work) as Work<T>)), result: OnceLock::new() };
        Self { progress: Arc::new(progress), has_started: false }
    }

    /// The result, if it is ready.
    pub fn poll(&mut self, host: &mut dyn Host) -> Option<&T> {
        if !self.has_started {
            self.has_started = true;
            for _ in 0..SLICES_IN_THE_FRAME {
                _ = self.progress.advance();
            }
            if self.result().is_none() {
                let progress: Weak<Progress<T>> = Arc::downgrade(&self.progress);
                host.start_job(Job(progress));
            }
        }
        self.result()
    }

    pub fn result(&self) -> Option<&T> {
        self.progress.result.get()
    }

    /// Does all that is left, here and now.
    pub fn finish(&self) -> Option<&T> {
        while self.progress.advance().is_pending() {}
        self.result()
    }
}
