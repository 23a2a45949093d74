//! Finds the file that a flag means, and loads a tuning or level from it.

use std::fmt;
use std::path::{Path, PathBuf};

use runner_core::import::Explanation;
use runner_core::{Layers, Level, Problem, Problems, Tuning, printable};

use crate::read::names;
use crate::{FileKind, PRESETS, Shipped, read_text, shown};

/// Where the text of a tuning or level comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    /// The level with this name, in a project or in a file that wraps one.
    InProject(PathBuf, String),
    BuiltIn(Shipped),
    Defaults,
}

impl Origin {
    /// The file at `path`, or, if there is none, the one of `shipped` that it names.
    pub fn find(path: &Path, shipped: &[Shipped]) -> Self {
        Self::find_in(Path::new(""), path, shipped)
    }

    /// Like [`Origin::find`], for a `name` that starts at `folder`.
    pub fn find_in(folder: &Path, name: &Path, shipped: &[Shipped]) -> Self {
        let path = folder.join(name);
        if path.is_file() {
            return Self::File(path);
        }
        let Some(built_in) = shipped.iter().find(|file| name.as_os_str().eq_ignore_ascii_case(file.name)) else {
            return Self::File(path);
        };
        let users_own = path.with_added_extension("toml");
        if users_own.is_file() { Self::File(users_own) } else { Self::shipped(built_in) }
    }

    /// A copy under the working directory comes first, since that one can be edited.
    pub fn shipped(file: &Shipped) -> Self {
        if Path::new(file.path).is_file() { Self::File(file.path.into()) } else { Self::BuiltIn(*file) }
    }

    /// The preset that `--config NAME` would find.
    pub fn preset(name: &str) -> Self {
        Self::find(Path::new(name), PRESETS)
    }

    /// The tuning that `level`, which came from here, names as its `config`; `None` if it names none.
    pub fn config_of(&self, level: &Level) -> Result<Option<Self>, Problems> {
        let Some(config) = level.config() else { return Ok(None) };
        let found =
            self.find_config(config).map_err(|Explanation { fault, cure }| level.config_problem(&fault, &cure))?;
        Ok(Some(found))
    }

    /// What `config` means in the level that came from here: a preset, or else a file, starting at the level's folder.
    /// The preset comes first, since a level beside this one may have a preset's name, as `workshop.toml` has.
    pub fn config_named(&self, config: &str) -> Result<Self, Problems> {
        Ok(self
            .find_config(config)
            .map_err(|Explanation { fault, cure }| Problem::new(&self.to_string(), fault, cure))?)
    }

    fn find_config(&self, config: &str) -> Result<Self, Explanation> {
        if let Some(preset) = Shipped::named(config, PRESETS) {
            return Ok(Self::shipped(preset));
        }
        // A level that was written on Windows plays everywhere.
        let path = self.path().and_then(Path::parent).unwrap_or(Path::new("")).join(config.replace('\\', "/"));
        if path.is_file() {
            return Ok(Self::File(path));
        }
        let fault = format!("`config` names `{config}`, but that is no preset, and there is no file {}", shown(&path));
        let cure = if path.with_added_extension("toml").is_file() {
            format!("did you mean `{config}.toml`?")
        } else {
            format!("name a tuning file, starting at the level's own folder, or a preset: {}", names(PRESETS))
        };
        Err(Explanation { fault, cure })
    }

    /// Whether both are one file, or one level of it, however its path is spelled.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let real = |origin: &Self| origin.path()?.canonicalize().ok();
        self == other
            || self.level_name() == other.level_name() && real(self).is_some_and(|path| real(other) == Some(path))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::InProject(path, _) => Some(path),
            Self::BuiltIn(_) | Self::Defaults => None,
        }
    }

    /// What a flag would be given to find it again.
    pub fn argument(&self) -> String {
        match self {
            Self::BuiltIn(file) => file.name.to_owned(),
            Self::File(_) | Self::InProject(..) | Self::Defaults => self.to_string(),
        }
    }

    pub fn text(&self, kind: FileKind) -> Result<String, Problems> {
        match self {
            Self::File(path) | Self::InProject(path, _) => Ok(read_text(path, kind)?.text),
            Self::BuiltIn(file) => Ok(file.text.to_owned()),
            Self::Defaults => Ok(String::new()),
        }
    }

    /// The defaults, then this text, then `settings`. A key of the text that a setting changes without naming it gets a
    /// note on stderr, and one with no effect a warning.
    pub fn tuning(&self, settings: &[String]) -> Result<Tuning, Problems> {
        let layers = Layers::default().file(&self.to_string(), &self.text(FileKind::Tuning)?).settings(settings);
        for note in layers.notes() {
            crate::say!("note: {note}");
        }
        for warning in layers.warnings() {
            crate::say!("warning: {warning}");
        }
        layers.finish()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&shown(path)),
            Self::InProject(path, name) => write!(f, "{}#{}", shown(path), printable(name)),
            Self::BuiltIn(file) => write!(f, "{} (built in)", file.name),
            Self::Defaults => f.write_str("the defaults"),
        }
    }
}

#[test]
fn a_levels_config_is_a_preset_or_a_file_from_the_levels_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["feel.toml", "workshop.toml"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    let level = Origin::File(folder.path().join("cave.toml"));
    assert_eq!(level.config_named("feel.toml"), Ok(Origin::File(folder.path().join("feel.toml"))));
    assert_eq!(level.config_named("Workshop").unwrap().to_string(), "workshop (built in)");

    let error = |config| level.config_named(config).unwrap_err().to_string();
    assert!(error("feel").contains("did you mean `feel.toml`?"));
    assert!(error("gone.toml").contains("cave.toml: `config` names `gone.toml`") && error(".").contains("floaty"));
}
