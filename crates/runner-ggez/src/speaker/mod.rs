//! Plays sounds whenever the machine can, on a thread of its own, since opening a device may take a while.

mod device;
mod music;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use runner_app::Sound;
use runner_io::say;

use self::device::Device;
use self::music::Queue;

/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(2);

/// How long a sound takes to come out of the device in use.
#[derive(Debug, Clone, Default)]
pub struct Delay(Arc<AtomicU64>);

impl Delay {
    pub fn get(&self) -> Duration {
        Duration::from_micros(self.0.load(Ordering::Relaxed))
    }

    fn set(&self, delay: Duration) {
        self.0.store(delay.as_micros() as u64, Ordering::Relaxed);
    }
}

pub struct Speaker {
    sounds: Sender<(Sound, f32)>,
    music: Queue,
}

impl Speaker {
    pub fn start(delay: Delay) -> Self {
        let (sender, sounds) = mpsc::channel();
        let music = Queue::default();
        let for_the_device = music.clone();
        std::thread::spawn(move || {
            let mut socket = Socket::default();
            loop {
                let open = || {
                    let output = Device::open()?.with_music(&for_the_device);
                    // What was asked for while the device opened is out of date.
                    while sounds.try_recv().is_ok() {}
                    Some(output)
                };
                if let Some(news) = socket.tend(Instant::now(), Device::is_lost, open) {
                    say!("{news}");
                }
                if let Some(device) = &socket.device {
                    delay.set(device.delay());
                }
                match (sounds.recv_timeout(RETRY), &socket.device) {
                    (Ok((sound, gain)), Some(device)) => device.play(sound, gain),
                    (Err(RecvTimeoutError::Disconnected), _) => return,
                    _ => {}
                }
            }
        });
        Self { sounds: sender, music }
    }

    /// Asks `make` for as many samples of music as the device is short of.
    pub fn feed_music(&self, make: impl FnOnce(usize) -> Vec<f32>) {
        self.music.fill(make);
    }

    pub fn play(&self, sound: Sound, gain: f32) {
        if gain > 0.0 {
            _ = self.sounds.send((sound, gain));
        }
    }
}

/// The place of a device that may come and go.
struct Socket<D> {
    device: Option<D>,
    last_try: Option<Instant>,
    has_said_silent: bool,
}

impl<D> Default for Socket<D> {
    fn default() -> Self {
        Self { device: None, last_try: None, has_said_silent: false }
    }
}

impl<D> Socket<D> {
    /// Replaces a device that is lost or missing, and returns what the player should be told of that.
    fn tend(
        &mut self,
        now: Instant,
        is_lost: fn(&D) -> bool,
        open: impl FnOnce() -> Option<D>,
    ) -> Option<&'static str> {
        if self.device.as_ref().is_some_and(is_lost) {
            self.device = None;
        }
        if self.device.is_some() || self.last_try.is_some_and(|last| now < last + RETRY) {
            return None;
        }
        self.last_try = Some(now);
        self.device = open();
        let is_silent = self.device.is_none();
        if is_silent == self.has_said_silent {
            return None;
        }
        self.has_said_silent = is_silent;
        Some(if is_silent { "no sound device: playing silently" } else { "a sound device is back" })
    }
}

#[test]
fn a_lost_device_is_reported_once_and_opened_again_when_it_returns() {
    let start = Instant::now();
    let mut socket = Socket::default();
    let mut tend = |seconds: u64, is_plugged_in: bool| {
        let is_lost: fn(&()) -> bool = if is_plugged_in { |()| false } else { |()| true };
        let news = socket.tend(start + Duration::from_secs(seconds), is_lost, || is_plugged_in.then_some(()));
        (news, socket.device.is_some())
    };
    assert_eq!(tend(0, true), (None, true));
    assert_eq!(tend(10, false), (Some("no sound device: playing silently"), false));
    assert_eq!(tend(12, false), (None, false));
    assert_eq!(tend(13, true), (None, false), "it is not asked more often than every two seconds");
    assert_eq!(tend(14, true), (Some("a sound device is back"), true));
}
