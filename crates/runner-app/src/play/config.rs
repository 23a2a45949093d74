//! Which tuning a level is played with, and which one its medals are for.

use runner_core::{Level, Problems, Tuning};

use crate::host::{Host, LevelId, LevelTuning};
use crate::records::Feel;
use crate::services::Services;
use crate::workbench::{Basis, Source, Workbench};

/// What has become of a level's `config`.
#[derive(Debug, Clone)]
pub enum Config {
    /// The level has none.
    Unsaid,
    Own(LevelTuning),
    /// A tuning was named with the level, and plays in place of this one, if there is any.
    Replaced(Option<LevelTuning>),
}

impl Config {
    pub fn of(id: &LevelId, level: &Level, is_replaced: bool, host: &dyn Host) -> Result<Self, Problems> {
        let own = level.config().map(|config| host.read_level_tuning(id, config)).transpose();
        Ok(if is_replaced { Self::Replaced(own.ok().flatten()) } else { own?.map_or(Self::Unsaid, Self::Own) })
    }

    /// The level's own tuning, a feel that suits levels, or the tuning file.
    pub fn source(&self, services: &Services) -> Source {
        if let Self::Own(own) = self {
            return Source::Level(own.clone());
        }
        let feel = services.feel.as_ref().filter(|feel| feel.suits_levels()).map(Feel::preset);
        Source::Main(feel.cloned().map_or(Basis::File, Basis::Preset))
    }

    /// The one that the medals of `level` are for, where `bench` is that of [`Self::source`]. For a level with no
    /// `config`, it is the tuning file.
    pub fn medal_tuning(&self, level: &Level, bench: &Workbench) -> Option<Tuning> {
        match self {
            Self::Replaced(Some(own)) => Tuning::parse(&own.document.name, &own.document.text).ok(),
            Self::Replaced(None) if level.config().is_some() => None,
            _ => bench.file_tuning().ok(),
        }
    }
}
