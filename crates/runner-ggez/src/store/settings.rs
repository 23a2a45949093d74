//! What the player has chosen.

use std::collections::BTreeMap;

use runner_core::Key;
use serde::{Deserialize, Serialize};

use crate::controls::Bindings;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Switch {
    Mute,
    Fullscreen,
    ReducedMotion,
    HighContrast,
    /// A sound when a jump's window opens.
    WindowCue,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub volume_percent: u8,
    pub speed_percent: u8,
    /// The switches that are on.
    pub switches: Vec<Switch>,
    pub keys: Bindings,
    /// Math Ninja's tuning keys as picked in its menu, each as `--set` would take it.
    pub quiz: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume_percent: 70,
            speed_percent: 100,
            switches: Vec::new(),
            keys: Bindings::default(),
            quiz: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const SLOWEST_PERCENT: u8 = 50;

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub fn flip(&mut self, switch: Switch) {
        match self.switches.iter().position(|&on| on == switch) {
            Some(index) => _ = self.switches.remove(index),
            None => self.switches.push(switch),
        }
    }

    /// From 0 to 1.
    pub fn volume(&self) -> f32 {
        if self.is_on(Switch::Mute) { 0.0 } else { f32::from(self.volume_percent.min(100)) / 100.0 }
    }

    /// Game seconds to a real one.
    pub fn speed(&self) -> f64 {
        f64::from(self.speed_percent.clamp(Self::SLOWEST_PERCENT, 100)) / 100.0
    }

    pub fn pick(&mut self, key: Key, value: String) {
        self.quiz.insert(key.name().to_owned(), value);
    }

    pub fn quiz_settings(&self) -> Vec<String> {
        self.quiz.iter().map(|(key, value)| format!("{key}={value}")).collect()
    }
}
