//! Which values a seed offers, and on which numbers, is not frozen.

use runner_core::{
    Bot, Event, Events, Fact, Input, Offer, Outcome, Question, Quiz, Reply, Setup, Subscriber, Timer, Tuning, World,
};

use crate::tuning;

#[test]
fn signatures() {
    let _: fn(&Quiz) -> Option<&Question> = Quiz::question;
    let _: [fn(&Quiz) -> u32; 3] = [Quiz::lives, Quiz::asked, Quiz::score];
    let _: fn(&Quiz) -> &[Fact] = Quiz::missed;
    let _: fn(&Question, u32) -> Option<i32> = Question::value_of;
    let _: [fn(Offer) -> Reply; 2] = [Reply::Right, Reply::Wrong];

    let _: fn(&Tuning) -> Timer = Timer::new;
    let _: fn(&Timer) -> u64 = Timer::round_ticks;
    let _: fn(&mut Timer, Log) = Timer::subscribe;
    let _: fn(&mut Timer) = Timer::stop;
    let _: fn(&mut Timer) -> Events = Timer::tick;
}

fn seven_eights() -> World {
    World::new(Setup::ninja(tuning("facts=['7x8'] questions=4"), 7)).unwrap()
}

fn played_by(bot: Bot) -> World {
    let mut world = seven_eights();
    for _ in 0..60 * 120 {
        world.step(bot.input(&world));
    }
    world
}

#[test]
fn a_question_offers_its_answer() {
    let mut world = seven_eights();
    assert!(world.step(Input::NONE).contains(Event::PreTimerElapsed));
    let question = world.quiz().unwrap().question().unwrap();
    let (fact, offers): (Fact, &Vec<Offer>) = (question.fact, &question.offers);
    assert_eq!((fact.answer(), question.reply), (56, Reply::Open));
    assert_eq!(question.last_tick - question.first_tick, 10 * 120_u64);
    assert!(offers.iter().any(|offer| offer.value == 56_i32));
    assert!(offers.iter().all(|offer| question.value_of(offer.number) == Some(offer.value)));
    assert_eq!(question.value_of(u32::MAX), None);
}

#[test]
fn right_answers_win() {
    let world = played_by(Bot::Perfect);
    let quiz = world.quiz().unwrap();
    assert_eq!((world.outcome(), quiz.asked(), quiz.score(), quiz.lives()), (Outcome::Finished, 4, 4, 3));
    assert!(matches!(quiz.question().unwrap().reply, Reply::Right(Offer { value: 56, .. })));
    assert!(quiz.missed().is_empty());
    assert_eq!(world.score().unwrap().value, 4.0);
}

#[test]
fn each_missing_answer_costs_a_life() {
    let world = played_by(Bot::Silent);
    let quiz = world.quiz().unwrap();
    assert_eq!((world.outcome(), quiz.asked(), quiz.score(), quiz.lives()), (Outcome::Died, 3, 0, 0));
    assert_eq!(quiz.question().unwrap().reply, Reply::Missed);
    assert_eq!(quiz.missed(), world.setup().tuning().facts());
}

#[test]
fn a_crash_is_forgiven() {
    let mut world = seven_eights();
    assert!((0..20 * 120).any(|_| world.step(Input::NONE).contains(Event::Carried)));
    assert!(world.is_carrying() && world.outcome() == Outcome::Running);
}

/// Every method of the trait has a default.
#[derive(Debug, Clone)]
struct Idle;

impl Subscriber for Idle {}

#[derive(Debug, Clone, Default)]
struct Log {
    calls: Vec<&'static str>,
    has_answer: bool,
    is_over: bool,
}

impl Subscriber for Log {
    fn pre_timer_elapsed(&mut self) {
        self.calls.push("pre");
    }

    fn timer_interrupted(&mut self) -> bool {
        self.has_answer
    }

    fn current_timer_elapsed(&mut self) {
        self.calls.push("current");
    }

    fn post_timer_elapsed(&mut self) {
        self.calls.push("post");
    }

    fn player_action_evaluated(&mut self) {
        self.calls.push("evaluated");
    }

    fn is_game_over(&self) -> bool {
        self.is_over
    }
}

fn timer() -> Timer {
    let mut timer = Timer::new(&tuning("updateDuration=2.5"));
    timer.subscribe(Idle);
    timer.subscribe(Log::default());
    timer
}

/// Each of the next `ticks` that has events, counted from 0.
fn timeline(timer: &mut Timer, ticks: u64) -> Vec<String> {
    let all = (0..ticks).map(|tick| (tick, timer.tick()));
    all.filter(|(_, events)| !events.is_empty()).map(|(tick, events)| format!("{tick} {events}")).collect()
}

#[test]
fn a_round_ends_at_a_check() {
    let mut timer = timer();
    assert_eq!(timer.round_ticks(), 360);
    let expected = [
        "0 preTimerElapsed",
        "120 currentTimerElapsed",
        "240 currentTimerElapsed",
        "360 postTimerElapsed playerActionEvaluated",
        "600 preTimerElapsed",
    ];
    assert_eq!(timeline(&mut timer, 601), expected);
    let log: &Log = timer.subscribers::<Log>().next().unwrap();
    assert_eq!(log.calls, ["pre", "current", "current", "post", "evaluated", "pre"]);

    timer.stop();
    assert!(timeline(&mut timer, 600).is_empty());
}

#[test]
fn a_subscriber_ends_a_round_or_the_game() {
    let mut timer = timer();
    timer.subscribers_mut::<Log>().next().unwrap().has_answer = true;
    let expected = ["0 preTimerElapsed", "120 timerInterrupted postTimerElapsed playerActionEvaluated"];
    assert_eq!(timeline(&mut timer, 121), expected);

    timer.subscribers_mut::<Log>().next().unwrap().is_over = true;
    assert!(timeline(&mut timer, 600).is_empty());
}
