//! One scenario or replay, and how it went.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use runner_core::check::{Scenario, Wanted};
use runner_core::{Level, Problems, Replay};
use runner_io::{FileKind, Origin, PRESETS, has_extension, parse_scenario, read_text, say, shown};
use serde::{Serialize, Serializer};

use crate::inputs::tuning_words;
use crate::markup::shell;

pub struct Case {
    pub path: PathBuf,
    pub name: Option<String>,
    pub verdict: Verdict,
    pub took: Duration,
    /// Told by its text, or by its extension if it cannot be read.
    pub kind: FileKind,
    /// The keys that one layer of its tuning changed in another without naming them, and how any map was read.
    pub notes: Vec<String>,
    /// The keys of its tuning that have no effect.
    pub warnings: Vec<String>,
    /// The level and tuning that a scenario names.
    other_files: Vec<PathBuf>,
}

pub enum Verdict {
    Passed,
    /// Each thing that did not hold, and then a command that shows them again.
    Failed(Vec<String>),
    CannotRun(Problems),
}

/// A scenario that was written on Windows runs everywhere.
fn portable(path: &str) -> PathBuf {
    path.replace('\\', "/").into()
}

impl Case {
    /// `None` for a file that is neither kind, such as a level that a scenario uses.
    pub fn run(path: &Path, settings: &[String]) -> Option<Self> {
        let started = Instant::now();
        let kind = if has_extension(path, "toml") { FileKind::Scenario } else { FileKind::Replay };
        let mut case = Self {
            kind,
            path: path.to_owned(),
            name: None,
            verdict: Verdict::Passed,
            took: Duration::ZERO,
            notes: Vec::new(),
            warnings: Vec::new(),
            other_files: Vec::new(),
        };
        let misses = match read_text(path, kind) {
            Ok(file) if has_extension(path, "replay") || Replay::is_meant(&file.text) => case.play_replay(&file.text),
            Ok(file) if Scenario::is_meant(&file.text) => case.play_scenario(&file.text, settings),
            Ok(_) => {
                say!("skipped {}: it is a level or a tuning", shown(path));
                return None;
            }
            Err(problems) => Err(problems),
        };
        case.verdict = match misses {
            Ok(misses) if misses.is_empty() => Verdict::Passed,
            Ok(mut misses) => {
                let file = shell(&path.to_string_lossy());
                misses.push(format!("see it again: runner-headless test {file}{}", tuning_words(None, settings)));
                Verdict::Failed(misses)
            }
            Err(problems) => Verdict::CannotRun(problems),
        };
        case.took = started.elapsed();
        Some(case)
    }

    fn play_replay(&mut self, text: &str) -> Result<Vec<String>, Problems> {
        self.kind = FileKind::Replay;
        let replay = Replay::parse(&shown(&self.path), text)?;
        let (_world, divergence) = replay.play(|_, _| Ok(()))?;
        Ok(match divergence {
            Some(divergence) => vec![divergence.to_string()],
            None => Vec::new(),
        })
    }

    fn play_scenario(&mut self, text: &str, settings: &[String]) -> Result<Vec<String>, Problems> {
        self.kind = FileKind::Scenario;
        let file = shown(&self.path);
        let (scenario, paths) = parse_scenario(&self.path, text);
        self.other_files.extend(paths);
        let scenario = scenario?;
        self.name = scenario.name().map(str::to_owned);
        let mut open = |wanted: Wanted| match wanted {
            Wanted::Level(name) => self.open_level(self.find_level(name)),
            Wanted::Tuning(name) => self.open_tuning(Origin::find_in(self.folder(), &portable(name), PRESETS)),
            Wanted::LevelTuning { level, config } => {
                let level = level.map_or(Origin::File(self.path.clone()), |name| self.find_level(name));
                self.open_tuning(level.config_named(config)?)
            }
            _ => unreachable!("this program is built with its own core"),
        };
        let setup = scenario.setup(settings, &mut open).map_err(|problems| problems.within(&file))?;
        let layers = scenario.layers(settings, &mut open)?;
        self.notes = layers.notes().to_vec();
        self.warnings = layers.warnings();
        let of_its_map = setup.level().into_iter().flat_map(Level::notes);
        self.notes.extend(of_its_map.map(|note| format!("{file}: {note}")));
        let misses = scenario.run(setup).map_err(|problems| problems.within(&file))?;
        Ok(misses.iter().map(ToString::to_string).collect())
    }

    /// Paths start here, so that a scenario runs from any directory.
    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    fn find_level(&self, name: &str) -> Origin {
        Origin::find_level(self.folder(), &portable(name))
    }

    /// What errors call it, and its text.
    fn open_level(&mut self, origin: Origin) -> Result<(String, String), Problems> {
        let (text, paths) = origin.level_text();
        self.other_files.extend(paths);
        Ok((origin.to_string(), text?))
    }

    fn open_tuning(&mut self, origin: Origin) -> Result<(String, String), Problems> {
        self.other_files.extend(origin.path().map(Path::to_owned));
        Ok((origin.to_string(), origin.text(FileKind::Tuning)?))
    }

    pub fn files_read(&self) -> impl Iterator<Item = &Path> {
        self.other_files.iter().chain([&self.path]).map(PathBuf::as_path)
    }

    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Passed)
    }

    pub fn faults(&self) -> Vec<String> {
        match &self.verdict {
            Verdict::Passed => Vec::new(),
            Verdict::Failed(faults) => faults.clone(),
            Verdict::CannotRun(problems) => vec![problems.to_string()],
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.passed() { "ok  " } else { "FAIL" };
        write!(f, "{mark} {}", shown(&self.path))?;
        if let Some(name) = &self.name {
            write!(f, ": {name}")?;
        }
        writeln!(f)?;
        match &self.verdict {
            Verdict::Passed => {}
            Verdict::Failed(faults) => {
                for fault in faults {
                    writeln!(f, "       {fault}")?;
                }
            }
            // Stderr has them all.
            Verdict::CannotRun(problems) => {
                if let Some(first) = problems.iter().next() {
                    writeln!(f, "       cannot run: {}", first.fault())?;
                }
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct CaseJson<'a> {
    file: String,
    name: Option<&'a str>,
    passed: bool,
    faults: Vec<String>,
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = self.name.as_deref();
        CaseJson { file: shown(&self.path), name, passed: self.passed(), faults: self.faults() }.serialize(serializer)
    }
}
