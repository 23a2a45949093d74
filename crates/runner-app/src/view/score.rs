//! A score in words.

use runner_core::{Mode, Setup};

/// A score in the units of the mode of `setup`.
pub fn of_mode(setup: &Setup, value: f64) -> String {
    match setup.mode() {
        Mode::Level => time(value),
        Mode::Ninja => answers(value),
        _ => format!("{} m", setup.tuning().metres(value)),
    }
}

/// A score in a level.
pub fn time(seconds: f64) -> String {
    format!("{seconds:.2} s")
}

/// A score in Math Ninja.
pub fn answers(right: f64) -> String {
    format!("{right} right")
}
