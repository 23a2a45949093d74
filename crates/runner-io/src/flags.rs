//! The flags that both programs take.

use std::path::PathBuf;

use clap::Args;

#[derive(Debug, Clone, Default, Args)]
pub struct TuningFlags {
    /// The tuning file, or a preset: workshop, floaty, snappy [default: configs/tuning.toml, if it is there]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Set one tuning key, over the file; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub settings: Vec<String>,
}

#[derive(Debug, Clone, Default, Args)]
pub struct PlayFlags {
    /// Which course to run, from 0 to 4294967295
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u32>,
}
