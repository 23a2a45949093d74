//! The roles that a wrapper gives by name.

use std::collections::BTreeSet;
use std::rc::Rc;

use runner_core::import::{Assignment, CellKind, MapSide, Role, suggest};
use runner_core::{Note, NoteKind, Problem};
use rustc_hash::FxHashMap;

use crate::sketch::{Content, Sketch, Tags};
use crate::text::usual_role;

/// Of a map's names, as many as this are compared with one that it lacks.
const MOST_SUGGESTED: usize = 200;

pub struct Told<'a> {
    /// By [`Self::key`].
    assignments: FxHashMap<String, &'a Assignment>,
    in_order: &'a [Assignment],
    is_text: bool,
}

impl<'a> Told<'a> {
    pub fn new(assignments: &'a [Assignment], kind: CellKind) -> Result<Self, Problem> {
        let is_text = kind == CellKind::Character;
        let mut told = Self { assignments: FxHashMap::default(), in_order: assignments, is_text };
        for assignment in assignments {
            let Assignment { name, role, place } = assignment;
            if let Some(other) = told.assignments.insert(told.key(name), assignment).filter(|other| other.role != *role)
            {
                let fault = format!("`{name}` is both `{}` and `{}`", other.role.name(), role.name());
                return Err(place.clone().problem(fault, "keep it in one of the two lists"));
            }
        }
        Ok(told)
    }

    /// A character is itself. Any other name is the same in any letter case, and with or without spaces, `_` and `-`.
    fn key(&self, name: &str) -> String {
        if self.is_text { name.to_owned() } else { name.to_lowercase().replace([' ', '_', '-'], "") }
    }

    pub fn role_named(&self, name: &str) -> Option<Role> {
        let told = (!self.assignments.is_empty()).then(|| self.assignments.get(&self.key(name))).flatten();
        told.map(|assignment| assignment.role).or_else(|| usual_role(name).filter(|_| self.is_text))
    }

    /// That of the most specific of `tags` that has one.
    pub fn role_of(&self, tags: &[Rc<Tags>]) -> Option<Role> {
        tags.iter().find_map(|tags| {
            let by_number = || self.role_named(&tags.number?.to_string());
            tags.names().find_map(|name| self.role_named(name)).or_else(by_number)
        })
    }

    /// A note for each name that is nowhere in the map. One list of characters may serve many maps, so they get none.
    pub fn unused(&self, sketch: &Sketch) -> Vec<Note> {
        if self.is_text || self.in_order.is_empty() {
            return Vec::new();
        }
        let names = names_in(sketch);
        let keys: BTreeSet<_> = names.iter().map(|name| self.key(name)).collect();
        let candidates: Vec<_> = names.iter().map(String::as_str).take(MOST_SUGGESTED).collect();
        let note = |Assignment { name, role, place }: &Assignment| {
            let cure = if *role == Role::Goal && MapSide::ALL.map(MapSide::name).contains(&name.as_str()) {
                format!("for that edge of the map, move goal = \"{name}\" above [roles]")
            } else {
                suggest(name, &candidates)
            };
            Note::new(
                NoteKind::Unused,
                &format!("`{name}` is under `{}` at {place}, but is nowhere in the map; {cure}", role.name()),
            )
        };
        self.in_order.iter().filter(|assignment| !keys.contains(&self.key(&assignment.name))).map(note).collect()
    }
}

fn names_in(sketch: &Sketch) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for layer in &sketch.layers {
        let things: Vec<_> = match &layer.content {
            Content::Cells(cells) => cells.palette.values().collect(),
            Content::Objects(objects) => objects.iter().collect(),
            Content::Picture => Vec::new(),
        };
        let of_things =
            things.iter().flat_map(|thing| thing.tags.iter().chain(thing.shapes.iter().map(|(tags, _)| tags)));
        for tags in layer.tags.iter().chain(of_things) {
            let flags =
                tags.properties.iter().filter(|(_, value)| value.flag().is_some()).map(|(name, _)| name.as_str());
            names.extend(tags.names().chain(flags).map(str::to_owned));
            names.extend(tags.number.map(|number| number.to_string()));
        }
    }
    names
}
