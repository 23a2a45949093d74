//! A route as a person would play it, with the window of each move.

use std::ops::Range;

use glam::DVec2;

use crate::events::Event;
use crate::motion::State;
use crate::replay::Script;
use crate::world::World;

/// What a move begins with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveKind {
    /// A jump, or a run-up to one.
    Jump,
    /// A step off an edge, or a drop through a one-way box.
    Fall,
    /// A spring.
    Bounce,
    /// A ladder.
    Climb,
    /// The player never leaves the ground.
    Walk,
}

impl MoveKind {
    /// What a report calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Fall => "fall",
            Self::Bounce => "bounce",
            Self::Climb => "climb",
            Self::Walk => "walk",
        }
    }
}

/// How much room a window leaves a person. Every picture colours a move by this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leeway {
    /// Under 0.1 s.
    Harsh,
    /// Under 0.2 s.
    Tight,
    /// Under 0.4 s.
    Fair,
    /// Any more.
    Easy,
}

/// From rest on one foothold to rest on another, or to the goal.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// What it begins with.
    pub kind: MoveKind,
    /// Where the player leaves the ground, or if it never does, where it starts.
    pub position: DVec2,
    /// How many ticks of the route come before that.
    pub tick: u64,
    /// The ticks of the route from its first key change to its end.
    pub ticks: Range<u64>,
    /// The shortest span of time in which one of its key changes must be made, up to 1 s.
    pub window_seconds: f64,
}

impl Move {
    /// A window is counted up to this.
    pub const LONGEST_WINDOW_SECONDS: f64 = 1.0;

    /// Whether its window is shorter than the longest that is counted.
    pub fn needs_timing(&self) -> bool {
        self.window_seconds < Self::LONGEST_WINDOW_SECONDS
    }

    /// Of its window.
    pub fn leeway(&self) -> Leeway {
        match self.window_seconds {
            ..0.1 => Leeway::Harsh,
            ..0.2 => Leeway::Tight,
            ..0.4 => Leeway::Fair,
            _ => Leeway::Easy,
        }
    }

    /// Plays `keys`, which end a move that begins after `idle_ticks` of them.
    pub(super) fn played(world: &mut World, keys: &Script, idle_ticks: u64, window_ticks: i64) -> Self {
        let ticks = world.tick() + idle_ticks..world.tick() + keys.ticks();
        let window_seconds = window_ticks as f64 / world.physics().tick_rate;
        let mut played =
            Self { kind: MoveKind::Walk, position: world.body().position, tick: ticks.start, ticks, window_seconds };
        for keys in keys.controls() {
            let tick = world.tick();
            let position = world.body().position;
            let events = world.step_with(keys);
            let kind = match world.body().state() {
                _ if events.contains(Event::Jumped) => MoveKind::Jump,
                _ if events.contains(Event::Bounced) => MoveKind::Bounce,
                State::Climbing => MoveKind::Climb,
                State::Grounded => MoveKind::Walk,
                _ => MoveKind::Fall,
            };
            // A fall may be only the coyote time before a jump.
            let says_more = match played.kind {
                MoveKind::Walk => kind != MoveKind::Walk,
                MoveKind::Fall | MoveKind::Climb => kind == MoveKind::Jump,
                MoveKind::Jump | MoveKind::Bounce => false,
            };
            if tick == played.ticks.start || tick > played.ticks.start && says_more {
                played.kind = kind;
                played.position = position;
                played.tick = tick;
            }
        }
        played
    }
}

/// A window as reports give it, such as `0.05 s`. It is rounded down, so that a demand for that much is met.
pub fn window_in_words(seconds: f64) -> String {
    const ROUNDING: f64 = 1e-9;
    let steps = if seconds < 0.1 { 1000.0 } else { 100.0 };
    format!("{} s", (seconds * steps + ROUNDING).floor() / steps)
}

/// The route whose hardest move is the easiest, of those that were found.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// These inputs finish the level.
    pub script: Script,
    /// In order. Between two, the player only walks or climbs to where the next begins, and waits.
    pub moves: Vec<Move>,
}

impl Route {
    /// The first of the moves with the smallest window. `None` if the level is won with no keys at all.
    pub fn hardest(&self) -> Option<&Move> {
        self.moves.iter().min_by(|a, b| a.window_seconds.total_cmp(&b.window_seconds))
    }

    /// The level's window: that of its hardest move.
    pub fn window_seconds(&self) -> f64 {
        self.hardest().map_or(Move::LONGEST_WINDOW_SECONDS, |hardest| hardest.window_seconds)
    }
}
