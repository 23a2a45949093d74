//! The best run on each seed and level, kept to be raced.

use runner_core::{Problems, Replay, Score, Setup};

use super::scores::name_of;
use crate::host::{Storage, Stored};

/// Every run has a new seed, so only this many of the latest seeds keep a ghost.
pub const MOST_SEEDS: usize = 300;
/// The folder of the best run on each seed.
pub const SEED_GHOSTS: &str = "replays/seeds";

/// Where the run that set the best score of `setup` is kept.
pub fn best_run_name(setup: &Setup) -> String {
    format!("replays/best-{}.replay", name_of(setup))
}

fn ghost_name(setup: &Setup) -> String {
    match setup.seed() {
        Some(seed) => format!("{SEED_GHOSTS}/{}-{seed}.replay", name_of(setup)),
        None => best_run_name(setup),
    }
}

/// The ghost for `setup` and its score, if there is one that still plays as it did.
pub fn read(storage: &dyn Storage, setup: &Setup) -> Option<(Replay, Score)> {
    let name = ghost_name(setup);
    let Ok(Stored::Text(text)) = storage.read(&name) else { return None };
    let replay = Replay::parse(&name, &text).ok()?;
    let (world, None) = replay.play(|_, _| Ok(())).ok()? else { return None };
    Some((replay, world.score()?))
}

/// Makes `replay` the ghost for `setup`, unless there is a better one.
pub fn offer(storage: &dyn Storage, setup: &Setup, score: Score, replay: &str) -> Result<(), Problems> {
    if read(storage, setup).is_some_and(|(_, best)| !score.beats(best.value)) {
        return Ok(());
    }
    storage.write(&ghost_name(setup), replay)?;
    if setup.seed().is_some() {
        forget_old_seeds(storage)?;
    }
    Ok(())
}

fn forget_old_seeds(storage: &dyn Storage) -> Result<(), Problems> {
    let names = storage.newest_first(SEED_GHOSTS)?;
    for name in names.iter().filter(|name| name.ends_with(".replay")).skip(MOST_SEEDS) {
        // One that will not go costs only space, and is tried again next time.
        _ = storage.remove(name);
    }
    Ok(())
}
