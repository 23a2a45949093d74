//! Another game's log, cut into its jumps.

use std::ops::Range;

use crate::motion::Controls;
use crate::text::{Problem, Problems, brief};

/// An engine's safe margin lets the player rest about this far from the floor, in pixels.
const MARGIN: f64 = 0.2;
/// Further below the floor than this, the ground is not flat.
const DEEPEST: f64 = 1.5;
/// Rounding to whole pixels can change one frame's rise from the last one's by this much.
const ROUNDING: f64 = 2.0;
/// With no key and no motion for this long, the player is at rest.
const REST_SECONDS: f64 = 0.25;
/// A speed is read from whole pixels over this long.
const SPEED_SECONDS: f64 = 0.08;

/// One row. Its keys are those of the frame that ends at it.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    /// Where it is in its file.
    pub line: usize,
    pub seconds: f64,
    pub x: f64,
    /// Upward.
    pub y: f64,
    pub jump: bool,
    /// Left, right and sprint.
    pub steering: Controls,
}

/// What [`Frame::jump`] says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presses {
    /// That the key was down.
    Keys,
    /// Only that the player was boosting, as in a trace of our own.
    Boosts,
}

#[derive(Debug, Clone)]
pub(super) struct LoggedJump {
    /// The frame that ends as it takes off.
    pub start: usize,
    /// The frame of its landing or of the next jump, or the last one.
    pub end: usize,
    /// How many jumps it comes after, since the ground.
    pub earlier_jumps: u32,
    /// How long the key may have been held, in rising order.
    pub holds: Vec<f64>,
}

/// Its y is the height above the floor.
#[derive(Debug, Clone)]
pub struct Log {
    pub(super) frames: Vec<Frame>,
    pub(super) flights: Vec<LoggedJump>,
    /// The frames from each rest to the next. None, if the log does not say which way the player was steered.
    pub(super) stretches: Vec<Range<usize>>,
    /// Some jump left the ground a frame or more after its press.
    pub(super) has_a_delayed_jump: bool,
    /// Every place is a whole number.
    pub(super) is_rounded: bool,
}

impl Log {
    /// The times of `frames` must rise. `name` is what errors call it.
    pub fn new(name: &str, mut frames: Vec<Frame>, presses: Presses) -> Result<Self, Problems> {
        let is_rounded = frames.iter().all(|frame| frame.y.fract() == 0.0 && frame.x.fract() == 0.0);
        let floor = commonest_height(&frames);
        // A game may begin by dropping its player to the floor.
        frames.drain(..frames.iter().position(|frame| (frame.y - floor).abs() <= MARGIN).unwrap_or(0));
        for frame in &mut frames {
            frame.y -= floor;
        }
        check_floor(name, &frames)?;
        let mut log =
            Self { frames, flights: Vec::new(), stretches: Vec::new(), has_a_delayed_jump: false, is_rounded };
        log.find_flights(presses);
        log.find_stretches();
        if log.flights.is_empty() && log.stretches.is_empty() {
            let cure = "log a few jumps, from standing on the floor, in pixels";
            return Err(Problem::new(name, "the player never leaves the ground", cure).into());
        }
        Ok(log)
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// Whether its x can be fitted.
    pub fn is_steered(&self) -> bool {
        !self.stretches.is_empty()
    }

    pub(super) fn is_aloft(&self, index: usize) -> bool {
        self.frames[index].y > MARGIN
    }

    /// Along x, just before the frame at `index` ends.
    pub(super) fn speed_at(&self, index: usize) -> f64 {
        let now = self.frames[index];
        let least_seconds = if self.is_rounded { SPEED_SECONDS } else { 0.0 };
        let earlier = self.frames[..index].iter().rfind(|frame| now.seconds - frame.seconds > least_seconds);
        earlier.map_or(0.0, |earlier| (now.x - earlier.x) / (now.seconds - earlier.seconds))
    }

    fn is_pressed(&self, index: usize) -> bool {
        index > 0 && self.frames[index].jump && !self.frames[index - 1].jump
    }

    fn is_an_air_jump(&self, index: usize) -> bool {
        let rise = |index: usize| self.frames[index].y - self.frames[index - 1].y;
        let seconds = |index: usize| self.frames[index].seconds - self.frames[index - 1].seconds;
        let expected = rise(index - 1) * seconds(index) / seconds(index - 1);
        let slack = if self.is_rounded { ROUNDING } else { MARGIN };
        self.is_pressed(index) && self.is_aloft(index) && rise(index) > 0.0 && rise(index) > expected + slack
    }

    fn find_flights(&mut self, presses: Presses) {
        let last = self.frames.len().saturating_sub(1);
        let mut index = 1;
        let mut landed = 0;
        while index <= last {
            if !self.is_aloft(index) {
                index += 1;
                continue;
            }
            let earlier_jumps = match self.flights.last() {
                Some(flight) if self.is_aloft(index - 1) => flight.earlier_jumps + 1,
                _ => 0,
            };
            let start = if earlier_jumps == 0 { self.take_off(landed, index) } else { index - 1 };
            let next = (index + 1..=last).find(|&later| !self.is_aloft(later) || self.is_an_air_jump(later));
            let end = next.map_or(last, |next| if self.is_aloft(next) { next - 1 } else { next });
            self.flights.push(LoggedJump { start, end, earlier_jumps, holds: self.holds(start, end) });
            landed = end;
            index = end + 1;
        }
        if presses == Presses::Boosts {
            self.lengthen_longest_holds();
        }
    }

    /// For a jump that first shows at `aloft`. One too slow to show in its first frames began at its press.
    fn take_off(&mut self, landed: usize, aloft: usize) -> usize {
        let is_held_since = |press: usize| self.frames[press..aloft].iter().all(|frame| frame.jump);
        match (landed + 1..=aloft).rfind(|&press| self.is_pressed(press) && is_held_since(press)) {
            Some(press) if self.frames[aloft].y <= 1.0 => press - 1,
            press => {
                self.has_a_delayed_jump |= press.is_some_and(|press| press < aloft);
                aloft - 1
            }
        }
    }

    fn holds(&self, start: usize, end: usize) -> Vec<f64> {
        let held = self.frames[start + 1..=end].iter().take_while(|frame| frame.jump).count();
        let seconds = self.frames[start + held].seconds - self.frames[start].seconds;
        // A tap within one frame is logged as that whole frame.
        if held == 1 { vec![0.0, seconds] } else { vec![seconds] }
    }

    /// The fuel ended the longest boosts, and the key may have stayed down for any time after.
    fn lengthen_longest_holds(&mut self) {
        let boost = |flight: &LoggedJump| flight.holds[flight.holds.len() - 1];
        let longest = self.flights.iter().map(boost).fold(0.0, f64::max);
        for flight in &mut self.flights {
            let take_off = self.frames[flight.start].seconds;
            let times = self.frames[flight.start + 1..=flight.end].iter().map(|frame| frame.seconds - take_off);
            let first_frame = self.frames[flight.start + 1].seconds - take_off;
            if boost(flight) > longest - first_frame / 2.0 {
                let tap = (longest == 0.0).then_some(0.0);
                flight.holds =
                    tap.into_iter().chain(times.filter(|&time| time > longest + first_frame / 2.0)).collect();
            }
            if flight.holds.is_empty() {
                flight.holds.push(longest);
            }
        }
    }

    fn find_stretches(&mut self) {
        if self.frames.iter().all(|frame| frame.steering.way().is_none()) {
            return;
        }
        let mut start = 0;
        let mut still_since = 0;
        for index in 1..self.frames.len() {
            let frame = self.frames[index];
            let last = self.frames[index - 1];
            if frame.steering.way().is_some() && last.seconds - self.frames[still_since].seconds >= REST_SECONDS {
                self.stretches.push(start..index - 1);
                start = index - 1;
            }
            if frame.steering.way().is_some() || frame.x != last.x || self.is_aloft(index) {
                still_since = index;
            }
        }
        self.stretches.push(start..self.frames.len());
    }
}

/// The lowest of those that come most often, to within the margin.
fn commonest_height(frames: &[Frame]) -> f64 {
    let mut heights: Vec<_> = frames.iter().map(|frame| frame.y).collect();
    heights.sort_by(f64::total_cmp);
    let alike = |from: usize| heights[from..].partition_point(|&height| height <= heights[from] + MARGIN);
    // In whole pixels, a slow apex can outlast the pauses on the floor. A press is surely made from the floor.
    let pressed_from: Vec<_> =
        frames.windows(2).filter(|pair| pair[1].jump && !pair[0].jump).map(|pair| pair[0].y).collect();
    let is_pressed_from = |height: f64| pressed_from.first().is_none_or(|first| (first - height).abs() <= MARGIN);
    let commonest = (0..heights.len()).rev().max_by_key(|&from| (is_pressed_from(heights[from]), alike(from)));
    commonest.map_or(0.0, |from| heights[from + alike(from) / 2])
}

fn check_floor(name: &str, frames: &[Frame]) -> Result<(), Problem> {
    let Some(below) = frames.iter().find(|frame| frame.y < -DEEPEST) else { return Ok(()) };
    let place = format!("{name}:{}", below.line);
    Err(if frames.iter().all(|frame| frame.y <= DEEPEST) {
        Problem::new(
            &place,
            "this jump goes down",
            "add --y-down if y grows downward, as in Godot, and leave it out if not",
        )
    } else {
        let fault = format!("the player is {} px below the floor that it first jumped from", brief(-below.y));
        Problem::new(&place, fault, "log only jumps on flat ground, or cut the file before this line")
    })
}
