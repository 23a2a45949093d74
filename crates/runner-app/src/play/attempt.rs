//! The player's last try, which the lab can play again or save as a test.

use runner_core::{Event, Key, Problem, Problems, Run, Script, Tuning};

use crate::session::{Ghost, Session, Whose, Worth};

#[derive(Clone)]
pub struct Attempt(Run);

impl Attempt {
    /// The run so far, if a person did anything in it.
    pub(super) fn of(session: &Session) -> Option<Self> {
        if session.worth() == Worth::Watched { None } else { session.run().trimmed().map(Self) }
    }

    pub fn is_in_a_level(&self) -> bool {
        self.0.world().setup().level().is_some()
    }

    pub fn has_a_jump(&self) -> bool {
        let mut world = self.0.rewound(0).world().clone();
        self.0.inputs().controls().any(|controls| world.step_with(controls).contains(Event::Jumped))
    }

    pub(super) fn ghost(&self) -> Ghost {
        Ghost::new(self.0.rewound(0).world(), self.0.inputs(), Whose::Before)
    }

    /// Its start with another tuning, and its keys at that tuning's tick rate.
    pub(super) fn retuned(&self, tuning: &Tuning) -> Result<(Run, Script), Problems> {
        let setup = self.0.world().setup();
        let inputs = self.0.inputs().retimed(tuning[Key::TickRate] / setup.tuning()[Key::TickRate]);
        Ok((Run::new(setup.with_tuning(tuning.clone()))?, inputs))
    }

    /// Its keys played to the end with `tuning`.
    pub fn played_with(&self, tuning: &Tuning) -> Result<Run, Problems> {
        if self.is_in_a_level() {
            let (mut run, inputs) = self.retuned(tuning)?;
            for controls in inputs.controls() {
                run.step_with(controls);
            }
            Ok(run)
        } else if self.0.world().setup().tuning() == tuning {
            Ok(self.0.clone())
        } else {
            // Another tuning is another course, on which the same keys mean nothing.
            Err(Problem::new("", "the last try was made with another tuning", "play with this one first").into())
        }
    }
}
