//! The endless course: platforms, hazards, and the window in which each can be jumped.

mod fairness;
mod feel;
mod generator;
mod numbers;
mod pace;
mod parts;
mod phrase;
mod track;
mod wish;

pub(crate) use fairness::Fairness;
pub use fairness::SIGHT;
pub(crate) use generator::Generator;
pub(crate) use numbers::NumberPlan;
pub(crate) use pace::Pace;
pub use parts::{Feature, Platform, Section, Target, Window};
pub(crate) use track::{Keep, SectionSupply, Track};
