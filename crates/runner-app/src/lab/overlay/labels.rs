//! Each arc's figures. They go behind the take-off if there is room, where they hide neither the arcs nor what lies ahead.

use glam::{Vec2, vec2};
use runner_core::check::{Measured, Press};
use runner_core::{Key, Tuning};

use super::ring::Ring;
use crate::lab::arcs::{InTheWorld, Running, apex};
use crate::layout::Layout;
use crate::picture::{Area, Color, HEIGHT, Picture, WIDTH};
use crate::session::Session;
use crate::view::palette::{CREAM, MIST, RUNNING_COLOR};
use crate::view::tags::{self, TAG_HEIGHT, TAG_TYPE_SIZE};
use crate::view::{hud, marks};
use crate::workbench::words;

/// Type under this many points cannot be read.
const SMALLEST_TYPE: f32 = 9.0;
const LOWEST: f32 = HEIGHT - TAG_HEIGHT / 2.0;
/// From the player at the take-off, or from an arc, to the labels.
const GAP: f32 = 4.0;

struct Line {
    text: String,
    color: Color,
    /// Of its arc's apex. A heading has none, and sits on the line under it.
    y: Option<f32>,
}

pub fn draw(picture: &mut Picture, layout: &Layout, session: &Session, here: &InTheWorld, rings: &[Ring]) {
    // The panel has the same figures.
    if layout.points_in_view(TAG_TYPE_SIZE) < SMALLEST_TYPE {
        return;
    }
    let world = session.world();
    let highest = hud::bottom_in_view(layout, world) + TAG_HEIGHT;
    let lens = session.scene().lens();
    let lines = lines(session, here);
    let at_take_off = marks::figure_at(lens, world, here.jumps.take_off());
    let behind = at_take_off.center().x - here.facing() * (at_take_off.w / 2.0 + GAP);
    let anchor = here.facing().max(0.0);

    // As the take-off scrolls away, or near the level's left end, the view's edge pushes the labels onto the player
    // and the arcs.
    let player = marks::figure(lens, world);
    let mut kept_clear: Vec<_> = rings.iter().map(Ring::area).chain([player]).collect();
    let top = kept_clear.iter().map(|area| area.y).fold(player.y, f32::min);
    let arcs = around_arcs(session, here);
    let stack_from = |top: f32| (0..lines.len()).map(|index| top + index as f32 * TAG_HEIGHT).collect::<Vec<_>>();
    let stack_over = |y: f32| stack_from(y - lines.len() as f32 * TAG_HEIGHT);
    let beside = beside_apexes(&lines, at_take_off.y - TAG_HEIGHT / 2.0, highest);
    let ahead = arcs.center().x + here.facing() * (arcs.w / 2.0 + GAP);
    let under_the_player = stack_from(at_take_off.bottom().max(player.bottom()) + TAG_HEIGHT);
    let places = [
        Column { x: behind, anchor, rows: beside.clone() },
        Column { x: behind, anchor, rows: under_the_player },
        Column { x: behind, anchor, rows: stack_over(top.min(arcs.y)) },
        Column { x: ahead, anchor: 1.0 - anchor, rows: beside },
        Column { x: behind, anchor, rows: stack_over(top) },
        Column { x: 0.0, anchor: 0.0, rows: stack_from(highest) },
        Column { x: WIDTH, anchor: 1.0, rows: stack_from(highest) },
    ];
    let first_clear_of = |kept_clear: &[Area]| {
        places.iter().find(|Column { x, anchor, rows }| {
            lines.iter().zip(rows).all(|(line, &y)| {
                let plate = tags::tag_area(picture, &line.text, vec2(*x, y), *anchor);
                (highest..=LOWEST).contains(&y) && !kept_clear.iter().any(|area| area.overlaps(&plate))
            })
        })
    };
    let over_the_arcs = first_clear_of(&kept_clear);
    kept_clear.push(arcs);
    let place = first_clear_of(&kept_clear).or(over_the_arcs);
    // A player that fills the view leaves no room, and the panel has the same figures.
    let Some(Column { x, anchor, rows }) = place else { return };
    for (line, y) in lines.iter().zip(rows) {
        tags::tag(picture, &line.text, vec2(*x, *y), *anchor, line.color);
    }
}

/// Where the labels might go.
struct Column {
    x: f32,
    /// As a tag's: 0 puts their left ends at `x`, and 1 their right.
    anchor: f32,
    /// The y of each.
    rows: Vec<f32>,
}

/// The least area that holds every arc.
fn around_arcs(session: &Session, here: &InTheWorld) -> Area {
    let running = here.jumps.running.iter().flat_map(Running::arcs);
    let samples = here.jumps.presses.iter().chain(running).flat_map(|arc| &arc.path);
    let points = samples.map(|sample| marks::feet(session.scene().lens(), session.world(), sample.position));
    let (least, most) = points.fold((Vec2::MAX, Vec2::MIN), |(least, most), at| (least.min(at), most.max(at)));
    Area::at(least, most - least).grown(GAP)
}

/// From the top down.
fn lines(session: &Session, here: &InTheWorld) -> Vec<Line> {
    let world = session.world();
    let tuning = world.setup().tuning();
    let heading = |text: String, color| Line { text, color, y: None };
    let of_arc = |press: Press, arc: &Measured, color| Line {
        text: figures(press, arc, tuning),
        color,
        y: Some(marks::feet(session.scene().lens(), world, apex(arc)).y),
    };
    let mut lines = Vec::new();
    if let Some(running) = &here.jumps.running {
        lines.push(heading(format!("running, at {:.0} px/s", tuning.top_speed()), RUNNING_COLOR));
        lines.push(of_arc(Press::Full, &running.full, RUNNING_COLOR));
        lines.push(heading("standing, from 0 px/s".to_owned(), CREAM));
    } else {
        let speed = if world.setup().level().is_some() { tuning[Key::WalkSpeed] } else { here.speed };
        lines.push(heading(format!("at {speed:.0} px/s"), MIST));
    }
    lines.extend(Press::ALL.into_iter().zip(&here.jumps.presses).rev().map(|(press, arc)| of_arc(press, arc, CREAM)));
    lines
}

fn figures(press: Press, Measured { flight, .. }: &Measured, tuning: &Tuning) -> String {
    let height = words::length(flight.height, tuning);
    let distance = words::length(flight.distance, tuning);
    format!("{}  ↑{height}  ↔{distance}  {:.2} s", press.name(), flight.air_time)
}

/// The y of each line: beside its apex if there is room, but never on another line, nor under `head` if that can be.
fn beside_apexes(lines: &[Line], head: f32, mut highest: f32) -> Vec<f32> {
    let mut rows = vec![0.0; lines.len()];
    let mut lowest = head.min(LOWEST);
    for (row, line) in rows.iter_mut().zip(lines).rev() {
        *row = line.y.map_or(lowest, |y| y.min(lowest));
        lowest = *row - TAG_HEIGHT;
    }
    for row in &mut rows {
        *row = row.max(highest);
        highest = *row + TAG_HEIGHT;
    }
    rows
}
