//! The lab's ground, made to fit a tuning.
//!
//! It stays as it is through a change of tuning, since ground that followed a slider would hide what the slider does.
//! It is made anew on request, or when it is of no more use.

mod abilities;
mod plan;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::DVec2;
use runner_core::{Level, Tuning};

use self::abilities::Abilities;
use self::plan::Plan;

/// Names a part of the ground.
#[derive(Debug, Clone, Copy)]
pub struct Sign {
    /// The middle of its top edge.
    pub at: DVec2,
    pub name: &'static str,
    /// The size that matters to a jump.
    pub pixels: Option<f64>,
}

/// When the ground gives way to one for the tuning in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refit {
    /// Only if the player has outgrown it. This is for the middle of a drag.
    IfTooSmall,
    /// Also if the view or the tiles have changed, or the jump is of quite another size.
    IfUseless,
    Always,
}

pub struct PracticeGround {
    level: Arc<Level>,
    signs: Vec<Sign>,
    made_for: Abilities,
    /// Whether a ground made for the tuning in play would be this one.
    is_exact: bool,
}

impl PracticeGround {
    pub fn new(tuning: &Tuning) -> Self {
        Self::made_for(Abilities::of(tuning))
    }

    fn made_for(abilities: Abilities) -> Self {
        let (level, signs) = Plan::lay_out(abilities);
        Self { level: level.into(), signs, made_for: abilities, is_exact: true }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// The y from which heights count.
    pub fn floor(&self) -> f64 {
        self.level.start().y
    }

    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Call with each tuning that comes into play. True if the ground was made anew.
    pub fn follow(&mut self, tuning: &Tuning, refit: Refit) -> bool {
        let abilities = Abilities::of(tuning);
        self.is_exact = abilities == self.made_for;
        let stays = match refit {
            Refit::IfTooSmall => self.made_for.has_room_for(&abilities),
            Refit::IfUseless => self.made_for.serves(&abilities),
            Refit::Always => self.is_exact,
        };
        if !stays {
            *self = Self::made_for(abilities);
        }
        !stays
    }
}
