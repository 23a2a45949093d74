//! Questions about a tuning, each answered by playing the real step.

mod measure;

pub use measure::{Flight, Measured, Press, Sample};
