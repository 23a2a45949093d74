//! Runner in a browser: a host for `runner-app`.
//!
//! `page` is the part that talks to the browser, through the scripts in `page/`. The rest is plain text in and out, and
//! is tested on any machine. This crate serves the page, and makes no promise to others.

pub mod archive;
pub mod backup;
pub mod bundle;
pub mod link;
pub mod map_files;
pub mod opened;
mod packed;
#[cfg(target_arch = "wasm32")]
mod page;
