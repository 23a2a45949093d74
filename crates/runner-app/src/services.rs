//! What every part of the game may use: the host, the records, the line of news and the speaker.

use crate::assignment::Assignment;
use crate::host::{Errand, Host};
use crate::input::Device;
use crate::notices::{Notices, Urgency};
use crate::records::{Feel, Records, Settings};
use crate::sound::Sound;
use crate::view::Outfit;

pub struct Services {
    pub host: Box<dyn Host>,
    pub records: Records,
    /// What the last press came from.
    pub device: Device,
    /// The one in force. The settings may remember another, which a named tuning has overruled.
    pub feel: Option<Feel>,
    /// With one, the game plays only that, and the lab is locked.
    pub assignment: Option<Assignment>,
    pub notices: Notices,
    sounds: Vec<Sound>,
    errand: Option<Errand>,
}

impl Services {
    pub fn new(host: Box<dyn Host>, records: Records, device: Device) -> Self {
        Self {
            host,
            records,
            device,
            feel: None,
            assignment: None,
            notices: Notices::default(),
            sounds: Vec::new(),
            errand: None,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.records.settings()
    }

    pub fn has_unlocked(&self, outfit: Outfit) -> bool {
        self.records.feats().missions_done() >= outfit.price()
    }

    pub fn outfit(&self) -> Outfit {
        let chosen = Outfit::ALL.iter().copied().find(|outfit| self.settings().outfit() == Some(outfit.name()));
        chosen.filter(|&outfit| self.has_unlocked(outfit)).unwrap_or_default()
    }

    /// Shows a line of news for a while.
    pub fn notify(&mut self, text: impl AsRef<str>) {
        self.notices.show(text.as_ref(), Urgency::News);
    }

    /// Says on screen, and in the terminal, that something went wrong.
    pub fn warn(&mut self, text: impl ToString) {
        let text = text.to_string();
        self.host.say(&text);
        self.notices.show(&text, Urgency::Warning);
    }

    /// Says on screen, and in the terminal, that something may not be as it was meant.
    pub fn caution(&mut self, text: &str) {
        self.host.say(&format!("warning: {text}"));
        self.notices.show(text, Urgency::Caution);
    }

    /// Ages the notice, and passes on what has gone wrong with the records.
    pub fn update(&mut self, seconds: f64) {
        self.notices.age(seconds);
        for news in self.records.take_news() {
            self.warn(news);
        }
    }

    pub fn ask_for(&mut self, errand: Errand) {
        self.errand = Some(errand);
    }

    pub fn take_errand(&mut self) -> Option<Errand> {
        self.errand.take()
    }

    pub fn sound(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }
}
