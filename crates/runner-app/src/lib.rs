//! The whole game of Runner, with no engine, files, clock or threads.
//!
//! A host starts a [`Game`] from a [`Launch`], with its own [`Host`] and [`Storage`]. Then, once a frame, it passes on
//! each [`Signal`], calls [`Game::update`] with the seconds that have passed, draws [`Game::frame`] and plays
//! [`Game::take_sounds`] and [`Game::take_music`]. However the game ends, it calls [`Game::save`].
//!
//! This crate serves Runner's own hosts, and makes no promise to others.

mod assignment;
mod frame_times;
mod game;
mod host;
mod input;
mod lab;
mod layout;
mod noise;
mod notices;
mod picture;
mod play;
mod records;
mod screens;
mod services;
mod session;
mod sound;
#[cfg(test)]
mod testing;
mod view;
mod workbench;

pub use frame_times::FrameTimes;
pub use game::{Frame, Game, Launch, Showing, Start};
pub use host::{
    Collection, Document, Errand, Host, Job, LevelId, LevelTuning, ListedLevel, Platform, Reading, ScenarioPlace,
    Storage, Stored, TuningId,
};
pub use input::{Axis, Code, Control, Device, Keystroke, Mouse, Pad, Signal, Touch, TouchPhase, key_named};
pub use lab::Painted;
pub use picture::{Area, Color, Font, Label, Layer, Style, VIEW_SIZE, Vertex, Viewport, Window};
pub use play::Driver;
pub use records::{LAST_RUN, SEED_GHOSTS};
pub use sound::{SAMPLE_RATE, Sound};
