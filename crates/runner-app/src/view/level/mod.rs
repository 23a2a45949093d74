//! The parts of a level, a file for each. They are given in art pixels.

mod checkpoint;
pub(super) mod coin;
mod goal;
mod ground;
mod ladder;
mod pattern;
mod plank;
mod rail;
mod saw;
mod shape;
pub(super) mod spring;
mod stir;
mod turf;

use glam::DVec2;
use runner_core::{Level, Material, Piece, Rect, Scenery, World};
pub use shape::Shape;
pub use stir::Stir;

use super::lens::Lens;
use super::palette::{Fabric, INK, faded};
use super::spikes::{self, Pointing};
use crate::picture::{Area, Picture, SCREEN, WIDTH};

/// What the parts of one frame are drawn with.
pub struct Brush {
    /// For art pixels.
    pub lens: Lens,
    /// `None` for high contrast, whose shapes are plain and the same in every level.
    pub scenery: Option<Scenery>,
    pub fabric: Fabric,
    /// For what flickers, spins or waves. It stays at 0 with reduced motion.
    pub seconds: f32,
    pub is_calm: bool,
}

impl Brush {
    fn is_stark(&self) -> bool {
        self.scenery.is_none()
    }
}

/// `lens` is the world's own.
pub fn draw(picture: &mut Picture, lens: &Lens, brush: &Brush, world: &World, level: &Level, stir: &Stir) {
    shade_beyond(picture, lens, level);
    let pieces: Vec<_> = world.pieces_in(&lens.surroundings()).collect();
    let all = |material: Material| pieces.iter().copied().filter(move |piece| piece.material == material);
    let place = |piece: &Piece| lens.to_art(&stir.area_of(piece));
    let in_view =
        |material: Material| all(material).map(|piece| (piece, place(piece))).filter(|(_, rect)| brush.lens.sees(rect));

    for piece in &pieces {
        if let Some(far_end) = piece.far_end() {
            rail::draw(
                picture,
                brush,
                piece.material,
                [piece.area, far_end].map(|end| lens.point_to_art(end.center())),
            );
        }
    }
    for (_, rect) in in_view(Material::OneWay).filter(|(piece, _)| piece.patrol().is_none()) {
        plank::draw(picture, brush, &rect);
    }
    let solids = all(Material::Solid).chain(all(Material::Slope));
    let shapes: Vec<_> = solids.map(|piece| Shape { rect: place(piece), rises: piece.rises() }).collect();
    ground::draw(picture, brush, &shapes);
    for (_, rect) in in_view(Material::Ladder) {
        ladder::draw(picture, brush, &rect);
    }
    for (piece, rect) in in_view(Material::Checkpoint) {
        checkpoint::draw(picture, brush, &rect, world.checkpoint() == Some(piece));
    }
    for (_, rect) in in_view(Material::OneWay).filter(|(piece, _)| piece.patrol().is_some()) {
        plank::draw_moving(picture, brush, &rect);
    }
    for (piece, rect) in in_view(Material::Spring) {
        spring::draw(picture, brush, &rect, stir.seconds_since_bounce(piece));
    }
    for (_, rect) in in_view(Material::Coin).filter(|(piece, _)| !world.has_taken(piece)) {
        coin::draw(picture, brush, &rect);
    }
    for (piece, rect) in in_view(Material::Hazard) {
        match piece.patrol() {
            Some(_) => saw::draw(picture, brush, &rect),
            None => spikes::hazard(picture, &brush.lens, &rect, pointing(world, &piece.area)),
        }
    }
    for (_, rect) in in_view(Material::Goal) {
        goal::draw(picture, &brush.lens, &rect);
    }
}

/// Teeth point down if they hang from a ceiling, with no floor under them.
fn pointing(world: &World, hazard: &Rect) -> Pointing {
    let probe = 0.01 * hazard.width().min(hazard.height());
    let is_solid_at = |y: f64| {
        let spot = Rect::new(hazard.center().x, y, 0.0, 0.0).grown(probe);
        world.pieces_in(&spot).any(|piece| piece.material == Material::Solid && piece.area.overlaps(&spot))
    };
    if is_solid_at(hazard.top) && !is_solid_at(hazard.bottom) { Pointing::Down } else { Pointing::Up }
}

/// Dims what lies past either end, which shows only beside a narrow level or after a leap off the end.
fn shade_beyond(picture: &mut Picture, lens: &Lens, level: &Level) {
    let bounds = level.bounds();
    let [left, right] = [bounds.left.max(0.0), bounds.right].map(|x| lens.point(DVec2::X * x).x.clamp(0.0, WIDTH));
    picture.rect(Area { w: left, ..SCREEN }, faded(INK, 0.6));
    picture.rect(Area { x: right, w: WIDTH - right, ..SCREEN }, faded(INK, 0.6));
}

#[test]
fn teeth_point_away_from_what_they_are_fixed_to() {
    let text = "start = [0, 10]
                box = [{ x = 0, y = 0, width = 900, height = 10 }, { x = 0, y = 200, width = 900, height = 10 }]";
    let level = Level::parse("room.toml", text).unwrap();
    let world = World::new(runner_core::Setup::in_level(runner_core::Tuning::default(), level)).unwrap();
    let at = |y: f64, height: f64| pointing(&world, &Rect::new(300.0, y, 60.0, height));
    assert_eq!(at(180.0, 20.0), Pointing::Down);
    assert_eq!([at(10.0, 20.0), at(100.0, 20.0), at(10.0, 190.0)], [Pointing::Up; 3]);
}
