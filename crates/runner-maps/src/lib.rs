//! Opens Tiled, LDtk and text maps as levels. It reads no file itself: it asks its caller for each.
//!
//! ```
//! use runner_maps::{File, Source};
//!
//! let wrapper = File::new("cave.toml", "map = 'cave.txt'\ntileSize = 16");
//! let mut files = |path: &str| Ok(File::new(path, "P   G\n#####"));
//! let level = Source::new(&wrapper, &mut files).level(None)?;
//!
//! let goal = level.goal().unwrap();
//! assert_eq!((goal.left, goal.bottom), (64.0, 16.0));
//! # Ok::<(), runner_core::Problems>(())
//! ```
//!
//! [`Level::drawing`](runner_core::Level::drawing) then says what was guessed, approximated and left out.

#![warn(missing_docs)]

mod budget;
mod convert;
mod files;
mod format;
mod json;
mod ldtk;
mod roles;
mod sketch;
mod source;
mod text;
mod tiled;

pub use files::{File, Files, split_level_name};
pub use format::Format;
pub use source::{Entry, Source};
