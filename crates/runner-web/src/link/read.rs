//! Reads a link.

use percent_encoding::percent_decode_str;
use runner_app::{Document, Driver, LevelId, Start};
use runner_core::{Mode, Problem, Problems, Replay, Script, limits};
use runner_io::{LEVELS, PRESETS, Shipped};

use super::{Link, MOST_BYTES, MOST_REPLAY_TICKS, document_of};
use crate::packed::{Refusal, unpack};

const WORDS: &str = "mode, seed, level, config, set, lab, bot, ticks, config-text, level-text, replay, ghost, homework";
const COPY_AGAIN: &str = "copy the whole link again; some programs break a long one";

fn refuse(fault: impl AsRef<str>, cure: impl AsRef<str>) -> Problems {
    Problem::new("the link", fault, cure).into()
}

/// The parts of a link that say what to play, before they are checked against each other.
#[derive(Default)]
struct Wishes {
    mode: Option<Mode>,
    seed: Option<u32>,
    level: Option<(LevelId, Document)>,
    replay: Option<Document>,
    homework: Option<Document>,
}

impl Link {
    /// `fragment` is what follows the `#`.
    pub fn parse(fragment: &str) -> Result<Self, Problems> {
        let mut link = Self::default();
        let mut wishes = Wishes::default();
        for part in fragment.trim_start_matches('#').split('&').filter(|part| !part.is_empty()) {
            let part = percent_decode_str(part).decode_utf8_lossy();
            let (word, value) = part.split_once('=').unwrap_or((&part, ""));
            match word.trim_start_matches('-').to_lowercase().as_str() {
                "mode" => wishes.mode = Some(mode(value)?),
                "seed" => wishes.seed = Some(whole(word, value, u32::MAX.into())? as u32),
                "level" => {
                    let level = built_in("level", value, LEVELS)?;
                    wishes.level = Some((LevelId::BuiltIn(level.name), document_of(level)));
                }
                "level-text" => {
                    let level = document("level", value)?;
                    wishes.level = Some((LevelId::File(level.name.as_str().into()), level));
                }
                "replay" => wishes.replay = Some(replay(value)?),
                "homework" => wishes.homework = Some(document("homework", value)?),
                "config" => link.tuning = Some(document_of(built_in("preset", value, PRESETS)?)),
                "config-text" => link.tuning = Some(document("tuning", value)?),
                "set" => link.settings.push(value.to_owned()),
                "ghost" => link.rival = Some(ghost(value)?),
                "ticks" => link.last_tick = Some(whole(word, value, limits::TICKS)?),
                "lab" | "bot" if !value.is_empty() => {
                    return Err(refuse(
                        format!("`{word}` takes no value"),
                        format!("write {word} alone, or leave it out"),
                    ));
                }
                "lab" => link.opens_lab = true,
                "bot" => link.driver = Driver::Bot,
                _ => {
                    return Err(refuse(format!("unknown word `{word}`"), format!("{COPY_AGAIN}. It may use: {WORDS}")));
                }
            }
        }
        link.start = link.start_for(wishes)?;
        Ok(link)
    }

    fn start_for(&self, Wishes { mode, seed, level, replay, homework }: Wishes) -> Result<Start, Problems> {
        let names_a_game = mode.is_some() || seed.is_some() || level.is_some() || self.rival.is_some();
        let says_more =
            names_a_game || self.tuning.is_some() || !self.settings.is_empty() || self.driver == Driver::Bot;
        if let Some(homework) = homework {
            if says_more || replay.is_some() || self.opens_lab || self.last_tick.is_some() {
                return Err(refuse("homework is played only as it was set", "remove all but `homework`"));
            }
            return Ok(Start::Homework(homework));
        }
        if let Some(replay) = replay {
            if says_more {
                return Err(refuse(
                    "a replay has its own game, tuning and keys",
                    "beside `replay`, keep only `lab` and `ticks`",
                ));
            }
            return Ok(Start::Replay(replay));
        }
        if self.rival.is_some() && seed.is_none() && level.is_none() {
            return Err(refuse("it has a ghost, but no `seed` or `level` to race on", COPY_AGAIN));
        }
        match level {
            Some(_) if mode.is_some() || seed.is_some() => {
                Err(refuse("a level has no `mode` and no `seed`", "remove those, or the level"))
            }
            Some((id, level)) => Ok(Start::Level(id, level)),
            None => Ok(Start::of_course(mode, seed)),
        }
    }
}

fn mode(name: &str) -> Result<Mode, Problems> {
    let found = [Mode::Runner, Mode::Ninja].into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
    found.ok_or_else(|| refuse(format!("unknown mode `{name}`"), "use runner or ninja"))
}

fn whole(word: &str, value: &str, most: u64) -> Result<u64, Problems> {
    let number = value.parse().ok().filter(|&number| number <= most);
    number
        .ok_or_else(|| refuse(format!("`{word}` cannot be `{value}`"), format!("use a whole number from 0 to {most}")))
}

fn built_in(what: &str, name: &str, files: &'static [Shipped]) -> Result<&'static Shipped, Problems> {
    match Shipped::named(name, files) {
        Some(file) => Ok(file),
        None => {
            let names: Vec<_> = files.iter().map(|file| file.name).collect();
            Err(refuse(format!("there is no built-in {what} `{name}`"), format!("use one of: {}", names.join(", "))))
        }
    }
}

fn document(what: &str, packed: &str) -> Result<Document, Problems> {
    match unpack(packed, MOST_BYTES) {
        Ok(text) => Ok(Document { name: format!("the link's {what}"), text }),
        Err(Refusal::Damaged) => Err(refuse(format!("its {what} is cut short or mistyped"), COPY_AGAIN)),
        Err(Refusal::TooLarge) => {
            let fault = format!("its {what} unpacks to more than the limit of {} MiB", MOST_BYTES >> 20);
            Err(refuse(fault, "ask for it as a file"))
        }
    }
}

fn ghost(packed: &str) -> Result<Script, Problems> {
    let Document { name, text } = document("ghost", packed)?;
    Script::parse(&name, &text)
}

fn replay(packed: &str) -> Result<Document, Problems> {
    let Document { name, text } = document("replay", packed)?;
    if Replay::parse(&name, &text)?.inputs().ticks() > MOST_REPLAY_TICKS {
        let fault = format!("its replay is longer than the limit of {MOST_REPLAY_TICKS} ticks");
        return Err(refuse(fault, "ask for it as a file"));
    }
    // The game puts "the replay" before a replay's name.
    Ok(Document { name: "in the link".to_owned(), text })
}
