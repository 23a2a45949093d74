//! Things to do in one endless run. They change no rule.

use std::fmt;

use super::{Mode, Tally, World};
use crate::course::ObstacleKind::{self, Barrel, Beam, Birds, Cart, Hall, SinkingRoof, Spring};

/// What a mission counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Aim {
    Metres,
    Coins,
    CloseCalls,
    Multiplier,
    Bonus,
    Gates,
    HighRoads,
    Pass(ObstacleKind),
}

/// Players' records hold their places here, so add none before the end, and move none.
const FIRST_MISSIONS: [(Aim, u64); 24] = [
    (Aim::Metres, 150),
    (Aim::Coins, 10),
    (Aim::CloseCalls, 2),
    (Aim::Pass(Barrel), 2),
    (Aim::Metres, 400),
    (Aim::Pass(Birds), 1),
    (Aim::Multiplier, 4),
    (Aim::Gates, 1),
    (Aim::Coins, 30),
    (Aim::Pass(Spring), 1),
    (Aim::Bonus, 1000),
    (Aim::Metres, 1000),
    (Aim::Pass(Hall), 1),
    (Aim::CloseCalls, 12),
    (Aim::Pass(Beam), 1),
    (Aim::Pass(Barrel), 8),
    (Aim::Multiplier, 8),
    (Aim::HighRoads, 1),
    (Aim::Coins, 100),
    (Aim::Gates, 4),
    (Aim::Pass(Cart), 1),
    (Aim::Bonus, 6000),
    (Aim::Pass(SinkingRoof), 1),
    (Aim::Metres, 6000),
];
/// After those, these come round for ever, each time with this much more to do.
const LATER_MISSIONS: [(Aim, u64); 6] = [
    (Aim::Coins, 60),
    (Aim::CloseCalls, 10),
    (Aim::HighRoads, 1),
    (Aim::Bonus, 4000),
    (Aim::Pass(Spring), 2),
    (Aim::Metres, 3500),
];

/// One of an endless list, from easy to hard. It displays as `Take 10 coins`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mission {
    number: u32,
    aim: Aim,
    target: u64,
}

impl Mission {
    /// How many a player has at a time.
    pub const AT_A_TIME: usize = 3;

    fn numbered(number: u32) -> Self {
        let (aim, target) = match (number as usize).checked_sub(FIRST_MISSIONS.len()) {
            None => FIRST_MISSIONS[number as usize],
            Some(later) => {
                let (aim, step) = LATER_MISSIONS[later % LATER_MISSIONS.len()];
                (aim, step * (2 + later / LATER_MISSIONS.len()) as u64)
            }
        };
        Self { number, aim, target }
    }

    /// The first few whose numbers are not done.
    pub fn open(is_done: impl Fn(u32) -> bool) -> Vec<Self> {
        (0..u32::MAX).filter(|&number| !is_done(number)).take(Self::AT_A_TIME).map(Self::numbered).collect()
    }

    /// Its place in the list, which is the same in every release.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The count that completes it.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// How far this run has got, up to the target. Only an endless run gets anywhere.
    pub fn progress(&self, world: &World) -> u64 {
        let tally = |count: &dyn Fn(&Tally) -> u32| world.tally().map_or(0, count).into();
        let count = match self.aim {
            _ if world.setup().mode() != Mode::Runner => 0,
            Aim::Metres => world.setup().tuning().metres(world.body.position.x),
            Aim::Bonus => world.tally().map_or(0, Tally::bonus),
            Aim::Coins => tally(&Tally::coins),
            Aim::CloseCalls => tally(&Tally::close_calls),
            Aim::Multiplier => tally(&Tally::highest_multiplier),
            Aim::Gates => tally(&Tally::gates),
            Aim::HighRoads => tally(&Tally::high_roads),
            Aim::Pass(kind) => tally(&|tally| tally.passed(kind)),
        };
        count.min(self.target)
    }

    /// Whether this run has done it.
    pub fn is_met(&self, world: &World) -> bool {
        self.progress(world) == self.target
    }
}

impl fmt::Display for Mission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let target = self.target;
        let (verb, thing) = match self.aim {
            Aim::Metres => return write!(f, "Run {target} m"),
            Aim::Multiplier => return write!(f, "Build close calls to ×{target}"),
            Aim::Bonus => return write!(f, "Earn a bonus of {target}"),
            Aim::Pass(Birds) if target == 1 => return f.write_str("Run under the crows"),
            Aim::Coins => ("Take", "coin"),
            Aim::CloseCalls => ("Make", "close call"),
            Aim::Gates => ("Reach", "new district"),
            Aim::HighRoads => ("Take", "high road"),
            Aim::Pass(Barrel) => ("Jump", "barrel"),
            Aim::Pass(Spring) => ("Bounce off", "spring"),
            Aim::Pass(Hall) => ("Smash through", "hall"),
            Aim::Pass(Beam) => ("Hop under", "beam"),
            Aim::Pass(Cart) => ("Overtake", "cart"),
            Aim::Pass(SinkingRoof) => ("Cross", "sinking roof"),
            Aim::Pass(kind) => ("Pass", kind.name()),
        };
        if target == 1 { write!(f, "{verb} a {thing}") } else { write!(f, "{verb} {target} {thing}s") }
    }
}
