//! Which states a search counts as one place.

use std::fmt;

use glam::DVec2;

use crate::motion::{Body, Controls, Physics, State};
use crate::random::scramble;
use crate::text::brief;
use crate::tuning::{Key, Tuning};

/// Floors, and on the fine grid the highest jumps, are told apart when their heights differ by this much, in pixels.
const TIGHT: f64 = 0.25;
/// A full jump lower than this, in pixels, gets cells that are lower in proportion.
const USUAL_JUMP_HEIGHT: f64 = 100.0;
/// Less fuel than this is rounding error.
const EMPTY_FUEL_TICKS: f64 = 1e-6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fineness {
    /// Only where speeds or moving parts multiply the places.
    Rough,
    Coarse,
    /// The finest where they do. With every speed told apart, a finer one could not finish one screen.
    Close,
    Fine,
}

impl Fineness {
    fn choices_a_second(self) -> f64 {
        match self {
            Self::Rough => 12.0,
            Self::Coarse => 30.0,
            Self::Close => 60.0,
            Self::Fine => 120.0,
        }
    }

    fn largest_cell(self) -> DVec2 {
        match self {
            Self::Rough => DVec2::new(25.0, 16.0),
            Self::Coarse => DVec2::new(10.0, 8.0),
            Self::Close => DVec2::new(5.0, 5.0),
            Self::Fine => DVec2::new(2.5, 4.0),
        }
    }

    /// How many speeds are told apart, from rest to the highest top speed.
    fn speeds(self) -> f64 {
        match self {
            Self::Rough => 2.0,
            Self::Coarse | Self::Close | Self::Fine => 4.0,
        }
    }

    /// The same for a player who is [going flat out](is_flat_out).
    fn flat_out_speeds(self) -> f64 {
        match self {
            Self::Rough => 4.0,
            Self::Coarse => 12.0,
            Self::Close | Self::Fine => 24.0,
        }
    }
}

/// How finely a search looks. States in one cell, at about one speed and in the same part of a jump, count as one place.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// A cell's width and height, in pixels.
    pub cell: DVec2,
    /// The keys may change this often.
    pub ticks: u32,
    full_jump_height: f64,
    fineness: Fineness,
}

impl Grid {
    pub(super) fn new(tuning: &Tuning, fineness: Fineness) -> Self {
        let ticks = (tuning[Key::TickRate] / fineness.choices_a_second()).round().max(1.0);
        let largest = fineness.largest_cell();
        // No wider than one choice's walk, or walking would count as standing still.
        let width = largest.x.min(tuning[Key::WalkSpeed] * ticks / tuning[Key::TickRate]);
        let height = largest.y * (tuning[Key::FullJumpHeight] / USUAL_JUMP_HEIGHT).min(1.0);
        Self {
            cell: DVec2::new(width, height),
            ticks: ticks as u32,
            full_jump_height: tuning[Key::FullJumpHeight],
            fineness,
        }
    }

    /// Which band of speeds along x the player is in, as far as that matters to what comes next.
    pub(super) fn band_of(&self, body: &Body, physics: &Physics) -> i64 {
        let band = physics.foot.highest_top_speed() / self.fineness.speeds();
        if physics.foot.has_momentum() || body.lock_ticks() > 0.0 {
            cell(body.momentum, band)
        } else if physics.foot.scales_jumps() && body.jumps_left(physics) > 0 {
            cell(body.momentum.abs(), band)
        } else {
            0
        }
    }

    /// A hash of what makes two states the same place. `keys` led to it.
    pub(super) fn place_of(&self, body: &Body, physics: &Physics, keys: Controls) -> u64 {
        let speed = if is_flat_out(body, physics, keys) {
            let band = physics.foot.highest_top_speed() / self.fineness.flat_out_speeds();
            cell(body.momentum, band) << 1 | 1
        } else {
            self.band_of(body, physics) << 1
        };
        let column = cell(body.position.x, self.cell.x);
        let flight = self.flight_of(body, physics);
        // A byte each for the state and the jumps left, and the rest for the age.
        let part_of_jump = flight.age << 16 | i64::from(body.jumps_left(physics)) << 8 | body.state() as i64;
        let parts = [column, flight.row, part_of_jump, speed, self.options_of(body)];
        parts.into_iter().fold(1, |hash, part| scramble(hash ^ part as u64))
    }

    /// All else that decides where the player can get to, packed into one number.
    fn options_of(&self, body: &Body) -> i64 {
        let leap = body.leap();
        let scale = cell(leap.scale * self.full_jump_height, self.cell.y);
        let lock = (body.lock_ticks() / f64::from(self.ticks)).ceil() as i64;
        let wall = body.wall_in_reach().map_or(0, |way| way as i64 + 1);
        // From the lowest bit: one for the hang, two for the wall, 21 for the lock, and the rest for the scale.
        scale << 24 | lock << 3 | wall << 1 | i64::from(leap.hangs)
    }

    fn flight_of(&self, body: &Body, physics: &Physics) -> FlightCell {
        let jump = &physics.jump;
        let choice = f64::from(self.ticks);
        let mut from_y = body.phase_began_at_y();
        let mut ticks = body.ticks_in_phase();
        // Phases that began at different moments of one parabola count from where a whole rise, or fall, would have.
        match (body.state(), body.vertex()) {
            _ if body.is_on_a_floor() => return FlightCell { row: cell(body.position.y, TIGHT), age: 0 },
            // The age keeps these rows apart from those of floors.
            (State::Grounded | State::Climbing, _) => {
                return FlightCell {
                    row: cell(body.position.y, self.cell.y),
                    age: 1 + i64::from(body.riding.is_some()),
                };
            }
            (State::Boosting, _) => {}
            (_, None) => {
                let row_height = self.cell.y.min(body.speed_y().abs() * choice);
                return FlightCell { row: cell(body.position.y, row_height), age: 0 };
            }
            (State::Rising, Some((peak_ticks, peak))) => {
                from_y += peak - jump.height;
                ticks += jump.rise_ticks - peak_ticks;
            }
            (_, Some((peak_ticks, peak))) => {
                from_y += peak;
                ticks -= peak_ticks;
            }
        }
        let is_highest_jump = is_highest_jump(body, physics);
        // Inverting the bits keeps the two kinds of row apart.
        let row = match self.fineness {
            Fineness::Fine if is_highest_jump => !cell(from_y, TIGHT),
            Fineness::Rough | Fineness::Close if is_highest_jump => !cell(from_y, self.cell.y),
            _ => cell(from_y, self.cell.y),
        };
        FlightCell { row, age: cell(ticks, choice) }
    }
}

fn is_highest_jump(body: &Body, physics: &Physics) -> bool {
    body.state() == State::Boosting || physics.jump.useful_boost_ticks() - body.boosted_ticks() < EMPTY_FUEL_TICKS
}

/// Whether a player with inertia is pushing on as fast as it can, on the ground or in its highest jump. The widest gaps
/// take that, so such a player's speed is told apart more finely.
pub(super) fn is_flat_out(body: &Body, physics: &Physics, keys: Controls) -> bool {
    physics.foot.has_momentum()
        && keys.way().is_some_and(|way| way.along(body.momentum) > 0.0)
        && keys.sprint() == physics.foot.sprint_is_faster()
        && (body.state() == State::Grounded || is_highest_jump(body, physics))
}

/// The part of a place that the motion along y gives.
struct FlightCell {
    row: i64,
    /// In choices.
    age: i64,
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let every = if self.ticks == 1 { "tick".to_owned() } else { format!("{} ticks", self.ticks) };
        write!(f, "{} × {} px, keys every {every}", brief(self.cell.x), brief(self.cell.y))
    }
}

/// The nearest multiple of `size`. The offset makes the cast round the same way on both sides of zero.
pub(super) fn cell(value: f64, size: f64) -> i64 {
    const OFFSET: i64 = 1 << 40;
    ((value / size + (OFFSET as f64 + 0.5)) as i64).saturating_sub(OFFSET)
}
