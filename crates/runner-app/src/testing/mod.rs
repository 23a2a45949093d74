//! A host and a storage that live in memory, for tests.

mod host;
mod storage;

pub use host::{FakeHost, TODAY};
pub use storage::Memory;
