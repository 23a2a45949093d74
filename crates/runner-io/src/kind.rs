//! The kinds of file that the programs read.

const BYTES_PER_MIB: u64 = 1 << 20;

/// What a file is read as. It sets the size limit and the words of an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Tuning,
    Level,
    /// A map that a level wraps, or a file that a map names.
    Map,
    Script,
    Scenario,
    Replay,
    Homework,
    HandIn,
    /// Another game's, for `fit`.
    Log,
    /// One that `export` may have written.
    Exported,
    Store,
}

impl FileKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tuning => "tuning file",
            Self::Level => "level",
            Self::Map | Self::Exported => "file",
            Self::Log => "log",
            Self::Script => "script",
            Self::Scenario => "scenario",
            Self::Replay => "replay",
            Self::Homework => "homework file",
            Self::HandIn => "hand-in",
            Self::Store => "saved file",
        }
    }

    pub(crate) fn limit_mib(self) -> u64 {
        match self {
            Self::Tuning | Self::Homework => 1,
            Self::Store | Self::HandIn | Self::Log => 16,
            Self::Level | Self::Map | Self::Script | Self::Scenario => 64,
            Self::Replay | Self::Exported => 128,
        }
    }

    pub(crate) fn limit_bytes(self) -> u64 {
        self.limit_mib() * BYTES_PER_MIB
    }
}
