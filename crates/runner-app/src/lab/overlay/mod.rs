//! What the lab draws over the game. None of its words or handles ever lies on the player.

mod labels;
mod ring;
mod route;
mod rulers;

use glam::DVec2;
pub use ring::Ring;
pub use route::{TRAP_COLOR, color_of};
use runner_core::check::Sample;

use super::arcs::{Arcs, InTheWorld, OnLevelGround, Running};
use super::solver::Verdict;
use crate::layout::Layout;
use crate::picture::Picture;
use crate::play::{Play, Venue};
use crate::session::Session;
use crate::view::boxes;
use crate::view::marks::{self, Pen};
use crate::view::palette::{CREAM, RUNNING_COLOR, SCARF, faded};

/// The marks that can be turned on.
#[derive(Debug, Clone, Copy)]
pub struct Overlays {
    pub boxes: bool,
    pub windows: bool,
    pub route: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { boxes: false, windows: false, route: true }
    }
}

pub fn draw(
    picture: &mut Picture,
    layout: &Layout,
    play: &Play,
    shown: Overlays,
    arcs: &Arcs,
    verdict: Option<&Verdict>,
) {
    let session = play.session();
    let world = session.world();
    let lens = session.scene().lens();
    let player = marks::figure(lens, world);
    rulers::grid(picture, lens, play.tuning());
    if let Venue::PracticeGround(ground) = play.venue() {
        rulers::practice_ground(picture, layout, lens, world, ground, player);
    }
    if shown.boxes {
        boxes::collision_boxes(picture, lens, world);
    }
    if shown.windows {
        boxes::windows(picture, lens, world);
    }
    if let Some(verdict) = verdict.filter(|_| shown.route) {
        route::draw(picture, lens, world, verdict);
    }
    marks::path(picture, lens, world, marks::points(session.scene().trail()), Pen::Thin(faded(SCARF, 0.6)));
    if let Some(here) = arcs.in_the_world() {
        if let Some(before) = arcs.before() {
            draw_before(picture, session, here, before);
        }
        draw_arcs(picture, layout, session, here);
    }
}

/// The jumps of the tuning before, from the same take-off.
fn draw_before(picture: &mut Picture, session: &Session, here: &InTheWorld, before: &OnLevelGround) {
    let world = session.world();
    let is_in_a_level = world.setup().level().is_some();
    let take_off = here.jumps.take_off();
    let placed = |at: &Sample| {
        let onward = if is_in_a_level { at.position.x * f64::from(here.facing()) } else { here.speed * at.seconds };
        (take_off + DVec2::new(onward, at.position.y), at.state)
    };
    let running = before.jumps.running.iter().filter(|_| is_in_a_level);
    for old in before.jumps.presses.iter().chain(running.flat_map(Running::arcs)) {
        marks::path(picture, session.scene().lens(), world, old.path.iter().map(placed), Pen::Thin(faded(CREAM, 0.4)));
    }
}

fn draw_arcs(picture: &mut Picture, layout: &Layout, session: &Session, here: &InTheWorld) {
    let world = session.world();
    let lens = session.scene().lens();
    for arc in here.jumps.running.iter().flat_map(Running::arcs) {
        marks::path(picture, lens, world, marks::points(&arc.path), Pen::Dashed(RUNNING_COLOR));
    }
    for arc in &here.jumps.presses {
        marks::path(picture, lens, world, marks::points(&arc.path), Pen::ByState);
    }
    picture.raise();
    let rings = Ring::all(session, here);
    labels::draw(picture, layout, session, here, &rings);
    for ring in rings {
        ring.draw(picture);
    }
}
