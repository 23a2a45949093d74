//! Math Ninja's questions, the timer that paces them, and what a pupil makes of them.

mod answer;
mod belt;
mod deck;
mod excuse;
mod history;
mod lineup;
mod question;
mod slips;
mod teacher;
mod timer;

use std::sync::Arc;

pub use answer::{Answer, Grade};
pub use belt::Belt;
pub use history::{History, Standing};
pub use question::{Offer, Question, Reply};
pub(crate) use slips::value_count;
pub use timer::{Subscriber, Timer};

use self::excuse::Excuse;
use self::teacher::Teacher;
use crate::events::Event;
use crate::tuning::{Fact, Key, Tuning};

/// Room set aside at the start, so that a usual run allocates nothing.
const USUAL_OFFERS: usize = 32;
const USUAL_MISSES: usize = 8;

/// Where questions come from.
#[derive(Debug, Clone)]
enum QuestionSupply {
    Seeded(Teacher),
    /// A replay's own list, and how much of it is used. A question there is [`Reply::Excused`] if a crash excused it,
    /// which in the first release none did.
    Listed {
        questions: Arc<[Question]>,
        used: usize,
    },
}

/// The state of a Math Ninja run.
#[derive(Debug, Clone)]
pub struct Quiz {
    supply: QuestionSupply,
    question: Option<Question>,
    /// Room for the first question, which later ones inherit, so that asking allocates nothing.
    spare_offers: Vec<Offer>,
    /// The world's tick of the question's reply.
    replied_at: Option<u64>,
    excuse: Excuse,
    last_answer: Option<Answer>,
    tick_rate: f64,
    /// `None` is endless.
    goal: Option<u32>,
    is_practice: bool,
    lives: u32,
    asked: u32,
    judged: u32,
    score: u32,
    streak: u32,
    best_streak: u32,
    missed: Vec<Fact>,
}

impl Quiz {
    pub(crate) fn seeded(tuning: &Tuning, seed: u32, history: &History) -> Self {
        Self::new(tuning, QuestionSupply::Seeded(Teacher::new(tuning, seed, history)))
    }

    pub(crate) fn listed(tuning: &Tuning, questions: Arc<[Question]>) -> Self {
        Self::new(tuning, QuestionSupply::Listed { questions, used: 0 })
    }

    fn new(tuning: &Tuning, supply: QuestionSupply) -> Self {
        let questions = tuning[Key::Questions] as u32;
        Self {
            supply,
            question: None,
            spare_offers: Vec::with_capacity(USUAL_OFFERS),
            replied_at: None,
            excuse: Excuse::default(),
            last_answer: None,
            tick_rate: tuning[Key::TickRate],
            goal: if questions == 0 { None } else { Some(questions) },
            is_practice: tuning.is_on(Key::Practice),
            lives: tuning[Key::Lives] as u32,
            asked: 0,
            judged: 0,
            score: 0,
            streak: 0,
            best_streak: 0,
            missed: Vec::with_capacity(USUAL_MISSES),
        }
    }

    /// The latest question. It stays until the next begins.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Lives left. With `practice`, none is ever lost.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Questions begun. One that is asked again after a crash counts once.
    pub fn asked(&self) -> u32 {
        self.asked
    }

    /// Questions judged right.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Right answers since the last miss.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The longest streak of this run.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// Each fact that was answered wrongly or not at all, once.
    pub fn missed(&self) -> &[Fact] {
        &self.missed
    }

    /// What the last [`Event::PlayerActionEvaluated`] judged; `None` if that question was excused.
    pub fn last_answer(&self) -> Option<Answer> {
        self.last_answer
    }

    pub(crate) fn open_question(&self) -> Option<&Question> {
        self.question().filter(|question| question.reply == Reply::Open)
    }

    /// Whether touching this number now would be the right answer.
    pub(crate) fn wants(&self, number: u32) -> bool {
        self.open_question().is_some_and(|question| question.value_of(number) == Some(question.fact.answer()))
    }

    /// Gives a new question its time, and values to the `numbers` that fall within it.
    pub(crate) fn float(
        &mut self,
        first_tick: u64,
        last_tick: u64,
        numbers: impl Iterator<Item = u32>,
        tuning: &Tuning,
    ) {
        let Some(question) = &mut self.question else { return };
        question.first_tick = first_tick;
        question.last_tick = last_tick;
        if let QuestionSupply::Seeded(teacher) = &mut self.supply {
            question.offers.extend(numbers.map(|number| Offer { number, value: 0 }));
            teacher.fill(question.fact, &mut question.offers, tuning);
        }
    }

    /// The player touched a floating number. Only the first with a value counts.
    pub(crate) fn touch(&mut self, number: u32, tick: u64) -> Option<Event> {
        let offer = Offer { number, value: self.open_question()?.value_of(number)? };
        self.reply(if self.wants(number) { Reply::Right(offer) } else { Reply::Wrong(offer) }, tick)
    }

    /// The player typed a number. Only the first counts.
    pub(crate) fn take_typed(&mut self, value: i32, tick: u64) -> Option<Event> {
        let is_right = self.open_question()?.fact.answer() == value;
        self.reply(if is_right { Reply::TypedRight(value) } else { Reply::TypedWrong(value) }, tick)
    }

    fn reply(&mut self, reply: Reply, tick: u64) -> Option<Event> {
        self.question.as_mut()?.reply = reply;
        self.replied_at = Some(tick);
        Some(if reply.is_right() { Event::AnsweredRight } else { Event::AnsweredWrong })
    }

    pub(crate) fn note_carry(&mut self) {
        self.excuse.was_carried |= self.replied_at.is_none();
    }

    pub(crate) fn note_press(&mut self) {
        self.excuse.has_pressed = true;
    }

    /// The window of this number has opened, with the player on its feet.
    pub(crate) fn note_chance(&mut self, number: u32) {
        self.excuse.had_a_chance |= self.wants(number);
    }

    pub(crate) fn is_a_repeat(&self) -> bool {
        self.excuse.is_a_repeat
    }

    fn is_excused(&self) -> bool {
        match &self.supply {
            QuestionSupply::Seeded(_) => self.excuse.holds(),
            QuestionSupply::Listed { questions, used } => questions[used - 1].reply == Reply::Excused,
        }
    }

    fn answer_to(&self, question: &Question) -> Answer {
        let ticks = self.replied_at.unwrap_or(question.last_tick) - question.first_tick;
        let seconds = ticks as f64 / self.tick_rate;
        let first_chance = question.offers.iter().find(|offer| offer.value == question.fact.answer());
        let grade = match question.reply {
            Reply::Right(offer) if Some(&offer) == first_chance || self.excuse.was_carried => Grade::Quick,
            Reply::TypedRight(_) if seconds <= Answer::QUICK_SECONDS => Grade::Quick,
            Reply::Right(_) | Reply::TypedRight(_) => Grade::Slow,
            _ => Grade::Missed,
        };
        Answer { fact: question.fact, given: question.reply.given(), seconds, grade }
    }

    fn count_miss(&mut self, fact: Fact) {
        self.streak = 0;
        if !self.is_practice {
            self.lives -= 1;
        }
        if !self.missed.contains(&fact) {
            self.missed.push(fact);
        }
        if let QuestionSupply::Seeded(teacher) = &mut self.supply {
            teacher.ask_again_soon(fact);
        }
    }
}

impl Subscriber for Quiz {
    fn pre_timer_elapsed(&mut self) {
        let last = self.question.take();
        let repeat = last.as_ref().filter(|last| last.reply == Reply::Excused).map(|last| last.fact);
        self.question = match &mut self.supply {
            QuestionSupply::Listed { questions, used } => {
                *used += 1;
                questions.get(*used - 1).map(|listed| Question::new(listed.fact, listed.offers.clone()))
            }
            QuestionSupply::Seeded(teacher) => {
                let mut offers = match last {
                    Some(last) => last.offers,
                    None => std::mem::take(&mut self.spare_offers),
                };
                offers.clear();
                Some(Question::new(repeat.unwrap_or_else(|| teacher.next_fact()), offers))
            }
        };
        self.replied_at = None;
        self.excuse = Excuse { is_a_repeat: repeat.is_some(), ..Excuse::default() };
        if repeat.is_none() {
            self.asked += 1;
        }
    }

    fn timer_interrupted(&mut self) -> bool {
        self.question().is_some_and(|question| question.reply != Reply::Open)
    }

    fn player_action_evaluated(&mut self) {
        self.last_answer = None;
        let Some(mut question) = self.question.take() else {
            self.judged += 1;
            return;
        };
        if question.reply == Reply::Open {
            question.reply = if self.is_excused() { Reply::Excused } else { Reply::Missed };
        }
        if question.reply != Reply::Excused {
            self.judged += 1;
            self.last_answer = Some(self.answer_to(&question));
            if question.reply.is_right() {
                self.score += 1;
                self.streak += 1;
                self.best_streak = self.best_streak.max(self.streak);
            } else {
                self.count_miss(question.fact);
            }
        }
        self.question = Some(question);
    }

    fn is_game_over(&self) -> bool {
        self.lives == 0 || Some(self.judged) == self.goal
    }
}
