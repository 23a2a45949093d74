//! The strip under the game: what the player is doing, asked beside measured, and height over time.

use egui::{Color32, Grid, RichText, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Line, LineStyle, Plot};
use runner_core::State;
use runner_core::check::{Flight, Press, Sample};

use super::Lab;
use super::panel::{Facts, color, short};
use crate::view::palette::state_color;

/// The least room for a label on the time axis, in points.
const TIME_LABEL_ROOM: f32 = 36.0;
/// The least room between two lines of the grid, in points. The plot gives its `base_step_size` for this much.
const GRID_ROOM: f32 = 8.0;

/// Marks 1, 2 or 5 times a power of ten apart. With powers of ten alone, a narrow plot has room to label only 0.
fn time_marks(input: GridInput) -> Vec<GridMark> {
    let least = input.base_step_size * f64::from((TIME_LABEL_ROOM + 2.0) / GRID_ROOM);
    let power = 10.0_f64.powf(least.log10().floor());
    let step_size = [1.0, 2.0, 5.0].map(|times| times * power).into_iter().find(|&step| step >= least);
    let step_size = step_size.unwrap_or(10.0 * power);
    let values = (0..100).map(|index| f64::from(index) * step_size).take_while(|&value| value <= input.bounds.1);
    values.map(|value| GridMark { value, step_size }).collect()
}

impl Lab {
    pub(super) fn readout(&self, ui: &mut Ui, facts: &Facts) {
        let (player, Some((tuning, jumps))) = (facts.world.player(), &self.measured) else { return };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(350.0);
                ui.horizontal(|ui| {
                    ui.label(RichText::new(player.state.name()).color(color(state_color(player.state))).strong());
                    ui.label(format!(
                        "speed {:.0}, {:.0} px/s    fuel {:.3} s",
                        player.velocity.x, player.velocity.y, player.fuel_seconds
                    ));
                });
                ui.weak(format!("tick {}    ticks lost to slow frames: {}", facts.world.tick(), facts.dropped_ticks));
                Grid::new("jumps").striped(true).min_col_width(34.0).spacing([14.0, 3.0]).show(ui, |ui| {
                    ["", "height, px", "to apex, s", "in the air, s"]
                        .into_iter()
                        .for_each(|heading| _ = ui.weak(heading));
                    ui.end_row();
                    for (press, measured) in Press::ALL.into_iter().zip(jumps) {
                        let figures = |flight: &Flight| {
                            [
                                format!("{:.1}", flight.height),
                                format!("{:.3}", flight.time_to_apex),
                                format!("{:.3}", flight.air_time),
                            ]
                        };
                        ui.label(press.name());
                        figures(&press.asked(tuning))
                            .into_iter()
                            .zip(figures(&measured.flight))
                            .for_each(|(asked, measured)| _ = ui.label(format!("{asked} / {measured}")));
                        ui.end_row();
                    }
                });
                ui.weak("asked / measured, on level ground");
                ui.horizontal(|ui| {
                    State::ALL[1..].iter().for_each(|&state| {
                        _ = ui.colored_label(color(state_color(state)), format!("▬ {}", state.name()))
                    })
                });
            });

            let axis = |hints: AxisHints<'static>, unit: &'static str, room: f32| {
                vec![
                    hints
                        .label_spacing(room..=room + 1.0)
                        .formatter(move |mark, _| format!("{} {unit}", short(mark.value))),
                ]
            };
            let plot = Plot::new("height")
                // A label at the very end of the axis sticks out by half its width.
                .width(ui.available_width() - 12.0)
                .custom_x_axes(axis(AxisHints::new_x(), "s", TIME_LABEL_ROOM))
                .custom_y_axes(axis(AxisHints::new_y().min_thickness(44.0), "px", 18.0))
                .x_grid_spacer(time_marks)
                .allow_drag(false)
                .allow_zoom(false)
                .allow_scroll(false)
                .allow_boxed_zoom(false);
            plot.show(ui, |plot| {
                // A very long jump has far more ticks than the plot has pixels.
                let points = |samples: &[Sample]| {
                    let thinned = samples.iter().step_by(samples.len() / 300 + 1).chain(samples.last());
                    thinned.map(|sample| [sample.seconds, sample.position.y]).collect::<Vec<_>>()
                };
                for old in self.other.iter().flat_map(|(_, jumps)| jumps) {
                    plot.line(
                        Line::new("before", points(&old.path)).color(Color32::GRAY).style(LineStyle::dashed_dense()),
                    );
                }
                for jump in jumps {
                    let mut start = 0;
                    for run in jump.path.chunk_by(|a, b| a.state == b.state) {
                        let joined = &jump.path[start.max(1) - 1..start + run.len()];
                        plot.line(
                            Line::new(run[0].state.name(), points(joined))
                                .color(color(state_color(run[0].state)))
                                .width(2.0_f32),
                        );
                        start += run.len();
                    }
                }
            });
        });
    }
}
