//! What one thing adds to a level: an object once, and a tile in each cell that holds it.

use std::rc::Rc;

use glam::{DAffine2, DVec2};
use runner_core::import::{Explanation, HAS_NO_ROLE, Part, Role, brief};
use runner_core::{Expect, NoteKind, Rect};

use super::figure::Figure;
use super::notes::{Extent, Remark};
use super::top::Top;
use crate::roles::{
    BOUNCE_HEIGHT, Basis, Cast, Keys, LayerCast, Looks, MOVE_BY, ONE_WAY, Omission, RISES, Told, has_only_a_period,
    slips,
};
use crate::sketch::{Layer, Noun, Outline, Tags, Thing};

/// How high a spring throws that has no `bounceHeight`, in cells.
const USUAL_BOUNCE: f64 = 5.0;

/// What an area is for.
#[derive(Debug, Clone, PartialEq)]
pub enum Use {
    Part(Part),
    Zone(Expect, String),
    Start(Basis),
    Goal(Basis),
}

#[derive(Debug, Default)]
pub struct Stamp {
    /// In the level's pixels, from the thing's own origin.
    pub areas: Vec<(Use, Rect)>,
    pub remarks: Vec<Remark>,
}

/// Makes the stamps of the things in one layer.
pub struct Stamper<'a> {
    pub layer: &'a Layer,
    pub layer_cast: &'a LayerCast,
    pub told: &'a Told<'a>,
    pub scale: f64,
    /// In the level's pixels.
    pub cell: DVec2,
    /// The roles that the wrapper fills itself.
    pub unwanted: &'a [Role],
}

/// A thing, or one of its collision shapes.
struct Shape {
    noun: Noun,
    tags: Vec<Rc<Tags>>,
    outline: Outline,
    is_a_collision_shape: bool,
}

impl Stamper<'_> {
    /// `to_level` takes the thing's outline to the level's pixels.
    pub fn stamp(&self, thing: &Thing, to_level: DAffine2) -> Result<Stamp, Explanation> {
        let shape = |own: Option<&Rc<Tags>>, outline: &Outline| Shape {
            noun: thing.noun,
            tags: own.into_iter().chain(&thing.tags).cloned().collect(),
            outline: outline.moved(to_level),
            is_a_collision_shape: own.is_some(),
        };
        let mut stamp = Stamp::default();
        if thing.shapes.is_empty() {
            self.add(&shape(None, &thing.outline), &mut stamp)?;
        }
        for (tags, outline) in &thing.shapes {
            self.add(&shape(Some(tags), outline), &mut stamp)?;
        }
        if let Some(doubt) = thing.doubt.filter(|_| !stamp.areas.is_empty()) {
            stamp.remark(NoteKind::Approximated, format!("{} {doubt}", self.subject(thing.noun, &label(&thing.tags))));
        }
        Ok(stamp)
    }

    /// Such as "object `saw` in layer `Traps`".
    pub fn subject(&self, noun: Noun, name: &str) -> String {
        match (noun, name) {
            (Noun::Character, _) => format!("`{name}`"),
            (Noun::Object | Noun::Entity, "") => format!("an {} in layer `{}`", noun.word(), self.layer.name()),
            (_, "") => format!("a {} in layer `{}`", noun.word(), self.layer.name()),
            _ => format!("{} `{name}` in layer `{}`", noun.word(), self.layer.name()),
        }
    }

    /// The same for a shape that is known by `name`, which may be one of its properties.
    fn subject_with(&self, shape: &Shape, name: &str) -> String {
        if shape.tags.iter().any(|tags| tags.property(name).is_some()) {
            format!("{} with `{name}`", self.subject(shape.noun, ""))
        } else {
            self.subject(shape.noun, name)
        }
    }

    fn add(&self, shape: &Shape, stamp: &mut Stamp) -> Result<(), Explanation> {
        let is_ignored =
            self.told.role_of(&shape.tags).map_or(self.layer_cast.is_ignored(), |role| role == Role::Ignore);
        if is_ignored {
            return Ok(());
        }
        let all_tags: Vec<_> = shape.tags.iter().chain(&self.layer.tags).cloned().collect();
        let keys = Keys::of(&all_tags, self.scale)?;
        let is_a_line = matches!(shape.outline, Outline::Line(_));
        let looks = Looks { noun: shape.noun, is_a_line, is_a_collision_shape: shape.is_a_collision_shape, keys };
        let cast = self.layer_cast.cast(&shape.tags, &looks, self.told);
        let subject = self.subject(shape.noun, &label(&shape.tags));

        for (written, fault) in slips(&shape.tags) {
            stamp.remark(NoteKind::LeftOut, format!("`{written}` of {subject}, {fault}"));
        }
        if let Some(expect) = keys.expect {
            let name = Some(label(&shape.tags)).filter(|name| !name.is_empty());
            let zone = Use::Zone(expect, name.unwrap_or_else(|| self.layer.name().to_owned()));
            stamp.add_figure(Figure::of(&shape.outline, None, self.cell), &zone, &subject);
            // A zone is named for what it is about, as `Spike pit` and `Secret exit` are, and must not turn into that.
            if !matches!(cast, Cast::As(_, Basis::Told) | Cast::As(Role::Coin | Role::Checkpoint, _)) {
                return Ok(());
            }
        }
        match cast {
            _ if matches!(shape.outline, Outline::Writing(_)) => {
                stamp.remark(NoteKind::LeftOut, format!("{subject}, which is text"))
            }
            Cast::LeftOut(omission) => stamp.remark(NoteKind::LeftOut, self.omitted(shape, &subject, &omission)),
            Cast::As(role, _) if self.unwanted.contains(&role) => {}
            Cast::As(role, basis) => self.add_role(shape, role, basis, &keys, stamp)?,
        }
        Ok(())
    }

    fn omitted(&self, shape: &Shape, subject: &str, omission: &Omission) -> String {
        let is_nameless = label(&shape.tags).is_empty();
        match omission {
            Omission::NoRole if is_nameless && shape.noun == Noun::Tile => {
                format!("the plain tiles of layer `{}`, which {HAS_NO_ROLE}", self.layer.name())
            }
            Omission::NoRole if has_only_a_period(&shape.tags) => {
                format!("{subject}, which {HAS_NO_ROLE}, and needs a `{MOVE_BY}` beside its `period` to move")
            }
            Omission::NoRole => format!("{subject}, which {HAS_NO_ROLE}"),
            Omission::Foe => format!("{subject}, taken for an enemy"),
            Omission::Decoration if is_nameless => format!("layer `{}`, taken for decoration", self.layer.name()),
            Omission::Decoration => format!("{subject}, taken for something that the player passes through"),
            Omission::NotSolid(property) => format!("{subject} whose `{property}` is false"),
        }
    }

    fn add_role(
        &self,
        shape: &Shape,
        role: Role,
        basis: Basis,
        keys: &Keys,
        stamp: &mut Stamp,
    ) -> Result<(), Explanation> {
        let subject = self.subject(shape.noun, &label(&shape.tags));
        let is_a_moving_solid = role == Role::Solid && keys.patrol.is_some();
        let played_as = if is_a_moving_solid { Role::OneWay } else { role };
        let outline =
            if played_as == Role::Solid { self.with_any_slope(shape, keys, stamp) } else { shape.outline.clone() };
        let figure = Figure::of(&outline, Some(played_as), self.cell);
        if figure.is_empty() {
            stamp.remark(NoteKind::LeftOut, format!("{subject}, which is only a point"));
            return Ok(());
        }
        stamp.remarks.extend(self.guessed(shape, role, &basis));
        if is_a_moving_solid {
            stamp.remark(NoteKind::Approximated, format!("{subject} became one-way, since a solid box cannot move"));
        }
        let purpose = match played_as {
            Role::Solid => Use::Part(Part::Solid),
            Role::OneWay => Use::Part(Part::OneWay(keys.patrol)),
            Role::Hazard => Use::Part(Part::Hazard(keys.patrol)),
            Role::Ladder => Use::Part(Part::Ladder),
            Role::Spring => Use::Part(Part::Spring { bounce_height: self.bounce_height(keys, &subject, stamp) }),
            Role::Coin => Use::Part(Part::Coin),
            Role::Checkpoint => Use::Part(Part::Checkpoint),
            Role::Start => Use::Start(basis),
            Role::Goal => Use::Goal(basis),
            Role::Ignore => return Ok(()),
        };
        for key in keys_with_no_effect(keys, played_as) {
            stamp.remark(NoteKind::LeftOut, format!("`{key}` of {subject}, since it is {}", in_words(played_as)));
        }
        stamp.add_figure(figure, &purpose, &subject);
        Ok(())
    }

    fn with_any_slope(&self, shape: &Shape, keys: &Keys, stamp: &mut Stamp) -> Outline {
        let Outline::Rectangle(frame) = shape.outline else { return shape.outline.clone() };
        if shape.is_a_collision_shape {
            return shape.outline.clone();
        }
        let top = Top::of(&shape.tags, keys.rises, frame.matrix2.y_axis.length() / self.scale);
        match &top {
            Top::Guessed(_, name) => {
                stamp.remark(NoteKind::Guessed, format!("{} is a slope", self.subject_with(shape, name)))
            }
            Top::Unknown => {
                let subject = self.subject(shape.noun, &label(&shape.tags));
                let text =
                    format!("{subject} is called a slope, but became a box: give it `rises`, or a collision shape");
                stamp.remark(NoteKind::Approximated, text);
            }
            Top::Flat | Top::Sloped(_) => {}
        }
        top.applied_to(&shape.outline)
    }

    fn bounce_height(&self, keys: &Keys, subject: &str, stamp: &mut Stamp) -> f64 {
        keys.bounce_height.unwrap_or_else(|| {
            let height = USUAL_BOUNCE * self.cell.y;
            stamp.remark(
                NoteKind::Approximated,
                format!("{subject} has no `{BOUNCE_HEIGHT}`, and throws {} px", brief(height)),
            );
            height
        })
    }

    fn guessed(&self, shape: &Shape, role: Role, basis: &Basis) -> Option<Remark> {
        let layer = self.layer.name();
        let role = in_words(role);
        let (text, extent) = match basis {
            Basis::Told | Basis::LayerTold => return None,
            Basis::Name(name) => (format!("{} is {role}", self.subject_with(shape, name)), Extent::Counted),
            Basis::LayerName(name) if name == layer => (format!("layer `{layer}` is {role}"), Extent::Whole),
            Basis::LayerName(name) => (format!("layer `{layer}` is {role}, by `{name}`"), Extent::Whole),
            Basis::OnlyLayer => (format!("layer `{layer}` is {role}, as no other tile layer can be"), Extent::Whole),
            Basis::CollisionShape => (format!("the collision shapes in layer `{layer}` are {role}"), Extent::Whole),
            Basis::Moves => {
                (format!("{} moves, so it is {role}", self.subject(shape.noun, &label(&shape.tags))), Extent::Counted)
            }
        };
        Some(Remark { kind: NoteKind::Guessed, text, extent })
    }
}

impl Stamp {
    fn remark(&mut self, kind: NoteKind, text: String) {
        let remark = Remark { kind, text, extent: Extent::Counted };
        // Two shapes of one tile are one tile to count.
        if self.remarks.last() != Some(&remark) {
            self.remarks.push(remark);
        }
    }

    fn add_figure(&mut self, figure: Figure, purpose: &Use, subject: &str) {
        self.areas.extend(figure.boxes.into_iter().map(|area| (purpose.clone(), area)));
        self.areas.extend(figure.slopes.into_iter().map(|(rises, area)| (Use::Part(Part::Slope(rises)), area)));
        for liberty in figure.liberties {
            self.remark(NoteKind::Approximated, format!("{subject} {liberty}"));
        }
    }
}

/// The first of `tags` that gives one.
pub fn label(tags: &[Rc<Tags>]) -> String {
    tags.iter().map(|tags| tags.label()).find(|label| !label.is_empty()).unwrap_or_default()
}

fn keys_with_no_effect(keys: &Keys, role: Role) -> impl Iterator<Item = &'static str> {
    let unused = [
        (MOVE_BY, keys.patrol.is_some() && !matches!(role, Role::OneWay | Role::Hazard)),
        (BOUNCE_HEIGHT, keys.bounce_height.is_some() && role != Role::Spring),
        (ONE_WAY, keys.one_way == Some(true) && !matches!(role, Role::OneWay | Role::Spring)),
        (RISES, keys.rises.is_some() && role != Role::Solid),
    ];
    unused.into_iter().filter(|&(_, is_unused)| is_unused).map(|(key, _)| key)
}

fn in_words(role: Role) -> &'static str {
    match role {
        Role::Solid => "solid",
        Role::OneWay => "one-way",
        Role::Hazard => "a hazard",
        Role::Ladder => "a ladder",
        Role::Spring => "a spring",
        Role::Coin => "a coin",
        Role::Checkpoint => "a checkpoint",
        Role::Start => "the start",
        Role::Goal => "the goal",
        Role::Ignore => "ignored",
    }
}
