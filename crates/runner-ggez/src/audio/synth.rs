//! Every sound in the game, made from plucked notes and breaths of noise.

use std::f32::consts::TAU;

use runner_core::Event;

use crate::view::noise;

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Jump,
    Land,
    Death,
    Right,
    Wrong,
    NewBest,
    /// A jump's window has opened.
    Cue,
    Menu,
}

impl Sound {
    pub const ALL: [Sound; 8] =
        [Self::Jump, Self::Land, Self::Death, Self::Right, Self::Wrong, Self::NewBest, Self::Cue, Self::Menu];

    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Jumped => Self::Jump,
            Event::Landed | Event::Ceiling | Event::Carried => Self::Land,
            Event::Died => Self::Death,
            Event::AnsweredRight | Event::Finished => Self::Right,
            Event::AnsweredWrong => Self::Wrong,
            _ => return None,
        })
    }

    /// Mono samples.
    pub fn samples(self) -> Vec<f32> {
        // The notes are of one pentatonic scale on D, so that any two sit well together.
        let melody = |pitches: &[f32], apart: f32| {
            pitches
                .iter()
                .zip(0_u8..)
                .map(|(&pitch, index)| note(apart * f32::from(index), 0.45, pitch, pitch, 0.3))
                .collect()
        };
        let notes: Vec<Note> = match self {
            Self::Jump => vec![Note { breath: 0.35, ..note(0.0, 0.14, 294.0, 660.0, 0.35) }],
            Self::Land => vec![Note { breath: 0.5, ..note(0.0, 0.09, 147.0, 60.0, 0.5) }],
            Self::Death => {
                vec![Note { breath: 0.8, ..note(0.0, 0.3, 110.0, 45.0, 0.5) }, note(0.04, 0.55, 440.0, 110.0, 0.28)]
            }
            Self::Right => melody(&[587.3, 880.0], 0.09),
            Self::Wrong => melody(&[220.0, 146.8], 0.14),
            Self::NewBest => melody(&[587.3, 659.3, 784.0, 880.0, 1174.7], 0.085)
                .into_iter()
                .map(|note: Note| Note { start: note.start + 0.3, ..note })
                .collect(),
            Self::Cue => vec![note(0.0, 0.06, 1568.0, 1568.0, 0.35)],
            Self::Menu => vec![note(0.0, 0.05, 784.0, 784.0, 0.18)],
        };
        let count = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let mut samples =
            vec![0.0; notes.iter().map(|note| count(note.start) + count(note.seconds)).max().unwrap_or(0)];
        for note in notes {
            let (length, mut phase, mut hiss) = (count(note.seconds), 0.0_f32, 0.0);
            for (index, sample) in samples[count(note.start)..][..length].iter_mut().enumerate() {
                let share = index as f32 / length as f32;
                phase = (phase
                    + TAU * note.from_hertz * (note.to_hertz / note.from_hertz).powf(share) / SAMPLE_RATE as f32)
                    % TAU;
                hiss += 0.25 * (2.0 * noise(index as i64, 0) - 1.0 - hiss);
                // It starts and ends at silence, or it would click.
                let envelope = (index as f32 / 120.0).min(1.0) * (1.0 - share).powi(3);
                let tone = 0.8 * phase.sin() + 0.3 * (1.0 - share) * (2.0 * phase).sin();
                *sample += note.loudness * envelope * (tone + note.breath * hiss);
            }
        }
        samples
    }
}

#[derive(Clone, Copy)]
struct Note {
    start: f32,
    seconds: f32,
    from_hertz: f32,
    to_hertz: f32,
    loudness: f32,
    breath: f32,
}

fn note(start: f32, seconds: f32, from_hertz: f32, to_hertz: f32, loudness: f32) -> Note {
    Note { start, seconds, from_hertz, to_hertz, loudness, breath: 0.0 }
}

#[test]
fn every_sound_is_audible_and_neither_clips_nor_clicks() {
    for sound in Sound::ALL {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!(
            (0.1..1.0).contains(&peak) && samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
            "{sound:?} peaks at {peak}"
        );
    }
}
