//! Finds the tuning that comes nearest to some wished figures, or to another game's log.
//!
//! It serves Runner's own programs, and makes no promise to others.

#![allow(missing_docs, reason = "it is hidden, and its types are plain data")]

mod descent;
mod follow;
mod log;
mod model;
mod search;
mod wishes;

pub use follow::{Followed, follow};
pub use log::{Frame, Log, Presses};
pub use wishes::{Unit, Wish, clash, grant};
