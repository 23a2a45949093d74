//! Areas that do nothing in play, and say what a level's author expects of its routes.

use strum::{IntoStaticStr, VariantArray};

use crate::rect::Rect;

/// What should be true of a zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Expect {
    /// The player can touch it.
    Reachable,
    /// The player cannot touch it.
    Unreachable,
    /// No route to the goal misses it.
    Unavoidable,
}

impl Expect {
    /// Every one.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// As a level file spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A `[[zone]]` of a level.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    /// Where it is.
    pub area: Rect,
    /// What should be true of it.
    pub expect: Expect,
    /// What reports call it.
    pub name: Option<String>,
}

impl Zone {
    /// A zone with these fields.
    pub fn new(area: Rect, expect: Expect, name: Option<String>) -> Self {
        Self { area, expect, name }
    }
}
