//! Turns the core's state into a picture: a ninja on rooftops at dusk.

mod backdrop;
pub mod cards;
mod effects;
pub mod hud;
mod lens;
mod level;
pub mod marks;
mod ninja;
pub mod palette;
mod question;
mod quiz;
mod rooftops;
mod scene;
pub mod thumbs;

pub use lens::Lens;
pub use scene::{Looks, Scene};
