//! An open sound device.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};
use runner_app::{SAMPLE_RATE, Sound};

use super::music::Queue;

/// Frames in a buffer: about 11 ms, or for a device that refuses that, rodio's usual 43 ms.
const BUFFER_FRAMES: [u32; 2] = [512, 2048];
/// A sound waits for between one buffer and two.
const BUFFERS_OF_DELAY: f64 = 1.5;

pub struct Device {
    sink: MixerDeviceSink,
    buffer_frames: u32,
    is_lost: Arc<AtomicBool>,
    sounds: HashMap<Sound, SamplesBuffer>,
}

impl Device {
    /// The default device, or else any that works.
    pub fn open() -> Option<Self> {
        // ALSA would print a screenful of errors at each failure.
        #[cfg(target_os = "linux")]
        let _errors = alsa::Output::local_error_handler();
        let host = cpal::default_host();
        let open =
            |device: cpal::Device| BUFFER_FRAMES.into_iter().find_map(|frames| Self::with_buffer(&device, frames));
        // The first plays nothing, and the second prints its own errors when its server is not there.
        let is_real = |device: &cpal::Device| {
            device
                .description()
                .is_ok_and(|about| about.driver().is_some_and(|driver| !["null", "jack"].contains(&driver)))
        };
        host.default_output_device()
            .and_then(open)
            .or_else(|| host.output_devices().ok()?.filter(is_real).find_map(open))
    }

    fn with_buffer(device: &cpal::Device, buffer_frames: u32) -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        let on_error = move |error: cpal::Error| {
            let plays_on =
                matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
            flag.fetch_or(!plays_on, Ordering::Relaxed);
        };
        let builder = DeviceSinkBuilder::from_device(device.clone()).ok()?;
        let builder = builder.with_buffer_size(BufferSize::Fixed(buffer_frames)).with_error_callback(on_error);
        let mut sink = builder.open_stream().ok()?;
        sink.log_on_drop(false);
        let rate = NonZero::new(SAMPLE_RATE)?;
        let mono = |&sound: &Sound| (sound, SamplesBuffer::new(NonZero::<u16>::MIN, rate, sound.samples()));
        Some(Self { sink, buffer_frames, is_lost, sounds: Sound::ALL.iter().map(mono).collect() })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub fn delay(&self) -> Duration {
        let rate = f64::from(self.sink.config().sample_rate().get());
        Duration::from_secs_f64(BUFFERS_OF_DELAY * f64::from(self.buffer_frames) / rate)
    }

    pub fn with_music(self, music: &Queue) -> Self {
        self.sink.mixer().add(music.source());
        self
    }

    pub fn play(&self, sound: Sound, gain: f32) {
        self.sink.mixer().add(self.sounds[&sound].clone().amplify(gain));
    }
}
