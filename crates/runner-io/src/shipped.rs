//! The presets and levels in `configs/`, built in so that an installed program has them too.

/// A file of `configs/`, by its name without `.toml`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shipped {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! shipped {
    ($folder:literal: $($name:literal),*) => {
        &[$(Shipped { name: $name, text: include_str!(concat!("../../../configs/", $folder, "/", $name, ".toml")) }),*]
    };
}

pub const PRESETS: &[Shipped] = shipped!("presets": "workshop", "floaty", "snappy");
