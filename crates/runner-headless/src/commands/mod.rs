//! One file for each command: its flags, and the report that it makes.

pub mod course;
pub mod jump;
pub mod run;
