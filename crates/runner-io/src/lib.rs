//! What Runner's programs share: flags, finding, reading and watching files, and safe writes.
//!
//! This crate serves those programs and makes no promise to others.

#[cfg(not(target_arch = "wasm32"))]
mod calendar;
mod draft;
mod export;
mod flags;
mod folder;
mod generated;
mod gift;
mod home;
mod kind;
mod level;
mod origin;
mod overwrite;
mod own_levels;
mod read;
mod scenario;
mod shipped;
mod store;
mod text;
mod watch;
mod write;

#[cfg(not(target_arch = "wasm32"))]
pub use calendar::local_date;
pub use export::{Placed, write_export};
pub use flags::{CourseFlags, CourseMode, PlayFlags, TuningFlags, warn_ignored};
pub use folder::{every_file_in, files_in, has_extension};
pub use generated::{has_same_lines, is_first_tuning};
pub use gift::give_file;
pub use home::Home;
pub use kind::FileKind;
pub use level::{EVERY_LEVEL, LevelFile, parse_scenario};
pub use origin::Origin;
pub use overwrite::refuse_overwrite;
pub use own_levels::{FoundLevel, LOCAL_LEVELS, find_levels, is_meant_as_level, level_files_in};
pub use read::{read_replay, read_text};
pub use scenario::NewScenario;
pub use shipped::{CAMPAIGN, EXTRAS, LEVELS, PRESETS, Shipped, TUNING};
pub use store::Store;
pub use text::{TextFile, decode_text};
pub use watch::Watch;
pub use write::{AtomicFile, write_atomic};

/// Prints a line to stderr. Unlike `eprintln!`, it does not panic when nobody is reading.
#[macro_export]
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write as _;
        _ = writeln!(std::io::stderr(), $($words)*);
    }};
}

/// A path as messages show it.
pub fn shown(path: &std::path::Path) -> String {
    runner_core::printable(&path.to_string_lossy())
}
