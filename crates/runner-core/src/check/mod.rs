//! Questions about a tuning, a course or a level, answered by playing the real step or by its closed forms.

mod advice;
mod atlas;
mod compare;
mod examine;
#[doc(hidden)]
pub mod fit;
mod measure;
mod moved_start;
mod rest;
mod roam;
mod sample;
mod scenario;
mod search;
mod slice;
mod verify;
mod warnings;
mod windows;
mod zones;

pub use advice::{Advice, Adviser, advice};
pub use atlas::{Missed, Sought};
pub use compare::{Demands, obstacles_left_out};
pub use examine::{Depth, Examination, Examiner, Reach, examine};
pub use measure::{Approach, Flight, Footwork, Measured, Press, Ramp};
pub use roam::{LostCoin, Trap};
pub use sample::Sample;
pub use scenario::{Miss, Scenario, Wanted};
pub use search::{DEFAULT_EFFORT, Finding, Grid, Search, Searcher, route, search};
pub use verify::{Failure, Verified, verify_course};
pub use warnings::warnings;
pub use windows::{Leeway, Move, MoveKind, Route, window_in_words};
pub use zones::{ZoneCheck, ZoneVerdict, zone};
