//! What a level may not hold, in words for its author.

use std::ops::RangeInclusive;

use super::{Material, Part};
use crate::limits::{BOUNCE_HEIGHT, BOXES, COORDINATE, PERIOD_SECONDS};
use crate::rect::Rect;
use crate::text::brief;

/// The far edge of the largest piece at the furthest corner. A player can stand there.
pub(super) const FURTHEST_EDGE: f64 = 2.0 * COORDINATE;
/// A slope's height over its width.
pub const STEEPEST: f64 = 2.0;
/// More than rounding can add to a slope's height, in pixels.
const SPARE_HEIGHT: f64 = 1e-5;

/// Why something cannot be a level, or a part of one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Refusal {
    TooMany,
    InsideOut(Material),
    TooFar(Material),
    ZoneTooFar,
    TooSteep(Rect),
    BounceOutOfRange,
    PeriodOutOfRange,
    SecondGoal,
    StartTooFar,
    NoBox,
    NoStart,
}

impl Refusal {
    /// Opposite edges may be equal, since a file's tiniest sizes round to nothing.
    pub(super) fn check(part: Part, area: &Rect) -> Result<(), Self> {
        check_area(part.material(), area)?;
        match part {
            Part::Slope(_) if area.height() > STEEPEST * area.width() + SPARE_HEIGHT => Err(Self::TooSteep(*area)),
            Part::Spring { bounce_height } if !BOUNCE_HEIGHT.contains(&bounce_height) => Err(Self::BounceOutOfRange),
            Part::OneWay(Some(patrol)) | Part::Hazard(Some(patrol)) => {
                if !PERIOD_SECONDS.contains(&patrol.period_seconds) {
                    return Err(Self::PeriodOutOfRange);
                }
                check_area(part.material(), &patrol.far_end(area))
            }
            _ => Ok(()),
        }
    }

    pub fn fault(self) -> String {
        match self {
            Self::TooMany => format!("the level has more than the limit of {BOXES} boxes and other parts"),
            Self::InsideOut(material) => format!("the edges of this {} are inside out", material.name()),
            Self::TooFar(material) => format!("this {} passes the limit of {} px", material.name(), brief(COORDINATE)),
            Self::ZoneTooFar => format!("this zone passes the limit of {} px", brief(COORDINATE)),
            Self::TooSteep(area) => format!(
                "this slope is too steep to stand on: it is {} high and {} wide",
                brief(area.height()),
                brief(area.width())
            ),
            Self::BounceOutOfRange => "this spring's `bounceHeight` is out of range".to_owned(),
            Self::PeriodOutOfRange => "this part's `period` is out of range".to_owned(),
            Self::SecondGoal => "the level has a second goal".to_owned(),
            Self::StartTooFar => format!("`start` is not from x = 0 to the limit of {} px", brief(COORDINATE)),
            Self::NoBox => "the level has no box to stand on".to_owned(),
            Self::NoStart => "the level has no `start`".to_owned(),
        }
    }

    pub fn cure(self) -> String {
        match self {
            Self::TooMany => "split it, or join neighbouring boxes into one".to_owned(),
            Self::InsideOut(_) => "x and y are the bottom-left corner, and y goes up".to_owned(),
            Self::TooFar(_) | Self::ZoneTooFar | Self::StartTooFar => "move it nearer to x = 0, y = 0".to_owned(),
            Self::TooSteep(area) => format!(
                "a slope is at most twice as high as wide: make `height` {} or less, or `width` {} or more",
                brief(STEEPEST * area.width()),
                brief(area.height() / STEEPEST)
            ),
            Self::BounceOutOfRange => within(&BOUNCE_HEIGHT, "px"),
            Self::PeriodOutOfRange => within(&PERIOD_SECONDS, "seconds"),
            Self::SecondGoal => "keep one of them".to_owned(),
            Self::NoBox => "add a [[box]] with x, y, width and height".to_owned(),
            Self::NoStart => "add `start = [100, 100]` above the first [[box]]".to_owned(),
        }
    }
}

fn check_area(material: Material, area: &Rect) -> Result<(), Refusal> {
    let is_corner_in_range = area.left.abs() <= COORDINATE && area.bottom.abs() <= COORDINATE;
    if !(is_corner_in_range && area.right <= FURTHEST_EDGE && area.top <= FURTHEST_EDGE) {
        return Err(Refusal::TooFar(material));
    }
    if area.right < area.left || area.top < area.bottom {
        return Err(Refusal::InsideOut(material));
    }
    Ok(())
}

fn within(range: &RangeInclusive<f64>, unit: &str) -> String {
    format!("use from {} to {} {unit}", brief(*range.start()), brief(*range.end()))
}
