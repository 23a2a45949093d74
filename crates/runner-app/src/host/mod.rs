//! What the game asks of the program that it runs in.

mod files;
mod storage;
mod task;

pub use files::{Collection, Document, LevelId, LevelTuning, ListedLevel, Reading, TuningId};
use runner_core::{Problems, Run};
use runner_export::Export;
pub use storage::{Storage, Stored};
pub use task::{Job, Task};

/// Where a new scenario will lie.
#[derive(Debug, Clone, Copy)]
pub struct ScenarioPlace<'a> {
    pub name: &'a str,
    /// The way from there to the tuning file, if there is one.
    pub tuning_path: Option<&'a str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    /// It can be quit, and its files are the user's own to open and copy.
    Desktop,
    /// It cannot be quit, and has links and a panel for files.
    Page,
}

impl Platform {
    /// Where a file's errors and a map's notes can be read in full.
    pub(crate) fn log_name(self) -> &'static str {
        match self {
            Self::Desktop => "the terminal",
            Self::Page => "Files and links",
        }
    }
}

/// What a player can ask of the host.
#[derive(Debug, Clone, PartialEq)]
pub enum Errand {
    /// To put [`Game::daily_result`](crate::Game::daily_result) on the clipboard.
    CopyResult,
    /// To put a hand-in's code on the clipboard.
    CopyCode(String),
    /// This and all below are asked only of a page.
    CopyLink,
    /// To open, download and edit files.
    Files,
    /// To ask for a pupil's name, new or in place of this one, and give it to [`Game::name_pupil`](crate::Game::name_pupil).
    AskName(Option<String>),
    /// To copy a link that opens the homework with this text.
    CopyHomeworkLink(String),
    /// To save a copy of the page, under this name, that opens on this homework.
    SaveHomeworkPage(Document),
    /// To show the results of a class.
    ClassResults,
}

pub trait Host {
    fn platform(&self) -> Platform;

    /// Prints a line for whoever reads the terminal or the console.
    fn say(&mut self, line: &str);

    /// Days since 1970, in UTC.
    fn today(&self) -> u32;

    /// The date where the player is, such as `2026-12-29`.
    fn local_date(&self) -> String;

    /// Any number, and another each time.
    fn random(&mut self) -> u32;

    /// Advances `job` until it is done, off the frame's time: on another thread, or in slices between frames.
    fn start_job(&mut self, job: Job);

    /// How long a sound takes from the game to the ear.
    fn sound_delay_seconds(&self) -> f64;

    /// The names of the tunings that the lab can load, and that the menu offers as feels.
    fn presets(&self) -> Vec<&'static str>;

    /// One of [`Host::presets`] as it is this moment, under that name.
    fn read_preset(&self, name: &str) -> Result<Document, Problems>;

    /// In the order of play, as they are this moment.
    fn levels(&self, collection: Collection) -> Vec<ListedLevel>;

    /// Where the user may put levels of their own, as they would look for each place.
    fn level_folders(&self) -> Vec<String> {
        Vec::new()
    }

    fn read_level(&self, id: &LevelId) -> Result<Document, Problems>;

    /// What `config` means in this level.
    fn read_level_tuning(&self, level: &LevelId, config: &str) -> Result<LevelTuning, Problems>;

    /// From now on, [`Host::changed_level`] reports this level, which holds `text`.
    fn follow_level(&mut self, id: &LevelId, text: &str);

    /// From now on, [`Host::changed_tuning`] reports this tuning as well as the main one, and no other.
    fn follow_level_tuning(&mut self, tuning: &LevelTuning);

    /// The level's latest save since the last call.
    fn changed_level(&mut self) -> Option<Reading>;

    /// A tuning file's latest save since the last call, unless that was [`Host::write_tuning`].
    fn changed_tuning(&mut self, id: &TuningId) -> Option<Reading>;

    /// A tuning file as it is this moment, or why there is none to save to.
    fn read_tuning(&mut self, id: &TuningId) -> Reading;

    fn write_tuning(&mut self, id: &TuningId, text: &str) -> Result<(), Problems>;

    /// Saves the scenario that `text_for` writes for this tuning, under a new name, and returns where.
    fn write_scenario(&mut self, id: &TuningId, text_for: &dyn Fn(ScenarioPlace) -> String)
    -> Result<String, Problems>;

    /// Saves a file where the player will look for it, over no other, and returns what to look for.
    fn give_file(&mut self, file: &Document) -> Result<String, Problems>;

    /// The same for the files of an export: as a folder, leaving alone any that were edited, or as an archive.
    fn give_export(&mut self, export: &Export) -> Result<String, Problems>;

    /// A run has ended or been left, whoever played it.
    fn run_ended(&mut self, run: &Run) -> Result<(), Problems>;
}
