//! The one table of keys. Loading, errors, `--set`, the sliders, the schema and the reference page all read it.

use std::fmt;
use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::{AnswerBy, Fact, Operation};
use crate::text::{brief, quoted, same_name};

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
    /// `[view]`
    View,
}

impl Group {
    /// Every table, in the order of the file.
    pub const ALL: &[Group] = Self::VARIANTS;

    /// The name between the brackets.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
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
    /// `true` or `false`, which a [`Tuning`](super::Tuning) gives as 1 or 0.
    Switch,
    /// One of these words, which a [`Tuning`](super::Tuning) gives as its place among them, from 0.
    Choice(&'static [&'static str]),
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
            /// Every key, oldest first. The file has them by [`Group`].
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

use Takes::{Choice, List, Number, Switch, Whole};

// A new key goes at the end, so that the others keep their places in `Key::ALL` and in fingerprints.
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
    FullJumpHeight "fullJumpHeight" in Jump, "px", Number(1.0..=25_100_000.0), None,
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
        "Your top speed left and right in a level, on the ground and in the air.";
    RunSpeed "runSpeed" in Course, "px/s", Number(10.0..=20_000.0), Some(360.0),
        "How fast an endless run starts.";
    MaxRunSpeed "maxRunSpeed" in Course, "px/s", Number(10.0..=20_000.0), Some(720.0),
        "The speed at which a run stops getting faster.";
    RunAcceleration "runAcceleration" in Course, "px/s²", Number(0.0..=10_000.0), Some(4.0),
        "How quickly a run gets faster. 0 keeps the starting speed.";
    MinJumpWindow "minJumpWindow" in Course, "s", Number(0.01..=2.0), Some(0.15),
        "The least time that any jump gives you to press. Smaller makes the hardest jumps harder.";
    MinPlatformHeight "minPlatformHeight" in Course, "px", Number(1.0..=20_000.0), Some(80.0),
        "The lowest that a platform's top can be, above the bottom of the view.";
    MaxPlatformHeight "maxPlatformHeight" in Course, "px", Number(1.0..=20_000.0), Some(400.0),
        "The highest that a platform's top can be, which must be in view. Near the lowest, the course is flat.";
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
    BoostGravityScale "boostGravityScale" in Jump, "", Number(0.0..=1.0), Some(0.0),
        "Gravity while you hold the key and have fuel, as a multiple. 0 climbs steadily; more rounds the climb off.";
    BoostSpeedScale "boostSpeedScale" in Jump, "", Number(1.0..=10.0), Some(1.0),
        "How much faster a held jump leaves the ground. Letting go cuts the speed back to jumpSpeed.";
    ApexSpeed "apexSpeed" in Jump, "px/s", Number(0.0..=100_000.0), Some(0.0),
        "A held jump hangs while it rises or falls more slowly than this. 0 turns the hang off.";
    ApexGravityScale "apexGravityScale" in Jump, "", Number(0.05..=1.0), Some(1.0),
        "Gravity in that hang, as a multiple. Lower gives more time to aim at the top.";
    SprintSpeed "sprintSpeed" in Player, "px/s", Number(0.0..=20_000.0), Some(0.0),
        "Your top speed with sprint held. 0 turns sprinting off.";
    TimeToTopSpeed "timeToTopSpeed" in Player, "s", Number(0.0..=10.0), Some(0.0),
        "How long you take from rest to your top speed. 0 is at once; longer feels heavy.";
    TimeToStop "timeToStop" in Player, "s", Number(0.0..=10.0), Some(0.0),
        "How long you take to stop from walkSpeed with no key. 0 is at once; longer feels icy.";
    TimeToTurn "timeToTurn" in Player, "s", Number(0.0..=10.0), Some(0.0),
        "How long you take to stop from walkSpeed when you push the other way. 0 is at once.";
    AirControl "airControl" in Player, "", Number(0.0..=10.0), Some(1.0),
        "How well you speed up and turn in the air, as a multiple. 0 commits you to each jump.";
    AirFriction "airFriction" in Player, "", Number(0.0..=10.0), Some(1.0),
        "How quickly you slow down in the air, as a multiple. 0 keeps your speed when you let go.";
    OverspeedFriction "overspeedFriction" in Player, "", Number(0.0..=10.0), Some(1.0),
        "How quickly speed above your top speed wears off as you push on, as a multiple of stopping.";
    JumpBoost "jumpBoost" in Player, "px/s", Number(0.0..=20_000.0), Some(0.0),
        "Speed that a jump from the ground adds in the direction you hold. It rewards hopping.";
    RunningJumpScale "runningJumpScale" in Player, "", Number(0.1..=10.0), Some(1.0),
        "How much higher you jump at your highest top speed, in the same time. It rewards a run-up.";
    WallSlideSpeed "wallSlideSpeed" in Player, "px/s", Number(0.0..=100_000.0), Some(0.0),
        "The fastest you fall while pushing against a wall. 0 turns sliding off.";
    WallJumpSpeed "wallJumpSpeed" in Player, "px/s", Number(0.0..=20_000.0), Some(0.0),
        "How fast a jump from a wall throws you away from it. 0 turns wall jumps off.";
    WallJumpLock "wallJumpLock" in Player, "s", Number(0.0..=5.0), Some(0.15),
        "How long a wall jump keeps that speed, whatever you press. Shorter lets you climb a single wall.";
    DropThrough "dropThrough" in Player, "", Switch, Some(0.0),
        "Whether down drops you through a one-way box.";
    ViewHeight "viewHeight" in View, "px", Number(16.0..=20_000.0), Some(720.0),
        "How many of your pixels the window is high: 180 for a game of 320 × 180. A course's sight and hazards scale with it.";
    TileSize "tileSize" in View, "px", Number(0.0..=5000.0), Some(0.0),
        "The size of your tiles, for a grid in the lab and for tiles beside pixels in reports. 0 turns them off.";
    ClimbSpeed "climbSpeed" in Player, "px/s", Number(10.0..=20_000.0), Some(150.0),
        "How fast you go up, down and across a ladder.";
    ObstacleChance "obstacleChance" in Course, "", Number(0.0..=1.0), Some(0.0),
        "The chance that a platform outside a set phrase carries barrels, birds, a beam or the like. 0 turns them off.";
    CoinChance "coinChance" in Course, "", Number(0.0..=1.0), Some(0.0),
        "The chance that a jump of the endless run has coins along a daring arc. 0 turns them off.";
    DistrictTime "districtTime" in Course, "s", Number(0.0..=3600.0), Some(0.0),
        "How long the endless run stays in a district, each with its own look and obstacles. 0 turns districts off.";
    CloseCallDistance "closeCallDistance" in Course, "px", Number(0.0..=1000.0), Some(0.0),
        "A jump that comes this near to an edge or a hazard is a close call, which builds the bonus. 0 turns them off.";
    AnswerBy "answerBy" in Quiz, "", Choice(AnswerBy::WORDS), Some(0.0),
        "How a sum is answered. With typing, the ninja runs and jumps by itself.";
    Focus "focus" in Quiz, "", List("sums such as \"7 x 8\" or \"? x 8 = 56\""), None,
        "Tricky sums that every game asks, more often than the rest.";
    Practice "practice" in Quiz, "", Switch, Some(0.0),
        "Whether a miss costs no life, so that every game goes on to its last question.";
}

pub(super) const DEFAULT_OPERATIONS: &[Operation] = &[Operation::Multiply];
pub(super) const DEFAULT_TABLES: &[i32] = &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
pub(super) const DEFAULT_FACTS: &[Fact] = &[];
pub(super) const DEFAULT_FOCUS: &[Fact] = &[];

/// The range of each item of `tables`.
pub(super) const FIRST_TABLE: u64 = 1;
pub(super) const LAST_TABLE: u64 = 99;

/// Any two of these give the other two.
pub(super) const JUMP_KEYS: &[Key] = &[Key::JumpHeight, Key::TimeToJumpApex, Key::JumpSpeed, Key::Gravity];
/// Either of these gives the other.
pub(super) const FUEL_KEYS: &[Key] = &[Key::Fuel, Key::FullJumpHeight];
/// With those, these decide how high a held jump goes.
pub(super) const HOLD_KEYS: &[Key] =
    &[Key::BoostGravityScale, Key::BoostSpeedScale, Key::ApexSpeed, Key::ApexGravityScale];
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

    /// 0 for a key that has no default of its own.
    pub(super) fn default_number(self) -> f64 {
        self.row().default.unwrap_or_default()
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self.row().takes, List(_))
    }

    /// Whether the first release had it, and so a replay of format 1 does.
    pub(crate) fn is_original(self) -> bool {
        self <= Self::TickRate
    }

    /// Whether it is a number, and not a list, a switch or a word.
    pub(super) fn is_number(self) -> bool {
        matches!(self.row().takes, Number(_) | Whole(_))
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
            Switch => "true or false".to_owned(),
            Choice(words) => words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" or "),
        }
    }

    pub(super) fn accepts(self, value: f64) -> bool {
        match self.takes() {
            Number(range) => range.contains(&value),
            Whole(range) => range.contains(&value) && value.fract() == 0.0,
            List(_) => false,
            Switch => value == 0.0 || value == 1.0,
            Choice(words) => (0..words.len()).any(|place| value == place as f64),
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
        Self(std::array::from_fn(|place| Key::ALL[place].default_number()))
    }

    pub fn get(&self, key: Key) -> &f64 {
        &self.0[key as usize]
    }

    pub fn set(&mut self, key: Key, number: f64) {
        self.0[key as usize] = number;
    }
}
