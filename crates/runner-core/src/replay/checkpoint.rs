//! The fields that say whether two runs are in the same state.

use std::fmt;

use crate::world::World;

/// The last three are in Math Ninja only.
pub(super) const FIELDS: [&str; 11] =
    ["tick", "x", "y", "vx", "vy", "state", "fuel", "outcome", "asked", "right", "lives"];

/// The values of [`FIELDS`] as text in full precision, so that equal text is equal bits.
pub(super) fn values(world: &World) -> Vec<String> {
    let player = world.player();
    let [x, y, vx, vy, fuel] =
        [player.position.x, player.position.y, player.velocity.x, player.velocity.y, player.fuel_seconds]
            .map(|number| (number + 0.0).to_string());
    let mut values = vec![
        world.tick().to_string(),
        x,
        y,
        vx,
        vy,
        player.state.name().to_owned(),
        fuel,
        world.outcome().name().to_owned(),
    ];
    values.extend(
        world
            .quiz()
            .into_iter()
            .flat_map(|quiz| [quiz.asked(), quiz.score(), quiz.lives()])
            .map(|count| count.to_string()),
    );
    values
}

#[derive(Debug, Clone)]
pub(super) struct Checkpoint {
    pub tick: u64,
    /// The values, separated by spaces.
    pub line: String,
}

impl Checkpoint {
    pub fn of(world: &World) -> Self {
        Self { tick: world.tick(), line: values(world).join(" ") }
    }

    pub fn compare(&self, world: &World) -> Option<Divergence> {
        let same = |a: &str, b: &str| a.eq_ignore_ascii_case(b) || a.parse::<f64>().is_ok_and(|a| b.parse() == Ok(a));
        let pairs = FIELDS.into_iter().zip(self.line.split(' ').zip(values(world)));
        let mut different = pairs.filter(|(_, (recorded, played))| !same(recorded, played));
        different.next().map(|(field, (recorded, played))| Divergence {
            tick: self.tick,
            field,
            recorded: crate::printable(recorded),
            played,
        })
    }
}

/// The first checkpoint at which a replay no longer plays as it was recorded.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The checkpoint's tick.
    pub tick: u64,
    /// The first field that differs.
    pub field: &'static str,
    /// Its value in the file.
    pub recorded: String,
    /// Its value now.
    pub played: String,
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "diverges at the checkpoint of tick {}: {} was recorded as {}, but plays as {}",
            self.tick, self.field, self.recorded, self.played
        )
    }
}

impl World {
    /// Sixteen hex digits that stand for this moment: the 64-bit FNV-1a hash of its checkpoint line in a replay.
    pub fn checksum(&self) -> String {
        fnv(&Checkpoint::of(self).line)
    }
}

pub(super) fn fnv(text: &str) -> String {
    format!(
        "{:016x}",
        text.bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
    )
}

#[test]
fn the_hash_matches_the_published_fnv_vector() {
    assert_eq!(fnv("foobar"), "85944171f73967e8");
}
