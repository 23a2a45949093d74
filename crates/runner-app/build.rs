//! With the feature `slim-fonts`, writes the game's faces without their hints and their rarer scripts.
//! A host sets a letter that the faces lack with the system's fonts.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "slim-fonts")]
    slim::write_faces();
}

#[cfg(feature = "slim-fonts")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "it runs in the build, and not in the game")]
mod slim {
    use std::ops::RangeInclusive;
    use std::path::PathBuf;

    use read_fonts::FontRef;
    use read_fonts::collections::IntSet;
    use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

    /// Latin, Greek and Cyrillic; their accented forms, punctuation and signs; and the mark of a broken letter.
    const LETTERS: [RangeInclusive<char>; 3] = ['\0'..='\u{52f}', '\u{1e00}'..='\u{27ff}', '\u{fffd}'..='\u{fffd}'];

    pub fn write_faces() {
        let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
        for (name, face) in [
            ("plain.ttf", dejavu::sans_condensed::regular()),
            ("bold.ttf", dejavu::sans_condensed::bold()),
            ("mono.ttf", dejavu::sans_mono::regular()),
        ] {
            std::fs::write(folder.join(name), slimmed(face)).expect("Cargo made the folder");
        }
    }

    /// It keeps the names, which hold the licence.
    fn slimmed(face: &[u8]) -> Vec<u8> {
        let font = FontRef::new(face).expect("DejaVu is a sound font");
        let glyphs_by_number = IntSet::empty();
        let plan = Plan::new(
            &glyphs_by_number,
            &LETTERS.into_iter().flatten().map(u32::from).collect(),
            &font,
            SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
            &DEFAULT_DROP_TABLES.iter().copied().collect(),
            &IntSet::all(),
            &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
            &IntSet::all(),
            &IntSet::all(),
        );
        subset_font(&font, &plan).expect("DejaVu is a sound font")
    }
}
