//! Tiles beside pixels, for a tuning that has a `tileSize`. Without one, every word about tiles is empty,
//! but for a point in a map, which is also given as its editor has it.

use runner_core::{DVec2, EditorGrid, Key, Setup, Tuning};

use crate::layout::rounded;

pub const PIXELS: &str = "px";
const TILE_DECIMALS: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Ruler {
    tile_size: Option<f64>,
    grid: Option<EditorGrid>,
}

impl Ruler {
    pub fn of(tuning: &Tuning) -> Self {
        Self { tile_size: tuning.is_on(Key::TileSize).then(|| tuning[Key::TileSize]), grid: None }
    }

    pub fn of_setup(setup: &Setup) -> Self {
        Self { grid: setup.level().and_then(|level| Some(level.drawing()?.grid)), ..Self::of(setup.tuning()) }
    }

    /// This ruler if it has tiles, or else `other`.
    pub fn or(self, other: Self) -> Self {
        Self { tile_size: self.tile_size.or(other.tile_size), grid: self.grid.or(other.grid) }
    }

    /// In pixels.
    pub fn tile_size(self) -> Option<f64> {
        self.tile_size
    }

    /// The heading of a column of tiles.
    pub fn heading(self, text: &str) -> String {
        self.tile_size.map(|_| text.to_owned()).unwrap_or_default()
    }

    /// `value` with tiles in place of the pixels of its `unit`, as a bare number. Empty for a unit with no pixels.
    pub fn tiles(self, value: f64, unit: &str) -> String {
        match self.tile_size {
            Some(size) if unit.starts_with(PIXELS) => rounded(value / size, TILE_DECIMALS),
            _ => String::new(),
        }
    }

    /// What follows `value` and its `unit` in a sentence, such as ` (2.5 tiles/s)`.
    pub fn aside(self, value: f64, unit: &str) -> String {
        let per_time = unit.trim_start_matches(PIXELS);
        match self.tiles(value, unit).as_str() {
            "" => String::new(),
            "1" => format!(" (1 tile{per_time})"),
            tiles => format!(" ({tiles} tiles{per_time})"),
        }
    }

    /// The shortest way to find `point` again: the tile of its map, or else its pixels.
    pub fn place(self, point: DVec2) -> String {
        self.grid.map_or_else(|| self.point(point, 0), |grid| grid.cell_at(point).in_a_sentence())
    }

    /// Such as `x = 40, y = 16 (2.5, 1 in tiles; tile 2, 13 of the map)`.
    pub fn point(self, point: DVec2, decimals: usize) -> String {
        let pixels = format!("x = {}, y = {}", rounded(point.x, decimals), rounded(point.y, decimals));
        let in_tiles = self
            .tile_size
            .map(|_| format!("{}, {} in tiles", self.tiles(point.x, PIXELS), self.tiles(point.y, PIXELS)));
        let in_editor = self.grid.map(|grid| format!("{} of the map", grid.cell_at(point)));
        let asides: Vec<_> = in_tiles.into_iter().chain(in_editor).collect();
        if asides.is_empty() { pixels } else { format!("{pixels} ({})", asides.join("; ")) }
    }
}
