//! `import`: prints any level as plain parts, or lists the levels of a project.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::Args;
use runner_core::{Level, Problem, Problems, Rect, printable};
use runner_io::{EVERY_LEVEL, LevelFile, Origin};
use serde::{Serialize, Serializer};

use crate::inputs;
use crate::notes::NoteJson;
use crate::output::{Format, Report, Status};

const EXAMPLES: &str = "\
Examples:
  runner-headless import castle.tmx
  runner-headless import world.ldtk --list
  runner-headless import 'world.ldtk#Top' > top.toml

What was guessed, approximated or left out goes to stderr, and into comments.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    /// A Tiled map, an LDtk project with any #Name, a text map, a level file, or the name of a built-in level
    #[arg(value_name = "LEVEL")]
    level: PathBuf,
    /// List the levels of a project, each as --level takes it
    #[arg(long)]
    list: bool,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let origin = Origin::find_level(Path::new(""), &self.level);
        if self.list {
            return format.print(&Listing::of(&origin)?);
        }
        if matches!(&origin, Origin::InProject(_, name) if name == EVERY_LEVEL) {
            let cure = "name one after the `#`; --list shows their names";
            return Err(Problem::new(&origin.to_string(), "a level file holds one level", cure).into());
        }
        format.print(&Imported(inputs::level(origin)?))
    }
}

struct Imported(LevelFile);

impl Report for Imported {}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = &self.0.level;
        for note in level.notes() {
            writeln!(f, "# {note}")?;
        }
        f.write_str(&level.to_plain_text())
    }
}

impl Serialize for Imported {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let LevelFile { origin, level, .. } = &self.0;
        let json = ImportedJson {
            file: origin.to_string(),
            name: level.name(),
            start: level.start().to_array(),
            parts: PartJson::all_of(level),
            notes: NoteJson::all_of(level),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ImportedJson<'a> {
    file: String,
    name: &'a str,
    start: [f64; 2],
    parts: Vec<PartJson<'a>>,
    notes: Vec<NoteJson>,
}

/// Its keys are those of a level file.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct PartJson<'a> {
    kind: &'static str,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rises: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bounce_height: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_by: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect: Option<&'static str>,
}

impl<'a> PartJson<'a> {
    fn new(kind: &'static str, area: &Rect, name: Option<&'a str>) -> Self {
        Self { kind, x: area.left, y: area.bottom, width: area.width(), height: area.height(), name, ..Self::default() }
    }

    fn all_of(level: &'a Level) -> Vec<Self> {
        let pieces = level.pieces().iter().map(|piece| Self {
            rises: piece.rises().map(|rises| rises.name()),
            bounce_height: piece.bounce_height(),
            move_by: piece.patrol().map(|patrol| patrol.by.to_array()),
            period: piece.patrol().map(|patrol| patrol.period_seconds),
            ..Self::new(piece.material.name(), &piece.area, level.name_of(piece))
        });
        let zones = level.zones().iter().map(|zone| Self {
            expect: Some(zone.expect.name()),
            ..Self::new("zone", &zone.area, zone.name.as_deref())
        });
        pieces.chain(zones).collect()
    }
}

#[derive(Serialize)]
struct Listing {
    levels: Vec<Listed>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed {
    /// As `--level` takes it.
    file: String,
    name: Option<String>,
    has_start: bool,
}

impl Listing {
    fn of(origin: &Origin) -> Result<Self, Problems> {
        let whole = origin.path().map_or(origin.clone(), |path| Origin::File(path.to_owned()));
        let entries = whole.entries()?;
        // A project that cannot be read has no names to list.
        if entries.iter().all(|entry| entry.name.is_none() && entry.has_start) {
            LevelFile::read(whole.clone())?;
        }
        let listed = entries.into_iter().map(|entry| Listed {
            file: whole.argument()
                + &entry.name.as_deref().map(|name| format!("#{}", printable(name))).unwrap_or_default(),
            name: entry.name,
            has_start: entry.has_start,
        });
        Ok(Self { levels: listed.collect() })
    }
}

impl Report for Listing {}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Listed { file, has_start, .. } in &self.levels {
            writeln!(f, "{file}{}", if *has_start { "" } else { "  (no start)" })?;
        }
        Ok(())
    }
}
