//! Writes a replay file.

use std::fmt;

use super::checkpoint::{FIELDS, values};
use super::{FORMAT, Replay, records};
use crate::level::Level;
use crate::text::quoted;
use crate::tuning::Tuning;

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.setup();
        writeln!(f, "# A Runner replay. Play it with `runner-headless replay FILE` or `runner-ggez --replay FILE`.")?;
        writeln!(f, "format = {FORMAT}\nmode = \"{}\"", setup.mode().name())?;
        if let Some(seed) = setup.seed() {
            writeln!(f, "seed = {seed}")?;
        }
        if let Some(level) = setup.level() {
            let start = self.start.body().position;
            writeln!(f, "name = {}\nstart = [{:?}, {:?}]", quoted(level.name()), start.x, start.y)?;
        }
        writeln!(f, "\n[tuning]")?;
        for key in Tuning::stored_keys() {
            writeln!(f, "{key} = {}", setup.tuning().text(key))?;
        }

        writeln!(f, "\n[run]")?;
        let mut list =
            |key: &str, legend: &str, text: &dyn fmt::Display| writeln!(f, "# {legend}\n{key} = '''\n{text}'''");
        if let Some(level) = setup.level() {
            list("level", Level::RECORD_LEGEND, &level.to_records())?;
        }
        if let Some(listed) = setup.listed() {
            list(
                "course",
                "platform left right top, or hazard|number left right bottom top",
                &records::of_course(&listed.sections),
            )?;
            if self.start.quiz().is_some() {
                list(
                    "questions",
                    "the sum, then index=value for each number that floats for it",
                    &records::of_questions(&listed.questions),
                )?;
            }
        }
        list("inputs", "ticks, and the keys held for them", &self.inputs)?;
        let checkpoints: String = self.checkpoints.iter().flat_map(|checkpoint| [&checkpoint.line, "\n"]).collect();
        list("checkpoints", &FIELDS[..values(&self.start).len()].join(" "), &checkpoints)?;
        writeln!(f, "checksum = {}", quoted(&self.checksum))
    }
}
