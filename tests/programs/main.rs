//! Both programs, run as users run them, with no display.

mod architecture;
mod checks;
mod class;
mod commands;
mod docs;
mod endless;
mod exams;
mod export;
mod files;
mod fit;
mod limits;
mod maps;
mod modes;
mod movement;
mod outputs;
mod parts;
mod retuned;
mod scale;
mod schema;
