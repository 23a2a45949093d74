//! Reads `--want`. Each figure is named by its path in `jump --json`.

use runner_core::check::fit::{Unit, Wish};
use runner_core::import::{same_name, suggest};
use runner_core::{Key, Problem, Tuning};

use crate::flight::{JUMP_KEYS, Jump, Size};
use crate::footwork::{Gait, SpeedChange};

const FLAG: &str = "--want";
const LARGEST: f64 = 1e9;

struct Wishable {
    name: String,
    unit: Unit,
    of: Box<dyn Fn(&Tuning) -> f64>,
}

fn figures() -> Vec<Wishable> {
    let mut figures = Vec::new();
    for jump in Jump::ALL {
        for (field, unit, of) in Size::FIELDS {
            let of = Box::new(move |tuning: &Tuning| of(&jump.asked(tuning)));
            figures.push(Wishable { name: format!("{}.{field}", jump.name()), unit: unit.into(), of });
        }
    }
    for key in JUMP_KEYS {
        let unit = match key {
            Key::JumpHeight => Unit::Pixels,
            Key::TimeToJumpApex | Key::Fuel => Unit::Seconds,
            Key::Gravity => Unit::Acceleration,
            _ => Unit::Speed,
        };
        figures.push(Wishable { name: key.name().to_owned(), unit, of: Box::new(move |tuning| tuning[key]) });
    }
    for gait in Gait::ALL {
        let path = format!("footwork.{}", gait.name());
        let top_speed = move |tuning: &Tuning| gait.footwork(tuning).map_or(0.0, |footwork| footwork.top_speed);
        figures.push(Wishable { name: format!("{path}.topSpeed"), unit: Unit::Speed, of: Box::new(top_speed) });
        for SpeedChange { name, of, .. } in SpeedChange::ALL {
            let ramp = move |tuning: &Tuning| gait.footwork(tuning).map(|footwork| of(&footwork));
            let time = move |tuning: &Tuning| ramp(tuning).map_or(0.0, |ramp| ramp.seconds);
            let distance = move |tuning: &Tuning| ramp(tuning).map_or(0.0, |ramp| ramp.distance);
            figures.push(Wishable { name: format!("{path}.{name}.time"), unit: Unit::Seconds, of: Box::new(time) });
            figures.push(Wishable {
                name: format!("{path}.{name}.distance"),
                unit: Unit::Pixels,
                of: Box::new(distance),
            });
        }
    }
    figures
}

/// The wish, and its figure's usual name.
pub fn read(text: &str) -> Result<(String, Wish), Problem> {
    let Some((name, value)) = text.split_once('=') else {
        return Err(Problem::new(FLAG, format!("`{text}` has no value"), "write it like full.height=64"));
    };
    // What is measured is what is asked.
    let name = name.trim().replace(".asked.", ".");
    let mut figures = figures();
    let Some(index) = figures.iter().position(|figure| same_name(&figure.name, &name)) else {
        let known: Vec<_> = figures.iter().map(|figure| figure.name.as_str()).collect();
        let cure = match Key::named(&name) {
            Some(key) => format!("that is a key: give it with --set {key}={value} --keep {key}"),
            None => suggest(&name, &known),
        };
        return Err(Problem::new(FLAG, format!("`{name}` is no figure of `jump --json`"), cure));
    };
    let Wishable { name, unit, of } = figures.swap_remove(index);
    match value.trim().parse() {
        Ok(value) if (0.0..=LARGEST).contains(&value) => Ok((name, Wish { figure: of, unit, value })),
        _ => {
            let cure = format!("give a plain number of {} from 0 to {LARGEST}, such as 64 or 0.35", symbol(unit));
            Err(Problem::new(FLAG, format!("`{name}` cannot be `{value}`"), cure))
        }
    }
}

pub fn symbol(unit: Unit) -> &'static str {
    match unit {
        Unit::Pixels => "px",
        Unit::Seconds => "s",
        Unit::Speed => "px/s",
        Unit::Acceleration => "px/s²",
    }
}
