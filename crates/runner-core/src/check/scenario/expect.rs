//! What must hold at one moment.

use std::fmt;

use crate::motion::{Event, Events, State};
use crate::text::brief;
use crate::world::{Outcome, World};

/// A number that a scenario can check.
#[derive(Debug, Clone, Copy)]
pub(super) enum Figure {
    X,
    Y,
    Vx,
    Vy,
    /// The highest point so far, above the start.
    PeakHeight,
}

impl Figure {
    pub const ALL: [Figure; 5] = [Self::X, Self::Y, Self::Vx, Self::Vy, Self::PeakHeight];

    pub fn name(self) -> &'static str {
        ["x", "y", "vx", "vy", "peakHeight"][self as usize]
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Claim {
    Near { figure: Figure, value: f64, tolerance: f64 },
    State(State),
    Event(Event),
    Outcome(Outcome),
}

#[derive(Debug, Clone)]
pub(super) struct Expectation {
    /// `None` is the end.
    pub tick: Option<u64>,
    /// Each with its line in the file.
    pub claims: Vec<(usize, Claim)>,
}

/// What a world does not remember of its own run.
pub(super) struct Seen {
    pub start_y: f64,
    pub this_tick: Events,
    pub ever: Events,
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
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {}, at tick {}: expected {} {}, actual {}",
            self.line, self.tick, self.field, self.expected, self.actual
        )
    }
}

impl Expectation {
    pub fn check(&self, world: &World, seen: &Seen, misses: &mut Vec<Miss>) {
        let (player, tick) = (world.player(), world.tick());
        for &(line, claim) in &self.claims {
            let (holds, field, expected, actual) = match (self.tick, claim) {
                (Some(wanted), _) if wanted > tick => (
                    false,
                    "tick",
                    format!("{wanted} to be reached"),
                    format!("{} at tick {tick} ({})", world.outcome().name(), seen.this_tick),
                ),
                (_, Claim::Near { figure, value, tolerance }) => {
                    let actual = [
                        player.position.x,
                        player.position.y,
                        player.velocity.x,
                        player.velocity.y,
                        player.highest_y - seen.start_y,
                    ][figure as usize];
                    let shown = if brief(actual) == brief(value) { actual.to_string() } else { brief(actual) };
                    ((actual - value).abs() <= tolerance, figure.name(), format!("{value} ± {tolerance}"), shown)
                }
                (_, Claim::State(state)) => {
                    (state == player.state, "state", state.name().to_owned(), player.state.name().to_owned())
                }
                (_, Claim::Outcome(outcome)) => (
                    outcome == world.outcome(),
                    "outcome",
                    outcome.name().to_owned(),
                    world.outcome().name().to_owned(),
                ),
                (at, Claim::Event(event)) => {
                    let events = if at.is_some() { seen.this_tick } else { seen.ever };
                    (
                        events.contains(event),
                        "event",
                        event.name().to_owned(),
                        if events.is_empty() { "none".to_owned() } else { events.to_string() },
                    )
                }
            };
            if !holds {
                misses.push(Miss { line, tick, field, expected, actual });
            }
            if field == "tick" {
                break;
            }
        }
    }
}
