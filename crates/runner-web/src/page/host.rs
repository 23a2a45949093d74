//! What the game asks of a browser.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use runner_app::{Document, Host, Job, ListedLevel, Platform, Reading, ScenarioPlace};
use runner_core::{Problem, Problems, Run};
use runner_io::PRESETS;

use super::browser;
use super::library::Library;
use crate::link::document_of;

const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

/// Its clones share everything, so that the page and its game see the same files and jobs.
#[derive(Clone)]
pub struct Tab {
    pub library: Rc<RefCell<Library>>,
    jobs: Rc<RefCell<VecDeque<Job>>>,
    tests_saved: u32,
}

impl Tab {
    pub fn new(library: Library) -> Self {
        Self { library: Rc::new(RefCell::new(library)), jobs: Rc::default(), tests_saved: 0 }
    }

    /// Gives each job slices in turn for about this long. True if any is left.
    pub fn work(&self, milliseconds: f64) -> bool {
        let mut jobs = self.jobs.borrow_mut();
        let until = browser::now() + milliseconds;
        while browser::now() < until
            && let Some(job) = jobs.pop_front()
        {
            if job.advance().is_pending() {
                jobs.push_back(job);
            }
        }
        !jobs.is_empty()
    }
}

impl Host for Tab {
    fn platform(&self) -> Platform {
        Platform::Page
    }

    fn say(&mut self, line: &str) {
        browser::log(line);
    }

    fn today(&self) -> u32 {
        (js_sys::Date::now() / MILLISECONDS_A_DAY) as u32
    }

    fn random(&mut self) -> u32 {
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    }

    fn start_job(&mut self, job: Job) {
        self.jobs.borrow_mut().push_back(job);
    }

    fn sound_delay_seconds(&self) -> f64 {
        browser::sound_delay_seconds()
    }

    fn presets(&self) -> Vec<&'static str> {
        PRESETS.iter().map(|preset| preset.name).collect()
    }

    fn read_preset(&self, name: &str) -> Result<Document, Problems> {
        let preset = PRESETS.iter().find(|preset| preset.name == name);
        preset
            .map(document_of)
            .ok_or_else(|| Problem::new(name, "there is no such preset", "pick one under Feel").into())
    }

    fn levels(&self) -> Vec<ListedLevel> {
        let levels = self.library.borrow().levels();
        levels.into_iter().map(|(id, document)| ListedLevel { id, document: Ok(document) }).collect()
    }

    fn preset_of_level(&self, id: &str) -> Option<&'static str> {
        runner_io::Shipped::named(id, runner_io::LEVELS)?.preset().map(|preset| preset.name)
    }

    fn follow_level(&mut self, id: &str) -> Result<Document, Problems> {
        let found = self.library.borrow().levels().into_iter().find(|(other, _)| other == id);
        let gone = || Problem::new(id, "this level has been removed", "open its file again").into();
        found.map(|(_, document)| document).ok_or_else(gone)
    }

    /// A page cannot watch a file. Opening it again plays the new one.
    fn changed_level(&mut self) -> Option<Reading> {
        None
    }

    fn changed_tuning(&mut self) -> Option<Reading> {
        self.library.borrow_mut().tuning_change.take()
    }

    fn read_tuning(&mut self) -> Reading {
        self.library.borrow().own_tuning()
    }

    fn write_tuning(&mut self, text: &str) -> Result<(), Problems> {
        self.library.borrow_mut().write_tuning(text)
    }

    /// There is no file for it to name, so it carries its own tuning.
    fn write_scenario(&mut self, text_for: &dyn Fn(ScenarioPlace) -> String) -> Result<String, Problems> {
        self.tests_saved += 1;
        let name = format!("feel-{}", self.tests_saved);
        let file = format!("{name}.toml");
        browser::download(&file, &text_for(ScenarioPlace { name: &name, tuning_path: None }));
        Ok(file)
    }

    fn run_ended(&mut self, _: &Run) -> Result<(), Problems> {
        Ok(())
    }
}
