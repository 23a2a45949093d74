//! What is on screen, in a form that can start another game.

use runner_core::{Mode, Script, Tuning};

use super::Start;
use super::director::Director;
use crate::host::Document;
use crate::play::Venue;
use crate::screens::Screen;

#[derive(Debug, Clone)]
pub struct Showing {
    pub tuning: Tuning,
    /// On a course, with its seed. Math Ninja's menu has none.
    pub start: Start,
    /// It is the lab's practice ground.
    pub opens_lab: bool,
    /// The keys so far, if they make a run from the start.
    pub inputs: Option<Script>,
}

impl Showing {
    pub(super) fn of(director: &Director) -> Self {
        let play = &director.play;
        let setup = play.world().setup();
        let start = match play.venue() {
            Venue::Demo if matches!(director.screens.top(), Screen::Quiz) => Start::Ninja(None),
            Venue::Demo | Venue::PracticeGround(_) => Start::Unsaid,
            Venue::Level { id, file, .. } => {
                Start::Level(id.clone(), Document { name: file.name().into(), text: file.text().into() })
            }
            Venue::Replay { replay, name } => Start::Replay(Document { name: name.clone(), text: replay.to_string() }),
            _ if setup.mode() == Mode::Ninja => Start::Ninja(setup.seed()),
            _ => Start::Runner(setup.seed()),
        };
        let run = play.session().run();
        // A change of tuning or level carries a run on from the middle of a level.
        let began_at = run.rewound(0).world().player().position;
        let is_from_the_start = setup.level().is_none_or(|level| level.start() == began_at);
        let can_be_raced = !matches!(start, Start::Unsaid | Start::Ninja(None) | Start::Replay(_)) && is_from_the_start;
        Self {
            tuning: tuning_on_screen(director),
            opens_lab: matches!(play.venue(), Venue::PracticeGround(_)),
            inputs: (can_be_raced && run.inputs().ticks() > 0).then(|| run.inputs().clone()),
            start,
        }
    }
}

/// In the main menus, the quiz is the one that Math Ninja's menu would start.
fn tuning_on_screen(director: &Director) -> Tuning {
    let play = &director.play;
    if matches!(play.venue(), Venue::Demo)
        && let Ok(picked) = play.workbench().tuning_over(&Venue::picked_quiz_basis(&director.services))
    {
        return picked;
    }
    play.tuning().clone()
}
