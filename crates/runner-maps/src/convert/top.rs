//! Tells a slope that is drawn as a rectangle by what it is called.

use std::rc::Rc;

use glam::DVec2;
use runner_core::Rises;

use crate::roles::words_of;
use crate::sketch::{Outline, Tags};

/// What a rectangle's names and properties say of its top.
pub enum Top {
    Flat,
    /// Its heights at the left and right, as shares of the rectangle's.
    Sloped([f64; 2]),
    /// The same, by a guess from this name.
    Guessed([f64; 2], String),
    /// It is called a slope, and nothing says which way it rises.
    Unknown,
}

impl Top {
    /// `height` is the rectangle's, in the map's pixels.
    pub fn of(tags: &[Rc<Tags>], rises: Option<Rises>, height: f64) -> Self {
        let toward = |rises| if rises == Rises::Right { [0.0, 1.0] } else { [1.0, 0.0] };
        if let Some(rises) = rises {
            return Self::Sloped(toward(rises));
        }
        // Some engines give a slope as the row of pixels at which each end of its top lies.
        let row = |side: &str| {
            let mut properties = tags.iter().flat_map(|tags| &tags.properties);
            let (name, value) = properties.find(|(name, _)| words_of(name).concat().ends_with(side))?;
            let row = value.number()?;
            Some((name, if row >= height - 1.0 { 0.0 } else { (1.0 - row / height).min(1.0) }))
        };
        if let (Some((name, left)), Some((_, right))) = (row("slopetopleft"), row("slopetopright")) {
            return Self::Guessed([left, right], name.clone());
        }
        let mut top = Self::Flat;
        for name in tags.iter().flat_map(|tags| tags.names()) {
            let words = words_of(name);
            let has = |wanted: [&str; 2]| words.iter().any(|word| wanted.contains(&word.as_str()));
            match (has(["slope", "ramp"]), has(["right", "up"]), has(["left", "down"])) {
                (true, true, false) => return Self::Guessed(toward(Rises::Right), name.to_owned()),
                (true, false, true) => return Self::Guessed(toward(Rises::Left), name.to_owned()),
                (true, ..) => top = Self::Unknown,
                (false, ..) => {}
            }
        }
        top
    }

    /// The outline that a rectangle has with this top.
    pub fn applied_to(&self, outline: &Outline) -> Outline {
        match (self, outline) {
            (Self::Sloped([left, right]) | Self::Guessed([left, right], _), Outline::Rectangle(frame)) => {
                Outline::Polygon(vec![DVec2::ZERO, DVec2::X, DVec2::new(1.0, *right), DVec2::new(0.0, *left)])
                    .moved(*frame)
            }
            _ => outline.clone(),
        }
    }
}
