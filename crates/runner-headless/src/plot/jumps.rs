//! The arcs of the three presses, and of the running jump.

use runner_core::check::{Measured, Sample};
use runner_core::{DVec2, Key, Rect, Setup, Tuning};

use super::axis::Axis;
use super::page::page;
use super::panel::{Axes, Panel, Stroke};
use crate::flight::{Jump, top_speed_key};
use crate::layout::{length, rounded};
use crate::ruler::{PIXELS, Ruler};

const PANEL_HEIGHT: f64 = 260.0;
/// The axes reach this many times as far as the arcs, which leaves room for the labels.
const HEADROOM: DVec2 = DVec2::new(1.04, 1.15);
/// Arcs whose tops and ends differ by less than this share are one arc to the eye.
const SAME_ARC: f64 = 1e-6;

struct Arc<'a> {
    jump: Jump,
    measured: Measured,
    tuning: &'a Tuning,
    is_old: bool,
}

/// Where the jumps are shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Grounds {
    All,
    Levels,
}

pub fn jumps(tuning: &Tuning) -> String {
    page(&panels(tuning, None, Grounds::All), &[])
}

pub fn changed_jumps(tuning: &Tuning, old: &Tuning) -> String {
    page(&panels(tuning, Some(old), Grounds::All), &[])
}

/// The jumps over time, and over distance in a level and on a course, with those of an `old` tuning dashed.
pub fn panels(tuning: &Tuning, old: Option<&Tuning>, grounds: Grounds) -> Vec<Panel> {
    let arcs_of = |tuning, is_old| Jump::ALL.map(|jump| Arc { jump, measured: jump.measure(tuning), tuning, is_old });
    let mut arcs = Vec::from(arcs_of(tuning, false));
    if let Some(old) = old {
        arcs.extend(arcs_of(old, true));
    }
    let all: Vec<_> = arcs.iter().collect();
    let on_course: Vec<_> = arcs.iter().filter(|arc| arc.jump != Jump::Running && allows_course(arc.tuning)).collect();

    let ruler = Ruler::of(tuning);
    let time = Axis::seconds("time from the press");
    let distance = Axis::pixels("distance from the press", ruler);
    let walk = speed_in_words(&all, |_| Key::WalkSpeed);
    let top = speed_in_words(&all, top_speed_key);
    let in_level = if top == walk {
        format!("In a level, at {walk}")
    } else {
        format!("In a level, at {walk}; running from {top}")
    };
    let mut panels = vec![
        panel("Height over time", time, ruler, &all, |_, sample| sample.seconds),
        panel(&in_level, distance, ruler, &all, distance_in_level),
    ];
    if grounds == Grounds::All && !on_course.is_empty() {
        let title = format!("On a course, at {}", speed_in_words(&on_course, |_| Key::RunSpeed));
        panels.push(panel(&title, distance, ruler, &on_course, |_, sample| sample.position.x));
    }
    panels
}

fn allows_course(tuning: &Tuning) -> bool {
    Setup::runner(tuning.clone(), 0).course().is_ok()
}

/// Each arc ends at the distance that the report gives for it.
fn distance_in_level(arc: &Arc<'_>, sample: &Sample) -> f64 {
    match arc.jump {
        Jump::OnCourse(_) => sample.seconds * arc.tuning[Key::WalkSpeed],
        Jump::Running => sample.position.x,
    }
}

/// Its axes fit its own `arcs`. `along` says where a sample goes on the axis `x`.
fn panel(title: &str, x: Axis, ruler: Ruler, arcs: &[&Arc<'_>], along: fn(&Arc<'_>, &Sample) -> f64) -> Panel {
    let place = |arc: &Arc<'_>, sample: &Sample| DVec2::new(along(arc, sample), sample.position.y);
    let extent =
        |arc: &Arc<'_>| arc.measured.path.iter().map(|sample| place(arc, sample)).fold(DVec2::ZERO, DVec2::max);
    let size = arcs.iter().map(|arc| extent(arc)).fold(DVec2::ZERO, DVec2::max) * HEADROOM;
    let note = match arcs.iter().filter(|arc| arc.is_old).count() {
        0 => "",
        old if old == arcs.len() => " (old only, dashed)",
        _ => " (old dashed, new solid)",
    };
    let axes = Axes { x, y: Axis::pixels("height", ruler) };
    let mut panel = Panel::new(format!("{title}{note}"), Rect::new(0.0, 0.0, size.x, size.y), PANEL_HEIGHT, axes);

    let mut labelled: Vec<DVec2> = Vec::new();
    for arc in arcs {
        let Measured { flight, path, .. } = &arc.measured;
        panel.path(path, |sample| place(arc, sample), if arc.is_old { Stroke::Dashed } else { Stroke::Solid });
        // Where holding or a run-up changes nothing, jumps share an arc, and it needs one label.
        let extent = extent(arc);
        if !arc.is_old && !labelled.iter().any(|&other| is_same_arc(extent, other)) {
            let apex = path.iter().map(|sample| place(arc, sample)).max_by(|a, b| a.y.total_cmp(&b.y));
            let height = format!("{} px{}", length(flight.height, 1), ruler.aside(flight.height, PIXELS));
            panel.label(apex.unwrap_or_default(), &format!("{} {height}", arc.jump.name()));
            labelled.push(extent);
        }
    }
    panel
}

/// Such as `runSpeed 360 px/s`, or `runSpeed 360 → 400 px/s` if the old speed differs.
fn speed_in_words(arcs: &[&Arc<'_>], key_of: fn(&Tuning) -> Key) -> String {
    let speed = |arc: &Arc<'_>| (key_of(arc.tuning), rounded(arc.tuning[key_of(arc.tuning)], 2));
    let (key, new) = speed(arcs[0]);
    let unit = key.unit();
    match arcs.iter().find(|arc| arc.is_old).map(|arc| speed(arc)) {
        Some((old_key, old)) if old_key != key => format!("{old_key} {old} → {key} {new} {unit}"),
        Some((_, old)) if old != new => format!("{key} {old} → {new} {unit}"),
        _ => format!("{key} {new} {unit}"),
    }
}

fn is_same_arc(extent: DVec2, other: DVec2) -> bool {
    (extent - other).abs().cmple(SAME_ARC * extent).all()
}
