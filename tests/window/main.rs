//! The real game under Xvfb, with real keys.

mod endings;
mod lab;
mod menus;
mod modes;
mod runner;
mod sizes;
