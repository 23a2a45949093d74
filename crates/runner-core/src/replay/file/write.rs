//! Writes a replay file.

use std::fmt;

use super::{
    CHECKPOINTS, CHECKSUM, COURSE, DATE, FIRST_VERSION, FORMAT, INPUTS, LEVEL, MODE, NAME, PUPIL, QUESTIONS, RUN,
    SCENERY, SEED, START, TITLE, TUNING, VERSION,
};
use crate::level::Scenery;
use crate::replay::Replay;
use crate::replay::records::course::Jumper;
use crate::replay::records::{checkpoints, course, questions};
use crate::text::quoted;
use crate::tuning::{Group, Key, Tuning};

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = self.setup();
        writeln!(f, "{TITLE}. Play it with `runner-headless replay FILE` or `runner-ggez --replay FILE`.")?;
        let scenery = setup.level().map(|level| level.scenery()).filter(|&scenery| scenery != Scenery::default());
        let is_later = setup.tuning().uses_later_keys()
            || self.inputs.uses_later_words()
            || setup.level().is_some_and(|level| !level.is_plain())
            || scenery.is_some()
            || setup.listed().is_some_and(|listed| listed.questions.iter().any(questions::is_later))
            || self.signature.is_some();
        writeln!(f, "{FORMAT} = {}", if is_later { VERSION } else { FIRST_VERSION })?;
        if let Some(signature) = &self.signature {
            writeln!(f, "{PUPIL} = {}\n{DATE} = {}", quoted(signature.pupil()), quoted(signature.date()))?;
        }
        writeln!(f, "{MODE} = {}", quoted(setup.mode().name()))?;
        if let Some(seed) = setup.seed() {
            writeln!(f, "{SEED} = {seed}")?;
        }
        if let Some(level) = setup.level() {
            let start = self.start.body().position;
            writeln!(f, "{NAME} = {}", quoted(level.name()))?;
            writeln!(f, "{START} = [{:?}, {:?}]", start.x, start.y)?;
        }
        if let Some(scenery) = scenery {
            writeln!(f, "{SCENERY} = {}", quoted(scenery.name()))?;
        }

        writeln!(f, "\n[{TUNING}]")?;
        let defaults = Tuning::default();
        let is_wanted = |&key: &Key| match self.signature {
            // Naming one list can clear another, so those are all there.
            Some(_) => key.group() == Group::Quiz || setup.tuning().text(key) != defaults.text(key),
            None => is_later || key.is_original(),
        };
        for key in Tuning::stored_keys().filter(is_wanted) {
            writeln!(f, "{key} = {}", setup.tuning().text(key))?;
        }

        writeln!(f, "\n[{RUN}]")?;
        if let Some(level) = setup.level() {
            write_list(f, LEVEL, level.record_legend(), level.to_records())?;
        }
        if let Some(listed) = setup.listed() {
            let jumper = if self.start.runs_by_itself() { Jumper::Ninja } else { Jumper::Player };
            write_list(f, COURSE, &course::legend(&listed.sections, jumper), course::write(&listed.sections, jumper))?;
            if self.start.quiz().is_some() {
                write_list(f, QUESTIONS, questions::LEGEND, questions::write(&listed.questions))?;
            }
        }
        write_list(f, INPUTS, "ticks, and the keys held for them", &self.inputs)?;
        write_list(f, CHECKPOINTS, &checkpoints::legend(&self.start), checkpoints::write(&self.checkpoints))?;
        writeln!(f, "{CHECKSUM} = {}", quoted(&self.checksum))
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, key: &str, legend: &str, lines: impl fmt::Display) -> fmt::Result {
    writeln!(f, "# {legend}\n{key} = '''\n{lines}'''")
}
