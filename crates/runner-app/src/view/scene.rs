//! What is drawn of one run, and its animation.

use std::collections::VecDeque;

use glam::DVec2;
use runner_core::check::Sample;
use runner_core::{Camera, Events, Mode, Outcome, Rect, Target, World};

use super::effects::Effects;
use super::lens::Lens;
use super::ninja::{Ninja, Paint, fuel_share};
use super::palette::{CREAM, INK, mix};
use super::rooftops::Light;
use super::{backdrop, level, marks, palette, quiz, rooftops};
use crate::picture::{Area, Picture, SCREEN};

const TRAIL_SECONDS: f64 = 4.0;

/// The player's switches that change only what is drawn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Looks {
    /// No shake, dust, squash or parallax.
    pub is_calm: bool,
    /// Flat, bright shapes on a plain dark ground.
    pub is_stark: bool,
}

/// A figure, and where it is between two ticks.
#[derive(Debug, Clone, Default)]
struct Actor {
    ninja: Ninja,
    previous: DVec2,
    position: DVec2,
}

impl Actor {
    fn animate(&mut self, world: &World, blend: f64, seconds: f32) {
        let player = world.player();
        let is_moving = world.tick() > 0 && world.outcome() == Outcome::Running;
        self.position = if is_moving { self.previous.lerp(player.position, blend) } else { player.position };
        self.ninja.animate(if is_moving { player.velocity } else { DVec2::ZERO }, fuel_share(world), seconds);
    }
}

#[derive(Debug, Clone)]
pub struct Scene {
    camera: Camera,
    player: Actor,
    ghost: Actor,
    effects: Effects,
    fall_speed: f64,
    looks: Looks,
    lens: Lens,
    trail: VecDeque<Sample>,
}

impl Scene {
    pub fn new(world: &World) -> Self {
        let mut camera = Camera::default();
        let position = world.player().position;
        let lens = Lens::new(camera.view(world, position));
        let player = Actor { previous: position, position, ..Actor::default() };
        Self {
            camera,
            ghost: player.clone(),
            player,
            effects: Effects::default(),
            fall_speed: 0.0,
            looks: Looks::default(),
            lens,
            trail: VecDeque::new(),
        }
    }

    pub fn lens(&self) -> &Lens {
        &self.lens
    }

    /// Where the player has just been.
    pub fn trail(&self) -> impl Iterator<Item = &Sample> {
        self.trail.iter()
    }

    /// 1 if the player faces right, -1 if left.
    pub fn facing(&self) -> f32 {
        self.player.ninja.facing
    }

    /// Call when the world is replaced.
    pub fn cut_to(&mut self, world: &World) {
        self.remember(world, Some(world));
        if world.tick() == 0 && world.setup().level().is_some_and(|level| level.start() == world.player().position) {
            self.player.ninja.facing = 1.0;
        }
        self.trail.retain(|sample| world.setup().level().is_some() && sample.seconds <= world.seconds());
    }

    /// Call before each step.
    pub fn remember(&mut self, world: &World, ghost: Option<&World>) {
        let player = world.player();
        self.player.previous = player.position;
        self.fall_speed = -player.velocity.y;
        self.ghost.previous = ghost.map_or(DVec2::ZERO, |ghost| ghost.player().position);
    }

    /// Call after each step.
    pub fn react(&mut self, world: &World, events: Events) {
        self.player.ninja.react(events);
        if !self.looks.is_calm {
            self.effects.react(events, &world.player(), self.fall_speed);
        }
        self.trail.push_back(Sample::of(world));
        while self.trail.pop_front_if(|sample| sample.seconds < world.seconds() - TRAIL_SECONDS).is_some() {}
    }

    /// Call once a frame. `blend` is where the frame lies between the last two ticks.
    pub fn animate(&mut self, world: &World, ghost: Option<&World>, blend: f64, seconds: f32, looks: Looks) {
        self.looks = looks;
        self.player.animate(world, blend, seconds);
        if let Some(ghost) = ghost {
            self.ghost.animate(ghost, blend, seconds);
        }
        self.effects.animate(seconds);
        let view = self.camera.view(world, self.player.position);
        let shake = self.effects.shake();
        // After a death on a course, the view slides back to show the jump that went wrong.
        let back = if world.setup().mode() == Mode::Runner && world.outcome() == Outcome::Died {
            self.effects.look_back(looks.is_calm)
        } else {
            0.0
        };
        self.lens =
            Lens::new(Rect::new(view.left + shake.x - back, view.bottom + shake.y, view.width(), view.height()));
    }

    /// Carries the sky up and the dark down, past a `view` that does not fill the picture.
    pub fn draw_margins(&self, picture: &mut Picture, view: Area) {
        let screen = picture.area();
        let sky = if self.looks.is_stark { INK } else { palette::sky_at(self.lens.view.left).zenith };
        // Each reaches a little under the view, so that no line shows between them.
        picture.rect(Area::new(view.x, 0.0, view.w, view.y + 2.0), sky);
        picture.rect(Area::new(view.x, view.bottom() - 2.0, view.w, screen.h - view.bottom() + 2.0), INK);
    }

    pub fn draw_ground(&self, picture: &mut Picture, world: &World) {
        let lens = &self.lens;
        let sky = palette::sky_at(self.lens.view.left);
        let Looks { is_calm, is_stark } = self.looks;
        if is_stark {
            picture.rect(SCREEN, INK);
        } else {
            backdrop::draw(picture, &sky, if is_calm { 0.0 } else { lens.view.left });
        }
        let light = if is_stark { Light::Stark } else { Light::Rim(mix(sky.horizon, CREAM, 0.45)) };
        for platform in world.sections().map(|section| section.platform) {
            let rect = Rect {
                left: platform.left,
                right: platform.right,
                bottom: lens.view.bottom - 200.0,
                top: platform.top,
            };
            if lens.sees(&rect) {
                rooftops::building(picture, lens, &rect, light);
            }
        }
        for feature in world.features().filter(|feature| lens.sees(&feature.area)) {
            match (feature.target, world.quiz()) {
                (Target::Hazard, _) => rooftops::hazard(picture, lens, &feature.area),
                (_, Some(quiz)) => quiz::lantern(picture, lens, feature, quiz),
                _ => {}
            }
        }
        for piece in world.pieces_in(&lens.view.grown(100.0)) {
            level::piece(picture, lens, piece, light);
        }
    }

    pub fn draw_figures(&self, picture: &mut Picture, world: &World, ghost: Option<&World>) {
        let lens = &self.lens;
        let Looks { is_calm, is_stark } = self.looks;
        picture.raise();
        if let Some(ghost) = ghost {
            self.ghost.ninja.draw(picture, lens, ghost, self.ghost.position, Paint::GHOST, is_calm);
        }
        if world.is_carrying() {
            quiz::cloud(picture, marks::feet(lens, world, self.player.position), lens.scale);
        }
        self.player.ninja.draw(
            picture,
            lens,
            world,
            self.player.position,
            if is_stark { Paint::STARK } else { Paint::PLAYER },
            is_calm,
        );
        self.effects.draw(picture, lens);
    }
}
