//! The inputs of a run, kept as steps: keys, and for how many ticks they are held.

mod text;

use std::ops::Range;

use crate::motion::{Controls, Input};

/// Keys held for some ticks. A tap and an answer apply to the first of them only.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Step {
    ticks: u32,
    controls: Controls,
}

/// The input of every tick of a run. It displays as the text that [`Script::parse`] reads.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Script {
    steps: Vec<Step>,
    ticks: u64,
}

/// A tick of a script, for a reader that stops and goes on. The default is the first.
#[derive(Debug, Default)]
pub(crate) struct Cursor {
    step: usize,
    tick_in_step: u32,
}

impl Script {
    /// Adds one tick.
    pub fn push(&mut self, input: Input) {
        self.push_controls(input.into());
    }

    /// Adds one tick, with any of the keys.
    pub fn push_controls(&mut self, controls: Controls) {
        self.hold(controls, 1);
    }

    /// Adds `ticks` of `controls`, with its tap and its answer in the first only.
    pub(crate) fn hold(&mut self, controls: Controls, ticks: u32) {
        self.ticks += u64::from(ticks);
        if let Some(last) = self.steps.last_mut()
            && controls == last.controls.held_on()
            && let Some(longer) = last.ticks.checked_add(ticks)
        {
            last.ticks = longer;
        } else {
            self.steps.push(Step { ticks, controls });
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        for step in &other.steps {
            self.hold(step.controls, step.ticks);
        }
    }

    /// The length in ticks.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The left, right and jump of each tick. To play a script that may sprint or drop, use [`Script::controls`].
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        self.controls().map(Controls::as_played)
    }

    /// All the keys of each tick.
    pub fn controls(&self) -> impl Iterator<Item = Controls> + '_ {
        self.steps.iter().flat_map(Step::ticks)
    }

    /// Whether it has a word that came after the first release.
    pub(crate) fn uses_later_words(&self) -> bool {
        self.steps.iter().any(|step| step.controls != step.controls.input().into())
    }

    /// The keys of the tick at `cursor`, which moves on.
    pub(crate) fn next_controls(&self, cursor: &mut Cursor) -> Option<Controls> {
        let step = self.steps.get(cursor.step)?;
        let controls = step.at(cursor.tick_in_step);
        cursor.tick_in_step += 1;
        if cursor.tick_in_step == step.ticks {
            *cursor = Cursor { step: cursor.step + 1, tick_in_step: 0 };
        }
        Some(controls)
    }

    /// The first `ticks` of this script.
    pub(crate) fn truncated(&self, ticks: u64) -> Self {
        let mut script = self.clone();
        while script.ticks > ticks
            && let Some(last) = script.steps.pop()
        {
            script.ticks -= u64::from(last.ticks);
            if script.ticks < ticks {
                script.hold(last.controls, (ticks - script.ticks) as u32);
            }
        }
        script
    }

    /// The same presses at the same times, for a `tickRate` that is `ratio` times this script's.
    pub fn retimed(&self, ratio: f64) -> Self {
        let mut script = Self::default();
        let mut elapsed = 0.0;
        // A step may shrink to no ticks. Then what it did once, a press or an answer, moves to the next.
        let mut owes_tap = false;
        let mut owes_press = false;
        let mut owed_answer = None;
        let mut was_held = false;
        for step in &self.steps {
            elapsed += f64::from(step.ticks);
            let input = step.controls.input();
            let is_held = step.controls.as_played().jump;
            owes_tap |= input.tap;
            owes_press |= is_held && !was_held;
            owed_answer = step.controls.answer().or(owed_answer);
            was_held = is_held;
            let ticks = (elapsed * ratio).round() as u64 - script.ticks;
            if ticks > 0 {
                let goes_down = is_held && !script.steps.last().is_some_and(|last| last.controls.as_played().jump);
                let controls = step.controls.with_input(Input { tap: owes_tap || owes_press && !goes_down, ..input });
                script.hold(controls.with_answer(owed_answer.take()), ticks as u32);
                owes_tap = false;
                owes_press = false;
            }
        }
        script
    }

    /// The ticks from the first key to the last; `None` if there is no key.
    pub(crate) fn busy_ticks(&self) -> Option<Range<u64>> {
        if self.steps.iter().all(|step| step.controls == Controls::NONE) {
            return None;
        }
        let first = self.steps.first()?;
        let last = self.steps.last()?;
        let idle_before = if first.controls == Controls::NONE { first.ticks } else { 0 };
        let idle_after = match last.controls {
            Controls::NONE => last.ticks,
            once if once.held_on() == Controls::NONE => last.ticks - 1,
            _ => 0,
        };
        Some(u64::from(idle_before)..self.ticks - u64::from(idle_after))
    }

    /// Like [`Script::inputs`], for a caller that keeps the iterator.
    pub fn into_inputs(self) -> impl Iterator<Item = Input> {
        self.into_controls().map(Controls::as_played)
    }

    /// Like [`Script::controls`], for a caller that keeps the iterator.
    pub fn into_controls(self) -> impl Iterator<Item = Controls> {
        self.steps.into_iter().flat_map(|step| step.ticks())
    }
}

impl Step {
    fn ticks(&self) -> impl Iterator<Item = Controls> + use<> {
        let step = *self;
        (0..step.ticks).map(move |tick| step.at(tick))
    }

    fn at(&self, tick: u32) -> Controls {
        if tick == 0 { self.controls } else { self.controls.held_on() }
    }
}

impl FromIterator<Input> for Script {
    fn from_iter<I: IntoIterator<Item = Input>>(inputs: I) -> Self {
        let mut script = Self::default();
        for input in inputs {
            script.push(input);
        }
        script
    }
}
