//! Every room that the flights from one berth might enter, and how high.

use super::layout::{Berth, Layout};
use crate::check::slice::Slice;
use crate::motion::Envelope;
use crate::rect::Rect;

/// A door or a berth takes about as long as this many ticks.
const TICKS_TO_TRY: usize = 1;

/// The best way in which a flight can be in a room.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Entry {
    /// On the way down, and no higher than this.
    Falling(f64),
    /// Still able to go up, and no lower than this.
    Rising(f64),
}

impl Entry {
    fn is_better_than(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Falling(y), Some(Self::Falling(other))) => y > other,
            (Self::Rising(y), Some(Self::Rising(other))) => y < other,
            (Self::Falling(_), Some(Self::Rising(_))) => false,
            _ => true,
        }
    }

    fn highest(self) -> f64 {
        if let Self::Falling(y) = self { y } else { f64::MAX }
    }
}

/// The flights from one berth, in open air.
#[derive(Debug, Clone, Copy)]
struct Flights {
    from: Rect,
    envelope: Envelope,
    /// How much higher, or further, the player is let go than it can.
    help: f64,
    /// How far corner correction may have shifted it.
    nudges: f64,
}

impl Flights {
    /// To the nearest x of `area`, less what is not flown.
    fn distance_to(&self, area: &Rect) -> f64 {
        (area.left - self.from.right).max(self.from.left - area.right) - self.nudges - self.help
    }

    fn may_be_rising_in(&self, area: &Rect) -> bool {
        self.distance_to(area) <= self.envelope.rising_reach()
    }

    /// Over the span of x of `area`.
    fn highest_in(&self, area: &Rect) -> f64 {
        if self.may_be_rising_in(area) {
            self.from.top + self.envelope.peak() + self.help
        } else {
            self.from.top + self.envelope.height_at(self.distance_to(area))
        }
    }

    /// How it comes through `door`, from a room that it is in by `entry`.
    fn through(&self, door: &Rect, entry: Entry) -> Option<Entry> {
        let highest = self.highest_in(door).min(door.top).min(entry.highest());
        match entry {
            _ if highest < door.bottom => None,
            _ if self.envelope.rises() > 1.0 => Some(Entry::Rising(f64::MIN)),
            Entry::Rising(y) if y <= highest && self.may_be_rising_in(door) => Some(Entry::Rising(y.max(door.bottom))),
            _ => Some(Entry::Falling(highest)),
        }
    }
}

/// It keeps its memory from one berth to the next.
#[derive(Debug)]
pub(super) struct Flood<'a> {
    layout: &'a Layout,
    corner_correction: f64,
    flight: Option<Flights>,
    /// For each room.
    entries: Vec<Option<Entry>>,
    entered: Vec<u32>,
    waiting: Vec<u32>,
}

impl<'a> Flood<'a> {
    pub fn new(layout: &'a Layout, corner_correction: f64) -> Self {
        let entries = vec![None; layout.rooms.len()];
        Self { layout, corner_correction, flight: None, entries, entered: Vec::new(), waiting: Vec::new() }
    }

    pub async fn fill(&mut self, from: &Berth, envelope: Envelope, help: f64, slice: &mut Slice) {
        let mut flight = Flights { from: from.area, envelope, help, nudges: 0.0 };
        loop {
            self.fill_once(from, &flight, slice).await;
            // Each rise can be shifted once at the height of each ceiling, and a shift may bring more within reach.
            let nudges = self.corner_correction * envelope.rises() * self.ceilings_met(&flight) as f64;
            if nudges <= flight.nudges {
                self.flight = Some(flight);
                return;
            }
            flight.nudges = nudges;
        }
    }

    async fn fill_once(&mut self, from: &Berth, flight: &Flights, slice: &mut Slice) {
        for room in self.entered.drain(..) {
            self.entries[room as usize] = None;
        }
        for &room in &from.rooms {
            self.enter(room, Entry::Rising(from.area.bottom));
        }
        let rooms = &self.layout.rooms;
        while let Some(index) = self.waiting.pop() {
            let room = &rooms[index as usize];
            for &next in &room.doors {
                let door = room.area.common(&rooms[next as usize].area);
                if let Some(entry) = self.entries[index as usize].and_then(|entry| flight.through(&door, entry)) {
                    self.enter(next, entry);
                }
            }
            slice.spend(TICKS_TO_TRY * room.doors.len());
            slice.pause().await;
        }
    }

    fn enter(&mut self, room: u32, entry: Entry) {
        let before = &mut self.entries[room as usize];
        if entry.is_better_than(*before) {
            if before.replace(entry).is_none() {
                self.entered.push(room);
            }
            self.waiting.push(room);
        }
    }

    /// How many heights there are at which a rise could meet a ceiling.
    fn ceilings_met(&self, flight: &Flights) -> usize {
        let is_rising = |room: &&u32| matches!(self.entries[**room as usize], Some(Entry::Rising(_)));
        let areas = self.entered.iter().filter(is_rising).map(|&room| &self.layout.rooms[room as usize].area);
        let met = areas.filter(|area| area.top <= flight.highest_in(area) + super::HAIR);
        let mut heights: Vec<_> = met.map(|area| area.top.to_bits()).collect();
        heights.sort_unstable();
        heights.dedup();
        heights.len()
    }

    /// The rooms that the last [`Self::fill`] entered.
    pub fn rooms(&self) -> &[u32] {
        &self.entered
    }

    /// The highest that it can be in one of those, over the span of x of `area`.
    pub fn highest_in(&self, room: u32, area: &Rect) -> f64 {
        let (Some(flight), Some(entry)) = (&self.flight, self.entries[room as usize]) else { return f64::MIN };
        flight.highest_in(area).min(entry.highest()).min(self.layout.rooms[room as usize].area.top)
    }

    /// The berths that it might touch, in order.
    pub fn berths(&self, slice: &mut Slice) -> Vec<u32> {
        let Layout { rooms, berths, berths_in } = self.layout;
        let mut touched = Vec::new();
        for &room in &self.entered {
            touched.extend(berths_in[room as usize].iter().filter(|&&berth| {
                let area = berths[berth as usize].area.common(&rooms[room as usize].area);
                self.highest_in(room, &area) >= area.bottom
            }));
            slice.spend(2 * TICKS_TO_TRY * berths_in[room as usize].len());
        }
        touched.sort_unstable();
        touched.dedup();
        touched
    }
}
