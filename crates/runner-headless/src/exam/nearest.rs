//! How near the player gets to a goal that it does not reach.

use runner_core::check::{Finding, Search};
use runner_core::{DVec2, Setup};
use serde::Serialize;

use crate::ruler::Ruler;

/// How far a search that found no route got. It serializes as the nearest point.
#[derive(Serialize)]
pub struct Nearest {
    x: f64,
    y: f64,
    /// Where the editor of its map has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<TileJson>,
    #[serde(skip)]
    standing: DVec2,
    #[serde(skip)]
    ruler: Ruler,
}

#[derive(Serialize)]
struct TileJson {
    x: i64,
    y: i64,
}

impl Nearest {
    /// `None` if the goal was reached, or there is none.
    pub fn of(setup: &Setup, search: &Search) -> Option<Self> {
        match search.finding {
            Finding::NoRoute | Finding::GaveUp => Some(Self {
                x: search.nearest.x,
                y: search.nearest.y,
                tile: setup
                    .level()
                    .and_then(|level| level.cell_at(search.nearest))
                    .map(|cell| TileJson { x: cell.column, y: cell.row }),
                standing: search.nearest_standing,
                ruler: Ruler::of_setup(setup),
            }),
            _ => None,
        }
    }

    pub fn in_words(&self) -> String {
        let anywhere = self.ruler.point(DVec2::new(self.x, self.y), 1);
        let standing = self.ruler.point(self.standing, 1);
        format!("the player gets no nearer than {anywhere}, and stands no nearer than {standing}")
    }
}
