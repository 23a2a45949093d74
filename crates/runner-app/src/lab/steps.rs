//! The sizes in which a value is dragged, stepped and shown.

use std::ops::RangeInclusive;

use runner_core::{Key, Takes, Tuning};

use super::Way;

/// A slider that cannot reach 0 runs from the default over this to the default times this.
const SPREAD: f64 = 6.0;
/// One that starts at 0 is about even up to this share of its top, and goes by ratios from there.
const EVEN_PART: f64 = 1.0 / 16.0;
/// A value this near an end of its slider, as a share of the length, moves the range on by [`SHIFT`] times.
const END_ZONE: f64 = 0.1;
const SHIFT: f64 = 3.0;
/// Enough to reach any value that matters.
const MOST_SHIFTS: usize = 16;
/// A nudge is the power of ten nearest to this share of the value.
const NUDGE_SHARE: f64 = 0.05;
/// A drag rounds to the largest power of ten that is within this share of the value.
const DRAG_SHARE: f64 = 0.02;

/// The part of a key's range that is worth dragging over. The number field takes the rest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scale {
    low: f64,
    high: f64,
    /// Equal lengths are equal ratios of the value plus this; `None` if they are equal differences.
    offset: Option<f64>,
    is_whole: bool,
}

impl Scale {
    /// One that suits the view of `tuning` and holds its value; `None` for a list or a switch.
    pub fn of(key: Key, tuning: &Tuning) -> Option<Self> {
        let allowed = allowed(key)?;
        let is_whole = matches!(key.takes(), Takes::Whole(_));
        if is_a_share(key) {
            return Some(Self { low: *allowed.start(), high: *allowed.end(), offset: None, is_whole });
        }
        let scale_for = |size: f64| {
            let (low, high, offset) = match top_from_zero(key) {
                Some(top) => (0.0, top * size, EVEN_PART * top * size),
                None => (Tuning::default()[key] * size / SPREAD, Tuning::default()[key] * size * SPREAD, 0.0),
            };
            // A range that would pass what is allowed keeps a useful length.
            let low = low.min(allowed.end() / SPREAD).max(*allowed.start());
            let high = high.max(allowed.start() * SPREAD).min(*allowed.end());
            Self { low, high, offset: Some(offset.min(EVEN_PART * high)), is_whole }
        };
        let value = tuning[key];
        let mut size = pixel_scale(key, tuning);
        for _ in 0..MOST_SHIFTS {
            let scale = scale_for(size);
            if scale.share_of(value) > 1.0 - END_ZONE && scale.high < *allowed.end() {
                size *= SHIFT;
            } else if scale.share_of(value) < END_ZONE && value > 0.0 && scale.can_sink(&allowed) {
                size /= SHIFT;
            } else {
                break;
            }
        }
        Some(scale_for(size))
    }

    fn can_sink(&self, allowed: &RangeInclusive<f64>) -> bool {
        !self.is_whole && (self.low == 0.0 || self.low > *allowed.start())
    }

    /// How far along the slider `value` lies, from 0 to 1.
    pub fn share_of(&self, value: f64) -> f64 {
        let straightened = |value: f64| self.offset.map_or(value, |offset| (value + offset).ln());
        let length = straightened(self.high) - straightened(self.low);
        ((straightened(value) - straightened(self.low)) / length).clamp(0.0, 1.0)
    }

    /// The round value at `share` of the way along.
    pub fn value_at(&self, share: f64) -> f64 {
        let Self { low, high, .. } = *self;
        let exact = match self.offset {
            Some(offset) => (low + offset) * ((high + offset) / (low + offset)).powf(share) - offset,
            None => low + share * (high - low),
        };
        let value = if self.is_whole { exact.round() } else { dragged(exact) };
        if self.is_whole { value.clamp(low.ceil(), high.floor()) } else { short(value.clamp(low, high)) }
    }

    /// What a step from `value` is measured against. Near 0, the value itself would give no step at all.
    pub fn size_at(&self, value: f64) -> f64 {
        self.offset.map_or(self.high, |offset| value.max(2.0 * offset))
    }
}

/// The values that a number may have.
pub fn allowed(key: Key) -> Option<RangeInclusive<f64>> {
    let (Takes::Number(range) | Takes::Whole(range)) = key.takes() else { return None };
    Some(range)
}

fn is_a_share(key: Key) -> bool {
    matches!(
        key,
        Key::BoostGravityScale | Key::ApexGravityScale | Key::HazardChance | Key::ObstacleChance | Key::CoinChance
    )
}

/// What the usual sizes of `key` are multiplied by in this view.
fn pixel_scale(key: Key, tuning: &Tuning) -> f64 {
    if key.unit().starts_with("px") && key != Key::ViewHeight { tuning.view_scale() } else { 1.0 }
}

/// The most that is usual for a key that can be 0, at the default `viewHeight`.
fn top_from_zero(key: Key) -> Option<f64> {
    Some(match key {
        Key::CoyoteTime | Key::JumpBuffer => 0.4,
        Key::WallJumpLock => 0.6,
        Key::Fuel => 1.5,
        Key::TimeToTopSpeed | Key::TimeToStop | Key::TimeToTurn => 3.0,
        Key::AirControl | Key::AirFriction | Key::OverspeedFriction => 3.0,
        Key::AirJumps => 5.0,
        Key::DisplayDelay => 10.0,
        Key::CornerCorrection | Key::RunAcceleration => 24.0,
        Key::Questions | Key::CloseCallDistance => 100.0,
        Key::DistrictTime => 180.0,
        Key::TileSize => 192.0,
        Key::ApexSpeed | Key::JumpBoost => 600.0,
        Key::WallSlideSpeed => 1000.0,
        Key::SprintSpeed | Key::WallJumpSpeed => 1800.0,
        _ => return None,
    })
}

/// Where a nudge up from 0 goes, for a key that 0 turns off and a small value would only make odd.
fn first_value(key: Key, tuning: &Tuning) -> Option<f64> {
    let value = match key {
        Key::SprintSpeed | Key::WallJumpSpeed => 1.5 * tuning[Key::WalkSpeed],
        Key::ApexSpeed | Key::WallSlideSpeed => 0.25 * tuning[Key::JumpSpeed].min(tuning[Key::TerminalVelocity]),
        Key::TileSize => 32.0 * tuning.view_scale(),
        _ => return None,
    };
    Some(value.ceil())
}

/// The value of `key` one step from where it is; `None` for a list.
pub fn nudged(tuning: &Tuning, key: Key, way: Way) -> Option<f64> {
    match (key.takes(), way) {
        (Takes::Switch, _) => return Some(if way == Way::More { 1.0 } else { 0.0 }),
        (Takes::Choice(_), Way::Less) => return Some((tuning[key] - 1.0).max(0.0)),
        (Takes::Choice(words), Way::More) => return Some((tuning[key] + 1.0).min((words.len() - 1) as f64)),
        _ => {}
    }
    let scale = Scale::of(key, tuning)?;
    let value = tuning[key];
    let step = if is_a_share(key) {
        NUDGE_SHARE
    } else {
        let step = 10_f64.powf((scale.size_at(value) * NUDGE_SHARE).log10().round());
        if scale.is_whole || key == Key::TileSize { step.max(1.0) } else { step }
    };
    let next = match way {
        Way::Less => value - step,
        Way::More if value == 0.0 => first_value(key, tuning).unwrap_or(step),
        Way::More => value + step,
    };
    Some(within_range(key, short(next)))
}

/// The nearest to `value` that `key` takes.
pub fn within_range(key: Key, value: f64) -> f64 {
    allowed(key).map_or(value, |range| value.clamp(*range.start(), *range.end()))
}

/// `value` as round as a drag can make it and still feel smooth.
pub fn dragged(value: f64) -> f64 {
    if value <= 0.0 {
        return 0.0;
    }
    let step = 10_f64.powf((value * DRAG_SHARE).log10().floor());
    short((value / step).round() * step)
}

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
pub fn round_pitch(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    [power, 2.0 * power, 5.0 * power].into_iter().find(|&pitch| pitch >= least).unwrap_or(10.0 * power)
}

/// A value to four significant digits, or a whole one in full, so that it fits its field.
pub fn short(value: f64) -> f64 {
    let decimals = (3.0 - value.abs().log10().floor()).clamp(0.0, 6.0);
    let scale = 10_f64.powf(decimals);
    (value * scale).round() / scale
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slider_spans_allowed_values_and_holds_its_own() {
        for settings in ["jumpHeight=6", "viewHeight=16", "viewHeight=20000", "timeToStop=0.004", "walkSpeed=19000"] {
            let tuning = Tuning::default().with(&[settings]).unwrap();
            for &key in Key::ALL {
                let (Some(scale), Some(allowed)) = (Scale::of(key, &tuning), allowed(key)) else { continue };
                let [low, own, high] = [0.0, scale.share_of(tuning[key]), 1.0].map(|share| scale.value_at(share));
                assert!(low < high && allowed.contains(&low) && allowed.contains(&high), "{settings}: {key} {scale:?}");
                assert!((own - tuning[key]).abs() <= 0.011 * tuning[key], "{settings}: {key} {own} {scale:?}");
            }
        }
    }

    #[test]
    fn a_nudge_turns_a_key_on_at_a_useful_value_and_stops_at_its_limits() {
        let tuning = Tuning::default();
        let cases = [
            (Key::SprintSpeed, Way::More, 450.0),
            (Key::TileSize, Way::More, 32.0),
            (Key::TimeToTopSpeed, Way::More, 0.01),
            (Key::TimeToTopSpeed, Way::Less, 0.0),
            (Key::BoostGravityScale, Way::More, 0.05),
            (Key::ApexGravityScale, Way::More, 1.0),
            (Key::BoostSpeedScale, Way::More, 1.1),
            (Key::AirJumps, Way::More, 1.0),
        ];
        for (key, way, value) in cases {
            assert_eq!(nudged(&tuning, key, way), Some(value), "{key}");
        }
    }
}
