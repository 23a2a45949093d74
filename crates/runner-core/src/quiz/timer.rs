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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Ticks to wait before the next round.
    Between(u64),
    /// Ticks since the round began.
    Round(u64),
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
    stage: Stage,
    subscribers: Vec<Box<dyn Subscriber>>,
}

impl Timer {
    /// A timer with the `updateFrequency`, `updateDuration` and `displayDelay` of `tuning`, each rounded up to ticks.
    pub fn new(tuning: &Tuning) -> Self {
        let [check_ticks, duration_ticks, delay_ticks] =
            [Key::UpdateFrequency, Key::UpdateDuration, Key::DisplayDelay].map(|key| tuning.ticks(tuning[key]));
        Self {
            check_ticks,
            round_ticks: duration_ticks.next_multiple_of(check_ticks),
            delay_ticks,
            stage: Stage::Between(0),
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
        self.stage = Stage::Stopped;
    }

    /// Does what falls due at the start of this tick, and returns which of the five events that was.
    pub fn tick(&mut self) -> Events {
        let mut events = Events::default();
        if self.subscribers.is_empty() || self.stop_if_over() {
            return events;
        }
        if let Stage::Round(elapsed) = self.stage {
            self.stage = Stage::Round(elapsed + 1);
            if elapsed.is_multiple_of(self.check_ticks) {
                self.check(elapsed, &mut events);
            }
        }
        if let Stage::Between(left) = self.stage {
            self.stage = left.checked_sub(1).map_or(Stage::Round(1), Stage::Between);
            if left == 0 {
                self.tell(Event::PreTimerElapsed, Subscriber::pre_timer_elapsed, &mut events);
            }
        }
        events
    }

    fn check(&mut self, elapsed: u64, events: &mut Events) {
        if elapsed < self.round_ticks {
            // `|` and not `||`: every handler is asked.
            if !self.subscribers.iter_mut().fold(false, |any, subscriber| any | subscriber.timer_interrupted()) {
                return self.tell(Event::CurrentTimerElapsed, Subscriber::current_timer_elapsed, events);
            }
            events.add(Event::TimerInterrupted);
        }
        self.tell(Event::PostTimerElapsed, Subscriber::post_timer_elapsed, events);
        self.tell(Event::PlayerActionEvaluated, Subscriber::player_action_evaluated, events);
        self.stage = Stage::Between(self.delay_ticks);
        self.stop_if_over();
    }

    fn tell(&mut self, event: Event, method: fn(&mut dyn Subscriber), events: &mut Events) {
        self.subscribers.iter_mut().for_each(|subscriber| method(&mut **subscriber));
        events.add(event);
    }

    fn stop_if_over(&mut self) -> bool {
        if self.subscribers.iter().any(|subscriber| subscriber.is_game_over()) {
            self.stop();
        }
        self.stage == Stage::Stopped
    }
}
