//! The one table of keys. Loading, errors, `--set`, the sliders, the schema and the reference page all read it.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::{Fact, Operation};
use crate::text::{brief, same_name};

/// A table of the tuning file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Group {
    /// `[jump]`
    Jump,
    /// `[player]`
    Player,
    /// `[course]`
    Course,
    /// `[quiz]`
    Quiz,
    /// `[simulation]`
    Simulation,
}

impl Group {
    /// Every table, in the order of the file.
    pub const ALL: &[Group] = Self::VARIANTS;

    /// The name between the brackets.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|group| same_name(group.name(), name))
    }

    /// The keys under this table.
    pub fn keys(self) -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(move |key| key.group() == self)
    }
}

/// What kind of value a key takes.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Takes {
    /// Any number in the range.
    Number(RangeInclusive<f64>),
    /// A whole number in the range.
    Whole(RangeInclusive<f64>),
    /// A list; the text says of what.
    List(&'static str),
}

struct Row {
    name: &'static str,
    group: Group,
    unit: &'static str,
    takes: Takes,
    /// `None` for a key that is worked out from others, and for a list, whose default follows the table.
    default: Option<f64>,
    meaning: &'static str,
}

macro_rules! keys {
    ($($key:ident $name:literal in $group:ident, $unit:literal, $takes:expr, $default:expr, $meaning:literal;)*) => {
        /// A key of the tuning file.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Key { $(#[doc = $meaning] $key,)* }

        impl Key {
            /// Every key, in the order of the file.
            pub const ALL: &[Key] = &[$(Key::$key,)*];

            fn row(self) -> &'static Row {
                match self {
                    $(Key::$key => &const {
                        Row { name: $name, group: Group::$group, unit: $unit, takes: $takes, default: $default, meaning: $meaning }
                    },)*
                }
            }
        }
    };
}

use Takes::{List, Number, Whole};

keys! {
    JumpHeight "jumpHeight" in Jump, "px", Number(1.0..=5000.0), Some(100.0),
        "How high the lightest tap goes. Higher feels powerful; lower feels precise.";
    TimeToJumpApex "timeToJumpApex" in Jump, "s", Number(0.02..=5.0), Some(0.25),
        "How long a tap takes to reach its top. Shorter feels snappy and heavy; longer feels floaty.";
    Fuel "fuel" in Jump, "s", Number(0.0..=5.0), Some(0.2),
        "How long holding the key keeps you climbing. More gives more say over the height; 0 makes every jump the same.";
    TerminalVelocity "terminalVelocity" in Jump, "px/s", Number(5.0..=100_000.0), Some(1000.0),
        "The fastest you fall. Low drifts down like a leaf; high drops like a stone.";
    JumpSpeed "jumpSpeed" in Jump, "px/s", Number(0.4..=500_000.0), None,
        "How hard you leave the ground. Give it in place of jumpHeight or timeToJumpApex.";
    Gravity "gravity" in Jump, "px/s²", Number(0.08..=25_000_000.0), None,
        "How hard you are pulled back. Give it in place of timeToJumpApex; with no jumpHeight beside it, it sets the height.";
    FullJumpHeight "fullJumpHeight" in Jump, "px", Number(1.0..=2_505_000.0), None,
        "How high a jump goes with the key held. Give it in place of fuel.";
    FallGravityScale "fallGravityScale" in Jump, "", Number(0.1..=10.0), Some(1.0),
        "Gravity on the way down, as a multiple. Above 1 the landing comes sooner and feels firm.";
    CoyoteTime "coyoteTime" in Jump, "s", Number(0.0..=1.0), Some(0.08),
        "How long after running off an edge a press still jumps. It forgives a late finger; 0 turns it off.";
    JumpBuffer "jumpBuffer" in Jump, "s", Number(0.0..=1.0), Some(0.1),
        "How long before landing a press is kept, to jump on landing. It forgives an early finger; 0 turns it off.";
    AirJumps "airJumps" in Jump, "", Whole(0.0..=20.0), Some(0.0),
        "Extra jumps before you land again. 1 is a double jump.";
    CornerCorrection "cornerCorrection" in Jump, "px", Number(0.0..=50.0), Some(4.0),
        "How far you are nudged past a ceiling's corner or up onto a ledge. It turns a near miss into a make; 0 turns it off.";
    PlayerWidth "playerWidth" in Player, "px", Number(1.0..=500.0), Some(25.0),
        "How wide you are. Wider catches more ledges, and more hazards.";
    PlayerHeight "playerHeight" in Player, "px", Number(1.0..=500.0), Some(50.0),
        "How tall you are. Taller meets ceilings sooner.";
    WalkSpeed "walkSpeed" in Player, "px/s", Number(10.0..=20_000.0), Some(300.0),
        "How fast you move left and right in a level, on the ground and in the air.";
    RunSpeed "runSpeed" in Course, "px/s", Number(10.0..=20_000.0), Some(360.0),
        "How fast an endless run starts.";
    MaxRunSpeed "maxRunSpeed" in Course, "px/s", Number(10.0..=20_000.0), Some(720.0),
        "The speed at which a run stops getting faster.";
    RunAcceleration "runAcceleration" in Course, "px/s²", Number(0.0..=10_000.0), Some(4.0),
        "How quickly a run gets faster. 0 keeps the starting speed.";
    MinJumpWindow "minJumpWindow" in Course, "s", Number(0.01..=2.0), Some(0.15),
        "The least time that any jump gives you to press. Smaller makes the hardest jumps harder.";
    MinPlatformHeight "minPlatformHeight" in Course, "px", Number(1.0..=719.0), Some(80.0),
        "The lowest that a platform's top can be, above the bottom of the view.";
    MaxPlatformHeight "maxPlatformHeight" in Course, "px", Number(1.0..=719.0), Some(400.0),
        "The highest that a platform's top can be. Near the lowest, the course is flat.";
    HazardChance "hazardChance" in Course, "", Number(0.0..=1.0), Some(0.3),
        "The chance that a platform outside a set phrase carries a hazard. 0 turns hazards off.";
    UpdateFrequency "updateFrequency" in Quiz, "s", Number(0.01..=30.0), Some(1.0),
        "How often the quiz timer checks for an answer.";
    UpdateDuration "updateDuration" in Quiz, "s", Number(0.1..=300.0), Some(10.0),
        "How long you have for each question.";
    DisplayDelay "displayDelay" in Quiz, "s", Number(0.0..=60.0), Some(2.0),
        "How long the right answer shows before the next question.";
    Lives "lives" in Quiz, "", Whole(1.0..=1000.0), Some(3.0),
        "How many wrong or missing answers end the run.";
    Questions "questions" in Quiz, "", Whole(0.0..=10_000.0), Some(20.0),
        "How many questions win the run. 0 is endless.";
    QuizRunSpeed "quizRunSpeed" in Quiz, "px/s", Number(10.0..=20_000.0), Some(280.0),
        "How fast you run in Math Ninja. Slower leaves more time to read each number.";
    Operations "operations" in Quiz, "", List("any of \"+\", \"-\", \"*\", \"/\""), None,
        "Which kinds of sum to ask from the tables.";
    Tables "tables" in Quiz, "", List("whole numbers from 1 to 99"), None,
        "Which tables to ask: [7] is the seven times table, from 1 to 12.";
    Facts "facts" in Quiz, "", List("sums such as \"7 x 8\""), None,
        "Exact sums to ask. Given alone, they are the only ones; beside tables or operations, both are asked.";
    TickRate "tickRate" in Simulation, "ticks/s", Whole(30.0..=1000.0), Some(120.0),
        "How often the game steps. The jump is the same at any rate; higher reads the keys sooner.";
}

pub(super) const DEFAULT_OPERATIONS: &[Operation] = &[Operation::Multiply];
pub(super) const DEFAULT_TABLES: &[i32] = &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
pub(super) const DEFAULT_FACTS: &[Fact] = &[];

/// The range of each item of `tables`.
pub(super) const FIRST_TABLE: u64 = 1;
pub(super) const LAST_TABLE: u64 = 99;

/// Any two of these give the other two.
pub(super) const JUMP_KEYS: &[Key] = &[Key::JumpHeight, Key::TimeToJumpApex, Key::JumpSpeed, Key::Gravity];
/// Either of these gives the other.
pub(super) const FUEL_KEYS: &[Key] = &[Key::Fuel, Key::FullJumpHeight];
/// Together these say what the quiz asks.
pub(super) const LIST_KEYS: &[Key] = &[Key::Operations, Key::Tables, Key::Facts];

impl Key {
    /// The key with this name, in any letter case and with or without `_` and `-`.
    pub fn named(name: &str) -> Option<Key> {
        Self::ALL.iter().copied().find(|key| same_name(key.name(), name))
    }

    /// The name as the docs spell it.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The table that it belongs under.
    pub fn group(self) -> Group {
        self.row().group
    }

    /// The unit's symbol; empty for a count, a share or a list.
    pub fn unit(self) -> &'static str {
        self.row().unit
    }

    /// The values that it accepts.
    pub fn takes(self) -> Takes {
        self.row().takes.clone()
    }

    /// What the player will feel.
    pub fn meaning(self) -> &'static str {
        self.row().meaning
    }

    /// Whether this is another way to give other keys. A [`Tuning`](super::Tuning) works these out and stores the others.
    pub fn is_derived(self) -> bool {
        self.row().default.is_none() && !self.is_list()
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self.row().takes, List(_))
    }

    /// `value` and the unit, for a message.
    pub(crate) fn amount(self, value: f64) -> String {
        format!("{} {}", brief(value), self.unit()).trim_end().to_owned()
    }

    /// The values that it accepts, in words.
    pub fn range_in_words(self) -> String {
        match self.takes() {
            Number(range) => format!("{} to {}", brief(*range.start()), self.amount(*range.end())),
            Whole(range) => format!("{} to {}, whole", brief(*range.start()), self.amount(*range.end())),
            List(items) => format!("a list of {items}"),
        }
    }

    pub(super) fn accepts(self, value: f64) -> bool {
        match self.takes() {
            Number(range) => range.contains(&value),
            Whole(range) => range.contains(&value) && value.fract() == 0.0,
            List(_) => false,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A number for each key. The table above makes both the keys and their places here, so the two cannot part.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct PerKey([f64; Key::ALL.len()]);

impl PerKey {
    /// Each key's default, and 0 for one that has none.
    pub fn defaults() -> Self {
        Self(std::array::from_fn(|place| Key::ALL[place].row().default.unwrap_or_default()))
    }

    pub fn get(&self, key: Key) -> &f64 {
        &self.0[key as usize]
    }

    pub fn set(&mut self, key: Key, number: f64) {
        self.0[key as usize] = number;
    }
}
