//! What the game asks of a browser.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use runner_app::{
    Collection, Document, Host, Job, LevelId, LevelTuning, ListedLevel, Platform, Reading, ScenarioPlace, TuningId,
};
use runner_core::{Problem, Problems, Run};
use runner_export::Export;
use runner_io::{CAMPAIGN, EXTRAS, LEVELS, PRESETS, Shipped};

use super::browser;
use super::library::Library;
use crate::archive;
use crate::link::document_of;

const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

/// Its clones share everything, so that the page and its game see the same files and jobs.
#[derive(Clone)]
pub struct Tab {
    pub library: Rc<RefCell<Library>>,
    jobs: Rc<RefCell<VecDeque<Job>>>,
    tests_saved: Rc<Cell<u32>>,
}

impl Tab {
    pub fn new(library: Library) -> Self {
        Self { library: Rc::new(RefCell::new(library)), jobs: Rc::default(), tests_saved: Rc::default() }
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

fn name_of(level: &LevelId) -> String {
    match level {
        LevelId::BuiltIn(name) => (*name).to_owned(),
        LevelId::File(name) => name.to_string_lossy().into_owned(),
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

    fn local_date(&self) -> String {
        let now = js_sys::Date::new_0();
        format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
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

    fn levels(&self, collection: Collection) -> Vec<ListedLevel> {
        let built_in = |level: &Shipped| ListedLevel::of_text(LevelId::BuiltIn(level.name), level.name, level.text);
        let own = |(name, text): (&String, &String)| ListedLevel::of_text(LevelId::File(name.into()), name, text);
        match collection {
            Collection::Campaign => CAMPAIGN.iter().map(built_in).collect(),
            Collection::Extras => EXTRAS.iter().map(built_in).collect(),
            Collection::Own => self.library.borrow().added_levels().iter().map(own).collect(),
        }
    }

    fn read_level(&self, id: &LevelId) -> Result<Document, Problems> {
        let name = name_of(id);
        let text = match id {
            LevelId::BuiltIn(name) => Shipped::named(name, LEVELS).map(|level| level.text.to_owned()),
            LevelId::File(_) => self.library.borrow().added_level(&name),
        };
        match text {
            Some(text) => Ok(Document { name, text }),
            None => Err(Problem::new(&name, "this level has been removed", "open its file again").into()),
        }
    }

    fn read_level_tuning(&self, level: &LevelId, config: &str) -> Result<LevelTuning, Problems> {
        self.library.borrow().level_tunings.find(&name_of(level), config)
    }

    fn follow_level(&mut self, _: &LevelId, _: &str) {}

    fn follow_level_tuning(&mut self, _: &LevelTuning) {}

    /// A page cannot watch a file. Opening it again plays the new one.
    fn changed_level(&mut self) -> Option<Reading> {
        None
    }

    fn changed_tuning(&mut self, id: &TuningId) -> Option<Reading> {
        self.library.borrow_mut().tuning_change.take_if(|_| *id == TuningId::Main)
    }

    fn read_tuning(&mut self, id: &TuningId) -> Reading {
        let library = self.library.borrow();
        let TuningId::File(name) = id else { return library.own_tuning() };
        let name = name.to_string_lossy();
        let gone = || Problem::new(&name, "this tuning has been removed", "open its file again").into();
        library.level_tunings.text(&name).ok_or_else(gone)
    }

    fn write_tuning(&mut self, id: &TuningId, text: &str) -> Result<(), Problems> {
        let mut library = self.library.borrow_mut();
        match id {
            TuningId::File(name) => library.level_tunings.keep(&name.to_string_lossy(), text),
            TuningId::Main | TuningId::BuiltIn(_) => library.write_tuning(text),
        }
    }

    /// There is no file for it to name, so it carries its own tuning.
    fn write_scenario(&mut self, _: &TuningId, text_for: &dyn Fn(ScenarioPlace) -> String) -> Result<String, Problems> {
        self.tests_saved.update(|count| count + 1);
        let name = format!("feel-{}", self.tests_saved.get());
        let file = format!("{name}.toml");
        browser::download(&file, &text_for(ScenarioPlace { name: &name, tuning_path: None }));
        Ok(file)
    }

    fn give_file(&mut self, Document { name, text }: &Document) -> Result<String, Problems> {
        browser::download(name, text);
        Ok(format!("{name}, in your downloads"))
    }

    fn give_export(&mut self, export: &Export) -> Result<String, Problems> {
        let name = format!("{}.zip", export.name);
        browser::download_bytes(&name, &archive::of(export));
        Ok(format!("{name}, in your downloads"))
    }

    fn run_ended(&mut self, _: &Run) -> Result<(), Problems> {
        Ok(())
    }
}
