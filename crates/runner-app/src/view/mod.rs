//! Turns the core's state into a picture: a ninja on rooftops at dusk, or in the scenery of a level.

mod backdrop;
pub mod boxes;
pub mod cards;
pub mod clearance;
pub mod counters;
mod course;
mod effects;
pub mod fact_grid;
mod footing;
mod geometry;
mod glide;
pub mod hud;
pub mod icons;
mod lens;
mod level;
pub mod marks;
mod ninja;
pub mod number_pad;
mod outfit;
pub mod palette;
mod pose;
pub mod question;
mod quiz;
mod scene;
pub mod score;
pub mod signs;
mod spikes;
mod strike;
mod stunt;
pub mod tags;
#[cfg(test)]
mod tests;
pub mod thumbs;

pub use lens::Lens;
pub use outfit::Outfit;
pub use scene::{Looks, Scene};
pub use stunt::Stunt;
