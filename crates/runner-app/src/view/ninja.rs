//! The ninja: a jointed figure, drawn to fill the player's box.

use std::f32::consts::{PI, TAU};

use glam::{DVec2, Vec2, vec2};
use runner_core::{Event, Events, Key, Outcome, State, World};

use super::lens::Lens;
use super::palette::{CREAM, GOLD, INK, SCARF, SUIT, faded, mix};
use crate::picture::{Color, Picture};

/// The figure is drawn in a box of this size, with its feet at the origin and y up.
const MODEL: Vec2 = vec2(25.0, 50.0);

/// The fuel left, from 0 to 1.
pub fn fuel_share(world: &World) -> f32 {
    let full = world.setup().tuning()[Key::Fuel];
    if full > 0.0 { (world.player().fuel_seconds / full) as f32 } else { 0.0 }
}

/// The figure's animation. It follows the player and never feeds back.
#[derive(Debug, Clone)]
pub struct Ninja {
    /// 1 to the right, -1 to the left.
    pub facing: f32,
    stride: f32,
    /// Above 0 stretched, below 0 squashed.
    stretch: f32,
    /// Where the scarf points, in the figure's own terms.
    wind: Vec2,
    scarf_share: f32,
    seconds: f32,
    is_running: bool,
}

impl Default for Ninja {
    fn default() -> Self {
        Self {
            facing: 1.0,
            stride: 0.0,
            stretch: 0.0,
            wind: vec2(-1.0, -0.4),
            scarf_share: 1.0,
            seconds: 0.0,
            is_running: false,
        }
    }
}

/// How a figure is coloured.
#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub suit: Color,
    pub outline: Color,
    pub scarf: Color,
}

impl Paint {
    pub const PLAYER: Self = Self { suit: SUIT, outline: CREAM, scarf: SCARF };
    pub const STARK: Self = Self { suit: GOLD, outline: INK, scarf: SCARF };
    pub const GHOST: Self = Self { suit: faded(CREAM, 0.16), outline: faded(CREAM, 0.0), scarf: faded(CREAM, 0.1) };
}

/// The angle of each joint of a limb from straight down; positive is forward.
type Limb = (f32, f32);

struct Pose {
    lean: f32,
    bob: f32,
    legs: [Limb; 2],
    arms: [Limb; 2],
}

impl Ninja {
    pub fn react(&mut self, events: Events) {
        if events.contains(Event::Jumped) {
            self.stretch = 0.3;
        } else if events.contains(Event::Landed) || events.contains(Event::Ceiling) {
            self.stretch = -0.34;
        }
    }

    /// `velocity` is zero while the run waits, whatever the player's own says.
    pub fn animate(&mut self, velocity: DVec2, fuel_share: f32, seconds: f32) {
        let velocity = velocity.as_vec2();
        let ease = |rate: f32| 1.0 - (-rate * seconds).exp();
        self.is_running = velocity.x != 0.0;
        if self.is_running {
            self.facing = velocity.x.signum();
        }
        self.seconds = (self.seconds + seconds) % (100.0 * TAU);
        self.stride = (self.stride + seconds * (9.0 + velocity.x.abs().min(900.0) / 45.0)) % TAU;
        self.stretch -= self.stretch * ease(11.0);
        self.wind = self.wind.lerp(vec2(-velocity.x.abs() - 90.0, -0.5 * velocity.y - 45.0).normalize(), ease(14.0));
        // It shortens as fast as fuel burns, and grows back more slowly.
        self.scarf_share = fuel_share.min(self.scarf_share + seconds * 6.0);
    }

    fn pose(&self, state: State) -> Pose {
        let swing = |phase: f32| {
            let thigh = 0.25 + 0.85 * phase.sin();
            (thigh, thigh - 0.85 - 0.75 * phase.cos())
        };
        let sway = 0.12 * self.stride.sin();
        match state {
            State::Grounded if self.is_running => Pose {
                lean: 0.42,
                bob: 1.4 * (2.0 * self.stride).cos() - 0.6,
                legs: [swing(self.stride), swing(self.stride + PI)],
                arms: [(-1.15 + sway, -1.4), (-0.85 - sway, -1.2)],
            },
            State::Grounded => Pose {
                lean: 0.06,
                bob: 0.5 * (2.0 * self.seconds).sin(),
                legs: [(-0.15, -0.35), (0.4, 0.0)],
                arms: [(-0.4, 0.3), (0.3, 1.7)],
            },
            State::Boosting => {
                Pose { lean: 0.12, bob: 0.0, legs: [(-0.1, -0.3), (0.35, -0.25)], arms: [(-0.5, -0.6), (2.2, 2.8)] }
            }
            State::Rising => {
                Pose { lean: 0.28, bob: 0.0, legs: [(0.1, -1.2), (1.45, -0.35)], arms: [(-1.1, -0.7), (1.0, 1.9)] }
            }
            _ => Pose { lean: 0.1, bob: 0.0, legs: [(-0.15, -0.8), (0.75, 0.15)], arms: [(-1.9, -2.4), (1.6, 2.2)] },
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
        let feet = super::marks::feet(lens, world, position);
        // Knocked over backwards, about its middle.
        let tilt = Vec2::from_angle(if is_down { 0.9 } else { 0.0 });
        let at = |point: Vec2| {
            feet + (tilt.rotate(point - Vec2::Y * 22.0) + Vec2::Y * 22.0) * scale * vec2(self.facing, -1.0)
        };
        let thick = (scale.x * scale.y).sqrt();

        let pose = self.pose(if is_down { State::Falling } else { player.state });
        let down = |angle: f32| vec2(angle.sin(), -angle.cos());
        let hip = vec2(-6.0 * pose.lean, 20.0 + pose.bob);
        let spine = vec2(pose.lean.sin(), pose.lean.cos());
        let neck = hip + 13.0 * spine;
        let head = hip + 21.5 * spine;
        let limb = |root: Vec2, (upper, lower): Limb, length: f32, width: f32| {
            let joint = root + length * down(upper);
            [(root, joint, width), (joint, joint + length * down(lower), 0.85 * width)]
        };
        let legs = pose.legs.into_iter().flat_map(|leg| limb(hip, leg, 9.2, 6.4));
        let arms = pose.arms.into_iter().flat_map(|arm| limb(neck - 2.0 * spine, arm, 7.0, 4.6));
        let sword = (hip + vec2(-7.0, 1.0), neck + vec2(-9.0, 14.0), 2.4);
        let strokes: Vec<_> = legs.chain(arms).chain([sword, (hip + spine, neck - 2.0 * spine, 12.0)]).collect();

        self.scarf(picture, &at, neck + spine, thick, paint.scarf);
        for (color, extra) in [(paint.outline, 2.6), (paint.suit, 0.0)] {
            if color.a > 0.0 {
                for &(from, to, width) in &strokes {
                    picture.capsule(at(from), at(to), width * thick + extra, color);
                }
                picture.ellipse(at(head), 8.6 * scale + extra / 2.0, color);
            }
        }
        picture.capsule(at(neck + vec2(-5.0, 1.5)), at(neck + vec2(5.0, 0.0)), 4.2 * thick, paint.scarf);
        picture.capsule(at(head + vec2(1.0, 0.8)), at(head + vec2(6.4, 0.2)), 4.8 * thick, faded(CREAM, paint.suit.a));
        picture.disc(at(head + vec2(5.0, 0.4)), 1.4 * thick, faded(INK, paint.suit.a));
    }

    /// The scarf is the fuel gauge: full length on the ground, a stub when the fuel is gone.
    fn scarf(&self, picture: &mut Picture, at: &impl Fn(Vec2) -> Vec2, neck: Vec2, thick: f32, color: Color) {
        const LINKS: usize = 9;
        let link = (12.0 + 46.0 * self.scarf_share) / LINKS as f32;
        let flutter = if self.is_running { 20.0 } else { 5.0 };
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
