//! Every sound in the game. `session::hearing` decides when most are heard.

mod music;
mod synth;

use std::f32::consts::PI;

pub use music::{Mood, Music};
use runner_core::Event;
use strum::VariantArray;
pub use synth::SAMPLE_RATE;

use self::synth::Note;

// One pentatonic scale on D, in hertz, so that any two notes sit well together.
const D3: f32 = 146.8;
const G3: f32 = 196.0;
const A3: f32 = 220.0;
const D4: f32 = 293.7;
const A4: f32 = 440.0;
const D5: f32 = 587.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const D6: f32 = 1174.7;
const G6: f32 = 1568.0;
const A6: f32 = 1760.0;

const JUMP: Note = Note { start: 0.0, seconds: 0.14, from_hertz: 294.0, to_hertz: 660.0, loudness: 0.35, breath: 0.35 };
const LAND: Note = Note { start: 0.0, seconds: 0.09, from_hertz: 147.0, to_hertz: 60.0, loudness: 0.5, breath: 0.5 };
const THUD: Note = Note { start: 0.0, seconds: 0.3, from_hertz: 110.0, to_hertz: 45.0, loudness: 0.5, breath: 0.8 };
const FALL: Note = Note { start: 0.04, seconds: 0.55, from_hertz: 440.0, to_hertz: 110.0, loudness: 0.28, breath: 0.0 };
const KICK: Note = Note { start: 0.0, seconds: 0.07, from_hertz: 294.0, to_hertz: 147.0, loudness: 0.3, breath: 1.5 };
const SKID: Note = Note { start: 0.0, seconds: 0.3, from_hertz: A5, to_hertz: E5, loudness: 0.07, breath: 5.0 };
const SCRAPE: Note = Note { start: 0.0, seconds: 0.35, from_hertz: A3, to_hertz: D3, loudness: 0.04, breath: 7.0 };
const BOING: Note = Note { start: 0.0, seconds: 0.4, from_hertz: D3, to_hertz: D6, loudness: 0.35, breath: 0.0 };
const CLINK: Note = Note { seconds: 0.3, loudness: 0.18, ..Note::plucked(A6) };
const RETURN: Note = Note { start: 0.16, seconds: 0.4, from_hertz: D4, to_hertz: D6, loudness: 0.22, breath: 0.6 };
const KNOCK: Note = Note { start: 0.0, seconds: 0.06, from_hertz: A4, to_hertz: D4, loudness: 0.28, breath: 0.8 };
const RUNG: Note = Note { seconds: 0.04, loudness: 0.14, breath: 1.0, ..Note::plucked(A4) };
const SWISH: Note = Note { start: 0.0, seconds: 0.2, from_hertz: D5, to_hertz: G3, loudness: 0.12, breath: 3.0 };
const CLANK: Note = Note { seconds: 0.22, loudness: 0.16, breath: 0.3, ..Note::plucked(G3) };
const RASP: Note = Note { start: 0.0, seconds: 0.06, from_hertz: A3, to_hertz: G3, loudness: 0.08, breath: 3.5 };
const GRAVEL: Note = Note { start: 0.0, seconds: 0.06, from_hertz: G3, to_hertz: D3, loudness: 0.035, breath: 8.0 };
const ZING: Note = Note { start: 0.0, seconds: 0.18, from_hertz: A4, to_hertz: A6, loudness: 0.2, breath: 1.0 };
const CRASH: Note = Note { start: 0.0, seconds: 0.35, from_hertz: A6, to_hertz: D6, loudness: 0.07, breath: 8.0 };
const GONG: Note = Note { seconds: 2.2, loudness: 0.16, breath: 0.1, ..Note::plucked(D3) };
const CAW: Note = Note { start: 0.0, seconds: 0.18, from_hertz: A5, to_hertz: D5, loudness: 0.12, breath: 2.5 };
const TRUNDLE: Note = Note { start: 0.0, seconds: 0.1, from_hertz: D3, to_hertz: 98.0, loudness: 0.18, breath: 1.2 };
const RUMBLE: Note = Note { start: 0.0, seconds: 1.6, from_hertz: 73.4, to_hertz: 49.0, loudness: 0.3, breath: 1.3 };
const CUE: Note = Note { seconds: 0.06, loudness: 0.35, ..Note::plucked(G6) };
const TICK: Note = Note { seconds: 0.05, loudness: 0.18, ..Note::plucked(G5) };

/// The fanfare for a new best waits this long for the sound of the run's end.
const FANFARE_WAIT_SECONDS: f32 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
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
    /// A foot against a wall, heard with the jump.
    Kick,
    Skid,
    /// The start of a slide down a wall.
    Slide,
    Bounce,
    Coin,
    Checkpoint,
    /// A death, and the return to a checkpoint.
    Respawn,
    /// Taking hold of a ladder.
    Grab,
    /// Each rung of a climb.
    Rung,
    /// Dropping through a one-way box.
    Drop,
    /// Stepping onto a moving platform.
    Board,
    /// A moving hazard has come near.
    Saw,
    /// Each step on a slope.
    Gravel,
    CloseCall,
    /// The window of a hall.
    Smash,
    /// The gate of a district.
    Gong,
    Mission,
    /// Crows are near.
    Caw,
    /// A barrel or a cart is near.
    Roll,
    /// A roof has begun to sink.
    Rumble,
}

impl Sound {
    pub const ALL: &[Sound] = Self::VARIANTS;

    pub(crate) fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Jumped => Self::Jump,
            Event::Landed | Event::Ceiling | Event::Carried => Self::Land,
            Event::Died => Self::Death,
            Event::AnsweredRight | Event::Finished => Self::Right,
            Event::AnsweredWrong => Self::Wrong,
            Event::Bounced => Self::Bounce,
            Event::Coin => Self::Coin,
            Event::Checkpoint => Self::Checkpoint,
            Event::Respawned => Self::Respawn,
            Event::Grabbed => Self::Grab,
            Event::Dropped => Self::Drop,
            Event::CloseCall => Self::CloseCall,
            Event::Smashed => Self::Smash,
            Event::Gate => Self::Gong,
            _ => return None,
        })
    }

    /// Mono samples, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        synth::render(&match self {
            Self::Jump => vec![JUMP],
            Self::Land => vec![LAND],
            Self::Death => vec![THUD, FALL],
            Self::Right => melody(0.0, 0.09, &[D5, A5]),
            Self::Wrong => melody(0.0, 0.14, &[A3, D3]),
            Self::NewBest => melody(FANFARE_WAIT_SECONDS, 0.085, &[D5, E5, G5, A5, D6]),
            Self::Cue => vec![CUE],
            Self::Menu => vec![TICK],
            Self::Kick => vec![KICK],
            Self::Skid => vec![SKID],
            Self::Slide => vec![SCRAPE],
            Self::Bounce => vec![BOING, Note { start: 0.05, loudness: 0.15, ..BOING }],
            Self::Coin => {
                vec![Note { seconds: 0.08, from_hertz: D6, to_hertz: D6, ..CLINK }, Note { start: 0.05, ..CLINK }]
            }
            Self::Checkpoint => melody(0.0, 0.07, &[D4, A4, D5, E5]),
            Self::Respawn => vec![THUD, RETURN],
            Self::Grab => vec![KNOCK, Note { start: 0.055, ..KNOCK }],
            Self::Rung => vec![RUNG],
            Self::Drop => vec![SWISH],
            Self::Board => vec![CLANK, Note { start: 0.03, from_hertz: E5, to_hertz: E5, loudness: 0.1, ..CLANK }],
            Self::Saw => buzz(),
            Self::Gravel => vec![GRAVEL],
            Self::CloseCall => vec![ZING, Note { start: 0.09, ..CLINK }],
            Self::Smash => {
                [vec![CRASH], melody(0.03, 0.04, &[A6, D6, G6, A6]).into_iter().map(tinkle).collect()].concat()
            }
            Self::Gong => [D3, A3, D4, E5].map(|hertz| Note { from_hertz: hertz, to_hertz: hertz, ..GONG }).into(),
            Self::Mission => melody(0.0, 0.08, &[G5, A5, D6, G6]),
            Self::Caw => vec![CAW, Note { start: 0.2, ..CAW }],
            Self::Roll => (0..6).map(|turn: u8| Note { start: 0.09 * f32::from(turn), ..TRUNDLE }).collect(),
            Self::Rumble => vec![RUMBLE],
        })
    }
}

/// Teeth going by, which swell and fade.
fn buzz() -> Vec<Note> {
    const TEETH: u8 = 16;
    const SECONDS_APART: f32 = 0.026;
    let tooth = |index: u8| {
        let swell = (PI * (f32::from(index) + 0.5) / f32::from(TEETH)).sin();
        Note { start: SECONDS_APART * f32::from(index), loudness: RASP.loudness * swell, ..RASP }
    };
    (0..TEETH).map(tooth).collect()
}

fn tinkle(note: Note) -> Note {
    Note { seconds: 0.2, loudness: 0.08, ..note }
}

fn melody(start: f32, seconds_apart: f32, pitches: &[f32]) -> Vec<Note> {
    let note = |(index, &pitch)| Note { start: start + seconds_apart * index as f32, ..Note::plucked(pitch) };
    pitches.iter().enumerate().map(note).collect()
}

#[test]
fn every_sound_is_audible_and_neither_clips_nor_clicks() {
    for sound in Sound::ALL {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{sound:?} clicks");
    }
}
