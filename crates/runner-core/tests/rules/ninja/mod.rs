mod crashes;
mod guessing;
mod pupils;
mod typing;
mod what_is_asked;

use proptest::prelude::*;
use runner_core::{
    Bot, Controls, Event, Fact, Input, Key, Outcome, Question, Replay, Reply, Run, Setup, Target, Tuning, World,
};

use crate::strategies::hold_settings;
use crate::{assert_near, check_cases, press, step_until, tuning, world_or_cure};

fn ninja(tuning: Tuning, seed: u32) -> World {
    World::new(Setup::ninja(tuning, seed)).unwrap_or_else(|problems| panic!("{problems}"))
}

fn question(world: &World) -> &Question {
    world.quiz().unwrap().question().unwrap()
}

fn fact(text: &str) -> Fact {
    text.parse().unwrap()
}

/// A typed game, in which each answer is right unless `misses` says so, and takes `seconds` of its fact.
fn typed_game(setup: Setup, misses: impl Fn(Fact) -> bool, seconds: impl Fn(Fact) -> f64) -> Run {
    let mut run = Run::new(setup).unwrap();
    while run.world().outcome() == Outcome::Running {
        let open = run.world().quiz().unwrap().question().filter(|question| question.reply == Reply::Open);
        let is_due = |question: &&Question| {
            run.world().tick() + 1 - question.first_tick >= (120.0 * seconds(question.fact)) as u64
        };
        let answer = open.filter(is_due).map(|question| question.fact.answer() + i32::from(misses(question.fact)));
        run.step_with(Controls::NONE.with_answer(answer));
    }
    run
}

fn times_asked(run: &Run, fact: Fact) -> usize {
    run.answers().iter().filter(|answer| answer.fact == fact).count()
}

/// The run as a replay's text, which must play to the same end.
fn recorded(run: &Run) -> String {
    let text = Replay::of(run).to_string();
    let (end, divergence) = Replay::parse("r", &text).unwrap().play(|_, _| Ok(())).unwrap();
    assert_eq!((end.checksum(), divergence), (run.world().checksum(), None));
    text
}

/// The questions that a bot meets in a run.
fn questions(tuning: Tuning, bot: Bot) -> Vec<Question> {
    let mut world = ninja(tuning, 1);
    let mut asked = Vec::new();
    while world.outcome() == Outcome::Running {
        if world.step_with(bot.controls(&world)).contains(Event::PreTimerElapsed) {
            asked.push(question(&world).clone());
        }
    }
    asked
}

#[test]
fn the_bot_answers_every_question_for_five_minutes_on_a_hundred_seeds() {
    for seed in 0..100 {
        let mut world = ninja(tuning("questions=0"), seed);
        while world.tick() < 300 * 120 {
            let events = world.step(Bot::Perfect.input(&world));
            assert!(
                !events.contains(Event::Carried)
                    && !events.contains(Event::AnsweredWrong)
                    && !events.contains(Event::Died),
                "seed {seed}"
            );
        }
        let quiz = world.quiz().unwrap();
        assert!(quiz.lives() == 3 && quiz.score() >= 25 && quiz.score() + 1 >= quiz.asked(), "seed {seed}");
    }
}

#[test]
fn a_player_who_never_answers_loses_after_as_many_questions_as_lives() {
    for seed in 0..100 {
        let mut world = ninja(tuning(""), seed);
        while world.outcome() == Outcome::Running {
            world.step(Bot::Silent.input(&world));
            assert!(matches!(question(&world).reply, Reply::Open | Reply::Missed));
        }
        // Three questions of 10 s, with 2 s between them; the last is judged as the next tick starts.
        assert_eq!((world.outcome(), world.tick(), world.quiz().unwrap().asked()), (Outcome::Died, 34 * 120 + 1, 3));
    }
}

#[test]
fn the_run_is_won_after_its_questions() {
    let mut world = ninja(tuning("questions=4 displayDelay=0"), 0);
    step_until(&mut world, Event::Finished, |world| Bot::Perfect.input(world));
    assert_eq!((world.quiz().unwrap().score(), world.quiz().unwrap().asked()), (4, 4));
}

#[test]
fn a_crash_only_carries_the_player_on_at_the_same_pace() {
    let mut world = ninja(tuning("lives=100 questions=0 hazardChance=1"), 2);
    let mut carried = 0;
    let mut crash_x = 0.0;
    for _ in 0..120 * 120 {
        let was_carrying = world.is_carrying();
        if world.step(Input::NONE).contains(Event::Carried) {
            carried += 1;
            crash_x = world.player().position.x;
        }
        let at = world.player().position;
        assert_near(at.x, 280.0 * world.seconds());
        if was_carrying && !world.is_carrying() {
            let platform =
                world.sections().map(|section| section.platform).find(|platform| platform.right > at.x).unwrap();
            assert!(platform.top == at.y && (crash_x..at.x).contains(&platform.left));
        }
    }
    assert!(carried > 10 && world.outcome() == Outcome::Running);
}

#[test]
fn a_wrong_answer_shows_at_once_and_costs_a_life_at_the_next_check() {
    let mut world = ninja(tuning(""), 0);
    world.step(Input::NONE);
    let asked = question(&world).clone();
    let wrong = asked.offers.iter().find(|offer| offer.value != asked.fact.answer()).unwrap();
    let window =
        world.features().find(|feature| feature.target == Target::Number(wrong.number)).unwrap().window.unwrap();
    step_until(&mut world, Event::AnsweredWrong, |world| {
        if world.tick() == window.middle() { Input::TAP } else { Bot::Silent.input(world) }
    });
    assert_eq!((question(&world).reply, world.quiz().unwrap().lives()), (Reply::Wrong(*wrong), 3));
    let check = world.tick().next_multiple_of(120) + 1;
    step_until(&mut world, Event::TimerInterrupted, |world| Bot::Perfect.input(world));
    assert_eq!(
        (world.tick(), world.quiz().unwrap().lives(), world.quiz().unwrap().missed()),
        (check, 2, &[asked.fact][..])
    );
}

#[test]
fn an_answer_after_the_last_check_still_counts() {
    let mut world = ninja(tuning("updateFrequency=10 questions=1"), 0);
    while world.outcome() == Outcome::Running {
        assert!(!world.step(Bot::Perfect.input(&world)).contains(Event::TimerInterrupted));
    }
    assert_eq!((world.outcome(), world.quiz().unwrap().score()), (Outcome::Finished, 1));
}

fn parts(fact: Fact) -> (i32, String, i32) {
    let text = fact.to_string();
    let [left, sign, right] = text.split(' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
    (left.parse().unwrap(), sign.to_owned(), right.parse().unwrap())
}

#[test]
fn a_table_is_asked_whole_before_any_fact_repeats_and_wrong_numbers_are_slips() {
    let asked = questions(tuning("tables=[7] questions=12"), Bot::Perfect);
    let mut facts: Vec<_> = asked.iter().map(|question| parts(question.fact)).collect();
    facts.sort();
    assert_eq!(facts, (1..=12).map(|row| (7, "×".to_owned(), row)).collect::<Vec<_>>());
    for question in asked {
        let row = parts(question.fact).2;
        let plausible = [-2, -1, 0, 1, 2].map(|steps| 7 * (row + steps));
        assert!(question.offers.iter().all(|offer| plausible.contains(&offer.value)), "{question:?}");
        assert!(question.offers.iter().any(|offer| offer.value != 7 * row), "{question:?}");
    }
}

#[test]
fn division_comes_out_whole_and_subtraction_is_never_negative() {
    let mut signs = std::collections::BTreeSet::new();
    for question in questions(tuning("operations=[+,-,x,÷] tables=[1,9] questions=96"), Bot::Perfect) {
        let (left, sign, right) = parts(question.fact);
        let answer = question.fact.answer();
        let holds = match sign.as_str() {
            "+" => left + right == answer,
            "−" => answer + right == left,
            "×" => left * right == answer,
            _ => answer * right == left,
        };
        assert!(holds && question.offers.iter().all(|offer| offer.value >= 0), "{question:?}");
        signs.insert(sign);
    }
    assert_eq!(signs.len(), 4);
}

#[test]
fn facts_take_any_usual_sign_and_stand_alone() {
    let text = r#"facts = ["7 x 8", "7X8", "7×8", "7 * 8", "7·8", "7 times 8", "56:7", "56 ÷ 7", "56/7", "3 − 8", "3-8", "0+0"]"#;
    let mut asked: Vec<_> = questions(Tuning::parse("t", text).unwrap(), Bot::Perfect)
        .iter()
        .map(|question| question.fact.answer())
        .collect();
    asked.sort();
    asked.dedup();
    assert_eq!(asked, [-5, 0, 8, 56]);
}

#[test]
fn a_missed_fact_comes_back_after_one_other() {
    let asked = questions(tuning("lives=4"), Bot::Silent);
    assert!(asked[0].fact == asked[2].fact && asked[1].fact == asked[3].fact && asked[0].fact != asked[1].fact);
}

#[test]
fn a_question_too_short_to_be_fair_is_refused_with_the_time_that_it_needs() {
    let problems = World::new(Setup::ninja(tuning("updateDuration=2"), 0)).unwrap_err();
    let seconds = problems.iter().next().unwrap().cure().split(' ').nth(3).unwrap().to_owned();
    check_offers(ninja(tuning(&format!("updateDuration={seconds} updateFrequency=0.1 questions=200")), 0));
}

/// Plays every offer of the right answer at each corner of its window.
fn check_offers(mut world: World) {
    let slack =
        (world.setup().tuning()[Key::MinJumpWindow] * world.setup().tuning()[Key::TickRate] - 1e-9).ceil() as u64;
    while world.outcome() == Outcome::Running {
        let events = world.step(Bot::Perfect.input(&world));
        assert!(!events.contains(Event::Carried) && world.quiz().unwrap().missed().is_empty());
        if !events.contains(Event::PreTimerElapsed) {
            continue;
        }
        let asked = question(&world);
        let is_right =
            |target| matches!(target, Target::Number(number) if asked.value_of(number) == Some(asked.fact.answer()));
        let windows: Vec<_> =
            world.features().filter(|feature| is_right(feature.target)).filter_map(|feature| feature.window).collect();
        assert!(asked.offers.len() >= 2 && windows.len() >= if asked.offers.len() >= 4 { 2 } else { 1 }, "{asked:?}");
        for window in windows {
            assert!(window.last_tick - window.first_tick >= slack);
            for (tick, hold) in
                [(window.first_tick, 0), (window.first_tick, slack), (window.last_tick, 0), (window.last_tick, slack)]
            {
                let mut trial = world.clone();
                while question(&trial).reply == Reply::Open {
                    let input =
                        if trial.tick() < tick { Bot::Silent.input(&trial) } else { press(trial.tick() - tick, hold) };
                    trial.step(input);
                }
                assert!(
                    matches!(question(&trial).reply, Reply::Right(_)) && trial.tick() > tick,
                    "press {tick}, hold {hold} for {asked:?}"
                );
            }
        }
    }
}

#[test]
fn ordinary_tunings_have_a_fair_quiz() {
    for settings in [
        "",
        "jumpHeight=50",
        "jumpHeight=200",
        "timeToJumpApex=0.5",
        "fuel=0",
        "tickRate=30",
        "updateDuration=5",
        "updateDuration=30",
        "quizRunSpeed=120",
        "quizRunSpeed=700",
    ] {
        check_offers(ninja(tuning(&format!("{settings} questions=60")), 8));
    }
}

prop_compose! {
    fn quiz_settings()(
        (height, time, fuel) in (2.0..500.0, 0.05..0.8, prop_oneof![Just(0.0), 0.0..0.5]),
        (terminal, speed, window) in (150.0..3000.0, 20.0..1500.0, 0.02..0.3),
        (width, tall) in (1.0..120.0, 1.0..200.0),
        (duration, frequency, delay) in (3.0..20.0, 0.05..2.0, prop_oneof![Just(0.0), 0.0..3.0]),
        rate in prop::sample::select(vec![30, 60, 120, 165]),
        hold in prop_oneof![Just(String::new()), hold_settings()],
    ) -> String {
        format!(
            "jumpHeight={height} timeToJumpApex={time} fuel={fuel} terminalVelocity={terminal} quizRunSpeed={speed} \
             minJumpWindow={window} playerWidth={width} playerHeight={tall} updateDuration={duration} \
             updateFrequency={frequency} displayDelay={delay} tickRate={rate} hazardChance=0.7 questions=15 {hold}"
        )
    }
}

#[test]
fn a_quiz_is_refused_or_offers_every_answer_fairly() {
    check_cases(300, 70, (quiz_settings(), any::<u32>()), |(settings, seed)| {
        let Some(world) = world_or_cure(Ok(Setup::ninja(tuning(&settings), seed))) else { return false };
        check_offers(world);
        true
    });
}
