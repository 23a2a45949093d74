//! Turns the core's state into a picture: a ninja on rooftops at dusk, or in the scenery of a level.

mod backdrop;
pub mod cards;
pub mod clearance;
mod course;
mod effects;
mod footing;
mod glide;
pub mod hud;
pub mod icons;
mod lens;
mod level;
pub mod marks;
mod ninja;
mod outfit;
pub mod palette;
mod pose;
mod question;
mod quiz;
mod scene;
pub mod signs;
mod spikes;
mod stunt;
#[cfg(test)]
mod tests;
pub mod thumbs;

pub use lens::Lens;
pub use outfit::Outfit;
pub use scene::{Looks, Scene};
pub use stunt::Stunt;
