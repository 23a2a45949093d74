//! A bound on every flight that any keys could make, from one take-off until the player next touches something.
//!
//! No flight rises for longer or higher than the best jumps one after another, none falls more slowly than a hang, and
//! none crosses faster than the highest speed. A ceiling or a wall only takes from those.

use super::Physics;

/// Room for rounding, in pixels.
const ROUNDING: f64 = 1e-4;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Envelope {
    rise: RiseBound,
    /// How many times the player can begin to fall from rest.
    falls: f64,
    fall: SlowestFall,
    coyote_ticks: f64,
    /// Half the acceleration in coyote time.
    coyote_curve: f64,
    speed: f64,
}

/// The most of each that all the rises of a flight add up to.
#[derive(Debug, Clone, Copy)]
struct RiseBound {
    height: f64,
    ticks: f64,
}

impl RiseBound {
    const NONE: Self = Self { height: 0.0, ticks: 0.0 };

    fn of_a_jump(physics: &Physics) -> Self {
        let scale = physics.foot.largest_jump_scale();
        let arc = physics.jump.scaled_arc(scale, u64::MAX);
        Self { height: arc.peak, ticks: arc.apex_ticks }
    }
}

impl Envelope {
    /// From the ground, a ladder or a wall.
    pub fn of_a_jump(physics: &Physics) -> Self {
        Self::new(physics, RiseBound::of_a_jump(physics), physics.coyote_ticks)
    }

    /// From a spring, which is a floor to jump from where a ceiling leaves it no room.
    pub fn of_a_bounce(physics: &Physics, height: f64) -> Self {
        let jump = RiseBound::of_a_jump(physics);
        let ticks = 2.0 * height / physics.jump.speed_to_reach(height);
        Self::new(
            physics,
            RiseBound { height: height.max(jump.height), ticks: ticks.max(jump.ticks) },
            physics.coyote_ticks,
        )
    }

    /// From rest in the air.
    pub fn of_a_drop(physics: &Physics) -> Self {
        Self::new(physics, RiseBound::NONE, 0)
    }

    fn new(physics: &Physics, first: RiseBound, coyote_ticks: u16) -> Self {
        let air_jumps = f64::from(physics.air_jumps);
        let jump = RiseBound::of_a_jump(physics);
        Self {
            rise: RiseBound {
                height: first.height + air_jumps * jump.height,
                ticks: first.ticks + air_jumps * jump.ticks,
            },
            falls: 1.0 + air_jumps,
            fall: SlowestFall::new(physics),
            coyote_ticks: coyote_ticks.into(),
            coyote_curve: physics.jump.fall_curve,
            speed: physics.fastest().x,
        }
    }

    /// How many times the player can go up.
    pub fn rises(&self) -> f64 {
        self.falls
    }

    pub fn peak(&self) -> f64 {
        self.rise.height + ROUNDING
    }

    /// How far across the player can be while it still goes up.
    pub fn rising_reach(&self) -> f64 {
        self.speed * (self.rise.ticks + self.coyote_ticks) + ROUNDING
    }

    /// The highest that the player can be, above the take-off, at this `distance` across or further.
    pub fn height_at(&self, distance: f64) -> f64 {
        let ticks_to_spend = (distance - self.rising_reach()) / self.speed;
        if ticks_to_spend <= 0.0 {
            return self.peak();
        }
        // Falls of equal length lose the least height.
        let (drop, speed) = self.fall.after(ticks_to_spend / self.falls);
        // Coyote time is a fall too. It is worth using for as long as it is the slower one.
        let used = self.coyote_ticks.min(speed / (2.0 * self.coyote_curve));
        let coyote_drop = self.coyote_curve * used * used + speed * (self.coyote_ticks - used);
        self.peak() - self.falls * drop - coyote_drop
    }
}

/// With the hang, and the least gravity that a run-up can give.
#[derive(Debug, Clone, Copy)]
struct SlowestFall {
    /// Half the acceleration, and the speed at which it ends.
    stages: [(f64, f64); 2],
}

impl SlowestFall {
    fn new(physics: &Physics) -> Self {
        let Physics { jump, wall, .. } = physics;
        let scale = physics.foot.jump_scale(f64::INFINITY).min(1.0);
        // Where the player can jump from a wall, to touch one ends the flight. Otherwise it might slide at any time.
        let slides = wall.can_slide() && !wall.can_jump();
        let fastest = if slides { wall.slide_speed.min(jump.terminal_speed) } else { jump.terminal_speed };
        let curve = scale * jump.fall_curve;
        Self { stages: [(curve * jump.hang_scale, (scale * jump.hang_speed).min(fastest)), (curve, fastest)] }
    }

    /// The drop and the downward speed.
    fn after(&self, mut ticks: f64) -> (f64, f64) {
        let mut drop = 0.0;
        let mut speed = 0.0;
        for (curve, end_speed) in self.stages {
            let spent = ticks.min((end_speed - speed) / (2.0 * curve));
            drop += (speed + curve * spent) * spent;
            speed += 2.0 * curve * spent;
            ticks -= spent;
        }
        (drop + speed * ticks, speed)
    }
}
