//! What happened in a tick.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

/// Something that happened during a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Event {
    /// A subscriber ended the timer's round early.
    TimerInterrupted,
    /// The timer checked, and nobody interrupted it.
    CurrentTimerElapsed,
    /// The timer's round is over.
    PostTimerElapsed,
    /// The answer is judged, and may cost a life.
    PlayerActionEvaluated,
    /// The timer starts a round, and a question appears.
    PreTimerElapsed,
    /// A jump began.
    Jumped,
    /// The player passed the top of a jump.
    Apex,
    /// A ceiling ended the rise.
    Ceiling,
    /// The player ran into a wall. Leaning on it does not repeat the event.
    Wall,
    /// Corner correction moved the player.
    Nudged,
    /// The player touched a hazard.
    Hazard,
    /// The player came to stand on something.
    Landed,
    /// The player touched or typed the right number.
    AnsweredRight,
    /// The player touched or typed a wrong number.
    AnsweredWrong,
    /// In Math Ninja, the player crashed or fell and is being carried on.
    Carried,
    /// The run is lost.
    Died,
    /// The run is won.
    Finished,
    /// A spring threw the player.
    Bounced,
    /// The player took hold of a ladder.
    Grabbed,
    /// Down dropped the player through a one-way box.
    Dropped,
    /// The player took a coin, or several.
    Coin,
    /// The player touched a checkpoint other than the one in force.
    Checkpoint,
    /// The player died, and goes on from a checkpoint. The run is not lost.
    Respawned,
    /// On a course, the player came safely down from a jump that only just worked.
    CloseCall,
    /// The player came through the window of a hall.
    Smashed,
    /// The player ran through the gate of a district.
    Gate,
}

impl Event {
    /// Every event, in the order in which a tick lists them.
    pub const ALL: &[Event] = Self::VARIANTS;

    /// The name in traces and scenarios.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn bit(self) -> u32 {
        1 << self as u32
    }
}

const _: () = assert!(Event::ALL.len() <= u32::BITS as usize, "`Events` has one bit for each event");

/// The events of one tick. They display as their names, separated by spaces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Events(u32);

impl Events {
    /// Whether `event` happened.
    pub fn contains(self, event: Event) -> bool {
        self.0 & event.bit() != 0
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
        self.0 |= event.bit();
    }
}

impl fmt::Display for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, event) in self.iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            f.write_str(event.name())?;
        }
        Ok(())
    }
}
