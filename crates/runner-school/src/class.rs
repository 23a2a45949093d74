//! The hand-ins that a teacher has gathered.

use runner_core::{Problem, Problems, Replay};

use crate::hand_in::{HandIn, is_same_pupil};
use crate::{Report, code};

#[derive(Debug, Clone, Default)]
pub struct Class {
    hand_ins: Vec<HandIn>,
    repeats: usize,
    unread: Vec<Problems>,
}

impl Class {
    /// Reads a hand-in's file, or every code in a text. One that cannot be read is kept for the report to name.
    pub fn read(&mut self, name: &str, text: &str) {
        if Replay::is_meant(text) || !code::is_in(text) {
            return self.take(HandIn::read(name, text));
        }
        for (index, found) in code::find_all(text).enumerate() {
            let name = match found.label.as_str() {
                "" => format!("{name}, code {}", index + 1),
                label => format!("{name}, the code after “{label}”"),
            };
            let cut = || Problem::new(&name, "it is cut short or mistyped", "copy it again, up to its last ]").into();
            self.take(found.replay.ok_or_else(cut).and_then(|replay| HandIn::read(&name, &replay)));
        }
    }

    /// Has the report name a file that could not be opened.
    pub fn refuse(&mut self, problems: Problems) {
        if !self.unread.contains(&problems) {
            self.unread.push(problems);
        }
    }

    fn take(&mut self, hand_in: Result<HandIn, Problems>) {
        match hand_in {
            Ok(new) if self.hand_ins.iter().any(|old| is_a_repeat(old, &new)) => self.repeats += 1,
            Ok(new) => self.hand_ins.push(new),
            Err(problems) => self.refuse(problems),
        }
    }

    pub fn report(&self) -> Report {
        Report::of(&self.hand_ins, self.repeats, self.unread.clone())
    }
}

fn is_a_repeat(old: &HandIn, new: &HandIn) -> bool {
    old.game == new.game
        && old.signature.date() == new.signature.date()
        && is_same_pupil(old.signature.pupil(), new.signature.pupil())
}
