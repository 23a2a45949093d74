//! What happened in a tick.

use std::fmt;

macro_rules! events {
    ($($(#[$doc:meta])* $event:ident $name:literal,)*) => {
        /// Something that happened during a step.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Event { $($(#[$doc])* $event,)* }

        impl Event {
            /// Every event, in the order in which a tick lists them.
            pub const ALL: &[Event] = &[$(Event::$event,)*];

            /// The name in traces and scenarios.
            pub fn name(self) -> &'static str {
                match self { $(Event::$event => $name,)* }
            }
        }
    };
}

events! {
    /// A subscriber ended the timer's round early.
    TimerInterrupted "timerInterrupted",
    /// The timer checked, and nobody interrupted it.
    CurrentTimerElapsed "currentTimerElapsed",
    /// The timer's round is over.
    PostTimerElapsed "postTimerElapsed",
    /// The answer is judged, and may cost a life.
    PlayerActionEvaluated "playerActionEvaluated",
    /// The timer starts a round, and a question appears.
    PreTimerElapsed "preTimerElapsed",
    /// A jump began.
    Jumped "jumped",
    /// The player passed the top of a jump.
    Apex "apex",
    /// A ceiling ended the rise.
    Ceiling "ceiling",
    /// The player ran into a wall. Leaning on it does not repeat the event.
    Wall "wall",
    /// Corner correction moved the player.
    Nudged "nudged",
    /// The player touched a hazard.
    Hazard "hazard",
    /// The player came to stand on something.
    Landed "landed",
    /// The player touched the right number.
    AnsweredRight "answeredRight",
    /// The player touched a wrong number.
    AnsweredWrong "answeredWrong",
    /// In Math Ninja, the player crashed or fell and is being carried on.
    Carried "carried",
    /// The run is lost.
    Died "died",
    /// The run is won.
    Finished "finished",
}

/// The events of one tick. They display as their names, separated by spaces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Events(u32);

impl Events {
    /// Whether `event` happened.
    pub fn contains(self, event: Event) -> bool {
        self.0 & (1 << event as u32) != 0
    }

    /// Whether nothing happened.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each event that happened.
    pub fn iter(self) -> impl Iterator<Item = Event> {
        Event::ALL.iter().copied().filter(move |&event| self.contains(event))
    }

    pub(crate) fn add_all(&mut self, events: Events) {
        self.0 |= events.0;
    }

    pub(crate) fn add(&mut self, event: Event) {
        self.0 |= 1 << event as u32;
    }
}

impl fmt::Display for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, event) in self.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { " " }, event.name())?;
        }
        Ok(())
    }
}
