//! What the player is doing, and each jump as asked beside as measured.

use egui::{Grid, RichText, Ui};
use runner_core::State;
use runner_core::check::Press;

use crate::lab::arcs::OnLevelGround;
use crate::session::Session;
use crate::view::palette::state_color;

pub fn show(ui: &mut Ui, session: &Session, now: &OnLevelGround) {
    let player = session.world().player();
    // Nothing here is pressed, so no row needs room for a finger.
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(player.state.name()).color(state_color(player.state)).strong());
        let speed = player.velocity;
        ui.label(format!("speed {:.0}, {:.0} px/s    fuel {:.3} s", speed.x, speed.y, player.fuel_seconds));
    });
    ui.weak(format!("tick {}    ticks lost to slow frames: {}", session.world().tick(), session.dropped_ticks()));
    let gap = if ui.available_width() < 340.0 { 4.0 } else { 14.0 };
    Grid::new("jumps").striped(true).min_col_width(34.0).spacing([gap, 3.0]).show(ui, |ui| table(ui, now));
    ui.weak("asked / measured, on level ground");
    ui.horizontal_wrapped(|ui| {
        for &state in State::ALL.iter().filter(|&&state| state != State::Grounded) {
            ui.colored_label(state_color(state), format!("▬ {}", state.name()));
        }
    });
}

fn table(ui: &mut Ui, now: &OnLevelGround) {
    for heading in ["", "height, px", "to apex, s", "in the air, s"] {
        ui.weak(heading);
    }
    ui.end_row();
    for (press, jump) in Press::ALL.into_iter().zip(&now.jumps) {
        let asked = press.asked(&now.tuning);
        let measured = jump.flight;
        ui.label(press.name());
        ui.label(format!("{:.1} / {:.1}", asked.height, measured.height));
        ui.label(format!("{:.3} / {:.3}", asked.time_to_apex, measured.time_to_apex));
        ui.label(format!("{:.3} / {:.3}", asked.air_time, measured.air_time));
        ui.end_row();
    }
}
