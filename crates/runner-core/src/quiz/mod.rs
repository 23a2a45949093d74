//! Math Ninja's questions, and the timer that paces them.

mod question;
mod slips;
mod teacher;
mod timer;

use std::sync::Arc;

pub use question::{Offer, Question, Reply};
use teacher::Teacher;
pub use timer::{Subscriber, Timer};

use crate::events::Event;
use crate::tuning::{Fact, Key, Tuning};

/// Room set aside at the start, so that a usual run allocates nothing.
const USUAL_OFFERS: usize = 32;
const USUAL_MISSES: usize = 8;

/// A number that the player can reach during a question.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floating {
    pub number: u32,
    /// When its window opens.
    pub first_tick: u64,
}

/// Where questions come from.
#[derive(Debug, Clone)]
enum QuestionSupply {
    Seeded(Teacher),
    /// A replay's own list.
    Listed(Arc<[Question]>),
}

/// The state of a Math Ninja run.
#[derive(Debug, Clone)]
pub struct Quiz {
    supply: QuestionSupply,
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
        let supply = match listed {
            Some(questions) => QuestionSupply::Listed(questions),
            None => QuestionSupply::Seeded(Teacher::new(tuning, seed)),
        };
        let questions = tuning[Key::Questions] as u32;
        Self {
            supply,
            question: None,
            spare_offers: Vec::with_capacity(USUAL_OFFERS),
            goal: if questions == 0 { None } else { Some(questions) },
            lives: tuning[Key::Lives] as u32,
            asked: 0,
            judged: 0,
            score: 0,
            missed: Vec::with_capacity(USUAL_MISSES),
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

    /// Gives a new question its time, and values to the `numbers` that fall within it.
    pub(crate) fn float(&mut self, first_tick: u64, last_tick: u64, numbers: impl Iterator<Item = Floating>) {
        let Some(question) = &mut self.question else { return };
        question.first_tick = first_tick;
        question.last_tick = last_tick;
        let QuestionSupply::Seeded(teacher) = &mut self.supply else { return };
        let mut in_first_half = 0;
        for floating in numbers {
            question.offers.push(Offer { number: floating.number, value: 0 });
            if 2 * floating.first_tick < first_tick + last_tick {
                in_first_half += 1;
            }
        }
        teacher.fill(question.fact, &mut question.offers, in_first_half);
    }

    /// The player touched a floating number. Only the first with a value counts.
    pub(crate) fn touch(&mut self, number: u32) -> Option<Event> {
        let question = self.question.as_mut().filter(|question| question.reply == Reply::Open)?;
        let offer = Offer { number, value: question.value_of(number)? };
        if offer.value == question.fact.answer() {
            question.reply = Reply::Right(offer);
            Some(Event::AnsweredRight)
        } else {
            question.reply = Reply::Wrong(offer);
            Some(Event::AnsweredWrong)
        }
    }
}

impl Subscriber for Quiz {
    fn pre_timer_elapsed(&mut self) {
        let last = self.question.take();
        self.question = match &mut self.supply {
            QuestionSupply::Listed(questions) => questions.get(self.asked as usize).cloned(),
            QuestionSupply::Seeded(teacher) => {
                let fact = teacher.next_fact(last.as_ref().map(|last| last.fact));
                let mut offers = match last {
                    Some(last) => last.offers,
                    None => std::mem::take(&mut self.spare_offers),
                };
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
        if let Reply::Right(_) = question.reply {
            self.score += 1;
            return;
        }
        if question.reply == Reply::Open {
            question.reply = Reply::Missed;
        }
        self.lives -= 1;
        if !self.missed.contains(&question.fact) {
            self.missed.push(question.fact);
        }
        if let QuestionSupply::Seeded(teacher) = &mut self.supply {
            teacher.ask_again_soon(question.fact);
        }
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0 || Some(self.judged) == self.goal
    }
}
