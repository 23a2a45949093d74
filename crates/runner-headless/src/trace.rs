//! A run as CSV, one row a tick. Every cell is a number or one of our own names, so none needs quoting.

use std::path::Path;

use runner_core::{Events, Problems, World};
use runner_io::AtomicFile;

pub struct Trace(AtomicFile);

impl Trace {
    /// Starts the file with its header and row 0.
    pub fn create(path: &Path, start: &World) -> Result<Self, Problems> {
        let mut trace = Self(AtomicFile::create(path)?);
        trace.0.write(|out| writeln!(out, "tick,time,x,y,vx,vy,state,fuel,events"))?;
        trace.row(start, Events::default())?;
        Ok(trace)
    }

    pub fn row(&mut self, world: &World, events: Events) -> Result<(), Problems> {
        let (tick, time, player) = (world.tick(), world.seconds(), world.player());
        // Adding zero turns -0 into 0.
        let [x, y, vx, vy] =
            [player.position.x, player.position.y, player.velocity.x, player.velocity.y].map(|number| number + 0.0);
        self.0.write(|out| {
            writeln!(out, "{tick},{time},{x},{y},{vx},{vy},{},{},{events}", player.state.name(), player.fuel_seconds)
        })
    }

    pub fn finish(self) -> Result<(), Problems> {
        self.0.commit()
    }
}
