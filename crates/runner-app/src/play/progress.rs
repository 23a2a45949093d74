//! What the player has achieved in a level, and where finishing one leads.

use runner_core::{Level, Material, Medal, Problems, Setup};

use super::Config;
use crate::host::{Collection, Host, LevelId};
use crate::services::Services;
use crate::workbench::Benches;

/// A level's records, as a menu shows them.
pub struct Progress {
    pub name: String,
    pub config: Option<String>,
    /// With the tuning that the level would now be played with.
    pub best_seconds: Option<f64>,
    /// With that tuning or the level's own.
    pub is_finished: bool,
    pub medal: Option<Medal>,
    /// The most that one finished run has taken.
    pub coins_taken: usize,
    pub coins: usize,
}

impl Progress {
    /// An error means that the level cannot be played.
    pub fn of(id: &LevelId, benches: &Benches, services: &Services) -> Result<Self, Problems> {
        let level = read(id, &*services.host)?;
        let config = Config::of(id, &level, false, &*services.host)?;
        let bench = benches.prepared(&config.source(services))?;
        let played = Setup::in_level(bench.tuning().clone(), level.clone());
        let for_medals = config.medal_tuning(&level, &bench).map(|tuning| played.with_tuning(tuning));

        let records = &services.records;
        let best_seconds = records.best(&played);
        let medal_seconds = for_medals.as_ref().and_then(|setup| records.best(setup));
        Ok(Self {
            name: level.name().to_owned(),
            config: level.config().map(str::to_owned),
            best_seconds,
            is_finished: best_seconds.or(medal_seconds).is_some(),
            medal: level.medals().zip(medal_seconds).and_then(|(medals, seconds)| medals.earned(seconds)),
            coins_taken: records.most_coins(&played).max(for_medals.map_or(0, |setup| records.most_coins(&setup))),
            coins: level.count(Material::Coin),
        })
    }
}

fn read(id: &LevelId, host: &dyn Host) -> Result<Level, Problems> {
    let document = host.read_level(id)?;
    Level::parse(&document.name, &document.text)
}

/// The first level of the campaign that the player has never finished.
pub fn first_unfinished(benches: &Benches, services: &Services) -> Option<LevelId> {
    let mut ids = services.host.levels(Collection::Campaign).into_iter().map(|listed| listed.id);
    ids.find(|id| !Progress::of(id, benches, services).is_ok_and(|progress| progress.is_finished))
}

/// Where finishing leads.
#[derive(Debug, Clone, PartialEq)]
pub enum Onward {
    Level(LevelId),
    EndOfCampaign,
    HandIn,
}

impl Onward {
    /// `None` for a level that no menu lists, and for the last of any but the campaign.
    pub fn from_level(id: &LevelId, host: &dyn Host) -> Option<Self> {
        let collections: &[Collection] = match id {
            LevelId::BuiltIn(_) => &[Collection::Campaign, Collection::Extras],
            LevelId::File(_) => &[Collection::Own],
        };
        for &collection in collections {
            let mut ids = host.levels(collection).into_iter().map(|listed| listed.id);
            if !ids.any(|other| other == *id) {
                continue;
            }
            return match collection {
                Collection::Campaign => Some(ids.next().map_or(Self::EndOfCampaign, Self::Level)),
                // One that is broken, or has no goal, would lead no further.
                Collection::Extras | Collection::Own => {
                    ids.find(|id| read(id, host).is_ok_and(|level| level.goal().is_some())).map(Self::Level)
                }
            };
        }
        None
    }
}
