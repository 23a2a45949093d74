//! What an endless run has gathered besides distance: coins, close calls, the bonus, and what it has got past.
//!
//! It follows the motion, and changes no bit of that.

use glam::DVec2;
use strum::EnumCount;

use crate::course::{Coin, District, ObstacleKind, Section, Track};
use crate::events::{Event, Events};
use crate::motion::{Body, Physics};
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};

/// Each is multiplied by the multiplier.
const COIN_POINTS: u64 = 10;
const CLOSE_CALL_POINTS: u64 = 25;
const HIGHEST_MULTIPLIER: u32 = 8;
/// With no close call for this long, the multiplier falls by one.
const MULTIPLIER_SECONDS: f64 = 6.0;

/// The last gate that the player ran through.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// Where it stands.
    pub x: f64,
    /// The district before it.
    pub from: District,
}

/// Which of the latest coins were taken. Bit `n` is for the coin that is `n` before `newest`.
#[derive(Debug, Clone, Copy, Default)]
struct Taken {
    newest: u64,
    bits: u128,
}

impl Taken {
    /// A coin too old to have a bit is far behind, and counts as gone.
    fn contains(&self, coin: &Coin) -> bool {
        let Some(age) = self.newest.checked_sub(coin.number) else { return false };
        age >= u128::BITS.into() || self.bits >> age & 1 == 1
    }

    fn add(&mut self, coin: &Coin) {
        if let Some(newer_by) = coin.number.checked_sub(self.newest) {
            self.bits = if newer_by < u128::BITS.into() { self.bits << newer_by } else { 0 };
            self.newest = coin.number;
        }
        self.bits |= 1 << (self.newest - coin.number);
    }
}

/// The count of an endless run whose tuning has obstacles, coins, districts or close calls.
#[derive(Debug, Clone)]
pub struct Tally {
    close_distance: f64,
    multiplier_ticks: u64,
    coins: u32,
    taken: Taken,
    close_calls: u32,
    /// This flight has had a close call, which counts if it ends well.
    is_close: bool,
    bonus: u64,
    multiplier: u32,
    highest_multiplier: u32,
    multiplier_ticks_left: u64,
    passed: [u32; ObstacleKind::COUNT],
    high_roads: u32,
    district: Option<District>,
    crossing: Option<Crossing>,
    gates: u32,
    /// Until this x, the player can take and pass nothing.
    quiet_until: f64,
}

impl Tally {
    /// `None` if `tuning` gives nothing to count.
    pub(super) fn new(tuning: &Tuning, track: &Track) -> Option<Self> {
        let keys = [Key::ObstacleChance, Key::CoinChance, Key::DistrictTime, Key::CloseCallDistance];
        keys.into_iter().any(|key| tuning.is_on(key)).then(|| Self {
            close_distance: tuning[Key::CloseCallDistance],
            multiplier_ticks: tuning.ticks(MULTIPLIER_SECONDS),
            coins: 0,
            taken: Taken::default(),
            close_calls: 0,
            is_close: false,
            bonus: 0,
            multiplier: 1,
            highest_multiplier: 1,
            multiplier_ticks_left: 0,
            passed: [0; ObstacleKind::COUNT],
            high_roads: 0,
            district: track.sections().next().and_then(Section::district),
            crossing: None,
            gates: 0,
            quiet_until: 0.0,
        })
    }

    /// How many were taken.
    pub fn coins(&self) -> u32 {
        self.coins
    }

    /// Whether this coin, of the sections around the player, was taken.
    pub fn has_taken(&self, coin: &Coin) -> bool {
        self.taken.contains(coin)
    }

    /// Jumps that came within `closeCallDistance` of an edge or a hazard, and ended well.
    pub fn close_calls(&self) -> u32 {
        self.close_calls
    }

    /// The points for coins and close calls.
    pub fn bonus(&self) -> u64 {
        self.bonus
    }

    /// What those are worth now. It starts at 1, and each close call adds one.
    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    /// The most that it has been.
    pub fn highest_multiplier(&self) -> u32 {
        self.highest_multiplier
    }

    /// How long until it falls by one, from 1 just after a close call to 0.
    pub fn multiplier_time_left(&self) -> f64 {
        self.multiplier_ticks_left as f64 / self.multiplier_ticks as f64
    }

    /// How many of this kind are behind the player. Gaps and still hazards are not counted.
    pub fn passed(&self, kind: ObstacleKind) -> u32 {
        self.passed[kind as usize]
    }

    /// How many forks the player has left by the far end of the walkway.
    pub fn high_roads(&self) -> u32 {
        self.high_roads
    }

    /// The one that the player is in. `None` unless `districtTime` is set.
    pub fn district(&self) -> Option<District> {
        self.district
    }

    /// `None` in the first district.
    pub fn crossing(&self) -> Option<Crossing> {
        self.crossing
    }

    /// How many the player has run through.
    pub fn gates(&self) -> u32 {
        self.gates
    }

    /// Takes in a tick that the player survived, and that began at `from`.
    #[inline(never)]
    pub(super) fn follow(&mut self, track: &Track, from: DVec2, body: &Body, physics: &Physics, events: &mut Events) {
        self.wear_multiplier();
        if self.close_distance > 0.0 {
            self.judge_flight(track, from, body, physics, events);
        }
        if body.position.x >= self.quiet_until {
            self.quiet_until = f64::INFINITY;
            for section in track.nearest() {
                self.take_coins(section, from, body.position, physics.size, events);
                self.pass_marks(section, from.x, body.position, physics.size, events);
            }
        }
    }

    fn wear_multiplier(&mut self) {
        if self.multiplier == 1 {
            return;
        }
        self.multiplier_ticks_left -= 1;
        if self.multiplier_ticks_left == 0 {
            self.multiplier -= 1;
            self.multiplier_ticks_left = if self.multiplier > 1 { self.multiplier_ticks } else { 0 };
        }
    }

    fn judge_flight(&mut self, track: &Track, from: DVec2, body: &Body, physics: &Physics, events: &mut Events) {
        let has_no_roof_at = |x: f64| {
            !track.sections().any(|Section { platform, .. }| platform.left - physics.size.x < x && x < platform.right)
        };
        if events.contains(Event::Jumped) {
            self.is_close |= has_no_roof_at(from.x + self.close_distance);
        }
        if body.state().is_in_flight() && !self.is_close {
            self.is_close = track.is_near_a_hazard(body.position, self.close_distance);
        }
        if events.contains(Event::Landed)
            && (std::mem::take(&mut self.is_close) || has_no_roof_at(body.landed_x - self.close_distance))
        {
            self.close_calls += 1;
            self.bonus += CLOSE_CALL_POINTS * u64::from(self.multiplier);
            self.multiplier = (self.multiplier + 1).min(HIGHEST_MULTIPLIER);
            self.highest_multiplier = self.highest_multiplier.max(self.multiplier);
            self.multiplier_ticks_left = self.multiplier_ticks;
            events.add(Event::CloseCall);
        }
    }

    fn take_coins(&mut self, section: &Section, from: DVec2, to: DVec2, size: DVec2, events: &mut Events) {
        let swept = Rect::new(from.x, from.y, size.x, size.y).union(&Rect::new(to.x, to.y, size.x, size.y));
        for coin in section.coins().iter().filter(|coin| coin.area.right > from.x) {
            if self.taken.contains(coin) {
                continue;
            }
            if swept.overlaps(&coin.area) {
                self.taken.add(coin);
                self.coins += 1;
                self.bonus += COIN_POINTS * u64::from(self.multiplier);
                events.add(Event::Coin);
            } else {
                self.quiet_until = self.quiet_until.min(coin.area.left - size.x);
            }
        }
    }

    fn pass_marks(&mut self, section: &Section, from_x: f64, to: DVec2, size: DVec2, events: &mut Events) {
        let mut quiet_until = self.quiet_until;
        let mut passes = |x: f64| {
            if x >= to.x {
                quiet_until = quiet_until.min(x);
            }
            from_x <= x && x < to.x
        };
        // Past its end, another section is among the nearest.
        passes(section.platform.right);
        for obstacle in section.obstacles() {
            let footprint = obstacle.footprint(size);
            if obstacle.kind == ObstacleKind::Hall && passes(footprint.left) {
                events.add(Event::Smashed);
            }
            if passes(obstacle.spikes().iter().fold(footprint.right, |right, spikes| right.max(spikes.right))) {
                self.passed[obstacle.kind as usize] += 1;
            }
            // Just short of the walkway's end, the player has not begun to fall from it.
            if obstacle.kind == ObstacleKind::Fork && passes(footprint.right - size.x) && to.y >= footprint.top {
                self.high_roads += 1;
            }
        }
        if let Some(x) = section.gate()
            && passes(x)
        {
            self.crossing = self.district.map(|from| Crossing { x, from });
            self.district = section.district();
            self.gates += 1;
            events.add(Event::Gate);
        }
        self.quiet_until = quiet_until;
    }
}
