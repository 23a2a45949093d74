//! Gathers what the author of a map should know, so that a thousand alike make one line.

use glam::DVec2;
use runner_core::{EditorGrid, Note, NoteKind};
use rustc_hash::FxHashMap;

/// Of one kind. More than anybody reads.
const MOST_NOTES: usize = 40;

/// A note, before it is known how often and where it holds.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Remark {
    pub kind: NoteKind,
    pub text: String,
    pub extent: Extent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Extent {
    /// It is about a whole layer, or the whole map.
    Whole,
    /// It is about things, whose number and first place it gives.
    Counted,
}

#[derive(Debug)]
struct Tally {
    remark: Remark,
    count: usize,
    first: DVec2,
}

#[derive(Debug, Default)]
pub struct Notes {
    tallies: Vec<Tally>,
    indexes: FxHashMap<Remark, usize>,
}

impl Notes {
    /// `remark` holds `count` more times, the first of them with its bottom-left corner `at` this place in the level.
    pub fn add(&mut self, remark: Remark, count: usize, at: DVec2) {
        match self.indexes.get(&remark) {
            Some(&index) => self.tallies[index].count += count,
            None => {
                self.indexes.insert(remark.clone(), self.tallies.len());
                self.tallies.push(Tally { remark, count, first: at });
            }
        }
    }

    pub fn add_whole(&mut self, kind: NoteKind, text: String) {
        self.add(Remark { kind, text, extent: Extent::Whole }, 1, DVec2::ZERO);
    }

    pub fn finish(self, grid: &EditorGrid) -> Vec<Note> {
        let mut notes = Vec::new();
        for &kind in NoteKind::ALL {
            let tallies: Vec<_> = self.tallies.iter().filter(|tally| tally.remark.kind == kind).collect();
            for Tally { remark, count, first } in tallies.iter().take(MOST_NOTES) {
                let place = match (remark.extent, count) {
                    (Extent::Whole, _) => String::new(),
                    (Extent::Counted, 1) => format!(" (at {})", grid.cell_at(*first)),
                    (Extent::Counted, _) => format!(" ({count} times, first at {})", grid.cell_at(*first)),
                };
                notes.push(Note::new(kind, &format!("{}{place}", remark.text)));
            }
            if tallies.len() > MOST_NOTES {
                notes.push(Note::new(kind, &format!("and {} more", tallies.len() - MOST_NOTES)));
            }
        }
        notes
    }
}
