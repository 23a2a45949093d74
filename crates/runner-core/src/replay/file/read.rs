//! Reads a replay file.

use super::{
    CHECKPOINTS, CHECKSUM, COURSE, DATE, FIRST_VERSION, FORMAT, INPUTS, LEVEL, MODE, NAME, PUPIL, QUESTIONS, RUN,
    SCENERY, SEED, START, TITLE, TUNING, VERSION,
};
use crate::level::{Heading, Level, LevelBuilder, Scenery, StartKind};
use crate::replay::records::{RESTORE, checkpoints, course, edited, questions};
use crate::replay::{Replay, Script, Signature};
use crate::text::{Document, Item, Lines, Problem, Problems, Table, printable, written_keys};
use crate::tuning::{Layer, Layers};
use crate::world::{Ground, Listed, Mode, Setup, World};

impl Replay {
    /// Whether `text` is meant as a replay, even a damaged one.
    pub fn is_meant(text: &str) -> bool {
        written_keys(text, FORMAT).next().is_some() || text.trim_start_matches('\u{feff}').starts_with(TITLE)
    }

    /// Whether `text` says that it is in a format that only a later release reads.
    pub fn is_from_a_later_release(text: &str) -> bool {
        written_version(text).is_some_and(|version| version > VERSION as f64)
    }

    /// Reads a replay file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        check_outline(name, text)?;
        let (mut document, table) = Document::parse(name, text);
        let replay = read(&mut document, &table);
        document.finish(replay).map_err(|problems| with_version(problems, name, text))
    }
}

/// A later release may add keys and words to a format, which look like mistakes to this one.
fn with_version(problems: Problems, name: &str, text: &str) -> Problems {
    let Some(version) = written_version(text) else { return problems };
    let fault = format!("this replay, in format version {version}, cannot be read");
    problems.and(Problem::new(name, fault, "if nobody has edited it, play it with a newer release of Runner"))
}

/// These checks come before the TOML, which a later format need not be and a cut file is not.
fn check_outline(name: &str, text: &str) -> Result<(), Problem> {
    let version = written_version(text);
    if let Some(version) = version
        && Replay::is_from_a_later_release(text)
    {
        let fault = format!("this replay is in format version {version}, later than this release's {VERSION}");
        return Err(Problem::new(name, fault, "play it with a newer release of Runner"));
    }
    if version.is_none() && text.contains(&format!("{FORMAT}\u{a0}")) {
        let fault = "the replay has no-break spaces, as a web page gives";
        return Err(Problem::new(name, fault, "download the file itself in place of copying its text"));
    }
    let is_cut_in_title = TITLE.starts_with(text);
    if !Replay::is_meant(text) && !is_cut_in_title {
        let fault = format!("this is not a replay: it has no `{FORMAT}` line");
        return Err(Problem::new(name, fault, "record one with --record FILE; a script is played with `run --script`"));
    }
    let has_both_quotes = |value: &str| value.matches(['"', '\'']).count() >= 2;
    if !written_keys(text, CHECKSUM).any(has_both_quotes) {
        let in_version = version.map(|version| format!(", in format version {version},")).unwrap_or_default();
        let fault = format!("the replay{in_version} is cut short: its last line, `{CHECKSUM}`, is missing");
        return Err(Problem::new(name, fault, "copy the whole file again, or record it again"));
    }
    Ok(())
}

fn written_version(text: &str) -> Option<f64> {
    let value = written_keys(text, FORMAT).next()?;
    let before_comment = value.split('#').next()?;
    before_comment.trim().parse().ok()
}

/// A key that a replay must have, and its value if it does.
#[derive(Clone, Copy)]
struct Required<'t, 'a> {
    key: &'static str,
    item: Option<&'t Item<'a>>,
}

impl<'t, 'a> Required<'t, 'a> {
    fn all<const N: usize>(document: &mut Document<'a>, table: &'t Table<'a>, keys: [&'static str; N]) -> [Self; N] {
        let items = document.fields(table, keys);
        std::array::from_fn(|index| Self { key: keys[index], item: items[index] })
    }

    fn item(self, document: &mut Document) -> Option<&'t Item<'a>> {
        if self.item.is_none() {
            document.report_missing(0, format!("the replay has no `{}`", self.key), RESTORE);
        }
        self.item
    }

    fn whole(self, document: &mut Document, least: u64, most: u64) -> Option<u64> {
        let item = self.item(document)?;
        document.whole(self.key, item, least, most)
    }

    fn text(self, document: &mut Document<'a>) -> Option<String> {
        let item = self.item(document)?;
        document.string(self.key, item).map(printable)
    }

    fn table(self, document: &mut Document<'a>) -> Option<&'t Table<'a>> {
        let item = self.item(document)?;
        document.table(self.key, item)
    }

    fn list<T>(self, document: &mut Document<'a>, read: impl FnOnce(Lines) -> Result<T, Problems>) -> Option<T> {
        let item = self.item(document)?;
        document.records(self.key, item, read)
    }
}

fn read<'a>(document: &mut Document<'a>, root: &Table<'a>) -> Option<Replay> {
    let [format, pupil, date, mode, seed, name, scenery, start, tuning, run] =
        Required::all(document, root, [FORMAT, PUPIL, DATE, MODE, SEED, NAME, SCENERY, START, TUNING, RUN]);
    format.whole(document, FIRST_VERSION, VERSION)?;
    let signature = match pupil.item {
        Some(item) => Some(read_signature(document, item, date)?),
        None => None,
    };
    let mode = mode.item(document)?;
    let mode = document.choice(MODE, mode, Mode::ALL, Mode::name)?;
    let tuning = tuning.table(document)?;
    let tuning = Layers::default().layer(&Layer::read(document, tuning)).finish();
    let tuning = document.take(tuning);
    let run = run.table(document)?;
    let [level, course, questions, inputs, checkpoints, checksum] =
        Required::all(document, run, [LEVEL, COURSE, QUESTIONS, INPUTS, CHECKPOINTS, CHECKSUM]);

    let setup = if mode == Mode::Level {
        let scenery = scenery.item.and_then(|item| document.choice(SCENERY, item, Scenery::ALL, Scenery::name));
        let heading =
            Heading { name: name.text(document)?, scenery: scenery.unwrap_or_default(), ..Heading::default() };
        let level = read_level(document, heading, start, level)?;
        Setup::in_level(tuning?, level)
    } else {
        let seed = seed.whole(document, 0, u32::MAX.into())? as u32;
        let sections = course.list(document, course::read)?;
        let questions = if mode == Mode::Ninja { questions.list(document, questions::read)? } else { Vec::new() };
        let listed = Listed { sections: sections.into(), questions: questions.into() };
        Setup::new(tuning?, Ground::Course { mode, seed, listed: Some(listed) })
    };
    let start = document.take(World::new(setup))?;
    let inputs = inputs.list(document, Script::read);
    let listed = checkpoints.list(document, |lines| checkpoints::read(lines, &start));
    let checksum = checksum.text(document)?;
    if listed.as_ref().is_some_and(Vec::is_empty) {
        document.report(checkpoints.item?.span().start, format!("`{CHECKPOINTS}` is empty"), RESTORE);
        return None;
    }
    Some(Replay { start, inputs: inputs?, checkpoints: listed?, checksum, signature })
}

fn read_signature<'a>(document: &mut Document<'a>, pupil: &Item<'a>, date: Required<'_, 'a>) -> Option<Signature> {
    let name = document.string(PUPIL, pupil)?;
    let signature = Signature::new(name, &date.text(document)?);
    let at_fault = if Signature::tidy_name(name).is_ok() { date.item? } else { pupil };
    for problem in signature.as_ref().err().into_iter().flat_map(Problems::iter) {
        document.report(at_fault.span().start, problem.fault(), RESTORE);
    }
    signature.ok()
}

fn read_level<'a>(
    document: &mut Document<'a>,
    heading: Heading,
    start: Required<'_, 'a>,
    pieces: Required<'_, 'a>,
) -> Option<Level> {
    let mut builder = LevelBuilder::new(heading);
    let offset = pieces.item(document)?.span().start;
    let place = document.place(offset);
    pieces.list(document, |lines| lines.each(|words| builder.add_record(words, None, &place).map_err(edited)))?;

    let start = start.item(document)?;
    let position = document.point(START, start, StartKind::Recorded.furthest())?;
    if let Err(refusal) = builder.set_start(position, StartKind::Recorded, document.place(start.span().start)) {
        document.report(start.span().start, refusal.fault(), RESTORE);
        return None;
    }
    match builder.finish() {
        Ok(level) => Some(level),
        Err(lacks) => {
            for lack in lacks {
                document.report(offset, lack.fault(), RESTORE);
            }
            None
        }
    }
}
