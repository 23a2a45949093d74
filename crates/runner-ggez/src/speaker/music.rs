//! The music that the game has made, and the device has yet to play.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use runner_app::SAMPLE_RATE;

/// A sixth of a second: enough to outlast a slow frame.
const SAMPLES_AHEAD: usize = SAMPLE_RATE as usize / 6;
/// The device takes this many at a time, so that it seldom waits for the lock.
const BATCH: usize = 256;

#[derive(Debug, Clone, Default)]
pub struct Queue(Arc<Mutex<VecDeque<f32>>>);

impl Queue {
    fn samples(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tops it up with as many samples as `make` is asked for.
    pub fn fill(&self, make: impl FnOnce(usize) -> Vec<f32>) {
        let room = SAMPLES_AHEAD.saturating_sub(self.samples().len());
        let samples = make(room);
        self.samples().extend(samples);
    }

    /// What a device plays for as long as it is open.
    pub fn source(&self) -> Feed {
        Feed { queue: self.clone(), batch: VecDeque::with_capacity(BATCH) }
    }
}

pub struct Feed {
    queue: Queue,
    batch: VecDeque<f32>,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.batch.is_empty() {
            let mut samples = self.queue.samples();
            self.batch.extend((0..BATCH).map(|_| samples.pop_front().unwrap_or(0.0)));
        }
        self.batch.pop_front()
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        NonZero::new(SAMPLE_RATE).expect("the rate is not zero")
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[test]
fn the_device_gets_each_sample_in_order_and_then_silence() {
    let queue = Queue::default();
    let mut feed = queue.source();
    queue.fill(|room| (0..room).map(|index| index as f32).collect());
    queue.fill(|room| vec![-1.0; room]);
    assert!(feed.by_ref().take(SAMPLES_AHEAD).eq((0..SAMPLES_AHEAD).map(|index| index as f32)));
    assert!(feed.take(1000).all(|sample| sample == 0.0));
}
