//! How long the game's own part of each frame took, in flat memory.

use std::fmt;
use std::time::Duration;

const BUCKET: Duration = Duration::from_micros(50);
const BUCKETS: usize = 1000;

/// How many frames took each multiple of [`BUCKET`]. The last holds all the slower ones.
pub struct FrameTimes([u64; BUCKETS]);

impl Default for FrameTimes {
    fn default() -> Self {
        Self([0; BUCKETS])
    }
}

impl FrameTimes {
    pub fn add(&mut self, time: Duration) {
        self.0[(time.div_duration_f64(BUCKET) as usize).min(BUCKETS - 1)] += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&frames| frames == 0)
    }

    /// The time within which `share` of the frames were done.
    fn milliseconds(&self, share: f64) -> f64 {
        let wanted = share * self.0.iter().sum::<u64>() as f64;
        let mut frames = 0;
        let mut buckets = 0;
        while (frames as f64) < wanted {
            frames += self.0[buckets];
            buckets += 1;
        }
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
