//! How the player moves: the jump, and collision with boxes.
//!
//! Times in here are in ticks and speeds in pixels per tick, unless a name says otherwise.

mod body;
mod clearing;
mod contact;
mod corner;
mod input;
mod jump;
mod physics;
mod side;
mod step;
mod stint;
mod sweep;
mod terrain;
mod way;

pub(crate) use body::Body;
pub use input::Input;
pub(crate) use jump::Jump;
pub use jump::State;
pub(crate) use physics::Physics;
pub use side::Side;
pub(crate) use sweep::Moved;
pub(crate) use terrain::{Block, Kind, Terrain, Walls};
