//! `--plot`: what each command draws.

mod axis;
mod colors;
mod course;
mod exam;
mod fitted;
mod fold;
mod glyph;
mod jumps;
mod labels;
mod level;
mod page;
mod panel;
mod parts;
mod path;
mod run;

use std::path::Path;

use runner_core::{DVec2, Key, Problems, Tuning};
use runner_io::{has_extension, say, shown, write_atomic};

pub use self::course::course;
pub use self::exam::{Examined, change, levels};
pub use self::fitted::fitted;
pub use self::jumps::{Grounds, changed_jumps, jumps};
pub use self::run::{Played, Trail, run};

/// More would make a picture that nobody can read, or open.
pub const MOST_PLATFORMS: usize = 300;
const MOST_SAMPLES: usize = 30_000;

/// Writes a plot. It warns of a name that no viewer would open as SVG.
pub fn save(path: &Path, svg: String) -> Result<(), Problems> {
    if ["png", "jpg", "jpeg", "gif", "webp", "bmp", "pdf"].iter().any(|other| has_extension(path, other)) {
        say!("warning: {}: a plot is SVG whatever it is called; give --plot a name that ends in .svg", shown(path));
    }
    write_atomic(path, svg)
}

/// The player's middle at its feet, which is where a reader expects its path.
fn feet(tuning: &Tuning, position: DVec2) -> DVec2 {
    position + DVec2::X * tuning[Key::PlayerWidth] / 2.0
}
