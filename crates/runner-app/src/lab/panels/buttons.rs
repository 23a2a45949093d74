//! The rows of buttons at the top of the panel.

use egui::{Button, Ui};
use runner_core::Outcome;
use runner_export::Target;

use super::Facts;
use crate::host::{Errand, Platform};
use crate::input::{Action, Device, Pad};
use crate::lab::Request;
use crate::play::Venue;
use crate::session::Phase;
use crate::workbench::Travel;

struct Tool {
    label: String,
    help: &'static str,
    request: Request,
    is_enabled: bool,
}

impl Tool {
    fn new(label: impl Into<String>, help: &'static str, request: Request) -> Self {
        Self { label: label.into(), help, request, is_enabled: true }
    }

    fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

pub fn show(ui: &mut Ui, facts: &Facts, requests: &mut Vec<Request>) {
    let history = facts.play.workbench().history();
    let travel = |label: &str, help, travel| {
        Tool::new(label, help, Request::Travel(travel)).only_if(history.next(travel).is_some())
    };
    let is_held = facts.play.session().phase() == Phase::Held;
    let rows = [
        vec![
            Tool::new("Save", "Write the changed values to the tuning file", Request::Save),
            Tool::new("Save a test", "Write the last try as a scenario", Request::SaveTest),
        ],
        vec![
            travel("Undo", "Ctrl+Z", Travel::Undo),
            travel("Redo", "Ctrl+Y", Travel::Redo),
            Tool::new("Swap", "Switch between this tuning and the one before", Request::Swap)
                .only_if(history.other().is_some()),
            Tool::new("Replay try", "Play the last try's keys with this tuning, beside its ghost", Request::PlayAgain)
                .only_if(facts.is_in_a_level()),
        ],
        vec![
            Tool::new(if is_held { "Play" } else { "Pause" }, "Stop and start time", Request::Hold),
            Tool::new("Tick", "Advance one tick", Request::Step),
            Tool::new("Rewind", "Rewind half a second; hold the key to go on", Request::Rewind),
            Tool::new(format!("{:.0}%", 100.0 * facts.speed), "Slow down", Request::Slow),
        ],
    ];
    let show_row = |ui: &mut Ui, row: Vec<Tool>, requests: &mut Vec<Request>| {
        for tool in row {
            show_tool(ui, tool, facts, requests);
        }
    };
    let [files, changes, time] = rows;
    ui.horizontal_wrapped(|ui| {
        show_row(ui, files, requests);
        if !facts.fit.is_compact() {
            show_close(ui, facts, requests);
        }
    });
    if facts.services.host.platform() == Platform::Page {
        let errands = vec![
            Tool::new(
                "Copy link",
                "A link to this tuning, and to what is being played",
                Request::Errand(Errand::CopyLink),
            ),
            Tool::new("Files and links", "Edit the tuning's text, open and download", Request::Errand(Errand::Files)),
        ];
        ui.horizontal_wrapped(|ui| show_row(ui, errands, requests));
    }
    for row in [changes, time] {
        ui.horizontal_wrapped(|ui| show_row(ui, row, requests));
    }
    ui.horizontal_wrapped(|ui| {
        show_presets(ui, facts, requests);
        show_tool(ui, Tool::new("Restart", "Start this run again", Request::Restart), facts, requests);
        if let Venue::PracticeGround(ground) = facts.play.venue() {
            let refit = Tool::new("Refit", "Make the practice ground anew, for this jump", Request::Refit);
            show_tool(ui, refit.only_if(!ground.is_exact()), facts, requests);
        }
        let exports = [
            ("To Godot", "Export this movement as a script, and a project that plays it", Target::Godot),
            ("To Unity", "Export this movement as C#", Target::CSharp),
        ];
        for (label, help, target) in exports {
            show_tool(ui, Tool::new(label, help, Request::Export(target)), facts, requests);
        }
    });
}

pub fn show_close(ui: &mut Ui, facts: &Facts, requests: &mut Vec<Request>) {
    show_tool(ui, Tool::new("Close", "Changes stay in play", Request::Close), facts, requests);
}

fn show_tool(ui: &mut Ui, tool: Tool, facts: &Facts, requests: &mut Vec<Request>) {
    let label = match shortcut(&tool.request, facts) {
        Some(key) => format!("{} ({key})", tool.label),
        None => tool.label,
    };
    if ui.add_enabled(tool.is_enabled, Button::new(label)).on_hover_text(tool.help).clicked() {
        requests.push(tool.request);
    }
}

/// The name of what does the same, on the device in use.
fn shortcut(request: &Request, facts: &Facts) -> Option<String> {
    let keys = facts.services.settings().keys();
    match (facts.fit.device, request) {
        (Device::Touch, _) => None,
        // After a death that key retries the jump instead.
        (_, Request::Restart) if facts.play.world().outcome() == Outcome::Died => None,
        (Device::Keyboard, Request::Save) => Some("Ctrl+S".to_owned()),
        (Device::Keyboard, Request::Close) => Some(keys.first_name(Action::Lab)),
        (Device::Keyboard, Request::Restart) => Some(keys.first_name(Action::Retry)),
        (Device::Keyboard, _) => request.key(keys),
        (Device::Gamepad, Request::Close) => Some(Pad::Select.label().to_owned()),
        (Device::Gamepad, Request::Restart) => Some(Pad::West.label().to_owned()),
        (Device::Gamepad, _) => request.button().map(|button| button.label().to_owned()),
    }
}

fn show_presets(ui: &mut Ui, facts: &Facts, requests: &mut Vec<Request>) {
    for name in facts.services.host.presets() {
        if ui.button(name).on_hover_text("Load this preset; the quiz keeps its sums and times").clicked() {
            requests.push(Request::LoadPreset(name));
        }
    }
}
