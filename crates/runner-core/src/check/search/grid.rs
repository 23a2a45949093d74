//! Which states a search counts as one place.

use std::fmt;

use glam::DVec2;

use crate::motion::State;
use crate::random::scramble;
use crate::text::brief;
use crate::tuning::{Key, Tuning};
use crate::world::World;

/// Floors, and on the fine grid the highest jumps, are told apart when their heights differ by this much, in pixels.
const TIGHT: f64 = 0.25;
/// A full jump lower than this, in pixels, gets cells that are lower in proportion.
const USUAL_JUMP_HEIGHT: f64 = 100.0;
/// Less fuel than this is rounding error.
const EMPTY_FUEL_TICKS: f64 = 1e-6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Fineness {
    Coarse,
    Fine,
}

impl Fineness {
    fn choices_a_second(self) -> f64 {
        match self {
            Self::Coarse => 30.0,
            Self::Fine => 120.0,
        }
    }

    fn largest_cell(self) -> DVec2 {
        match self {
            Self::Coarse => DVec2::new(10.0, 8.0),
            Self::Fine => DVec2::new(2.5, 4.0),
        }
    }
}

/// How finely a search looks. States in one cell, in the same part of a jump, count as one place.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// A cell's width and height, in pixels.
    pub cell: DVec2,
    /// The keys may change this often.
    pub ticks: u32,
    fineness: Fineness,
}

impl Grid {
    pub(super) fn new(tuning: &Tuning, fineness: Fineness) -> Self {
        let ticks = (tuning[Key::TickRate] / fineness.choices_a_second()).round().max(1.0);
        let largest = fineness.largest_cell();
        // No wider than one choice's walk, or walking would count as standing still.
        let width = largest.x.min(tuning[Key::WalkSpeed] * ticks / tuning[Key::TickRate]);
        let height = largest.y * (tuning[Key::FullJumpHeight] / USUAL_JUMP_HEIGHT).min(1.0);
        Self { cell: DVec2::new(width, height), ticks: ticks as u32, fineness }
    }

    pub(super) fn is_fine(&self) -> bool {
        self.fineness == Fineness::Fine
    }

    /// A hash of what makes two states the same place.
    pub(super) fn place_of(&self, world: &World) -> u64 {
        let body = world.body();
        let column = cell(body.position.x, self.cell.x);
        let age = match body.state() {
            State::Grounded | State::Terminal => 0,
            _ => cell(body.ticks_in_state(), f64::from(self.ticks)),
        };
        // A byte each for the state and the jumps left, and the rest for the age.
        let part_of_jump = age << 16 | i64::from(body.jumps_left(world.physics())) << 8 | body.state() as i64;
        [column, self.row_of(world), part_of_jump].into_iter().fold(1, |hash, part| scramble(hash ^ part as u64))
    }

    fn row_of(&self, world: &World) -> i64 {
        let body = world.body();
        let jump = &world.physics().jump;
        let is_highest_jump = || body.state() == State::Boosting || body.fuel_ticks(jump) < EMPTY_FUEL_TICKS;
        match body.state() {
            State::Grounded => cell(body.position.y, TIGHT),
            State::Terminal => cell(body.position.y, self.cell.y.min(jump.terminal_speed * f64::from(self.ticks))),
            // Inverting the bits keeps these rows apart from the next arm's.
            _ if self.is_fine() && is_highest_jump() => !cell(body.state_began_at_y(), TIGHT),
            _ => cell(body.state_began_at_y(), self.cell.y),
        }
    }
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
    (value / size + (OFFSET as f64 + 0.5)) as i64 - OFFSET
}
