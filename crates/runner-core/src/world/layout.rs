//! The course that a setup gives: made from its seed, or listed by a replay.

use std::sync::Arc;

use super::{Mode, Setup, camera};
use crate::course::{Fairness, Generator, Keep, NumberPlan, Pace, Section, SectionSupply, Track};
use crate::motion::Physics;
use crate::quiz::Timer;
use crate::text::Problems;
use crate::tuning::{AnswerBy, Key};

pub(super) struct Layout {
    sections: SectionSupply,
    /// Only in Math Ninja, and not in a replay, whose questions come with their numbers.
    pub plan: Option<NumberPlan>,
}

impl Layout {
    /// The course of `setup`, or why its tuning allows none.
    pub fn of(setup: &Setup) -> Result<Self, Problems> {
        if let Some(listed) = setup.listed() {
            return Ok(Self::listed(listed.sections.clone()));
        }
        let Some(seed) = setup.seed() else { return Ok(Self::listed(Arc::default())) };
        let rule = Fairness::new(setup.tuning(), pace(setup), top_speed_key(setup))?;
        let plan = match question_ticks(setup) {
            Some(_) if setup.tuning().answer_by() == AnswerBy::Typing => Some(NumberPlan::without_numbers(&rule)),
            Some(ticks) => Some(NumberPlan::new(&rule, ticks)?),
            None => None,
        };
        let generator = Generator::new(setup.tuning(), rule, seed, plan);
        Ok(Self { sections: SectionSupply::Seeded(Arc::new(generator)), plan })
    }

    fn listed(sections: Arc<[Section]>) -> Self {
        Self { sections: SectionSupply::Listed { sections, used: 0 }, plan: None }
    }

    pub fn into_track(self, setup: &Setup, physics: &Physics) -> Track {
        let pace = pace(setup);
        let in_view = camera::widest_view(setup.tuning());
        // A question gives its numbers their values as it starts, so they must exist by then.
        let ahead = in_view + question_ticks(setup).unwrap_or(0) as f64 * pace.top_speed;
        Track::new(self.sections, pace, physics.size, Keep { behind: in_view, ahead })
    }
}

impl Setup {
    /// On a course, the player's x after `tick` ticks, which no key changes.
    pub fn x_after(&self, tick: u64) -> Option<f64> {
        match self.mode() {
            Mode::Runner | Mode::Ninja => Some(pace(self).x(tick as f64)),
            Mode::Level => None,
        }
    }

    /// On a course, the first tick after which the player is at or past `x`.
    pub fn tick_at(&self, x: f64) -> Option<u64> {
        self.seed().map(|_| pace(self).tick_at(x))
    }

    /// The whole course, section by section, or why the tuning allows none. A seed's never ends; a level's is empty.
    pub fn course(&self) -> Result<impl Iterator<Item = Section> + use<>, Problems> {
        Ok(Layout::of(self)?.sections)
    }
}

fn pace(setup: &Setup) -> Pace {
    let tuning = setup.tuning();
    if setup.mode() == Mode::Ninja {
        Pace::steady(tuning[Key::QuizRunSpeed] / tuning[Key::TickRate])
    } else {
        Pace::rising(tuning)
    }
}

/// The key that sets the top speed of the [`pace`].
fn top_speed_key(setup: &Setup) -> Key {
    if setup.mode() == Mode::Ninja {
        Key::QuizRunSpeed
    } else if setup.tuning()[Key::RunAcceleration] > 0.0 {
        Key::MaxRunSpeed
    } else {
        Key::RunSpeed
    }
}

/// The length of a question, in Math Ninja.
fn question_ticks(setup: &Setup) -> Option<u64> {
    if setup.mode() == Mode::Ninja { Some(Timer::new(setup.tuning()).round_ticks()) } else { None }
}
