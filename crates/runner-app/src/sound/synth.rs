//! Plucked notes and breaths of noise, as samples.

use std::f32::consts::TAU;

use crate::noise::noise;

pub const SAMPLE_RATE: u32 = 44_100;
/// A note swells from silence over this many samples, or it would click.
const ATTACK_SAMPLES: f32 = 120.0;
/// How far the hiss follows each new random value. Less is duller.
const HISS_BRIGHTNESS: f32 = 0.25;

#[derive(Debug, Clone, Copy)]
pub struct Note {
    /// Seconds into its sound.
    pub start: f32,
    pub seconds: f32,
    /// It glides from one pitch to the other.
    pub from_hertz: f32,
    pub to_hertz: f32,
    pub loudness: f32,
    /// How much hiss there is beside the tone.
    pub breath: f32,
}

impl Note {
    pub const fn plucked(hertz: f32) -> Self {
        Self { start: 0.0, seconds: 0.45, from_hertz: hertz, to_hertz: hertz, loudness: 0.3, breath: 0.0 }
    }

    fn add_to(&self, samples: &mut [f32]) {
        let length = count(self.seconds);
        let mut phase = 0.0_f32;
        let mut hiss = 0.0;
        for (index, sample) in samples[count(self.start)..][..length].iter_mut().enumerate() {
            let share = index as f32 / length as f32;
            let hertz = self.from_hertz * (self.to_hertz / self.from_hertz).powf(share);
            phase = (phase + TAU * hertz / SAMPLE_RATE as f32) % TAU;
            hiss += HISS_BRIGHTNESS * (2.0 * noise(index as i64, 0) - 1.0 - hiss);
            let envelope = (index as f32 / ATTACK_SAMPLES).min(1.0) * (1.0 - share).powi(3);
            // The octave above dies away first, as on a string.
            let tone = 0.8 * phase.sin() + 0.3 * (1.0 - share) * (2.0 * phase).sin();
            *sample += self.loudness * envelope * (tone + self.breath * hiss);
        }
    }
}

fn count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

pub fn render(notes: &[Note]) -> Vec<f32> {
    let length = notes.iter().map(|note| count(note.start) + count(note.seconds)).max().unwrap_or(0);
    let mut samples = vec![0.0; length];
    for note in notes {
        note.add_to(&mut samples);
    }
    samples
}
