//! The only way to make a [`Level`], which checks every part of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::DVec2;
use strum::VariantArray;

use super::index::Index;
use super::refusal::{FURTHEST_EDGE, Refusal};
use super::{Drawing, Level, Material, Medals, Part, Piece, Scenery, Start, Zone};
use crate::limits::{BOXES, COORDINATE};
use crate::rect::Rect;
use crate::text::Place;

/// Who chose a start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StartKind {
    /// The level's author.
    Designed,
    /// The same, with no thought for the player's size, as in a map. A player who has no room there starts nearby.
    Fitted,
    /// A recorded run, which may have carried on from wherever the player stood before the level was edited.
    Recorded,
}

impl StartKind {
    /// How far from the origin such a start may lie.
    pub fn furthest(self) -> f64 {
        match self {
            Self::Designed | Self::Fitted => COORDINATE,
            Self::Recorded => FURTHEST_EDGE,
        }
    }
}

/// What a level says of itself. None of it changes a step.
#[derive(Debug, Clone, Default)]
pub(crate) struct Heading {
    pub name: String,
    pub hint: Option<String>,
    pub config: Option<Config>,
    pub medals: Option<Medals>,
    pub scenery: Scenery,
}

/// The tuning that a level asks for, and where.
#[derive(Debug, Clone)]
pub(crate) struct Config {
    pub name: String,
    pub place: Place,
}

/// What messages say of a piece.
#[derive(Debug, Clone, Default)]
pub(crate) struct Label {
    pub name: Option<String>,
    /// Where a checkpoint was written, since only a tuning's player size shows whether there is room at it.
    pub place: Option<Place>,
}

impl Label {
    /// `place` is asked only for a part that keeps one.
    pub fn of(part: Part, name: Option<String>, place: impl FnOnce() -> Place) -> Self {
        Self { name, place: (part == Part::Checkpoint).then(place) }
    }
}

#[derive(Debug)]
struct Entry {
    part: Part,
    area: Rect,
    /// Few pieces have one.
    label: Option<Box<Label>>,
}

/// Takes a level's parts in any order, and checks each. It changes no number, so that a replay keeps its bits.
#[derive(Debug, Default)]
pub(crate) struct LevelBuilder {
    heading: Heading,
    start: Option<Start>,
    boxes: Vec<Entry>,
    hazards: Vec<Entry>,
    others: Vec<Entry>,
    goal: Option<Entry>,
    zones: Vec<Zone>,
    drawing: Option<Drawing>,
}

impl LevelBuilder {
    pub fn new(heading: Heading) -> Self {
        Self { heading, ..Self::default() }
    }

    /// Whether a level may have this many parts, so that a reader can refuse before it does the work.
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

    pub fn add(&mut self, part: Part, area: Rect, label: Label) -> Result<(), Refusal> {
        Refusal::check(part, &area)?;
        if part != Part::Goal {
            self.check_room()?;
        }
        let says_anything = label.name.is_some() || label.place.is_some();
        let entry = Entry { part, area, label: says_anything.then(|| Box::new(label)) };
        match part {
            Part::Solid | Part::OneWay(_) => self.boxes.push(entry),
            Part::Hazard(_) => self.hazards.push(entry),
            Part::Goal if self.goal.is_some() => return Err(Refusal::SecondGoal),
            Part::Goal => self.goal = Some(entry),
            _ => self.others.push(entry),
        }
        Ok(())
    }

    pub fn set_drawing(&mut self, drawing: Drawing) {
        self.drawing = Some(drawing);
    }

    pub fn add_zone(&mut self, zone: Zone) -> Result<(), Refusal> {
        // It is searched for as a goal.
        match Refusal::check(Part::Goal, &zone.area) {
            Err(Refusal::TooFar(_)) => return Err(Refusal::ZoneTooFar),
            checked => checked?,
        }
        self.check_room()?;
        self.zones.push(zone);
        Ok(())
    }

    fn check_room(&self) -> Result<(), Refusal> {
        Self::check_count(self.boxes.len() + self.hazards.len() + self.others.len() + self.zones.len() + 1)
    }

    /// The level, or everything that it lacks.
    pub fn finish(self) -> Result<Level, Vec<Refusal>> {
        let has_ground = self.boxes.iter().chain(&self.others).any(|entry| entry.part.material().is_ground());
        let start = match (has_ground, self.start) {
            (true, Some(start)) => start,
            (true, None) => return Err(vec![Refusal::NoStart]),
            (false, Some(_)) => return Err(vec![Refusal::NoBox]),
            (false, None) => return Err(vec![Refusal::NoBox, Refusal::NoStart]),
        };
        let mut pieces = Vec::new();
        let mut labels = BTreeMap::new();
        let mut counts = [0; Material::VARIANTS.len()];
        let entries = self.boxes.into_iter().chain(self.hazards).chain(self.others).chain(self.goal);
        for (number, Entry { part, area, label }) in (0..).zip(entries) {
            pieces.push(Piece::new(number, part, area));
            counts[part.material() as usize] += 1;
            if let Some(label) = label {
                labels.insert(number, *label);
            }
        }
        Ok(Level {
            bounds: pieces.iter().fold(Rect::point(start.position), |bounds, piece| bounds.union(&piece.path())),
            has_moving_parts: pieces.iter().any(|piece| piece.patrol().is_some()),
            index: Arc::new(Index::new(&pieces)),
            heading: self.heading,
            start,
            pieces,
            zones: self.zones,
            drawing: self.drawing,
            labels,
            counts,
        })
    }
}

#[test]
fn what_no_reader_lets_through_is_refused_too() {
    let mut builder = LevelBuilder::default();
    for position in [DVec2::NEG_X, DVec2::NAN, DVec2::new(0.0, -FURTHEST_EDGE)] {
        assert_eq!(builder.set_start(position, StartKind::Designed, Place::default()), Err(Refusal::StartTooFar));
    }
    let no_number = Rect::new(0.0, 0.0, f64::NAN, 1.0);
    assert_eq!(builder.add(Part::Solid, no_number, Label::default()), Err(Refusal::TooFar(Material::Solid)));
    assert_eq!(builder.finish().unwrap_err(), [Refusal::NoBox, Refusal::NoStart]);
}
