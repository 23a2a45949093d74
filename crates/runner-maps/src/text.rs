//! Reads rows of characters.

use std::collections::BTreeMap;

use glam::DVec2;
use runner_core::import::{Advice, Assignment, CellKind, Place, Role};
use runner_core::{Problem, Problems, Rect, file_name_of, printable};

use crate::budget::Budget;
use crate::sketch::{Block, Cells, Content, EMPTY, Layer, Noun, Outline, Sketch, Tags, Thing};

/// In pixels, where no `tileSize` is given. The default player is just this high.
pub const DEFAULT_TILE_SIZE: f64 = 50.0;

const USUAL_ROLES: [(&str, Role); 7] = [
    ("#X/\\", Role::Solid),
    ("=", Role::OneWay),
    ("^", Role::Hazard),
    ("H", Role::Ladder),
    ("o", Role::Coin),
    ("P", Role::Start),
    ("G", Role::Goal),
];
/// With any other kind of space.
const USUALLY_EMPTY: &str = ".-";
/// With which some old editors end a file.
const END_OF_FILE: char = '\u{1a}';
/// Of the characters of a file that is taken for a map unasked.
const LEAST_PERCENT_USUAL: usize = 80;
const MOST_CHARACTERS_LISTED: usize = 20;

/// The role of a character that `[roles]` does not name.
pub fn usual_role(character: &str) -> Option<Role> {
    let is_listed = |list: &str| character.chars().count() == 1 && list.contains(character);
    USUAL_ROLES.iter().find(|(list, _)| is_listed(list)).map(|&(_, role)| role)
}

/// Prose has few of the usual characters, and a map that is a slip away from working has few others.
pub fn looks_like_a_map(text: &str) -> bool {
    let is_usual = |character: &char| {
        USUALLY_EMPTY.contains(*character) || USUAL_ROLES.iter().any(|(list, _)| list.contains(*character))
    };
    let marks = || text.chars().filter(|character| !character.is_whitespace());
    let is_mostly_usual = 100 * marks().filter(is_usual).count() >= LEAST_PERCENT_USUAL * marks().count();
    text.contains('P') && text.contains(['#', 'X', '=']) && is_mostly_usual
}

/// Where the rows of a map are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    OwnFile,
    LevelFile,
}

/// Text that starts on `first_line` of the file called `source`.
pub struct Rows<'a> {
    pub source: &'a str,
    pub text: &'a str,
    pub first_line: usize,
    pub holder: Holder,
}

impl Rows<'_> {
    pub fn sketch(&self, advice: &Advice) -> Result<Sketch, Problems> {
        let told = told_characters(&advice.roles)?;
        let size = DVec2::splat(advice.tile_size.unwrap_or(DEFAULT_TILE_SIZE));
        let indent = self.indent();
        let is_empty = |character: char| {
            !told.contains(&character) && (character.is_whitespace() || USUALLY_EMPTY.contains(character))
        };
        let mut budget = Budget::default();
        let mut blocks = Vec::new();
        let mut first_seen = BTreeMap::new();
        for (line, row) in self.rows() {
            let row = row.strip_prefix(indent).unwrap_or(row);
            if row.contains('\t') {
                let cure = "use a space or a `.` for each empty cell";
                return Err(self.place(line).problem("this row has a tab, whose width is not known", cure).into());
            }
            let width = row.chars().count();
            let spent = budget.spend_cells(width).and(budget.spend_items(1));
            spent.map_err(|excess| excess.at(self.place(line)))?;
            let numbers = row.chars().map(|character| if is_empty(character) { EMPTY } else { character.into() });
            let block = Block {
                column: indent.chars().count() as i64 + 1,
                row: line as i64,
                width,
                numbers: numbers.collect(),
            };
            for run in block.runs() {
                first_seen.entry(run.number).or_insert((line, run.column));
            }
            blocks.push(block);
        }
        let first_seen = first_seen.into_iter().filter_map(|(number, at)| Some((char::from_u32(number)?, at)));
        let first_seen: BTreeMap<_, _> = first_seen.collect();
        self.refuse_strangers(&first_seen, &told)?;

        let (Some(top), Some(bottom)) = (blocks.first(), blocks.last()) else {
            let cure = "draw it in rows, with `#` for ground, `P` for the start and `G` for the goal";
            return Err(Problem::new(self.source, "the map is empty", cure).into());
        };
        let columns = blocks.iter().map(|block| block.width).max().unwrap_or(0) as f64;
        let rows = (bottom.row - top.row + 1) as f64;
        let frame =
            Rect::new(top.column as f64 * size.x, -(bottom.row + 1) as f64 * size.y, columns * size.x, rows * size.y);
        let palette = first_seen.into_keys().map(|character| (character.into(), thing(character, size))).collect();
        // As paint, the layer is never guessed to be solid: only `[roles]` and the usual characters give a role.
        let cells = Cells { origin: DVec2::ZERO, size, blocks, palette, is_paint: true };
        let layers = vec![Layer { tags: vec![Tags::default().into()], content: Content::Cells(cells) }];
        Ok(Sketch {
            source: self.source.to_owned(),
            name: None,
            frame,
            cell: size,
            cell_kind: CellKind::Character,
            layers,
        })
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let text = self.text.trim_start_matches('\u{feff}').trim_end_matches(END_OF_FILE);
        text.split(if text.contains('\n') { '\n' } else { '\r' })
    }

    /// Each line that is not blank, with its number. Editors add and remove spaces at the end, so those never count.
    fn rows(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.lines().map(str::trim_end)).filter(|(_, row)| !row.is_empty())
    }

    /// Inside a level file, the rows may be indented as far as the quotes that close them.
    fn indent(&self) -> &str {
        let last = self.lines().last().unwrap_or_default();
        let is_indent = last.trim().is_empty() && self.rows().all(|(_, row)| row.starts_with(last));
        if self.holder == Holder::LevelFile && is_indent { last } else { "" }
    }

    fn place(&self, line: usize) -> Place {
        Place::line(self.source, line, self.lines().nth(line - self.first_line).unwrap_or_default())
    }

    /// `first_seen` has the line and column of each character.
    fn refuse_strangers(&self, first_seen: &BTreeMap<char, (usize, i64)>, told: &[char]) -> Result<(), Problem> {
        let has_no_role = |character: &char| !told.contains(character) && usual_role(&character.to_string()).is_none();
        let mut strangers: Vec<_> = first_seen.keys().copied().filter(has_no_role).collect();
        strangers.sort_by_key(|character| first_seen[character]);
        let Some(first) = strangers.first() else { return Ok(()) };
        let (line, column) = first_seen[first];
        let shown = |character: &char| printable(&character.to_string());
        let mut fault = format!("`{}`, in column {column}, has no role", shown(first));
        if strangers.len() > 1 {
            let others: Vec<_> = strangers[1..].iter().take(MOST_CHARACTERS_LISTED).map(shown).collect();
            fault += &format!(", and nor has any of: {}", others.join(" "));
        }
        let name = file_name_of(self.source);
        let wrap = if self.holder == Holder::LevelFile {
            String::new()
        } else {
            format!("wrap the map in a level file, with map = \"{name}\", and ")
        };
        let cure = format!(
            "{wrap}list each under [roles], like solid = [{:?}] or ignore = [{0:?}]; these need none: # X = ^ / \\ H o P G . -",
            shown(first)
        );
        Err(self.place(line).problem(fault, cure))
    }
}

fn told_characters(assignments: &[Assignment]) -> Result<Vec<char>, Problem> {
    let one_character = |Assignment { name, place, .. }: &Assignment| {
        name.parse().map_err(|_| {
            let cure = "a text map has only characters: list each by itself, like [\"S\", \"?\"]";
            place.clone().problem(format!("`{name}` is not one character"), cure)
        })
    };
    assignments.iter().map(one_character).collect()
}

fn thing(character: char, size: DVec2) -> Thing {
    let floor = DVec2::new(size.x, 0.0);
    let outline = match character {
        '/' => Outline::Polygon(vec![DVec2::ZERO, floor, size]),
        '\\' => Outline::Polygon(vec![DVec2::ZERO, floor, DVec2::new(0.0, size.y)]),
        _ => Outline::upright(DVec2::ZERO, size),
    };
    Thing::new(Noun::Character, Tags::named(character), outline)
}
