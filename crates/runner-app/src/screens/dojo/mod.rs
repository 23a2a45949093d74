//! The screens of Math Ninja, for pupils and their teacher.

mod facts;
mod form;
pub mod homework;
mod lesson;
mod name;
mod pupils;
pub mod quiz;
pub mod result;
mod teachers;

pub use form::HomeworkForm;
pub use name::TypedName;
use runner_core::{Answer, Key, Operation, PadKey};

use super::Command;
use super::menu::Sheet;
use crate::host::Document;
use crate::services::Services;

pub enum Dojo {
    Pupils,
    Name(TypedName),
    /// Asks before it forgets this pupil.
    Removal(String),
    Facts(Operation),
    /// Over a run, which waits.
    Lesson(Answer),
    /// Where the file went, and the code.
    HandedIn {
        place: Option<String>,
        code: String,
    },
    Teachers,
    Form(HomeworkForm),
}

/// What those screens, and the pad for answers, can ask for.
#[derive(Debug, Clone, PartialEq)]
pub enum Wish {
    /// Keys of the quiz, and their values as `--set` would take them.
    Pick(Vec<(Key, String)>),
    Type(PadKey),
    PractiseMisses,
    HandIn,
    SeePupils,
    BePupil(String),
    /// For a new pupil, or in place of this name.
    AskName(Option<String>),
    Letter(char),
    TakeName,
    AskToRemove(String),
    Remove(String),
    SeeFacts(Operation),
    SeeTeachers,
    /// Opens the form for homework, or changes it.
    Fill(Box<HomeworkForm>),
    SaveFile(Document),
}

impl From<Wish> for Command {
    fn from(wish: Wish) -> Self {
        Self::Dojo(wish)
    }
}

impl Dojo {
    /// What the window's title calls it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pupils | Self::Removal(_) => "pupils",
            Self::Name(_) => "name",
            Self::Facts(_) => "facts",
            Self::Lesson(_) => "lesson",
            Self::HandedIn { .. } => "handed in",
            Self::Teachers => "teachers",
            Self::Form(_) => "set homework",
        }
    }

    pub fn sheet(&self, services: &Services) -> Sheet {
        let platform = services.host.platform();
        match self {
            Self::Pupils => pupils::sheet(services),
            Self::Name(typed) => typed.sheet(services.device),
            Self::Removal(name) => pupils::removal(name),
            &Self::Facts(operation) => facts::sheet(services.records.pupils(), operation),
            Self::Lesson(answer) => lesson::sheet(answer, services.device),
            Self::HandedIn { place, code } => homework::handed_in(place.as_deref(), code),
            Self::Teachers => teachers::sheet(platform),
            Self::Form(form) => form.sheet(platform),
        }
    }
}
