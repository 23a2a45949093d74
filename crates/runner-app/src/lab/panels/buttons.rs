//! The rows of buttons at the top of the panel.

use egui::{Button, Ui};
use runner_core::{Outcome, Tuning};

use super::Facts;
use crate::host::Document;
use crate::input::Action;
use crate::lab::Request;
use crate::session::Phase;
use crate::workbench::{Edit, Travel};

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
    let is_in_a_level = facts.play.world().setup().level().is_some();
    let rows = [
        vec![
            Tool::new("Save", "Write the changed values to the tuning file", Request::Save),
            Tool::new("Save a test", "Write the last attempt as a scenario", Request::SaveTest),
            Tool::new("Close", "Changes stay in play", Request::Close),
        ],
        vec![
            travel("Undo", "Ctrl+Z", Travel::Undo),
            travel("Redo", "Ctrl+Y", Travel::Redo),
            Tool::new("Swap", "Switch between this tuning and the one before", Request::Swap)
                .only_if(history.other().is_some()),
            Tool::new(
                "Replay try",
                "Play the last attempt's keys with this tuning, beside its ghost",
                Request::PlayAgain,
            )
            .only_if(is_in_a_level),
        ],
        vec![
            Tool::new(if is_held { "Play" } else { "Pause" }, "Stop and start time", Request::Hold),
            Tool::new("Tick", "Advance one tick", Request::Step),
            Tool::new("Rewind", "Rewind half a second; hold the key to go on", Request::Rewind),
            Tool::new(format!("{:.0}%", 100.0 * facts.speed), "Slow down", Request::Slow),
        ],
    ];
    for row in rows {
        ui.horizontal(|ui| {
            for tool in row {
                show_tool(ui, tool, facts, requests);
            }
        });
    }
    ui.horizontal(|ui| {
        show_presets(ui, facts, requests);
        show_tool(ui, Tool::new("Restart", "Start this run again", Request::Restart), facts, requests);
    });
}

fn show_tool(ui: &mut Ui, tool: Tool, facts: &Facts, requests: &mut Vec<Request>) {
    let label = match key_for(&tool.request, facts) {
        Some(key) => format!("{} ({key})", tool.label),
        None => tool.label,
    };
    if ui.add_enabled(tool.is_enabled, Button::new(label)).on_hover_text(tool.help).clicked() {
        requests.push(tool.request);
    }
}

fn key_for(request: &Request, facts: &Facts) -> Option<String> {
    let keys = facts.services.settings().keys();
    match request {
        Request::Save => Some("Ctrl+S".to_owned()),
        Request::Close => Some(keys.first_name(Action::Lab)),
        // After a death that key retries the jump instead.
        Request::Restart if facts.play.world().outcome() == Outcome::Died => None,
        Request::Restart => Some(keys.first_name(Action::Retry)),
        _ => request.key(keys),
    }
}

fn show_presets(ui: &mut Ui, facts: &Facts, requests: &mut Vec<Request>) {
    let defaults = Document { name: "default".to_owned(), text: String::new() };
    for Document { name, text } in facts.services.host.presets().into_iter().chain([defaults]) {
        if ui.button(&name).on_hover_text("Load this preset; the quiz stays").clicked()
            && let Ok(preset) = Tuning::parse(&name, &text)
        {
            requests.push(Request::Edit(Edit::Preset(preset.into())));
        }
    }
}
