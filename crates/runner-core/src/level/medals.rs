//! The times that a level's author sets.

use strum::{IntoStaticStr, VariantArray};

/// A reward for finishing a level in time. The best is the least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Medal {
    /// For the shortest time.
    Gold,
    /// For the next.
    Silver,
    /// For the longest.
    Bronze,
}

impl Medal {
    /// The best first.
    pub const ALL: &[Medal] = Self::VARIANTS;

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// The time that earns each medal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Medals([f64; 3]);

impl Medals {
    /// From gold, silver and bronze, in seconds. `None` if a better medal would allow more time.
    pub(super) fn new(seconds: [f64; 3]) -> Option<Self> {
        seconds.is_sorted().then_some(Self(seconds))
    }

    /// The longest time that earns `medal`.
    pub fn seconds(&self, medal: Medal) -> f64 {
        self.0[medal as usize]
    }

    /// The best that a finish in `seconds` earns.
    pub fn earned(&self, seconds: f64) -> Option<Medal> {
        Medal::ALL.iter().copied().find(|&medal| seconds <= self.seconds(medal))
    }
}
