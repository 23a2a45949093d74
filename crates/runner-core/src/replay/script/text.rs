//! A script as text: one step a line, `TICKS [left] [right] [up] [down] [sprint] [tap] [jump] [answer=56]`.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Script, Step};
use crate::limits;
use crate::motion::{Controls, Input};
use crate::text::{Explanation, Lines, Problems, suggest};

/// The one word that takes a value.
const ANSWER: &str = "answer";

/// In the order in which they are written.
#[derive(Debug, Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Word {
    Left,
    Right,
    Up,
    Down,
    Sprint,
    Tap,
    Jump,
}

impl Word {
    fn added_to(self, controls: Controls) -> Controls {
        let input = controls.input();
        match self {
            Self::Left => controls.with_input(Input { left: true, ..input }),
            Self::Right => controls.with_input(Input { right: true, ..input }),
            Self::Up => controls.with_up(true),
            Self::Down => controls.with_down(true),
            Self::Sprint => controls.with_sprint(true),
            Self::Tap => controls.with_input(Input { tap: true, ..input }),
            Self::Jump => controls.with_input(Input { jump: true, ..input }),
        }
    }

    fn is_in(self, controls: Controls) -> bool {
        self.added_to(controls) == controls
    }

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Script {
    /// Reads a script. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        Self::read(Lines { name, text, first_line: 1 })
    }

    pub(crate) fn read(lines: Lines) -> Result<Self, Problems> {
        let mut script = Self::default();
        lines.each(|words| {
            let ticks = read_ticks(words[0])?;
            let controls = read_keys(&words[1..])?;
            if ticks > limits::TICKS - script.ticks {
                return Err(too_long());
            }
            script.hold(controls, ticks as u32);
            Ok(())
        })?;
        Ok(script)
    }
}

fn too_long() -> Explanation {
    Explanation::new(format!("the script passes the limit of {} ticks", limits::TICKS), "shorten it")
}

fn read_ticks(word: &str) -> Result<u64, Explanation> {
    match word.parse::<f64>() {
        Ok(ticks) if ticks >= 1.0 && ticks.fract() == 0.0 => Ok(ticks as u64),
        Ok(ticks) if ticks > limits::TICKS as f64 => Err(too_long()),
        _ => {
            let cure = "start each line with a whole number of ticks, 1 or more (not seconds), like `30 right jump`";
            Err(Explanation::new(format!("`{word}` is not a number of ticks"), cure))
        }
    }
}

fn read_keys(words: &[&str]) -> Result<Controls, Explanation> {
    let mut controls = Controls::NONE;
    for text in words {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        if name.eq_ignore_ascii_case(ANSWER) {
            if controls.answer().is_some() {
                return Err(Explanation::new("this line has two answers", "put each on a line of its own"));
            }
            controls = controls.with_answer(Some(read_answer(text, value)?));
        } else {
            let word: Word = text.parse().map_err(|_| unknown_word(text))?;
            controls = word.added_to(controls);
        }
    }
    Ok(controls)
}

fn read_answer(text: &str, value: &str) -> Result<i32, Explanation> {
    let cure = format!("give it a whole number, with no spaces, like `{ANSWER}=56`");
    value.parse().map_err(|_| Explanation::new(format!("`{text}` is not an answer"), cure))
}

fn unknown_word(text: &str) -> Explanation {
    let cure = if text.contains([',', ';', '+']) {
        "put only spaces between the words".to_owned()
    } else {
        suggest(text, &Word::VARIANTS.iter().map(|word| word.name()).collect::<Vec<_>>())
    };
    Explanation::new(format!("unknown word `{text}`"), cure)
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &Step { ticks, controls } in &self.steps {
            write!(f, "{ticks}")?;
            for word in Word::VARIANTS {
                if word.is_in(controls) {
                    write!(f, " {}", word.name())?;
                }
            }
            if let Some(answer) = controls.answer() {
                write!(f, " {ANSWER}={answer}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
