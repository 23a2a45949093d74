//! A tune for each district. Each has five notes, chosen to sit well with the game's other sounds.

use runner_core::District;

use super::voice::Timbre;

/// A tune is four bars of this many steps.
pub const STEPS_A_BAR: usize = 16;

/// In its lines, each character is a step: a digit is a note, counted up the scale, and `x` a drum. `.` is neither.
#[derive(Debug, PartialEq)]
pub struct Tune {
    /// Of the bass's lowest note, in hertz.
    pub key: f32,
    /// Semitones above that.
    pub scale: [u8; 5],
    /// For each bar, the note that the bass and the ripple count from.
    pub roots: [u8; 4],
    pub lead: Timbre,
    pub melody: [&'static str; 4],
    pub bass: &'static str,
    pub ripple: &'static str,
    pub drum: &'static str,
    pub clap: &'static str,
    pub shaker: &'static str,
}

const OLD_TOWN: Tune = Tune {
    key: 73.42,
    scale: [0, 2, 5, 7, 9],
    roots: [0, 2, 4, 3],
    lead: Timbre::Koto,
    melody: ["5..4.3..5...6.5.", "7..6.5..4...3...", "4..5.6..8.7.6.5.", "6...3.4.5......."],
    bass: "0.....0...3.0...",
    ripple: "0.3.5.3.0.3.5.3.",
    drum: "x.....x...x.....",
    clap: "....x.......x...",
    shaker: "x.xxx.x.x.xxx.xx",
};

const HARBOUR: Tune = Tune {
    key: 82.41,
    scale: [0, 3, 5, 7, 10],
    roots: [0, 0, 1, 4],
    lead: Timbre::Flute,
    melody: ["3..5..5.4.3.....", "2..3..0.1.2.....", "3..6..6.5.4.3...", "4..3..2.0......."],
    bass: "0..3..0.0..3..0.",
    ripple: "..3..5....3..5..",
    drum: "x..x....x..x....",
    clap: "......x.......x.",
    shaker: "x.xx.xx.x.xx.xx.",
};

const NIGHT_MARKET: Tune = Tune {
    key: 98.0,
    scale: [0, 2, 4, 7, 9],
    roots: [0, 4, 1, 3],
    lead: Timbre::Reed,
    melody: ["5.5.43.5..6.5...", "4.4.32.4..5.4...", "6.6.54.6..7.6.5.", "3.4.5.3.1.2.0..."],
    bass: "0.5.0.5.0.5.0.5.",
    ripple: "035303530353.5.3",
    drum: "x...x...x...x...",
    clap: "....x.......x..x",
    shaker: "..x...x...x...xx",
};

const FOUNDRY: Tune = Tune {
    key: 73.42,
    scale: [0, 3, 5, 7, 10],
    roots: [0, 0, 1, 2],
    lead: Timbre::Anvil,
    melody: ["0..0..3.2.0.....", "0..0..4.3.2.1...", "5..5..4.3.4.....", "3.2.1.2.3...0..."],
    bass: "00.0..0.00.0..4.",
    ripple: "5...5.3.5...5.3.",
    drum: "x..x..x.x.....x.",
    clap: "....x.......x.x.",
    shaker: "xx.xxx.xxx.xxx.x",
};

const PEAKS: Tune = Tune {
    key: 110.0,
    scale: [0, 2, 5, 7, 10],
    roots: [0, 2, 4, 2],
    lead: Timbre::Bell,
    melody: ["5.......3...4...", "2.....3.5.......", "6.......5...4...", "3...1...0......."],
    bass: "0.......3.......",
    ripple: "0.2.3.5.7.5.3.2.",
    drum: "x.........x.....",
    clap: "........x.......",
    shaker: "x.x.x.x.x.x.x.xx",
};

impl Tune {
    pub fn of(district: District) -> &'static Self {
        match district {
            District::Harbour => &HARBOUR,
            District::NightMarket => &NIGHT_MARKET,
            District::Foundry => &FOUNDRY,
            District::Peaks => &PEAKS,
            _ => &OLD_TOWN,
        }
    }

    /// Of a note of the scale, `octaves` up.
    pub fn hertz(&self, note: u8, octaves: u8) -> f32 {
        let notes = self.scale.len() as u8;
        let semitones = self.scale[usize::from(note % notes)] + 12 * (note / notes + octaves);
        self.key * (f32::from(semitones) / 12.0).exp2()
    }
}

#[test]
fn every_line_is_one_bar_of_notes_or_of_drums() {
    for tune in District::ALL.iter().map(|&district| Tune::of(district)) {
        let is_a_bar_of =
            |line: &str, signs: &str| line.len() == STEPS_A_BAR && line.chars().all(|sign| signs.contains(sign));
        assert!(tune.melody.iter().chain([&tune.bass, &tune.ripple]).all(|line| is_a_bar_of(line, ".0123456789")));
        assert!([tune.drum, tune.clap, tune.shaker].iter().all(|line| is_a_bar_of(line, ".x")));
    }
}
