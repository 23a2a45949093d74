//! Takes in what an editor saves to the designer's files.

use runner_core::Problems;

use super::{Play, Venue, notes};
use crate::host::{Reading, TuningId};
use crate::services::Services;

/// Takes in whatever was saved since the last call.
pub fn follow_files(play: &mut Play, services: &mut Services) {
    for id in [TuningId::Main, play.workbench().id().clone()] {
        if let Some(reading) = services.host.changed_tuning(&id) {
            reload_tuning(play, &id, reading, services);
        }
    }
    if let Some(reading) = services.host.changed_level() {
        reload_level(play, reading, services);
    }
}

fn reload_level(play: &mut Play, reading: Reading, services: &mut Services) {
    let map_notes = |play: &Play| play.venue().level().map(|level| level.notes().to_vec());
    let notes_before = map_notes(play);
    if let Some(outcome) = play.reload_level(reading, services)
        && let Venue::Level { file, .. } = play.venue()
    {
        let is_in_play = outcome.is_ok();
        announce(file.name(), outcome, services);
        if map_notes(play) != notes_before {
            notes::say_how_map_was_read(play, services);
        }
        if is_in_play {
            notes::say_level_warning(play, services);
        }
    }
}

pub(super) fn reload_tuning(play: &mut Play, id: &TuningId, reading: Reading, services: &mut Services) {
    let (name, outcome) =
        play.tune_file(id, services, |bench, _, apply| (bench.file().name().to_owned(), bench.reload(reading, apply)));
    match outcome {
        None => {}
        Some(Ok(_)) if id != play.workbench().id() => {
            announce(&name, Ok(format!("{} is played in its place here", play.workbench().name())), services);
        }
        Some(Ok(news)) => {
            announce(&name, Ok(news), services);
            notes::say_notes(play, services);
        }
        Some(refusal) => announce(&name, refusal, services),
    }
}

fn announce(name: &str, outcome: Result<String, Problems>, services: &mut Services) {
    match outcome {
        Ok(news) => {
            services.host.say(&format!("reloaded {name}: {news}"));
            services.notify(format!("Reloaded: {news}"));
        }
        // The file keeps its problems on screen until they are mended.
        Err(problems) => {
            services.host.say(&problems.to_string());
            services.notices.clear();
        }
    }
}
