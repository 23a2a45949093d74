//! Runner in a window. This is the window, the devices and the speaker; the game itself is `runner-app`.

mod desktop;
mod flags;
mod interrupt;
mod speaker;
mod window;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use runner_app::{FrameTimes, Game};
use runner_core::Problems;
use runner_io::{Home, say};

use self::flags::Flags;
use self::interrupt::Interrupt;
use self::speaker::Delay;
use self::window::Options;

fn main() -> ExitCode {
    match play(&Flags::parse()) {
        Ok(code) => code,
        Err(problems) => {
            say!("{problems}");
            ExitCode::from(2)
        }
    }
}

fn play(flags: &Flags) -> Result<ExitCode, Problems> {
    let sound_delay = Delay::default();
    let mut game = desktop::start(flags, Home::find(), sound_delay.clone())?;
    let interrupt = Interrupt::catch();
    let options = Options { screenshot: flags.screenshot.as_deref(), sound_delay, interrupt: &interrupt };
    window::run(&mut game, options, &mut |game, times| finish(game, times, flags))?;
    interrupt.pass_on();
    Ok(if game.divergence().is_some() { ExitCode::from(1) } else { ExitCode::SUCCESS })
}

/// Saves and prints what quitting should.
fn finish(game: &mut Game, times: &FrameTimes, flags: &Flags) -> Result<(), Problems> {
    game.save();
    _ = writeln!(std::io::stdout(), "{}\n{times}", game.summary());
    match (&flags.record, game.run()) {
        // With `--ticks 0`, a run that has not begun is the one that was asked for.
        (Some(path), Some(run)) if run.world().tick() > 0 || flags.ticks.is_some() => desktop::record(path, run),
        _ => Ok(()),
    }
}
