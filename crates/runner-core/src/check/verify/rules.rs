//! What a course promises that can be checked by looking, with no jump.

use super::trial::Promise;
use crate::course::{Feature, Platform, SIGHT, Section, Target};
use crate::quiz::value_count;
use crate::text::brief;
use crate::tuning::{AnswerBy, Key, Tuning};
use crate::world::World;

/// No window opens before this.
const RUN_UP_SECONDS: f64 = 2.0;

pub(super) fn check_shape(tuning: &Tuning, section: &Section, next: &Platform) -> Result<(), String> {
    let last = section.platform;
    let lowest = (last.top - tuning[Key::JumpHeight]).max(tuning[Key::MinPlatformHeight]);
    let highest = (last.top + tuning[Key::JumpHeight]).min(tuning[Key::MaxPlatformHeight]);
    if !(lowest..=highest).contains(&next.top) {
        return Err(format!("the next top, {}, is outside {} to {}", brief(next.top), brief(lowest), brief(highest)));
    }
    if next.left - last.right <= tuning[Key::PlayerWidth] {
        return Err("the gap is no wider than the player".to_owned());
    }
    if section.features.last().is_none_or(|feature| feature.target != Target::Gap) {
        return Err("the gap has no window".to_owned());
    }
    Ok(())
}

/// `world` is at the first tick of the promise's window.
pub(super) fn check_opening(world: &World, promise: &Promise, least_ticks: u64) -> Result<(), String> {
    let ticks = promise.window.last_tick.saturating_sub(promise.window.first_tick);
    if ticks < least_ticks {
        return Err(format!("the window lasts {ticks} ticks, and should last {least_ticks}"));
    }
    if world.seconds() < RUN_UP_SECONDS {
        return Err("the window opens in the first two seconds".to_owned());
    }
    let away = promise.feature.area.right.max(promise.landing.platform().left) - world.body().position.x;
    if away > SIGHT * world.setup().tuning().view_scale() {
        return Err(format!("the window opens with the far side {} px away", brief(away)));
    }
    Ok(())
}

/// A question that has just begun must have two numbers, and offer its answer in each whole pass through its values.
pub(super) fn check_offers(world: &World) -> Result<(), String> {
    let Some(quiz) = world.quiz().filter(|_| world.setup().tuning().answer_by() == AnswerBy::Jumping) else {
        return Ok(());
    };
    let Some(question) = quiz.question() else { return Ok(()) };
    let is_a_chance = |feature: &&Feature| {
        matches!(feature.target, Target::Number(number) if quiz.wants(number))
            && feature.window.is_some_and(|window| window.first_tick > question.first_tick)
    };
    let numbers = question.offers.len();
    let passes = numbers / value_count(numbers);
    if passes == 0 || world.features().filter(is_a_chance).count() < passes {
        return Err(format!("question {} offers its answer too seldom among its {numbers} numbers", quiz.asked()));
    }
    Ok(())
}
