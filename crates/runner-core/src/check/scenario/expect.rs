//! What must hold at one moment.

use std::fmt;

use super::keys::{Count, EVENT, Figure, OUTCOME, STATE, TICK};
use crate::events::{Event, Events};
use crate::level::Cell;
use crate::motion::{Controls, State};
use crate::text::brief;
use crate::world::{Outcome, World};

#[derive(Debug, Clone, Copy)]
pub(super) enum Claim {
    Near { figure: Figure, value: f64, tolerance: f64 },
    Exactly { count: Count, value: u64 },
    State(State),
    Event(Event),
    Outcome(Outcome),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct WrittenClaim {
    pub line: usize,
    pub claim: Claim,
}

#[derive(Debug, Clone)]
pub(super) struct Expectation {
    /// `None` is the end.
    pub tick: Option<u64>,
    pub claims: Vec<WrittenClaim>,
}

/// A world being played, and what it does not remember of its own run.
pub(super) struct Playback {
    world: World,
    start_y: f64,
    last_events: Events,
    all_events: Events,
}

impl Playback {
    pub fn new(world: World) -> Self {
        Self { start_y: world.body().position.y, world, last_events: Events::default(), all_events: Events::default() }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn step(&mut self, controls: Controls) -> Events {
        self.last_events = self.world.step_with(controls);
        self.all_events.add_all(self.last_events);
        self.last_events
    }

    pub fn figure(&self, figure: Figure) -> f64 {
        let player = self.world.player();
        match figure {
            Figure::X => player.position.x,
            Figure::Y => player.position.y,
            Figure::Vx => player.velocity.x,
            Figure::Vy => player.velocity.y,
            Figure::PeakHeight => player.highest_y - self.start_y,
        }
    }

    fn cell(&self) -> Option<Cell> {
        self.world.setup().level()?.cell_at(self.world.player().position)
    }

    pub fn count(&self, count: Count) -> u64 {
        match count {
            Count::Coins => self.world.coins() as u64,
            Count::Respawns => self.world.respawns(),
        }
    }
}

/// Something that a scenario expected and did not get.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// The line of the scenario that expected it.
    pub line: usize,
    /// The tick at which it was checked.
    pub tick: u64,
    /// The key of the scenario.
    pub field: &'static str,
    /// What should have been.
    pub expected: String,
    /// What was.
    pub actual: String,
    /// Where the player was, in a level that was drawn as a map.
    pub cell: Option<Cell>,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {}, at tick {}: expected {} {}, actual {}",
            self.line, self.tick, self.field, self.expected, self.actual
        )?;
        self.cell.map_or(Ok(()), |cell| write!(f, " (at {cell})"))
    }
}

impl Expectation {
    /// What does not hold, now that `playback` has reached this expectation's tick or ended short of it.
    pub fn misses(&self, playback: &Playback) -> Vec<Miss> {
        let tick = playback.world.tick();
        if let Some(wanted) = self.tick
            && wanted > tick
            && let Some(first) = self.claims.first()
        {
            let expected = format!("{wanted} to be reached");
            let actual = format!("{} at tick {tick} ({})", playback.world.outcome().name(), playback.last_events);
            return vec![Miss { line: first.line, tick, field: TICK, expected, actual, cell: playback.cell() }];
        }
        self.claims.iter().filter_map(|&claim| self.miss(claim, playback)).collect()
    }

    fn miss(&self, WrittenClaim { line, claim }: WrittenClaim, playback: &Playback) -> Option<Miss> {
        let world = &playback.world;
        let miss = |field, expected: &str, actual: &str| {
            Some(Miss {
                line,
                tick: world.tick(),
                field,
                expected: expected.to_owned(),
                actual: actual.to_owned(),
                cell: playback.cell(),
            })
        };
        let events = if self.tick.is_some() { playback.last_events } else { playback.all_events };
        match claim {
            Claim::Near { figure, value, tolerance } => {
                let actual = playback.figure(figure);
                if (actual - value).abs() <= tolerance {
                    return None;
                }
                // Rounded, the two might look the same.
                let shown = if brief(actual) == brief(value) { actual.to_string() } else { brief(actual) };
                miss(figure.key(), &format!("{value} ± {tolerance}"), &shown)
            }
            Claim::Exactly { count, value } if value == playback.count(count) => None,
            Claim::Exactly { count, value } => {
                miss(count.key(), &value.to_string(), &playback.count(count).to_string())
            }
            Claim::State(state) if state == world.body().state() => None,
            Claim::State(state) => miss(STATE, state.name(), world.body().state().name()),
            Claim::Outcome(outcome) if outcome == world.outcome() => None,
            Claim::Outcome(outcome) => miss(OUTCOME, outcome.name(), world.outcome().name()),
            Claim::Event(event) if events.contains(event) => None,
            Claim::Event(event) if events.is_empty() => miss(EVENT, event.name(), "none"),
            Claim::Event(event) => miss(EVENT, event.name(), &events.to_string()),
        }
    }
}
