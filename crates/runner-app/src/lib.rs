//! The whole game of Runner, with no engine, files, clock or threads.

pub mod host;
pub mod input;
pub mod lab;
pub mod noise;
pub mod picture;
pub mod play;
pub mod records;
pub mod screens;
pub mod services;
pub mod session;
pub mod sound;
#[cfg(test)]
pub mod testing;
pub mod view;
pub mod workbench;
