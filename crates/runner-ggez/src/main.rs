//! Runner in a window. It turns keys into `Input`, and state into pictures and sound; the rules are in `runner-core`.

mod controls;
mod flags;
mod game;
mod home;
mod picture;
mod session;
mod source;
mod view;
mod watch;
mod window;

use std::process::ExitCode;

use clap::Parser;
use runner_io::say;

fn main() -> ExitCode {
    match game::Game::new(flags::Flags::parse(), home::Home::find()).and_then(window::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problems) => {
            say!("{problems}");
            ExitCode::from(2)
        }
    }
}
