//! What the lab draws over the game.

use ggez::graphics::Rect as Area;
use glam::{DVec2, Vec2, vec2};
use runner_core::check::{Measured, Press};
use runner_core::{Key, Tuning, World};

use super::solver::Verdict;
use super::{Lab, Overlay, PRACTICE_FLOOR};
use crate::picture::{HEIGHT, Picture};
use crate::view::Scene;
use crate::view::marks::{self, HANDLE_RADIUS, Pen, TAG_HEIGHT};
use crate::view::palette::{CREAM, DANGER, GOLD, SCARF, faded};

fn apex(arc: &Measured) -> DVec2 {
    arc.path.iter().map(|sample| sample.position).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default()
}

impl Lab {
    /// Where the tap's apex is drawn.
    pub fn handle(&self, scene: &Scene, world: &World) -> Option<Vec2> {
        self.arcs.as_ref().map(|arcs| marks::feet(&scene.lens, world, apex(&arcs[0])))
    }

    /// How fast a jump with `tuning` would move along x from here, with its direction.
    pub fn speed_x(scene: &Scene, world: &World, tuning: &Tuning) -> f64 {
        if world.setup().level().is_some() {
            tuning[Key::WalkSpeed] * f64::from(scene.facing())
        } else {
            world.player().velocity.x
        }
    }

    pub fn draw(&self, picture: &mut Picture, scene: &Scene, world: &World, is_practice_ground: bool) {
        let lens = &scene.lens;
        if is_practice_ground {
            marks::heights(picture, lens, PRACTICE_FLOOR);
        }
        if self.shown.contains(&Overlay::Boxes) {
            marks::collision_boxes(picture, lens, world);
        }
        if self.shown.contains(&Overlay::Windows) {
            marks::windows(picture, lens, world);
        }
        match self.solver.as_ref().map(|solver| solver.verdict()).filter(|_| self.shown.contains(&Overlay::Route)) {
            Some(Verdict::Route(path)) => marks::path(picture, lens, world, marks::points(path), Pen::Dotted(GOLD)),
            Some(&Verdict::Stuck { nearest }) => {
                marks::tag(picture, "✗ no further", marks::feet(lens, world, nearest), 0.0, DANGER)
            }
            _ => {}
        }
        marks::path(picture, lens, world, marks::points(&scene.trail), Pen::Thin(faded(SCARF, 0.6)));

        let Some(arcs) = &self.arcs else { return };
        for (tuning, old) in self.other.iter().flat_map(|(tuning, jumps)| jumps.iter().map(move |old| (tuning, old))) {
            let (from, speed) = (arcs[0].path[0].position, Self::speed_x(scene, world, tuning));
            let path = old
                .path
                .iter()
                .map(|sample| (from + DVec2::new(speed * sample.seconds, sample.position.y), sample.state));
            marks::path(picture, lens, world, path, Pen::Thin(faded(CREAM, 0.4)));
        }
        arcs.iter().for_each(|arc| marks::path(picture, lens, world, marks::points(&arc.path), Pen::ByState));

        picture.raise();
        label_arcs(picture, scene, world, arcs);
        if let Some(at) = self.handle(scene, world) {
            marks::handle(picture, at);
        }
    }
}

/// Writes each arc's figures behind the take-off, where they hide neither the arcs nor what lies ahead.
fn label_arcs(picture: &mut Picture, scene: &Scene, world: &World, arcs: &[Measured; 3]) {
    let lens = &scene.lens;
    let [tap, short, full] = arcs.each_ref().map(|arc| marks::feet(lens, world, apex(arc)));
    let take_off = marks::feet(lens, world, arcs[0].path[0].position);
    let (x, anchor) = (take_off.x - 14.0 * scene.facing(), scene.facing().max(0.0));
    let texts: Vec<_> = (Press::ALL.into_iter().zip(arcs).rev())
        .map(|(press, Measured { flight, .. })| {
            format!("{}  ↑{:.0}  ↔{:.0}  {:.2} s", press.name(), flight.height, flight.distance, flight.air_time)
        })
        .collect();

    // From the highest down, and never on top of each other.
    let mut y = full.y.min(short.y - TAG_HEIGHT).min(tap.y - 2.0 * TAG_HEIGHT).max(150.0) - TAG_HEIGHT;
    let mut rows = [full, short, tap].map(|top| {
        y = top.y.max(y + TAG_HEIGHT);
        y
    });
    // As the take-off scrolls away, the view's edge pushes the labels towards the player and the ring.
    let player = lens.area(&world.player().area().grown(6.0));
    let ring = Area::new(tap.x - HANDLE_RADIUS, tap.y - HANDLE_RADIUS, 2.0 * HANDLE_RADIUS, 2.0 * HANDLE_RADIUS);
    let is_clear = |rows: &[f32; 3]| {
        let mut plates = texts.iter().zip(rows).map(|(text, &y)| marks::tag_area(text, vec2(x, y), anchor));
        !plates.any(|plate| plate.overlaps(&player) || plate.overlaps(&ring))
    };
    if !is_clear(&rows) {
        let stack = |first: f32| [0.0, 1.0, 2.0].map(|row| first + row * TAG_HEIGHT);
        let below = take_off.y.max(player.bottom()) + TAG_HEIGHT;
        let fits_below = below + 2.5 * TAG_HEIGHT <= HEIGHT;
        rows = stack(if fits_below { below } else { player.y.min(ring.y) - 3.0 * TAG_HEIGHT });
    }
    texts.iter().zip(rows).for_each(|(text, y)| marks::tag(picture, text, vec2(x, y), anchor, CREAM));
}
