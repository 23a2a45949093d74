//! Answers that are typed.

use runner_core::check::verify_course;
use runner_core::{Bot, Controls, Event, Grade, Input, Keypad, Outcome, PadKey, Reply, Run, Setup, Target, World};

use super::{ninja, question, recorded, typed_game};
use crate::{play, ticks_of, tuning};

fn typed(settings: &str) -> Setup {
    Setup::ninja(tuning(&format!("answerBy=typing {settings}")), 3)
}

#[test]
fn the_ninja_runs_by_itself_whatever_is_pressed_on_a_fair_course_with_no_numbers() {
    let setup = typed("practice=true questions=0 hazardChance=1 updateDuration=2");
    let [mut left_alone, mut pestered] = [(); 2].map(|()| World::new(setup.clone()).unwrap());
    for tick in 0..300 * 120 {
        assert!(!left_alone.step(Input::NONE).contains(Event::Carried));
        pestered.step(Input { jump: tick % 50 < 20, tap: tick % 70 == 0, ..Input::NONE });
        assert_eq!(left_alone.player().position, pestered.player().position);
    }
    assert!(left_alone.features().all(|feature| !matches!(feature.target, Target::Number(_))));
    let verified = verify_course(&setup, 30, 0.15).unwrap();
    assert!(verified.failure.is_none() && verified.jumps >= 29, "{verified:?}");
    assert!(verify_course(&setup, 30, 2.0).unwrap().failure.is_some());
}

#[test]
fn an_answer_interrupts_the_timer_at_its_next_check_and_only_a_miss_shows_for_the_whole_delay() {
    let mut world = World::new(typed("facts=[7x8]")).unwrap();
    let rows = play(&mut world, "29; 1 answer=56; 60 answer=1; 100; 1 answer=54; 400");
    assert_eq!([Event::AnsweredRight, Event::AnsweredWrong].map(|event| ticks_of(&rows, event)), [[30], [191]]);
    // Checks are a second apart. A right answer shows for half a second, and a wrong one for two.
    assert_eq!(ticks_of(&rows, Event::TimerInterrupted), [121, 301]);
    assert_eq!(ticks_of(&rows, Event::PreTimerElapsed), [1, 181, 541]);
    let quiz = world.quiz().unwrap();
    assert_eq!((quiz.score(), quiz.lives(), quiz.streak(), quiz.best_streak()), (1, 2, 0, 1));
}

#[test]
fn a_typed_answer_counts_for_nothing_in_a_game_of_jumping() {
    let mut world = ninja(tuning("facts=[7x8]"), 0);
    play(&mut world, "10; 10 answer=56");
    assert_eq!(question(&world).reply, Reply::Open);
}

#[test]
fn a_child_who_takes_two_seconds_gets_through_twenty_facts_a_minute_and_each_time_is_kept() {
    let run = typed_game(typed(""), |_| false, |_| 2.0);
    assert!(run.world().seconds() < 60.0 && run.answers().len() == 20);
    assert!(run.answers().iter().all(|answer| answer.seconds == 2.0 && answer.grade == Grade::Quick));
    assert!(recorded(&run).contains("format = 2"));
    assert_eq!(typed_game(typed("questions=1"), |_| false, |_| 4.5).answers()[0].grade, Grade::Slow);
}

#[test]
fn the_bot_types_within_a_second_however_short_the_round() {
    for settings in ["", "updateDuration=0.1 updateFrequency=0.01 displayDelay=0 tickRate=30"] {
        let mut run = Run::new(typed(settings)).unwrap();
        while run.world().outcome() == Outcome::Running {
            run.step_with(Bot::Perfect.controls(run.world()));
        }
        assert!(
            run.answers().len() == 20 && run.answers().iter().all(|answer| answer.is_right() && answer.seconds < 1.0)
        );
    }
}

/// The reply to `3 - 15` of somebody who presses `keys` as it appears, and then waits.
fn reply_to(keys: &[PadKey]) -> Reply {
    let mut world = World::new(typed("facts=[3-15] questions=1")).unwrap();
    let mut keypad = Keypad::default();
    keypad.press(PadKey::Digit(9), &world);
    world.step(Input::NONE);
    for &key in keys {
        keypad.press(key, &world);
    }
    while world.outcome() == Outcome::Running {
        world.step_with(Controls::NONE.with_answer(keypad.take(&world)));
    }
    question(&world).reply
}

#[test]
fn a_keypad_mends_slips_and_enters_what_is_typed_as_time_runs_out() {
    use PadKey::{Digit, Enter, Erase, Minus};
    assert_eq!(reply_to(&[Enter, Digit(1), Digit(3), Erase, Digit(2), Minus, Enter, Digit(5)]), Reply::TypedRight(-12));
    assert_eq!(reply_to(&[Minus, Digit(1), Digit(2)]), Reply::TypedRight(-12));
    assert_eq!(reply_to(&[Digit(9); 30]), Reply::TypedWrong(99_999_999));
    assert_eq!(reply_to(&[Minus, Enter]), Reply::Missed);
}
