//! The states that a run passed through.

use super::{MOST_RECORDS, edited, numbers, room_for_one_more};
use crate::replay::checkpoint::{Checkpoint, LEADING_NUMBERS, field_names};
use crate::text::{Lines, Problems};
use crate::world::World;

/// The fields depend on the mode of `world`.
pub fn legend(world: &World) -> String {
    field_names(world).join(" ")
}

pub fn write(checkpoints: &[Checkpoint]) -> String {
    checkpoints.iter().flat_map(|checkpoint| [&checkpoint.line, "\n"]).collect()
}

pub fn read(lines: Lines, start: &World) -> Result<Vec<Checkpoint>, Problems> {
    let field_count = field_names(start).len();
    let mut checkpoints: Vec<Checkpoint> = Vec::new();
    lines.each(|words| {
        room_for_one_more(checkpoints.len(), MOST_RECORDS)?;
        if words.len() != field_count {
            return Err(edited(format!("a checkpoint has {field_count} fields: {}", legend(start))));
        }
        let [tick, ..] = numbers::<LEADING_NUMBERS>(&words[..LEADING_NUMBERS])?;
        if tick < 0.0 || checkpoints.last().is_some_and(|last| last.tick >= tick as u64) {
            return Err(edited("this checkpoint is not later than the last"));
        }
        checkpoints.push(Checkpoint { tick: tick as u64, line: words.join(" ") });
        Ok(())
    })?;
    Ok(checkpoints)
}
