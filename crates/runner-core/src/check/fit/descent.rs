//! Goes downhill from one tuning, by damped least squares.

use crate::tuning::{Key, Takes, Tuning};

const MOST_STEPS: usize = 40;
const MOST_RETRIES: usize = 10;
/// A slope is measured over this share of a key's size.
const PROBE: f64 = 1e-5;
/// One step takes a key no further than this, in shares of its size.
const LONGEST_STEP: (f64, f64) = (-0.6, 1.5);
/// It has arrived when a step gains less than this share, or when the misses are within rounding.
const LEAST_GAIN: f64 = 1e-3;
const NO_MISS: f64 = 1e-12;
const FIRST_DAMPING: f64 = 1e-3;
const DAMPING_FACTOR: f64 = 8.0;

/// A key that may be turned.
#[derive(Debug, Clone)]
pub(super) struct Knob {
    pub key: Key,
    /// Its value if the fit can do without it.
    pub rest: f64,
    /// Turning it turns something on.
    pub is_extra: bool,
    /// Where to start from. The first is of its usual size.
    pub guesses: Vec<f64>,
}

impl Knob {
    fn range(&self) -> (f64, f64) {
        match self.key.takes() {
            Takes::Number(range) | Takes::Whole(range) => range.into_inner(),
            _ => (self.rest, self.rest),
        }
    }

    pub fn within_range(&self, value: f64) -> f64 {
        let (least, most) = self.range();
        value.clamp(least, most)
    }

    /// What its steps are measured against. Near 0, its value would give none.
    fn size(&self, tuning: &Tuning) -> f64 {
        tuning[self.key].max(self.guesses[0] / 4.0)
    }
}

/// A tuning, and how it misses.
#[derive(Debug, Clone)]
pub(super) struct Trial {
    pub tuning: Tuning,
    misses: Vec<f64>,
    pub squares: f64,
}

impl Trial {
    pub fn worst(&self) -> f64 {
        self.misses.iter().fold(0.0, |worst, miss| miss.abs().max(worst))
    }
}

pub(super) struct Task<'a> {
    /// In pixels, and as many for every tuning.
    pub misses: &'a dyn Fn(&Tuning) -> Vec<f64>,
    /// These keep their values, even those that others would move.
    pub kept: &'a [Key],
    /// A worst miss that is as good as none.
    pub close_enough: f64,
}

impl Task<'_> {
    pub fn judge(&self, tuning: Tuning) -> Trial {
        let misses = (self.misses)(&tuning);
        Trial { squares: dot(&misses, &misses), misses, tuning }
    }

    /// `None` if the numbers make no tuning.
    pub fn try_with(&self, from: &Tuning, numbers: impl IntoIterator<Item = (Key, f64)>) -> Option<Trial> {
        let mut numbers: Vec<_> = numbers.into_iter().collect();
        if let Some(&(_, speed)) = numbers.iter().find(|(key, _)| *key == Key::RunSpeed) {
            numbers.push((Key::MaxRunSpeed, speed.max(from[Key::MaxRunSpeed])));
        }
        // Saying these again makes another key give way.
        numbers.extend(
            self.kept.iter().filter(|&&key| key.is_derived() || key == Key::MaxRunSpeed).map(|&key| (key, from[key])),
        );
        Some(self.judge(from.with_numbers(&numbers).ok()?))
    }

    pub fn descend(&self, mut trial: Trial, knobs: &[&Knob]) -> Trial {
        let mut damping = FIRST_DAMPING;
        for _ in 0..MOST_STEPS {
            if trial.squares < NO_MISS {
                break;
            }
            let Some(better) = self.step(&trial, knobs, &mut damping) else { break };
            let gain = 1.0 - better.squares / trial.squares;
            trial = better;
            if gain < LEAST_GAIN && damping <= FIRST_DAMPING {
                break;
            }
        }
        trial
    }

    fn step(&self, trial: &Trial, knobs: &[&Knob], damping: &mut f64) -> Option<Trial> {
        let (knobs, slopes): (Vec<&Knob>, Vec<_>) =
            knobs.iter().filter_map(|&knob| Some((knob, self.slope(trial, knob)?))).unzip();
        let downhill: Vec<_> = slopes.iter().map(|slope| -dot(slope, &trial.misses)).collect();
        let normal: Vec<Vec<_>> = slopes.iter().map(|a| slopes.iter().map(|b| dot(a, b)).collect()).collect();
        // The geometric middle of the steepest and each key's own, so that a key with little effect still moves.
        let steepest = (0..knobs.len()).map(|index| normal[index][index]).reduce(f64::max)?;
        for _ in 0..MOST_RETRIES {
            let mut damped = normal.clone();
            for (index, row) in damped.iter_mut().enumerate() {
                row[index] += *damping * (steepest * row[index]).sqrt();
            }
            let numbers = knobs.iter().zip(solve(damped, downhill.clone())).map(|(knob, step)| {
                let change = step.clamp(LONGEST_STEP.0, LONGEST_STEP.1) * knob.size(&trial.tuning);
                (knob.key, knob.within_range(trial.tuning[knob.key] + change))
            });
            if let Some(better) = self.try_with(&trial.tuning, numbers).filter(|next| next.squares < trial.squares) {
                *damping /= DAMPING_FACTOR;
                return Some(better);
            }
            *damping = (*damping * DAMPING_FACTOR).max(FIRST_DAMPING * FIRST_DAMPING);
        }
        None
    }

    /// How each miss changes with the key. `None` if none does, or if downhill lies past the key's limit.
    fn slope(&self, trial: &Trial, knob: &Knob) -> Option<Vec<f64>> {
        let (least, most) = knob.range();
        let value = trial.tuning[knob.key];
        let size = knob.size(&trial.tuning);
        let probe = if value + PROBE * size > most { -PROBE } else { PROBE };
        let probed = self.try_with(&trial.tuning, [(knob.key, value + probe * size)])?;
        let slope: Vec<_> = probed.misses.iter().zip(&trial.misses).map(|(new, old)| (new - old) / probe).collect();
        let uphill = dot(&slope, &trial.misses);
        let is_stuck = value <= least && uphill > 0.0 || value >= most && uphill < 0.0;
        (!is_stuck && dot(&slope, &slope) > NO_MISS).then_some(slope)
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The matrix is symmetric and positive, so it needs no pivots.
fn solve(mut matrix: Vec<Vec<f64>>, mut values: Vec<f64>) -> Vec<f64> {
    for pivot in 0..values.len() {
        let pivot_row = matrix[pivot].clone();
        for (index, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let share = row[pivot] / pivot_row[pivot];
            for (cell, above) in row.iter_mut().zip(&pivot_row) {
                *cell -= share * above;
            }
            values[index] -= share * values[pivot];
        }
    }
    values.iter().enumerate().map(|(index, value)| value / matrix[index][index]).collect()
}

#[test]
fn it_solves_a_small_system() {
    let solved = solve(vec![vec![4.0, 2.0], vec![2.0, 3.0]], vec![2.0, -1.0]);
    assert_eq!(solved, [1.0, -1.0]);
}
