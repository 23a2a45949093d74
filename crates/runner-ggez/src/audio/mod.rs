//! Plays sounds, if the machine can.

mod synth;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
pub use synth::Sound;

pub struct Speaker {
    sink: MixerDeviceSink,
    sounds: [SamplesBuffer; Sound::ALL.len()],
}

impl Speaker {
    /// `None` if there is nothing to play through.
    pub fn open() -> Option<Self> {
        let mut sink = might_have_sound().then(DeviceSinkBuilder::open_default_sink)?.ok()?;
        sink.log_on_drop(false);
        let rate = NonZero::new(synth::SAMPLE_RATE)?;
        Some(Self {
            sink,
            sounds: Sound::ALL.map(|sound| SamplesBuffer::new(NonZero::<u16>::MIN, rate, sound.samples())),
        })
    }

    pub fn play(&self, sound: Sound, volume: f32) {
        if volume > 0.0 {
            // Squared, so that each step of the setting sounds about as large.
            self.sink.mixer().add(self.sounds[sound as usize].clone().amplify(volume * volume));
        }
    }
}

/// With no card, server or configuration, ALSA prints a screenful of errors before it fails, so it is not asked.
fn might_have_sound() -> bool {
    let under = |variable: &str, name: &str| std::env::var_os(variable).map(|folder| Path::new(&folder).join(name));
    let places = [
        under("XDG_RUNTIME_DIR", "pulse"),
        under("XDG_RUNTIME_DIR", "pipewire-0"),
        under("HOME", ".asoundrc"),
        under("HOME", ".config/alsa"),
    ];
    !cfg!(target_os = "linux")
        || ["PULSE_SERVER", "PIPEWIRE_REMOTE", "ALSA_CONFIG_PATH"]
            .iter()
            .any(|variable| std::env::var_os(variable).is_some())
        || places
            .into_iter()
            .flatten()
            .chain(["/dev/snd", "/etc/asound.conf"].map(PathBuf::from))
            .any(|path| path.exists())
}
