//! Whether a run is over, and how it ended.

use strum::{IntoStaticStr, VariantArray};

/// How a run stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Outcome {
    /// Not over.
    Running,
    /// Lost.
    Died,
    /// Won.
    Finished,
}

impl Outcome {
    /// Every outcome.
    pub const ALL: &[Outcome] = Self::VARIANTS;

    /// The name in JSON, replays and scenarios.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
