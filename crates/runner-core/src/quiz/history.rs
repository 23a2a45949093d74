//! What one pupil has made of each fact, game after game.

use std::collections::BTreeMap;
use std::fmt;

use super::{Answer, Belt, Grade};
use crate::text::{Explanation, Lines, Problems};
use crate::tuning::Fact;

/// Of one fact in one game. Past this many in all, games that no longer count toward its rest are forgotten.
const MOST_TRIES: usize = 12;
/// A fact rests for 1, 3, 7, 15 and at most 31 games, as it is known in one game after another.
const MOST_DOUBLINGS: u32 = 5;
const GAMES_TO_MASTER: u32 = 3;

const GAMES: &str = "games";
const MOST_KNOWN: &str = "mostKnown";

/// How a fact stands with a pupil, by its worst answer in the last game that asked it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It has never been asked.
    New,
    /// It was missed.
    Missed,
    /// It was right, but slow.
    Slow,
    /// It was quick.
    Known,
    /// It was quick in each of the last three games that asked it.
    Mastered,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Try {
    game: u32,
    grade: Grade,
    seconds: f64,
}

/// A pupil's answers to every fact. It displays as the text that [`History::parse`] reads.
///
/// [`Setup::for_pupil`](crate::Setup::for_pupil) makes a game that leans on it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct History {
    games: u32,
    /// A belt is never taken away.
    most_known: usize,
    tries: BTreeMap<Fact, Vec<Try>>,
}

impl History {
    /// The answers added from now on are those of another game.
    pub fn start_game(&mut self) {
        self.games = self.games.saturating_add(1);
    }

    /// Adds answers of the latest game.
    pub fn add(&mut self, answers: &[Answer]) {
        for answer in answers {
            let tries = self.tries.entry(answer.fact).or_default();
            let hundredths = (100.0 * answer.seconds).round();
            tries.push(Try { game: self.games, grade: answer.grade, seconds: hundredths / 100.0 });
            thin_out(tries);
        }
        self.most_known = self.most_known.max(self.known());
    }

    /// How many games it has seen.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How many facts are known or mastered.
    pub fn known(&self) -> usize {
        self.tries.keys().filter(|&&fact| self.quick_games(fact) > 0).count()
    }

    /// The highest that it has earned.
    pub fn belt(&self) -> Belt {
        Belt::for_facts(self.most_known)
    }

    /// How `fact` stands.
    pub fn standing(&self, fact: Fact) -> Standing {
        let Some(last_game) = self.games_of(fact).next() else { return Standing::New };
        match self.quick_games(fact) {
            0 if last_game.iter().any(|one| one.grade == Grade::Missed) => Standing::Missed,
            0 => Standing::Slow,
            GAMES_TO_MASTER.. => Standing::Mastered,
            _ => Standing::Known,
        }
    }

    /// How many more games should pass before `fact` is asked again.
    pub(super) fn games_to_rest(&self, fact: Fact) -> u32 {
        let Some(last_game) = self.games_of(fact).next() else { return 0 };
        let rest: u32 = (1 << self.quick_games(fact).min(MOST_DOUBLINGS)) - 1;
        rest.saturating_sub(self.games.saturating_sub(last_game[0].game))
    }

    /// The tries of each game that asked `fact`, the latest game first.
    fn games_of(&self, fact: Fact) -> impl Iterator<Item = &[Try]> {
        self.tries.get(&fact).into_iter().flat_map(|tries| tries.chunk_by(|a, b| a.game == b.game).rev())
    }

    /// In how many games running, up to its last, `fact` was always quick.
    fn quick_games(&self, fact: Fact) -> u32 {
        self.games_of(fact).take_while(|game| game.iter().all(|one| one.grade == Grade::Quick)).count() as u32
    }

    /// Reads a history. `name` is what errors call it.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        let mut history = Self::default();
        Lines { name, text, first_line: 1 }.each(|words| {
            match *words {
                [GAMES, count] => history.games = count.parse().map_err(|_| unreadable(count))?,
                [MOST_KNOWN, count] => history.most_known = count.parse().map_err(|_| unreadable(count))?,
                _ => {
                    let (sum, tries) = words.split_at(words.iter().position(|word| word.contains(':')).unwrap_or(0));
                    let fact = Fact::parse(&sum.join(" ")).map_err(|_| unreadable(words[0]))?;
                    let tries = tries.iter().map(|word| read_try(word).ok_or_else(|| unreadable(word)));
                    history.tries.insert(fact, tries.collect::<Result<_, _>>()?);
                }
            }
            Ok(())
        })?;
        Ok(history)
    }
}

/// Bounds the tries of a fact, and changes neither its standing nor its rest.
fn thin_out(tries: &mut Vec<Try>) {
    let games: Vec<usize> = tries.chunk_by(|a, b| a.game == b.game).map(<[Try]>::len).collect();
    let Some(&in_the_last_game) = games.last() else { return };
    if in_the_last_game > MOST_TRIES {
        // A game stands by its worst answer, so the oldest of its best goes.
        let first = tries.len() - in_the_last_game;
        let oldest = |grade| (first..tries.len()).find(|&index| tries[index].grade == grade);
        let best = oldest(Grade::Quick).or_else(|| oldest(Grade::Slow)).unwrap_or(first);
        tries.remove(best);
    }
    let in_old_games: usize = games.iter().rev().skip(MOST_DOUBLINGS as usize).sum();
    tries.drain(..in_old_games.min(tries.len().saturating_sub(MOST_TRIES)));
}

fn read_try(word: &str) -> Option<Try> {
    let [game, grade, seconds] = word.split(':').collect::<Vec<_>>()[..] else { return None };
    Some(Try {
        game: game.parse().ok()?,
        grade: [Grade::Missed, Grade::Slow, Grade::Quick].into_iter().find(|&known| word_for(known) == grade)?,
        seconds: seconds.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0)?,
    })
}

fn word_for(grade: Grade) -> &'static str {
    match grade {
        Grade::Missed => "missed",
        Grade::Slow => "slow",
        Grade::Quick => "quick",
    }
}

fn unreadable(word: &str) -> Explanation {
    Explanation::new(
        format!("`{word}` has no place in a pupil's history"),
        "write a sum, then GAME:GRADE:SECONDS for each answer",
    )
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{GAMES} {}\n{MOST_KNOWN} {}", self.games, self.most_known)?;
        for (fact, tries) in &self.tries {
            f.write_str(&fact.ascii())?;
            for one in tries {
                write!(f, " {}:{}:{}", one.game, word_for(one.grade), one.seconds)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
