//! Makes a level of what was read from a map.

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

use super::refusal::Refusal;
use super::{Heading, Label, Level, LevelBuilder, StartKind, Zone};
use crate::level::import::{Import, ImportedPart};
use crate::rect::{Rect, snap};
use crate::text::{Place, Problem, Problems, printable};

/// A goal at an edge reaches this far into the map, in pixels.
const INSIDE_THE_EDGE: f64 = 1.0;
/// Of a level's name and a part's, in letters.
pub const LONGEST_TEXT: usize = 200;

/// A side of a map, as a goal.
#[derive(Debug, Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[doc(hidden)]
pub enum MapSide {
    Left,
    Right,
    Top,
    Bottom,
}

impl MapSide {
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A strip one tile thick. All but a pixel of it is outside the map, so it is touched at the very edge.
    pub(super) fn strip(self, import: &Import) -> Rect {
        let DVec2 { x: width, y: height } = import.size;
        let thickness = import.drawing.grid.cell.max(DVec2::splat(INSIDE_THE_EDGE));
        let strip = match self {
            Self::Left => Rect::new(INSIDE_THE_EDGE - thickness.x, 0.0, thickness.x, height),
            Self::Right => Rect::new(width - INSIDE_THE_EDGE, 0.0, thickness.x, height),
            Self::Top => Rect::new(0.0, height - INSIDE_THE_EDGE, width, thickness.y),
            Self::Bottom => Rect::new(0.0, INSIDE_THE_EDGE - thickness.y, width, thickness.y),
        };
        strip.map(snap)
    }
}

impl Level {
    /// The level of a map that has no wrapper. `file` is what errors call the map.
    #[doc(hidden)]
    pub fn of_map(file: &str, default_name: &str, import: Import) -> Result<Self, Problems> {
        let name = short_name(import.name.as_deref().unwrap_or(default_name));
        let mut builder = LevelBuilder::new(Heading { name, ..Heading::default() });
        builder.add_import(import, &Place::named(file))?;
        Ok(builder.finish().map_err(|lacks| Problem::new(file, lacks[0].fault(), lacks[0].cure()))?)
    }
}

impl LevelBuilder {
    /// Problems are reported at `place`, which names the map.
    pub(super) fn add_import(&mut self, import: Import, place: &Place) -> Result<(), Problem> {
        let grid = import.drawing.grid;
        let refused_at = |corner: DVec2| {
            move |refusal: Refusal| {
                place.clone().problem(format!("at {}: {}", grid.cell_at(corner), refusal.fault()), refusal.cure())
            }
        };
        if let Some(start) = import.start {
            self.set_start(start, StartKind::Fitted, place.clone()).map_err(refused_at(start))?;
        }
        for ImportedPart { part, area, name } in import.parts {
            let label = Label::of(part, name.as_deref().map(short_name), || place.clone());
            self.add(part, area, label).map_err(refused_at(DVec2::new(area.left, area.bottom)))?;
        }
        for Zone { area, expect, name } in import.zones {
            let zone = Zone::new(area, expect, name.as_deref().map(short_name));
            self.add_zone(zone).map_err(refused_at(DVec2::new(area.left, area.bottom)))?;
        }
        self.set_drawing(import.drawing);
        Ok(())
    }
}

/// A name from a map, as a level file could hold it.
pub(super) fn short_name(name: &str) -> String {
    printable(name).chars().take(LONGEST_TEXT).collect()
}
