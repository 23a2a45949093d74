//! Which file a level is, among the built-in ones and the user's own.

use std::path::{Path, PathBuf};

use runner_app::{Collection, LevelId, ListedLevel};
use runner_io::{CAMPAIGN, EXTRAS, FoundLevel, Home, LEVELS, LOCAL_LEVELS, Origin, Shipped, find_levels};

pub fn list(collection: Collection, home: Option<&Home>) -> Vec<ListedLevel> {
    match collection {
        Collection::Campaign => CAMPAIGN.iter().map(built_in).collect(),
        Collection::Extras => EXTRAS.iter().map(built_in).collect(),
        Collection::Own => own(home).into_iter().map(listed).collect(),
    }
}

fn built_in(level: &Shipped) -> ListedLevel {
    let bytes = Path::new(level.path).metadata().map_or(level.text.len() as u64, |copy| copy.len());
    ListedLevel { id: LevelId::BuiltIn(level.name), file_name: level.name.to_owned(), bytes }
}

fn listed(FoundLevel { origin, file_name, bytes }: FoundLevel) -> ListedLevel {
    ListedLevel { id: LevelId::File(origin.level_path()), file_name, bytes }
}

pub fn folders(home: Option<&Home>) -> Vec<PathBuf> {
    [PathBuf::from(LOCAL_LEVELS)].into_iter().chain(home.map(Home::levels_folder)).collect()
}

/// A checkout's copy of a built-in level is played in its place, so it is not listed again.
fn own(home: Option<&Home>) -> Vec<FoundLevel> {
    let copies: Vec<_> = LEVELS.iter().map(|level| PathBuf::from(level.path)).collect();
    find_levels(&folders(home), &copies)
}

pub fn origin_of(id: &LevelId) -> Origin {
    match id {
        LevelId::BuiltIn(name) => Shipped::named(name, LEVELS).map_or(Origin::File(name.into()), Origin::shipped),
        LevelId::File(path) => Origin::of_level_path(Path::new(path)),
    }
}

/// The id under which the menu lists what `--level` has named, however its path was spelled.
pub fn id_of(origin: &Origin, home: Option<&Home>) -> LevelId {
    if let Some(level) = LEVELS.iter().find(|level| Origin::shipped(level).is_same_as(origin)) {
        return LevelId::BuiltIn(level.name);
    }
    let listed = own(home).into_iter().map(|level| level.origin).find(|listed| listed.is_same_as(origin));
    LevelId::File(listed.as_ref().unwrap_or(origin).level_path())
}
