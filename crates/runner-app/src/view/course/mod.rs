//! The roofs of a course, and all that is on them. Whatever can stop the player is drawn to its collision box.

mod birds;
mod building;
mod gate;
mod hall;
mod overhead;
mod rolling;
mod sinking;

use runner_core::{Obstacle, ObstacleKind, Rect, Section, Target, World};

use super::lens::Lens;
use super::level::{self, Brush};
use super::palette::{Fabric, INK, Masonry, faded};
use super::quiz;
use super::spikes::{self, Pointing};
use crate::picture::{Color, Picture};

#[derive(Debug, Clone, Copy)]
pub enum Light {
    /// The sky's colour catches each edge that stops the player.
    Rim(Color),
    /// For high contrast: plain, pale shapes.
    Stark,
}

/// How a course is drawn in one frame.
pub struct Easel {
    /// For the world's pixels.
    pub lens: Lens,
    pub light: Light,
    /// Where the player is drawn, which places all that moves.
    pub x: f64,
    /// For what flaps and trembles. It stays 0 with reduced motion.
    pub seconds: f32,
    pub is_calm: bool,
    pub seconds_since_bounce: Option<f32>,
}

impl Easel {
    fn art(&self) -> Lens {
        self.lens.for_art()
    }

    fn is_stark(&self) -> bool {
        matches!(self.light, Light::Stark)
    }

    fn spikes(&self, picture: &mut Picture, rect: &Rect) {
        if self.lens.sees(rect) {
            spikes::hazard(picture, &self.art(), &self.lens.to_art(rect), Pointing::Up);
        }
    }

    /// For the parts that levels have too.
    fn brush(&self) -> Brush {
        let scenery = (!self.is_stark()).then(Default::default);
        Brush { lens: self.art(), scenery, fabric: Fabric::STARK, seconds: self.seconds, is_calm: self.is_calm }
    }
}

pub fn draw(picture: &mut Picture, easel: &Easel, world: &World) {
    for section in world.sections() {
        draw_building(picture, easel, section, world);
    }
    for section in world.sections() {
        for obstacle in section.obstacles() {
            draw_obstacle(picture, easel, obstacle, section);
        }
    }
    let lens = &easel.lens;
    for feature in world.features().filter(|feature| lens.sees(&feature.area)) {
        match (feature.target, world.quiz()) {
            (Target::Hazard, _) => easel.spikes(picture, &feature.area),
            (Target::Number(number), Some(quiz)) => {
                quiz::lantern(picture, easel.art().area(&lens.to_art(&feature.area)), number, quiz);
            }
            _ => {}
        }
    }
    for coin in world.sections().flat_map(Section::coins) {
        if lens.sees(&coin.area) && !world.tally().is_some_and(|tally| tally.has_taken(coin)) {
            level::coin::draw(picture, &easel.brush(), &lens.to_art(&coin.area));
        }
    }
}

fn draw_building(picture: &mut Picture, easel: &Easel, section: &Section, world: &World) {
    let lens = &easel.lens;
    let platform = section.platform;
    let rect = Rect {
        left: platform.left,
        right: platform.right,
        bottom: lens.surroundings().bottom,
        top: section.top_at(easel.x),
    };
    if !lens.sees(&Rect { top: f64::MAX, ..rect }) {
        return;
    }
    if let Some(x) = section.gate() {
        gate::draw(picture, easel, x, platform.top);
    }
    if let Some(hall) = section.obstacle(ObstacleKind::Hall) {
        let is_broken = world.player().position.x > hall.footprint(world.player().size).left;
        hall::draw(picture, easel, section, &hall.area, is_broken);
    }
    building::draw(picture, &easel.art(), &lens.to_art(&rect), easel.light, section.district());
    if let Some(roof) = section.obstacle(ObstacleKind::SinkingRoof) {
        sinking::draw(picture, easel, &rect, &roof.area, Masonry::of(section.district()));
    }
}

fn draw_obstacle(picture: &mut Picture, easel: &Easel, obstacle: &Obstacle, section: &Section) {
    let lens = &easel.lens;
    // Whatever stands on a sinking roof is behind the player by then, and goes down with it.
    let sunk = section.platform.top - section.top_at(easel.x);
    let lowered = |rect: &Rect| Rect { bottom: rect.bottom - sunk, top: rect.top - sunk, ..*rect };
    let area = lowered(&obstacle.area_at(easel.x));
    if obstacle.kind == ObstacleKind::Fork && lens.sees(&area) {
        let down_to_the_roof = Rect { bottom: section.top_at(easel.x), ..area };
        overhead::walkway(picture, easel, &lens.to_art(&area), lens.to_art(&down_to_the_roof).bottom);
    }
    for bed in obstacle.spikes().iter().map(lowered) {
        if obstacle.kind == ObstacleKind::Spring {
            easel.spikes(picture, &Rect { right: area.left, ..bed });
            easel.spikes(picture, &Rect { left: area.right, ..bed });
        } else {
            easel.spikes(picture, &bed);
        }
    }
    if !lens.sees(&area) {
        return;
    }
    let rect = lens.to_art(&area);
    match obstacle.kind {
        ObstacleKind::Barrel => rolling::barrel(picture, easel, &rect),
        ObstacleKind::Cart => rolling::cart(picture, easel, &rect),
        ObstacleKind::Birds => birds::draw(picture, easel, &rect),
        ObstacleKind::Beam => overhead::beam(picture, easel, &rect),
        ObstacleKind::Spring => {
            let seconds_since_bounce = easel.seconds_since_bounce.filter(|_| easel.x + area.width() > area.left);
            // Its thin coils would be lost against the sun.
            picture.rect(easel.art().area(&rect), faded(INK, 0.9));
            level::spring::draw(picture, &easel.brush(), &rect, seconds_since_bounce);
        }
        ObstacleKind::Hall | ObstacleKind::Fork | ObstacleKind::SinkingRoof => {}
        _ => easel.spikes(picture, &area),
    }
}
