//! A script as text: one step a line, `TICKS [left] [right] [tap] [jump]`.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Script, Step};
use crate::limits;
use crate::motion::Input;
use crate::text::{LineFault, Lines, Problems, suggest};

/// In the order in which they are written.
#[derive(Debug, Clone, Copy, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Word {
    Left,
    Right,
    Tap,
    Jump,
}

impl Word {
    fn flag(self, input: &mut Input) -> &mut bool {
        match self {
            Self::Left => &mut input.left,
            Self::Right => &mut input.right,
            Self::Tap => &mut input.tap,
            Self::Jump => &mut input.jump,
        }
    }

    fn is_in(self, mut input: Input) -> bool {
        *self.flag(&mut input)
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
            let input = read_keys(&words[1..])?;
            if ticks > limits::TICKS - script.ticks {
                return Err(too_long());
            }
            script.hold(input, ticks as u32);
            Ok(())
        })?;
        Ok(script)
    }
}

fn too_long() -> LineFault {
    (format!("the script passes the limit of {} ticks", limits::TICKS), "shorten it".to_owned())
}

fn read_ticks(word: &str) -> Result<u64, LineFault> {
    match word.parse::<f64>() {
        Ok(ticks) if ticks >= 1.0 && ticks.fract() == 0.0 => Ok(ticks as u64),
        Ok(ticks) if ticks > limits::TICKS as f64 => Err(too_long()),
        _ => {
            let cure = "start each line with a whole number of ticks, 1 or more (not seconds), like `30 right jump`";
            Err((format!("`{word}` is not a number of ticks"), cure.to_owned()))
        }
    }
}

fn read_keys(words: &[&str]) -> Result<Input, LineFault> {
    let mut input = Input::NONE;
    for text in words {
        let word: Word = text.parse().map_err(|_| unknown_word(text))?;
        *word.flag(&mut input) = true;
    }
    Ok(input)
}

fn unknown_word(text: &str) -> LineFault {
    let cure = if text.contains([',', ';', '+']) {
        "put only spaces between the words".to_owned()
    } else {
        suggest(text, &Word::VARIANTS.iter().map(|word| word.name()).collect::<Vec<_>>())
    };
    (format!("unknown word `{text}`"), cure)
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &Step { ticks, input } in &self.steps {
            write!(f, "{ticks}")?;
            for word in Word::VARIANTS {
                if word.is_in(input) {
                    write!(f, " {}", word.name())?;
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
