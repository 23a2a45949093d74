//! What passes between the reader of level files and `runner-maps`. It makes no promise to other crates.

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

pub use crate::level::imported::{LONGEST_TEXT, MapSide};
pub use crate::level::refusal::STEEPEST;
pub use crate::level::{CellKind, Part};
use crate::level::{Drawing, Zone};
use crate::rect::Rect;
pub use crate::rect::snap;
use crate::text::Problems;
pub use crate::text::{Explanation, Place, brief, is_one_slip_from, same_name, suggest};

/// A note on something that was left out for want of a role has these words.
pub const HAS_NO_ROLE: &str = "has no role";

/// Reads the map that a level file wraps.
pub trait MapReader {
    fn read(&mut self, wrapper: &Wrapper) -> Result<Import, Problems>;
}

/// The reader of a caller that has none.
pub(crate) struct NoMaps;

impl MapReader for NoMaps {
    fn read(&mut self, wrapper: &Wrapper) -> Result<Import, Problems> {
        let cure = "open it with `runner-maps`, or turn it into plain parts with `runner-headless import`";
        Err(wrapper.place.clone().problem("this level wraps a map, and no map can be read here", cure).into())
    }
}

/// What a level file says of its map.
#[derive(Debug, Clone)]
pub struct Wrapper {
    pub map: MapSource,
    /// The line of `map` or `grid`.
    pub place: Place,
    pub advice: Advice,
}

#[derive(Debug, Clone)]
pub enum MapSource {
    /// A path from the level file's folder, as written, with any `#Name`.
    File(String),
    /// Text that starts on this line of the level file.
    Grid { text: String, first_line: usize },
}

/// How to read a map. The default is that of a map with no wrapper.
#[derive(Debug, Clone, Default)]
pub struct Advice {
    pub scale: Option<f64>,
    pub tile_size: Option<f64>,
    pub roles: Vec<Assignment>,
    /// The level file has its own, so the map's is not wanted.
    pub has_start: bool,
    pub has_goal: bool,
    /// The level file has something to stand on, so the map needs nothing.
    pub has_ground: bool,
}

/// One name under `[roles]`.
#[derive(Debug, Clone)]
pub struct Assignment {
    pub name: String,
    pub role: Role,
    pub place: Place,
}

/// What something in a map is to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Role {
    Solid,
    OneWay,
    Hazard,
    Ladder,
    Spring,
    Coin,
    Checkpoint,
    Start,
    Goal,
    Ignore,
}

impl Role {
    pub const ALL: [Self; 10] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A map as parts of a level, in the level's pixels.
#[derive(Debug, Clone)]
pub struct Import {
    /// Its own, if it is one of a project's levels.
    pub name: Option<String>,
    /// The map reaches from (0, 0) to here.
    pub size: DVec2,
    pub start: Option<DVec2>,
    pub parts: Vec<ImportedPart>,
    pub zones: Vec<Zone>,
    pub drawing: Drawing,
}

#[derive(Debug, Clone)]
pub struct ImportedPart {
    pub part: Part,
    pub area: Rect,
    pub name: Option<String>,
}
