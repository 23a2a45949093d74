//! A level's pieces as a replay holds them, one a line. Edges are stored, not sizes, so that no bit is lost to a sum.

use strum::VariantArray;

use super::{Level, LevelBuilder, Material};
use crate::rect::Rect;
use crate::text::same_name;

impl Level {
    /// What the words of a record are.
    pub(crate) const RECORD_LEGEND: &str = "kind left right bottom top";

    /// A line for each piece. Fingerprints are made from this text, so it must never change.
    pub(crate) fn to_records(&self) -> String {
        let mut text = String::new();
        for piece in &self.pieces {
            let Rect { left, right, bottom, top } = piece.area;
            text += &format!("{} {left} {right} {bottom} {top}\n", piece.material.name());
        }
        text
    }
}

impl LevelBuilder {
    /// Adds the piece of one line of [`Level::to_records`], or says what is wrong with it.
    pub fn add_record(&mut self, words: &[&str]) -> Result<(), String> {
        let Some(&material) = Material::VARIANTS.iter().find(|material| same_name(material.name(), words[0])) else {
            return Err(format!("unknown record `{}`", words[0]));
        };
        let [_, left, right, bottom, top] = words else { return Err("this line should have 4 numbers".to_owned()) };
        let area = Rect { left: edge(left)?, right: edge(right)?, bottom: edge(bottom)?, top: edge(top)? };
        self.add(material, area).map_err(|refusal| refusal.fault())
    }
}

fn edge(word: &str) -> Result<f64, String> {
    word.parse().map_err(|_| format!("`{word}` is not a usable number"))
}
