//! How much a long job does before it hands the thread back.

/// About 0.2 ms of stepping.
const TICKS_IN_A_SLICE: usize = 6000;

/// The work left to one call of `advance`. It is counted, not timed, so a job stops at the same points everywhere.
///
/// The unit is one tick of [`World::step`](crate::World::step). Other work is charged as the ticks that take as long.
#[derive(Debug)]
pub(super) struct Slice {
    ticks_left: usize,
}

impl Slice {
    pub fn new() -> Self {
        Self { ticks_left: TICKS_IN_A_SLICE }
    }

    pub fn has_room(&self) -> bool {
        self.ticks_left > 0
    }

    pub fn spend(&mut self, ticks: usize) {
        self.ticks_left = self.ticks_left.saturating_sub(ticks);
    }
}
