//! The most that the core accepts. Past a limit it refuses with a message.

use std::ops::RangeInclusive;

/// Boxes and other parts in a level, together.
pub const BOXES: usize = 200_000;
/// How far from the origin anything in a level may lie, in pixels.
pub const COORDINATE: f64 = 100_000_000.0;
/// A spring's `bounceHeight`, in pixels.
pub const BOUNCE_HEIGHT: RangeInclusive<f64> = 0.1..=100_000.0;
/// A moving part's `period`.
pub const PERIOD_SECONDS: RangeInclusive<f64> = 0.01..=3600.0;
/// The time for one of a level's `medals`.
pub const MEDAL_SECONDS: RangeInclusive<f64> = 0.01..=1_000_000.0;
/// Ticks in a script, replay or run.
pub const TICKS: u64 = 1_000_000_000;
/// Platforms in one listing or check of a course.
pub const PLATFORMS: usize = 1_000_000;
/// Places that one pass of a route search may visit.
pub const SEARCH_PLACES: usize = 25_000_000;
/// Levels of brackets or dotted keys in a TOML file.
pub const NESTING: usize = 16;
/// Items in a list of tuning values.
pub const LIST_ITEMS: usize = 10_000;
/// Seconds that a full jump may stay in the air.
pub const AIR_SECONDS: f64 = 600.0;
/// Seconds that a full jump may stay in the air on a course, the drop to a lower platform included.
pub const COURSE_AIR_SECONDS: f64 = 60.0;
/// Cells in all the layers of a map together, once they are unpacked.
pub const MAP_CELLS: usize = 16_000_000;
/// Tags, attributes and other values in the files of a map together, besides its cells.
pub const MAP_ITEMS: usize = 3_000_000;
/// Levels of brackets or tags in one file of a map.
pub const MAP_NESTING: usize = 64;
/// Tilesets and templates that one map names.
pub const MAP_FILES: usize = 256;
/// Corners of one polygon or polyline in a map.
pub const POLYGON_CORNERS: usize = 2000;
/// A wrapper's `scale`.
pub const MAP_SCALE: RangeInclusive<f64> = 0.001..=1000.0;
/// A wrapper's `tileSize`, in pixels.
pub const TEXT_TILE_SIZE: RangeInclusive<f64> = 0.1..=10_000.0;
/// Names that a wrapper lists for one role.
pub const ROLE_NAMES: usize = 1000;
