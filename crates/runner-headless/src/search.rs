//! Searches a level, and puts what was found into words for `verify` and `diff`.

use std::path::PathBuf;

use clap::Args;
use runner_core::check::{DEFAULT_EFFORT, Finding, Search, ZoneVerdict, search, zone};
use runner_core::{DVec2, Key, Problem, Problems, Setup, Zone, limits};
use runner_io::warn_ignored;
use serde::Serialize;

use crate::layout::rounded;
use crate::ruler::Ruler;

#[derive(Args)]
pub struct Effort {
    // Not clap's own default, which would hide whether the flag was given.
    #[arg(
        long,
        value_name = "N",
        help = format!("Give up a level's search after this many places [default: {DEFAULT_EFFORT}]"),
        value_parser = clap::value_parser!(u64).range(1..=limits::SEARCH_PLACES as u64)
    )]
    effort: Option<u64>,
}

impl Effort {
    pub fn search(&self, setup: &Setup) -> Result<Search, Problems> {
        search(setup, self.places(), || true)
    }

    pub fn zone(&self, setup: &Setup, wanted: &Zone) -> Result<ZoneVerdict, Problems> {
        zone(setup, wanted, self.places())
    }

    fn places(&self) -> usize {
        self.effort.map_or(DEFAULT_EFFORT, |places| places as usize)
    }

    /// `levels` is the value of `--level`.
    pub fn warn_if_unused(&self, levels: &[PathBuf]) {
        if self.effort.is_some() && levels.is_empty() {
            warn_ignored("--effort", "without --level, as only a level is searched");
        }
    }
}

/// How long the route takes, if a search found one.
pub fn route_seconds(setup: &Setup, search: &Search) -> Option<f64> {
    let Finding::Route(script) = &search.finding else { return None };
    Some(script.ticks() as f64 / setup.tuning()[Key::TickRate])
}

/// What a search found, in a few words.
pub fn verdict(setup: &Setup, search: &Search) -> String {
    if let Some(seconds) = route_seconds(setup, search) {
        return format!("winnable in {} s", rounded(seconds, 2));
    }
    match &search.finding {
        Finding::NoRoute => match setup.level().and_then(|level| level.drawing()?.caveat()) {
            Some(caveat) => format!("NOT winnable, with some of the map {caveat}"),
            None => "NOT winnable".to_owned(),
        },
        Finding::NoGoal => "skipped (no goal)".to_owned(),
        _ => "unknown (gave up)".to_owned(),
    }
}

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

/// A problem as one line of a report.
pub fn fault_and_cure(problem: &Problem) -> String {
    format!("{}; {}", problem.fault(), problem.cure())
}
