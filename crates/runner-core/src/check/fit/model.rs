//! What a tuning would have done with a log's keys, by the same closed forms as the step.

use super::log::{Frame, Log, LoggedJump};
use crate::motion::{JumpArc, Physics};

/// One logged jump, as a tuning makes it.
pub(super) struct Leap<'a> {
    log: &'a Log,
    flight: &'a LoggedJump,
    arc: JumpArc,
    tick_rate: f64,
}

impl<'a> Leap<'a> {
    /// `run_up` is the speed at the press, as a share of the highest top speed.
    pub fn new(log: &'a Log, flight: &'a LoggedJump, physics: &Physics, run_up: f64) -> Self {
        let scale = physics.foot.jump_scale(run_up * physics.foot.highest_top_speed());
        let tick_rate = physics.tick_rate;
        let held = |seconds: f64| Self {
            log,
            flight,
            arc: JumpArc::new(&physics.jump, scale, seconds * tick_rate),
            tick_rate,
        };
        let holds = &flight.holds;
        if let [only] = holds[..] {
            return held(only);
        }
        // A longer hold is at least as high at every moment, so one moment tells them apart.
        let late = flight.end - 1;
        let miss = |seconds: f64| held(seconds).height_at(late) - log.frames[late].y;
        let above = holds.partition_point(|&seconds| miss(seconds) < 0.0).clamp(1, holds.len() - 1);
        let shorter = holds[above - 1];
        let longer = holds[above];
        held(if miss(shorter).abs() <= miss(longer).abs() { shorter } else { longer })
    }

    fn starts_at_y(&self) -> f64 {
        if self.flight.earlier_jumps == 0 { 0.0 } else { self.log.frames[self.flight.start].y }
    }

    /// It goes on through the floor, so that a jump which lands too soon shows by how much.
    pub fn height_at(&self, index: usize) -> f64 {
        let seconds = self.log.frames[index].seconds - self.log.frames[self.flight.start].seconds;
        self.starts_at_y() + self.arc.height_at(seconds * self.tick_rate)
    }

    pub fn add_misses(&self, misses: &mut Vec<f64>) {
        for index in self.flight.start + 1..=self.flight.end {
            let height = self.height_at(index);
            let seen = if self.log.is_aloft(index) { height } else { height.max(0.0) };
            misses.push(seen - self.log.frames[index].y);
        }
    }

    /// When it lands, as near to that as the log allows.
    pub fn landing_seconds(&self) -> f64 {
        let LoggedJump { start, end, .. } = *self.flight;
        let time = |index: usize| self.log.frames[index].seconds;
        if self.log.is_aloft(end) {
            return f64::INFINITY;
        }
        let own = time(start) + self.arc.down_at(-self.starts_at_y()) / self.tick_rate;
        own.clamp(time(end - 1), 2.0 * time(end) - time(end - 1))
    }
}

/// The motion along x. Each stretch starts afresh, from rest at its logged place.
pub(super) struct AlongX {
    /// For each frame.
    pub x: Vec<f64>,
    /// For each flight, as [`Leap::new`] takes it.
    pub run_ups: Vec<f64>,
}

impl AlongX {
    /// `landings` has the time of each flight's. The log must be steered.
    pub fn new(log: &Log, physics: &Physics, landings: &[f64]) -> Self {
        let Physics { foot, tick_rate, .. } = physics;
        let mut track = Self { x: Vec::with_capacity(log.frames.len()), run_ups: Vec::new() };
        let mut flights = log.flights.iter().zip(landings).peekable();
        let mut lands_at = f64::NEG_INFINITY;
        for stretch in &log.stretches {
            let mut x = log.frames[stretch.start].x;
            let mut speed = 0.0_f64;
            for index in stretch.clone() {
                track.x.push(x);
                let (now, Some(next)) = (log.frames[index], log.frames.get(index + 1)) else { break };
                if let Some((flight, &landing)) = flights.next_if(|(flight, _)| flight.start == index) {
                    track.run_ups.push(speed.abs() / foot.highest_top_speed());
                    lands_at = landing;
                    if flight.earlier_jumps == 0 {
                        speed = foot.boosted_by(speed, next.steering);
                    }
                }
                let landing = lands_at.clamp(now.seconds, next.seconds);
                x += foot.travel(&mut speed, next.steering, false, (landing - now.seconds) * tick_rate);
                x += foot.travel(&mut speed, next.steering, true, (next.seconds - landing) * tick_rate);
            }
            if log.is_rounded {
                center(&mut track.x[stretch.clone()], &log.frames[stretch.clone()]);
            }
        }
        track
    }
}

/// A place in whole pixels may be half of one off, and with it all that was worked out from there.
fn center(places: &mut [f64], frames: &[Frame]) {
    let sum: f64 = places.iter().zip(frames).map(|(x, frame)| frame.x - x).sum();
    let shift = (sum / places.len() as f64).clamp(-0.5, 0.5);
    for x in places {
        *x += shift;
    }
}
