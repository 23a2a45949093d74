//! The real game under Xvfb, with real keys.

mod lab;
mod menus;
mod modes;
mod runner;
