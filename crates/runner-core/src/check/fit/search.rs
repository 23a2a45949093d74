//! Finds the nearest tuning, and then one as near that turns fewer keys and has rounder values.

use super::descent::{Knob, Task, Trial};
use crate::random::{Purpose, Stream};
use crate::tuning::{Key, Tuning};

/// How many places a descent is tried from, for the nearest tuning and for each simpler one.
const MANY_STARTS: usize = 24;
const FEW_STARTS: usize = 4;
/// A simpler tuning may have this many times the squared misses, and its worst miss this many times as large.
const MORE_SQUARES: f64 = 1.15;
const MORE_AT_WORST: f64 = 1.25;
/// Each value that is rounded may cost this many times the squared misses.
const MORE_FOR_ROUNDING: f64 = 1.03;
const MOST_DIGITS: usize = 7;

const JUMP_KEYS: [Key; 4] = [Key::JumpHeight, Key::TimeToJumpApex, Key::JumpSpeed, Key::Gravity];

/// `knobs` come in the order in which the fit would rather leave them alone.
pub(super) fn simplest(task: &Task, from: &Tuning, knobs: &[Knob]) -> Tuning {
    let mut search = Simplifier::new(task, from, knobs);
    let (mut trial, mut turned) = search.with_few_extras().unwrap_or((search.nearest.clone(), search.knobs.clone()));
    for knob in turned.clone() {
        let others: Vec<_> = turned.iter().copied().filter(|other| other.key != knob.key).collect();
        if let Some(simpler) = search.with_only(&others, &trial) {
            trial = simpler;
            turned = others;
        }
    }
    while let Some(knob) = turned.pop() {
        trial = search.rounded(trial, knob, &turned);
    }
    trial.tuning
}

/// The least worst miss, with no care for how.
pub(super) fn least_miss(task: &Task, from: &Tuning, knobs: &[Knob]) -> f64 {
    Simplifier::new(task, from, knobs).nearest.worst()
}

/// Whether `other` is as good a fit as `trial`.
pub(super) fn is_as_good(task: &Task, other: &Trial, trial: &Trial) -> bool {
    other.worst() <= task.close_enough
        || other.squares <= MORE_SQUARES * trial.squares && other.worst() <= MORE_AT_WORST * trial.worst()
}

/// Any two of the four jump keys settle the others, and `fullJumpHeight` settles `fuel`.
fn is_free(key: Key, kept: &[Key]) -> bool {
    let kept_jump_keys = JUMP_KEYS.iter().filter(|key| kept.contains(key)).count();
    match key {
        _ if kept.contains(&key) => false,
        Key::JumpHeight => kept_jump_keys < 2,
        Key::TimeToJumpApex => !kept.contains(&Key::JumpSpeed) && !kept.contains(&Key::Gravity),
        Key::Fuel => !kept.contains(&Key::FullJumpHeight),
        _ => true,
    }
}

struct Simplifier<'a> {
    task: &'a Task<'a>,
    knobs: Vec<&'a Knob>,
    /// With every knob at rest.
    rested: Trial,
    nearest: Trial,
    stream: Stream,
}

impl<'a> Simplifier<'a> {
    fn new(task: &'a Task<'a>, from: &Tuning, knobs: &'a [Knob]) -> Self {
        let knobs: Vec<_> = knobs.iter().filter(|knob| is_free(knob.key, task.kept)).collect();
        let rested = task.try_with(from, knobs.iter().map(|knob| (knob.key, knob.rest)));
        let rested = rested.unwrap_or_else(|| task.judge(from.clone()));
        let nearest = task.descend(rested.clone(), &knobs);
        let mut search = Self { task, knobs, rested, nearest, stream: Stream::new(0, Purpose::Guesses) };
        for start in 0..MANY_STARTS {
            if search.nearest.worst() <= task.close_enough / 2.0 {
                break;
            }
            let all = search.knobs.clone();
            // The later starts keep what has been found of most keys.
            let guessed: Vec<_> =
                all.iter().copied().filter(|_| start < MANY_STARTS / 2 || search.stream.below(3) == 0).collect();
            if let Some(guess) = search.guess(&search.nearest.tuning.clone(), &guessed) {
                search.descend(guess, &all);
            }
        }
        search
    }

    fn guess(&mut self, from: &Tuning, knobs: &[&Knob]) -> Option<Trial> {
        let mut any_guess = |knob: &Knob| knob.within_range(knob.guesses[self.stream.below(knob.guesses.len())]);
        self.task.try_with(from, knobs.iter().map(|knob| (knob.key, any_guess(knob))))
    }

    /// `None` if it ends further off than the nearest so far.
    fn descend(&mut self, start: Trial, knobs: &[&Knob]) -> Option<Trial> {
        let trial = self.task.descend(start, knobs);
        if trial.squares < self.nearest.squares {
            self.nearest = trial.clone();
        }
        is_as_good(self.task, &trial, &self.nearest).then_some(trial)
    }

    /// As good a fit that turns only these knobs, looked for near `like` first.
    fn with_only(&mut self, knobs: &[&Knob], like: &Trial) -> Option<Trial> {
        let rested = self.rested.tuning.clone();
        for start in 0..FEW_STARTS {
            let trial = match start {
                0 => Some(self.rested.clone()),
                1 => self.task.try_with(&rested, knobs.iter().map(|knob| (knob.key, like.tuning[knob.key]))),
                _ => self.guess(&rested, knobs),
            };
            if let Some(found) = trial.and_then(|trial| self.descend(trial, knobs)) {
                return Some(found);
            }
        }
        None
    }

    /// Leaving keys out one by one can miss a single key that does the work of several.
    fn with_few_extras(&mut self) -> Option<(Trial, Vec<&'a Knob>)> {
        let extras: Vec<_> = self.knobs.iter().rev().filter(|knob| knob.is_extra).map(|knob| knob.key).collect();
        let mut choices = vec![vec![]];
        choices.extend(extras.iter().map(|&key| vec![key]));
        for (index, &second) in extras.iter().enumerate() {
            choices.extend(extras[..index].iter().map(|&first| vec![first, second]));
        }
        choices.into_iter().find_map(|chosen| {
            let is_turned = |knob: &&Knob| !knob.is_extra || chosen.contains(&knob.key);
            let turned: Vec<_> = self.knobs.iter().copied().filter(is_turned).collect();
            Some((self.with_only(&turned, &self.nearest.clone())?, turned))
        })
    }

    /// With the fewest digits in one knob that the `others` can make up for.
    fn rounded(&self, trial: Trial, knob: &Knob, others: &[&Knob]) -> Trial {
        for decimals in 0..MOST_DIGITS {
            let Ok(round) = format!("{:.decimals$e}", trial.tuning[knob.key]).parse() else { continue };
            let Some(start) = self.task.try_with(&trial.tuning, [(knob.key, round)]) else { continue };
            let mended = self.task.descend(start, others);
            let is_as_near = mended.squares <= MORE_FOR_ROUNDING * trial.squares;
            if mended.worst() <= self.task.close_enough / 2.0 || is_as_near {
                return mended;
            }
        }
        trial
    }
}
