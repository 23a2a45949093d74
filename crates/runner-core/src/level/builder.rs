//! The only way to make a [`Level`], and so the one place that says what a level may hold.

use std::sync::Arc;

use glam::DVec2;

use super::index::Index;
use super::{Level, Material, Piece, Start};
use crate::limits::{BOXES, COORDINATE};
use crate::rect::Rect;
use crate::text::{Place, brief};

/// The far edge of the largest piece at the furthest corner. A player can stand there.
const FURTHEST_EDGE: f64 = 2.0 * COORDINATE;

/// Who chose a start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StartKind {
    /// The level's author.
    Designed,
    /// A recorded run, which may have carried on from wherever the player stood before the level was edited.
    Recorded,
}

impl StartKind {
    /// How far from the origin such a start may lie.
    pub fn furthest(self) -> f64 {
        match self {
            Self::Designed => COORDINATE,
            Self::Recorded => FURTHEST_EDGE,
        }
    }
}

/// Why something cannot be a level, or a part of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Refusal {
    TooMany,
    InsideOut(Material),
    TooFar(Material),
    SecondGoal,
    StartTooFar,
    NoBox,
    NoStart,
}

impl Refusal {
    pub fn fault(self) -> String {
        match self {
            Self::TooMany => format!("the level has more than the limit of {BOXES} boxes and hazards"),
            Self::InsideOut(material) => format!("the edges of this {} are inside out", material.name()),
            Self::TooFar(material) => format!("this {} passes the limit of {} px", material.name(), brief(COORDINATE)),
            Self::SecondGoal => "the level has a second goal".to_owned(),
            Self::StartTooFar => format!("`start` is not from x = 0 to the limit of {} px", brief(COORDINATE)),
            Self::NoBox => "the level has no box to stand on".to_owned(),
            Self::NoStart => "the level has no `start`".to_owned(),
        }
    }

    /// For the level's author.
    pub fn cure(self) -> &'static str {
        match self {
            Self::TooMany => "split it, or join neighbouring boxes into one",
            Self::InsideOut(_) => "x and y are the bottom-left corner, and y goes up",
            Self::TooFar(_) | Self::StartTooFar => "move it nearer to x = 0, y = 0",
            Self::SecondGoal => "keep one of them",
            Self::NoBox => "add a [[box]] with x, y, width and height",
            Self::NoStart => "add `start = [100, 100]` above the first [[box]]",
        }
    }
}

/// Takes a level's parts in any order, and checks each. It changes no number, so that a replay keeps its bits.
#[derive(Debug, Default)]
pub(crate) struct LevelBuilder {
    name: String,
    hint: Option<String>,
    start: Option<Start>,
    boxes: Vec<Piece>,
    hazards: Vec<Piece>,
    goal: Option<Piece>,
}

impl LevelBuilder {
    pub fn new(name: String, hint: Option<String>) -> Self {
        Self { name, hint, ..Self::default() }
    }

    /// Whether a level may have this many boxes and hazards, so that a reader can refuse before it does the work.
    pub fn check_count(count: usize) -> Result<(), Refusal> {
        if count > BOXES { Err(Refusal::TooMany) } else { Ok(()) }
    }

    /// `place` is where it was written.
    pub fn set_start(&mut self, position: DVec2, kind: StartKind, place: Place) -> Result<(), Refusal> {
        let is_in_range = (0.0..=kind.furthest()).contains(&position.x) && position.y.abs() <= kind.furthest();
        if !is_in_range {
            return Err(Refusal::StartTooFar);
        }
        self.start = Some(Start { position, kind, place });
        Ok(())
    }

    /// Opposite edges may be equal, since a file's tiniest sizes round to nothing.
    pub fn add(&mut self, material: Material, area: Rect) -> Result<(), Refusal> {
        let is_corner_in_range = area.left.abs() <= COORDINATE && area.bottom.abs() <= COORDINATE;
        if !(is_corner_in_range && area.right <= FURTHEST_EDGE && area.top <= FURTHEST_EDGE) {
            return Err(Refusal::TooFar(material));
        }
        if area.right < area.left || area.top < area.bottom {
            return Err(Refusal::InsideOut(material));
        }
        if material != Material::Goal {
            Self::check_count(self.boxes.len() + self.hazards.len() + 1)?;
        }
        let piece = Piece { area, material };
        match material {
            Material::Solid | Material::OneWay => self.boxes.push(piece),
            Material::Hazard => self.hazards.push(piece),
            Material::Goal if self.goal.is_some() => return Err(Refusal::SecondGoal),
            Material::Goal => self.goal = Some(piece),
        }
        Ok(())
    }

    /// The level, or everything that it lacks.
    pub fn finish(self) -> Result<Level, Vec<Refusal>> {
        let start = match (self.boxes.first(), self.start) {
            (Some(_), Some(start)) => start,
            (Some(_), None) => return Err(vec![Refusal::NoStart]),
            (None, Some(_)) => return Err(vec![Refusal::NoBox]),
            (None, None) => return Err(vec![Refusal::NoBox, Refusal::NoStart]),
        };
        let mut pieces = self.boxes;
        pieces.extend(self.hazards);
        if let Some(goal) = self.goal {
            pieces.push(goal);
        }
        let bounds = pieces.iter().fold(Rect::point(start.position), |bounds, piece| bounds.union(&piece.area));
        let index = Arc::new(Index::new(&pieces));
        Ok(Level { name: self.name, hint: self.hint, start, pieces, bounds, index })
    }
}

#[test]
fn what_no_reader_lets_through_is_refused_too() {
    let mut builder = LevelBuilder::default();
    for position in [DVec2::NEG_X, DVec2::NAN, DVec2::new(0.0, -FURTHEST_EDGE)] {
        assert_eq!(builder.set_start(position, StartKind::Designed, Place::default()), Err(Refusal::StartTooFar));
    }
    let no_number = Rect::new(0.0, 0.0, f64::NAN, 1.0);
    assert_eq!(builder.add(Material::Solid, no_number), Err(Refusal::TooFar(Material::Solid)));
    assert_eq!(builder.finish().unwrap_err(), [Refusal::NoBox, Refusal::NoStart]);
}
