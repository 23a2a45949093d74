//! Reads the keys by which a level file wraps a map.

use super::{Field, GRID, MAP, ROLES, SCALE, TILE_SIZE};
use crate::level::import::{Advice, Assignment, MapSource, Role, Wrapper};
use crate::limits;
use crate::text::{Document, Item, ListOf, Place};

/// Their values, where they are given.
pub(super) struct WrapperKeys<'t, 'a> {
    pub map: Field<'t, 'a>,
    pub grid: Field<'t, 'a>,
    pub scale: Field<'t, 'a>,
    pub tile_size: Field<'t, 'a>,
    pub roles: Field<'t, 'a>,
}

impl<'a> WrapperKeys<'_, 'a> {
    pub fn name_a_map(&self) -> bool {
        self.map.or(self.grid).is_some()
    }

    /// `None` if there is no map, or after a report. `advice` says what else the file has.
    pub fn read(&self, document: &mut Document<'a>, advice: Advice) -> Option<Wrapper> {
        let Some(item) = self.map.or(self.grid) else {
            self.refuse_each(document);
            return None;
        };
        let problems_before = document.problem_count();
        let map = self.source(document);
        let advice = Advice {
            scale: self.scale.and_then(|item| document.number_in(SCALE, item, limits::MAP_SCALE)),
            tile_size: self.tile_size.and_then(|item| document.number_in(TILE_SIZE, item, limits::TEXT_TILE_SIZE)),
            roles: self.roles.map(|item| read_roles(document, item)).unwrap_or_default(),
            ..advice
        };
        // A map that is read with half of its advice would only add errors that mislead.
        let is_whole = document.problem_count() == problems_before && !document.has_broken_lines();
        Some(Wrapper { map: map.filter(|_| is_whole)?, place: document.place(item.span().start), advice })
    }

    fn source(&self, document: &mut Document<'a>) -> Option<MapSource> {
        if let (Some(_), Some(grid)) = (self.map, self.grid) {
            document.report(grid.span().start, format!("this level has both `{MAP}` and `{GRID}`"), "keep one of them");
            return None;
        }
        if let Some(grid) = self.grid {
            let as_grid = |text: &str, first_line| MapSource::Grid { text: text.to_owned(), first_line };
            return document.records(GRID, grid, |lines| Ok(as_grid(lines.text, lines.first_line)));
        }
        let item = self.map?;
        let path = document.string(MAP, item)?.trim();
        if path.is_empty() || path.contains('\n') {
            let cure = format!("name a file, like {MAP} = \"castle.tmx\"; text in this file goes under `{GRID}`");
            document.report(item.span().start, format!("`{MAP}` is not the name of a file"), cure);
            return None;
        }
        Some(MapSource::File(path.to_owned()))
    }

    fn refuse_each(&self, document: &mut Document) {
        for (key, item) in [(SCALE, self.scale), (TILE_SIZE, self.tile_size), (ROLES, self.roles)] {
            let Some(item) = item else { continue };
            let cure = format!("add {MAP} = \"castle.tmx\" above the first [table], or remove `{key}`");
            document.report_missing(item.span().start, format!("`{key}` is for a map, and this level has none"), cure);
        }
    }
}

fn read_roles<'a>(document: &mut Document<'a>, item: &Item<'a>) -> Vec<Assignment> {
    let Some(table) = document.table(ROLES, item) else { return Vec::new() };
    let lists = document.fields(table, Role::ALL.map(Role::name));
    let mut assignments = Vec::new();
    for (role, list) in Role::ALL.into_iter().zip(lists) {
        document.expect_list(role.name(), ListOf::Texts);
        let Some(list) = list else { continue };
        if Document::list(list).len() > limits::ROLE_NAMES {
            let fault = format!("`{}` has more than the limit of {} names", role.name(), limits::ROLE_NAMES);
            document.report(list.span().start, fault, "name a layer or a class, in place of each thing in it");
            continue;
        }
        let place: Place = document.place(list.span().start);
        for item in Document::list(list) {
            // An IntGrid value may have no name but its number.
            let name = match item.get_ref().as_integer() {
                Some(number) => Some(number.as_str()),
                None => document.string(role.name(), item),
            };
            assignments.extend(name.map(|name| Assignment { name: name.to_owned(), role, place: place.clone() }));
        }
    }
    assignments
}
