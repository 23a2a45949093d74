//! What is drawn of one run, and its animation.

use std::collections::VecDeque;

use glam::DVec2;
use runner_core::check::Sample;
use runner_core::{
    Belt, Camera, Event, Events, Key, Level, Material, Mode, Outcome, Player, Rect, Scenery, State, World,
};

use super::backdrop::Skyline;
use super::clearance::Whereabouts;
use super::course::{self, Easel, Light};
use super::effects::{Deed, Effects};
use super::glide::Glide;
use super::lens::Lens;
use super::level::{Brush, Stir};
use super::ninja::{Ninja, Paint};
use super::outfit::Outfit;
use super::palette::{CAVE_ROOF, CITADEL_SKY, Fabric, INK, belt_color};
use super::stunt::Stunt;
use super::{backdrop, level, marks, quiz, strike};
use crate::picture::{Area, Picture, SCREEN};

const TRAIL_SECONDS: f64 = 4.0;
/// The clock of flames and flags starts again after this, before an `f32` grows too coarse for it.
const LONGEST_AMBIENT_SECONDS: f32 = 3600.0;

/// The player's choices that change only what is drawn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Looks {
    /// No shake, dust, squash, parallax, weather or fireworks.
    pub is_calm: bool,
    /// Flat, bright shapes on a plain dark ground.
    pub is_stark: bool,
    pub outfit: Outfit,
    /// It is worn only in Math Ninja.
    pub belt: Option<Belt>,
}

/// A figure, and where it is between two ticks.
#[derive(Debug, Clone, Default)]
struct Actor {
    ninja: Ninja,
    /// Where it was before the last tick, and how often it had respawned by then.
    previous: DVec2,
    respawns: u64,
    position: DVec2,
}

impl Actor {
    fn remember(&mut self, world: &World) {
        self.previous = world.player().position;
        self.respawns = world.respawns();
    }

    fn animate(&mut self, world: &World, blend: f64, seconds: f32) {
        let now = world.player().position;
        // It did not travel to the checkpoint, so it is never drawn on the way there.
        let has_travelled = is_moving(world) && world.respawns() == self.respawns;
        self.position = if has_travelled { self.previous.lerp(now, blend) } else { now };
        self.ninja.animate(world, is_moving(world), seconds);
        self.ninja.find_footing(world, self.position, seconds);
    }
}

fn is_moving(world: &World) -> bool {
    world.tick() > 0 && world.outcome() == Outcome::Running
}

#[derive(Debug, Clone)]
pub struct Scene {
    camera: Camera,
    player: Actor,
    ghost: Actor,
    effects: Effects,
    stir: Stir,
    glide: Glide,
    /// The camera is about to cut to a checkpoint.
    has_respawned: bool,
    /// For flames, flags and all else that moves by itself.
    ambient_seconds: f32,
    /// The player before the last tick.
    before: Player,
    /// The y at which it last stood.
    stood_at: f64,
    stunt: Option<Stunt>,
    /// How many ticks would have passed since the run ended.
    ticks_over: f64,
    /// The game time of the last bounce and the last close call, on a course.
    bounced_at: Option<f64>,
    close_call_at: Option<f64>,
    /// The same, of the last right answer.
    struck_at: Option<f64>,
    looks: Looks,
    lens: Lens,
    trail: VecDeque<Sample>,
}

impl Scene {
    pub fn new(world: &World) -> Self {
        let mut camera = Camera::default();
        let position = world.player().position;
        let lens = Lens::new(camera.view(world, position), unit(world));
        let mut player = Actor { position, ..Actor::default() };
        player.remember(world);
        let mut stir = Stir::default();
        stir.remember(world);
        Self {
            camera,
            ghost: player.clone(),
            player,
            effects: Effects::default(),
            stir,
            glide: Glide::default(),
            has_respawned: false,
            ambient_seconds: 0.0,
            before: world.player(),
            stood_at: position.y,
            stunt: None,
            ticks_over: 0.0,
            bounced_at: None,
            close_call_at: None,
            struck_at: None,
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
        self.player.ninja.facing()
    }

    /// Where the player is drawn, in the view's units.
    pub fn whereabouts(&self, world: &World) -> Whereabouts {
        let size = world.player().size;
        let at = |y: f64| Rect::new(self.player.position.x, y, size.x, size.y);
        let body = at(self.player.position.y);
        Whereabouts { body: self.lens.area(&body), leap: self.lens.area(&body.union(&at(self.stood_at))) }
    }

    /// Where the player and the ghost are drawn, in the world's pixels.
    pub(super) fn positions(&self) -> [DVec2; 2] {
        [self.player.position, self.ghost.position]
    }

    pub(super) fn looks(&self) -> Looks {
        self.looks
    }

    pub(super) fn seconds_since_close_call(&self, world: &World) -> Option<f64> {
        self.close_call_at.map(|seconds| world.seconds() - seconds)
    }

    /// Call when the world is replaced.
    pub fn cut_to(&mut self, world: &World) {
        self.remember(world, Some(world));
        self.stood_at = world.player().position.y;
        self.stunt = None;
        self.ticks_over = 0.0;
        self.bounced_at = None;
        self.close_call_at = None;
        self.struck_at = None;
        self.glide = Glide::default();
        self.has_respawned = false;
        if world.tick() == 0 && world.level_start() == Some(world.player().position) {
            self.player.ninja.face_right();
        }
        self.trail.retain(|sample| world.setup().level().is_some() && sample.seconds <= world.seconds());
    }

    /// Call before each step.
    pub fn remember(&mut self, world: &World, ghost: Option<&World>) {
        self.player.remember(world);
        self.stir.remember(world);
        self.before = world.player();
        if let Some(ghost) = ghost {
            self.ghost.remember(ghost);
        }
    }

    /// Call after each step. It returns the stunt that the step began.
    pub fn react(&mut self, world: &World, events: Events) -> Option<Stunt> {
        let player = world.player();
        let stunt = Stunt::of(&self.before, world, events);
        let begun = stunt.filter(|stunt| !stunt.continues(self.stunt));
        self.stunt = stunt;
        if matches!(player.state, State::Grounded | State::Climbing) {
            self.stood_at = player.position.y;
        }
        if events.contains(Event::Respawned) {
            self.has_respawned = true;
            self.trail.clear();
        }
        if events.contains(Event::Bounced) {
            self.bounced_at = Some(world.seconds());
        }
        if events.contains(Event::CloseCall) {
            self.close_call_at = Some(world.seconds());
        }
        if events.contains(Event::AnsweredRight) {
            self.struck_at = Some(world.seconds());
        }
        self.player.ninja.react(events, stunt);
        // This turns it now, since a frame may hold several ticks.
        self.player.ninja.animate(world, true, 0.0);
        if !self.looks.is_calm {
            self.effects.react(Deed {
                events,
                stunt,
                from: self.lens.to_art(&self.before.area()),
                to: self.lens.to_art(&player.area()),
                facing: self.facing(),
                fall_speed: -self.before.velocity.y / unit(world),
                seconds: 1.0 / world.setup().tuning()[Key::TickRate],
            });
            self.stir_parts(world, events);
        }
        self.trail.push_back(Sample::of(world));
        while self.trail.pop_front_if(|sample| sample.seconds < world.seconds() - TRAIL_SECONDS).is_some() {}
        begun
    }

    /// Sets off the parts that the last step touched.
    fn stir_parts(&mut self, world: &World, events: Events) {
        let before = self.before.area();
        let swept = before.union(&world.player().area());
        if events.contains(Event::Bounced) {
            // The throw began inside the tick, so the spring may lie under both of its ends.
            let fall = -self.before.velocity.y.min(0.0) / world.setup().tuning()[Key::TickRate];
            let below = Rect { bottom: swept.bottom - fall - unit(world), top: swept.bottom + unit(world), ..swept };
            let springs = world.pieces_in(&below).filter(|piece| piece.material == Material::Spring);
            for spring in springs.filter(|spring| spring.area.overlaps(&below)) {
                self.stir.bounce(spring);
            }
        }
        if events.contains(Event::Coin) && world.tally().is_some() {
            self.effects.sparkle(self.lens.point_to_art(swept.center()));
        } else if events.contains(Event::Coin) {
            let reach = swept.grown(unit(world));
            let coins =
                world.pieces_in(&reach).filter(|piece| piece.material == Material::Coin && world.has_taken(piece));
            // One that it was in already went in an earlier tick.
            for coin in coins.filter(|coin| coin.area.overlaps(&reach) && !coin.area.overlaps(&before)) {
                self.effects.sparkle(self.lens.point_to_art(coin.area.center()));
            }
        }
        if events.contains(Event::Checkpoint)
            && let Some(checkpoint) = world.checkpoint()
        {
            let post = DVec2::new(checkpoint.area.center().x, checkpoint.area.bottom + before.height());
            self.effects.kindle(self.lens.point_to_art(post));
        }
    }

    /// Call once a frame. `blend` is where the frame lies between the last two ticks.
    pub fn animate(&mut self, world: &World, ghost: Option<&World>, blend: f64, seconds: f32, looks: Looks) {
        self.looks = looks;
        self.player.animate(world, blend, seconds);
        if let Some(ghost) = ghost {
            self.ghost.animate(ghost, blend, seconds);
        }
        self.stir.animate(world, if is_moving(world) { blend } else { 1.0 }, seconds);
        self.ambient_seconds =
            if looks.is_calm { 0.0 } else { (self.ambient_seconds + seconds) % LONGEST_AMBIENT_SECONDS };
        self.effects.animate(seconds);
        if world.outcome() != Outcome::Running {
            self.ticks_over += f64::from(seconds) * world.setup().tuning()[Key::TickRate];
        }
        let view = self.camera.view_between(world, self.player.position, blend + self.ticks_over);
        let shake = self.effects.shake();
        // After a death on a course, the view slides back to show the jump that went wrong.
        let back = if world.setup().mode() == Mode::Runner && world.outcome() == Outcome::Died {
            self.effects.look_back(looks.is_calm)
        } else {
            0.0
        };
        // While the lab holds time, a glide would never end.
        if std::mem::take(&mut self.has_respawned) && !looks.is_calm && seconds > 0.0 {
            self.glide = Glide::across(self.lens.view.center() - view.center());
        }
        let offset = self.glide.advance(f64::from(seconds)) + (shake - DVec2::X * back) * unit(world);
        let corner = DVec2::new(view.left, view.bottom) + offset;
        self.lens = Lens::new(Rect::new(corner.x, corner.y, view.width(), view.height()), unit(world));
    }

    /// Carries the sky up and the dark down, past a `view` that does not fill the picture.
    pub fn draw_margins(&self, picture: &mut Picture, world: &World, view: Area) {
        let screen = picture.area();
        let sky = match world.setup().level().map(Level::scenery) {
            _ if self.looks.is_stark => INK,
            Some(Scenery::Mine) => CAVE_ROOF,
            Some(Scenery::Citadel) => CITADEL_SKY.zenith,
            _ => self.skyline(world).sky.zenith,
        };
        // Each reaches a little under the view, so that no line shows between them.
        picture.rect(Area::new(view.x, 0.0, view.w, view.y + 2.0), sky);
        picture.rect(Area::new(view.x, view.bottom() - 2.0, view.w, screen.h - view.bottom() + 2.0), INK);
    }

    pub fn draw_ground(&self, picture: &mut Picture, world: &World) {
        let view = self.lens.for_art().view;
        let skyline = self.skyline(world);
        let sky = skyline.sky;
        let Looks { is_calm, is_stark, .. } = self.looks;
        let parallax = if is_calm { 0.0 } else { 1.0 };
        match world.setup().level() {
            _ if is_stark => picture.rect(SCREEN, INK),
            Some(level) => {
                let climb = (view.bottom - self.lens.to_art(&level.bounds()).bottom).max(0.0);
                let scroll = parallax * DVec2::new(view.left, climb);
                backdrop::scenery(picture, level.scenery(), &sky, scroll, self.ambient_seconds);
                backdrop::light_up(picture, level.scenery(), self.whereabouts(world).body);
            }
            None if is_calm => skyline.draw_still(picture),
            None => skyline.draw(picture, view.left, self.ambient_seconds),
        }
        let Some(level) = world.setup().level() else {
            return self.draw_course(picture, world, if is_stark { Light::Stark } else { Light::Rim(sky.rim()) });
        };
        let scenery = (!is_stark).then(|| level.scenery());
        let fabric = scenery.map_or(Fabric::STARK, |scenery| Fabric::of(scenery, &sky));
        let brush = Brush {
            lens: self.lens.for_art(),
            scenery,
            fabric,
            seconds: self.ambient_seconds,
            is_calm: self.looks.is_calm,
        };
        level::draw(picture, &self.lens, &brush, world, level, &self.stir);
    }

    fn skyline(&self, world: &World) -> Skyline {
        Skyline::of(world, self.player.position.x, self.lens.for_art().view.left)
    }

    fn draw_course(&self, picture: &mut Picture, world: &World, light: Light) {
        let bounced_at = self.bounced_at.filter(|_| !self.looks.is_calm);
        let easel = Easel {
            lens: self.lens,
            light,
            x: self.player.position.x,
            seconds: self.ambient_seconds,
            is_calm: self.looks.is_calm,
            seconds_since_bounce: bounced_at.map(|seconds| (world.seconds() - seconds) as f32),
        };
        course::draw(picture, &easel, world);
    }

    pub fn draw_figures(&self, picture: &mut Picture, world: &World, ghost: Option<&World>) {
        let lens = &self.lens;
        let Looks { is_calm, is_stark, outfit, belt } = self.looks;
        picture.raise();
        if let Some(ghost) = ghost {
            self.ghost.ninja.draw(picture, lens, ghost, self.ghost.position, Paint::GHOST, is_calm);
        }
        if world.is_carrying() {
            quiz::cloud(picture, marks::feet(lens, world, self.player.position), lens.for_art().scale);
        }
        let belt = belt.filter(|_| world.quiz().is_some()).map(belt_color);
        let paint = Paint { belt, ..if is_stark { Paint::STARK } else { outfit.paint() } };
        self.player.ninja.draw(picture, lens, world, self.player.position, paint, is_calm);
        self.draw_board(picture, world);
        self.effects.draw(picture, &lens.for_art());
    }

    /// What the ninja strikes, where answers are typed.
    fn draw_board(&self, picture: &mut Picture, world: &World) {
        let tuning = world.setup().tuning();
        let question = world.quiz().and_then(|quiz| quiz.question());
        let Some(question) = question.filter(|_| world.runs_by_itself() && is_moving(world)) else {
            return;
        };
        let since = |seconds: f64| (world.seconds() - seconds) as f32;
        let timing = (!self.looks.is_calm).then(|| strike::Timing {
            since_asked: since(question.first_tick as f64 / tuning[Key::TickRate]),
            since_struck: self.struck_at.map(since),
        });
        let feet = marks::feet(&self.lens, world, self.player.position);
        strike::draw(picture, question, feet, self.lens.for_art().scale, timing);
    }
}

/// The world's pixels to an art pixel.
fn unit(world: &World) -> f64 {
    world.setup().tuning().view_scale()
}
