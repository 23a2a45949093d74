//! Math Ninja's questions, and the timer that paces them.

mod slips;
mod teacher;
mod timer;

use std::sync::Arc;

use teacher::Teacher;
pub use timer::{Subscriber, Timer};

use crate::events::Event;
use crate::tuning::{Fact, Key, Tuning};

/// A floating number and its value for one question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Which number: the index in [`Target::Number`](crate::Target::Number).
    pub number: u32,
    /// What it shows.
    pub value: i32,
}

/// How a question stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Nothing is touched yet, and there is time.
    Open,
    /// The player touched this number, which is right.
    Right(Offer),
    /// The player touched this number, which is wrong.
    Wrong(Offer),
    /// Time ran out.
    Missed,
}

/// A question that was asked.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The sum.
    pub fact: Fact,
    /// The numbers that can answer it, from left to right.
    pub offers: Vec<Offer>,
    /// How it stands.
    pub reply: Reply,
    /// The world's tick when it appeared.
    pub first_tick: u64,
    /// The world's tick when its time runs out.
    pub last_tick: u64,
}

impl Question {
    pub(crate) fn new(fact: Fact, offers: Vec<Offer>) -> Self {
        Self { fact, offers, reply: Reply::Open, first_tick: 0, last_tick: 0 }
    }

    /// What a floating number shows for this question, if anything.
    pub fn value_of(&self, number: u32) -> Option<i32> {
        self.offers.iter().find(|offer| offer.number == number).map(|offer| offer.value)
    }
}

#[derive(Debug, Clone)]
enum Source {
    Seeded(Teacher),
    /// A replay's own list.
    Listed(Arc<[Question]>),
}

/// The state of a Math Ninja run.
#[derive(Debug, Clone)]
pub struct Quiz {
    source: Source,
    question: Option<Question>,
    /// Room for the first question, which later ones inherit, so that asking allocates nothing.
    spare_offers: Vec<Offer>,
    /// `None` is endless.
    goal: Option<u32>,
    lives: u32,
    asked: u32,
    judged: u32,
    score: u32,
    missed: Vec<Fact>,
}

impl Quiz {
    pub(crate) fn new(tuning: &Tuning, seed: u32, listed: Option<Arc<[Question]>>) -> Self {
        Self {
            source: listed.map_or_else(|| Source::Seeded(Teacher::new(tuning, seed)), Source::Listed),
            question: None,
            spare_offers: Vec::with_capacity(32),
            goal: Some(tuning[Key::Questions] as u32).filter(|&questions| questions > 0),
            lives: tuning[Key::Lives] as u32,
            asked: 0,
            judged: 0,
            score: 0,
            missed: Vec::with_capacity(8),
        }
    }

    /// The latest question. It stays until the next begins.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Lives left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Questions begun.
    pub fn asked(&self) -> u32 {
        self.asked
    }

    /// Questions judged right.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Each fact that was answered wrongly or not at all, once.
    pub fn missed(&self) -> &[Fact] {
        &self.missed
    }

    /// Whether touching this number now would be the right answer.
    pub(crate) fn wants(&self, number: u32) -> bool {
        self.question().is_some_and(|question| {
            question.reply == Reply::Open && question.value_of(number) == Some(question.fact.answer())
        })
    }

    /// Gives a new question its time, and values to the `numbers` that fall within it, each with the tick at which
    /// its window opens.
    pub(crate) fn float(&mut self, first_tick: u64, last_tick: u64, numbers: impl Iterator<Item = (u32, u64)>) {
        let Some(question) = &mut self.question else { return };
        (question.first_tick, question.last_tick) = (first_tick, last_tick);
        if let Source::Seeded(teacher) = &mut self.source {
            let mut early = 0;
            for (number, opens) in numbers {
                question.offers.push(Offer { number, value: 0 });
                early += usize::from(2 * opens < first_tick + last_tick);
            }
            teacher.fill(question.fact, &mut question.offers, early);
        }
    }

    /// The player touched a floating number. Only the first with a value counts.
    pub(crate) fn touch(&mut self, number: u32) -> Option<Event> {
        let question = self.question.as_mut().filter(|question| question.reply == Reply::Open)?;
        let offer = Offer { number, value: question.value_of(number)? };
        let is_right = offer.value == question.fact.answer();
        question.reply = if is_right { Reply::Right(offer) } else { Reply::Wrong(offer) };
        Some(if is_right { Event::AnsweredRight } else { Event::AnsweredWrong })
    }
}

impl Subscriber for Quiz {
    fn pre_timer_elapsed(&mut self) {
        let last = self.question.take();
        self.question = match &mut self.source {
            Source::Listed(questions) => questions.get(self.asked as usize).cloned(),
            Source::Seeded(teacher) => {
                let fact = teacher.next_fact(last.as_ref().map(|last| last.fact));
                let mut offers = last.map_or_else(|| std::mem::take(&mut self.spare_offers), |last| last.offers);
                offers.clear();
                Some(Question::new(fact, offers))
            }
        };
        self.asked += 1;
    }

    fn timer_interrupted(&mut self) -> bool {
        self.question().is_some_and(|question| question.reply != Reply::Open)
    }

    fn player_action_evaluated(&mut self) {
        self.judged += 1;
        let Some(question) = &mut self.question else { return };
        match question.reply {
            Reply::Right(_) => return self.score += 1,
            Reply::Open => question.reply = Reply::Missed,
            Reply::Wrong(_) | Reply::Missed => {}
        }
        self.lives -= 1;
        if !self.missed.contains(&question.fact) {
            self.missed.push(question.fact);
        }
        if let Source::Seeded(teacher) = &mut self.source {
            teacher.ask_again_soon(question.fact);
        }
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0 || Some(self.judged) == self.goal
    }
}
