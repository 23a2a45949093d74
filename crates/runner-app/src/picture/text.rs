//! Type: its faces, its widths, and where lines break.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, ScaleFont};
use glam::{Vec2, vec2};
use unicode_width::UnicodeWidthChar;

use super::{Area, Color, Viewport};

/// The width allowed for a letter that our faces lack, as a share of the line's height. A wide one takes two.
const UNKNOWN_LETTER_WIDTH: f32 = 0.48;

/// One of the game's own faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Font {
    Plain,
    Bold,
    Mono,
}

impl Font {
    pub const ALL: [Font; 3] = [Self::Plain, Self::Bold, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Bold => "bold",
            Self::Mono => "mono",
        }
    }

    /// The TrueType file, as `build.rs` slimmed it.
    #[cfg(feature = "slim-fonts")]
    pub fn bytes(self) -> &'static [u8] {
        // In statics, so that each is in the program once wherever this is inlined.
        static PLAIN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/plain.ttf"));
        static BOLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"));
        static MONO: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mono.ttf"));
        match self {
            Self::Plain => PLAIN,
            Self::Bold => BOLD,
            Self::Mono => MONO,
        }
    }

    /// The TrueType file.
    #[cfg(not(feature = "slim-fonts"))]
    pub fn bytes(self) -> &'static [u8] {
        // In statics, so that each is in the program once wherever this is inlined.
        static PLAIN: LazyLock<&[u8]> = LazyLock::new(dejavu::sans_condensed::regular);
        static BOLD: LazyLock<&[u8]> = LazyLock::new(dejavu::sans_condensed::bold);
        static MONO: LazyLock<&[u8]> = LazyLock::new(dejavu::sans_mono::regular);
        match self {
            Self::Plain => &PLAIN,
            Self::Bold => &BOLD,
            Self::Mono => &MONO,
        }
    }

    fn face(self) -> &'static FontRef<'static> {
        fn parse(font: Font) -> FontRef<'static> {
            FontRef::try_from_slice(font.bytes()).expect("the font is built in")
        }
        static PLAIN: LazyLock<FontRef> = LazyLock::new(|| parse(Font::Plain));
        static BOLD: LazyLock<FontRef> = LazyLock::new(|| parse(Font::Bold));
        static MONO: LazyLock<FontRef> = LazyLock::new(|| parse(Font::Mono));
        match self {
            Self::Plain => &PLAIN,
            Self::Bold => &BOLD,
            Self::Mono => &MONO,
        }
    }

    fn has(self, letter: char) -> bool {
        self.face().glyph_id(letter).0 != 0
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    pub font: Font,
    /// The height of a line.
    pub size: f32,
    pub color: Color,
    /// Which point of the text sits at its position: 0 is the left end, 0.5 the middle, 1 the right.
    pub anchor: f32,
}

impl Style {
    pub const fn new(font: Font, size: f32, color: Color) -> Self {
        Self { font, size, color, anchor: 0.0 }
    }

    pub const fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// The size as other programs give it: that of the em, not of the line.
    pub fn em(&self) -> f32 {
        let face = self.font.face();
        self.size * face.units_per_em().unwrap_or(1.0) / face.height_unscaled()
    }

    /// Exact for our own faces, and near for letters that they lack.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    fn advance(&self, letter: char) -> f32 {
        let face = self.font.face().as_scaled(self.size);
        match face.glyph_id(letter) {
            ab_glyph::GlyphId(0) => UNKNOWN_LETTER_WIDTH * self.size * letter.width().unwrap_or(0) as f32,
            glyph => face.h_advance(glyph),
        }
    }

    /// `text` in lines no wider than `width`, broken at spaces where there are any.
    pub fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            let mut used = 0.0;
            for letter in paragraph.chars() {
                let advance = self.advance(letter);
                if used + advance > width && letter != ' ' && advance > 0.0 {
                    let end = line.rfind(' ').map_or(line.len(), |space| space + 1);
                    let last_word = line.split_off(end);
                    lines.push(line.trim_end().to_owned());
                    line = last_word;
                    used = self.width(&line);
                }
                line.push(letter);
                used += advance;
            }
            lines.push(line);
        }
        lines
    }
}

/// One line of text.
#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    pub text: String,
    /// On its top edge, at the style's anchor.
    pub at: Vec2,
    pub style: Style,
}

impl Label {
    /// An image that a host makes of a label is this many ems high, since some scripts reach well past their line.
    pub const IMAGE_HEIGHT_IN_EMS: f32 = 1.8;

    /// The whole pixel of the window where such an image goes, if it is of this `size` and has its line in the middle.
    pub fn image_top_left(&self, viewport: Viewport, size: Vec2) -> Vec2 {
        let middle_of_line = viewport.to_window(self.at + vec2(0.0, self.style.size / 2.0));
        (middle_of_line - size * vec2(self.style.anchor, 0.5)).round()
    }

    pub fn area(&self) -> Area {
        let width = self.style.width(&self.text);
        Area::at(self.at - vec2(self.style.anchor * width, 0.0), vec2(width, self.style.size))
    }

    /// Whether our own face shows it rightly, letter by letter from the left. If not, the host sets it with the
    /// system's fonts.
    pub fn is_simple(&self) -> bool {
        self.text.chars().all(|letter| letter.is_ascii() || (self.style.font.has(letter) && !needs_shaping(letter)))
    }
}

/// Whether a letter is of a script that joins, stacks or runs from the right.
fn needs_shaping(letter: char) -> bool {
    matches!(letter,
        '\u{0300}'..='\u{036f}' // combining accents
        | '\u{0590}'..='\u{109f}' // Hebrew and Arabic to Myanmar
        | '\u{200c}'..='\u{200f}' // joiners and marks of direction
        | '\u{fb1d}'..='\u{fdff}' // presentation forms
        | '\u{fe70}'..='\u{fefc}')
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::new(Font::Plain, 20.0, Color::new(1.0, 1.0, 1.0, 1.0));

    #[test]
    fn scripts_that_our_faces_cannot_show_are_left_to_the_system() {
        let is_simple = |text: &str| Label { text: text.to_owned(), at: Vec2::ZERO, style: STYLE }.is_simple();
        for text in ["7 × 8 = ? ✓ ★ ◀", "Größe", "Горы", "Βουνό"] {
            assert!(is_simple(text), "{text}");
        }
        for text in ["山の道", "산길", "ภูเขา", "पहाड़", "שלום", "مرحبا", "level 山"]
        {
            assert!(!is_simple(text), "{text}");
        }
    }

    #[test]
    fn a_line_with_no_spaces_breaks_between_letters_and_keeps_its_marks() {
        let width = STYLE.width("山山");
        assert_eq!(STYLE.wrap("山山山山山", width), ["山山", "山山", "山"]);
        assert_eq!(STYLE.wrap("ภูภู", STYLE.width("ภ")), ["ภู", "ภู"]);
    }
}
