//! The loop that paces a quiz, or anything else that is asked in rounds.

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;

use crate::events::{Event, Events};
use crate::tuning::{Key, Tuning};

/// Something that a [`Timer`] drives. Derive `Clone` and `Debug`, and write the methods that you need.
pub trait Subscriber: Any + DynClone + Debug + Send + Sync {
    /// A round begins.
    fn pre_timer_elapsed(&mut self) {}

    /// Should the round end now? Every subscriber is asked at every check, even after one has said yes.
    fn timer_interrupted(&mut self) -> bool {
        false
    }

    /// A check passed, and the round goes on.
    fn current_timer_elapsed(&mut self) {}

    /// The round is over.
    fn post_timer_elapsed(&mut self) {}

    /// Time to judge what the player did in the round.
    fn player_action_evaluated(&mut self) {}

    /// Whether the game is over, as when the player has died. Once any subscriber says so, the timer stops for good.
    fn is_game_over(&self) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Subscriber);

/// Where a timer is in its loop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cycle {
    BetweenRounds { ticks_left: u64 },
    InRound { elapsed_ticks: u64 },
    Stopped,
}

/// Runs rounds, counted in ticks, for the subscribers that it owns. It waits for the first of them.
///
/// ```
/// use runner_core::{Event, Subscriber, Timer, Tuning};
///
/// #[derive(Debug, Clone, Default)]
/// struct Rounds(u32);
///
/// impl Subscriber for Rounds {
///     fn pre_timer_elapsed(&mut self) {
///         self.0 += 1;
///     }
/// }
///
/// let mut timer = Timer::new(&Tuning::default());
/// timer.subscribe(Rounds::default());
/// assert!(timer.tick().contains(Event::PreTimerElapsed));
/// assert_eq!(timer.subscribers::<Rounds>().next().unwrap().0, 1);
/// ```
#[derive(Debug, Clone)]
pub struct Timer {
    check_ticks: u64,
    round_ticks: u64,
    delay_ticks: u64,
    cycle: Cycle,
    subscribers: Vec<Box<dyn Subscriber>>,
}

impl Timer {
    /// A timer with the `updateFrequency`, `updateDuration` and `displayDelay` of `tuning`, each rounded up to ticks.
    pub fn new(tuning: &Tuning) -> Self {
        let check_ticks = tuning.ticks(tuning[Key::UpdateFrequency]);
        let duration_ticks = tuning.ticks(tuning[Key::UpdateDuration]);
        Self {
            check_ticks,
            round_ticks: duration_ticks.next_multiple_of(check_ticks),
            delay_ticks: tuning.ticks(tuning[Key::DisplayDelay]),
            cycle: Cycle::BetweenRounds { ticks_left: 0 },
            subscribers: Vec::new(),
        }
    }

    /// The length of a round that nobody interrupts. It ends at a check, so this is a whole number of them.
    pub fn round_ticks(&self) -> u64 {
        self.round_ticks
    }

    /// Adds a subscriber. They are called in the order in which they were added.
    pub fn subscribe(&mut self, subscriber: impl Subscriber) {
        self.subscribers.push(Box::new(subscriber));
    }

    /// The subscribers of one type.
    pub fn subscribers<S: Subscriber>(&self) -> impl Iterator<Item = &S> {
        self.subscribers.iter().filter_map(|subscriber| (&**subscriber as &dyn Any).downcast_ref())
    }

    /// The subscribers of one type, to tell them what the player did.
    pub fn subscribers_mut<S: Subscriber>(&mut self) -> impl Iterator<Item = &mut S> {
        self.subscribers.iter_mut().filter_map(|subscriber| (&mut **subscriber as &mut dyn Any).downcast_mut())
    }

    /// Stops the timer for good, even in the middle of a round.
    pub fn stop(&mut self) {
        self.cycle = Cycle::Stopped;
    }

    /// Between rounds, has the next begin within this many ticks.
    pub(crate) fn hurry(&mut self, most_ticks: u64) {
        if let Cycle::BetweenRounds { ticks_left } = &mut self.cycle {
            *ticks_left = most_ticks.min(*ticks_left);
        }
    }

    /// Does what falls due at the start of this tick, and returns which of the five events that was.
    pub fn tick(&mut self) -> Events {
        let mut events = Events::default();
        if self.subscribers.is_empty() {
            return events;
        }
        self.stop_if_over();
        if let Cycle::InRound { elapsed_ticks } = self.cycle {
            self.cycle = Cycle::InRound { elapsed_ticks: elapsed_ticks + 1 };
            if elapsed_ticks.is_multiple_of(self.check_ticks) {
                self.check(elapsed_ticks, &mut events);
            }
        }
        // With no delay, a round that has just ended is followed by the next in the same tick.
        match self.cycle {
            Cycle::BetweenRounds { ticks_left: 0 } => {
                self.cycle = Cycle::InRound { elapsed_ticks: 1 };
                self.tell(Event::PreTimerElapsed, Subscriber::pre_timer_elapsed, &mut events);
            }
            Cycle::BetweenRounds { ticks_left } => self.cycle = Cycle::BetweenRounds { ticks_left: ticks_left - 1 },
            Cycle::InRound { .. } | Cycle::Stopped => {}
        }
        events
    }

    fn check(&mut self, elapsed_ticks: u64, events: &mut Events) {
        if elapsed_ticks >= self.round_ticks {
            self.end_round(events);
        } else if self.is_interrupted() {
            events.add(Event::TimerInterrupted);
            self.end_round(events);
        } else {
            self.tell(Event::CurrentTimerElapsed, Subscriber::current_timer_elapsed, events);
        }
    }

    /// Asks every subscriber, even after one has said yes.
    fn is_interrupted(&mut self) -> bool {
        let mut is_interrupted = false;
        for subscriber in &mut self.subscribers {
            if subscriber.timer_interrupted() {
                is_interrupted = true;
            }
        }
        is_interrupted
    }

    fn end_round(&mut self, events: &mut Events) {
        self.tell(Event::PostTimerElapsed, Subscriber::post_timer_elapsed, events);
        self.tell(Event::PlayerActionEvaluated, Subscriber::player_action_evaluated, events);
        self.cycle = Cycle::BetweenRounds { ticks_left: self.delay_ticks };
        self.stop_if_over();
    }

    fn tell(&mut self, event: Event, method: fn(&mut dyn Subscriber), events: &mut Events) {
        for subscriber in &mut self.subscribers {
            method(subscriber.as_mut());
        }
        events.add(event);
    }

    fn stop_if_over(&mut self) {
        if self.subscribers.iter().any(|subscriber| subscriber.is_game_over()) {
            self.stop();
        }
    }
}
