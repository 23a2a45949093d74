//! The settings.

use super::menu::{Dial, Item, Sheet};
use super::{Command, Page};
use crate::records::{Choice, Settings, Switch};
use crate::view::cards::{Prose, TITLE};

const VOLUME: Dial = Dial { least: 0.0, most: 100.0, step: 10.0 };
const SPEED: Dial = Dial { least: Settings::SLOWEST_PERCENT as f64, most: 100.0, step: 10.0 };

pub fn sheet(settings: &Settings) -> Sheet {
    let switch = |label: &str, switch| {
        let state = if settings.is_on(switch) { "✓ on" } else { "off" };
        Item::new(label, Command::Choose(settings.flipped(switch))).with_value(state)
    };
    let set_volume = |percent: f64| Command::Choose(Choice::VolumePercent(percent as u8));
    let set_music = |percent: f64| Command::Choose(Choice::MusicPercent(percent as u8));
    let set_speed = |percent: f64| Command::Choose(Choice::SpeedPercent(percent as u8));
    Sheet::new(Prose::new("Settings", TITLE)).list([
        VOLUME.item("Volume", settings.volume_percent().into(), "%", set_volume),
        VOLUME.item("Music", settings.music_percent().into(), "%", set_music),
        switch("Mute", Switch::Mute),
        SPEED.item("Game speed", settings.speed_percent().into(), "%", set_speed),
        switch("A sound when it is time to jump", Switch::WindowCue),
        switch("Reduced motion", Switch::ReducedMotion),
        switch("High contrast", Switch::HighContrast),
        switch("Fullscreen", Switch::Fullscreen),
        Item::new("Keys", Command::Open(Page::Keys)),
        Item::back(),
    ])
}
