//! Keys, buttons and the pointer: what a host reports, and what each one is for.

mod bindings;
mod control;
mod held;
mod signal;
mod stick;

pub use bindings::{Action, Bindings};
pub use control::{Code, Control, Mouse, Pad, Steer, key_label, key_named};
pub use held::Held;
pub use signal::{Keystroke, Signal};
pub use stick::{Axis, Stick};
