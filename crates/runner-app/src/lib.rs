//! The whole game of Runner, with no engine, files, clock or threads.

pub mod input;
pub mod noise;
pub mod picture;
pub mod sound;
pub mod view;
