//! The real game under Xvfb, with real keys.

mod modes;
mod runner;
