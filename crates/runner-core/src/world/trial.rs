//! A world as the checks use it, to try what might happen.

use super::{ModeState, Outcome, World};
use crate::level::Piece;
use crate::motion::Body;

/// In a [trial](World::into_trial) of a level, these two decide all that follows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moment {
    pub tick: u64,
    pub body: Body,
}

impl World {
    /// This world, for trying what might happen: any death ends it, and it keeps no tally.
    pub(crate) fn into_trial(mut self) -> Self {
        match &mut self.mode {
            ModeState::Level(walk) => walk.is_a_trial = true,
            ModeState::Runner(runner) => runner.tally = None,
            ModeState::Ninja(_) => {}
        }
        self
    }

    /// This world with every jump left to the keys, even where the ninja would make them by itself.
    pub(crate) fn steered_by_keys(mut self) -> Self {
        if let ModeState::Ninja(ninja) = &mut self.mode {
            ninja.runs_by_itself = false;
        }
        self
    }

    /// A trial of this world with the player put at a checkpoint, as after a death.
    pub(crate) fn trial_from(&self, checkpoint: &Piece) -> Option<Self> {
        let ModeState::Level(walk) = &self.mode else { return None };
        Some(Self { body: walk.body_at_checkpoint(checkpoint, self.physics())?, ..self.clone() }.into_trial())
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { tick: self.tick, body: self.body }
    }

    /// Takes a trial of a level to another moment. The coins that it took stay taken.
    pub(crate) fn resume(&mut self, moment: &Moment) {
        debug_assert!(matches!(self.mode, ModeState::Level(_)));
        self.tick = moment.tick;
        self.body = moment.body;
        self.outcome = Outcome::Running;
    }
}
