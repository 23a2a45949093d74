//! Writes the lab's work out: to the tuning file, as a test, or as code for another engine.

use runner_core::check::Scenario;
use runner_core::{Problem, Problems};
use runner_export::{Export, Target};

use super::Play;
use super::follow::reload_tuning;
use crate::host::{Platform, ScenarioPlace, TuningId};
use crate::records::Choice;
use crate::services::Services;
use crate::workbench::words;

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
