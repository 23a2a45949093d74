//! What moves in a level between one frame and the next.

use runner_core::{Piece, Rect, World};

/// A spring is at rest again this long after a bounce.
const SPRING_SECONDS: f32 = 0.8;

#[derive(Debug, Clone)]
struct Bounce {
    spring: Rect,
    seconds_ago: f32,
}

#[derive(Debug, Clone, Default)]
pub struct Stir {
    /// The game time of the two ticks that the frame lies between.
    from_seconds: f64,
    to_seconds: f64,
    blend: f64,
    bounces: Vec<Bounce>,
}

impl Stir {
    /// Call whenever the player's last place is noted, so that both are blended from the same tick.
    pub fn remember(&mut self, world: &World) {
        self.from_seconds = world.seconds();
    }

    pub fn bounce(&mut self, spring: &Piece) {
        self.bounces.retain(|bounce| bounce.spring != spring.area);
        self.bounces.push(Bounce { spring: spring.area, seconds_ago: 0.0 });
    }

    /// `blend` is the player's own.
    pub fn animate(&mut self, world: &World, blend: f64, seconds: f32) {
        self.to_seconds = world.seconds();
        self.blend = blend;
        self.bounces.retain_mut(|bounce| {
            bounce.seconds_ago += seconds;
            bounce.seconds_ago < SPRING_SECONDS
        });
    }

    /// Where `piece` is drawn. It is blended between two ticks as the player is, and not placed by the time between
    /// them: a platform may turn back inside a tick, and its rider is drawn cutting that corner.
    pub fn area_of(&self, piece: &Piece) -> Rect {
        if piece.patrol().is_none() {
            return piece.area;
        }
        let [from, to] = [self.from_seconds, self.to_seconds].map(|seconds| piece.area_at(seconds));
        let between = |from: f64, to: f64| from + (to - from) * self.blend;
        Rect::new(between(from.left, to.left), between(from.bottom, to.bottom), to.width(), to.height())
    }

    pub fn seconds_since_bounce(&self, spring: &Piece) -> Option<f32> {
        self.bounces.iter().find(|bounce| bounce.spring == spring.area).map(|bounce| bounce.seconds_ago)
    }
}
