//! What a finished run earns of its level's medals.

use std::fmt;

use runner_core::{Medal, Medals, Outcome, World};

use crate::layout::rounded;

const DECIMALS: usize = 3;

#[derive(Clone, Copy)]
pub struct Award {
    medals: Medals,
    seconds: f64,
}

impl Award {
    /// `None` unless `world` is a finished run of a level with `medals`.
    pub fn of(world: &World) -> Option<Self> {
        let medals = world.setup().level()?.medals()?;
        (world.outcome() == Outcome::Finished).then(|| Self { medals, seconds: world.seconds() })
    }

    pub fn medal(self) -> Option<Medal> {
        self.medals.earned(self.seconds)
    }
}

/// Such as `silver, 1.5 s over the 20 s of gold`.
impl fmt::Display for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, yardstick) = match self.medal() {
            Some(Medal::Gold) => ("under", Medal::Gold),
            Some(_) => ("over", Medal::Gold),
            None => ("over", Medal::Bronze),
        };
        let limit = self.medals.seconds(yardstick);
        let gap = rounded((self.seconds - limit).abs(), DECIMALS);
        let earned = self.medal().map_or("none", Medal::name);
        write!(f, "{earned}, {gap} s {side} the {limit} s of {}", yardstick.name())
    }
}
