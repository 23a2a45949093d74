//! The fields that say whether two runs are in the same state.

use std::fmt;

use crate::level::Material;
use crate::rect::without_minus_zero;
use crate::text::printable;
use crate::world::World;

/// The fields before `state`.
pub(super) const LEADING_NUMBERS: usize = 5;

struct Field {
    name: &'static str,
    /// In full precision, so that equal text is equal bits.
    value: String,
}

impl Field {
    fn new(name: &'static str, value: impl ToString) -> Self {
        Self { name, value: value.to_string() }
    }

    fn number(name: &'static str, value: f64) -> Self {
        Self::new(name, without_minus_zero(value))
    }

    /// Whether `text` is this value, however it is spelt.
    fn is(&self, text: &str) -> bool {
        text.eq_ignore_ascii_case(&self.value)
            || text.parse::<f64>().is_ok_and(|number| self.value.parse() == Ok(number))
    }
}

fn fields(world: &World) -> Vec<Field> {
    let player = world.player();
    let mut fields = vec![
        Field::new("tick", world.tick()),
        Field::number("x", player.position.x),
        Field::number("y", player.position.y),
        Field::number("vx", player.velocity.x),
        Field::number("vy", player.velocity.y),
        Field::new("state", player.state.name()),
        Field::number("fuel", player.fuel_seconds),
        Field::new("outcome", world.outcome().name()),
    ];
    if let Some(quiz) = world.quiz() {
        fields.push(Field::new("asked", quiz.asked()));
        fields.push(Field::new("right", quiz.score()));
        fields.push(Field::new("lives", quiz.lives()));
    }
    if world.setup().level().is_some_and(|level| level.count(Material::Coin) > 0) || world.tally().is_some() {
        fields.push(Field::new("coins", world.coins()));
    }
    fields
}

pub(super) fn field_names(world: &World) -> Vec<&'static str> {
    fields(world).iter().map(|field| field.name).collect()
}

#[derive(Debug, Clone)]
pub(super) struct Checkpoint {
    pub tick: u64,
    /// The values, separated by spaces.
    pub line: String,
}

impl Checkpoint {
    pub fn of(world: &World) -> Self {
        let values: Vec<_> = fields(world).into_iter().map(|field| field.value).collect();
        Self { tick: world.tick(), line: values.join(" ") }
    }

    pub fn compare(&self, world: &World) -> Option<Divergence> {
        let mut pairs = fields(world).into_iter().zip(self.line.split(' '));
        let (played, recorded) = pairs.find(|(played, recorded)| !played.is(recorded))?;
        Some(Divergence { tick: self.tick, field: played.name, recorded: printable(recorded), played: played.value })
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
