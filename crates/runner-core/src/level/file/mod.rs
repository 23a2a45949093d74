//! A level as TOML: a file of its own, or a table of a scenario. Its keys are here, for reading and writing alike.

mod drawing;
mod foreign;
mod heading;
mod part;
mod read;
mod wrapper;
mod write;
mod zone;

use strum::IntoStaticStr;

use super::Material;
use crate::rect::{Rect, snap};
use crate::text::Item;

const NAME: &str = "name";
const HINT: &str = "hint";
const START: &str = "start";
const GOAL: &str = "goal";
const CONFIG: &str = "config";
const MEDALS: &str = "medals";
const SCENERY: &str = "scenery";
const ZONE: &str = "zone";
const FIT_START: &str = "fitStart";
const DRAWING: &str = "drawing";

// The keys by which a level wraps a map.
const MAP: &str = "map";
const GRID: &str = "grid";
const SCALE: &str = "scale";
const TILE_SIZE: &str = "tileSize";
const ROLES: &str = "roles";

/// The lists of parts, each under its material's name. One-way boxes are among the boxes.
const LISTS: [Material; 7] = [
    Material::Solid,
    Material::Hazard,
    Material::Slope,
    Material::Ladder,
    Material::Spring,
    Material::Checkpoint,
    Material::Coin,
];

// The keys that only some parts have.
const ONE_WAY: &str = "oneWay";
const MOVE_BY: &str = "moveBy";
const PERIOD: &str = "period";
const RISES: &str = "rises";
const BOUNCE_HEIGHT: &str = "bounceHeight";
const EXPECT: &str = "expect";

/// A key's value, if it is given.
type Field<'t, 'a> = Option<&'t Item<'a>>;

/// A key that every piece has.
#[derive(Debug, Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
enum Measure {
    X,
    Y,
    Width,
    Height,
}

impl Measure {
    const ALL: [Self; 4] = [Self::X, Self::Y, Self::Width, Self::Height];

    fn key(self) -> &'static str {
        self.into()
    }

    fn is_size(self) -> bool {
        matches!(self, Self::Width | Self::Height)
    }

    fn of(self, area: &Rect) -> f64 {
        match self {
            Self::X => area.left,
            Self::Y => area.bottom,
            Self::Width => area.width(),
            Self::Height => area.height(),
        }
    }

    /// The area that has these measures.
    fn area(x: f64, y: f64, width: f64, height: f64) -> Rect {
        Rect { left: snap(x), right: snap(x + width), bottom: snap(y), top: snap(y + height) }
    }
}
