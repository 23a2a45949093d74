//! Random tunings and keys for property tests.

use proptest::prelude::*;
use runner_core::Controls;

fn or(value: f64, range: std::ops::Range<f64>) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(value), 3 => range]
}

prop_compose! {
    /// Settings for the boost and the hang.
    pub fn hold_settings()(
        gravity in prop_oneof![Just(0.0), Just(1.0), 0.0..1.0, 0.0..1.0],
        speed in prop_oneof![2 => Just(1.0), 3 => 1.0..2.0, 1 => 2.0..10.0],
        band in prop_oneof![1 => Just(0.0), 4 => 0.0..400.0, 1 => 400.0..3000.0],
        hang in or(1.0, 0.05..1.0),
    ) -> String {
        format!("boostGravityScale={gravity} boostSpeedScale={speed} apexSpeed={band} apexGravityScale={hang}")
    }
}

prop_compose! {
    /// Settings for every key that only levels use, but `walkSpeed`.
    pub fn foot_settings()(
        (sprint, boost, scale) in (or(0.0, 50.0..900.0), or(0.0, 0.0..300.0), or(1.0, 0.5..2.0)),
        (to_top, to_stop, to_turn) in (or(0.0, 0.0..1.0), or(0.0, 0.0..1.0), or(0.0, 0.0..0.5)),
        (control, friction, overspeed) in (or(0.0, 0.0..2.0), or(0.0, 0.0..2.0), or(0.0, 0.0..2.0)),
        (slide, kick, lock) in (or(0.0, 5.0..600.0), or(0.0, 20.0..700.0), or(0.0, 0.0..0.4)),
        drops in any::<bool>(),
    ) -> String {
        format!(
            "sprintSpeed={sprint} jumpBoost={boost} runningJumpScale={scale} timeToTopSpeed={to_top} \
             timeToStop={to_stop} timeToTurn={to_turn} airControl={control} airFriction={friction} \
             overspeedFriction={overspeed} wallSlideSpeed={slide} wallJumpSpeed={kick} wallJumpLock={lock} \
             dropThrough={drops}"
        )
    }
}

prop_compose! {
    pub fn any_keys()(
        [left, right, jump, sprint] in any::<[bool; 4]>(),
        (tap, down) in (prop::bool::weighted(0.3), prop::bool::weighted(0.15)),
    ) -> Controls {
        Controls::from(runner_core::Input { left, right, jump, tap }).with_sprint(sprint).with_down(down)
    }
}

/// `keys` as they are `tick` ticks after they went down.
pub fn held_for(keys: Controls, tick: u32) -> Controls {
    keys.with_input(runner_core::Input { tap: keys.input().tap && tick == 0, ..keys.input() })
}
