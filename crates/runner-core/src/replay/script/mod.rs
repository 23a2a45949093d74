//! The inputs of a run, kept as steps: keys, and for how many ticks they are held.

mod text;

use std::ops::Range;

use crate::motion::Input;

/// Keys held for some ticks. `tap` applies to the first of them only.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Step {
    ticks: u32,
    input: Input,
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
        self.hold(input, 1);
    }

    /// Adds `ticks` of `input`, with its `tap` in the first only.
    pub(crate) fn hold(&mut self, input: Input, ticks: u32) {
        self.ticks += u64::from(ticks);
        if let Some(last) = self.steps.last_mut()
            && input == (Input { tap: false, ..last.input })
            && let Some(longer) = last.ticks.checked_add(ticks)
        {
            last.ticks = longer;
        } else {
            self.steps.push(Step { ticks, input });
        }
    }

    /// The length in ticks.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        self.steps.iter().flat_map(Step::inputs)
    }

    /// The input of the tick at `cursor`, which moves on.
    pub(crate) fn next_input(&self, cursor: &mut Cursor) -> Option<Input> {
        let step = self.steps.get(cursor.step)?;
        let input = step.input_at(cursor.tick_in_step);
        cursor.tick_in_step += 1;
        if cursor.tick_in_step == step.ticks {
            *cursor = Cursor { step: cursor.step + 1, tick_in_step: 0 };
        }
        Some(input)
    }

    /// The first `ticks` of this script.
    pub(crate) fn truncated(&self, ticks: u64) -> Self {
        let mut script = self.clone();
        while script.ticks > ticks
            && let Some(last) = script.steps.pop()
        {
            script.ticks -= u64::from(last.ticks);
            if script.ticks < ticks {
                script.hold(last.input, (ticks - script.ticks) as u32);
            }
        }
        script
    }

    /// The same presses at the same times, for a `tickRate` that is `ratio` times this script's.
    pub fn retimed(&self, ratio: f64) -> Self {
        let mut script = Self::default();
        let mut elapsed = 0.0;
        // A step may shrink to no ticks, and then its tap moves to the next.
        let mut owes_tap = false;
        for step in &self.steps {
            elapsed += f64::from(step.ticks);
            owes_tap |= step.input.tap;
            let ticks = (elapsed * ratio).round() as u64 - script.ticks;
            if ticks > 0 {
                script.hold(Input { tap: owes_tap, ..step.input }, ticks as u32);
                owes_tap = false;
            }
        }
        script
    }

    /// The ticks from the first key to the last; `None` if there is no key.
    pub(crate) fn busy_ticks(&self) -> Option<Range<u64>> {
        if self.steps.iter().all(|step| step.input == Input::NONE) {
            return None;
        }
        let first = self.steps.first()?;
        let last = self.steps.last()?;
        let idle_before = if first.input == Input::NONE { first.ticks } else { 0 };
        let idle_after = match last.input {
            Input::NONE => last.ticks,
            Input::TAP => last.ticks - 1,
            _ => 0,
        };
        Some(u64::from(idle_before)..self.ticks - u64::from(idle_after))
    }

    /// Like [`Script::inputs`], for a caller that keeps the iterator.
    pub fn into_inputs(self) -> impl Iterator<Item = Input> {
        self.steps.into_iter().flat_map(|step| step.inputs())
    }
}

impl Step {
    fn inputs(&self) -> impl Iterator<Item = Input> + use<> {
        let step = *self;
        (0..step.ticks).map(move |tick| step.input_at(tick))
    }

    fn input_at(&self, tick: u32) -> Input {
        Input { tap: self.input.tap && tick == 0, ..self.input }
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
