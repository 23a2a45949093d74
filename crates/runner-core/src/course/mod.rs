//! The endless course: platforms, obstacles, coins, and the window in which each can be jumped.

mod build;
mod coin;
mod district;
mod fairness;
mod feel;
mod generator;
mod numbers;
mod obstacle;
mod pace;
mod parts;
mod phrase;
mod programme;
mod track;
mod wish;

pub use coin::{Coin, CoinArc};
pub use district::District;
pub(crate) use fairness::Fairness;
pub use fairness::SIGHT;
pub(crate) use generator::Generator;
pub(crate) use numbers::NumberPlan;
pub(crate) use obstacle::Action;
pub use obstacle::{Obstacle, ObstacleKind};
pub(crate) use pace::Pace;
#[cfg(test)]
pub(crate) use parts::Extras;
pub use parts::{Feature, Platform, Section, Target, Window};
pub(crate) use track::{Keep, SectionSupply, Track};
