//! Opens a file of any format as a level.

use runner_core::check::Scenario;
use runner_core::import::{Advice, Import, MapReader, MapSource, Wrapper};
use runner_core::{Level, Problem, Problems};

use crate::convert::convert;
use crate::files::{File, Files, beside, read_named, split_level_name};
use crate::format::Format;
use crate::ldtk::Project;
use crate::text::{Holder, Rows};
use crate::tiled;

/// One of the levels that a file holds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What follows the `#`, in a project. `None` in a file that holds one level.
    pub name: Option<String>,
    /// False if it was read and has none, so that it cannot be played as it is.
    pub has_start: bool,
}

/// A level file, a map or a project, with the means to find the files that it names.
pub struct Source<'a> {
    file: &'a File,
    maps: Maps<'a>,
}

impl<'a> Source<'a> {
    /// Nothing is read yet.
    pub fn new(file: &'a File, files: &'a mut dyn Files) -> Self {
        Self { file, maps: Maps { opened: file, files, wanted: None, project: None } }
    }

    /// The level with this `name` in a project, or with none the first that has a start. Any other file has one level.
    pub fn level(&mut self, name: Option<&str>) -> Result<Level, Problems> {
        self.maps.wanted = name.map(str::to_owned);
        match Format::of(self.file) {
            Format::Toml if name.is_some() => Err(has_one_level(self.file).into()),
            Format::Toml | Format::Wrapper => Level::parse_with(&self.file.name, &self.file.text, &mut self.maps),
            _ => {
                let import = self.maps.import(self.file, "", name, &Advice::default())?;
                Level::of_map(&self.file.name, self.file.stem(), import)
            }
        }
    }

    /// The levels of a project, in the editor's order. `None` if it is no project, wraps no whole one, or cannot be read.
    pub fn project_entries(&mut self) -> Option<Vec<Entry>> {
        match Format::of(self.file) {
            Format::Ldtk => self.maps.entries(self.file, "", &Advice::default()).ok(),
            Format::Wrapper => self.wrapped_entries(),
            _ => None,
        }
    }

    /// The same, or else one for the whole file. What is wrong with one shows only when that is opened.
    pub fn entries(&mut self) -> Vec<Entry> {
        self.project_entries().unwrap_or_else(|| {
            let is_a_bare_map = matches!(Format::of(self.file), Format::Tiled | Format::Text);
            let import = is_a_bare_map.then(|| self.maps.convert(self.file, "", None, &Advice::default()));
            let lacks_a_start = matches!(import, Some(Ok(Import { start: None, .. })));
            vec![Entry { name: None, has_start: !lacks_a_start }]
        })
    }

    /// `None` unless it wraps a whole project.
    fn wrapped_entries(&mut self) -> Option<Vec<Entry>> {
        let wrapper = Wrapper::of(&self.file.name, &self.file.text)?;
        let MapSource::File(written) = &wrapper.map else { return None };
        let (path, None) = split_level_name(written) else { return None };
        let path = beside("", path);
        let map = self.maps.files.read(&path).ok().filter(|map| Format::of(map) == Format::Ldtk)?;
        self.maps.entries(&map, &path, &wrapper.advice).ok()
    }

    /// The path of the map that it wraps, as [`Files`] would be asked for it.
    pub fn wrapped_path(&self) -> Option<String> {
        match Wrapper::of(&self.file.name, &self.file.text)?.map {
            MapSource::File(written) => Some(beside("", split_level_name(&written).0)),
            MapSource::Grid { .. } => None,
        }
    }

    /// Reads it as a scenario, whose own `[level]` may wrap a map.
    pub fn scenario(&mut self) -> Result<Scenario, Problems> {
        self.maps.wanted = None;
        Scenario::parse_with(&self.file.name, &self.file.text, &mut self.maps)
    }
}

struct Maps<'a> {
    opened: &'a File,
    files: &'a mut dyn Files,
    /// The level that the caller named, which goes over a wrapper's own choice.
    wanted: Option<String>,
    /// Kept, so that opening each of its levels parses it once.
    project: Option<Project>,
}

impl MapReader for Maps<'_> {
    fn read(&mut self, Wrapper { map, place, advice }: &Wrapper) -> Result<Import, Problems> {
        let wanted = self.wanted.clone();
        match map {
            MapSource::Grid { .. } if wanted.is_some() => Err(has_one_level(self.opened).into()),
            MapSource::Grid { text, first_line } => {
                let rows = Rows { source: &self.opened.name, text, first_line: *first_line, holder: Holder::LevelFile };
                playable(convert(&rows.sketch(advice)?, advice)?, advice, self.opened, Format::Text)
            }
            MapSource::File(written) => {
                let (path, name) = split_level_name(written);
                let path = beside("", path);
                let map = read_named(self.files, &path, "map", || place.clone())?;
                self.import(&map, &path, wanted.as_deref().or(name), advice)
            }
        }
    }
}

impl Maps<'_> {
    fn import(&mut self, map: &File, path: &str, name: Option<&str>, advice: &Advice) -> Result<Import, Problems> {
        playable(self.convert(map, path, name, advice)?, advice, map, Format::of(map))
    }

    /// `path` is that of `map`, from which it names other files.
    fn convert(&mut self, map: &File, path: &str, name: Option<&str>, advice: &Advice) -> Result<Import, Problems> {
        let refuse = |fault: &str, cure: &str| Err(Problem::new(&map.name, fault, cure).into());
        match Format::of(map) {
            Format::Ldtk => self.convert_project(map, path, name, advice),
            Format::Tiled | Format::Text if name.is_some() => Err(has_one_level(map).into()),
            Format::Tiled => convert(&tiled::sketch(map, path, self.files)?, advice),
            Format::Text => {
                let rows = Rows { source: &map.name, text: &map.text, first_line: 1, holder: Holder::OwnFile };
                convert(&rows.sketch(advice)?, advice)
            }
            Format::Piece => refuse(
                "this is a tileset, a template or a project's level file, and no map by itself",
                "open the map or the .ldtk project that uses it",
            ),
            Format::Foreign => refuse(
                "this is neither a Tiled map nor an LDtk project",
                "in Tiled, save the map as .tmx or .tmj; of LDtk's files, open the .ldtk",
            ),
            Format::Toml | Format::Wrapper => {
                refuse("this is TOML, and no map", "give `map` a Tiled map, an LDtk project or a text file")
            }
        }
    }

    fn convert_project(
        &mut self,
        map: &File,
        path: &str,
        name: Option<&str>,
        advice: &Advice,
    ) -> Result<Import, Problems> {
        let project = parsed(&mut self.project, map, path)?;
        if let Some(name) = name {
            return convert(&project.sketch(project.find(name)?, self.files)?, advice);
        }
        let mut first = None;
        for index in 0..project.names().len() {
            // A wrapper's `start` must not hide the marks by which a level is chosen.
            let mut import =
                convert(&project.sketch(index, self.files)?, &Advice { has_start: false, ..advice.clone() })?;
            if import.start.is_some() {
                if advice.has_start {
                    import = convert(&project.sketch(index, self.files)?, advice)?;
                }
                return Ok(import);
            }
            first.get_or_insert(import);
        }
        first.ok_or_else(|| Problem::new(&map.name, "this project has no level", "add one in LDtk, and save").into())
    }

    fn entries(&mut self, map: &File, path: &str, advice: &Advice) -> Result<Vec<Entry>, Problems> {
        let project = parsed(&mut self.project, map, path)?;
        let mut entries = Vec::new();
        for (index, name) in project.names().iter().enumerate() {
            let import = project.sketch(index, self.files).and_then(|sketch| convert(&sketch, advice));
            let has_start = advice.has_start || import.map_or(true, |import| import.start.is_some());
            entries.push(Entry { name: Some(name.clone()), has_start });
        }
        Ok(entries)
    }
}

fn parsed<'p>(kept: &'p mut Option<Project>, map: &File, path: &str) -> Result<&'p Project, Problems> {
    Ok(match kept {
        Some(project) => project,
        None => kept.insert(Project::parse(map, path)?),
    })
}

fn has_one_level(file: &File) -> Problem {
    Problem::new(&file.name, "only an LDtk project holds levels that have names", "remove the `#` and what follows it")
}

/// `import`, unless it and its wrapper together lack a start or anything to stand on.
fn playable(import: Import, advice: &Advice, map: &File, format: Format) -> Result<Import, Problems> {
    let subject = import.name.as_ref().map_or("the map".to_owned(), |name| format!("the level `{name}`"));
    let in_a_wrapper = match Format::of(map) {
        Format::Toml | Format::Wrapper => "in this file".to_owned(),
        _ => {
            let level = import.name.as_ref().map(|name| format!("#{name}")).unwrap_or_default();
            format!("in a level file that has map = \"{}{level}\"", map.short_name())
        }
    };
    let (start_mark, ground_mark) = match format {
        Format::Text => ("put a `P` where the player begins", "draw the ground with `#`"),
        Format::Ldtk => ("place an entity called `Player` or `Start`", "call its IntGrid layer `Collisions`"),
        _ => ("add a point called `start` to an object layer", "call the layer that the player stands on `ground`"),
    };
    let mut lacks = Vec::new();
    if !advice.has_ground && !import.parts.iter().any(|imported| imported.part.material().is_ground()) {
        let example = if format == Format::Text { "B" } else { "Level" };
        let left_out: Vec<_> = import.drawing.differences().take(3).map(|note| format!("; {note}")).collect();
        let cure = format!("{ground_mark}; or, {in_a_wrapper}, name it under [roles], like solid = [\"{example}\"]");
        lacks.push(Problem::new(&map.name, format!("{subject} has nothing to stand on{}", left_out.concat()), cure));
    }
    if !advice.has_start && import.start.is_none() {
        let cure = format!(
            "{start_mark}; or, {in_a_wrapper}, write one in pixels from the bottom left, such as start = [32, 48]"
        );
        lacks.push(Problem::new(&map.name, format!("{subject} has no start"), cure));
    }
    let mut lacks = lacks.into_iter();
    match lacks.next() {
        Some(first) => Err(lacks.fold(first.into(), Problems::and)),
        None => Ok(import),
    }
}
