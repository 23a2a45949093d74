//! How the player moves: the jump, and collision with boxes.
//!
//! Times in here are in ticks and speeds in pixels per tick, unless a name says otherwise.

mod body;
mod clearing;
mod contact;
mod input;
mod jump;
mod sweep;

pub(crate) use crate::events::{Event, Events};
pub(crate) use body::{Body, Physics};
pub use contact::Side;
pub(crate) use contact::{Block, Kind, Terrain, Walls};
pub use input::Input;
pub(crate) use jump::Jump;
pub use jump::State;
pub(crate) use sweep::Moved;
