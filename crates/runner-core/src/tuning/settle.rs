//! Lays one layer over a tuning, and settles the keys that move together.

use super::conflicts::Conflict;
use super::keys::{FUEL_KEYS, JUMP_KEYS};
use super::rise::{self, OutOfReach};
use super::values::Value;
use super::{Key, Layer, Tuning};
use crate::text::{Explanation, brief};

/// How closely values that give the same thing twice must agree, as a share of the larger.
const AGREEMENT: f64 = 0.001;

/// After a conflict the jump stays as it was, so that later checks do not report the same fault again.
pub(super) fn lay(tuning: &mut Tuning, layer: &Layer) -> Result<(), Conflict> {
    let below = tuning.clone();
    clear_replaced_lists(tuning, layer);
    for entry in layer.entries() {
        if let Some(value) = &entry.value {
            tuning.set_value(entry.key, value.clone());
        }
    }
    let settled = settle_jump(tuning, layer).and_then(|()| settle_fuel(tuning, layer));
    if settled.is_err() {
        for key in [Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel] {
            tuning.set(key, below[key]);
        }
    }
    tuning.derive();
    settled
}

/// A layer that says what to ask replaces what the layers below it asked.
fn clear_replaced_lists(tuning: &mut Tuning, layer: &Layer) {
    let lists_facts = layer
        .entries()
        .iter()
        .any(|entry| entry.key == Key::Facts && matches!(&entry.value, Some(Value::Facts(facts)) if !facts.is_empty()));
    if layer.names(Key::Tables) {
        tuning.facts.clear();
    } else if lists_facts && !layer.names(Key::Operations) {
        tuning.tables.clear();
    }
}

/// Works out height and time from whichever of the four jump keys the layer gives.
fn settle_jump(tuning: &mut Tuning, layer: &Layer) -> Result<(), Conflict> {
    // This layer's time if it gives one, and otherwise that of the layer below.
    let time = tuning[Key::TimeToJumpApex];
    let gives_time = layer.number(Key::TimeToJumpApex).is_some();
    match (layer.number(Key::JumpHeight), layer.number(Key::JumpSpeed), layer.number(Key::Gravity)) {
        (Some(height), Some(speed), _) if !gives_time => tuning.set(Key::TimeToJumpApex, 2.0 * height / speed),
        (Some(height), None, Some(gravity)) if !gives_time => {
            tuning.set(Key::TimeToJumpApex, (2.0 * height / gravity).sqrt());
        }
        (None, Some(speed), Some(gravity)) if !gives_time => {
            tuning.set(Key::JumpHeight, speed * speed / (2.0 * gravity));
            tuning.set(Key::TimeToJumpApex, speed / gravity);
        }
        (None, Some(speed), _) => tuning.set(Key::JumpHeight, speed * time / 2.0),
        (None, None, Some(gravity)) => tuning.set(Key::JumpHeight, gravity * time * time / 2.0),
        (Some(_), _, _) | (None, None, None) => {}
    }
    tuning.derive();
    check_jump(tuning, layer)
}

/// Checks that the settled jump is the one that each key of the layer describes, and that it is in range.
fn check_jump(tuning: &Tuning, layer: &Layer) -> Result<(), Conflict> {
    let written: Vec<(Key, f64)> = JUMP_KEYS.iter().filter_map(|&key| Some((key, layer.number(key)?))).collect();
    for &(key, value) in &written {
        if !agree(value, tuning[key]) {
            let first_two = listed(&written[..2]);
            return Err(Conflict {
                keys: JUMP_KEYS.to_vec(),
                fault: format!("{} do not describe the same jump", listed(&written)),
                cure: format!("give only two of them; {first_two} make `{key}` {}", brief(tuning[key])),
            });
        }
    }
    for key in [Key::JumpHeight, Key::TimeToJumpApex] {
        if !key.accepts(tuning[key]) {
            return Err(Conflict {
                keys: JUMP_KEYS.to_vec(),
                fault: format!("with {}, `{key}` would be {}", listed(&written), key.amount(tuning[key])),
                cure: format!("`{key}` must be {}; speeds are in px/s and gravity in px/s²", key.range_in_words()),
            });
        }
    }
    Ok(())
}

/// Works out the fuel from `fullJumpHeight`, if the layer gives that.
fn settle_fuel(tuning: &mut Tuning, layer: &Layer) -> Result<(), Conflict> {
    let Some(full_height) = layer.number(Key::FullJumpHeight) else { return Ok(()) };
    let given = format!("`fullJumpHeight` = {}", brief(full_height));
    let conflict = |fault, cure| Conflict { keys: [JUMP_KEYS, FUEL_KEYS].concat(), fault, cure };

    if let Some(fuel) = layer.number(Key::Fuel) {
        let reached = tuning[Key::FullJumpHeight];
        if agree(full_height, reached) {
            return Ok(());
        }
        return Err(conflict(
            format!("{given} and `fuel` = {} do not describe the same jump", brief(fuel)),
            format!("give only one of them; that fuel makes `fullJumpHeight` {}", brief(reached)),
        ));
    }

    let fuel = rise::least_fuel(tuning, full_height).map_err(|out_of_reach| {
        let Explanation { fault, cure } = explain(out_of_reach, tuning, full_height);
        conflict(format!("{given} {fault}"), cure)
    })?;
    if !Key::Fuel.accepts(fuel) {
        return Err(conflict(
            format!("{given} needs {} of `fuel`", Key::Fuel.amount(fuel)),
            format!("lower it; `fuel` must be {}", Key::Fuel.range_in_words()),
        ));
    }
    tuning.set(Key::Fuel, fuel);
    Ok(())
}

/// The fault, which goes on from the wished height, and its cure.
fn explain(out_of_reach: OutOfReach, tuning: &Tuning, wished: f64) -> Explanation {
    match out_of_reach {
        OutOfReach::Below(least) if least == tuning[Key::JumpHeight] => Explanation::new(
            format!("is below `jumpHeight` = {}", brief(least)),
            "a held jump is at least as high as a tap: raise `fullJumpHeight` or lower `jumpHeight`",
        ),
        OutOfReach::Below(least) => Explanation::new(
            format!("is below the {} px that a held jump reaches with its hang", brief(least)),
            "raise `fullJumpHeight`, or lower `jumpHeight` or `apexSpeed`, or raise `apexGravityScale`",
        ),
        OutOfReach::Above(most) => Explanation::new(
            format!("is above the {} px that any amount of `fuel` reaches, as the boost ends at the apex", brief(most)),
            format!(
                "lower `boostGravityScale` to {} or less, or raise `boostSpeedScale` or `jumpHeight`",
                down_to_digits(rise::heaviest_boost(tuning, wished))
            ),
        ),
    }
}

/// The first three digits of a number under 1, so that it is never more than the number.
fn down_to_digits(number: f64) -> f64 {
    const LEAST_WITH_THREE_DIGITS: f64 = 100.0;
    // So that 0 ends the loop.
    const FINEST_SCALE: f64 = 1e12;
    let mut scale = 1.0;
    while number * scale < LEAST_WITH_THREE_DIGITS && scale < FINEST_SCALE {
        scale *= 10.0;
    }
    (number * scale).floor() / scale
}

fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() <= AGREEMENT * a.max(b)
}

fn listed(values: &[(Key, f64)]) -> String {
    let values: Vec<_> = values.iter().map(|&(key, value)| format!("`{key}` = {}", brief(value))).collect();
    values.join(", ")
}
