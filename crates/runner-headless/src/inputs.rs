//! Loads what the flags name.

use runner_core::{Problems, Tuning};
use runner_io::{Origin, TuningFlags, say};

/// The tuning and where it came from, which is also said on stderr.
pub fn tuning(flags: &TuningFlags) -> Result<(Tuning, Origin), Problems> {
    let origin = flags.origin();
    let tuning = origin.tuning(&flags.settings)?;
    say!("tuning: {}", flags.describe(&origin));
    Ok((tuning, origin))
}
