//! A setup and its inputs are a whole run: scripts, recordings, and replays.

mod checkpoint;
mod run;
mod script;

pub use run::Run;
pub use script::Script;
