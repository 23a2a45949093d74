//! The keys in the groups that a designer thinks in, and which groups are open.

use runner_core::Key::{self, *};

use super::Way;

#[derive(Debug, PartialEq, Eq)]
pub struct Fold {
    pub title: &'static str,
    pub keys: &'static [Key],
}

/// In the order shown.
pub static FOLDS: [Fold; 11] = [
    Fold { title: "The jump", keys: &[JumpHeight, TimeToJumpApex, Fuel, TerminalVelocity] },
    Fold { title: "The same jump, by speed and gravity", keys: &[JumpSpeed, Gravity, FullJumpHeight] },
    Fold {
        title: "Hold, hang and fall",
        keys: &[BoostGravityScale, BoostSpeedScale, ApexSpeed, ApexGravityScale, FallGravityScale, AirJumps],
    },
    Fold { title: "Forgiveness", keys: &[CoyoteTime, JumpBuffer, CornerCorrection] },
    Fold {
        title: "On foot",
        keys: &[WalkSpeed, SprintSpeed, TimeToTopSpeed, TimeToStop, TimeToTurn, DropThrough, ClimbSpeed],
    },
    Fold {
        title: "Momentum in a jump",
        keys: &[AirControl, AirFriction, OverspeedFriction, JumpBoost, RunningJumpScale],
    },
    Fold { title: "Walls", keys: &[WallSlideSpeed, WallJumpSpeed, WallJumpLock] },
    Fold { title: "Size and view", keys: &[PlayerWidth, PlayerHeight, ViewHeight, TileSize] },
    Fold {
        title: "Course",
        keys: &[
            RunSpeed,
            MaxRunSpeed,
            RunAcceleration,
            MinJumpWindow,
            MinPlatformHeight,
            MaxPlatformHeight,
            HazardChance,
            ObstacleChance,
            CoinChance,
            DistrictTime,
            CloseCallDistance,
        ],
    },
    Fold {
        title: "Quiz",
        keys: &[
            Operations,
            Tables,
            Facts,
            Focus,
            AnswerBy,
            Practice,
            Questions,
            Lives,
            QuizRunSpeed,
            UpdateDuration,
            UpdateFrequency,
            DisplayDelay,
        ],
    },
    Fold { title: "Simulation", keys: &[TickRate] },
];

fn shown_keys() -> impl Iterator<Item = Key> {
    FOLDS.iter().flat_map(|fold| fold.keys).copied()
}

pub struct Folds {
    opened: Vec<&'static Fold>,
    /// For the keyboard and gamepad; `None` until they are used. Its group is open for as long as it is chosen.
    chosen: Option<Key>,
}

impl Default for Folds {
    fn default() -> Self {
        Self { opened: vec![&FOLDS[0]], chosen: None }
    }
}

impl Folds {
    pub fn is_open(&self, fold: &Fold) -> bool {
        self.opened.contains(&fold) || self.chosen.is_some_and(|key| fold.keys.contains(&key))
    }

    pub fn toggle(&mut self, fold: &'static Fold) {
        if self.is_open(fold) {
            self.opened.retain(|&open| open != fold);
            // A nudge must not change a key that is out of sight.
            self.chosen.take_if(|key| fold.keys.contains(key));
        } else {
            self.opened.push(fold);
        }
    }

    pub fn is_chosen(&self, key: Key) -> bool {
        self.chosen == Some(key)
    }

    /// The chosen key. With none yet, the first that shows is chosen.
    pub fn chosen(&mut self) -> Key {
        let first_open = FOLDS.iter().find(|fold| self.is_open(fold)).unwrap_or(&FOLDS[0]);
        *self.chosen.get_or_insert(first_open.keys[0])
    }

    /// Chooses the key before or after the chosen one.
    pub fn choose(&mut self, way: Way) {
        let Some(chosen) = self.chosen else {
            self.chosen();
            return;
        };
        let neighbour = match way {
            Way::Less => shown_keys().take_while(|&key| key != chosen).last(),
            Way::More => shown_keys().skip_while(|&key| key != chosen).nth(1),
        };
        self.chosen = neighbour.or(self.chosen);
    }
}

#[test]
fn every_key_is_in_exactly_one_group() {
    let mut keys: Vec<_> = shown_keys().collect();
    keys.sort();
    assert_eq!(keys, Key::ALL);
}
