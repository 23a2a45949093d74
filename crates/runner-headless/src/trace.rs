//! A run as CSV, one row a tick. Every cell is a number or one of our own names, so none needs quoting.

use std::path::Path;

use runner_core::{DVec2, Events, Problems, World};
use runner_io::AtomicFile;

const HEADER: &str = "tick,time,x,y,vx,vy,state,fuel,events";

pub struct Trace {
    /// `None` if no trace was asked for.
    file: Option<AtomicFile>,
}

impl Trace {
    /// Starts the file at `path` with its header and row 0. With no path, the trace writes nothing.
    pub fn start(path: Option<&Path>, world: &World) -> Result<Self, Problems> {
        let Some(path) = path else { return Ok(Self { file: None }) };
        let mut file = AtomicFile::create(path)?;
        file.write(|out| writeln!(out, "{HEADER}"))?;
        let mut trace = Self { file: Some(file) };
        trace.row(world, Events::default())?;
        Ok(trace)
    }

    pub fn row(&mut self, world: &World, events: Events) -> Result<(), Problems> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let player = world.player();
        // Adding zero turns -0 into 0.
        let position = player.position + DVec2::ZERO;
        let velocity = player.velocity + DVec2::ZERO;
        file.write(|out| {
            write!(out, "{},{},", world.tick(), world.seconds())?;
            write!(out, "{},{},{},{},", position.x, position.y, velocity.x, velocity.y)?;
            writeln!(out, "{},{},{events}", player.state.name(), player.fuel_seconds)
        })
    }

    pub fn finish(self) -> Result<(), Problems> {
        match self.file {
            Some(file) => file.commit(),
            None => Ok(()),
        }
    }
}
