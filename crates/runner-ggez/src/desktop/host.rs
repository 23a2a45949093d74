//! What the game asks of a desktop.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use runner_app::{
    Collection, Document, Host, Job, LevelId, LevelTuning, ListedLevel, Platform, Reading, ScenarioPlace, TuningId,
};
use runner_core::{Problem, Problems, Run, Tuning};
use runner_export::Export;
use runner_io::{
    FileKind, Home, NewScenario, Origin, PRESETS, Placed, Watch, give_file, local_date, read_text, say, shown,
    write_atomic, write_export,
};

use super::levels;
use crate::speaker::Delay;

const SECONDS_A_DAY: u64 = 86_400;

/// A tuning or level, watched if it is a file.
pub struct Followed {
    origin: Origin,
    watch: Option<Watch>,
}

pub fn read_tuning(origin: &Origin) -> Result<Document, Problems> {
    Ok(Document { name: origin.to_string(), text: origin.text(FileKind::Tuning)? })
}

/// With it come the paths of the files that it is made of.
pub fn read_level(origin: &Origin) -> Result<(Document, Vec<PathBuf>), Problems> {
    let (text, paths) = origin.level_text();
    Ok((Document { name: origin.to_string(), text: text? }, paths))
}

/// The preset in `origin`, under the `name` that menus give it. Its problems name the file.
pub fn read_preset(name: &str, origin: &Origin) -> Result<Document, Problems> {
    let file = read_tuning(origin)?;
    Tuning::parse(&file.name, &file.text)?;
    Ok(Document { name: name.to_owned(), ..file })
}

impl Followed {
    /// It holds `text` now.
    pub fn tuning(origin: Origin, text: &str) -> Self {
        let file = origin.path().filter(|path| path.is_file());
        let watch = file.map(|path| Watch::start(path.to_owned(), FileKind::Tuning, text.to_owned()));
        Self { origin, watch }
    }

    /// It gives `text` now.
    fn level(origin: Origin, text: &str) -> Self {
        let is_a_file = origin.path().is_some_and(Path::is_file);
        Self { watch: is_a_file.then(|| Watch::start_level(origin.clone(), text.to_owned())), origin }
    }

    fn saved(&self) -> Option<Reading> {
        self.watch.as_ref()?.saved()
    }
}

pub struct Desktop {
    pub tuning_file: Followed,
    pub level_file: Option<Followed>,
    /// What the last level with a `config` of its own named, if that is a file.
    pub level_tuning_file: Option<Followed>,
    pub home: Option<Home>,
    /// `--record`.
    pub record: Option<PathBuf>,
    pub sound_delay: Delay,
}

impl Desktop {
    /// The tuning file with this id, if it is watched.
    fn followed(&self, id: &TuningId) -> Option<&Followed> {
        match id {
            TuningId::Main => Some(&self.tuning_file),
            TuningId::File(path) => {
                self.level_tuning_file.as_ref().filter(|file| file.origin.path() == Some(path.as_ref()))
            }
            TuningId::BuiltIn(_) => None,
        }
    }

    fn path_to_save<'a>(&'a self, id: &'a TuningId) -> Result<&'a Path, Problems> {
        let no_file =
            |name: &str| Problem::new(name, "there is no file to save to", "start the game with --config FILE");
        match id {
            TuningId::File(path) => Ok(path.as_ref()),
            TuningId::BuiltIn(name) => Err(no_file(name).into()),
            TuningId::Main => {
                let Followed { origin, watch } = &self.tuning_file;
                origin.path().filter(|_| watch.is_some()).ok_or_else(|| no_file(&origin.to_string()).into())
            }
        }
    }

    fn downloads(&self) -> &Path {
        self.home.as_ref().map_or(Path::new("."), |home| &home.downloads)
    }
}

impl Host for Desktop {
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    fn say(&mut self, line: &str) {
        say!("{line}");
    }

    fn today(&self) -> u32 {
        (UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY) as u32
    }

    fn local_date(&self) -> String {
        local_date()
    }

    fn random(&mut self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos())
    }

    fn start_job(&mut self, job: Job) {
        std::thread::spawn(move || while job.advance().is_pending() {});
    }

    fn sound_delay_seconds(&self) -> f64 {
        self.sound_delay.get().as_secs_f64()
    }

    fn presets(&self) -> Vec<&'static str> {
        PRESETS.iter().map(|preset| preset.name).collect()
    }

    fn read_preset(&self, name: &str) -> Result<Document, Problems> {
        read_preset(name, &Origin::preset(name))
    }

    fn levels(&self, collection: Collection) -> Vec<ListedLevel> {
        levels::list(collection, self.home.as_ref())
    }

    fn level_folders(&self) -> Vec<String> {
        levels::folders(self.home.as_ref()).iter().map(|folder| folder.display().to_string()).collect()
    }

    fn read_level(&self, id: &LevelId) -> Result<Document, Problems> {
        Ok(read_level(&levels::origin_of(id))?.0)
    }

    fn read_level_tuning(&self, level: &LevelId, config: &str) -> Result<LevelTuning, Problems> {
        let origin = levels::origin_of(level).config_named(config)?;
        let id = match &origin {
            _ if origin.is_same_as(&self.tuning_file.origin) => TuningId::Main,
            Origin::File(path) | Origin::InProject(path, _) => {
                TuningId::File(path.canonicalize().unwrap_or_else(|_| path.clone()).into())
            }
            Origin::BuiltIn(preset) => TuningId::BuiltIn(preset.name),
            Origin::Defaults => TuningId::Main,
        };
        Ok(LevelTuning { id, document: read_tuning(&origin)? })
    }

    fn follow_level(&mut self, id: &LevelId, text: &str) {
        self.level_file = Some(Followed::level(levels::origin_of(id), text));
    }

    fn follow_level_tuning(&mut self, LevelTuning { id, document }: &LevelTuning) {
        self.level_tuning_file = match id {
            TuningId::File(path) => Some(Followed::tuning(Origin::File(path.into()), &document.text)),
            TuningId::Main | TuningId::BuiltIn(_) => None,
        };
    }

    fn changed_level(&mut self) -> Option<Reading> {
        self.level_file.as_ref()?.saved()
    }

    fn changed_tuning(&mut self, id: &TuningId) -> Option<Reading> {
        self.followed(id)?.saved()
    }

    fn read_tuning(&mut self, id: &TuningId) -> Reading {
        Ok(read_text(self.path_to_save(id)?, FileKind::Tuning)?.text)
    }

    fn write_tuning(&mut self, id: &TuningId, text: &str) -> Result<(), Problems> {
        let path = self.path_to_save(id)?;
        let file = read_text(path, FileKind::Tuning)?;
        match self.followed(id).and_then(|followed| followed.watch.as_ref()) {
            Some(watch) => watch.save(&file, text),
            None => write_atomic(path, file.encode(text)),
        }
    }

    fn write_scenario(
        &mut self,
        id: &TuningId,
        text_for: &dyn Fn(ScenarioPlace) -> String,
    ) -> Result<String, Problems> {
        let new = NewScenario::find(self.path_to_save(id).ok(), self.home.as_ref())?;
        write_atomic(&new.path, text_for(ScenarioPlace { name: &new.name, tuning_path: new.tuning_path.as_deref() }))?;
        Ok(shown(&new.path))
    }

    fn give_file(&mut self, Document { name, text }: &Document) -> Result<String, Problems> {
        let path = shown(&give_file(self.downloads(), name, text)?);
        say!("saved {path}");
        Ok(path)
    }

    fn give_export(&mut self, export: &Export) -> Result<String, Problems> {
        let folder = self.downloads().join(export.name);
        let mut lines = vec![shown(&folder)];
        lines.extend(write_export(&folder, export)?.iter().filter_map(Placed::warning));
        let news = lines.join("\n");
        say!("exported to {news}");
        Ok(news)
    }

    fn run_ended(&mut self, run: &Run) -> Result<(), Problems> {
        match &self.record {
            Some(path) => super::record(path, run),
            None => Ok(()),
        }
    }
}
