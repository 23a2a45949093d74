//! Where a level is set.

use strum::{IntoStaticStr, VariantArray};

/// How a frontend should dress a level. It changes no rule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Scenery {
    /// Open country.
    #[default]
    Hills,
    /// Under the ground.
    Mine,
    /// High walls and towers.
    Citadel,
}

impl Scenery {
    /// Every scenery.
    pub const ALL: &[Scenery] = Self::VARIANTS;

    /// The name in files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
