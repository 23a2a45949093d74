//! Ctrl+C and its kin, which end the game as Quit does.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// The signal that has come, or 0.
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// A signal that cannot be caught keeps its usual effect.
    pub fn catch() -> Self {
        // A second Ctrl+C ends a game that does not answer the first.
        let is_second = Arc::new(AtomicBool::new(false));
        _ = flag::register_conditional_default(SIGINT, is_second.clone());
        _ = flag::register(SIGINT, is_second);

        let caught = Arc::new(AtomicUsize::new(0));
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
            _ = flag::register_usize(signal, caught.clone(), signal as usize);
        }
        Self(caught)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// If a signal has come, ends the program by it, so that a shell or script sees why it ended.
    pub fn pass_on(&self) {
        if self.has_come() {
            _ = low_level::emulate_default_handler(self.0.load(Ordering::Relaxed) as c_int);
        }
    }
}

/// The signal of a closed terminal, unless `nohup` has asked for it to be ignored.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let is_ignored = mask.is_some_and(|mask| mask & (1 << (SIGHUP - 1)) != 0);
    (!is_ignored).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
