//! The rings by which the arcs are dragged.

use glam::Vec2;

use crate::lab::Handle;
use crate::lab::arcs::{InTheWorld, apex};
use crate::picture::{Area, Picture};
use crate::session::Session;
use crate::view::marks;
use crate::view::palette::CREAM;
use crate::view::tags::{self, HANDLE_RADIUS};

/// Between a ring and a player who stands beside it.
const GAP: f32 = 4.0;

#[derive(Debug, Clone, Copy)]
pub struct Ring {
    pub handle: Handle,
    pub center: Vec2,
    /// The point of the arc that it stands for.
    anchor: Vec2,
}

impl Ring {
    /// Each on its point, or moved clear of the others and of where the player stands. One is gone while the player
    /// passes through it.
    pub fn all(session: &Session, here: &InTheWorld) -> Vec<Self> {
        let world = session.world();
        let lens = session.scene().lens();
        let full = here.jumps.fastest_full();
        let mut points = vec![(Handle::TapApex, apex(here.jumps.fastest_tap())), (Handle::FullApex, apex(full))];
        // On a course, the speed is not the player's to set.
        if world.setup().level().is_some() {
            points.extend(full.path.last().map(|landing| (Handle::Landing, landing.position)));
        }

        let at_take_off = marks::figure_at(lens, world, here.jumps.take_off()).grown(GAP);
        let mut rings: Vec<Self> = Vec::new();
        for (handle, point) in points {
            let anchor = marks::feet(lens, world, point);
            let mut ring = Self { handle, center: anchor, anchor };
            if ring.area().overlaps(&at_take_off) {
                ring.center.x = at_take_off.center().x + here.facing() * (at_take_off.w / 2.0 + HANDLE_RADIUS);
            }
            let away = if handle == Handle::Landing { Vec2::X * here.facing() } else { Vec2::NEG_Y };
            while rings.iter().any(|other| other.area().overlaps(&ring.area())) {
                ring.center += away * HANDLE_RADIUS;
            }
            rings.push(ring);
        }
        rings.retain(|ring| !ring.area().overlaps(&marks::figure(lens, world)));
        rings
    }

    pub fn area(&self) -> Area {
        Area::at(self.center, Vec2::ZERO).grown(HANDLE_RADIUS)
    }

    pub fn draw(&self, picture: &mut Picture) {
        if self.center != self.anchor {
            picture.line(self.anchor, self.center, 2.0, CREAM);
        }
        tags::handle(picture, self.center);
    }
}
