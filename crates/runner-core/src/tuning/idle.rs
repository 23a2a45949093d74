//! Keys that the others leave with no effect.

use super::{Key, Tuning};

impl Tuning {
    /// Why `key` has no effect though it was moved off its default, with the cure. It goes on from "has no effect,".
    pub fn why_idle(&self, key: Key) -> Option<&'static str> {
        if self[key] == key.default_number() {
            return None;
        }
        let is_off = |key| !self.is_on(key);
        let steers_at_once = is_off(Key::TimeToTopSpeed) && is_off(Key::TimeToTurn);
        let reason = match key {
            Key::Fuel if self.is_on(key) && self.boost_is_a_plain_rise() => {
                "as a boost with `boostGravityScale` 1 and `boostSpeedScale` 1 is a plain rise; change one of those"
            }
            Key::BoostGravityScale | Key::BoostSpeedScale if is_off(Key::Fuel) => {
                "as with `fuel` 0 there is no boost; raise `fuel`"
            }
            Key::ApexSpeed if self[Key::ApexGravityScale] == 1.0 => "as `apexGravityScale` is 1; lower that",
            Key::ApexGravityScale if is_off(Key::ApexSpeed) => "as `apexSpeed` is 0; raise that",
            Key::SprintSpeed if self[key] == self[Key::WalkSpeed] => "as it is the same as `walkSpeed`; raise it",
            Key::AirControl if self.is_on(key) && steers_at_once => {
                "as you speed up and turn at once; raise `timeToTopSpeed` or `timeToTurn`"
            }
            Key::OverspeedFriction if !self.can_pass_top_speed() => {
                "as nothing takes you past your top speed; raise `sprintSpeed`, `jumpBoost` or `wallJumpSpeed`"
            }
            Key::AirFriction | Key::OverspeedFriction if self.is_on(key) && is_off(Key::TimeToStop) => {
                "as you stop at once; raise `timeToStop`"
            }
            Key::JumpBoost if steers_at_once && self.is_on(Key::AirControl) && self.loses_overspeed_at_once() => {
                "as you are back at your top speed at once; raise `timeToStop` or `timeToTopSpeed`"
            }
            Key::WallSlideSpeed if self[key] >= self[Key::TerminalVelocity] => {
                "as no fall is faster than `terminalVelocity`; make it lower than that"
            }
            Key::WallJumpLock if is_off(Key::WallJumpSpeed) => "as `wallJumpSpeed` is 0; raise that",
            Key::Lives if self.is_on(Key::Practice) => "as with `practice` no miss costs one; turn that off",
            _ => return None,
        };
        Some(reason)
    }

    /// Whether a held jump has lighter gravity at its top.
    pub(crate) fn has_hang(&self) -> bool {
        self.is_on(Key::ApexSpeed) && self[Key::ApexGravityScale] < 1.0
    }

    fn boost_is_a_plain_rise(&self) -> bool {
        self[Key::BoostGravityScale] == 1.0 && self[Key::BoostSpeedScale] == 1.0 && !self.has_hang()
    }

    fn can_pass_top_speed(&self) -> bool {
        self.is_on(Key::SprintSpeed) || self.is_on(Key::JumpBoost) || self[Key::WallJumpSpeed] > self[Key::WalkSpeed]
    }

    /// In the air, where a jump's boost is given.
    fn loses_overspeed_at_once(&self) -> bool {
        !self.is_on(Key::TimeToStop) && self.is_on(Key::OverspeedFriction) && self.is_on(Key::AirFriction)
    }
}
