//! Inputs as text: one step a line, `TICKS [left] [right] [jump] [tap]`.

use std::fmt;

use crate::limits;
use crate::motion::Input;
use crate::text::{LineFault, Lines, Problems, suggest};

const WORDS: [&str; 4] = ["left", "right", "jump", "tap"];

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
    /// Reads a script. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        Self::read(Lines { name, text, first_line: 1 })
    }

    pub(crate) fn read(lines: Lines) -> Result<Self, Problems> {
        let mut script = Self::default();
        lines.each(|words| {
            let (ticks, input) = read_step(words)?;
            if ticks > limits::TICKS - script.ticks {
                return Err(too_long());
            }
            script.hold(input, ticks as u32);
            Ok(())
        })?;
        Ok(script)
    }

    /// Adds one tick.
    pub fn push(&mut self, input: Input) {
        self.hold(input, 1);
    }

    /// Adds `ticks` of `input`, with its `tap` in the first only.
    pub(crate) fn hold(&mut self, input: Input, ticks: u32) {
        self.ticks += u64::from(ticks);
        match self.steps.last_mut() {
            Some(last) if input == (Input { tap: false, ..last.input }) && last.ticks <= u32::MAX - ticks => {
                last.ticks += ticks
            }
            _ => self.steps.push(Step { ticks, input }),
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
        let (mut script, mut elapsed, mut lost_press) = (Self::default(), 0.0, false);
        for &Step { ticks, input } in &self.steps {
            elapsed += f64::from(ticks);
            match (elapsed * ratio).round() as u64 - script.ticks {
                0 => lost_press |= input.tap,
                ticks => {
                    script.hold(Input { tap: std::mem::take(&mut lost_press) || input.tap, ..input }, ticks as u32)
                }
            }
        }
        script
    }

    /// How many ticks pass before the first key, and after the last; `None` if there is no key.
    pub(crate) fn idle_ends(&self) -> Option<(u64, u64)> {
        let idle = |step: &Step, is_end: bool| match step.input {
            Input::NONE => u64::from(step.ticks),
            Input::TAP if is_end => u64::from(step.ticks) - 1,
            _ => 0,
        };
        let has_key = self.steps.iter().any(|step| step.input != Input::NONE);
        has_key.then(|| (idle(&self.steps[0], false), idle(&self.steps[self.steps.len() - 1], true)))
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

fn too_long() -> LineFault {
    (format!("the script passes the limit of {} ticks", limits::TICKS), "shorten it".to_owned())
}

fn read_step(words: &[&str]) -> Result<(u64, Input), LineFault> {
    let ticks = match words[0].parse::<f64>() {
        Ok(ticks) if ticks >= 1.0 && ticks.fract() == 0.0 => ticks as u64,
        Ok(ticks) if ticks > limits::TICKS as f64 => return Err(too_long()),
        _ => {
            let cure = "start each line with a whole number of ticks, 1 or more (not seconds), like `30 right jump`";
            return Err((format!("`{}` is not a number of ticks", words[0]), cure.to_owned()));
        }
    };
    let mut flags = [false; 4];
    for word in &words[1..] {
        let Some(index) = WORDS.iter().position(|known| known.eq_ignore_ascii_case(word)) else {
            let cure = if word.contains([',', ';', '+']) {
                "put only spaces between the words".to_owned()
            } else {
                suggest(word, &WORDS)
            };
            return Err((format!("unknown word `{word}`"), cure));
        };
        flags[index] = true;
    }
    let [left, right, jump, tap] = flags;
    Ok((ticks, Input { left, right, jump, tap }))
}

impl FromIterator<Input> for Script {
    fn from_iter<I: IntoIterator<Item = Input>>(inputs: I) -> Self {
        let mut script = Self::default();
        inputs.into_iter().for_each(|input| script.push(input));
        script
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Step { ticks, input } in &self.steps {
            write!(f, "{ticks}")?;
            for (word, is_set) in
                [("left", input.left), ("right", input.right), ("tap", input.tap), ("jump", input.jump)]
            {
                if is_set {
                    write!(f, " {word}")?;
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
