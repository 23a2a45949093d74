//! Speed over time on foot: speeding up, then stopping or turning.

use egui::{Grid, RichText, Ui};
use egui_plot::{Line, LineStyle};
use runner_core::Tuning;
use runner_core::check::{Footwork, Ramp};

use super::plot;
use crate::picture::Color;
use crate::view::palette::{CREAM, GREY, RUNNING_COLOR};
use crate::workbench::words;

const ROW_HEIGHT: f32 = 13.0;
const TABLE_HEIGHT: f32 = 4.0 * ROW_HEIGHT + 8.0;
/// The plot stays at top speed for this share of the time to reach it and stop, and at least this long.
const CRUISE_SHARE: f64 = 0.25;
const LEAST_CRUISE_SECONDS: f64 = 0.1;

struct Gait {
    name: &'static str,
    color: Color,
    footwork: Footwork,
}

fn gaits(tuning: &Tuning) -> Vec<Gait> {
    let walk = Gait { name: "walk", color: CREAM, footwork: Footwork::walking(tuning) };
    let sprint = Footwork::sprinting(tuning).map(|footwork| Gait { name: "sprint", color: RUNNING_COLOR, footwork });
    [walk].into_iter().chain(sprint).collect()
}

pub fn show(ui: &mut Ui, tuning: &Tuning, before: Option<&Tuning>) {
    let now = gaits(tuning);
    let Footwork { speed_up, stop, .. } = now[0].footwork;
    let cruise_seconds = (CRUISE_SHARE * (speed_up.seconds + stop.seconds)).max(LEAST_CRUISE_SECONDS);
    let up_and_down = |Footwork { top_speed, speed_up, stop, .. }: Footwork| {
        let let_go = speed_up.seconds + cruise_seconds;
        vec![[0.0, 0.0], [speed_up.seconds, top_speed], [let_go, top_speed], [let_go + stop.seconds, 0.0]]
    };
    plot::over_time(ui, "speed", "px/s").height(ui.available_height() - TABLE_HEIGHT).show(ui, |plot| {
        for old in before.map(gaits).unwrap_or_default() {
            plot.line(Line::new("before", up_and_down(old.footwork)).color(GREY).style(LineStyle::dashed_dense()));
        }
        for &Gait { name, color, footwork } in &now {
            let let_go = footwork.speed_up.seconds + cruise_seconds;
            let turn = vec![[let_go, footwork.top_speed], [let_go + footwork.turn.seconds, 0.0]];
            plot.line(Line::new("turn", turn).color(color).width(2.0_f32).style(LineStyle::Dotted { spacing: 6.0 }));
            plot.line(Line::new(name, up_and_down(footwork)).color(color).width(2.0_f32));
        }
    });
    Grid::new("ramps").min_row_height(ROW_HEIGHT).spacing([8.0, 0.0]).show(ui, |ui| table(ui, &now, tuning));
}

fn table(ui: &mut Ui, gaits: &[Gait], tuning: &Tuning) {
    ui.small("");
    for gait in gaits {
        let heading = format!("{} {:.0} px/s", gait.name, gait.footwork.top_speed);
        ui.label(RichText::new(heading).small().color(gait.color));
    }
    ui.end_row();
    let mut row = |name: &str, ramp_of: fn(&Footwork) -> Ramp| {
        ui.label(RichText::new(name).small().weak());
        for Ramp { seconds, distance, .. } in gaits.iter().map(|gait| ramp_of(&gait.footwork)) {
            let figures = format!("{seconds:.2} s ↔{}", words::length(distance, tuning));
            ui.small(if seconds == 0.0 { "at once" } else { &figures });
        }
        ui.end_row();
    };
    row("speed up", |footwork| footwork.speed_up);
    row("stop", |footwork| footwork.stop);
    row("turn ···", |footwork| footwork.turn);
}
