//! The fields that say whether two runs are in the same state.

use crate::world::World;

/// The values as text in full precision, so equal text is equal bits.
pub(crate) fn values(world: &World) -> Vec<String> {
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

impl World {
    /// Sixteen hex digits that stand for this moment: the 64-bit FNV-1a hash of its checkpoint line in a replay.
    pub fn checksum(&self) -> String {
        format!("{:016x}", fnv(&values(self).join(" ")))
    }
}

pub(crate) fn fnv(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[test]
fn the_hash_matches_the_published_fnv_vector() {
    assert_eq!(fnv("foobar"), 0x8594_4171_f739_67e8);
}
