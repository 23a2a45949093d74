use runner_core::{Event, Subscriber, Timer};

use crate::tuning;

/// Says yes to the interrupt from its `yes_from`th asking, and notes every call.
#[derive(Debug, Clone, Default)]
struct Handler {
    yes_from: Option<usize>,
    asked: usize,
    calls: Vec<&'static str>,
}

impl Subscriber for Handler {
    fn pre_timer_elapsed(&mut self) {
        self.calls.push("pre");
    }
    fn timer_interrupted(&mut self) -> bool {
        self.asked += 1;
        self.calls.push("ask");
        self.yes_from.is_some_and(|from| self.asked >= from)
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
}

fn timer(settings: &str, handlers: &[Option<usize>]) -> Timer {
    let mut timer = Timer::new(&tuning(settings));
    for &yes_from in handlers {
        timer.subscribe(Handler { yes_from, ..Handler::default() });
    }
    timer
}

fn history(timer: &mut Timer, ticks: u64) -> Vec<String> {
    (0..ticks)
        .map(|tick| (tick, timer.tick()))
        .filter(|(_, events)| !events.is_empty())
        .map(|(tick, events)| format!("{tick} {events}"))
        .collect()
}

#[test]
fn a_time_out() {
    let mut expected = vec!["0 preTimerElapsed".to_owned()];
    expected.extend((1..=9).map(|second| format!("{} currentTimerElapsed", 120 * second)));
    expected.extend(["1200 postTimerElapsed playerActionEvaluated".into(), "1440 preTimerElapsed".into()]);
    assert_eq!(history(&mut timer("", &[None]), 1500), expected);
}

#[test]
fn an_early_answer() {
    let expected = [
        "0 preTimerElapsed",
        "120 currentTimerElapsed",
        "240 timerInterrupted postTimerElapsed playerActionEvaluated",
        "480 preTimerElapsed",
    ];
    assert_eq!(history(&mut timer("", &[Some(2)]), 500), expected);
}

#[test]
fn the_second_handler_is_asked_after_the_first_says_yes() {
    let mut timer = timer("", &[Some(2), None]);
    history(&mut timer, 300);
    let calls: Vec<_> = timer.subscribers::<Handler>().map(|handler| handler.calls.join(" ")).collect();
    assert_eq!(calls, ["pre ask current ask post evaluated"; 2]);
}

#[test]
fn a_death_in_mid_question_ends_every_event() {
    let mut timer = timer("", &[None]);
    assert_eq!(history(&mut timer, 200).len(), 2);
    timer.stop();
    assert!(history(&mut timer, 5000).is_empty());
}

#[test]
fn it_waits_for_its_first_subscriber() {
    let mut timer = timer("", &[]);
    assert!(history(&mut timer, 500).is_empty());
    timer.subscribe(Handler::default());
    assert!(timer.tick().contains(Event::PreTimerElapsed));
}

#[test]
fn waits_round_up_and_a_round_ends_at_a_check() {
    // 0.11 s is 4 ticks at 30 a second, and 0.3 s is 9, so the third check ends the round.
    let mut timer = timer("tickRate=30 updateFrequency=0.11 updateDuration=0.3 displayDelay=0", &[None]);
    let expected = [
        "0 preTimerElapsed",
        "4 currentTimerElapsed",
        "8 currentTimerElapsed",
        "12 postTimerElapsed playerActionEvaluated preTimerElapsed",
    ];
    assert_eq!(history(&mut timer, 13), expected);
}
