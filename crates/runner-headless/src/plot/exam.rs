//! What the exam of a level found: its route coloured by window, its traps, or the part that can be reached.

use runner_core::check::{Finding, Route, Sample, window_in_words};
use runner_core::{DVec2, Key, Rect, Script, Setup, Tuning, World};

use super::glyph::Glyph;
use super::level::{Picture, level_page, point};
use super::panel::{Panel, Stroke};
use super::{colors, feet, jumps, parts};
use crate::exam::Exam;
use crate::layout::length;
use crate::ruler::Ruler;

/// Areas that were reached overlap by this share of the player's width, so that no seam shows between them.
const SEAM_OVERLAP: f64 = 0.04;

pub struct Examined<'a> {
    pub title: String,
    pub exam: &'a Exam,
    /// Under the tuning before. Its route is dashed.
    pub before: Option<&'a Exam>,
}

pub fn levels<'a>(levels: impl Iterator<Item = Examined<'a>>) -> String {
    level_page(&levels.filter_map(panels_of).flatten().collect::<Vec<_>>())
}

/// The jumps of two tunings, and then the levels.
pub fn change<'a>(
    new: &Tuning,
    old: &Tuning,
    grounds: jumps::Grounds,
    levels: impl Iterator<Item = Examined<'a>>,
) -> String {
    let mut panels = jumps::panels(new, Some(old), grounds);
    panels.extend(levels.filter_map(panels_of).flatten());
    level_page(&panels)
}

/// A route as it is played.
struct PlayedRoute {
    samples: Vec<Sample>,
    /// Of the player's feet, at the start and after each tick.
    points: Vec<DVec2>,
    end: World,
}

impl PlayedRoute {
    fn new(setup: &Setup, script: &Script) -> Option<Self> {
        let mut end = World::new(setup.clone()).ok()?;
        let mut samples = vec![Sample::of(&end)];
        for controls in script.controls() {
            end.step_with(controls);
            samples.push(Sample::of(&end));
        }
        Some(Self {
            points: samples.iter().map(|sample| feet(setup.tuning(), sample.position)).collect(),
            samples,
            end,
        })
    }

    fn of(exam: &Exam) -> Option<Self> {
        Self::new(&exam.setup, exam.script()?)
    }
}

fn panels_of(Examined { title, exam, before }: Examined<'_>) -> Option<Vec<Panel>> {
    let tuning = exam.setup.tuning();
    let level = exam.setup.level()?;
    let picture = Picture { tuning, ruler: Ruler::of(tuning), level };
    let played = PlayedRoute::of(exam);
    let played_before = before.and_then(PlayedRoute::of);
    let reached =
        if played.is_none() { strips(tuning, &exam.search.reached, level.bounds().bottom) } else { Vec::new() };
    let points = played.iter().chain(&played_before).flat_map(|played| &played.points).copied().map(point);
    let zones = exam.zones().iter().map(|checked| checked.zone.area);
    let failed = exam.zones().iter().filter(|checked| checked.fails());
    let detours: Vec<_> = failed.filter_map(|checked| PlayedRoute::new(&exam.setup, checked.route.as_ref()?)).collect();
    let points = points.chain(detours.iter().flat_map(|played| &played.points).copied().map(point));
    Some(picture.panels(title, points.chain(zones).chain(reached.iter().copied()), |panel| {
        for area in &reached {
            panel.rect(area, colors::REACHED);
        }
        parts::draw(panel, level, played.as_ref().map(|played| &played.end));
        if let Some(before) = &played_before {
            panel.line(&before.points, colors::WALKING, Stroke::Dashed);
        }
        for detour in &detours {
            panel.line(&detour.points, colors::HAZARD, Stroke::Dashed);
        }
        match (&played, &exam.route) {
            (Some(played), Some(route)) => draw_moves(panel, &picture, route, &played.points),
            (Some(played), None) => panel.path(&played.samples, |sample| feet(tuning, sample.position), Stroke::Solid),
            (None, _) => draw_the_miss(panel, &picture, exam),
        }
        draw_trouble(panel, &picture, exam);
        if let Some(route) = &exam.route {
            label_moves(panel, route, played.as_ref().map_or(&[], |played| &played.points));
        }
    }))
}

fn draw_moves(panel: &mut Panel, picture: &Picture, route: &Route, points: &[DVec2]) {
    panel.line(points, colors::WALKING, Stroke::Thin);
    for made in &route.moves {
        let points = &points[made.ticks.start as usize..=made.ticks.end as usize];
        panel.line(points, colors::of_leeway(made.leeway()), Stroke::Solid);
    }
    if let Some(hardest) = route.hardest().filter(|hardest| hardest.needs_timing()) {
        let name = format!("hardest: a window of {}", window_in_words(hardest.window_seconds));
        picture.mark(panel, hardest.position, &name, colors::of_leeway(hardest.leeway()));
    }
}

/// Each other move's window, over its highest point.
fn label_moves(panel: &mut Panel, route: &Route, points: &[DVec2]) {
    for made in route.moves.iter().filter(|&made| made.needs_timing() && Some(made) != route.hardest()) {
        let points = points[made.tick as usize..=made.ticks.end as usize].iter().copied();
        if let Some(highest) = points.reduce(|best, other| if other.y > best.y { other } else { best }) {
            panel.label_if_room(highest, &window_in_words(made.window_seconds));
        }
    }
}

fn draw_the_miss(panel: &mut Panel, picture: &Picture, exam: &Exam) {
    match (&exam.search.missed, &exam.search.finding) {
        (Some(missed), _) => {
            panel.ring(missed.position, colors::HAZARD);
            let cell = picture.level.cell_at(missed.position).map(|cell| format!(" ({cell})")).unwrap_or_default();
            panel.label(missed.position, &format!("missed by {} px{cell}", length(missed.by, 0)));
        }
        (None, Finding::NoGoal) => {}
        (None, _) => picture.mark(panel, exam.search.nearest, "nearest", colors::HAZARD),
    }
}

/// The traps, the coins that are out of reach, and the zones.
fn draw_trouble(panel: &mut Panel, picture: &Picture, exam: &Exam) {
    for trap in exam.traps() {
        let area = Rect::new(trap.left, trap.y, trap.right - trap.left, picture.tuning[Key::PlayerHeight]);
        panel.glyph(&area, Glyph::Trap);
        panel.label_if_room(DVec2::new(area.center().x, area.top), "trap");
    }
    for coin in exam.coins().iter().flat_map(|&(_, lost)| lost) {
        panel.glyph(&coin.area.grown(coin.area.width() / 4.0), Glyph::Zone(colors::HAZARD));
        panel.label_if_room(DVec2::new(coin.area.center().x, coin.area.top + coin.area.width() / 4.0), "out of reach");
    }
    for checked in exam.zones() {
        let zone = &checked.zone;
        panel.glyph(&zone.area, Glyph::Zone(if checked.fails() { colors::HAZARD } else { colors::ZONE }));
        let name = zone.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        let text = format!("{name}{}{}", if checked.fails() { "NOT " } else { "" }, zone.expect.name());
        panel.label(DVec2::new(zone.area.center().x, zone.area.top), &text);
    }
}

/// Where the feet of the player got to, above `lowest`. Areas of one height side by side become one strip, which keeps the file small.
fn strips(tuning: &Tuning, areas: &[Rect], lowest: f64) -> Vec<Rect> {
    let width = tuning[Key::PlayerWidth];
    let seam = SEAM_OVERLAP * width;
    let are_neighbours = |a: &Rect, b: &Rect| a.bottom == b.bottom && a.top == b.top && b.left - a.right < seam;
    let strip = |areas: &[Rect]| {
        let Rect { left, right, bottom, top } = areas[0].union(&areas[areas.len() - 1]);
        Rect {
            left: left + width / 2.0 - seam,
            right: right + width / 2.0 + seam,
            bottom: (bottom - seam).max(lowest),
            top,
        }
    };
    areas.chunk_by(are_neighbours).map(strip).filter(|strip| strip.height() > 0.0).collect()
}
