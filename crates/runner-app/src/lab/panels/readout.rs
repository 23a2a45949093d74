//! What the player is doing, and each jump as asked beside as measured.

use egui::{Grid, RichText, Ui};
use runner_core::check::{Flight, Press};
use runner_core::{Key, State, Tuning};

use crate::lab::arcs::OnLevelGround;
use crate::session::Session;
use crate::view::palette::{RUNNING_COLOR, state_color};
use crate::workbench::words;

const ROW_HEIGHT: f32 = 15.0;

pub fn show(ui: &mut Ui, session: &Session, now: &OnLevelGround) {
    let player = session.world().player();
    let is_in_a_level = session.world().setup().level().is_some();
    // Nothing here is pressed, so no row needs room for a finger.
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(player.state.name()).color(state_color(player.state)).strong());
        let speed = player.velocity;
        ui.label(format!("speed {:.0}, {:.0} px/s    fuel {:.3} s", speed.x, speed.y, player.fuel_seconds));
    });
    ui.weak(format!("tick {}    ticks lost to slow frames: {}", session.world().tick(), session.dropped_ticks()));
    let gap = if ui.available_width() < 340.0 { 4.0 } else { 10.0 };
    let grid = Grid::new("jumps").striped(true).min_col_width(24.0).spacing([gap, 2.0]);
    grid.show(ui, |ui| table(ui, now, is_in_a_level));
    if is_in_a_level {
        let measured = now.jumps.fastest_full().flight.distance;
        let tiles = words::in_tiles(measured, &now.tuning);
        let speed = now.tuning.top_speed();
        ui.label(format!("at {speed:.0} px/s it goes {:.1} / {measured:.1} px{tiles}", now.asked_running.distance));
    }
    ui.weak("asked / measured, on level ground");
    ui.horizontal_wrapped(|ui| {
        let can_slide = is_in_a_level && now.tuning.is_on(Key::WallSlideSpeed);
        let airborne = State::ALL.iter().copied().filter(|&state| state != State::Grounded);
        for state in airborne.chain(can_slide.then_some(State::Sliding)) {
            ui.colored_label(state_color(state), format!("▬ {}", state.name()));
        }
    });
}

fn table(ui: &mut Ui, now: &OnLevelGround, is_in_a_level: bool) {
    let tiles = now.tuning.is_on(Key::TileSize).then_some("tiles");
    for heading in ["", "height, px"].into_iter().chain(tiles).chain(["to apex, s", "in the air, s"]) {
        ui.weak(heading);
    }
    ui.end_row();
    for ((press, asked), jump) in Press::ALL.into_iter().zip(now.asked).zip(&now.jumps.presses) {
        ui.label(press.name());
        figures(ui, asked, jump.flight, &now.tuning);
    }
    if is_in_a_level {
        ui.colored_label(RUNNING_COLOR, "running");
        figures(ui, now.asked_running, now.jumps.fastest_full().flight, &now.tuning);
    }
}

/// The rest of a row.
fn figures(ui: &mut Ui, asked: Flight, measured: Flight, tuning: &Tuning) {
    ui.label(format!("{:.1} / {:.1}", asked.height, measured.height));
    if let Some(tiles) = words::tiles(measured.height, tuning) {
        ui.label(format!("{tiles:.1}"));
    }
    ui.label(format!("{:.3} / {:.3}", asked.time_to_apex, measured.time_to_apex));
    ui.label(format!("{:.3} / {:.3}", asked.air_time, measured.air_time));
    ui.end_row();
}
