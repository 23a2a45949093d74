//! Loads what the flags name.

use runner_core::{Problems, Tuning};
use runner_io::{Origin, TuningFlags, say};

/// The tuning and where it came from, which is also said on stderr.
pub fn tuning(flags: &TuningFlags) -> Result<(Tuning, Origin), Problems> {
    let origin = flags.origin();
    let tuning = origin.tuning(&flags.settings)?;
    let settings: String =
        flags.settings.iter().map(|setting| format!(" --set {}", runner_core::printable(setting))).collect();
    say!("tuning: {origin}{settings}");
    Ok((tuning, origin))
}
