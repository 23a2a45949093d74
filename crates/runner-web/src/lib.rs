//! Runner in a browser: a host for `runner-app`.

pub mod backup;
pub mod bundle;
pub mod link;
pub mod opened;
mod packed;
