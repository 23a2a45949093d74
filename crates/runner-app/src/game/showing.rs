//! What is on screen, in a form that can start another game.

use runner_core::{Mode, Script, Tuning};

use super::Start;
use crate::host::Document;
use crate::play::{Play, Venue};

#[derive(Debug, Clone)]
pub struct Showing {
    pub tuning: Tuning,
    /// On a course, with its seed.
    pub start: Start,
    /// It is the lab's practice ground.
    pub opens_lab: bool,
    /// The keys so far, if they make a run from the start.
    pub inputs: Option<Script>,
}

impl Showing {
    pub(super) fn of(play: &Play) -> Self {
        let setup = play.world().setup();
        let start = match play.venue() {
            Venue::Demo | Venue::PracticeGround(_) => Start::Unsaid,
            Venue::Level { file, .. } => Start::Level(Document { name: file.name().into(), text: file.text().into() }),
            Venue::Replay { replay, name } => Start::Replay(Document { name: name.clone(), text: replay.to_string() }),
            _ if setup.mode() == Mode::Ninja => Start::Ninja(setup.seed()),
            _ => Start::Runner(setup.seed()),
        };
        let run = play.session().run();
        // A change of tuning or level carries a run on from the middle of a level.
        let began_at = run.rewound(0).world().player().position;
        let is_from_the_start = setup.level().is_none_or(|level| level.start() == began_at);
        let can_be_raced = !matches!(start, Start::Unsaid | Start::Replay(_)) && is_from_the_start;
        Self {
            tuning: play.tuning().clone(),
            opens_lab: matches!(play.venue(), Venue::PracticeGround(_)),
            inputs: (can_be_raced && run.inputs().ticks() > 0).then(|| run.inputs().clone()),
            start,
        }
    }
}
