//! The whole game with no window: signals in, state and frames out.

mod campaign;
mod clearance;
mod climbing;
mod configs;
mod feels;
mod files;
mod homework;
mod keys;
mod lab;
mod levels;
mod maps;
mod menus;
mod monkey;
mod moves;
mod overlay;
mod player;
mod pupils;
mod quests;
mod quiz;
mod runs;
mod searches;
mod touch;
