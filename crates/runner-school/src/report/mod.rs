//! What the hand-ins of a class come to.

mod html;
mod sheet;

use std::collections::BTreeMap;

use runner_core::{Answer, AnswerBy, Fact, Grade, Problems};

use crate::Homework;
use crate::hand_in::{HandIn, is_same_pupil, pupil_key};

/// Each is asked twice or more, so this leaves half of the next homework for the rest.
const QUESTIONS_TO_A_TRICKY_FACT: u32 = 4;

/// The answers to one fact, or to many.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub asked: u32,
    pub right: u32,
    /// Of the right ones.
    pub slow: u32,
    total_seconds: f64,
}

impl Marks {
    fn add(&mut self, answer: &Answer) {
        self.asked += 1;
        self.right += u32::from(answer.is_right());
        self.slow += u32::from(answer.grade == Grade::Slow);
        self.total_seconds += answer.seconds;
    }

    pub fn missed(&self) -> u32 {
        self.asked - self.right
    }

    /// The mean time of an answer, right or not, to a hundredth.
    pub fn seconds(&self) -> f64 {
        (100.0 * self.total_seconds / f64::from(self.asked.max(1))).round() / 100.0
    }

    /// Rounded down, so that 100 means all.
    pub fn percent_right(&self) -> u32 {
        (100 * u64::from(self.right) / u64::from(self.asked.max(1))) as u32
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub games: u32,
    pub last_date: String,
    pub marks: Marks,
    pub facts: BTreeMap<Fact, Marks>,
    /// What the teacher may want to ask about.
    pub notes: Vec<String>,
}

impl Pupil {
    /// The most missed first.
    pub fn missed(&self) -> Vec<(Fact, Marks)> {
        most_missed(&self.facts)
    }

    /// Never missed, but slow more often than not.
    pub fn slow(&self) -> Vec<Fact> {
        let is_slow = |marks: &Marks| marks.missed() == 0 && 2 * marks.slow > marks.asked;
        self.facts.iter().filter(|(_, marks)| is_slow(marks)).map(|(&fact, _)| fact).collect()
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

#[derive(Debug, Clone)]
pub struct Report {
    /// By name.
    pub pupils: Vec<Pupil>,
    /// Of the whole class.
    pub facts: BTreeMap<Fact, Marks>,
    /// Hand-ins that came more than once, and were counted once.
    pub repeats: usize,
    pub unread: Vec<Problems>,
    /// What most of the games were.
    pub homework: Option<Homework>,
}

impl Report {
    pub(crate) fn of(hand_ins: &[HandIn], repeats: usize, unread: Vec<Problems>) -> Self {
        // The order in which they came changes nothing.
        let mut hand_ins: Vec<_> = hand_ins.iter().collect();
        hand_ins.sort_by_key(|hand_in| (hand_in.signature.date(), hand_in.signature.pupil(), &hand_in.game));
        let homework = most_usual(hand_ins.iter().map(|hand_in| Homework::of(&hand_in.tuning)).collect());

        let mut pupils: BTreeMap<String, Pupil> = BTreeMap::new();
        let mut facts: BTreeMap<Fact, Marks> = BTreeMap::new();
        for hand_in in &hand_ins {
            let name = hand_in.signature.pupil();
            let pupil =
                pupils.entry(pupil_key(name)).or_insert_with(|| Pupil { name: name.to_owned(), ..Pupil::default() });
            pupil.games += 1;
            hand_in.signature.date().clone_into(&mut pupil.last_date);
            for answer in &hand_in.answers {
                pupil.marks.add(answer);
                pupil.facts.entry(answer.fact).or_default().add(answer);
                facts.entry(answer.fact).or_default().add(answer);
            }
            if let Some(note) =
                homework.as_ref().and_then(|usual| how_it_differs(&Homework::of(&hand_in.tuning), usual))
            {
                pupil.note(note);
            }
            if !hand_in.is_whole {
                pupil.note("stopped a game early".to_owned());
            }
            for copy in hand_ins.iter().filter(|other| other.game == hand_in.game) {
                if !is_same_pupil(copy.signature.pupil(), name) {
                    pupil.note(format!("handed in the very same game as {}", copy.signature.pupil()));
                }
            }
        }
        Self { pupils: pupils.into_values().collect(), facts, repeats, unread, homework }
    }

    pub fn games(&self) -> u32 {
        self.pupils.iter().map(|pupil| pupil.games).sum()
    }

    /// The facts that the most pupils have missed, and how many have.
    pub fn hardest(&self) -> Vec<(Fact, usize)> {
        let pupils_missing = |fact| {
            self.pupils.iter().filter(|pupil| pupil.facts.get(&fact).is_some_and(|marks| marks.missed() > 0)).count()
        };
        let mut hardest: Vec<_> =
            most_missed(&self.facts).into_iter().map(|(fact, _)| (fact, pupils_missing(fact))).collect();
        hardest.sort_by_key(|&(_, pupils)| std::cmp::Reverse(pupils));
        hardest
    }

    /// The same homework, with the hardest facts as its tricky ones. `None` with no hand-in.
    pub fn next_homework(&self) -> Option<Homework> {
        let mut homework = self.homework.clone()?;
        if homework.questions == 0 {
            homework.questions = Homework::default().questions;
        }
        let room = homework.questions.div_ceil(QUESTIONS_TO_A_TRICKY_FACT) as usize;
        if homework.tables.is_empty() {
            homework.facts.append(&mut homework.tricky);
        }
        homework.tricky = self.hardest().into_iter().take(room).map(|(fact, _)| fact).collect();
        Some(homework)
    }

    /// In a game of jumping, a time is mostly the wait for the right number.
    fn has_telling_times(&self) -> bool {
        self.homework.as_ref().is_some_and(|homework| homework.answer_by == AnswerBy::Typing)
    }
}

fn most_missed(facts: &BTreeMap<Fact, Marks>) -> Vec<(Fact, Marks)> {
    let mut missed: Vec<_> =
        facts.iter().map(|(&fact, &marks)| (fact, marks)).filter(|(_, marks)| marks.missed() > 0).collect();
    missed.sort_by_key(|(_, marks)| (std::cmp::Reverse(marks.missed()), marks.right));
    missed
}

/// Its marks are counted with the rest, so the teacher must be told.
fn how_it_differs(own: &Homework, usual: &Homework) -> Option<String> {
    let Homework { questions, answer_by, .. } = own;
    let mut what = format!("{}; {questions} questions; {}", own.topic(), answer_by.name());
    if own.facts != usual.facts {
        what += "; other listed facts";
    }
    if own.tricky != usual.tricky {
        what += "; other tricky facts";
    }
    (own != usual).then(|| format!("includes a game of other homework ({what})"))
}

/// Of those that are equally usual, the last.
fn most_usual(all: Vec<Homework>) -> Option<Homework> {
    all.iter().max_by_key(|&homework| all.iter().filter(|&other| other == homework).count()).cloned()
}
