//! A tuning or level file that the game follows while it runs.

use runner_core::Problems;

use crate::host::{Document, Reading};

#[derive(Clone)]
pub struct FollowedFile {
    name: String,
    /// The text in play.
    good: String,
    /// The last save, which is `good` unless it was refused.
    latest: Reading,
    /// Why the last save is not the one in play.
    problems: Option<Problems>,
}

impl FollowedFile {
    pub fn new(Document { name, text }: Document) -> Self {
        Self { name, latest: Ok(text.clone()), good: text, problems: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.good
    }

    pub fn problems(&self) -> Option<&Problems> {
        self.problems.as_ref()
    }

    pub fn is_new(&self, reading: &Reading) -> bool {
        *reading != self.latest
    }

    /// Notes a save, and how trying it went. If it went well, its text is now the one in play.
    pub fn settle<T>(&mut self, reading: Reading, outcome: Result<T, Problems>) -> Result<T, Problems> {
        let outcome = outcome.map_err(|problems| problems.within(&self.name));
        if let (Ok(text), Ok(_)) = (&reading, &outcome) {
            self.good = text.clone();
        }
        self.latest = reading;
        self.problems = outcome.as_ref().err().cloned();
        outcome
    }
}
