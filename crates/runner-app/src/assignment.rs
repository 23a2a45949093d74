//! The homework that a game was opened on.

use runner_core::{Problem, Problems, Setup, Tuning, World};
use runner_school::Homework;

use crate::host::Document;

/// While a game has one, it plays nothing else.
pub struct Assignment {
    pub homework: Homework,
    pub tuning: Tuning,
}

impl Assignment {
    /// Any tuning will do, if Math Ninja can be played with it.
    pub fn read(Document { name, text }: &Document) -> Result<Self, Problems> {
        if text.trim().is_empty() {
            return Err(Problem::new(name, "this homework is empty", "ask your teacher for it again").into());
        }
        let tuning = Tuning::parse(name, text)?;
        World::new(Setup::ninja(tuning.clone(), 0)).map_err(|problems| problems.within(name))?;
        Ok(Self { homework: Homework::of(&tuning), tuning })
    }
}
