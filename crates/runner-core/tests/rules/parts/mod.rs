//! The parts of a level. At the defaults a tick is 1/120 s, a walk 2.5 px a tick, and gravity 3200 px/s².

mod files;
mod ladders;
mod movers;
mod pickups;
mod routes;
mod slopes;
mod springs;
mod zones;

use runner_core::{Event, Events, Player};

/// Every event of a run, in order.
fn events_of(rows: &[(Player, Events)]) -> Vec<Event> {
    rows.iter().flat_map(|(_, events)| events.iter()).collect()
}

fn last(rows: &[(Player, Events)]) -> Player {
    rows.last().unwrap().0
}
