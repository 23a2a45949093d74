//! One file for each command: its flags, and the report that it makes.

pub mod course;
pub mod diff;
pub mod export;
pub mod fit;
pub mod import;
pub mod jump;
pub mod replay;
pub mod report;
pub mod run;
pub mod schema;
pub mod test;
pub mod verify;
