//! What a designer should know of the tuning and the level in play.

use runner_core::{NoteKind, check};

use super::{Config, Play, Venue, course_problems};
use crate::input::Device;
use crate::notices::Urgency;
use crate::services::Services;
use crate::workbench::words;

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
            let caveat = drawing.caveat().unwrap_or("unused");
            let log = services.host.platform().log_name();
            services
                .notices
                .show(&format!("{} things in the map are {caveat}: see {log}", doubts.len()), Urgency::Caution);
        }
    }
}

/// Cautions against the first thing in the level that its author can hardly mean.
pub fn say_level_warning(play: &Play, services: &mut Services) {
    if matches!(play.venue(), Venue::Level { .. })
        && let Some(warning) = check::warnings(play.world()).first()
    {
        services.caution(&format!("{}; {}", warning.fault(), warning.cure()));
    }
}
