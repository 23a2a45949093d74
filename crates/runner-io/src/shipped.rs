//! The presets and levels in `configs/`, built in so that an installed program has them too.

/// A file of `configs/`, by its name without `.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shipped {
    pub name: &'static str,
    /// Where it lies in a checkout or a release archive.
    pub path: &'static str,
    pub text: &'static str,
}

impl Shipped {
    /// The one of `files` with this name, in any letter case.
    pub fn named(name: &str, files: &'static [Self]) -> Option<&'static Self> {
        files.iter().find(|file| file.name.eq_ignore_ascii_case(name))
    }
}

macro_rules! shipped {
    ($folder:literal, $name:literal) => {
        Shipped {
            name: $name,
            path: concat!("configs/", $folder, "/", $name, ".toml"),
            text: include_str!(concat!("../../../configs/", $folder, "/", $name, ".toml")),
        }
    };
}

pub const PRESETS: &[Shipped] = &[
    shipped!("presets", "classic"),
    shipped!("presets", "workshop"),
    shipped!("presets", "floaty"),
    shipped!("presets", "snappy"),
    shipped!("presets", "celeste-like"),
    shipped!("presets", "mario-like"),
    shipped!("presets", "sonic-like"),
    shipped!("presets", "campaign"),
];

/// Every built-in level: [`EXTRAS`], and then [`CAMPAIGN`].
pub const LEVELS: &[Shipped] = &[
    shipped!("levels", "1-first-steps"),
    shipped!("levels", "2-hold-on"),
    shipped!("levels", "3-mind-your-head"),
    shipped!("levels", "4-scaffold"),
    shipped!("levels", "5-needlework"),
    shipped!("levels", "workshop"),
    shipped!("showcase", "chimney"),
    shipped!("showcase", "run-up"),
    shipped!("showcase", "long-jump"),
    shipped!("campaign", "01-rolling-hills"),
    shipped!("campaign", "02-spring-meadow"),
    shipped!("campaign", "03-the-orchard"),
    shipped!("campaign", "04-the-ferry"),
    shipped!("campaign", "05-down-the-shaft"),
    shipped!("campaign", "06-the-lifts"),
    shipped!("campaign", "07-saw-gallery"),
    shipped!("campaign", "08-low-roof"),
    shipped!("campaign", "09-the-ramparts"),
    shipped!("campaign", "10-the-moat"),
    shipped!("campaign", "11-clockwork"),
    shipped!("campaign", "12-the-keep"),
];

const CAMPAIGN_LENGTH: usize = 12;

/// The built-in levels that are no part of the campaign.
pub const EXTRAS: &[Shipped] = LEVELS.split_at(LEVELS.len() - CAMPAIGN_LENGTH).0;
/// In the order of play.
pub const CAMPAIGN: &[Shipped] = LEVELS.split_at(EXTRAS.len()).1;

/// The game as it should be played.
pub const TUNING: Shipped =
    Shipped { name: "tuning", path: "configs/tuning.toml", text: include_str!("../../../configs/tuning.toml") };
