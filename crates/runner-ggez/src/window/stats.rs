//! How long the game's own part of each frame took, in flat memory.

use std::fmt;
use std::time::Duration;

const BUCKET: Duration = Duration::from_micros(50);

pub struct FrameTimes([u64; 1000]);

impl FrameTimes {
    pub fn new() -> Self {
        Self([0; 1000])
    }

    pub fn add(&mut self, time: Duration) {
        self.0[(time.div_duration_f64(BUCKET) as usize).min(self.0.len() - 1)] += 1;
    }

    /// The time within which `share` of the frames were done.
    fn milliseconds(&self, share: f64) -> f64 {
        let wanted = share * self.0.iter().sum::<u64>() as f64;
        let buckets =
            (0..self.0.len()).take_while(|&below| (self.0[..below].iter().sum::<u64>() as f64) < wanted).count();
        buckets as f64 * BUCKET.as_secs_f64() * 1000.0
    }
}

impl fmt::Display for FrameTimes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "frames {}, own time median {:.2} ms, 99th percentile {:.2} ms",
            self.0.iter().sum::<u64>(),
            self.milliseconds(0.5),
            self.milliseconds(0.99)
        )
    }
}
