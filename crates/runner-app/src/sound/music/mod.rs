//! The music of the endless run. It is played as it is asked for, so it follows the run's speed and district.

mod tunes;
mod voice;

use runner_core::{District, Key, Outcome, Tally, World};

use self::tunes::{STEPS_A_BAR, Tune};
use self::voice::{Timbre, Voice};

/// At the start of a run, and at top speed.
const SLOWEST_BEATS_A_MINUTE: f32 = 104.0;
const FASTEST_BEATS_A_MINUTE: f32 = 150.0;
const STEPS_A_BEAT: usize = 4;
/// The energy at which each part joins the bass and the ripple.
const DRUM_ENERGY: f32 = 0.03;
const MELODY_ENERGY: f32 = 0.12;
const CLAP_ENERGY: f32 = 0.35;
const SHAKER_ENERGY: f32 = 0.6;
const ECHO_ENERGY: f32 = 0.9;
/// A run that never speeds up has all its energy after this long.
const STEADY_BUILD_SECONDS: f64 = 90.0;

/// What the music should be like now.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Mood {
    district: District,
    /// From 0 at the start of a run, or after it, to 1 at top speed.
    energy: f32,
}

impl Mood {
    /// For an endless run.
    pub fn of(world: &World) -> Self {
        let tuning = world.setup().tuning();
        let gain = tuning[Key::MaxRunSpeed] - tuning[Key::RunSpeed];
        let energy = if world.outcome() != Outcome::Running {
            0.0
        } else if gain > 0.0 && tuning.is_on(Key::RunAcceleration) {
            (world.player().velocity.x - tuning[Key::RunSpeed]) / gain
        } else {
            world.seconds() / STEADY_BUILD_SECONDS
        };
        let district = world.tally().and_then(Tally::district).unwrap_or(District::OldTown);
        Self { district, energy: energy.clamp(0.0, 1.0) as f32 }
    }
}

#[derive(Default)]
pub struct Music {
    voices: Vec<Voice>,
    district: Option<District>,
    /// The next to be played, counted from the start of the tune.
    step: usize,
    samples_to_step: usize,
}

impl Music {
    /// The next `count` samples. With no `mood` the last notes ring out, and then there are no samples.
    pub fn play(&mut self, mood: Option<Mood>, count: usize, sample_rate: u32) -> Vec<f32> {
        if mood.is_none() && self.voices.is_empty() {
            return Vec::new();
        }
        let mut samples = vec![0.0; count];
        let mut rest = &mut samples[..];
        while !rest.is_empty() {
            if self.samples_to_step == 0 {
                self.samples_to_step = mood.map_or(rest.len(), |mood| self.strike(mood, sample_rate as f32));
            }
            let (now, later) = rest.split_at_mut(self.samples_to_step.min(rest.len()));
            for voice in &mut self.voices {
                voice.add_to(now);
            }
            self.voices.retain(|voice| !voice.is_over());
            self.samples_to_step -= now.len();
            rest = later;
        }
        samples
    }

    /// Begins the notes of one step, and returns how many samples that lasts.
    fn strike(&mut self, mood: Mood, sample_rate: f32) -> usize {
        // A new tune begins on a beat.
        if self.district != Some(mood.district) && self.step.is_multiple_of(STEPS_A_BEAT) {
            self.district = Some(mood.district);
            self.step = 0;
        }
        let tune = Tune::of(self.district.unwrap_or(mood.district));
        let bar = self.step / STEPS_A_BAR % tune.roots.len();
        let place = self.step % STEPS_A_BAR;
        let sign = |line: &str| line.as_bytes()[place];
        let note = |line: &str| sign(line).is_ascii_digit().then(|| sign(line) - b'0');
        let root = tune.roots[bar];

        let melody = note(tune.melody[bar]);
        let hit = |line: &str, hertz: f32| (sign(line) == b'x').then_some(hertz);
        let parts = [
            (0.0, Timbre::Bass, note(tune.bass).map(|note| tune.hertz(root + note, 0)), 0.2),
            (0.0, Timbre::Koto, note(tune.ripple).map(|note| tune.hertz(root + note, 1)), 0.07),
            (DRUM_ENERGY, Timbre::Drum, hit(tune.drum, 58.0), 0.26),
            (MELODY_ENERGY, tune.lead, melody.map(|note| tune.hertz(note, 2)), 0.13),
            (CLAP_ENERGY, Timbre::Clap, hit(tune.clap, 190.0), 0.12),
            (SHAKER_ENERGY, Timbre::Shaker, hit(tune.shaker, 0.0), 0.045),
            (ECHO_ENERGY, Timbre::Bell, melody.map(|note| tune.hertz(note, 3)), 0.04),
        ];
        for (least_energy, timbre, hertz, loudness) in parts {
            if let Some(hertz) = hertz.filter(|_| mood.energy >= least_energy) {
                self.voices.push(Voice::new(timbre, hertz, loudness, sample_rate));
            }
        }
        self.step = (self.step + 1) % (STEPS_A_BAR * tune.roots.len());
        let beats_a_minute = SLOWEST_BEATS_A_MINUTE + (FASTEST_BEATS_A_MINUTE - SLOWEST_BEATS_A_MINUTE) * mood.energy;
        ((60.0 / beats_a_minute / STEPS_A_BEAT as f32 * sample_rate) as usize).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 22_050;

    fn ten_seconds(district: District, energy: f32) -> Vec<f32> {
        Music::default().play(Some(Mood { district, energy }), 10 * RATE as usize, RATE)
    }

    fn power(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32
    }

    #[test]
    fn each_district_has_its_own_tune_which_grows_with_speed_and_never_clips() {
        let mut tunes = Vec::new();
        for &district in District::ALL {
            let [slow, faster, fastest] = [0.0, 0.5, 1.0].map(|energy| ten_seconds(district, energy));
            assert!(
                0.001 < power(&slow) && power(&slow) < power(&faster) && power(&faster) < power(&fastest),
                "{district:?}"
            );
            assert!(fastest.iter().all(|sample| sample.abs() < 1.0), "{district:?}");
            assert!(!tunes.contains(&fastest));
            tunes.push(fastest);
        }
    }

    #[test]
    fn it_is_the_same_however_it_is_cut_into_frames_and_then_rings_out() {
        let mood = Some(Mood { district: District::Harbour, energy: 0.7 });
        let mut music = Music::default();
        let pieces: Vec<_> = (0..700).flat_map(|frame| music.play(mood, 1 + frame % 500, RATE)).collect();
        let whole = ten_seconds(District::Harbour, 0.7);
        assert!(pieces.iter().zip(&whole).all(|(one, other)| (one - other).abs() < 0.002));

        let tail = music.play(None, 4 * RATE as usize, RATE);
        assert!(power(&tail[..500]) > 0.0 && tail[tail.len() - 1].abs() < 0.001);
        assert!(music.play(None, 100, RATE).is_empty());
    }
}
