//! Reads a replay file.

use super::checkpoint::values;
use super::{FORMAT, Replay, Script, records};
use crate::level::{LevelBuilder, StartKind};
use crate::text::{Document, Item, Lines, Problem, Problems, Table, printable, written_keys};
use crate::tuning::{Layer, Layers};
use crate::world::{Ground, Listed, Mode, Setup, World};

impl Replay {
    /// Whether `text` is meant as a replay, even a damaged one.
    pub fn is_meant(text: &str) -> bool {
        written_keys(text, "format").next().is_some()
            || text.trim_start_matches('\u{feff}').starts_with("# A Runner replay")
    }

    /// Reads a replay file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        // These come before the TOML, which a later format need not be and a cut file is not.
        let refuse = |fault: &str, cure: &str| Err(Problem::new(name, fault, cure).into());
        let version =
            written_keys(text, "format").next().and_then(|value| value.split('#').next()?.trim().parse::<f64>().ok());
        if let Some(version) = version.filter(|&version| version > FORMAT as f64) {
            return refuse(
                &format!("this replay is in format version {version}, later than this release's {FORMAT}"),
                "play it with a newer release of Runner",
            );
        } else if version.is_none() && text.contains("format\u{a0}") {
            return refuse(
                "the replay has no-break spaces, as a web page gives",
                "download the file itself in place of copying its text",
            );
        } else if !Self::is_meant(text) && !"# A Runner replay".starts_with(text) {
            return refuse(
                "this is not a replay: it has no `format` line",
                "record one with --record FILE; a script is played with `run --script`",
            );
        } else if !written_keys(text, "checksum").any(|value| value.matches(['"', '\'']).count() >= 2) {
            return refuse(
                "the replay is cut short: its last line, `checksum`, is missing",
                "copy the whole file again, or record it again",
            );
        }
        let (mut document, table) = Document::parse(name, text);
        let replay = read(&mut document, &table);
        document.finish(replay)
    }
}

fn required<'t, 'a>(document: &mut Document, key: &str, item: Option<&'t Item<'a>>) -> Option<&'t Item<'a>> {
    if item.is_none() {
        document.report_missing(
            0,
            format!("the replay has no `{key}`"),
            "it was edited wrongly; restore it, or record it again",
        );
    }
    item
}

fn list<'a, T>(
    document: &mut Document<'a>,
    key: &str,
    item: Option<&Item<'a>>,
    read: impl FnOnce(Lines) -> Result<T, Problems>,
) -> Option<T> {
    let item = required(document, key, item)?;
    document.records(key, item, read)
}

fn read<'a>(document: &mut Document<'a>, root: &Table<'a>) -> Option<Replay> {
    let [format, mode, seed, name, start, tuning, run] =
        document.fields(root, ["format", "mode", "seed", "name", "start", "tuning", "run"]);
    required(document, "format", format).and_then(|item| document.whole("format", item, 1, FORMAT))?;
    let mode =
        required(document, "mode", mode).and_then(|item| document.choice("mode", item, Mode::ALL, Mode::name))?;
    let tuning = required(document, "tuning", tuning).and_then(|item| document.table("tuning", item))?;
    let tuning = Layers::default().layer(&Layer::read(document, tuning)).finish();
    let tuning = document.take(tuning);
    let run = required(document, "run", run).and_then(|item| document.table("run", item))?;
    let [level, course, questions, inputs, checkpoints, checksum] =
        document.fields(run, ["level", "course", "questions", "inputs", "checkpoints", "checksum"]);

    let setup = if mode == Mode::Level {
        let name = required(document, "name", name).and_then(|item| document.string("name", item))?;
        let mut builder = LevelBuilder::new(printable(name), None);
        list(document, "level", level, |lines| records::level(lines, &mut builder))?;
        let start = required(document, "start", start)?;
        let position = document.point("start", start, StartKind::Recorded.furthest())?;
        let answer = builder.set_start(position, StartKind::Recorded, document.place(start.span().start));
        match answer.map_err(|refusal| vec![refusal]).and_then(|()| builder.finish()) {
            Ok(level) => Setup::in_level(tuning?, level),
            Err(refusals) => {
                document.report(level?.span().start, refusals[0].fault(), "restore it, or record it again");
                return None;
            }
        }
    } else {
        let seed =
            required(document, "seed", seed).and_then(|item| document.whole("seed", item, 0, u32::MAX.into()))? as u32;
        let sections = list(document, "course", course, records::course)?.into();
        let questions =
            if mode == Mode::Ninja { list(document, "questions", questions, records::questions)? } else { Vec::new() };
        Setup {
            tuning: tuning?,
            ground: Ground::Course { mode, seed, listed: Some(Listed { sections, questions: questions.into() }) },
        }
    };
    let start = document.take(World::new(setup))?;
    let inputs = list(document, "inputs", inputs, Script::read);
    let fields = values(&start).len();
    let checkpoints = list(document, "checkpoints", checkpoints, |lines| records::checkpoints(lines, fields))
        .filter(|all| !all.is_empty());
    let checksum = required(document, "checksum", checksum).and_then(|item| document.string("checksum", item))?;
    Some(Replay { start, inputs: inputs?, checkpoints: checkpoints?, checksum: printable(checksum) })
}
