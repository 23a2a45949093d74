//! The tuning lab: its state, and what can be asked of it. The game carries the requests out.

mod overlay;
pub mod panel;
mod readout;
pub mod solver;

use std::collections::BTreeMap;

use ggez::winit::keyboard::KeyCode;
use gilrs::Button as Pad;
use glam::Vec2;
use runner_core::check::{Measured, Press};
use runner_core::{Input, Key, Outcome, Problems, Run, State, Tuning, World};

use self::solver::Solver;
use crate::controls::Control;

pub const PRACTICE_GROUND: &str = include_str!("practice.toml");
const PRACTICE_FLOOR: f64 = 120.0;
pub const SPEEDS: [f64; 4] = [1.0, 0.5, 0.25, 0.1];

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    /// One key, as `--set` would take it.
    Set(Key, String),
    /// The chosen key, up or down by a step.
    Nudge(f64),
    /// The next or the last key.
    Choose(isize),
    /// A preset's text; the empty one is the defaults.
    Load(&'static str),
    Undo,
    Redo,
    Swap,
    PlayAgain,
    Hold,
    Step,
    Slow,
    Rewind {
        seconds: f64,
    },
    Restart,
    Save,
    SaveTest,
    Close,
}

impl Request {
    pub fn of(control: Control, has_ctrl: bool) -> Option<Self> {
        Some(match (control, has_ctrl) {
            (Control::Key(KeyCode::KeyS), true) | (Control::Pad(Pad::North), _) => Self::Save,
            (Control::Key(KeyCode::KeyZ), true) | (Control::Pad(Pad::East), _) => Self::Undo,
            (Control::Key(KeyCode::KeyY), true) => Self::Redo,
            (Control::Key(KeyCode::KeyC), false) | (Control::Pad(Pad::LeftThumb), _) => Self::Swap,
            (Control::Key(KeyCode::KeyG), false) | (Control::Pad(Pad::RightThumb), _) => Self::PlayAgain,
            (Control::Key(KeyCode::KeyP), false) | (Control::Pad(Pad::LeftTrigger2), _) => Self::Hold,
            (Control::Key(KeyCode::KeyN), false) | (Control::Pad(Pad::RightTrigger2), _) => Self::Step,
            (Control::Key(KeyCode::KeyB), false) => Self::Rewind { seconds: 0.5 },
            (Control::Key(KeyCode::KeyV), false) => Self::Slow,
            (Control::Key(KeyCode::KeyT), false) => Self::SaveTest,
            (Control::Key(KeyCode::PageUp) | Control::Pad(Pad::DPadUp), _) => Self::Choose(-1),
            (Control::Key(KeyCode::PageDown) | Control::Pad(Pad::DPadDown), _) => Self::Choose(1),
            (Control::Key(KeyCode::Minus) | Control::Pad(Pad::LeftTrigger), _) => Self::Nudge(-1.0),
            (Control::Key(KeyCode::Equal) | Control::Pad(Pad::RightTrigger), _) => Self::Nudge(1.0),
            _ => return None,
        })
    }

    /// Whether holding its key repeats it.
    pub fn repeats(&self) -> bool {
        matches!(self, Self::Step | Self::Rewind { .. } | Self::Nudge(_) | Self::Choose(_))
    }
}

/// Which pair of jump keys the sliders set. The other pair follows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lead {
    #[default]
    HeightAndTime,
    SpeedAndGravity,
}

impl Lead {
    fn keys(self) -> [Key; 2] {
        match self {
            Self::HeightAndTime => [Key::JumpHeight, Key::TimeToJumpApex],
            Self::SpeedAndGravity => [Key::JumpSpeed, Key::Gravity],
        }
    }

    /// Whether `key` is of the other pair.
    pub fn is_followed_by(self, key: Key) -> bool {
        !self.keys().contains(&key)
            && [Self::HeightAndTime, Self::SpeedAndGravity].iter().any(|pair| pair.keys().contains(&key))
    }
}

/// The settings that change `key` and hold still whatever would otherwise move with it.
pub fn settings_for(tuning: &Tuning, key: Key, value: &str) -> Vec<String> {
    let partners: &[Key] = match key {
        Key::JumpSpeed | Key::Gravity => &[Key::JumpSpeed, Key::Gravity],
        Key::Tables | Key::Facts | Key::Operations => &[Key::Tables, Key::Facts, Key::Operations],
        _ => &[],
    };
    partners
        .iter()
        .map(|&partner| format!("{partner}={}", tuning.text(partner)))
        .chain([format!("{key}={value}")])
        .collect()
}

/// The apex of the tap's arc, in the hand.
#[derive(Debug, Clone, Copy)]
pub struct Grip {
    pub pointer: Vec2,
    pub height: f64,
    pub time: f64,
}

/// The three jumps of a tuning on level ground.
pub type Jumps = [Measured; 3];

pub fn jumps(tuning: &Tuning) -> Jumps {
    Press::ALL.map(|press| press.measure(tuning))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlay {
    Boxes,
    Windows,
    Route,
}

#[derive(Default)]
pub struct Lab {
    pub is_open: bool,
    pub undo: Vec<Tuning>,
    pub redo: Vec<Tuning>,
    /// The tuning before the last change.
    pub other: Option<(Tuning, Jumps)>,
    /// The one in play is the older of the two.
    pub is_swapped: bool,
    /// A drag is under way, and its changes are one step to undo.
    pub is_mid_gesture: bool,
    /// Keys that changed on disk while they had unsaved changes here.
    pub clashes: Vec<Key>,
    /// Why the last change was not taken.
    pub refusal: Option<Problems>,
    pub attempt: Option<Run>,
    pub solver: Option<Solver>,
    pub grip: Option<Grip>,
    pub lead: Lead,
    /// An index into [`SPEEDS`].
    pub slowness: usize,
    /// An index into [`Key::ALL`], for the keyboard and gamepad; `None` until they are used.
    pub chosen: Option<usize>,
    pub scrolls_to_chosen: bool,
    shown: Vec<Overlay>,
    /// Lists that are being typed.
    drafts: BTreeMap<Key, String>,
    measured: Option<(Tuning, Jumps)>,
    /// The three jumps from where the player last stood, in this world.
    arcs: Option<Jumps>,
}

impl Lab {
    /// Notes that the tuning is about to change from `old`.
    pub fn remember(&mut self, old: &Tuning) {
        self.undo.push(old.clone());
        self.redo.clear();
        self.compare_with(old);
    }

    pub fn compare_with(&mut self, old: &Tuning) {
        (self.other, self.is_swapped) = (Some((old.clone(), jumps(old))), false);
    }

    /// Keeps the arcs up to date. They stay put during a jump, to be seen against it.
    pub fn observe(&mut self, world: &World, facing: f32) {
        let tuning = world.setup().tuning();
        if self.measured.as_ref().is_none_or(|(measured, _)| measured != tuning) {
            (self.measured, self.arcs) = (Some((tuning.clone(), jumps(tuning))), None);
        }
        if world.player().state == State::Grounded && world.outcome() == Outcome::Running {
            let steering = Input { left: facing < 0.0, right: facing > 0.0, ..Input::NONE };
            self.arcs = Some(Press::ALL.map(|press| press.preview(world, steering)));
        }
        self.solver.iter_mut().for_each(Solver::poll);
    }
}
