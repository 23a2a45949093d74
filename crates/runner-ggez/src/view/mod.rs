//! Turns the core's state into a [`Picture`]: a ninja on rooftops at dusk.

mod backdrop;
pub mod cards;
mod effects;
pub mod hud;
mod lens;
mod level;
mod ninja;
pub mod palette;
mod quiz;
mod rooftops;

use glam::DVec2;
use runner_core::{Camera, Events, Outcome, Rect, Target, World};

use self::effects::Effects;
use self::lens::Lens;
use self::ninja::{Ninja, Paint};
use self::palette::{CREAM, mix};
use crate::picture::Picture;

/// What is drawn of one run, and its animation.
#[derive(Debug, Clone)]
pub struct Scene {
    camera: Camera,
    ninja: Ninja,
    effects: Effects,
    /// The player before the last tick, and where it is drawn now.
    previous: DVec2,
    position: DVec2,
    fall_speed: f64,
    lens: Lens,
}

impl Scene {
    pub fn new(world: &World) -> Self {
        let (mut camera, position) = (Camera::default(), world.player().position);
        let lens = Lens::new(camera.view(world, position));
        Self {
            camera,
            ninja: Ninja::default(),
            effects: Effects::default(),
            previous: position,
            position,
            fall_speed: 0.0,
            lens,
        }
    }

    /// Call before each step, and after the world is replaced.
    pub fn remember(&mut self, world: &World) {
        let player = world.player();
        (self.previous, self.fall_speed) = (player.position, -player.velocity.y);
    }

    /// Call after each step.
    pub fn react(&mut self, world: &World, events: Events) {
        if !events.is_empty() {
            self.ninja.react(events);
            self.effects.react(events, &world.player(), self.fall_speed);
        }
    }

    /// Call once a frame. `blend` is where the frame lies between the last two ticks.
    pub fn animate(&mut self, world: &World, blend: f64, seconds: f32) {
        let player = world.player();
        let is_moving = world.tick() > 0 && world.outcome() == Outcome::Running;
        self.position = self.previous.lerp(player.position, blend);
        self.ninja.animate(if is_moving { player.velocity } else { DVec2::ZERO }, hud::fuel_share(world), seconds);
        self.effects.animate(seconds);
        let (view, shake) = (self.camera.view(world, self.position), self.effects.shake());
        self.lens = Lens::new(Rect::new(view.left + shake.x, view.bottom + shake.y, view.width(), view.height()));
    }

    pub fn draw(&self, picture: &mut Picture, world: &World) {
        let (lens, sky) = (&self.lens, palette::sky_at(self.lens.view.left));
        backdrop::draw(picture, &sky, if world.setup().level().is_some() { lens.view.left } else { self.position.x });
        let rim = mix(sky.horizon, CREAM, 0.45);
        for platform in world.sections().map(|section| section.platform) {
            let rect = Rect {
                left: platform.left,
                right: platform.right,
                bottom: lens.view.bottom - 200.0,
                top: platform.top,
            };
            if lens.sees(&rect) {
                rooftops::building(picture, lens, &rect, rim);
            }
        }
        for feature in world.features().filter(|feature| lens.sees(&feature.area)) {
            match (feature.target, world.quiz()) {
                (Target::Hazard, _) => rooftops::hazard(picture, lens, &feature.area),
                (_, Some(quiz)) => quiz::lantern(picture, lens, feature, quiz),
                _ => {}
            }
        }
        world.pieces_in(&lens.view.grown(100.0)).for_each(|piece| level::piece(picture, lens, piece, rim));
        picture.raise();
        if world.is_carrying() {
            quiz::cloud(picture, lens.point(self.position + DVec2::X * world.player().size.x / 2.0), lens.scale);
        }
        self.ninja.draw(picture, lens, &world.player(), self.position, Paint::PLAYER, false);
        self.effects.draw(picture, lens);
    }
}
