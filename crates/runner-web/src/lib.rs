//! Runner in a browser: a host for `runner-app`.

pub mod link;
mod packed;
