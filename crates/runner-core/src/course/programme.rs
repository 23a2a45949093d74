//! What each platform of the endless run carries: a new obstacle now and then, and later several together.
//!
//! These numbers are part of every seed's course, as those in `feel` are.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::District;
use super::ObstacleKind::{self, Barrel, Beam, Birds, Cart, Fork, Hall, SinkingRoof, Spring};
use super::feel::Graded;
use crate::random::{Purpose, Stream};
use crate::tuning::{Key, Tuning};

/// Each kind, and the time from which its first is due. The order is also that of several on one platform.
const DEBUT_SECONDS: [(ObstacleKind, f64); 8] = [
    (Hall, 72.0),
    (Spring, 46.0),
    (Fork, 130.0),
    (Cart, 186.0),
    (Beam, 98.0),
    (Barrel, 4.0),
    (Birds, 22.0),
    (SinkingRoof, 244.0),
];
/// A kind that fits none of this many platforms is left out of the course.
const DEBUT_TRIES: u8 = 4;
/// From each of these times on, a platform may carry one more obstacle.
const COMBINATION_SECONDS: [f64; 2] = [110.0, 270.0];
const COMBINATION_CHANCE: f64 = 0.55;
/// Over this time the running between jumps shrinks, so a run goes on growing harder at top speed.
const HURRYING_SECONDS: Range<f64> = 60.0..360.0;
const REST_SHARE: Graded<f64> = Graded { easy: 0.6, hard: 0.05 };
/// However short `districtTime` is, gates leave this many platforms between them for obstacles.
const LEAST_BILLS_IN_A_DISTRICT: u64 = 2;
const MOST_TOGETHER: usize = 1 + COMBINATION_SECONDS.len();

/// What one platform is to carry.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) enum Bill {
    /// Perhaps a hazard, as on any course.
    #[default]
    Plain,
    /// The gate to the next district, and a clear run.
    Gate,
    /// The first of its kind, alone.
    Debut(ObstacleKind),
    Obstacles(ArrayVec<ObstacleKind, MOST_TOGETHER>),
}

impl Bill {
    pub fn kinds(&self) -> &[ObstacleKind] {
        match self {
            Self::Plain | Self::Gate => &[],
            Self::Debut(kind) => std::slice::from_ref(kind),
            Self::Obstacles(kinds) => kinds,
        }
    }

    pub fn is_a_debut(&self) -> bool {
        matches!(self, Self::Debut(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Acquaintance {
    Unmet { tries: u8 },
    Met,
}

#[derive(Debug, Clone)]
pub(super) struct Programme {
    obstacle_chance: f64,
    stream: Stream,
    /// In the order of [`DEBUT_SECONDS`].
    acquaintances: [Acquaintance; DEBUT_SECONDS.len()],
    district_seconds: f64,
    /// Empty if districts are off.
    tour: Vec<District>,
    gates: usize,
    next_gate_seconds: f64,
    bills_since_gate: u64,
}

impl Programme {
    pub fn new(tuning: &Tuning, seed: u32) -> Self {
        let district_seconds = tuning[Key::DistrictTime];
        Self {
            obstacle_chance: tuning[Key::ObstacleChance],
            stream: Stream::new(seed, Purpose::Obstacles),
            acquaintances: [Acquaintance::Unmet { tries: 0 }; DEBUT_SECONDS.len()],
            district_seconds,
            tour: if district_seconds > 0.0 { District::tour(seed) } else { Vec::new() },
            gates: 0,
            next_gate_seconds: district_seconds,
            bills_since_gate: 0,
        }
    }

    /// That of the last platform that was billed.
    pub fn district(&self) -> Option<District> {
        self.tour.get(self.gates.checked_rem(self.tour.len())?).copied()
    }

    /// For a platform outside the set phrases, which the player comes to after `seconds`.
    pub fn next(&mut self, seconds: f64) -> Bill {
        if !self.tour.is_empty()
            && seconds >= self.next_gate_seconds
            && self.bills_since_gate >= LEAST_BILLS_IN_A_DISTRICT
        {
            self.bills_since_gate = 0;
            self.gates += 1;
            self.next_gate_seconds = seconds + self.district_seconds;
            return Bill::Gate;
        }
        self.bills_since_gate += 1;
        if self.obstacle_chance == 0.0 {
            return Bill::Plain;
        }
        if let Some(kind) = self.due_debut(seconds) {
            return Bill::Debut(kind);
        }
        if !self.stream.chance(self.obstacle_chance) {
            return Bill::Plain;
        }
        let mut count = 1;
        for from_seconds in COMBINATION_SECONDS {
            count += usize::from(self.stream.chance(COMBINATION_CHANCE) && seconds >= from_seconds);
        }
        let kinds = self.draw(count);
        if kinds.is_empty() { Bill::Plain } else { Bill::Obstacles(kinds) }
    }

    /// What the running before a jump is multiplied by after `seconds`. With no obstacles it is always 1.
    pub fn rest_share(&self, seconds: f64) -> f64 {
        if self.obstacle_chance == 0.0 {
            return 1.0;
        }
        let Range { start, end } = HURRYING_SECONDS;
        REST_SHARE.at(((seconds - start) / (end - start)).clamp(0.0, 1.0))
    }

    /// Call when one of this kind has been built.
    pub fn meet(&mut self, kind: ObstacleKind) {
        if let Some(index) = DEBUT_SECONDS.iter().position(|&(other, _)| other == kind) {
            self.acquaintances[index] = Acquaintance::Met;
        }
    }

    fn due_debut(&mut self, seconds: f64) -> Option<ObstacleKind> {
        for (&(kind, due_seconds), acquaintance) in DEBUT_SECONDS.iter().zip(&mut self.acquaintances) {
            if let Acquaintance::Unmet { tries } = acquaintance
                && *tries < DEBUT_TRIES
                && seconds >= due_seconds
            {
                *tries += 1;
                return Some(kind);
            }
        }
        None
    }

    /// Up to `count` different kinds that have been met.
    fn draw(&mut self, count: usize) -> ArrayVec<ObstacleKind, MOST_TOGETHER> {
        let district = self.district();
        let mut weights: [f64; DEBUT_SECONDS.len()] = std::array::from_fn(|index| match self.acquaintances[index] {
            Acquaintance::Met => district.map_or(1.0, |district| district.weight_of(DEBUT_SECONDS[index].0)),
            Acquaintance::Unmet { .. } => 0.0,
        });
        let mut drawn = ArrayVec::<usize, MOST_TOGETHER>::new();
        for _ in 0..count {
            let Some(index) = self.stream.weighted(&weights) else { break };
            weights[index] = 0.0;
            drawn.push(index);
        }
        drawn.sort_unstable();
        drawn.into_iter().map(|index| DEBUT_SECONDS[index].0).collect()
    }
}
