//! Every rule of Runner, with no files, clock, threads or window.
//!
//! Text becomes a [`Tuning`], a tuning and a seed become a [`Setup`], and a setup becomes a [`World`] that takes one
//! [`Input`] a tick. The same setup and inputs give the same bits on every platform.
//!
//! ```
//! use runner_core::{Event, Input, Setup, Tuning, World};
//!
//! let tuning = Tuning::parse("tuning.toml", "jumpHeight = 120\ntimeToJumpApex = 0.3")?;
//! let mut world = World::new(Setup::runner(tuning, 7))?;
//! let ground = world.player().position.y;
//!
//! world.step(Input::TAP);
//! while !world.step(Input::NONE).contains(Event::Apex) {}
//!
//! assert_eq!(world.player().position.y - ground, 120.0);
//! assert_eq!(world.seconds(), 0.3);
//! # Ok::<(), runner_core::Problems>(())
//! ```
//!
//! A frontend adds a [`Latch`] for keys, a [`Clock`] for frames and a [`Camera`] for the view. Distances are logical
//! pixels with y up, times are seconds, and a position is a bottom-left corner.

#![warn(missing_docs)]

pub mod check;
mod course;
mod events;
mod level;
pub mod limits;
mod motion;
mod quiz;
mod random;
mod rect;
mod replay;
mod text;
mod tuning;
mod world;

pub use course::{Coin, CoinArc, District, Feature, Obstacle, ObstacleKind, Platform, SIGHT, Section, Target, Window};
pub use events::{Event, Events};
pub use glam::DVec2;
#[doc(hidden)]
pub use level::import;
pub use level::{
    Cell, Drawing, EditorGrid, Expect, Level, Material, Medal, Medals, Note, NoteKind, Patrol, Piece, Rises, Scenery,
    Zone,
};
pub use motion::{Controls, Input, Side, State};
pub use quiz::{Answer, Belt, Grade, History, Offer, Question, Quiz, Reply, Standing, Subscriber, Timer};
pub use rect::Rect;
pub use replay::{Divergence, Replay, Run, Script, Signature};
pub use text::{Problem, Problems, printable};
#[doc(hidden)]
pub use text::{counted, file_name_of};
pub use tuning::{AnswerBy, Change, Fact, Group, Key, Layers, Operation, Takes, Tuning};
pub use world::{
    Bot, Button, Camera, Clock, Crossing, Keypad, Latch, Mission, Mode, Outcome, PadKey, Player, Score, Setup, Tally,
    VIEW, World,
};
