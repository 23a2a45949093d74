//! Starts the game from its flags, on the files, clock and threads of a desktop.

mod host;
mod levels;
mod storage;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use runner_app::{Device, Document, Driver, Game, Launch, LevelId, Start, Storage};
use runner_core::{Level, Mode, Problems, Replay, Run};
use runner_io::{FileKind, Home, Origin, Store, TUNING, read_text, refuse_overwrite, say, shown, write_atomic};

use self::host::{Desktop, Followed, read_level, read_tuning};
use self::storage::Folder;
use crate::flags::Flags;
use crate::speaker::Delay;

const UPGRADED: &str = "You never edited your tuning file, so it is now this release's. \
                        The first release's is classic, under Feel, and keeps its records.";

pub fn start(flags: &Flags, home: Option<Home>, sound_delay: Delay) -> Result<Game, Problems> {
    let level_origin = flags.play.level_origin();
    let (level, level_paths) = level_origin.as_ref().map(read_level).transpose()?.unzip();
    let own_origin = match level_origin.as_ref().zip(level.as_ref()) {
        Some((origin, level)) => flags.tuning.origin_for_level(origin, &Level::parse(&level.name, &level.text)?)?,
        None => None,
    };
    let (tuning_origin, is_upgraded) = tuning_origin(flags, home.as_ref());
    let mut inputs: Vec<&Path> = Vec::new();
    inputs.extend(tuning_origin.path());
    inputs.extend(own_origin.as_ref().and_then(Origin::path));
    inputs.extend(level_paths.iter().flatten().map(PathBuf::as_path));
    inputs.extend(flags.replay.as_deref());
    inputs.extend(flags.homework.as_deref());
    refuse_overwrite(inputs, &[("--screenshot", &flags.screenshot), ("--record", &flags.record)])?;

    let described = flags.tuning.describe(own_origin.as_ref().unwrap_or(&tuning_origin));
    let draft_name = match tuning_origin.path().and_then(|path| path.canonicalize().ok()) {
        Some(path) => shown(&path),
        None => tuning_origin.to_string(),
    };
    let tuning = read_tuning(&tuning_origin)?;
    let tuning_file = Followed::tuning(tuning_origin, &tuning.text);
    let level_id = level_origin.map(|origin| levels::id_of(&origin, home.as_ref()));
    let launch = Launch {
        tuning,
        draft_name: Some(draft_name),
        is_tuning_named: flags.tuning.config.is_some(),
        replaces_config: flags.tuning.config.is_some(),
        settings: flags.tuning.settings.clone(),
        start: what_to_play(flags, level_id.zip(level))?,
        driver: if flags.bot { Driver::Bot } else { Driver::Person },
        rival: None,
        opens_lab: flags.lab,
        device: Device::Keyboard,
        last_tick: flags.ticks,
    };
    let borrowed = match launch.start {
        Start::Replay(_) => Some("the replay's own"),
        Start::Homework(_) => Some("the homework's own"),
        _ => None,
    };
    say!("tuning: {}", borrowed.unwrap_or(&described));

    let storage = home.as_ref().map(|home| Box::new(Folder(Store::open(home.data.clone()))) as Box<dyn Storage>);
    let host = Desktop {
        tuning_file,
        level_file: None,
        level_tuning_file: None,
        home,
        record: flags.record.clone(),
        sound_delay,
    };
    let mut game = Game::new(launch, Box::new(host), storage).map_err(|problems| problems.within(&described))?;
    if is_upgraded {
        say!("{UPGRADED}");
        game.notify(UPGRADED);
    }
    game.find_route()?;
    Ok(game)
}

/// As in `runner-headless`, but with the user's own file, or else the shipped one, in place of the defaults. It also
/// returns whether their file has just been upgraded.
fn tuning_origin(flags: &Flags, home: Option<&Home>) -> (Origin, bool) {
    let shipped = Origin::BuiltIn(TUNING);
    if flags.replay.is_some() || flags.homework.is_some() {
        return (shipped, false);
    }
    match (flags.tuning.origin(), home) {
        (Origin::Defaults, Some(home)) => {
            let is_upgraded = home.upgrade_tuning().unwrap_or_else(|problems| {
                say!("{problems}");
                false
            });
            let own = home.tuning_file().inspect_err(|problems| say!("{problems}"));
            (own.map_or(shipped, Origin::File), is_upgraded)
        }
        (Origin::Defaults, None) => (shipped, false),
        (origin, _) => (origin, false),
    }
}

fn what_to_play(flags: &Flags, level: Option<(LevelId, Document)>) -> Result<Start, Problems> {
    if let Some(path) = &flags.replay {
        return Ok(Start::Replay(Document { name: shown(path), text: read_text(path, FileKind::Replay)?.text }));
    }
    if let Some(path) = &flags.homework {
        return Ok(Start::Homework(Document { name: shown(path), text: read_text(path, FileKind::Homework)?.text }));
    }
    let course = &flags.play.course;
    Ok(match level {
        Some((id, level)) => Start::Level(id, level),
        None => Start::of_course(course.mode.map(Mode::from), course.seed),
    })
}

/// Writes `--record`.
pub fn record(path: &Path, run: &Run) -> Result<(), Problems> {
    write_atomic(path, Replay::of(run).to_string())
}
