//! What the lab draws over the game.

use glam::{DVec2, vec2};
use runner_core::check::{Measured, Press};

use super::arcs::{Arcs, Jumps, apex, speed_x};
use super::solver::Verdict;
use crate::picture::{Area, HEIGHT, Picture};
use crate::play::{PRACTICE_FLOOR, Play, Venue};
use crate::session::Session;
use crate::view::marks::{self, HANDLE_RADIUS, Pen, TAG_HEIGHT};
use crate::view::palette::{CREAM, DANGER, GOLD, SCARF, faded};

/// An arc's label stays below this, clear of the head-up display.
const HIGHEST_LABEL: f32 = 150.0;
/// From the take-off back to the labels.
const LABEL_GAP: f32 = 14.0;

/// The marks that can be turned on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Overlays {
    pub boxes: bool,
    pub windows: bool,
    pub route: bool,
}

pub fn draw(picture: &mut Picture, play: &Play, shown: Overlays, arcs: &Arcs, verdict: Option<&Verdict>) {
    let session = play.session();
    let world = session.world();
    let lens = session.scene().lens();
    if matches!(play.venue(), Venue::PracticeGround(_)) {
        marks::heights(picture, lens, PRACTICE_FLOOR);
    }
    if shown.boxes {
        marks::collision_boxes(picture, lens, world);
    }
    if shown.windows {
        marks::windows(picture, lens, world);
    }
    match verdict {
        Some(Verdict::Route(path)) if shown.route => {
            marks::path(picture, lens, world, marks::points(path), Pen::Dotted(GOLD));
        }
        Some(&Verdict::Stuck { nearest }) if shown.route => {
            marks::tag(picture, "✗ no further", marks::feet(lens, world, nearest), 0.0, DANGER);
        }
        _ => {}
    }
    marks::path(picture, lens, world, marks::points(session.scene().trail()), Pen::Thin(faded(SCARF, 0.6)));
    draw_arcs(picture, session, arcs);
}

fn draw_arcs(picture: &mut Picture, session: &Session, arcs: &Arcs) {
    let Some(jumps) = arcs.in_the_world() else { return };
    let world = session.world();
    let lens = session.scene().lens();
    if let Some(before) = arcs.before() {
        let take_off = jumps[0].path[0].position;
        let speed = speed_x(session, &before.tuning);
        for old in &before.jumps {
            let path = old.path.iter().map(|at| (take_off + DVec2::new(speed * at.seconds, at.position.y), at.state));
            marks::path(picture, lens, world, path, Pen::Thin(faded(CREAM, 0.4)));
        }
    }
    for arc in jumps {
        marks::path(picture, lens, world, marks::points(&arc.path), Pen::ByState);
    }
    picture.raise();
    label_arcs(picture, session, jumps);
    if let Some(ring) = arcs.ring(session) {
        marks::handle(picture, ring);
    }
}

/// Writes each arc's figures behind the take-off, where they hide neither the arcs nor what lies ahead.
fn label_arcs(picture: &mut Picture, session: &Session, jumps: &Jumps) {
    let world = session.world();
    let lens = session.scene().lens();
    let [tap, short, full] = jumps.each_ref().map(|arc| marks::feet(lens, world, apex(arc)));
    let take_off = marks::feet(lens, world, jumps[0].path[0].position);
    let x = take_off.x - LABEL_GAP * session.scene().facing();
    let anchor = session.scene().facing().max(0.0);
    let text = |(press, Measured { flight, .. }): (Press, &Measured)| {
        format!("{}  ↑{:.0}  ↔{:.0}  {:.2} s", press.name(), flight.height, flight.distance, flight.air_time)
    };
    let texts: Vec<_> = Press::ALL.into_iter().zip(jumps).rev().map(text).collect();

    // From the highest down, each beside its apex, and never on top of each other.
    let first = full.y.max(HIGHEST_LABEL);
    let second = short.y.max(first + TAG_HEIGHT);
    let mut rows = [first, second, tap.y.max(second + TAG_HEIGHT)];

    // As the take-off scrolls away, the view's edge pushes the labels towards the player and the ring.
    let player = lens.area(&world.player().area().grown(6.0));
    let ring = Area::at(tap, glam::Vec2::ZERO).grown(HANDLE_RADIUS);
    let mut plates = texts.iter().zip(rows).map(|(text, y)| marks::tag_area(picture, text, vec2(x, y), anchor));
    if plates.any(|plate| plate.overlaps(&player) || plate.overlaps(&ring)) {
        let below = take_off.y.max(player.bottom()) + TAG_HEIGHT;
        let above = player.y.min(ring.y) - 3.0 * TAG_HEIGHT;
        let first = if below + 2.5 * TAG_HEIGHT <= HEIGHT { below } else { above };
        rows = [first, first + TAG_HEIGHT, first + 2.0 * TAG_HEIGHT];
    }
    for (text, y) in texts.iter().zip(rows) {
        marks::tag(picture, text, vec2(x, y), anchor, CREAM);
    }
}
