//! One-way boxes. Each is open work under a bright rail: it is plain that the player can pass up through it.

use std::f32::consts::TAU;

use glam::{Vec2, dvec2};
use runner_core::{Rect, Scenery};

use super::Brush;
use crate::picture::Picture;
use crate::view::geometry::how_many_fit;
use crate::view::palette::{CREAM, INK, SCARF, mix};

/// The depth of the deck, and of the bright rail along its top.
const DECK: f64 = 8.0;
const RAIL: f64 = 2.5;
/// The width of the cap on each end of a moving one.
const CAP: f64 = 9.0;
const WHEEL_RADIUS: f32 = 9.0;
const TRAVEL_A_TURN: f64 = 120.0;

pub fn draw(picture: &mut Picture, brush: &Brush, rect: &Rect) {
    let Brush { lens, fabric, .. } = brush;
    let deck = Rect { bottom: (rect.top - DECK).max(rect.bottom), ..*rect };
    let bays = |width: f64| {
        let count = how_many_fit(rect.width(), width);
        let pitch = rect.width() / count;
        lens.repeats(rect.left, pitch, count as i64).map(move |(_, x)| Rect { left: x, right: x + pitch, ..*rect })
    };
    let across = |bay: &Rect, share: f64| bay.left + share * bay.width();
    match brush.scenery {
        // Boards, on the ends of logs.
        Some(Scenery::Mine) => {
            for bay in bays(40.0) {
                let radius = ((deck.bottom - rect.bottom) / 2.0).clamp(3.0, 6.0);
                let log = lens.point(dvec2(bay.center().x, deck.bottom - radius + 1.0));
                picture.disc(log, radius as f32 + 1.0, mix(fabric.plank, INK, 0.4));
                picture.disc(log, 0.55 * radius as f32, mix(fabric.plank, fabric.rim, 0.3));
                picture.rect(lens.area(&Rect { bottom: deck.bottom, ..bay }), mix(fabric.plank, INK, 0.6));
                picture.rect(lens.area(&Rect { left: bay.left + 1.0, right: bay.right - 1.0, ..deck }), fabric.plank);
            }
        }
        // An iron truss.
        Some(Scenery::Citadel) => {
            let bottom = rect.bottom.min(deck.bottom - 5.0) + 1.0;
            for bay in bays(24.0) {
                for end in [bay.left + 1.0, bay.right - 1.0] {
                    let [from, to] =
                        [dvec2(end, rect.top - RAIL), dvec2(bay.center().x, bottom)].map(|at| lens.point(at));
                    picture.line(from, to, 3.0, fabric.plank);
                }
            }
            picture.rect(lens.area(&Rect { bottom: rect.top - 0.75 * DECK, ..deck }), fabric.plank);
        }
        // Slats.
        _ => {
            for bay in bays(18.0) {
                picture
                    .rect(lens.area(&Rect { left: across(&bay, 0.3), right: across(&bay, 0.7), ..bay }), fabric.plank);
            }
            picture.rect(lens.area(&deck), fabric.plank);
        }
    }
    let rail = RAIL.max(f64::from(picture.pixel()));
    picture.rect(lens.area(&Rect { bottom: rect.top - rail, ..*rect }), fabric.rim);
}

/// The same plank, with a lit cap on each end and a wheel that runs on its rail.
pub fn draw_moving(picture: &mut Picture, brush: &Brush, rect: &Rect) {
    let lens = &brush.lens;
    draw(picture, brush, rect);
    let cap = CAP.min(rect.width() / 4.0);
    let bottom = rect.bottom.clamp(rect.top - 3.0 * DECK, rect.top - DECK);
    for left in [rect.left, rect.right - cap] {
        let area = lens.area(&Rect { left, right: left + cap, bottom, top: rect.top });
        picture.rounded(area.grown(1.5), 4.0, INK);
        picture.rounded(area, 3.0, SCARF);
    }
    let hub = lens.point(dvec2(rect.center().x, rect.center().y.min(rect.top - RAIL - f64::from(WHEEL_RADIUS))));
    for (extra, color) in [(1.5, INK), (0.0, SCARF), (-2.5, INK)] {
        picture.disc(hub, WHEEL_RADIUS + extra, color);
    }
    let turns = ((rect.left + rect.bottom) / TRAVEL_A_TURN).fract() as f32;
    let spoke = Vec2::from_angle(TAU * turns) * (WHEEL_RADIUS - 2.0);
    for spoke in [spoke, spoke.perp()] {
        picture.line(hub - spoke, hub + spoke, 2.0, mix(SCARF, CREAM, 0.4));
    }
}
