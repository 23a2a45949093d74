//! Runner in a window. It turns keys into `Input`, and state into pictures and sound; the rules are in `runner-core`.

mod audio;
mod controls;
mod flags;
mod game;
mod lab;
mod menu;
mod picture;
mod session;
mod source;
mod store;
mod view;
mod watch;
mod window;

use std::process::ExitCode;

use clap::Parser;
use runner_io::say;

fn main() -> ExitCode {
    let game = game::Game::new(flags::Flags::parse(), store::Home::find());
    match game.and_then(|mut game| window::run(&mut game).map(|()| game.divergence)) {
        Ok(None) => ExitCode::SUCCESS,
        Ok(Some(_)) => ExitCode::from(1),
        Err(problems) => {
            say!("{problems}");
            ExitCode::from(2)
        }
    }
}
