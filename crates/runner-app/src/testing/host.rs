use std::cell::{RefCell, RefMut};
use std::collections::HashMap;
use std::rc::Rc;

use runner_core::{Problem, Problems, Run};
use runner_io::{LEVELS, PRESETS, Shipped};

use crate::host::{Document, Host, Job, ListedLevel, Platform, Reading, ScenarioPlace};

pub const TODAY: u32 = 20_000;

/// What a test can set and see of the world outside the game.
#[derive(Default)]
pub struct Outside {
    pub is_a_page: bool,
    pub said: String,
    pub tuning_file: String,
    /// Presets that are not as they were shipped, by name.
    pub preset_files: HashMap<&'static str, Reading>,
    pub is_read_only: bool,
    /// Saves that the game has not yet asked about.
    pub tuning_save: Option<Reading>,
    pub level_save: Option<Reading>,
    pub scenarios: Vec<String>,
    pub jobs: Vec<Job>,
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
        TODAY
    }

    fn random(&mut self) -> u32 {
        self.outside().draws += 1;
        self.outside().draws
    }

    fn start_job(&mut self, job: Job) {
        self.outside().jobs.push(job);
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

    fn levels(&self) -> Vec<ListedLevel> {
        LEVELS.iter().map(|level| ListedLevel { id: level.name.to_owned(), document: Ok(document(level)) }).collect()
    }

    fn preset_of_level(&self, id: &str) -> Option<&'static str> {
        runner_io::Shipped::named(id, runner_io::LEVELS)?.preset().map(|preset| preset.name)
    }

    fn follow_level(&mut self, id: &str) -> Result<Document, Problems> {
        Ok(document(LEVELS.iter().find(|level| level.name == id).unwrap()))
    }

    fn changed_level(&mut self) -> Option<Reading> {
        self.outside().level_save.take()
    }

    fn changed_tuning(&mut self) -> Option<Reading> {
        self.outside().tuning_save.take()
    }

    fn read_tuning(&mut self) -> Reading {
        Ok(self.outside().tuning_file.clone())
    }

    fn write_tuning(&mut self, text: &str) -> Result<(), Problems> {
        if self.outside().is_read_only {
            return Err(Problem::new("t.toml", "cannot write: the file is read-only", "choose another place").into());
        }
        self.outside().tuning_file = text.to_owned();
        Ok(())
    }

    fn write_scenario(&mut self, text_for: &dyn Fn(ScenarioPlace) -> String) -> Result<String, Problems> {
        self.outside().scenarios.push(text_for(ScenarioPlace { name: "feel", tuning_path: Some("../t.toml") }));
        Ok("scenarios/feel.toml".to_owned())
    }

    fn run_ended(&mut self, _: &Run) -> Result<(), Problems> {
        Ok(())
    }
}
