//! Dust, sparks and shake. They follow the core's events, and nothing in play reads them.
//!
//! Every length here is in art pixels.

use std::f32::consts::TAU;

use glam::{DVec2, Vec2, vec2};
use runner_core::{Event, Events, Rect};

use super::lens::Lens;
use super::palette::{CREAM, DANGER, GLASS, GOLD, LIME, MIST, SCARF, faded, mix};
use super::stunt::Stunt;
use crate::noise::noise;
use crate::picture::{Color, Picture};

/// How far the view slides back after a death.
const LOOK_BACK: f32 = 440.0;
/// A landing faster than this, in pixels a second, shakes the view.
const HARD_LANDING: f32 = 850.0;
const DEATH_SHAKE: f32 = 9.0;
const SMASH_SHAKE: f32 = 4.0;
const MOST_PUFFS: usize = 300;
/// Between two puffs of a skid or a slide.
const TRAIL_SECONDS: f64 = 0.03;

/// A handful of puffs, thrown out from one point.
struct Burst {
    count: usize,
    /// The fastest of them along each axis, in pixels a second.
    speed: Vec2,
    seconds: f32,
    color: Color,
}

const TAKE_OFF: Burst = Burst { count: 6, speed: vec2(110.0, 30.0), seconds: 0.3, color: MIST };
const LANDING: Burst = Burst { count: 9, speed: vec2(190.0, 45.0), seconds: 0.38, color: MIST };
const KICK: Burst = Burst { count: 9, speed: vec2(60.0, 190.0), seconds: 0.35, color: CREAM };
const SCRAPE: Burst = Burst { count: 1, speed: Vec2::splat(40.0), seconds: 0.45, color: CREAM };
const BUMP: Burst = Burst { count: 4, speed: vec2(90.0, 15.0), seconds: 0.25, color: MIST };
const SUCCESS: Burst = Burst { count: 28, speed: Vec2::splat(420.0), seconds: 0.8, color: GOLD };
const MISTAKE: Burst = Burst { count: 10, speed: Vec2::splat(160.0), seconds: 0.5, color: DANGER };
const CLOUD: Burst = Burst { count: 16, speed: Vec2::splat(170.0), seconds: 0.5, color: CREAM };
const SMOKE: Burst = Burst { count: 18, speed: Vec2::splat(260.0), seconds: 0.7, color: CREAM };
const SHREDS: Burst = Burst { count: 10, speed: Vec2::splat(380.0), seconds: 0.9, color: SCARF };

const TWANG: Burst = Burst { count: 10, speed: vec2(210.0, 70.0), seconds: 0.35, color: LIME };
const GLASS_SHARDS: Burst = Burst { count: 34, speed: vec2(900.0, 420.0), seconds: 0.9, color: GLASS };
const DARING: Burst = Burst { count: 12, speed: vec2(420.0, 200.0), seconds: 0.5, color: SCARF };
const SPARKLE: Burst = Burst { count: 9, speed: Vec2::splat(190.0), seconds: 0.55, color: GOLD };
const KINDLING: Burst = Burst { count: 18, speed: Vec2::splat(280.0), seconds: 0.8, color: SCARF };
/// These are thrown inward, from as far off as they will travel.
const ARRIVAL: Burst = Burst { count: 24, speed: Vec2::splat(420.0), seconds: 0.9, color: SCARF };
/// The share of its speed that a puff loses in a second, at the rate that it starts with.
const DRAG: f32 = 4.0;
const LOOK_BACK_SECONDS: f32 = 0.4;
/// Each this much of a landing's speed past [`HARD_LANDING`] shakes the view by a pixel, up to the most.
const SPEED_A_PIXEL_OF_SHAKE: f32 = 60.0;
const MOST_LANDING_SHAKE: f32 = 2.5;
const SHAKE_LOST_A_SECOND: f32 = 30.0;

/// What the player did in one tick.
pub struct Deed {
    pub events: Events,
    pub stunt: Option<Stunt>,
    /// Where it began and ended the tick.
    pub from: Rect,
    pub to: Rect,
    /// 1 to the right, -1 to the left.
    pub facing: f32,
    /// How fast it was falling before the tick.
    pub fall_speed: f64,
    pub seconds: f64,
}

#[derive(Debug, Clone)]
struct Puff {
    position: DVec2,
    velocity: Vec2,
    radius: f32,
    color: Color,
    /// From 1 when it appears to 0 when it is gone.
    life: f32,
    seconds: f32,
    /// A star, and not a ball of dust.
    is_spark: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Effects {
    puffs: Vec<Puff>,
    shake: f32,
    seconds_since_death: f32,
    /// Of skidding or sliding, since its last puff.
    trail_seconds: f64,
    draws: i64,
}

impl Effects {
    pub fn react(&mut self, Deed { events, stunt, from, to, facing, fall_speed, seconds }: Deed) {
        let middle = to.center();
        let feet = DVec2::new(middle.x, to.bottom);
        let ahead = DVec2::X * f64::from(facing) * to.width() / 2.0;
        match stunt {
            Some(Stunt::Skid { .. }) => self.scrape(feet + ahead, seconds),
            Some(Stunt::Slide) => self.scrape(feet - ahead, seconds),
            Some(Stunt::WallJump) | None => {}
        }
        for event in events.iter() {
            match event {
                Event::Jumped if stunt == Some(Stunt::WallJump) => {
                    let wall = if to.left > from.left { from.left } else { from.right };
                    self.burst(DVec2::new(wall, from.bottom + 0.3 * from.height()), KICK);
                }
                Event::Jumped => self.burst(feet, TAKE_OFF),
                Event::Landed => {
                    self.burst(feet, LANDING);
                    self.shake = self.shake.max(
                        ((fall_speed as f32 - HARD_LANDING) / SPEED_A_PIXEL_OF_SHAKE).clamp(0.0, MOST_LANDING_SHAKE),
                    );
                }
                Event::Ceiling => self.burst(DVec2::new(middle.x, to.top), BUMP),
                Event::AnsweredRight | Event::Finished => self.burst(middle, SUCCESS),
                Event::AnsweredWrong => self.burst(middle, MISTAKE),
                Event::Carried => self.burst(middle, CLOUD),
                Event::Bounced => self.burst(feet, TWANG),
                Event::Dropped => self.burst(feet, BUMP),
                Event::CloseCall => _ = self.sparks(middle, DARING),
                Event::Smashed => {
                    // They fly on into the hall, with the player.
                    for shard in self.sparks(middle + ahead, GLASS_SHARDS) {
                        shard.velocity.x = 2.0 * shard.velocity.x.abs();
                    }
                    self.shake = self.shake.max(SMASH_SHAKE);
                }
                Event::Died => self.die(middle),
                Event::Respawned => {
                    self.die(from.center());
                    self.arrive(middle);
                }
                _ => {}
            }
        }
    }

    /// Where a coin was taken.
    pub fn sparkle(&mut self, position: DVec2) {
        self.sparks(position, SPARKLE);
    }

    /// Where a checkpoint was lit.
    pub fn kindle(&mut self, position: DVec2) {
        self.sparks(position, KINDLING);
    }

    fn die(&mut self, position: DVec2) {
        self.burst(position, SMOKE);
        self.burst(position, SHREDS);
        self.shake = DEATH_SHAKE;
        self.seconds_since_death = 0.0;
    }

    fn arrive(&mut self, position: DVec2) {
        for spark in self.sparks(position, ARRIVAL) {
            spark.position -= (spark.velocity / DRAG).as_dvec2();
        }
    }

    fn sparks(&mut self, position: DVec2, burst: Burst) -> &mut [Puff] {
        let first = self.puffs.len();
        self.burst(position, burst);
        let sparks = &mut self.puffs[first..];
        for spark in sparks.iter_mut() {
            spark.is_spark = true;
        }
        sparks
    }

    /// One tick's worth of a trail of dust.
    fn scrape(&mut self, position: DVec2, seconds: f64) {
        self.trail_seconds += seconds;
        if self.trail_seconds >= TRAIL_SECONDS {
            self.trail_seconds %= TRAIL_SECONDS;
            self.burst(position, SCRAPE);
        }
    }

    fn burst(&mut self, position: DVec2, Burst { count, speed, seconds, color }: Burst) {
        for _ in 0..count.min(MOST_PUFFS - self.puffs.len()) {
            self.draws += 1;
            let luck = |salt: i64| noise(self.draws, salt);
            let velocity = Vec2::from_angle(TAU * luck(0)) * speed * (0.4 + 0.6 * luck(1)) + vec2(0.0, 35.0);
            self.puffs.push(Puff {
                position,
                velocity,
                radius: 2.5 + 4.0 * luck(2),
                color,
                life: 1.0,
                seconds: seconds * (0.6 + 0.4 * luck(3)),
                is_spark: false,
            });
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.draws += 1;
        self.seconds_since_death += seconds;
        self.shake = (self.shake - SHAKE_LOST_A_SECOND * seconds).max(0.0);
        self.puffs.retain_mut(|puff| {
            puff.position += (puff.velocity * seconds).as_dvec2();
            puff.velocity *= (-DRAG * seconds).exp();
            puff.life -= seconds / puff.seconds;
            puff.life > 0.0
        });
    }

    /// How far the view has slid back since a death. With reduced motion it cuts there at once.
    pub fn look_back(&self, is_calm: bool) -> f64 {
        let share = if is_calm { 1.0 } else { (self.seconds_since_death / LOOK_BACK_SECONDS).min(1.0) };
        f64::from(LOOK_BACK * share * (2.0 - share))
    }

    /// How far to push the view this frame.
    pub fn shake(&self) -> DVec2 {
        (Vec2::from_angle(TAU * noise(self.draws, 9)) * self.shake).as_dvec2()
    }

    pub fn draw(&self, picture: &mut Picture, lens: &Lens) {
        for puff in &self.puffs {
            let at = lens.point(puff.position);
            let radius = puff.radius * (0.4 + 0.6 * puff.life) * lens.scale;
            if puff.is_spark {
                let color = faded(mix(puff.color, CREAM, 0.4), (3.0 * puff.life).min(1.0));
                for long in [Vec2::X, Vec2::Y].map(|way| 2.0 * radius * way) {
                    picture.polygon(&[at - long, at - 0.3 * long.perp(), at + long, at + 0.3 * long.perp()], color);
                }
            } else {
                picture.disc(at, radius, faded(puff.color, puff.life.min(0.8)));
            }
        }
    }
}
