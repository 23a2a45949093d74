//! `export`: the movement as code for another engine.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use runner_core::{Problems, Setup, World};
use runner_export::{Export, Target};
use runner_io::{Origin, Placed, TuningFlags, say, shown, write_export};
use serde::Serialize;

use crate::inputs;
use crate::output::{Format, Report, Status};

const EXAMPLES: &str = "\
Examples:
  runner-headless export godot my-jump --config celeste-like --level chimney
  runner-headless export csharp Assets/Runner

A file that was edited is never overwritten. If there is a new one for it, that goes beside it as FILE.new.";

#[derive(Clone, Copy, ValueEnum)]
enum Engine {
    /// A CharacterBody2D script for Godot 4, and a small project that plays it
    Godot,
    /// A class that uses no engine, and a Unity component that calls it
    #[value(alias = "unity")]
    Csharp,
}

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(ignore_case = true)]
    engine: Engine,
    /// The folder to write to; it is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    tuning: TuningFlags,
    /// The level or map for Godot's project to play. Its own `config`, if it has one, is the tuning
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let file =
            self.level.as_ref().map(|path| inputs::level(Origin::find_level(Path::new(""), path))).transpose()?;
        let (tuning, _) = match &file {
            Some(file) => inputs::tuning_of(file, &self.tuning)?,
            None => inputs::tuning(&self.tuning)?,
        };
        let export = match (self.engine, file) {
            (Engine::Godot, Some(file)) => {
                let world = World::new(Setup::in_level(tuning, file.level));
                Export::of_world(Target::Godot, &world.map_err(|problems| problems.within(&file.origin.to_string()))?)
            }
            (Engine::Godot, None) => Export::new(Target::Godot, &tuning),
            (Engine::Csharp, file) => {
                if file.is_some() {
                    say!("warning: only Godot's project has a level, so --level gives no more than its tuning");
                }
                Export::new(Target::CSharp, &tuning)
            }
        };
        let mut report = Exported { left_out: export.left_out.clone(), ..Exported::default() };
        for placed in write_export(&self.folder, &export)? {
            if let Some(warning) = placed.warning() {
                say!("warning: {warning}");
            }
            match placed {
                Placed::Written(path) => report.written.push(shown(&path)),
                Placed::Kept(path) => report.kept.push(shown(&path)),
                Placed::Beside { kept, new } => {
                    report.kept.push(shown(&kept));
                    report.written.push(shown(&new));
                }
            }
        }
        format.print(&report)
    }
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Exported {
    written: Vec<String>,
    kept: Vec<String>,
    left_out: Vec<String>,
}

impl Report for Exported {}

impl fmt::Display for Exported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for path in &self.written {
            writeln!(f, "wrote {path}")?;
        }
        for path in &self.kept {
            writeln!(f, "kept {path}, which has your own text")?;
        }
        if !self.left_out.is_empty() {
            writeln!(f, "not carried over: {}", self.left_out.join(", "))?;
        }
        writeln!(f, "README.md says how to use it, and what differs.")
    }
}
