//! Height over time, for each jump.

use egui::Ui;
use egui_plot::{AxisHints, GridInput, GridMark, Line, LineStyle, Plot, PlotUi};
use runner_core::Key;
use runner_core::check::Sample;

use crate::lab::arcs::OnLevelGround;
use crate::lab::steps::{round_pitch, short};
use crate::view::palette::{GREY, RUNNING_COLOR, state_color};

/// The least room for a label on each axis, in points.
const TIME_LABEL_ROOM: f32 = 36.0;
const HEIGHT_LABEL_ROOM: f32 = 18.0;
/// The least room between two lines of the grid, in points. The plot gives its `base_step_size` for this much.
const GRID_ROOM: f32 = 8.0;
/// A label at the very end of the axis sticks out by about this much.
const OVERHANG: f32 = 12.0;
/// A very long jump has far more ticks than the plot has pixels.
const MOST_POINTS: usize = 300;

/// An empty plot of something in `unit`, as wide as there is room for.
pub fn over_time(ui: &Ui, name: &str, unit: &'static str) -> Plot<'static> {
    Plot::new(name)
        .width(ui.available_width() - OVERHANG)
        .custom_x_axes(vec![axis(AxisHints::new_x(), "s", TIME_LABEL_ROOM)])
        .custom_y_axes(vec![axis(AxisHints::new_y().min_thickness(44.0), unit, HEIGHT_LABEL_ROOM)])
        .x_grid_spacer(|input| marks(input, TIME_LABEL_ROOM))
        .y_grid_spacer(|input| marks(input, HEIGHT_LABEL_ROOM))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
}

pub fn show(ui: &mut Ui, now: &OnLevelGround, before: Option<&OnLevelGround>, is_in_a_level: bool) {
    over_time(ui, "height", "px").show(ui, |plot| {
        for old in before.iter().flat_map(|before| &before.jumps.presses) {
            plot.line(Line::new("before", points(&old.path)).color(GREY).style(LineStyle::dashed_dense()));
        }
        if is_in_a_level && now.tuning[Key::RunningJumpScale] != 1.0 {
            let running = Line::new("running", points(&now.jumps.fastest_full().path));
            plot.line(running.color(RUNNING_COLOR).width(2.0_f32).style(LineStyle::dashed_dense()));
        }
        for jump in &now.jumps.presses {
            line_by_state(plot, &jump.path);
        }
    });
}

fn axis(hints: AxisHints<'static>, unit: &'static str, room: f32) -> AxisHints<'static> {
    hints.label_spacing(room..=room + 1.0).formatter(move |mark, _| format!("{} {unit}", short(mark.value)))
}

/// Marks 1, 2 or 5 times a power of ten apart. With powers of ten alone, a narrow plot has room to label only 0.
fn marks(input: GridInput, label_room: f32) -> Vec<GridMark> {
    let step_size = round_pitch(input.base_step_size * f64::from((label_room + 2.0) / GRID_ROOM));
    let values = (0..100).map(|index| f64::from(index) * step_size).take_while(|&value| value <= input.bounds.1);
    values.map(|value| GridMark { value, step_size }).collect()
}

fn points(samples: &[Sample]) -> Vec<[f64; 2]> {
    let thinned = samples.iter().step_by(samples.len() / MOST_POINTS + 1).chain(samples.last());
    thinned.map(|sample| [sample.seconds, sample.position.y]).collect()
}

fn line_by_state(plot: &mut PlotUi, path: &[Sample]) {
    let mut start: usize = 0;
    for stretch in path.chunk_by(|a, b| a.state == b.state) {
        let state = stretch[0].state;
        // It begins at the end of the stretch before, so that the line has no gaps.
        let joined = &path[start.saturating_sub(1)..start + stretch.len()];
        plot.line(Line::new(state.name(), points(joined)).color(state_color(state)).width(2.0_f32));
        start += stretch.len();
    }
}
