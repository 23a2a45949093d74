//! The replay file. Its keys are here, for reading and writing alike.

mod read;
mod write;

/// The version written for a run that the first release can play too.
const FIRST_VERSION: u64 = 1;
/// The newest version, which adds tuning keys, script words, the parts and scenery of levels, a course's obstacles,
/// excused questions and hand-ins.
const VERSION: u64 = 2;
/// How the first line begins.
const TITLE: &str = "# A Runner replay";

const FORMAT: &str = "format";
const PUPIL: &str = "pupil";
const DATE: &str = "date";
const MODE: &str = "mode";
const SEED: &str = "seed";
const NAME: &str = "name";
const SCENERY: &str = "scenery";
const START: &str = "start";
const TUNING: &str = "tuning";
const RUN: &str = "run";

// The keys of `[run]`.
const LEVEL: &str = "level";
const COURSE: &str = "course";
const QUESTIONS: &str = "questions";
const INPUTS: &str = "inputs";
const CHECKPOINTS: &str = "checkpoints";
/// It comes last, so that a file that was cut short shows it.
const CHECKSUM: &str = "checksum";
