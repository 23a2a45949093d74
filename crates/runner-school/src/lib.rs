//! Math Ninja for a class, as text in and text out.
//!
//! A teacher sets [`Homework`]. A miss gets a [`Lesson`]. A pupil hands a game in as a replay or its [`code`], and a
//! [`Class`] reads those into a [`Report`], from which comes the next homework.
//!
//! This crate serves Runner's own programs, and makes no promise to others.

mod class;
pub mod code;
mod hand_in;
mod homework;
mod lesson;
mod report;

pub use class::Class;
pub use hand_in::{file_name, is_meant_as_hand_in, is_same_pupil};
pub use homework::Homework;
pub use lesson::{Counters, Lesson, with_minus_signs};
pub use report::{Marks, Pupil, Report};
