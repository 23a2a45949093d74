use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use runner_core::{Problem, Problems, Run};
use runner_export::Export;
use runner_io::{CAMPAIGN, EXTRAS, LEVELS, PRESETS, Shipped};

use crate::host::{
    Collection, Document, Host, Job, LevelId, LevelTuning, ListedLevel, Platform, Reading, ScenarioPlace, TuningId,
};

pub const TODAY: u32 = 20_000;

/// What a test can set and see of the world outside the game.
#[derive(Default)]
pub struct Outside {
    pub is_a_page: bool,
    pub said: String,
    /// Since [`TODAY`].
    pub days_gone: u32,
    pub tuning_file: String,
    /// Presets that are not as they were shipped, by name.
    pub preset_files: HashMap<&'static str, Reading>,
    /// The user's own levels, and the tuning files that they name, by name.
    pub level_files: BTreeMap<String, String>,
    pub level_tunings: HashMap<String, String>,
    /// Built-in levels that are not as they were shipped, by name.
    pub edited_levels: HashMap<&'static str, String>,
    pub levels_read: usize,
    pub is_read_only: bool,
    /// Saves that the game has not yet asked about.
    pub tuning_save: Option<Reading>,
    pub level_save: Option<Reading>,
    /// Of whichever level's tuning is followed.
    pub level_tuning_save: Option<Reading>,
    followed_tuning: Option<TuningId>,
    pub scenarios: Vec<String>,
    pub given_files: Vec<Document>,
    pub jobs: Vec<Job>,
    pub drops_jobs: bool,
    pub sound_delay_seconds: f64,
    draws: u32,
}

#[derive(Clone, Default)]
pub struct FakeHost(Rc<RefCell<Outside>>);

impl FakeHost {
    pub fn outside(&self) -> RefMut<'_, Outside> {
        self.0.borrow_mut()
    }
}

fn document(shipped: &Shipped) -> Document {
    Document { name: shipped.name.to_owned(), text: shipped.text.to_owned() }
}

impl Host for FakeHost {
    fn platform(&self) -> Platform {
        if self.outside().is_a_page { Platform::Page } else { Platform::Desktop }
    }

    fn say(&mut self, line: &str) {
        self.outside().said += &format!("{line}\n");
    }

    fn today(&self) -> u32 {
        TODAY + self.outside().days_gone
    }

    fn local_date(&self) -> String {
        "2024-10-04".to_owned()
    }

    fn random(&mut self) -> u32 {
        self.outside().draws += 1;
        self.outside().draws
    }

    fn start_job(&mut self, job: Job) {
        if !self.outside().drops_jobs {
            self.outside().jobs.push(job);
        }
    }

    fn sound_delay_seconds(&self) -> f64 {
        self.outside().sound_delay_seconds
    }

    fn presets(&self) -> Vec<&'static str> {
        PRESETS.iter().map(|preset| preset.name).collect()
    }

    fn read_preset(&self, name: &str) -> Result<Document, Problems> {
        let mut preset = document(PRESETS.iter().find(|preset| preset.name == name).unwrap());
        if let Some(reading) = self.outside().preset_files.get(name) {
            preset.text = reading.clone()?;
        }
        Ok(preset)
    }

    fn levels(&self, collection: Collection) -> Vec<ListedLevel> {
        let built_in = |level: &Shipped| ListedLevel::of_text(LevelId::BuiltIn(level.name), level.name, level.text);
        let own = |(name, text): (&String, &String)| ListedLevel::of_text(LevelId::File(name.into()), name, text);
        match collection {
            Collection::Campaign => CAMPAIGN.iter().map(built_in).collect(),
            Collection::Extras => EXTRAS.iter().map(built_in).collect(),
            Collection::Own => self.outside().level_files.iter().map(own).collect(),
        }
    }

    fn level_folders(&self) -> Vec<String> {
        vec!["configs/levels".to_owned()]
    }

    fn read_level(&self, id: &LevelId) -> Result<Document, Problems> {
        self.outside().levels_read += 1;
        Ok(match id {
            LevelId::BuiltIn(name) => {
                let level = document(Shipped::named(name, LEVELS).unwrap());
                Document { text: self.outside().edited_levels.get(name).cloned().unwrap_or(level.text), ..level }
            }
            LevelId::File(name) => {
                let name = name.to_str().unwrap();
                Document { name: name.to_owned(), text: self.outside().level_files[name].clone() }
            }
        })
    }

    fn read_level_tuning(&self, _: &LevelId, config: &str) -> Result<LevelTuning, Problems> {
        if let Some(preset) = Shipped::named(config, PRESETS) {
            return Ok(LevelTuning { id: TuningId::BuiltIn(preset.name), document: self.read_preset(preset.name)? });
        }
        let id = if config == "t.toml" { TuningId::Main } else { TuningId::File(config.into()) };
        let text = self.clone().read_tuning(&id)?;
        Ok(LevelTuning { id, document: Document { name: config.to_owned(), text } })
    }

    fn follow_level(&mut self, _: &LevelId, _: &str) {}

    fn follow_level_tuning(&mut self, tuning: &LevelTuning) {
        self.outside().followed_tuning = Some(tuning.id.clone());
    }

    fn changed_level(&mut self) -> Option<Reading> {
        self.outside().level_save.take()
    }

    fn changed_tuning(&mut self, id: &TuningId) -> Option<Reading> {
        let mut outside = self.outside();
        match id {
            TuningId::Main => outside.tuning_save.take(),
            _ if outside.followed_tuning.as_ref() == Some(id) => outside.level_tuning_save.take(),
            _ => None,
        }
    }

    fn read_tuning(&mut self, id: &TuningId) -> Reading {
        let TuningId::File(name) = id else { return Ok(self.outside().tuning_file.clone()) };
        let name = name.to_str().unwrap();
        let text = self.outside().level_tunings.get(name).cloned();
        text.ok_or_else(|| Problem::new(name, "there is no such tuning file", "check the path").into())
    }

    fn write_tuning(&mut self, id: &TuningId, text: &str) -> Result<(), Problems> {
        if self.outside().is_read_only {
            return Err(Problem::new("t.toml", "cannot write: the file is read-only", "choose another place").into());
        }
        match id {
            TuningId::File(name) => _ = self.outside().level_tunings.insert(name.to_str().unwrap().into(), text.into()),
            _ => self.outside().tuning_file = text.to_owned(),
        }
        Ok(())
    }

    fn write_scenario(&mut self, _: &TuningId, text_for: &dyn Fn(ScenarioPlace) -> String) -> Result<String, Problems> {
        self.outside().scenarios.push(text_for(ScenarioPlace { name: "feel", tuning_path: Some("../t.toml") }));
        Ok("scenarios/feel.toml".to_owned())
    }

    fn give_file(&mut self, file: &Document) -> Result<String, Problems> {
        if self.outside().is_read_only {
            return Err(Problem::new(&file.name, "cannot write: the disk is full", "make room").into());
        }
        self.outside().given_files.push(file.clone());
        Ok(file.name.clone())
    }

    fn give_export(&mut self, export: &Export) -> Result<String, Problems> {
        for file in &export.files {
            self.give_file(&Document { name: file.name.into(), text: file.text.clone() })?;
        }
        Ok(export.name.into())
    }

    fn run_ended(&mut self, _: &Run) -> Result<(), Problems> {
        Ok(())
    }
}
