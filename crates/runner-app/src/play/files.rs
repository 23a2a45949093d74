//! The designer's files: taking in their saves, writing the lab's changes to them, and saying how it went.

use runner_core::check::{self, Scenario};
use runner_core::{NoteKind, Problem, Problems};
use runner_export::{Export, Target};

use super::{Config, Play, Venue, course_problems};
use crate::host::{Platform, Reading, ScenarioPlace, TuningId};
use crate::input::Device;
use crate::notices::Urgency;
use crate::records::Choice;
use crate::services::Services;
use crate::workbench::words;

/// Takes in whatever was saved since the last call.
pub fn follow(play: &mut Play, services: &mut Services) {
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
    let notes = |play: &Play| play.venue().level().and_then(|level| Some(level.drawing()?.notes.clone()));
    let notes_before = notes(play);
    if let Some(outcome) = play.reload_level(reading, services)
        && let Venue::Level { file, .. } = play.venue()
    {
        announce(file.name(), outcome, services);
        if notes(play) != notes_before {
            say_how_map_was_read(play, services);
        }
    }
}

fn reload_tuning(play: &mut Play, id: &TuningId, reading: Reading, services: &mut Services) {
    let (name, outcome) =
        play.tune_file(id, services, |bench, _, apply| (bench.file().name().to_owned(), bench.reload(reading, apply)));
    match outcome {
        None => {}
        Some(Ok(_)) if id != play.workbench().id() => {
            announce(&name, Ok(format!("{} is played in its place here", play.workbench().name())), services);
        }
        Some(Ok(news)) => {
            announce(&name, Ok(news), services);
            say_notes(play, services);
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

/// Says what `--set` changes in the file without naming it, and what the tuning leaves with no effect or no course.
pub fn say_notes(play: &Play, services: &mut Services) {
    for note in play.workbench().notes() {
        services.host.say(&format!("note: {note}"));
    }
    for warning in play.workbench().warnings() {
        services.caution(&warning);
    }
    if matches!(play.venue(), Venue::Demo)
        && let Some(problems) = course_problems(play.tuning())
    {
        let name = play.workbench().name();
        let reasons: Vec<_> =
            problems.iter().map(|problem| format!("{}; {}", problem.fault(), problem.cure())).collect();
        services.host.say(&format!("note: {name} plays only levels and the lab, as {}", reasons.join("; ")));
    }
}

/// Writes the unsaved values into the file in play. False if that failed.
pub fn save_tuning(play: &mut Play, services: &mut Services) -> bool {
    save(play, &play.workbench().id().clone(), services)
}

/// Saves each file that has unsaved values. A built-in preset has no file, so its values are left for a draft.
pub fn save_all(play: &mut Play, services: &mut Services) -> bool {
    let changed = play.benches().all().filter(|bench| !bench.unsaved().is_empty() && !bench.is_built_in());
    let ids: Vec<_> = changed.map(|bench| bench.id().clone()).collect();
    ids.iter().all(|id| save(play, id, services))
}

/// Writes the unsaved values into the file as it is now.
fn save(play: &mut Play, id: &TuningId, services: &mut Services) -> bool {
    let reading = if let TuningId::BuiltIn(name) = id {
        let cure =
            "give the level a tuning file as its `config`; until then, the changes stay with this preset's levels";
        Err(Problem::new(name, "it is built in, so there is no file to save to", cure).into())
    } else {
        services.host.read_tuning(id)
    };
    let mut was = String::new();
    let saved = reading.and_then(|text| {
        // Somebody may have saved a moment ago.
        reload_tuning(play, id, Ok(text.clone()), services);
        was = play.benches().main().file_quiz();
        play.tune_file(id, services, |bench, services, apply| bench.save(&text, &mut *services.host, apply))
    });
    let name = play.benches().get(id).map_or("", |bench| bench.name());
    match saved {
        Ok(saved) if saved.keys.is_empty() => services.notify(format!("Nothing to save: {name} is unchanged")),
        Ok(saved) => {
            let keys = words::names(&saved.written);
            let clashes = if saved.has_clashes { "; the file's own values are kept in comments" } else { "" };
            services.host.say(&format!("saved {name}: {keys}{clashes}"));
            services.notify(format!("Saved {keys} to {name}{clashes}"));
            if *id == TuningId::Main {
                services.records.choose(Choice::Unpick(saved.keys));
                if services.settings().picked_over() == Some(&was) {
                    services.records.choose(Choice::PicksOver { was, now: play.benches().main().file_quiz() });
                }
            }
        }
        Err(problems) => {
            services.warn(format!("The save failed. Your changes are still in play.\n{problems}"));
            return false;
        }
    }
    true
}

/// Writes the last attempt, played with the tuning in play, as a scenario.
pub fn save_test(play: &Play, services: &mut Services) {
    match write_scenario(play, services) {
        Ok(news) => services.notify(news),
        Err(problems) => services.warn(format!("No test was saved.\n{problems}")),
    }
}

pub fn export(target: Target, play: &Play, services: &mut Services) {
    let export = Export::of_world(target, play.world());
    match services.host.give_export(&export) {
        Ok(place) if export.left_out.is_empty() => services.notify(format!("Exported to {place}")),
        Ok(place) => services.notify(format!("Exported to {place}\nNot carried over: {}", export.left_out.join(", "))),
        Err(problems) => services.warn(format!("The export failed.\n{problems}")),
    }
}

fn write_scenario(play: &Play, services: &mut Services) -> Result<String, Problems> {
    let Some(attempt) = play.last_attempt() else {
        return Err(Problem::new("", "there is no try to save", "make a jump first").into());
    };
    let run = attempt.played_with(play.tuning())?;
    let in_file = play.workbench().file_tuning()?;
    // A test of a preset must not fail when the tuning file, which had no say in it, changes.
    let bench = play.workbench();
    let preset = bench.preset_name().or(bench.is_built_in().then_some(bench.name()));
    let text_for = |place: ScenarioPlace| {
        let config = place.tuning_path.filter(|_| preset.is_none());
        Scenario::text_of(&run, place.name, config.map(|path| (path, &in_file)))
    };
    let path = services.host.write_scenario(bench.id(), &text_for)?;
    services.host.say(&format!("saved {path}; run it with: runner-headless test {path}"));
    let seconds = run.world().seconds();
    if services.host.platform() == Platform::Page {
        return Ok(format!("Downloaded your last try ({seconds:.1} s) as {path}, with its own copy of the tuning"));
    }
    let mut news = format!("Saved your last try ({seconds:.1} s) as {path}");
    if let Some(name) = preset {
        news += &format!(", with its own copy of {name}");
    } else if in_file != *play.tuning() {
        news += ". It carries its own values where the file differs; save the tuning first to guard those too";
    }
    Ok(news)
}

/// Says in the terminal that the level's own tuning or a feel is played in place of the tuning file, if one is.
pub fn say_stand_in(play: &Play, services: &mut Services) {
    let bench = play.workbench();
    if matches!(play.venue(), Venue::Level { config: Config::Own(_), .. }) {
        services.host.say(&format!("note: this level is played with its own `config`, {}", bench.name()));
    } else if let Some(name) = bench.preset_name() {
        let file = bench.file().name();
        services.host.say(&format!("note: {name}, picked under Feel in the main menu, is played in place of {file}"));
    }
}

/// Says that a level is played with the tuning file, if that is because the feel is the wrong size for it.
pub fn say_unsuited_feel(play: &Play, services: &mut Services) {
    // It would lie over the buttons for thumbs, and the corner of the screen says so too.
    if let Some(name) = play.unsuited_feel(services)
        && services.device != Device::Touch
    {
        services.notify(format!("This level is played with your tuning: {name} is the wrong size for it"));
    }
}

/// Says that the lab's changes are still in play over a preset, which is then not as its name promises.
pub fn say_changes_to_preset(play: &Play, services: &mut Services) {
    let unsaved = play.workbench().unsaved();
    let is_the_levels_own = matches!(play.venue(), Venue::Level { config: Config::Own(_), .. });
    if (is_the_levels_own || play.workbench().preset_name().is_some()) && !unsaved.is_empty() {
        let name = play.workbench().name();
        services.notify(format!("The lab's unsaved changes are played over {name}: {}", words::names(&unsaved)));
    }
}

/// Says how the level's map was read, if it has one: each note in the terminal, and on screen what is not as it was drawn.
pub fn say_how_map_was_read(play: &Play, services: &mut Services) {
    let Venue::Level { level, file, .. } = play.venue() else { return };
    let Some(drawing) = level.drawing() else { return };
    for note in &drawing.notes {
        services.host.say(&format!("note: {}: {note}", file.name()));
    }
    let doubts: Vec<_> = drawing.notes.iter().filter(|note| note.kind != NoteKind::Guessed).collect();
    match &doubts[..] {
        [] => {}
        [only] => services.notices.show(&only.to_string(), Urgency::Caution),
        _ => {
            let (caveat, log) = (drawing.caveat().unwrap_or("unused"), services.host.platform().log_name());
            services
                .notices
                .show(&format!("{} things in the map are {caveat}: see {log}", doubts.len()), Urgency::Caution);
        }
    }
    if let Some(warning) = check::warnings(play.world()).first() {
        services.caution(&format!("{}; {}", warning.fault(), warning.cure()));
    }
}
