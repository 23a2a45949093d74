//! Questions about a tuning, each answered by playing the real step.

mod measure;
mod search;

pub use measure::{Flight, Measured, Press, Sample};
pub use search::{DEFAULT_EFFORT, Finding, Grid, Search, route, search};
