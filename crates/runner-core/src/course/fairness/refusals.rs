//! Why a tuning allows no course, in words for its author.

use super::{Fairness, GAP_MARGINS};
use crate::limits;
use crate::text::{Problem, Problems, brief};
use crate::tuning::{Key, Tuning};

impl Fairness {
    pub(super) fn check(&self, tuning: &Tuning, speed_key: Key) -> Result<(), Problems> {
        let checks = [self.check_heights(), self.check_level_gap(tuning, speed_key), self.check_air_time()];
        Problems::check(checks.into_iter().filter_map(Result::err).collect())
    }

    fn check_heights(&self) -> Result<(), Problem> {
        let view_height = self.view_height;
        if self.highest_top < view_height {
            return Ok(());
        }
        let fault = format!(
            "`maxPlatformHeight` ({}) is outside the view, whose `viewHeight` is {}",
            Key::MaxPlatformHeight.amount(self.highest_top),
            Key::ViewHeight.amount(view_height)
        );
        let usual = Tuning::default();
        let cure = format!(
            "`minPlatformHeight` = {} and `maxPlatformHeight` = {} suit this view",
            (usual[Key::MinPlatformHeight] * self.scale).round(),
            (usual[Key::MaxPlatformHeight] * self.scale).round()
        );
        Err(no_course(&fault, &cure))
    }

    /// A gap between two level platforms must have a fair window, at a crawl and at top speed.
    fn check_level_gap(&self, tuning: &Tuning, speed_key: Key) -> Result<(), Problem> {
        let window = self.min_window as f64;
        let full_hold = self.full_hold;
        if self.physics.size.x >= self.sight() {
            let fault = format!("the player is wider than the {} px in sight", brief(self.sight()));
            return Err(no_course(&fault, "lower `playerWidth`, or raise `viewHeight`"));
        }
        if self.gap_room(full_hold, 0.0, f64::MIN_POSITIVE) < window {
            let fault = format!(
                "a full jump lasts {}, which does not outlast `minJumpWindow` ({})",
                self.in_seconds(self.jump.arc(full_hold).down_at(0.0)),
                self.in_seconds(window)
            );
            return Err(no_course(&fault, "raise `timeToJumpApex` or `fuel`, or lower `minJumpWindow`"));
        }
        if self.gap_room(full_hold, 0.0, self.pace.top_speed) < window {
            let fastest = (self.sight() - self.physics.size.x) / (window + GAP_MARGINS) * self.physics.tick_rate;
            let fault = format!(
                "at `{speed_key}` ({}), the {} px in sight pass in less than `minJumpWindow` ({})",
                speed_key.amount(tuning[speed_key]),
                brief(self.sight()),
                self.in_seconds(window)
            );
            let cure = format!("lower `{speed_key}` to {} or less, or lower `minJumpWindow`", fastest.floor());
            return Err(no_course(&fault, &cure));
        }
        Ok(())
    }

    fn check_air_time(&self) -> Result<(), Problem> {
        let longest = self.longest_flight();
        if longest / self.physics.tick_rate > limits::COURSE_AIR_SECONDS {
            let fault = format!(
                "a full jump to a lower platform lasts {}, and the limit is {} s",
                self.in_seconds(longest),
                limits::COURSE_AIR_SECONDS
            );
            let cure = "raise `terminalVelocity`, or lower `jumpHeight`, `timeToJumpApex` or `fuel`";
            return Err(no_course(&fault, cure));
        }
        Ok(())
    }

    fn in_seconds(&self, ticks: f64) -> String {
        format!("{} s", brief(ticks / self.physics.tick_rate))
    }
}

fn no_course(fault: &str, cure: &str) -> Problem {
    Problem::new("", format!("no course is possible: {fault}"), cure)
}
