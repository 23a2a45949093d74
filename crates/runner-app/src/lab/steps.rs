//! The sizes in which a value is dragged, stepped and shown.

use std::ops::RangeInclusive;

use runner_core::{Key, Takes, Tuning};

use super::Way;

/// A slider reaches from the default over this to the default times this.
const SPREAD: f64 = 6.0;
/// A slider that starts at 0 reaches to this many times the default, or to this if that is 0 too.
const SPREAD_FROM_ZERO: f64 = 5.0;
/// A nudge is the power of ten nearest to this share of the value.
const NUDGE_SHARE: f64 = 0.05;

/// The part of a key's range that is worth dragging over; `None` for a list. The number field takes the rest.
pub fn slider_range(key: Key) -> Option<RangeInclusive<f64>> {
    let (Takes::Number(allowed) | Takes::Whole(allowed)) = key.takes() else { return None };
    let usual = Tuning::default()[key];
    let useful = if *allowed.start() > 0.0 {
        usual / SPREAD..=usual * SPREAD
    } else if usual > 0.0 {
        0.0..=usual * SPREAD_FROM_ZERO
    } else {
        0.0..=SPREAD_FROM_ZERO
    };
    let tidy = |value: f64| if value > 2.0 { value.round() } else { (value * 100.0).round() / 100.0 };
    Some(tidy(*useful.start()).max(*allowed.start())..=tidy(*useful.end()).min(*allowed.end()))
}

/// The value of `key` one step from where it is; `None` for a list.
pub fn nudged(tuning: &Tuning, key: Key, way: Way) -> Option<f64> {
    let range = slider_range(key)?;
    let size = if *range.start() > 0.0 { tuning[key] } else { range.end() / 2.0 };
    let mut step = 10_f64.powf((size * NUDGE_SHARE).log10().round());
    if matches!(key.takes(), Takes::Whole(_)) {
        step = step.max(1.0);
    }
    Some(short(match way {
        Way::Less => (tuning[key] - step).max(0.0),
        Way::More => tuning[key] + step,
    }))
}

/// A value to four significant digits, or a whole one in full, so that it fits its field.
pub fn short(value: f64) -> f64 {
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, 6.0);
    let scale = 10_f64.powf(decimals);
    (value * scale).round() / scale
}
