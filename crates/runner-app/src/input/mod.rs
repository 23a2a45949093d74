//! Keys, buttons, fingers and the pointer: what a host reports, and what each one is for.

mod bindings;
mod control;
mod device;
mod held;
mod signal;
mod stick;

pub use bindings::{Action, Bindings};
pub use control::{Code, Control, Mouse, Pad, Steer, key_label, key_named};
pub use device::Device;
pub use held::Held;
pub use signal::{Keystroke, Signal, Touch, TouchPhase};
pub use stick::{Axis, Stick};
