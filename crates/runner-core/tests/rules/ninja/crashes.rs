//! A fall or a crash never costs an answer.

use runner_core::{Bot, Event, Input, Outcome, Reply, Run, Setup, Target, World};

use super::{question, recorded};
use crate::tuning;

/// It knows every sum, and jumps for nothing else.
fn clumsy(world: &World) -> Input {
    let Some(question) = world.quiz().unwrap().question() else { return Input::NONE };
    let is_right =
        |target| matches!(target, Target::Number(number) if question.value_of(number) == Some(question.fact.answer()));
    let is_time =
        world.features().any(|feature| is_right(feature.target) && feature.window.unwrap().middle() == world.tick());
    if is_time && question.reply == Reply::Open { Input::TAP } else { Input::NONE }
}

#[test]
fn a_pupil_who_knows_every_sum_and_crashes_at_every_chance_loses_nothing() {
    let mut excused = 0;
    for seed in 0..30 {
        let mut run = Run::new(Setup::ninja(tuning("hazardChance=1 updateDuration=5 lives=1"), seed)).unwrap();
        let mut owed = None;
        let excused_before = excused;
        while run.world().outcome() == Outcome::Running {
            let events = run.step(clumsy(run.world()));
            let asked = question(run.world());
            if events.contains(Event::PlayerActionEvaluated) && asked.reply == Reply::Excused {
                excused += 1;
                owed = Some(asked.fact);
            } else if events.contains(Event::PreTimerElapsed) {
                assert!(owed.take().is_none_or(|fact| fact == asked.fact), "seed {seed}");
            }
        }
        let quiz = run.world().quiz().unwrap();
        assert_eq!(
            (run.world().outcome(), quiz.score(), quiz.asked(), run.answers().len()),
            (Outcome::Finished, 20, 20, 20)
        );
        // The first release would play such a run to another end.
        assert_eq!(recorded(&run).contains("format = 2"), excused > excused_before, "seed {seed}");
    }
    assert!(excused > 20, "{excused}");
}

#[test]
fn a_game_that_nobody_plays_still_ends() {
    for seed in 0..30 {
        let mut world = World::new(Setup::ninja(tuning(""), seed)).unwrap();
        for _ in 0..5 * 60 * 120 {
            world.step(Input::NONE);
        }
        assert_eq!((world.outcome(), world.quiz().unwrap().asked()), (Outcome::Died, 3), "seed {seed}");
    }
}

#[test]
fn with_no_crash_an_unanswered_question_is_missed() {
    let mut run = Run::new(Setup::ninja(tuning("questions=1"), 0)).unwrap();
    while run.world().outcome() == Outcome::Running {
        run.step(Bot::Silent.input(run.world()));
    }
    let [answer] = run.answers() else { panic!() };
    assert_eq!((answer.is_right(), answer.given, answer.seconds), (false, None, 10.0));
    assert!(recorded(&run).contains("format = 1"));
}
