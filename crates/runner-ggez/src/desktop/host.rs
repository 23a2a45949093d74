//! What the game asks of a desktop.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use runner_app::{Document, Host, Job, ListedLevel, Platform, Reading, ScenarioPlace};
use runner_core::{Problem, Problems, Run, Tuning};
use runner_io::{
    FileKind, Home, LEVELS, NewScenario, Origin, PRESETS, Shipped, Watch, read_text, say, shown, write_atomic,
};

use crate::speaker::Delay;

const SECONDS_A_DAY: u64 = 86_400;

/// A tuning or level, watched if it is a file.
pub struct Followed {
    origin: Origin,
    watch: Option<Watch>,
}

fn read(origin: &Origin, kind: FileKind) -> Result<Document, Problems> {
    Ok(Document { name: origin.to_string(), text: origin.text(kind)? })
}

/// The preset in `origin`, under the `name` that menus give it. Its problems name the file.
pub fn read_preset(name: &str, origin: &Origin) -> Result<Document, Problems> {
    let file = read(origin, FileKind::Tuning)?;
    Tuning::parse(&file.name, &file.text)?;
    Ok(Document { name: name.to_owned(), ..file })
}

impl Followed {
    pub fn open(origin: Origin, kind: FileKind) -> Result<(Self, Document), Problems> {
        let document = read(&origin, kind)?;
        let file = origin.path().filter(|path| path.is_file());
        let watch = file.map(|path| Watch::start(path.to_owned(), kind, document.text.clone()));
        Ok((Self { origin, watch }, document))
    }

    fn saved(&self) -> Option<Reading> {
        self.watch.as_ref()?.saved()
    }

    fn file(&self) -> Result<(&Path, &Watch), Problems> {
        let cure = "start the game with --config FILE";
        let file = self.origin.path().zip(self.watch.as_ref());
        file.ok_or_else(|| Problem::new(&self.origin.to_string(), "there is no file to save to", cure).into())
    }
}

pub struct Desktop {
    pub tuning_file: Followed,
    pub level_file: Option<Followed>,
    pub home: Option<Home>,
    /// `--record`.
    pub record: Option<PathBuf>,
    pub sound_delay: Delay,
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

    fn levels(&self) -> Vec<ListedLevel> {
        let listed = |level: &Shipped| ListedLevel {
            id: level.name.to_owned(),
            document: read(&Origin::shipped(level), FileKind::Level),
        };
        LEVELS.iter().map(listed).collect()
    }

    fn preset_of_level(&self, id: &str) -> Option<&'static str> {
        runner_io::Shipped::named(id, runner_io::LEVELS)?.preset().map(|preset| preset.name)
    }

    fn follow_level(&mut self, id: &str) -> Result<Document, Problems> {
        let shipped = LEVELS.iter().find(|level| level.name == id);
        let (file, document) =
            Followed::open(shipped.map_or(Origin::File(id.into()), Origin::shipped), FileKind::Level)?;
        self.level_file = Some(file);
        Ok(document)
    }

    fn changed_level(&mut self) -> Option<Reading> {
        self.level_file.as_ref()?.saved()
    }

    fn changed_tuning(&mut self) -> Option<Reading> {
        self.tuning_file.saved()
    }

    fn read_tuning(&mut self) -> Reading {
        let (path, _) = self.tuning_file.file()?;
        Ok(read_text(path, FileKind::Tuning)?.text)
    }

    fn write_tuning(&mut self, text: &str) -> Result<(), Problems> {
        let (path, watch) = self.tuning_file.file()?;
        watch.save(&read_text(path, FileKind::Tuning)?, text)
    }

    fn write_scenario(&mut self, text_for: &dyn Fn(ScenarioPlace) -> String) -> Result<String, Problems> {
        let new = NewScenario::find(self.tuning_file.origin.path(), self.home.as_ref())?;
        write_atomic(&new.path, text_for(ScenarioPlace { name: &new.name, tuning_path: new.tuning_path.as_deref() }))?;
        Ok(shown(&new.path))
    }

    fn run_ended(&mut self, run: &Run) -> Result<(), Problems> {
        match &self.record {
            Some(path) => super::record(path, run),
            None => Ok(()),
        }
    }
}
