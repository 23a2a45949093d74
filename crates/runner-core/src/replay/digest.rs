//! Sixteen hex digits that stand for a moment of a run, or for a game. Stored scores and replays hold them.

use super::checkpoint::Checkpoint;
use crate::tuning::{Group, Key, Tuning};
use crate::world::{Mode, Setup, World};

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

impl World {
    /// Sixteen hex digits that stand for this moment: the 64-bit FNV-1a hash of its checkpoint line in a replay.
    pub fn checksum(&self) -> String {
        fnv(&Checkpoint::of(self).line)
    }
}

impl Setup {
    /// Sixteen hex digits for everything that affects this game except the seed, so that scores are compared only
    /// with their like. A key at its default is left out, which keeps the digits the same when a key is added.
    pub fn fingerprint(&self) -> String {
        let mut text = String::new();
        for change in Tuning::default().changes(self.tuning()) {
            if affects(change.key, self.mode()) {
                text += &format!("{}={} ", change.key, self.tuning().text(change.key));
            }
        }
        text += self.mode().name();
        if let Some(level) = self.level() {
            text += &format!(" {} {} {}", level.start().x, level.start().y, level.to_records());
        }
        fnv(&text)
    }
}

fn affects(key: Key, mode: Mode) -> bool {
    let is_course = mode != Mode::Level;
    match (key, key.group()) {
        (Key::PlayerWidth | Key::PlayerHeight, _) | (_, Group::Jump | Group::Simulation) => true,
        (_, Group::Player) => !is_course,
        (Key::RunSpeed | Key::MaxRunSpeed | Key::RunAcceleration, _) => mode == Mode::Runner,
        (Key::ObstacleChance | Key::CoinChance | Key::DistrictTime | Key::CloseCallDistance, _) => mode == Mode::Runner,
        (Key::ViewHeight, _) | (_, Group::Course) => is_course,
        (_, Group::Quiz) => mode == Mode::Ninja,
        (_, Group::View) => false,
    }
}

fn fnv(text: &str) -> String {
    let hash = text.bytes().fold(FNV_OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    format!("{hash:016x}")
}

#[test]
fn the_hash_matches_the_published_fnv_vector() {
    assert_eq!(fnv("foobar"), "85944171f73967e8");
}
