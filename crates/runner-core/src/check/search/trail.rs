//! How each place was reached, and the route that follows from that.

use std::task::Poll;

use super::store::List;
use crate::check::slice::Slice;
use crate::motion::Controls;
use crate::replay::Script;

/// Following one arrival takes about as long as this many ticks.
const TICKS_TO_FOLLOW: usize = 8;

/// How a place was first reached.
#[derive(Debug, Clone, Copy)]
pub(super) struct Arrival {
    /// The index of the place before it.
    pub from: u32,
    pub keys: Controls,
    /// How long they were held.
    pub ticks: u32,
}

impl Arrival {
    /// Of a place that a pass starts from: no keys led there.
    pub const START: Self = Self { from: 0, keys: Controls::NONE, ticks: 0 };
}

/// Follows arrivals from the goal to the start, and then writes their keys down the other way round.
#[derive(Debug)]
pub(super) struct WayBack {
    place: u32,
    last_first: Vec<Arrival>,
    route: Script,
}

impl WayBack {
    pub fn new(goal: u32) -> Self {
        Self { place: goal, last_first: Vec::new(), route: Script::default() }
    }

    pub fn advance(&mut self, arrivals: &List<Arrival>, slice: &mut Slice) -> Poll<Script> {
        while slice.has_room() {
            slice.spend(TICKS_TO_FOLLOW);
            if self.place > 0 {
                let arrival = arrivals[self.place];
                self.last_first.push(arrival);
                self.place = arrival.from;
            } else if let Some(arrival) = self.last_first.pop() {
                self.route.hold(arrival.keys, arrival.ticks);
            } else {
                return Poll::Ready(std::mem::take(&mut self.route));
            }
        }
        Poll::Pending
    }
}
