//! A tuning from the figures that are wanted of it.

use super::descent::{Knob, Task};
use super::search;
use crate::tuning::{Key, Tuning};

/// To each pixel a second, once it is rounded.
const STEPS_OF_A_SPEED: f64 = 1000.0;

/// What a figure is measured in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Pixels,
    Seconds,
    Speed,
    Acceleration,
}

pub struct Wish {
    pub figure: Box<dyn Fn(&Tuning) -> f64>,
    pub unit: Unit,
    pub value: f64,
}

impl Wish {
    /// A wish holds if it is missed by no more than this many pixels.
    pub const CLOSE_ENOUGH: f64 = 0.005;

    pub fn new(figure: impl Fn(&Tuning) -> f64 + 'static, unit: Unit, value: f64) -> Self {
        Self { figure: Box::new(figure), unit, value }
    }

    /// In pixels. A time counts as the distance walked in it, and a speed or gravity as what it moves the player in
    /// the rise of a tap; both by the tuning that the fit starts from.
    pub fn miss(&self, tuning: &Tuning, start: &Tuning) -> f64 {
        let rise = start[Key::TimeToJumpApex];
        let pixels_each = match self.unit {
            Unit::Pixels => 1.0,
            Unit::Seconds => start[Key::WalkSpeed],
            Unit::Speed => rise,
            Unit::Acceleration => rise * rise / 2.0,
        };
        pixels_each * ((self.figure)(tuning) - self.value)
    }
}

/// The tuning nearest to all of `wishes`, with as few keys changed from `start` as it takes, and none of `kept`.
pub fn grant(wishes: &[Wish], start: &Tuning, kept: &[Key]) -> Tuning {
    let misses = |tuning: &Tuning| misses(wishes, tuning, start, kept);
    let found =
        search::simplest(&Task { misses: &misses, kept, close_enough: Wish::CLOSE_ENOUGH }, start, &knobs(start));
    let tuning = with_sprint_in_step(&found, start, kept);
    let round = (tuning[Key::SprintSpeed] * STEPS_OF_A_SPEED).round() / STEPS_OF_A_SPEED;
    if tuning == found { found } else { tuning.with_numbers(&[(Key::SprintSpeed, round)]).unwrap_or(tuning) }
}

fn misses<'a>(wishes: impl IntoIterator<Item = &'a Wish>, tuning: &Tuning, start: &Tuning, kept: &[Key]) -> Vec<f64> {
    let tuning = with_sprint_in_step(tuning, start, kept);
    wishes.into_iter().map(|wish| wish.miss(&tuning, start)).collect()
}

/// Where there is a sprint, it changes by the same share as the walk does. Or a shorter running jump would make it a brake.
fn with_sprint_in_step(tuning: &Tuning, start: &Tuning, kept: &[Key]) -> Tuning {
    if !start.is_on(Key::SprintSpeed) || kept.contains(&Key::SprintSpeed) {
        return tuning.clone();
    }
    let sprint = tuning[Key::SprintSpeed] * (tuning[Key::WalkSpeed] / start[Key::WalkSpeed]);
    tuning.with_numbers(&[(Key::SprintSpeed, sprint)]).unwrap_or_else(|_| tuning.clone())
}

/// Of wishes that cannot all hold, the indices of some that clash and would not with any one left out.
pub fn clash(wishes: &[Wish], start: &Tuning, kept: &[Key]) -> Vec<usize> {
    let can_hold = |chosen: &[usize]| {
        let misses = |tuning: &Tuning| misses(chosen.iter().map(|&index| &wishes[index]), tuning, start, kept);
        let task = Task { misses: &misses, kept, close_enough: Wish::CLOSE_ENOUGH };
        search::least_miss(&task, start, &knobs(start)) <= Wish::CLOSE_ENOUGH
    };
    let mut clashing: Vec<_> = (0..wishes.len()).collect();
    for left_out in (0..wishes.len()).rev() {
        let others: Vec<_> = clashing.iter().copied().filter(|&index| index != left_out).collect();
        if !can_hold(&others) {
            clashing = others;
        }
    }
    clashing
}

fn knobs(start: &Tuning) -> Vec<Knob> {
    let defaults = Tuning::default();
    let around = |key: Key| [1.0, 0.2, 4.0].map(|times| times * start[key]).to_vec();
    let jump_speed = start[Key::JumpSpeed];
    let walk_speed = start[Key::WalkSpeed];
    let extras = [
        (Key::OverspeedFriction, vec![1.0, 0.2]),
        (Key::ApexGravityScale, vec![0.5, 0.1]),
        (Key::ApexSpeed, vec![0.3 * jump_speed, jump_speed]),
        (Key::JumpBoost, vec![0.3 * walk_speed]),
        (Key::TimeToTurn, vec![0.2]),
        (Key::TimeToStop, vec![0.2, 1.0]),
        (Key::TimeToTopSpeed, vec![0.2]),
        (Key::TerminalVelocity, vec![jump_speed, 0.2 * jump_speed, 5.0 * jump_speed]),
        (Key::BoostSpeedScale, vec![1.2, 1.0, 3.0]),
        (Key::BoostGravityScale, vec![0.5, 0.1, 0.9]),
        (Key::RunningJumpScale, vec![1.0]),
        (Key::SprintSpeed, vec![1.5 * walk_speed, 4.0 * walk_speed]),
        (Key::FallGravityScale, vec![1.0, 3.0]),
    ];
    let basics = [
        (Key::JumpHeight, around(Key::JumpHeight)),
        (Key::TimeToJumpApex, around(Key::TimeToJumpApex)),
        (Key::Fuel, vec![0.2, 0.05, 1.0]),
        (Key::RunSpeed, around(Key::RunSpeed)),
        (Key::WalkSpeed, around(Key::WalkSpeed)),
    ];
    let knob = |key: Key, guesses, is_extra| Knob { key, rest: start[key], is_extra, guesses };
    let mut knobs: Vec<_> = extras.map(|(key, guesses)| knob(key, guesses, start[key] == defaults[key])).into();
    knobs.extend(basics.map(|(key, guesses)| knob(key, guesses, false)));
    // A wish for a stopping distance is one for the time to stop, and not for another speed.
    let is_a_time = |key| matches!(key, Key::TimeToTurn | Key::TimeToStop | Key::TimeToTopSpeed);
    knobs.sort_by_key(|knob| (!knob.is_extra, !knob.is_extra && is_a_time(knob.key)));
    knobs
}
