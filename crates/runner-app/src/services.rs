//! What every part of the game may use: the host, the records, the line of news and the speaker.

use crate::assignment::Assignment;
use crate::host::{Errand, Host};
use crate::input::Device;
use crate::layout::Form;
use crate::picture::{Color, Picture};
use crate::records::{Feel, Records, Settings};
use crate::sound::Sound;
use crate::view::palette::{DANGER, GOLD, SCARF};
use crate::view::{Outfit, cards};

const NOTICE_SECONDS: f64 = 6.0;
const WARNING_SECONDS: f64 = 12.0;

struct Notice {
    text: String,
    accent: Color,
    /// How long it stays.
    seconds: f64,
    seconds_shown: f64,
}

impl Notice {
    fn new(text: String, accent: Color, seconds: f64) -> Self {
        Self { text, accent, seconds, seconds_shown: 0.0 }
    }
}

pub struct Services {
    pub host: Box<dyn Host>,
    pub records: Records,
    /// What the last press came from.
    pub device: Device,
    /// The one in force. The settings may remember another, which a named tuning has overruled.
    pub feel: Option<Feel>,
    /// With one, the game plays only that, and the lab is locked.
    pub assignment: Option<Assignment>,
    notice: Option<Notice>,
    sounds: Vec<Sound>,
    errand: Option<Errand>,
}

impl Services {
    pub fn new(host: Box<dyn Host>, records: Records, device: Device) -> Self {
        Self { host, records, device, feel: None, assignment: None, notice: None, sounds: Vec::new(), errand: None }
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
    pub fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(text.into(), SCARF, NOTICE_SECONDS));
    }

    /// The same, without hiding a caution of this very moment.
    pub fn notify_above_cautions(&mut self, text: &str) {
        match &mut self.notice {
            Some(notice) if notice.seconds_shown == 0.0 && notice.accent == GOLD => {
                notice.text = format!("{text}\n{}", notice.text);
            }
            _ => self.notify(text),
        }
    }

    /// Says on screen, and in the terminal, that something went wrong.
    pub fn warn(&mut self, text: impl ToString) {
        let text = text.to_string();
        self.host.say(&text);
        self.notice = Some(Notice::new(text, DANGER, WARNING_SECONDS));
    }

    /// Says in the terminal, and on screen under any news of this moment, that something may not be as it was meant.
    pub fn caution(&mut self, text: &str) {
        self.host.say(&format!("warning: {text}"));
        self.show_caution(text);
    }

    /// The same, on screen alone.
    pub fn show_caution(&mut self, text: &str) {
        match &mut self.notice {
            Some(notice) if notice.seconds_shown == 0.0 => {
                notice.text += &format!("\n{text}");
                notice.seconds = WARNING_SECONDS;
            }
            _ => self.notice = Some(Notice::new(text.to_owned(), GOLD, WARNING_SECONDS)),
        }
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Ages the notice, and passes on what has gone wrong with the records.
    pub fn update(&mut self, seconds: f64) {
        if let Some(notice) = &mut self.notice {
            notice.seconds_shown += seconds;
            if notice.seconds_shown >= notice.seconds {
                self.notice = None;
            }
        }
        for news in self.records.take_news() {
            self.warn(news);
        }
    }

    pub fn draw_notice(&self, picture: &mut Picture, form: Form) {
        if let Some(notice) = &self.notice {
            cards::notice(picture, &notice.text, notice.accent, form);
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
