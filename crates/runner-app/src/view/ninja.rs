//! The ninja: a jointed figure, drawn to fill the player's box.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, vec2};
use runner_core::{Event, Events, Key, Outcome, Rect, Side, State, World};

use super::footing::Footing;
use super::lens::Lens;
use super::outfit::Hat;
use super::palette::{CREAM, GLASS, GOLD, INK, RIBBON, SCARF, SUIT, faded, mix};
use super::pose::{Limb, Pose};
use super::stunt::Stunt;
use crate::picture::{Color, Picture};

/// The figure is drawn in a box of this size, with its feet at the origin and y up.
const MODEL: Vec2 = vec2(25.0, 50.0);

/// At this speed, in the model's units a second, the strides have their full length.
const FULL_RUN: f32 = 260.0;
/// Any faster, the legs would be a flicker.
const FASTEST_RUN: f32 = 1100.0;
/// Radians of stride a second, for each square root of the speed. The strides' length makes up the rest.
const CADENCE: f32 = 0.9;

/// Each hand takes a rung once in this much climbing, in the model's units. `session::hearing` has the same stride.
const CLIMB_CYCLE: f64 = 64.0;
const HIP_HEIGHT: f32 = 20.0;
/// The most that the ground under the feet is tilted. Any more, a leg would be twice as long as the other.
const STEEPEST_FOOTING: f32 = 0.9;
/// How far the figure is pulled tall, or pressed flat, at each of these.
const BOUNCE_STRETCH: f32 = 0.55;
const JUMP_STRETCH: f32 = 0.3;
const LANDING_SQUASH: f32 = 0.34;

/// The fuel left, from 0 to 1.
pub fn fuel_share(world: &World) -> f32 {
    let full = world.setup().tuning()[Key::Fuel];
    if full > 0.0 { (world.player().fuel_seconds / full) as f32 } else { 0.0 }
}

/// The figure's animation. It follows the player and never feeds back.
#[derive(Debug, Clone)]
pub struct Ninja {
    /// The way it last went: 1 to the right, -1 to the left.
    heading: f32,
    is_sliding: bool,
    is_skidding: bool,
    stride: f32,
    /// Above 0 stretched, below 0 squashed.
    stretch: f32,
    /// Where the scarf points, in the figure's own terms.
    wind: Vec2,
    scarf_share: f32,
    seconds: f32,
    /// Along x, in the model's units a second.
    speed: f32,
    footing: Footing,
}

impl Default for Ninja {
    fn default() -> Self {
        Self {
            heading: 1.0,
            is_sliding: false,
            is_skidding: false,
            stride: 0.0,
            stretch: 0.0,
            wind: vec2(-1.0, -0.4),
            scarf_share: 1.0,
            seconds: 0.0,
            speed: 0.0,
            footing: Footing::default(),
        }
    }
}

/// How a figure is coloured.
#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub suit: Color,
    pub outline: Color,
    pub scarf: Color,
    pub hat: Option<Hat>,
    pub belt: Option<Color>,
}

impl Paint {
    pub const PLAYER: Self = Self { suit: SUIT, outline: CREAM, scarf: SCARF, hat: None, belt: None };
    pub const STARK: Self = Self { suit: GOLD, outline: INK, scarf: SCARF, hat: None, belt: None };
    pub const GHOST: Self = Self {
        suit: faded(GLASS, 0.62),
        outline: faded(RIBBON, 0.55),
        scarf: faded(GLASS, 0.3),
        hat: None,
        belt: None,
    };
}

impl Ninja {
    /// 1 to the right, -1 to the left. It looks where it is going until it has turned, and away from a wall that it
    /// slides down.
    pub fn facing(&self) -> f32 {
        if self.is_sliding { -self.heading } else { self.heading }
    }

    pub fn face_right(&mut self) {
        self.heading = 1.0;
    }

    pub fn react(&mut self, events: Events, stunt: Option<Stunt>) {
        self.is_skidding = matches!(stunt, Some(Stunt::Skid { .. }));
        if events.contains(Event::Bounced) || events.contains(Event::Respawned) {
            self.stretch = BOUNCE_STRETCH;
        } else if events.contains(Event::Jumped) {
            self.stretch = JUMP_STRETCH;
        } else if events.contains(Event::Landed) || events.contains(Event::Ceiling) {
            self.stretch = -LANDING_SQUASH;
        }
    }

    /// `is_moving` is false while the run waits, whatever the player's own speed says.
    pub fn animate(&mut self, world: &World, is_moving: bool, seconds: f32) {
        let player = world.player();
        let velocity = if is_moving { player.velocity.as_vec2() * MODEL.y / player.size.y as f32 } else { Vec2::ZERO };
        let ease = |rate: f32| 1.0 - (-rate * seconds).exp();
        self.speed = velocity.x.abs();
        self.is_sliding = player.state == State::Sliding;
        self.is_skidding &= is_moving;
        if self.speed > 0.0 {
            self.heading = velocity.x.signum();
        } else if player.touches(Side::Left) != player.touches(Side::Right) {
            self.heading = if player.touches(Side::Left) { -1.0 } else { 1.0 };
        }
        self.seconds = (self.seconds + seconds) % (100.0 * TAU);
        self.stride = (self.stride + seconds * CADENCE * self.speed.min(FASTEST_RUN).sqrt()) % TAU;
        self.stretch -= self.stretch * ease(11.0);
        // On a wall it streams up, and not into the stone.
        let wind = match player.state {
            State::Sliding => vec2(-0.15, 1.0),
            State::Climbing => vec2(-0.6, -1.0),
            _ => vec2(-self.speed - 90.0, -0.5 * velocity.y - 45.0),
        };
        self.wind = self.wind.lerp(wind.normalize(), ease(14.0));
        // It shortens as fast as fuel burns, and grows back more slowly.
        self.scarf_share = fuel_share(world).min(self.scarf_share + seconds * 6.0);
    }

    /// Puts its feet on the ground under `position`. In the air it goes back to its box.
    pub fn find_footing(&mut self, world: &World, position: DVec2, seconds: f32) {
        let player = world.player();
        if player.state == State::Grounded && !player.is_riding() {
            self.footing = Footing::under(world, &Rect::new(position.x, position.y, player.size.x, player.size.y));
        } else {
            self.footing = Footing { drop: self.footing.drop * f64::from(-20.0 * seconds).exp(), gradient: 0.0 };
        }
    }

    /// `height` is its y, in the model's units.
    fn pose(&self, state: State, height: f64) -> Pose {
        match state {
            State::Climbing => Pose::climbing(TAU * (height / CLIMB_CYCLE).fract() as f32),
            State::Grounded if self.is_skidding => Pose::SKIDDING,
            State::Grounded => {
                let effort = (self.speed / FULL_RUN).sqrt().min(1.0);
                Pose::standing(self.seconds).toward(Pose::running(self.stride), effort)
            }
            State::Boosting => Pose::BOOSTING,
            State::Rising => Pose::RISING,
            State::Sliding => Pose::SLIDING,
            _ => Pose::FALLING,
        }
    }

    /// `position` is where the player is drawn, between two ticks. `is_calm` leaves out squash and stretch.
    pub fn draw(
        &self,
        picture: &mut Picture,
        lens: &Lens,
        world: &World,
        position: DVec2,
        paint: Paint,
        is_calm: bool,
    ) {
        let player = world.player();
        let is_down = world.outcome() == Outcome::Died && world.quiz().is_none();
        let stretch =
            if is_calm { 0.0 } else { self.stretch + if player.state == State::Boosting { 0.1 } else { 0.0 } };
        let scale = player.size.as_vec2() / MODEL * lens.scale * vec2(1.0 - 0.7 * stretch, 1.0 + 0.7 * stretch);
        let feet = super::marks::feet(lens, world, position - DVec2::Y * self.footing.drop);
        // Knocked over backwards, about its middle.
        let tilt = Vec2::from_angle(if is_down { 0.9 } else { 0.0 });
        // On a slope, the legs bend and reach to it, the more the further below the hips.
        let gradient = (self.footing.gradient as f32 * self.facing() * scale.x / scale.y)
            .clamp(-STEEPEST_FOOTING, STEEPEST_FOOTING);
        let planted = |point: Vec2| point + Vec2::Y * gradient * point.x * (1.0 - point.y / HIP_HEIGHT).max(0.0);
        let at = |point: Vec2| {
            feet + (tilt.rotate(point - Vec2::Y * 22.0) + Vec2::Y * 22.0) * scale * vec2(self.facing(), -1.0)
        };
        let thick = (scale.x * scale.y).sqrt();

        let state = if is_down { State::Falling } else { player.state };
        let pose = self.pose(state, position.y / player.size.y * f64::from(MODEL.y));
        let down = |angle: f32| vec2(angle.sin(), -angle.cos());
        let hip = vec2(-6.0 * pose.lean, HIP_HEIGHT + pose.bob);
        let spine = vec2(pose.lean.sin(), pose.lean.cos());
        let neck = hip + 13.0 * spine;
        let head = hip + 21.5 * spine;
        let limb = |root: Vec2, (upper, lower): Limb, length: f32, width: f32| {
            let joint = root + length * down(upper);
            [(root, joint, width), (joint, joint + length * down(lower), 0.85 * width)]
        };
        let legs = pose.legs.into_iter().flat_map(|leg| limb(hip, leg, 9.2, 6.4));
        let legs = legs.map(|(from, to, width)| (planted(from), planted(to), width));
        // From behind, the shoulders are apart, and the sword lies across the back.
        let is_from_behind = state == State::Climbing;
        let (shoulder, reach) = if is_from_behind { (5.0, 8.5) } else { (0.0, 7.0) };
        let arms = pose.arms.into_iter().zip([-shoulder, shoulder]);
        let arms = arms.flat_map(|(arm, aside)| limb(neck - 2.0 * spine + Vec2::X * aside, arm, reach, 4.6));
        let (sheath, hilt) =
            if is_from_behind { (vec2(4.0, 1.0), vec2(-4.0, -2.0)) } else { (vec2(-7.0, 1.0), vec2(-9.0, 14.0)) };
        let sword = (hip + sheath, neck + hilt, 2.4);
        let strokes: Vec<_> = legs.chain(arms).chain([sword, (hip + spine, neck - 2.0 * spine, 12.0)]).collect();

        self.scarf(picture, &at, neck + spine, thick, paint.scarf);
        for (color, extra) in [(paint.outline, 2.6), (paint.suit, 0.0)] {
            for &(from, to, width) in &strokes {
                picture.capsule(at(from), at(to), width * thick + extra, color);
            }
            picture.ellipse(at(head), 8.6 * scale + extra / 2.0, color);
        }
        picture.capsule(at(neck + vec2(-5.0, 1.5)), at(neck + vec2(5.0, 0.0)), 4.2 * thick, paint.scarf);
        if let Some(belt) = paint.belt {
            let waist = hip + 3.0 * spine;
            picture.line(at(waist - 6.6 * spine.perp()), at(waist + 6.6 * spine.perp()), 4.0 * thick, belt);
            picture.line(at(waist + vec2(4.0, 0.0)), at(waist + vec2(7.0, -7.0)), 2.4 * thick, belt);
        }
        if let Some(hat) = paint.hat {
            hat.draw(picture, &|point| at(head + point), paint);
        }
        if is_from_behind {
            return picture.capsule(at(sword.0), at(sword.1), 1.8 * thick, paint.outline);
        }
        picture.capsule(at(head + vec2(1.0, 0.8)), at(head + vec2(6.4, 0.2)), 4.8 * thick, faded(CREAM, paint.suit.a));
        picture.disc(at(head + vec2(5.0, 0.4)), 1.4 * thick, faded(INK, paint.suit.a));
    }

    /// The scarf is the fuel gauge: full length on the ground, a stub when the fuel is gone.
    fn scarf(&self, picture: &mut Picture, at: &impl Fn(Vec2) -> Vec2, neck: Vec2, thick: f32, color: Color) {
        const LINKS: usize = 9;
        let link = (12.0 + 46.0 * self.scarf_share) / LINKS as f32;
        let flutter = if self.speed > 0.0 || self.is_sliding { 20.0 } else { 5.0 };
        let point = |index: usize| {
            let wave = (self.seconds * flutter - 0.85 * index as f32).sin() * 0.085 * link * index as f32;
            at(neck + self.wind * link * index as f32 + self.wind.perp() * wave)
        };
        for index in (0..LINKS).rev() {
            let share = index as f32 / LINKS as f32;
            picture.capsule(
                point(index),
                point(index + 1),
                (6.0 - 2.8 * share) * thick,
                mix(color, faded(CREAM, color.a), 0.35 * share),
            );
        }
    }
}
