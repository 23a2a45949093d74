//! Writes a jump down as it is made.

use glam::DVec2;

use super::{Flight, Measured};
use crate::check::Sample;
use crate::events::{Event, Events};
use crate::motion::{Body, Physics};

/// A jump being measured, tick by tick from its press.
pub(super) struct Tape {
    take_off: DVec2,
    tick_rate: f64,
    /// Whether the speed along x can change within a tick.
    keeps_speed: bool,
    pub ticks: u64,
    pub has_landed: bool,
    pub measured: Measured,
}

impl Tape {
    pub fn new(body: &Body, physics: &Physics) -> Self {
        let flight = Flight { height: 0.0, time_to_apex: 0.0, air_time: 0.0, distance: 0.0 };
        let path = vec![Sample { seconds: 0.0, position: body.position, state: body.state() }];
        Self {
            take_off: body.position,
            tick_rate: physics.tick_rate,
            keeps_speed: physics.keeps_speed(),
            ticks: 0,
            has_landed: false,
            measured: Measured { flight, path },
        }
    }

    /// Takes in the next tick. The exact moments of the apex and the landing lie inside theirs.
    pub fn follow(&mut self, body: &Body, events: Events) {
        self.ticks += 1;
        self.has_landed = events.contains(Event::Landed) || events.contains(Event::Bounced);
        let ticks_since_landing = if self.has_landed { body.ticks_in_phase() } else { 0.0 };
        let is_off_the_line = self.keeps_speed || body.riding.is_some();
        let mut position = body.position;
        if self.has_landed {
            position.x = if is_off_the_line { body.landed_x } else { position.x - ticks_since_landing * body.speed_x };
            position.y = body.phase_began_at_y();
        }
        let is_on_its_way_up = body.state().is_upward() && !self.has_landed;
        let (apex_y, ticks_since_apex) = if is_on_its_way_up { (position.y, 0.0) } else { body.apex() };
        let air_time = (self.ticks as f64 - ticks_since_landing) / self.tick_rate;
        self.measured.flight = Flight {
            height: apex_y - self.take_off.y,
            time_to_apex: (self.ticks as f64 - ticks_since_apex) / self.tick_rate,
            air_time,
            distance: (position.x - self.take_off.x).abs(),
        };
        self.measured.path.push(Sample { seconds: air_time, position, state: body.state() });
    }
}
