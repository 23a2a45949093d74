//! What follows a game of Math Ninja: its pupil's history, the practice of its misses, and what is handed in.

use runner_core::{Fact, Outcome, Problem, Problems, Replay, Run, Setup, Signature, Tuning};
use runner_school::code;

use super::{Play, Venue};
use crate::assignment::Assignment;
use crate::records::{Entry, FinishedGame};
use crate::services::Services;

const ASKINGS_OF_A_MISS: usize = 2;
const FEWEST_QUESTIONS: usize = 3;

/// `tuning`, asking only these facts, and with no life to lose.
pub fn of_misses(tuning: &Tuning, misses: &[Fact]) -> Result<Tuning, Problems> {
    let facts: Vec<_> = misses.iter().map(|fact| format!("\"{fact}\"")).collect();
    let questions = (ASKINGS_OF_A_MISS * misses.len()).max(FEWEST_QUESTIONS);
    let [facts, questions] = [format!("facts=[{}]", facts.join(", ")), format!("questions={questions}")];
    tuning.with(&[facts.as_str(), questions.as_str(), "tables=[]", "focus=[]", "practice=true"])
}

/// A game, ready to give to a teacher.
#[derive(Debug, Clone, PartialEq)]
pub struct HandIn {
    pub file_name: String,
    pub replay: String,
    pub code: String,
}

impl HandIn {
    /// Whether [`Self::of_last_game`] has one. In homework, it must be a game of that homework.
    pub fn is_ready(services: &Services) -> bool {
        let is_the_homework = |game: &FinishedGame| {
            let quiz_of = |assignment: &Assignment| Setup::ninja(assignment.tuning.clone(), 0).fingerprint();
            services.assignment.as_ref().is_none_or(|assignment| quiz_of(assignment) == game.quiz)
        };
        services.records.pupils().last_game().is_some_and(is_the_homework)
    }

    /// The last whole game of whoever is playing, under the name that they have now.
    pub fn of_last_game(services: &Services) -> Result<Self, Problems> {
        let pupils = services.records.pupils();
        let nothing = || Problem::new("", "there is no game to hand in", "play one to its end first");
        let (name, game) = pupils.playing().zip(pupils.last_game()).ok_or_else(nothing)?;
        let replay = Replay::parse("your last game", &game.replay)?;
        let signature = Signature::new(name, replay.signature().ok_or_else(nothing)?.date())?;
        let file_name = runner_school::file_name(&signature);
        let replay = replay.signed(signature).to_string();
        Ok(Self { file_name, code: code::write(name, &replay), replay })
    }
}

impl Play {
    /// Adds the answers of a run that counts to its pupil's history, and keeps a whole game for handing in.
    pub(super) fn keep_answers(&mut self, services: &mut Services) {
        let name = services.records.pupils().playing().map(str::to_owned);
        let (starts_a_game, answers) = self.session.take_answers();
        if !answers.is_empty() {
            services.records.enter(Entry::Answers { name: name.clone(), starts_a_game, answers });
        }
        if let Some(name) = name
            && self.world().outcome() != Outcome::Running
            && !matches!(self.venue, Venue::Misses(..))
        {
            match finished(self.session.run(), &name, &services.host.local_date()) {
                Ok(game) => services.records.enter(Entry::Finished { name, game }),
                Err(problems) => services.warn(format!("This game cannot be handed in.\n{problems}")),
            }
        }
    }
}

fn finished(run: &Run, name: &str, date: &str) -> Result<FinishedGame, Problems> {
    let replay = Replay::of(run).signed(Signature::new(name, date)?).to_string();
    Ok(FinishedGame { quiz: run.world().setup().fingerprint(), replay })
}
