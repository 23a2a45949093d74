//! What a screen can ask for.

use runner_export::Target;

use super::dojo::Wish;
use super::levels::Leaf;
use crate::host::{Errand, LevelId};
use crate::input::Action;
use crate::records::Choice;

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Nothing,
    Open(Page),
    Back,
    /// The endless runner, on this seed or a new one each run.
    Run(Option<u32>),
    Level(LevelId),
    /// Its first level that was never finished, or else its ending.
    Campaign,
    /// A preset by its name, or with none, the tuning file.
    Feel(Option<String>),
    /// The homework, or else the quiz that its menu has picked.
    Ninja,
    Dojo(Wish),
    PracticeGround,
    ToggleLab,
    Again,
    /// The jump that went wrong if there was one, and otherwise the whole run.
    Retry,
    ToTitle,
    Quit,
    SaveAndQuit,
    QuitAnyway,
    Errand(Errand),
    Export(Target),
    Choose(Choice),
    /// The next key pressed is for this action.
    Rebind(Action),
    Digit(u8),
    Erase,
    /// To another part of the list of levels.
    Turn(Leaf),
}

/// A screen that a command can open over the one on top.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Levels,
    Finale,
    Quiz,
    Seed,
    Feel,
    Missions,
    Settings,
    Keys,
    Paused,
}
