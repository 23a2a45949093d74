//! How the player moves: the jump, footwork, walls, ladders, and collision with the parts of a level.
//!
//! Times in here are in ticks and speeds in pixels per tick, unless a name says otherwise.

mod arc;
mod body;
mod clearing;
mod contact;
mod controls;
mod corner;
mod envelope;
mod fixture;
mod foot;
mod grip;
mod input;
mod jump;
mod phase;
mod physics;
mod press;
mod quadratic;
mod side;
mod state;
mod step;
mod stint;
mod stride;
mod sweep;
mod terrain;
mod wall;
mod way;

pub(crate) use arc::JumpArc;
pub(crate) use body::Body;
pub use controls::Controls;
pub(crate) use envelope::Envelope;
pub(crate) use fixture::{Fixture, Incline, Ladder, Mover, Shape, Spring, Touch};
pub use input::Input;
pub(crate) use jump::Jump;
pub(crate) use physics::Physics;
pub use side::Side;
pub use state::State;
pub(crate) use sweep::Moved;
pub(crate) use terrain::{Block, Kind, Terrain, Walls};
pub(crate) use way::{Vertical, Way};

/// What ends this close after a tick ends with it, so that rounding never delays an event by a tick.
const TICK_SLACK: f64 = 1e-9;
