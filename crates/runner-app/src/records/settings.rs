//! What the player has chosen.

use std::collections::BTreeMap;

use runner_core::Key;
use serde::{Deserialize, Serialize};

use super::file::OwnFile;
use crate::input::{Action, Bindings, Code};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Switch {
    Mute,
    Fullscreen,
    ReducedMotion,
    HighContrast,
    /// A sound when a jump's window opens.
    WindowCue,
}

/// One choice. It is stored by itself, so that two copies of the game keep each other's.
#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    On(Switch),
    Off(Switch),
    VolumePercent(u8),
    MusicPercent(u8),
    SpeedPercent(u8),
    /// By its name.
    Outfit(&'static str),
    Bind(Action, Code),
    UsualKeys,
    /// A preset by its name, or with none, the tuning file.
    Feel(Option<String>),
    /// A key of the quiz, and its value as `--set` would take it.
    Pick(Key, String),
    /// The picks were made over the file's quiz `was`, and now lie over `now`. Any made over another are dropped.
    PicksOver {
        was: String,
        now: String,
    },
    /// These keys of the quiz are the tuning file's again.
    Unpick(Vec<Key>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    volume_percent: u8,
    /// Of the volume. This and the outfit are written only once chosen, since the first release knows neither.
    music_percent: Option<u8>,
    outfit: Option<String>,
    speed_percent: u8,
    /// The switches that are on.
    switches: Vec<Switch>,
    /// The preset that plays in place of the tuning file.
    feel: Option<String>,
    /// What the tuning file said of the quiz when it was picked. The first release did not write it.
    quiz_picked_over: Option<String>,
    keys: Bindings,
    /// Math Ninja's tuning keys as picked in its menu.
    quiz: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume_percent: 70,
            music_percent: None,
            outfit: None,
            speed_percent: 100,
            switches: Vec::new(),
            feel: None,
            quiz_picked_over: None,
            keys: Bindings::default(),
            quiz: BTreeMap::new(),
        }
    }
}

impl OwnFile for Settings {
    const NAME: &'static str = "settings.toml";
}

impl Settings {
    pub const SLOWEST_PERCENT: u8 = 50;
    const USUAL_MUSIC_PERCENT: u8 = 70;

    pub(super) fn apply(&mut self, choice: &Choice) {
        match choice {
            &Choice::On(switch) if self.is_on(switch) => {}
            &Choice::On(switch) => self.switches.push(switch),
            Choice::Off(switch) => self.switches.retain(|on| on != switch),
            &Choice::VolumePercent(percent) => self.volume_percent = percent,
            &Choice::MusicPercent(percent) => self.music_percent = Some(percent),
            &Choice::Outfit(name) => self.outfit = Some(name.to_owned()),
            &Choice::SpeedPercent(percent) => self.speed_percent = percent,
            &Choice::Bind(action, key) => self.keys.bind(action, key),
            Choice::UsualKeys => self.keys = Bindings::default(),
            Choice::Feel(name) => self.feel.clone_from(name),
            Choice::Pick(key, value) => _ = self.quiz.insert(key.name().to_owned(), value.clone()),
            Choice::PicksOver { was, now } => {
                if self.quiz_picked_over.replace(now.clone()).is_some_and(|over| over != *was) {
                    self.quiz.clear();
                }
            }
            Choice::Unpick(keys) => {
                self.quiz.retain(|name, _| Key::named(name).is_some_and(|key| !keys.contains(&key)))
            }
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    /// The choice that turns `switch` the other way.
    pub fn flipped(&self, switch: Switch) -> Choice {
        if self.is_on(switch) { Choice::Off(switch) } else { Choice::On(switch) }
    }

    pub fn volume_percent(&self) -> u8 {
        self.volume_percent.min(100)
    }

    /// What to multiply samples by. It is squared, so that each step of the setting sounds about as large.
    pub fn gain(&self) -> f32 {
        let volume = if self.is_on(Switch::Mute) { 0.0 } else { f32::from(self.volume_percent()) / 100.0 };
        volume * volume
    }

    pub fn music_percent(&self) -> u8 {
        self.music_percent.unwrap_or(Self::USUAL_MUSIC_PERCENT).min(100)
    }

    /// Like [`Self::gain`], for the music.
    pub fn music_gain(&self) -> f32 {
        self.gain() * (f32::from(self.music_percent()) / 100.0).powi(2)
    }

    pub fn outfit(&self) -> Option<&str> {
        self.outfit.as_deref()
    }

    pub fn speed_percent(&self) -> u8 {
        self.speed_percent.clamp(Self::SLOWEST_PERCENT, 100)
    }

    /// Game seconds to a real one.
    pub fn speed(&self) -> f64 {
        f64::from(self.speed_percent()) / 100.0
    }

    pub fn feel(&self) -> Option<&str> {
        self.feel.as_deref()
    }

    pub fn keys(&self) -> &Bindings {
        &self.keys
    }

    pub fn picked_over(&self) -> Option<&str> {
        self.quiz_picked_over.as_deref()
    }

    /// The quiz's picks, as `--set` would take them.
    pub fn picks(&self) -> Vec<String> {
        self.quiz.iter().map(|(key, value)| format!("{key}={value}")).collect()
    }
}
