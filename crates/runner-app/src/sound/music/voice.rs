//! One note of the music as it sounds, a sample at a time. It is made while the game runs, so it uses no sine.

use crate::noise::noise;

/// It is dropped once it is this much quieter than it began.
const INAUDIBLE: f32 = 0.002;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Timbre {
    Bass,
    Koto,
    Flute,
    Reed,
    Anvil,
    Bell,
    Drum,
    Clap,
    Shaker,
}

struct Recipe {
    attack_seconds: f32,
    /// To fall to about a third.
    decay_seconds: f32,
    /// A second tone: its pitch and its loudness, as multiples of the first's.
    overtone: (f32, f32),
    /// The share of it that is hiss.
    hiss: f32,
    /// It starts this much higher, as a multiple, and falls as it fades.
    bend: f32,
}

impl Timbre {
    fn recipe(self) -> Recipe {
        let recipe = |attack_seconds, decay_seconds, overtone| Recipe {
            attack_seconds,
            decay_seconds,
            overtone,
            hiss: 0.0,
            bend: 0.0,
        };
        match self {
            Self::Bass => recipe(0.008, 0.17, (2.0, 0.55)),
            Self::Koto => recipe(0.003, 0.16, (3.0, 0.35)),
            Self::Flute => Recipe { hiss: 0.03, ..recipe(0.05, 0.3, (2.0, 0.15)) },
            Self::Reed => recipe(0.01, 0.13, (3.0, 0.55)),
            Self::Anvil => recipe(0.002, 0.14, (2.76, 0.5)),
            Self::Bell => recipe(0.003, 0.45, (4.0, 0.3)),
            Self::Drum => Recipe { bend: 1.3, ..recipe(0.002, 0.07, (1.5, 0.2)) },
            Self::Clap => Recipe { hiss: 0.75, ..recipe(0.002, 0.04, (1.6, 0.5)) },
            Self::Shaker => Recipe { hiss: 1.0, ..recipe(0.003, 0.016, (1.0, 0.0)) },
        }
    }
}

pub struct Voice {
    recipe: Recipe,
    loudness: f32,
    /// In cycles a sample.
    pitch: f32,
    /// Of the two tones, in turns.
    phases: [f32; 2],
    /// Each is from 0 to 1: the first rises, and the second falls.
    swell: f32,
    fade: f32,
    swell_step: f32,
    fade_factor: f32,
    age: i64,
}

impl Voice {
    pub fn new(timbre: Timbre, hertz: f32, loudness: f32, sample_rate: f32) -> Self {
        let recipe = timbre.recipe();
        Self {
            loudness,
            pitch: hertz / sample_rate,
            phases: [0.0; 2],
            swell: 0.0,
            fade: 1.0,
            swell_step: 1.0 / (recipe.attack_seconds * sample_rate),
            fade_factor: (-1.0 / (recipe.decay_seconds * sample_rate)).exp(),
            age: 0,
            recipe,
        }
    }

    pub fn is_over(&self) -> bool {
        self.fade < INAUDIBLE
    }

    pub fn add_to(&mut self, samples: &mut [f32]) {
        let Recipe { overtone: (ratio, brightness), hiss, bend, .. } = self.recipe;
        for sample in samples {
            let step = self.pitch * (1.0 + bend * self.fade * self.fade);
            for (phase, step) in self.phases.iter_mut().zip([step, ratio * step]) {
                *phase += step;
                if *phase >= 1.0 {
                    *phase -= 1.0;
                }
            }
            // The overtone dies away first, as on a string.
            let mut sound = wave(self.phases[0]) + brightness * self.fade * wave(self.phases[1]);
            if hiss > 0.0 {
                self.age += 1;
                sound += hiss * (2.0 * noise(self.age, 1) - 1.0 - sound);
            }
            self.swell = if self.swell < 1.0 { self.swell + self.swell_step } else { 1.0 };
            self.fade *= self.fade_factor;
            *sample += self.loudness * self.swell * self.fade * sound;
        }
    }
}

/// Two parabolas, which are nearly a sine.
fn wave(turns: f32) -> f32 {
    let x = 2.0 * turns - 1.0;
    4.0 * x * (1.0 - x.abs())
}
