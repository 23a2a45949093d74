//! A level's pieces as a replay holds them, one a line. Edges are stored, not sizes, so that no bit is lost to a sum.

use glam::DVec2;
use strum::VariantArray;

use super::{Label, Level, LevelBuilder, Material, Part, Patrol, Rises};
use crate::rect::Rect;
use crate::text::{Place, same_name};

const EDGES: usize = 4;

impl Level {
    /// What the words of a record are.
    pub(crate) fn record_legend(&self) -> &'static str {
        if self.is_plain() {
            "kind left right bottom top"
        } else {
            "kind left right bottom top, then any rises, bounceHeight, or moveBy and period"
        }
    }

    /// A line for each piece. Fingerprints are made from this text, so it must never change.
    pub(crate) fn to_records(&self) -> String {
        let mut text = String::new();
        for piece in &self.pieces {
            let Rect { left, right, bottom, top } = piece.area;
            text += &format!("{} {left} {right} {bottom} {top}{}\n", piece.material.name(), details(piece.part));
        }
        text
    }
}

/// The words after the edges, each with a space before it.
fn details(part: Part) -> String {
    match part {
        Part::OneWay(Some(Patrol { by, period_seconds })) | Part::Hazard(Some(Patrol { by, period_seconds })) => {
            format!(" {} {} {period_seconds}", by.x, by.y)
        }
        Part::Slope(rises) => format!(" {}", rises.name()),
        Part::Spring { bounce_height } => format!(" {bounce_height}"),
        _ => String::new(),
    }
}

impl LevelBuilder {
    /// Adds the piece of one line of [`Level::to_records`], or says what is wrong with it. `place` holds the records.
    pub fn add_record(&mut self, words: &[&str], name: Option<String>, place: &Place) -> Result<(), String> {
        let Some(&material) = Material::VARIANTS.iter().find(|material| same_name(material.name(), words[0])) else {
            return Err(format!("unknown record `{}`", words[0]));
        };
        let Some(([left, right, bottom, top], details)) = words[1..].split_first_chunk::<EDGES>() else {
            return Err(wrong_length(material));
        };
        let part = read_part(material, details)?;
        let area = Rect { left: number(left)?, right: number(right)?, bottom: number(bottom)?, top: number(top)? };
        let label = Label::of(part, name, || place.clone());
        self.add(part, area, label).map_err(|refusal| refusal.fault())
    }
}

fn read_part(material: Material, details: &[&str]) -> Result<Part, String> {
    let patrol = |x, y, period| -> Result<_, String> {
        Ok(Some(Patrol { by: DVec2::new(number(x)?, number(y)?), period_seconds: number(period)? }))
    };
    Ok(match (material, details) {
        (Material::Solid, []) => Part::Solid,
        (Material::OneWay, []) => Part::OneWay(None),
        (Material::OneWay, [x, y, period]) => Part::OneWay(patrol(x, y, period)?),
        (Material::Hazard, []) => Part::Hazard(None),
        (Material::Hazard, [x, y, period]) => Part::Hazard(patrol(x, y, period)?),
        (Material::Goal, []) => Part::Goal,
        (Material::Slope, [word]) => {
            let rises = Rises::VARIANTS.iter().find(|rises| same_name(rises.name(), word));
            Part::Slope(*rises.ok_or_else(|| wrong_length(material))?)
        }
        (Material::Ladder, []) => Part::Ladder,
        (Material::Spring, [height]) => Part::Spring { bounce_height: number(height)? },
        (Material::Checkpoint, []) => Part::Checkpoint,
        (Material::Coin, []) => Part::Coin,
        _ => return Err(wrong_length(material)),
    })
}

fn wrong_length(material: Material) -> String {
    let wanted = match material {
        Material::OneWay | Material::Hazard => "4 numbers, or 7 if it moves",
        Material::Slope => "4 numbers, and then `left` or `right`",
        Material::Spring => "5 numbers",
        _ => "4 numbers",
    };
    format!("this line should have {wanted}")
}

fn number(word: &str) -> Result<f64, String> {
    word.parse().map_err(|_| format!("`{word}` is not a usable number"))
}
