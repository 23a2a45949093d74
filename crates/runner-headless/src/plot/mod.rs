//! `--plot`: what each command draws.

mod chart;

use runner_core::check::{Finding, Press, Sample, Search};
use runner_core::{DVec2, Key, Level, Material, Rect, Section, Setup, Target, Tuning, World};

use self::chart::{INK, Panel, page};
use crate::layout::rounded;

const SOLID: &str = "#b9b4c7";
const ONE_WAY: &str = "#8c6d46";
const HAZARD: &str = "#d7191c";
const GOAL: &str = "#f0d000";
const WINDOW: &str = "#56b4e9";
const REACHED: &str = "#cdebd9";
const ROW_PIXELS: f64 = 4000.0;
const MOST_ROWS: f64 = 12.0;
/// More would make a picture that nobody can read, or open.
pub const MOST_PLATFORMS: usize = 300;
pub const MOST_SAMPLES: usize = 30_000;

/// The three jumps over time and over distance, with those of an `old` tuning dashed.
pub fn jumps(tuning: &Tuning, old: Option<&Tuning>) -> String {
    let measured = |tuning: &Tuning, is_old: bool| Press::ALL.map(|press| (press, press.measure(tuning), is_old));
    let arcs: Vec<_> =
        measured(tuning, false).into_iter().chain(old.into_iter().flat_map(|old| measured(old, true))).collect();
    let note = if old.is_some() { " (old dashed, new solid)" } else { "" };
    type Place = fn(&Sample) -> DVec2;
    let views: [(&str, &str, Place); 2] = [
        ("Height over time", "time from the press, s", |sample| DVec2::new(sample.seconds, sample.position.y)),
        ("Height over distance, at runSpeed", "distance from the press, px", |sample| sample.position),
    ];
    let panels = views.map(|(title, axis, place)| {
        let most = arcs.iter().flat_map(|(_, arc, _)| &arc.path).map(place).fold(DVec2::ZERO, DVec2::max)
            * DVec2::new(1.04, 1.15);
        let mut panel =
            Panel::new(format!("{title}{note}"), Rect::new(0.0, 0.0, most.x, most.y), 300.0, [axis, "height, px"]);
        for (_, arc, is_old) in &arcs {
            panel.path(&arc.path, place, *is_old);
        }
        // With no fuel the three are one arc, and need one label.
        let labelled = if tuning[Key::Fuel] > 0.0 { 3 } else { 1 };
        for (press, arc, _) in &arcs[..labelled] {
            let top = arc.path.iter().map(place).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default();
            panel.label(top, &format!("{} {} px", press.name(), rounded(arc.flight.height, 1)));
        }
        panel
    });
    page(&panels, &[])
}

/// The player's middle at its feet, which is where a reader expects its path.
fn feet(tuning: &Tuning, position: DVec2) -> DVec2 {
    position + DVec2::X * tuning[Key::PlayerWidth] / 2.0
}

/// A course in rows, with where to press for each window, and a `path` through it.
pub fn course(title: &str, setup: &Setup, sections: &[Section], path: &[Sample]) -> String {
    let tuning = setup.tuning();
    let from = path.first().map_or(0.0, |sample| sample.position.x) - 100.0;
    let to = sections.last().map_or(0.0, |section| section.platform.right).max(from + 1.0);
    let row_width = ROW_PIXELS.max((to - from) / MOST_ROWS);
    let top = path.iter().map(|sample| sample.position.y + 40.0).fold(720.0, f64::max);
    let x_after = |tick: u64| feet(tuning, DVec2::X * setup.x_after(tick).unwrap_or(0.0)).x;
    let rows = (0..((to - from) / row_width).ceil() as usize).map(|row| {
        let bounds = Rect::new(from + row as f64 * row_width, 0.0, row_width, top);
        let mut panel = Panel::of_world(if row == 0 { title.to_owned() } else { String::new() }, bounds);
        for Section { platform, features, .. } in sections {
            panel.rect(&Rect::new(platform.left, 0.0, platform.right - platform.left, platform.top), SOLID);
            for feature in features {
                if feature.target != Target::Gap {
                    panel.rect(&feature.area, if feature.target == Target::Hazard { HAZARD } else { GOAL });
                }
                let Some(window) = feature.window else { continue };
                let band = Rect {
                    left: x_after(window.first_tick),
                    right: x_after(window.last_tick),
                    bottom: platform.top - 30.0,
                    top: platform.top,
                };
                panel.rect(&band, WINDOW);
                if row_width <= ROW_PIXELS && feature.target.is_demanded() {
                    let milliseconds = |ticks: u64| rounded(ticks as f64 / tuning[Key::TickRate] * 1000.0, 0);
                    let hold = if window.hold_ticks == 0 {
                        "tap".to_owned()
                    } else {
                        format!("hold {} ms", milliseconds(window.hold_ticks))
                    };
                    panel.label(DVec2::new(band.center().x, (band.bottom - 85.0).max(1.0)), &hold);
                }
            }
        }
        panel.path(path, |sample| feet(tuning, sample.position), false);
        panel
    });
    let numbers = sections.iter().flat_map(|section| &section.features).any(|feature| !feature.target.is_demanded());
    page(
        &rows.collect::<Vec<_>>(),
        &[("window to press", WINDOW), ("hazard", HAZARD), ("number", GOAL)][..2 + usize::from(numbers)],
    )
}

fn level_panel(title: String, tuning: &Tuning, level: &Level, path: &[Sample], reached: &[Rect]) -> Panel {
    let visited = path
        .iter()
        .map(|sample| Rect::new(sample.position.x, sample.position.y, 0.0, 0.0))
        .chain(reached.iter().copied());
    let mut panel =
        Panel::of_world(title, visited.fold(level.bounds(), |bounds, area| bounds.union(&area)).grown(50.0));
    let shift = tuning[Key::PlayerWidth] / 2.0;
    for strip in reached.chunk_by(|a, b| a.bottom == b.bottom && b.left - a.right < a.width() / 2.0) {
        let area = strip[0].union(&strip[strip.len() - 1]).grown(0.1 * strip[0].width());
        panel.rect(&Rect { left: area.left + shift, right: area.right + shift, ..area }, REACHED);
    }
    for piece in level.pieces() {
        let fill = match piece.material {
            Material::OneWay => ONE_WAY,
            Material::Hazard => HAZARD,
            Material::Goal => GOAL,
            _ => SOLID,
        };
        panel.rect(&piece.area, fill);
    }
    panel.path(path, |sample| feet(tuning, sample.position), false);
    panel.ring(feet(tuning, level.start()), INK);
    panel.label(feet(tuning, level.start()), "start");
    panel
}

const LEVEL_LEGEND: [(&str, &str); 4] =
    [("one-way", ONE_WAY), ("hazard", HAZARD), ("goal", GOAL), ("can be reached", REACHED)];

pub fn level_run(title: String, tuning: &Tuning, level: &Level, path: &[Sample]) -> String {
    page(&[level_panel(title, tuning, level, path, &[])], &LEVEL_LEGEND[..3])
}

/// For each level and its verdict, the route or the part that can be reached.
pub fn searches<'a>(found: impl Iterator<Item = (&'a Setup, &'a Search, String)>) -> String {
    let panel = |(setup, search, title): (&Setup, &Search, String)| {
        let (tuning, level) = (setup.tuning(), setup.level()?);
        if let Finding::Route(script) = &search.finding {
            let path = Sample::path(World::new(setup.clone()).ok()?, script);
            return Some(level_panel(title, tuning, level, &path, &[]));
        }
        let mut panel = level_panel(title, tuning, level, &[], &search.reached);
        if search.finding != Finding::NoGoal {
            let nearest = feet(tuning, search.nearest);
            panel.ring(nearest, HAZARD);
            panel.label(nearest, "nearest");
        }
        Some(panel)
    };
    page(&found.filter_map(panel).collect::<Vec<_>>(), &LEVEL_LEGEND)
}
