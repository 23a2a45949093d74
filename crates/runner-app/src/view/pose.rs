//! How the ninja holds itself in each move.

use std::f32::consts::PI;

/// The angle of each joint of a limb from straight down; positive is forward.
pub type Limb = (f32, f32);

#[derive(Debug, Clone, Copy)]
pub struct Pose {
    /// The angle of the spine from straight up; positive is forward.
    pub lean: f32,
    /// How far the hips are raised.
    pub bob: f32,
    pub legs: [Limb; 2],
    pub arms: [Limb; 2],
}

impl Pose {
    pub const BOOSTING: Self =
        Self { lean: 0.12, bob: 0.0, legs: [(-0.1, -0.3), (0.35, -0.25)], arms: [(-0.5, -0.6), (2.2, 2.8)] };
    pub const RISING: Self =
        Self { lean: 0.28, bob: 0.0, legs: [(0.1, -1.2), (1.45, -0.35)], arms: [(-1.1, -0.7), (1.0, 1.9)] };
    pub const FALLING: Self =
        Self { lean: 0.1, bob: 0.0, legs: [(-0.15, -0.8), (0.75, 0.15)], arms: [(-1.9, -2.4), (1.6, 2.2)] };
    /// Leaning back, with a heel dug in ahead.
    pub const SKIDDING: Self =
        Self { lean: -0.45, bob: -4.0, legs: [(0.75, -0.7), (0.8, 0.7)], arms: [(-1.3, -0.8), (1.5, 2.1)] };
    /// With a hand and both feet on the wall behind, ready to kick off.
    pub const SLIDING: Self =
        Self { lean: 0.12, bob: 0.0, legs: [(-0.35, -0.7), (0.5, -1.7)], arms: [(-1.9, -2.6), (0.8, 1.6)] };

    pub fn standing(seconds: f32) -> Self {
        Self {
            lean: 0.06,
            bob: 0.5 * (2.0 * seconds).sin(),
            legs: [(-0.15, -0.35), (0.4, 0.0)],
            arms: [(-0.4, 0.3), (0.3, 1.7)],
        }
    }

    /// `stride` goes through a full turn in two steps.
    pub fn running(stride: f32) -> Self {
        let swing = |phase: f32| {
            let thigh = 0.25 + 0.85 * phase.sin();
            (thigh, thigh - 0.85 - 0.75 * phase.cos())
        };
        let sway = 0.12 * stride.sin();
        Self {
            lean: 0.42,
            bob: 1.4 * (2.0 * stride).cos() - 0.6,
            legs: [swing(stride), swing(stride + PI)],
            arms: [(-1.15 + sway, -1.4), (-0.85 - sway, -1.2)],
        }
    }

    /// Seen from behind, so forward is to one side. `reach` goes through a full turn as each hand takes one rung.
    pub fn climbing(reach: f32) -> Self {
        let arm = |side: f32| {
            let raised = side * reach.sin();
            (side * (1.7 + 0.75 * raised), side * (2.95 + 0.05 * raised))
        };
        // A knee comes up with the opposite hand.
        let leg = |side: f32| {
            let raised = 0.5 - 0.5 * side * reach.sin();
            (side * (0.3 + 1.2 * raised), side * (0.05 - 0.35 * raised))
        };
        Self { lean: 0.06 * reach.sin(), bob: 0.0, legs: [-1.0, 1.0].map(leg), arms: [-1.0, 1.0].map(arm) }
    }

    /// `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let part = |from: f32, to: f32| from + (to - from) * share;
        let pair = |from: [Limb; 2], to: [Limb; 2]| {
            [0, 1].map(|side| (part(from[side].0, to[side].0), part(from[side].1, to[side].1)))
        };
        Self {
            lean: part(self.lean, other.lean),
            bob: part(self.bob, other.bob),
            legs: pair(self.legs, other.legs),
            arms: pair(self.arms, other.arms),
        }
    }
}
