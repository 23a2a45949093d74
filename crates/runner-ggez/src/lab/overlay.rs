//! What the lab draws over the game.

use glam::{DVec2, Vec2, vec2};
use runner_core::check::{Measured, Press};
use runner_core::{Key, Tuning, World};

use super::solver::Verdict;
use super::{Lab, Overlay, PRACTICE_FLOOR};
use crate::picture::Picture;
use crate::view::Scene;
use crate::view::marks::{self, Pen, TAG_HEIGHT};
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
        let tops = arcs.each_ref().map(|arc| marks::feet(lens, world, apex(arc)));
        // From the highest down, and never on top of each other.
        let mut y = tops[2].y.min(tops[1].y - TAG_HEIGHT).min(tops[0].y - 2.0 * TAG_HEIGHT).max(150.0) - TAG_HEIGHT;
        for ((press, arc), top) in Press::ALL.into_iter().zip(arcs).zip(tops).rev() {
            y = top.y.max(y + TAG_HEIGHT);
            let text = format!(
                "{}  ↑{:.0}  ↔{:.0}  {:.2} s",
                press.name(),
                arc.flight.height,
                arc.flight.distance,
                arc.flight.air_time
            );
            // Behind the player, where they hide neither the arcs nor what lies ahead.
            let behind = marks::feet(lens, world, arc.path[0].position).x - 14.0 * scene.facing();
            marks::tag(picture, &text, vec2(behind, y), scene.facing().max(0.0), CREAM);
        }
        marks::handle(picture, tops[0]);
    }
}
